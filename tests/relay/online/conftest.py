import pytest

from game.command import main
from tests.support.online import league_relay


@pytest.fixture
def relay(database):
    with league_relay(database) as relay:
        yield relay


@pytest.fixture
def operate(database, capsys):
    """What the command prints, or its complaint."""

    def operate(command, *arguments):
        try:
            assert main([command, "--db", str(database), *map(str, arguments)]) == 0
        except SystemExit as refusal:
            return f"refused: {refusal}"
        return capsys.readouterr().out.strip()

    return operate
