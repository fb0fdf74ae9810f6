"""Which of the page's Python the first screens need, and which can follow them."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from typing import TypedDict

from game.ui.features import FEATURES

IMPORT_ORDER = "game/browser/import_order.txt"  # made by the build, for preload.py
FIRST_ROUTES = ("", "solo", "daily")
IMPORTED_BY_NAME = "game/saves/"  # by `import_module`, as the screens are
# Code that the first screens import names these, but only a job or a later screen runs that code.
ONLY_LATER = (
    "bs4",
    *(
        "game.solver.puzzles",
        "game.solver.reasoner",
        "game.solver.review.values",
        "game.ui.coach.cards",
    ),
)
# The standard library and Pyodide import these from inside functions, or from C.
IMPORTED_LATE = (
    *("_strptime", "annotationlib", "copy", "linecache", "traceback", "warnings"),
    *("encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"),
)
FOR_PICKED_FILES = ("cp1252", "utf_8_sig", "utf_16_be", "utf_16_le", "utf_32_be", "utf_32_le")


class Plan(TypedDict):
    """Files for each bundle, and the modules outside them that they import."""

    libraries: list[str]
    app: list[str]
    rest: list[str]
    first_imports: list[str]
    later_imports: list[str]


def plan(sources: Mapping[str, bytes]) -> Plan:
    """Data is never first: only jobs read it, and they wait for the rest."""
    imports = {name: set(_imports(name, sources[name])) for name in sources if name.endswith(".py")}
    screens = [
        f"game.ui.{feature.folder}.{module}"
        for feature in FEATURES
        for route, module in feature.routes.items()
        if route in FIRST_ROUTES
    ]
    by_name = [name[:-3].replace("/", ".") for name in imports if name.startswith(IMPORTED_BY_NAME)]
    first = _reached(["game.browser.main", *screens, *by_name], imports)
    libraries = {name.partition("/")[0] for name in first} - {"game"}
    first |= {name for name in imports if name.partition("/")[0] in libraries}

    def imported_by(names: Iterable[str]) -> list[str]:
        return sorted({module for name in names for module, _ in imports[name]})

    return Plan(
        libraries=sorted(name for name in first if not name.startswith("game/")),
        app=sorted(name for name in first if name.startswith("game/")),
        rest=sorted(sources.keys() - first),
        first_imports=[*IMPORTED_LATE, *imported_by(first)],
        later_imports=[*(f"encodings.{name}" for name in FOR_PICKED_FILES), *imported_by(imports)],
    )


def import_order(sources: Mapping[str, bytes]) -> list[str]:
    """The modules of the screens, each after those that it imports, the game's or not."""
    modules = {
        name.removesuffix(".py").replace("/", "."): ast.parse(source)
        for name, source in sources.items()
        if name.startswith("game/") and name.endswith(".py")
    }
    needs = {
        name: [n.module for n in tree.body if isinstance(n, ast.ImportFrom) and n.module]
        for name, tree in modules.items()
    }
    order: dict[str, None] = {}

    def visit(name: str) -> None:
        if name not in order:
            order[name] = None
            for needed in needs.get(name) or needs.get(f"{name}.__init__", []):
                visit(needed)
            order[name] = order.pop(name)

    for name in modules:
        if name.startswith("game.ui.") and not name.endswith("__init__"):
            visit(name)
    return [*order]


def _imports(name: str, source: bytes) -> Iterator[tuple[str, str]]:
    """Each module, and a name taken from it. The game's count even inside a function."""
    tree = ast.parse(source)
    for node in ast.walk(tree) if name.startswith("game/") else tree.body:
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from ((node.module, alias.name) for alias in node.names)


def _reached(modules: list[str], imports: Mapping[str, set[tuple[str, str]]]) -> set[str]:
    reached: set[str] = set()
    while modules:
        module = modules.pop()
        if not module or any(f"{module}.".startswith(f"{later}.") for later in ONLY_LATER):
            continue
        modules.append(module.rpartition(".")[0])
        stem = module.replace(".", "/")
        for name in {f"{stem}.py", f"{stem}/__init__.py"} & imports.keys() - reached:
            reached.add(name)
            modules += [f"{source}.{taken}".rstrip(".") for source, taken in imports[name]]
    return reached
