"""Fits the Python process to holding thousands of sockets."""

import asyncio
import gc
import sys
from contextlib import suppress

OPEN_FILES = 65_536
COLLECT_SECONDS = 60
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

    Closed sockets do leave cycles, so there is still one a minute.
    """
    loop = asyncio.get_running_loop()

    def collect() -> None:
        gc.collect()
        loop.call_later(COLLECT_SECONDS, collect)

    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, NEVER)
    gc.collect()
    gc.freeze()  # what start-up made stays for good, and need not be searched again
    loop.call_later(COLLECT_SECONDS, collect)
