"""The built site. aiohttp serves its files, their compressed copies and their ETags."""

import asyncio
import re
from contextlib import suppress
from pathlib import Path

from aiohttp import web

# Python's table may lack these or have them wrong.
TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".woff2": "font/woff2"}
FOR_EVER = "public, max-age=31536000, immutable"
PAGES = "with-relay.html", "index.html"  # the first names the relay that serves it

# An operator may keep anything beside the site. These may be a league, in whatever folder:
# a database by its ending or SQLite's own, a dump, an archive, and anything hidden.
PRIVATE_NAME = re.compile(
    r"\.(db|sqlite3?|sql|bak|tar|zip|7z|[gx]z|tgz|bz2|zst)\b|-(wal|shm|journal)$"
    r"|(^|/)\.(?!well-known/)",
    re.IGNORECASE,
)
# How a database, its log, its journal and a dump begin, under any name.
PRIVATE_START = (b"SQLite format 3", b"\x37\x7f\x06", b"\xd9\xd5\x05\xf9", b"PRAGMA foreign_keys")


def add_site(app: web.Application, folder: Path, database: Path | None) -> None:
    """Call this last: it takes every path that is left."""

    def answer(path: str) -> web.StreamResponse:
        for name in PAGES if path in ("", "index.html") else [path]:
            if file := _public_file(folder, name, database):
                lasting = FOR_EVER if name.startswith("static/") else "no-cache"
                headers = {"Cache-Control": lasting, "Vary": "Accept-Encoding"}
                kind = {"Content-Type": TYPES[file.suffix]} if file.suffix in TYPES else {}
                return web.FileResponse(file, headers=headers | kind)
        if way_in := _public_file(folder, "404.html", database):
            return web.Response(status=404, body=way_in.read_bytes(), content_type="text/html")
        raise web.HTTPNotFound

    async def handle(request: web.Request) -> web.StreamResponse:
        return await asyncio.to_thread(answer, request.match_info["path"])

    app.router.add_get("/{path:(?s:.*)}", handle)


def _public_file(folder: Path, name: str, database: Path | None) -> Path | None:
    if Path(name).anchor:  # on Windows, merely resolving such a path may contact another machine
        return None
    with suppress(OSError, ValueError, RuntimeError):  # missing, outside the folder, or a loop
        file = (folder / name).resolve(strict=True)
        inside = file.relative_to(folder.resolve()).as_posix()
        if file.is_file() and not PRIVATE_NAME.search(inside) and not _belongs_to(database, file):
            with file.open("rb") as opened:
                return None if opened.read(32).startswith(PRIVATE_START) else file
    return None


def _belongs_to(database: Path | None, file: Path) -> bool:
    """Told without opening it: closing any handle on a database would free SQLite's locks."""
    if not database:
        return False
    database = database.resolve()
    parts = (Path(f"{database}{ending}") for ending in ("", "-wal", "-shm"))
    return file.name.startswith(f"{database.name}-") or any(
        part.exists() and file.samefile(part) for part in parts
    )
