"""`sitecustomize`, which imports the page's modules. `inside_pyodide.py` writes what it reads.

A bundle is a zip whose member `modules` maps each file's name to its content. For a module, that is
its code, and the code that `dataclasses` would otherwise compile for its classes at every start.
Under `build.py dev` the game's code is its source.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec
from _imp import source_hash
from zipimport import zipimporter

TYPE_CHECKING = False  # `typing` is itself in a bundle
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

files: dict[str, bytes] = {}
generated: "dict[bytes, CodeType]" = {}  # by the hash of its source
# The last is written once Python has started.
unopened = [next(path for path in sys.path if path.endswith(".zip")), "/app.zip"]


def _first_of(*names: str) -> str | None:
    while not (found := [name for name in names if name in files]) and unopened:
        try:
            files.update(marshal.loads(zipimporter(unopened[0]).get_data("modules")))
        except (ImportError, OSError):
            return None
        del unopened[0]
    return found[0] if found else None


class Importer:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        if not (file := _first_of(f"{stem}.py", f"{stem}/__init__.py")):
            return None
        spec = ModuleSpec(name, self, origin=file, is_package=file.endswith("/__init__.py"))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary one."""

    def exec_module(self, module: "ModuleType") -> None:
        code, for_its_classes = marshal.loads(files[str(module.__file__)])
        generated.update(for_its_classes)
        if isinstance(code, str):
            code = compile(code, str(module.__file__), "exec")
        exec(code, vars(module))
        if module.__name__ == "dataclasses":
            speed_up(module)

    def get_source(self, name: str) -> str | None:
        """For the lines of a traceback."""
        stem = name.replace(".", "/")
        code, _ = marshal.loads(files.get(f"{stem}.py") or files[f"{stem}/__init__.py"])
        return code if isinstance(code, str) else None

    def get_data(self, name: str) -> bytes:
        """For `pkgutil.get_data`."""
        if not _first_of(name):
            raise FileNotFoundError(name)
        return files[name]


def speed_up(dataclasses: "Any") -> None:
    def run(source: str, *names: "dict[str, Any]") -> None:
        key = source_hash(0, source.encode())
        if key not in generated:
            generated[key] = compile(source, "<string>", "exec")
        exec(generated[key], *names)

    def process_class(cls: type, *options: object) -> object:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or it inspects a signature to make one
        return stock(cls, *options)

    stock = dataclasses._process_class
    dataclasses.exec, dataclasses._process_class = run, process_class


# After the importers of built-in and frozen modules, and before the search of `sys.path`.
sys.meta_path.insert(2, Importer())
