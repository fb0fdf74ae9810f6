"""The commands of build.py, run inside the project's environment."""

import argparse
import sys
from pathlib import Path

from tools.paths import CACHE, ROOT
from tools.site.build import build_site
from tools.site.errors import BuildError
from tools.version import version


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser("build.py", description="With no command, writes the site.")
    top.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    top.add_argument(
        "--config", type=Path, default=ROOT / "site.toml", metavar="FILE", help="default: site.toml"
    )
    top.add_argument("--address", default="", metavar="URL", help="replaces site.toml's")
    top.add_argument("--version", action="version", version=f"Code Breaker {version()}")
    commands = top.add_subparsers(dest="command")
    # What these do not know goes on to the relay, and to pytest.
    commands.add_parser("serve", help="build, then serve the site and the relay", add_help=False)
    commands.add_parser("dev", help="serve the sources, and reload on a change", add_help=False)
    commands.add_parser("test", help="run the linter, the type checker and all tests")
    bench = commands.add_parser("bench", help="print the benchmarks")
    bench.add_argument("names", nargs="*", metavar="NAME", help="default: all")
    return top


def main() -> int:
    known, rest = parser().parse_known_args()
    # The imports wait, because each command installs only what its own need.
    match known.command:
        case "serve":
            from game.command import main as relay

            build_site(CACHE / "site", known.config, compress=True, served=True)
            return relay(["serve", "--site", str(CACHE / "site"), *rest])
        case "dev":
            from tools.site.dev import develop

            return develop(known.config, rest)
        case "test":
            from tools.checks import run_checks

            return run_checks(rest)
        case "bench":
            from tools.bench import run_benchmarks

            run_benchmarks(parser().parse_args().names)
        case _:
            build_site(
                parser().parse_args().out, known.config, compress=True, address=known.address
            )
            print(f"Wrote the site to {known.out}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
