"""Scripts and styles, bundled and minified by esbuild."""

import subprocess
from functools import lru_cache
from pathlib import Path

from game.ui.features import FEATURES
from tools.environment import node_program
from tools.paths import ASSETS, NODE_MODULES, ROOT, UI
from tools.site.release import shipped

SHARED = "shared"
SHARED_FOLDERS = ("kit", "app", "board", "coach", "net")
FOUNDATIONS = ("kit/theme", "kit/base", "kit/controls", "board/symbols")

BROWSERS, OLD_BROWSERS = "es2022,safari16", "es2017"


def _esbuild(*arguments: str | Path, source: bytes = b"", target: str = BROWSERS) -> bytes:
    program = NODE_MODULES / "esbuild" / "bin" / "esbuild"
    # npm swaps this script for the native program where the platform allows it.
    with program.open("rb") as file:
        launcher = [node_program("node")] if file.read(2) == b"#!" else []
    options = ["--minify", "--log-level=error", "--legal-comments=none"]
    return subprocess.check_output(
        [*launcher, program, *options, f"--target={target}", *arguments], input=source, cwd=ROOT
    )


def script(name: str, form: str = "esm", target: str = BROWSERS) -> bytes:
    # Pyodide imports Node's modules only when it runs there.
    external = ("--external:node:*", "--external:ws")
    return _esbuild(
        ASSETS / "scripts" / name, "--bundle", f"--format={form}", *external, target=target
    )


def styles() -> dict[str, str]:
    """By folder, in the order of imports, so that a feature's override those of what it uses."""
    first = [UI / f"{name}.css" for name in FOUNDATIONS]
    shared = [
        *first,
        *(sheet for name in SHARED_FOLDERS for sheet in shipped(UI / name, "**/*.css")),
    ]
    own = {feature.folder: shipped(UI / feature.folder, "**/*.css") for feature in FEATURES}
    return {
        folder: _minified(b"\n".join(map(Path.read_bytes, dict.fromkeys(sheets))))
        for folder, sheets in {SHARED: shared, **own}.items()
    }


@lru_cache
def _minified(styles: bytes) -> str:
    return _esbuild("--loader=css", source=styles).decode().strip()
