import subprocess
import sys
from pathlib import Path

from tools.paths import ROOT


def run(*command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_imports_point_toward_the_rules():
    linted = run(Path(sys.executable).with_name("lint-imports"), "--no-cache")
    assert linted.returncode == 0, linted.stdout


def test_the_public_names_need_only_the_standard_library():
    script = """
from game.league import rating_changes
from game.rules import DIFFICULTIES, score, tiles
from game.solver import *
clues = [((0, 1, 1, 2, 2), (0, 1))]
expert = DIFFICULTIES["expert"]
hinted = hint(expert, clues)
print(count(expert, clues), score(hinted, clues[0][0]), rating_changes([0, 200], [1, 2]))
"""
    ran = run(sys.executable, "-S", "-c", script)
    assert ran.stdout == "7105 (0, 1) [24, -24]\n", ran.stderr
