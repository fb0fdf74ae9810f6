"""The `codebreaker` command. It loads a subcommand's module only when that runs."""

from argparse import REMAINDER, ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import metadata
from pkgutil import resolve_name

# Each function adds its flags to the parser that it is given, parses the arguments that it is
# given, and returns the exit status.
COMMANDS = {
    "solve": ("game.command.solve:run", "say what follows from rows, step by step"),
    "evaluate": ("game.command.evaluate:run", "play a strategy against every code"),
    "serve": ("game.relay.commands.serve:serve", "serve the site and the relay"),
    "backup": ("game.relay.commands.upkeep:backup", "copy the league's database, even in use"),
    "restore": ("game.relay.commands.upkeep:restore", "put a backup in the database's place"),
    "rename-account": ("game.relay.commands.upkeep:rename", "change an account's display name"),
    "remove-account": ("game.relay.commands.upkeep:remove", "erase an account for good"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    listed = "".join(f"\n  {name:16}{about}" for name, (_, about) in COMMANDS.items())
    top = ArgumentParser(
        "codebreaker", epilog=f"commands:{listed}", formatter_class=RawDescriptionHelpFormatter
    )
    top.add_argument("--version", action="version", version=f"Code Breaker {_version()}")
    top.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of those below")
    top.add_argument("rest", nargs=REMAINDER, help="see COMMAND --help").required = False
    chosen = top.parse_args(arguments)
    function, about = COMMANDS[chosen.command]
    parser = ArgumentParser(f"codebreaker {chosen.command}", description=about)
    status: int = resolve_name(function)(parser, chosen.rest)
    return status


def _version() -> str:
    try:
        return metadata.version("code-breaker")
    except metadata.PackageNotFoundError:
        return "from a checkout: see `python build.py --version`"
