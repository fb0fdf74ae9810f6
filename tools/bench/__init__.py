"""Each module here that has a `run()` is a benchmark, and its docstring gives method and target."""

import os
import pkgutil
import platform
import sys
from collections.abc import Sequence
from importlib import import_module


def run_benchmarks(names: Sequence[str]) -> None:
    modules = {
        m.name: import_module(f"{__name__}.{m.name}") for m in pkgutil.iter_modules(__path__)
    }
    benchmarks = {name: module for name, module in modules.items() if hasattr(module, "run")}
    if unknown := [name for name in names if name not in benchmarks]:
        sys.exit(f"There is no benchmark {unknown[0]}. There are: {', '.join(benchmarks)}.")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in names or benchmarks:
        print(f"\n== {name}", flush=True)
        benchmarks[name].run()
