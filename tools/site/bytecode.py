"""The page's Python, compiled ahead of time by Pyodide's own interpreter, run under Node.

Most of a stock start is Python compiling its standard library from source. The page gets two
bundles of bytecode instead: the library, with only the modules that the game imports, and the game.
"""

import hashlib
import json
import marshal
import re
import subprocess
from collections.abc import Container, Iterator, Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from tools.environment import node_program
from tools.paths import CACHE, NODE_MODULES, ROOT, installed
from tools.site.errors import BuildError
from tools.site.patches import stand_ins
from tools.site.release import shipped

Files = Mapping[str, bytes]

HERE = Path(__file__).parent
PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"
HTPY_EXTRAS = {"django.py", "html2htpy.py", "starlette.py"}
# Of these libraries the page uses one corner.
PARTS = {
    "pyscript": ("context.py", "ffi.py", "util.py"),
    "segno": ("consts.py", "encoder.py"),
}
# The standard library and Pyodide import these from inside functions, or from C.
IMPORTED_UNSEEN = (
    *("annotationlib", "copy", "linecache", "traceback", "warnings"),
    *("encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"),
)
IMPORT = re.compile(rb"^(?:from (\w\S*) import |import ([\w.]+)(?: as \w+)?$)", re.MULTILINE)


def game_files() -> Files:
    data = shipped(ROOT / "game/solver/generated", "*.txt")
    return dict(_package(ROOT / "game", without={"command", "relay"})) | {
        path.relative_to(ROOT).as_posix(): path.read_bytes() for path in data
    }


def library_bundle(game: Files) -> bytes:
    """With the standard modules that these sources import at their top."""
    sources = dict(_libraries())
    code = b"\n".join([*game.values(), *sources.values()])
    imported = {b"".join(found).decode() for found in IMPORT.findall(code)}
    needed = [*IMPORTED_UNSEEN, *sorted(name for name in imported if not name.startswith("game"))]
    return _compiled("library", sources, _standard_library(), needed)


def game_bundle(game: Files, library: bytes) -> bytes:
    """Compiling imports the whole game, with only the page's library, and so checks that too."""
    return _compiled("game", game, library, [])


def source_bundle(game: Files) -> bytes:
    """In place of `game_bundle`, for a page that compiles each module as it imports it."""
    modules = {
        name: marshal.dumps((content.decode(), {}), 4) if name.endswith(".py") else content
        for name, content in game.items()
    }
    return _zipped({"modules": marshal.dumps({"game/import_order.txt": b""} | modules, 4)})


def as_webassembly(archive: bytes) -> bytes:
    """A module with nothing but the zip in a custom section. A zip is read from its end, so it is
    both at once, and hosts that send a zip as it is do compress WebAssembly."""
    section = b"\x03zip" + archive
    size = [len(section) >> shift & 0x7F for shift in range(0, 35, 7)]  # LEB128, in five bytes
    return b"\0asm\1\0\0\0\0" + bytes([*(part | 0x80 for part in size[:4]), size[4]]) + section


@cache
def _standard_library() -> bytes:
    with ZipFile(NODE_MODULES / "pyodide/python_stdlib.zip") as stock:
        return _zipped({name: stock.read(name) for name in stock.namelist()} | stand_ins("stdlib"))


def _libraries() -> Iterator[tuple[str, bytes]]:
    yield from _package(installed("htpy"), without=HTPY_EXTRAS)
    yield from _package(installed("markupsafe"))
    for library, names in PARTS.items():
        folder = PYSCRIPT if library == "pyscript" else installed(library)
        yield from ((f"{library}/{name}", (folder / name).read_bytes()) for name in names)
    yield from stand_ins("library").items()


def _package(folder: Path, without: Container[str] = ()) -> Iterator[tuple[str, bytes]]:
    for path in shipped(folder, "**/*.py"):
        if path.relative_to(folder).parts[0] not in without:
            yield path.relative_to(folder.parent).as_posix(), path.read_bytes()


def _zipped(files: Files) -> bytes:
    """Not compressed, which Brotli does better, and with no dates."""
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return content.getvalue()


def _compiled(name: str, sources: Files, library: bytes, needed: list[str]) -> bytes:
    """Runs inside_pyodide.py on `library`, unless the cache has what it would give."""
    inputs = {f"sources/{path}": source for path, source in sources.items()} | {
        "library.zip": library,
        "task.json": json.dumps({"sources": [*sources], "needed": needed}).encode(),
    }
    recipe = HERE / "compile.mjs", HERE / "inside_pyodide.py", ROOT / "package-lock.json"
    key = hashlib.sha256(b"\0".join([*inputs.values(), *map(Path.read_bytes, recipe)]))
    kept = CACHE / "bytecode" / name / key.hexdigest()[:16]
    if kept.exists():
        return kept.read_bytes()
    print(f"Compiling the {name} for the page ...", flush=True)
    kept.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as temporary:
        work = Path(temporary)
        for path, content in inputs.items():
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).write_bytes(content)
        if subprocess.run([node_program("node"), HERE / "compile.mjs", work]).returncode:
            raise BuildError(f"The {name} did not compile for the page.")
        bundle = _zipped(marshal.loads((work / "out").read_bytes()))
        for stale in {*kept.parent.iterdir()} - {kept}:
            stale.unlink(missing_ok=True)
        (work / "bundle").write_bytes(bundle)
        (work / "bundle").replace(kept)  # whole or not at all, as another build may be looking
    return bundle
