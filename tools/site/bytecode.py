"""The page's Python, compiled ahead of time by Pyodide's own interpreter, run under Node.

Most of a stock start is Python compiling its standard library from source. The page gets three
bundles of bytecode instead: the libraries and the game of the first screens, and all the rest.
"""

import hashlib
import json
import shutil
import subprocess
from collections.abc import Container, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from tools.environment import node_program
from tools.paths import CACHE, NODE_MODULES, ROOT, installed
from tools.site.patches import stand_ins
from tools.site.plan import IMPORT_ORDER, import_order, plan
from tools.site.release import shipped

HERE = Path(__file__).parent
ZIPS = ("stdlib.zip", "app.zip", "rest.zip")
PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"
HTPY_EXTRAS = {"django.py", "html2htpy.py", "starlette.py"}
# Of these libraries the page uses one corner.
PARTS = {
    "bs4": ("dammit.py", "_deprecation.py", "_typing.py"),
    "pyscript": ("context.py", "ffi.py", "util.py"),
    "segno": ("consts.py", "encoder.py"),
}


def compiled_zips() -> dict[str, bytes]:
    sources = dict(_sources())
    sources[IMPORT_ORDER] = "\n".join(import_order(sources)).encode()
    recipe = [HERE / name for name in ("compile.mjs", "inside_pyodide.py", "plan.py")]
    recipe.append(ROOT / "package-lock.json")
    inputs = repr([sorted(sources.items()), stand_ins("stdlib"), [*map(Path.read_bytes, recipe)]])
    kept = CACHE / "bytecode" / hashlib.sha256(inputs.encode()).hexdigest()[:16]
    if not kept.exists():
        _compile(sources, kept)
    return {name: (kept / name).read_bytes() for name in ZIPS}


def as_webassembly(archive: bytes) -> bytes:
    """A module with nothing but the zip in a custom section. A zip is read from its end, so it is
    both at once, and hosts that send a zip as it is do compress WebAssembly."""
    section = b"\x03zip" + archive
    size = [len(section) >> shift & 0x7F for shift in range(0, 35, 7)]  # LEB128, in five bytes
    return b"\0asm\1\0\0\0\0" + bytes([*(part | 0x80 for part in size[:4]), size[4]]) + section


def _sources() -> Iterator[tuple[str, bytes]]:
    yield from _package(ROOT / "game", without={"command", "relay"})
    for path in shipped(ROOT / "game/solver/generated", "*.txt"):
        yield path.relative_to(ROOT).as_posix(), path.read_bytes()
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


def _write_standard_library(path: Path) -> None:
    with ZipFile(NODE_MODULES / "pyodide/python_stdlib.zip") as stock, ZipFile(path, "w") as ours:
        modules = {name: stock.read(name) for name in stock.namelist()} | stand_ins("stdlib")
        for name, source in modules.items():
            ours.writestr(name, source)


def _compile(sources: dict[str, bytes], into: Path) -> None:
    print("Compiling Python for the page ...", flush=True)
    into.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as temporary:
        work = Path(temporary)
        for name, source in sources.items():
            (work / "sources" / name).parent.mkdir(parents=True, exist_ok=True)
            (work / "sources" / name).write_bytes(source)
        (work / "plan.json").write_text(json.dumps(plan(sources)), encoding="utf-8")
        _write_standard_library(work / "sources.zip")
        (work / "out").mkdir()
        subprocess.run([node_program("node"), HERE / "compile.mjs", work], check=True)
        # Another build may have finished the same work meanwhile.
        if not into.exists():
            for stale in into.parent.iterdir():
                shutil.rmtree(stale, ignore_errors=True)
            (work / "out").rename(into)
