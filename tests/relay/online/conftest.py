import pytest

from tests.support.online import league_relay


@pytest.fixture
def database(tmp_path):
    return tmp_path / "league.db"


@pytest.fixture
def relay(database):
    with league_relay(database) as relay:
        yield relay
