"""The online league's part of the command line. It imports the league only when that is used."""

import argparse
from typing import Any

from game.relay.app import Extension


def add_options(serve: argparse.ArgumentParser, commands: Any) -> None:
    """Adds flags to `serve`, and subcommands, each with a default `run(chosen) -> int`."""


def extensions(chosen: argparse.Namespace) -> list[Extension]:
    return []
