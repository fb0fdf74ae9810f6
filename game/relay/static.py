"""Serves the built site."""

import asyncio
import gzip
import mimetypes
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from aiohttp import web

# Python's table comes from the operating system, which may lack these or have them wrong.
TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".woff2": "font/woff2"}
NO_RELAY, OWN_RELAY = (b'<meta name="relay" content="%s">' % path for path in (b"", b"./"))


@dataclass
class File:
    content: bytes
    content_type: str
    cache_control: str

    @cached_property
    def gzipped(self) -> asyncio.Task[bytes]:
        """On a thread, because the largest file would hold up every room noticeably."""
        return asyncio.create_task(asyncio.to_thread(gzip.compress, self.content, compresslevel=6))


def add_site(app: web.Application, folder: Path) -> None:
    """Call this last: it takes every path that is left. The page is told that a relay is here."""
    files = {}
    for path in filter(Path.is_file, folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        kind = TYPES.get(path.suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        lasting = (
            "public, max-age=31536000, immutable" if name.startswith("static/") else "no-cache"
        )
        files[name] = File(path.read_bytes(), kind, lasting)
    files[""] = files["index.html"]
    files[""].content = files[""].content.replace(NO_RELAY, OWN_RELAY)

    async def serve(request: web.Request) -> web.Response:
        file = files.get(request.match_info["path"])
        if file is None:
            raise web.HTTPNotFound
        headers = {"Cache-Control": file.cache_control, "Vary": "Accept-Encoding"}
        body = file.content
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = await asyncio.shield(file.gzipped), "gzip"
        return web.Response(body=body, content_type=file.content_type, headers=headers)

    app.router.add_get("/{path:.*}", serve)
