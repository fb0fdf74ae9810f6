"""`python build.py test`: every check, with a summary of those that failed."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.chromium import find_chromium, provide_japanese_font
from tools.paths import ROOT

MOST_WORKERS = 4


def run_checks(pytest_arguments: Sequence[str]) -> int:
    os.environ["CHROMIUM"] = find_chromium()
    provide_japanese_font()
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    checks = (
        ["ruff", "check", "."],
        ["ruff", "format", "--check", "."],
        ["mypy"],
        ["pytest", "--numprocesses", str(workers), "--dist", "worksteal", *pytest_arguments],
    )
    failed = []
    for program, *arguments in checks:
        name = " ".join([program, *arguments])
        print(f"\n== {name}", flush=True)
        command = [str(Path(sys.executable).with_name(program)), *arguments]
        if subprocess.run(command, cwd=ROOT, check=False).returncode:
            failed.append(name)
    print(f"\nFailed: {'; '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0
