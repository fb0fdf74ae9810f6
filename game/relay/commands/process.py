"""Fits the Python process to holding thousands of sockets."""

import asyncio
import gc
import sys
from contextlib import suppress

OPEN_FILES = 65_536
COLLECT_SECONDS, YOUNG_SECONDS = 60, 0.2
GROWTH = 1.25
NEVER = 2**30


def allow_many_sockets() -> None:
    """Most systems start a process at 1,024 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 < soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def collect_garbage_seldom() -> None:
    """A full collection holds up every room, and a busy relay would start one every few seconds.

    Closed sockets do leave cycles, so there is still one in any minute that finds memory grown by
    a quarter since the last. Young objects are collected by the clock. Python would go by their
    net number, which hardly moves while each new state replaces an old one, and so would let them
    pile up into a long pause.
    """
    loop = asyncio.get_running_loop()

    def collect_young() -> None:
        gc.collect(1)
        loop.call_later(YOUNG_SECONDS, collect_young)

    def collect_if_grown(least: int) -> None:
        if sys.getallocatedblocks() > least * GROWTH:
            gc.collect()
            least = sys.getallocatedblocks()
        loop.call_later(COLLECT_SECONDS, collect_if_grown, min(least, sys.getallocatedblocks()))

    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, NEVER)
    gc.collect()
    gc.freeze()  # what start-up made stays for good, and need not be searched again
    collect_young()
    collect_if_grown(sys.getallocatedblocks())
