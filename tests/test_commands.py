"""`codebreaker solve` and `codebreaker evaluate`."""

import doctest
import io
import re
import shlex
import subprocess
import sys

import pytest

from game.command import main
from tools.paths import ROOT

PAGE = (ROOT / "docs/python.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(line, given=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("session", blocks("console"), ids=lambda session: session.split()[2])
def test_the_docs_show_what_the_commands_print(session, command, tmp_path):
    (tmp_path / "mine.py").write_text(blocks("python")[0])
    (tmp_path / "lock.txt").write_text(blocks("text")[0])
    typed, _, shown = session.removeprefix("$ codebreaker ").partition("\n")
    status, printed, _ = command(typed)
    assert status == 0
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize(
    ("flags", "rows", "status", "last"),
    [
        ("", b"\xef\xbb\xbf1122 1 0\r\n", 0, "256 codes are left. A good guess is 1334"),
        ("--symbols 4 --no-repeats", b"1234 0 4", 0, "9 codes"),
        ("", b"0011 4 0", 0, "0011"),
        ("", b"1122 0 0\n1213 2 0", 1, "No code fits"),
    ],
)
def test_the_last_line_of_solve_has_the_answer(flags, rows, status, last, command):
    exited, printed, _ = command(f"solve {flags}", rows)
    assert exited == status and printed.splitlines()[-1].startswith(last)


@pytest.mark.parametrize(
    ("line", "given", "status", "reason"),
    [
        ("solve", b"1122 1 0\n3345", 2, "Line 2"),
        ("solve", "1122 1 0".encode("utf-16"), 2, "UTF-8"),
        ("solve", b"1" * 50_000, 2, "10,000 characters"),
        ("solve nowhere.txt", b"", 2, "nowhere.txt"),
        ("evaluate best", b"", 2, "worst-case"),
        ("evaluate first --board 9x9", b"", 2, "no board 9x9"),
        ("evaluate nowhere.py:f", b"", 2, "no file nowhere.py"),
        ("evaluate mine.py:other", b"", 2, "no function other"),
        ("evaluate mine.py:short", b"", 1, "(0, 1) at the start"),
        ("evaluate mine.py:failing", b"", 1, "ZeroDivisionError"),
        ("evaluate optimal --board easy", b"", 1, "only on Standard"),
    ],
)
def test_a_fault_is_told_with_its_cause(line, given, status, reason, command, tmp_path):
    (tmp_path / "mine.py").write_text("short = lambda *_: (0, 1)\nfailing = lambda *_: 1 / 0")
    exited, printed, told = command(line, given)
    assert (exited, printed) == (status, "") and reason in told


def test_they_load_neither_the_relay_nor_the_page():
    script = "import sys, game.command.solve, game.command.evaluate; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"game.relay", "game.ui", "aiohttp", "htpy", "numpy"} & {*loaded}


def test_a_terminal_gets_a_progress_bar_and_a_pipe_does_not(command, monkeypatch):
    assert command("evaluate first --board easy")[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0/120" in command("evaluate first --board easy")[2]
