"""Links and saves of each version, and challenges in a backup."""

import json

from game.rules.challenges.challenge import Person
from tests.support.challenges import (
    BO,
    address_of,
    challenge_of,
    crack_in,
    named_link,
    reply_to,
    route_to,
    score,
    table,
)
from tests.support.lived_in import sample, storage_from
from tests.support.platform import FakeStorage
from tests.support.tab import Tab

# Two links of the first version, and what four devices held after them.
FIRST = json.loads(sample("links-challenges-1.json"))
SECOND = json.loads(sample("links-challenges-2.json"))


def device(name, route):
    return Tab(route, storage=FakeStorage(FIRST[name]), seed=len(name))


def test_a_first_version_reply_joins_the_table_of_the_device_that_sent_its_challenge():
    ada = device("sender", FIRST["reply"])
    ada.go(FIRST["challenge"])
    assert table(ada) == ["You 3 guesses · 0:00", "A friend 2 guesses · 0:00"]
    chose = Tab("challenge/AQcsPEb3XfLSNNCTVTbK6Q75", storage=storage_from("sent-1.json"))
    assert table(chose) == ["A friend 1 guess · 0:00"] and not chose.controls("Play it")


def test_a_first_version_game_is_back_with_its_board_and_can_be_replied_to_by_name():
    bo = device("replier", FIRST["reply"])
    assert len(bo.all("row")) == 2
    assert table(bo) == ["A friend 3 guesses · 0:00", "You 2 guesses · 0:00"]
    bo.click("Reply")
    assert table(device("sender", named_link(bo, "Bo")))[1] == "Bo 2 guesses · 0:00"


def test_of_two_first_version_games_on_one_code_the_earlier_stands_and_both_are_kept():
    cy = device("played twice", FIRST["reply"])
    assert cy.one("outcome")["data-outcome"] == "lost"
    cy.go(f"review/{FIRST['reply']}")
    cy.wait(1)
    assert len(cy.all("verdict")) == 1
    assert cy.storage.texts.items() >= FIRST["played twice"].items()


def test_home_leads_to_an_unfinished_first_version_game():
    tab = device("unfinished", "")
    tab.click("Challenge Your turn")
    assert len(tab.all("row")) == 1
    tab.win()
    tab.go(f"review/{FIRST['challenge']}")
    tab.wait(1)
    assert len(tab.all("verdict")) == 2


def test_the_second_versions_links_and_saves_open():
    assert "Ada challenges you Week 3 1 code · 1 puzzle · No aids" in Tab(SECOND["set"]).text
    assert table(Tab(f"{SECOND['reply']}/table"))[1] == "蓮 4 4 guesses 1 try 2/2"
    assert score(Tab(SECOND["duel"])) == {"Ada": 1, "蓮": 1}
    tab = Tab("challenges", storage=storage_from("challenges-1.json"))
    assert len(tab.all("item")) == 1
    tab.click("Week 3")
    assert len(tab.all("row")) == 1  # the code that is to go back
    tab.go(SECOND["set"])
    assert len(table(tab)) == 3 and not tab.all("notice")


def backup_into(source, target):
    source.go("backup")
    source.click("Export to a file")
    target.go("backup")
    target.submit(text=source.platform.downloads[-1][1])
    target.click("Import")


def test_two_tables_of_one_challenge_merge_and_the_players_own_game_comes_along():
    challenge = challenge_of(guesses=3)
    both, only_phone, only_laptop = (
        address_of(challenge, reply_to(challenge, by, 4))
        for by in (BO, Person(3, "Bo"), Person(4, "Cy"))
    )
    phone, laptop = Tab(route_to(challenge)), Tab("challenges", seed=1)
    crack_in(phone, 2)
    phone.click("Reply")
    reply = named_link(phone, "Di")
    phone.go("challenges")
    phone.submit(text=f"{both} {only_phone}")
    laptop.submit(text=f"{only_laptop} {both}")
    backup_into(phone, laptop)
    laptop.go(f"{reply}/table")
    assert [line["data-name"] for line in laptop.all("entry")] == ["Di", "Bo", "Bo", "Cy"]
    laptop.click("Reply")
    assert named_link(laptop, "Di") == reply
