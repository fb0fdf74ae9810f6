"""Scripts and styles, bundled and minified by esbuild."""

import subprocess
from pathlib import Path

from game.ui.features import FEATURES
from tools.environment import node_program
from tools.paths import ASSETS, NODE_MODULES, ROOT, UI
from tools.site.release import shipped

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


def styles() -> bytes:
    """In the order of imports, so that a feature's styles override those of what it uses."""
    folders = (*SHARED_FOLDERS, *(feature.folder for feature in FEATURES))
    first = [UI / f"{name}.css" for name in FOUNDATIONS]
    rest = (sheet for folder in folders for sheet in shipped(UI / folder, "**/*.css"))
    sheets = dict.fromkeys([*first, *rest])
    return _esbuild("--loader=css", source=b"\n".join(sheet.read_bytes() for sheet in sheets))
