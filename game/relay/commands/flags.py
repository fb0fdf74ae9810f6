"""Readers for the values of command-line flags."""

import argparse
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}")
        return int(text)

    return read


def explained(read: Callable[[str], T]) -> Callable[[str], T]:
    """argparse would hide the reason that a ValueError gives."""

    def explaining(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return explaining
