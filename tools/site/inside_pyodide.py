"""Runs in Pyodide at build time, and compiles one bundle for stand_ins/bundled.py to read.

/mounted/task.json names the sources, and the standard modules that must come with them. The members
of the bundle go to /mounted/out. Whatever this imports is shipped, so it does without pathlib.
"""

import ast
import json
import marshal
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from types import CodeType
from zipimport import zipimporter

import sitecustomize as bundled  # type: ignore[import-not-found]

LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
NEED_A_PAGE = ("game/browser/", "pyscript/")
Function = ast.FunctionDef | ast.AsyncFunctionDef


def read(name: str) -> bytes:
    with open(f"/mounted/{name}", "rb") as file:  # noqa: PTH123
        return file.read()


def standard_modules(needed: Iterable[str]) -> dict[str, bytes]:
    """The standard library's files once these are imported, in order, bar those inside Python."""
    for name in needed:
        if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
            import_module(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    names = [origin[len(LIBRARY) + 1 :] for origin in origins if origin.startswith(LIBRARY)]
    return {name: zipimporter(LIBRARY).get_data(name) for name in names}


def compiled(name: str, source: bytes) -> CodeType:
    """Without docstrings or the annotations of functions. Only the game keeps its assertions, and
    the numbers of its lines."""
    tree = ast.parse(source, name)
    if not name.startswith("game/"):
        for node in ast.walk(tree):
            if hasattr(node, "lineno"):
                vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
        return compile(tree, name, "exec", dont_inherit=True, optimize=2)
    for node in ast.walk(tree):
        if isinstance(node, Function):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.Module | ast.ClassDef | Function) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return compile(tree, name, "exec", dont_inherit=True)


def with_generated_code(code: dict[str, CodeType], imported: Iterable[str]) -> dict[str, bytes]:
    """Imports those files, to see what `dataclasses` compiles for each."""
    made: dict[str, dict[bytes, CodeType]] = {name: {} for name in code}

    class Recorder(dict[bytes, CodeType]):
        def __getitem__(self, key: bytes) -> CodeType:
            frame = sys._getframe()
            while frame.f_back and frame.f_code.co_name != "<module>":
                frame = frame.f_back
            made.get(frame.f_code.co_filename, {})[key] = found = super().__getitem__(key)
            return found

    bundled.generated = Recorder()
    bundled.files |= {name: marshal.dumps((code[name], {})) for name in code}
    if not hasattr(dataclasses := import_module("dataclasses"), "exec"):
        bundled.speed_up(dataclasses)
    for name in imported:
        if name in code and not name.startswith(NEED_A_PAGE):
            import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    return {name: marshal.dumps((code[name], made[name])) for name in code}


def pyc(code: CodeType) -> bytes:
    unchecked = (1).to_bytes(4, "little")  # no source to compare with, and no timestamp
    return MAGIC_NUMBER + unchecked + source_hash(b"") + marshal.dumps(code)


def main() -> None:
    task = json.loads(read("task.json"))
    files = standard_modules(task["needed"]) if task["needed"] else {}
    # Python imports these by itself, up to the one that installs our importer.
    early = [*files][: [*files].index("sitecustomize.py") + 1] if files else []
    members = {f"{name}c": pyc(compiled(name, files.pop(name))) for name in early}
    files |= {name: read(f"sources/{name}") for name in task["sources"]}
    code = {name: compiled(name, files[name]) for name in files if name.endswith(".py")}
    bundled.files |= files
    before = {*sys.modules}
    files |= with_generated_code(code, task["sources"])
    if not early:  # a module goes to the end of `sys.modules` once its own imports are done
        order = "\n".join(name for name in sys.modules if name not in before)
        files["game/import_order.txt"] = order.encode()
    members["modules"] = marshal.dumps(dict(sorted(files.items())))
    with open("/mounted/out", "wb") as out:  # noqa: PTH123
        marshal.dump(members, out, 4)


if __name__ == "__main__":
    main()
