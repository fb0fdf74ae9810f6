import json
import textwrap
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.saves.storage import LARGEST_FILE
from game.ui.backup.preview import Import
from game.ui.solo.board_view import NewCode
from tests.support.lived_in import mutated, nudged, sample, storage_from
from tests.support.matches import league
from tests.support.platform import FakeStorage
from tests.support.tab import Tab
from tools.bench.history import history

BACKUP = sample("backup-1.json")


def exported(tab):
    tab.go("backup")
    tab.click("Export to a file")
    return tab.platform.downloads[-1][1]


def offer(tab, text):
    tab.go("backup")
    tab.submit(text=text)


def imported(text, tab=None, keep=()):
    tab = tab or Tab(seed=5)
    offer(tab, text)
    for choice in keep:
        tab.click(choice)
    tab.click("Import")
    return tab


def edited(**changes):
    return json.dumps(json.loads(BACKUP) | changes)


def with_document(key, document):
    return edited(documents=json.loads(BACKUP)["documents"] | {key: document})


def played_past_its_end():
    game = json.loads(BACKUP)["documents"]["solo/expert"]
    return game | {"guesses": game["guesses"] * 9}


def test_the_sample_shows_what_it_adds_and_then_adds_nothing_more():
    tab = Tab()
    offer(tab, BACKUP)
    assert [line.text for line in tab.one("additions").all("strong")] == [
        "3 Solo results",
        "2 Daily results",
        "1 finished challenge",
        "Crack mine · Standard · Think of a code",
        "League, as a whole",
        "Match for two",
        "Solo · Custom",
        "Solo · Expert",
        "Daily of 1 March 2027",
    ]
    assert tab.storage.texts == {}
    tab.click("Import")
    after = dict(tab.storage.texts)
    offer(tab, BACKUP)
    assert "already has everything" in tab.text
    assert tab.storage.texts == after


def test_another_device_looks_the_same_after_an_import():
    old = Tab(storage=storage_from("solo-1.json", "matches-1.json"))
    old.storage.texts["session"] = '{"version":1,"token":"private"}'
    text = exported(old)
    assert "private" not in text
    new = imported(text)
    for route in "records", "solo/expert", "archive", "profile", "history", "settings":
        old.go(route)
        new.go(route)
        new.wait(5)
        old.wait(5)
        assert new.text.partition("Your progress")[0] == old.text.partition("Your progress")[0]


def test_a_backup_leaves_out_only_what_is_about_this_browser():
    tab = Tab(storage=storage_from("solo-1.json", "matches-1.json"))
    left_out = tab.storage.texts.keys() - json.loads(exported(tab))["documents"].keys()
    assert left_out == {"identity", "match-choices", "keeping"}


@pytest.mark.parametrize("key", ["league/history/1", "league/ledger", "league/chart"])
def test_one_damaged_save_does_not_keep_the_league_out_of_a_backup(key):
    storage = league(45)
    storage.texts[key] = "{"
    tab = imported(exported(Tab("settings", storage=storage)))
    tab.go("profile")
    assert "Played 45" in tab.text


@pytest.mark.parametrize("key", ["solo/expert", "league/ledger"])
def test_an_import_leaves_a_newer_versions_save_alone(key):
    tab = Tab("settings")
    tab.storage.texts[key] = '{"version":99}'
    offer(tab, BACKUP)
    tab.click("Import")
    assert tab.storage.texts == {key: '{"version":99}'}
    assert "Update, then import" in tab.text


def sides(tab):
    """Each choice's two sides, with a star on the one that is selected."""
    return [
        "*" * ("checked" in label.all("input")[0].attributes) + label.text
        for label in tab.dom.all("label")
    ]


def lose(tab):
    while not tab.all("outcome"):
        rows = len(tab.all("row"))
        wrong = [
            f"{a}{b}{b}{b}" for a in "123" for b in "123456" if f"{a}{b}{b}{b}" != tab.secret()
        ]
        tab.guess(wrong[rows])


def test_a_daily_lost_elsewhere_does_not_replace_a_win():
    lost, won = Tab("daily", seed=1), Tab("daily", seed=2, start="2027-03-10T18:00")
    lose(lost)
    won.win()
    for tab in lost, won:
        tab.go("solo/easy")
        tab.win()
    offer(won, exported(lost))
    ours, theirs = sides(won)
    assert ours.startswith("*This device’s Won in 1 guess")
    assert theirs.startswith("The backup’s Lost after 10 guesses")
    won.click("Import")
    won.go("records")
    assert won.one("records-easy")["data-wins"] == "2"
    assert "10 Mar Cracked in 1" in won.text


def test_a_half_played_daily_is_replaced_only_by_choice():
    lost, half = Tab("daily", seed=1), Tab("daily", seed=2)
    lose(lost)
    half.miss()
    offer(half, exported(lost))
    assert [side[0] == "*" for side in sides(half)] == [False, True]
    assert not half.all("additions")
    half.click("This device’s")
    half.click("Import")
    half.go("daily")
    assert len(half.all("row")) == 1


@pytest.mark.parametrize("dropped", [True, False])
def test_a_win_is_preselected_over_the_same_game_dropped_or_unfinished(dropped):
    first = Tab("solo/hard")
    first.miss()
    second = imported(exported(first))
    for tab in first, second:
        tab.go("solo/hard")
    if dropped:
        second.page.acted(NewCode(confirmed=True).wire, {})
    first.win()
    offer(second, exported(first))
    ours, theirs = sides(second)
    assert ("Dropped after 1 guess" if dropped else "Unfinished, 1 guess made") in ours
    assert theirs.startswith("*The backup’s Hard · Won in 2 guesses")
    second.click("Import")
    second.go("records")
    assert [second.one("records-hard")[f"data-{name}"] for name in ("games", "wins")] == ["1", "1"]


def test_the_preview_names_the_settings_that_it_will_change():
    there = Tab("custom")
    there.click("Evasive")
    here = Tab()
    offer(here, exported(there))
    assert here.one("new-settings").text == "Theme: Black · Switched on: Evasive"


def test_a_game_played_since_the_preview_is_not_overwritten():
    there, here = Tab("solo/hard", seed=1), Tab(seed=2)
    there.miss()
    offer(here, exported(there))
    here.another("solo/hard").miss()
    before = dict(here.storage.texts)
    here.click("Import")
    assert "changed since the preview" in here.text
    assert sides(here)[0].startswith("*This device’s")
    assert here.storage.texts == before


def test_many_choices_come_a_page_at_a_time():
    ours = history(0, 12, date(2027, 3, 10))
    theirs = {key: text.replace('"aided":false', '"aided":true') for key, text in ours.items()}
    tab = Tab(storage=FakeStorage(ours))
    offer(tab, exported(Tab(storage=FakeStorage(theirs))))
    assert len(sides(tab)) == 20
    tab.click("Next choices")
    tab.click("The backup’s")
    assert "Choices 11 to 12 of 12. In all, 1 is set to the backup’s." in tab.text
    tab.click("Import")
    assert [key for key in ours if tab.storage.texts[key] != ours[key]] == ["daily/2027-03-08"]


@pytest.mark.parametrize(("keep", "rows"), [([], 1), (["The backup’s"], 2)])
def test_the_player_chooses_between_two_unfinished_games(keep, rows):
    here, there = Tab("solo/hard", seed=1), Tab("solo/hard", seed=2)
    for tab in here, there, there:
        tab.miss()
    imported(exported(there), here, keep).go("solo/hard")
    assert len(here.all("row")) == rows


def test_a_backup_cannot_make_a_game_clean_again_or_bring_back_a_finished_one():
    tab = Tab("solo/hard")
    tab.miss()
    text = exported(tab)
    tab.go("solo/hard")
    tab.click("Candidate Lens")
    imported(text, tab, ["The backup’s"]).go("solo/hard")
    assert tab.all("assisted")
    tab.win()
    offer(tab, text)
    assert "already has everything" in tab.text


def test_a_league_is_taken_whole():
    there = Tab("profile")
    there.submit(name="Grace")
    here = Tab(storage=storage_from("matches-1.json"))
    imported(exported(there), here, ["The backup’s"])

    def league(tab):
        return {key: text for key, text in tab.storage.texts.items() if key.startswith("league/")}

    assert league(here) == league(there)


def test_an_import_that_does_not_fit_changes_nothing():
    tab = Tab("solo/easy")
    tab.win()
    before = dict(tab.storage.texts)
    tab.storage.quota = tab.storage.used + 2000
    imported(BACKUP, tab)
    assert "not enough storage" in tab.text
    assert tab.storage.texts == before


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(BACKUP.replace("\n", "\r\n"), id="crlf"),
        pytest.param(BACKUP.replace("\n", "\r"), id="cr"),
        pytest.param(json.dumps(json.loads(BACKUP), indent=4, sort_keys=True), id="reformatted"),
        pytest.param(f"Here it is:\n```json\n{BACKUP}```\nBye", id="in a message"),
        pytest.param(f'Hi :-{{ see {{this}} or {{"that": 1}}\n{BACKUP}', id="braces"),
        pytest.param(textwrap.fill(BACKUP, 70), id="wrapped"),
        pytest.param(f"Ada wrote:\n{textwrap.indent(BACKUP, '> ')}", id="quoted"),
        pytest.param(
            textwrap.indent(textwrap.fill(BACKUP, 70), ">> ").replace("\n", "\r\n"),
            id="wrapped and quoted twice",
        ),
        pytest.param(
            textwrap.indent(json.dumps(json.loads(BACKUP), indent=1), "> "),
            id="reformatted and quoted",
        ),
        pytest.param(BACKUP.replace('"', "”"), id="typeset"),
        pytest.param(BACKUP.replace("\n}}", ",\n}, }"), id="comma after the last line"),
        pytest.param(BACKUP.replace("]", ",]"), id="commas inside"),
    ],
)
def test_the_file_is_taken_as_people_pass_it_around(content):
    tab, plain = imported(content), imported(BACKUP)
    assert json.loads(exported(tab)) == json.loads(exported(plain))


def test_a_name_keeps_its_space_where_mail_breaks_lines_at_spaces():
    name = json.loads(BACKUP)["documents"]["league/name"] | {"name": "Ada King"}
    text = exported(imported(with_document("league/name", name)))
    again = json.loads(exported(imported(text.replace(" ", "\n"))))
    assert again["documents"]["league/name"] == name


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: " ", "nothing in it"),
        (lambda: '{"version": 1}', "not a Code Breaker backup"),
        (lambda: "\ufffdPNG\x00\ufffd", "not a Code Breaker backup"),
        (lambda: BACKUP.replace('"name":"', '"name":"\ufffd'), "another encoding"),
        (lambda: BACKUP.encode("utf-16-le").decode(), "another encoding"),
        (lambda: BACKUP[: len(BACKUP) // 2], "damaged or cut short"),
        (lambda: '{"kind":"code-breaker-backup","documents":1,"x":{\n"a":1,\n?\n}}', "damaged"),
        (lambda: "[" * 50_000, "more than 32 deep"),
        (
            lambda: BACKUP.replace('"documents":', '"documents":' + "[" * 50_000),
            "more than 32 deep",
        ),
        (
            lambda: BACKUP.replace('"documents":', '"documents":' + '["]",' * 99),
            "more than 32 deep",
        ),
        (lambda: edited(version=2), "newer version"),
        (lambda: with_document("settings", {"version": 2}), "newer version"),
        (lambda: BACKUP.ljust(LARGEST_FILE + 1), "too large"),
    ],
)
def test_an_unusable_file_is_refused_with_the_reason(make, reason):
    tab = Tab()
    offer(tab, make())
    assert reason in tab.text
    assert tab.storage.texts == {}


def test_any_backup_is_refused_or_leaves_a_device_that_opens():
    whole, accepted = json.loads(BACKUP), []
    plausible = nudged(whole["documents"]).map(lambda documents: whole | {"documents": documents})

    def check(data, lived_in):
        tab = Tab(storage=storage_from("solo-1.json", "matches-1.json") if lived_in else None)
        before = dict(tab.storage.texts)
        offer(tab, json.dumps(data))
        assert tab.storage.texts == before
        if tab.controls("Cancel"):
            accepted.append(data)
            tab.page.acted(Import().wire, {})
            tab.reload()
            for route in "", "records", "history", "practice":
                tab.go(route)
            assert not tab.all("notice")

    for files, count in (plausible, 80), (mutated(whole), 60):
        settings(max_examples=count)(given(files, st.booleans())(check))()
    assert len(accepted) >= 15  # or only refusing is being tested


def selected(tab):
    return [side for side in sides(tab) if side.startswith("*")]


def streak(tab):
    tab.go("records")
    return tab.one("streak").text


def test_a_played_league_is_preselected_over_one_with_only_a_name():
    here = Tab("profile")
    here.submit(name="Grace")
    imported(exported(Tab(storage=league(50))), here).go("profile")
    assert "Played 50" in here.text


@pytest.mark.parametrize(("here", "there", "side"), [(3, 25, "*The backup"), (25, 3, "*This")])
def test_of_one_league_at_two_times_the_later_is_preselected(here, there, side):
    tab = Tab(storage=league(here))
    offer(tab, exported(Tab(storage=league(there))))
    assert selected(tab)[0].startswith(side)


def with_dailies(*days):
    """A device that won each of these dates of March on the day, and whose clock is on the 10th."""
    storage = FakeStorage()
    for day in days:
        Tab("daily", storage=storage, start=f"2027-03-{day:02}T09:00").win()
    return Tab(storage=storage)


def test_a_daily_that_keeps_a_streak_is_preselected_over_a_late_win():
    on_time, late = with_dailies(8, 9), with_dailies(8)
    late.go("daily/2027-03-09")
    late.win()
    backups = exported(on_time), exported(late)
    offer(late, backups[0])
    ours, theirs = sides(late)
    assert "Too late for the streak" in ours and "Counts for the streak" in theirs
    late.click("Import")
    assert streak(late) == streak(imported(backups[1], on_time)) == "2"


def test_a_daily_that_may_still_count_is_preselected_over_a_late_win():
    here, late = with_dailies(8), with_dailies()
    Tab("daily", storage=here.storage, start="2027-03-09T23:00").miss()
    late.go("daily/2027-03-09")
    late.win()
    imported(exported(late), here).go("daily/2027-03-09")
    here.win()
    assert streak(here) == "2"


@pytest.mark.parametrize(("keep", "after"), [([], "2"), (["The backup’s"], "0")])
def test_a_loss_elsewhere_ends_a_streak_only_by_choice(keep, after):
    here, lost = with_dailies(8, 9), Tab("daily")
    lose(lost)
    assert streak(imported(exported(lost), here, keep)) == after


@pytest.mark.parametrize("route", ["solo/hard", "daily"])
def test_the_later_state_of_a_game_comes_with_no_question(route):
    there = Tab(route)
    there.miss()
    early = exported(there)
    here = imported(early)
    there.go(route)
    there.miss()
    there.miss()
    offer(here, exported(there))
    assert not sides(here)
    here.click("Import")
    offer(here, early)
    assert "already has everything" in here.text
    here.go(route)
    assert len(here.all("row")) == 3


def test_a_row_that_was_taken_back_does_not_return_unasked():
    tab = Tab("solo/hard")
    tab.miss()
    tab.miss()
    text = exported(tab)
    tab.go("solo/hard")
    tab.click("Undo")
    offer(tab, text)
    assert selected(tab)[0].startswith("*This device’s Unfinished, 1 guess")


@pytest.mark.parametrize(
    ("key", "make"),
    [
        ("solo/expert", lambda: with_document("solo/expert", played_past_its_end())),
        ("solo/expert", lambda: BACKUP.replace('"solo/expert":{"version"', '"solo/expert":{"ver')),
        ("solo/expert", lambda: BACKUP.replace('"solo/expert":{', '"solo/expert":')),
        ("solo/easy", lambda: BACKUP.replace('"solo/expert"', '"solo/easy"')),
        ("crack/hard/think", lambda: BACKUP.replace("crack/standard/", "crack/hard/")),
        ("session", lambda: with_document("session", {"version": 1})),
        ("league/name", lambda: with_document("league/name", {"version": 1})),
    ],
)
def test_one_damaged_document_is_named_and_skipped(key, make):
    tab = Tab()
    offer(tab, make())
    assert key in tab.one("skipped").text
    tab.click("Import")
    assert key not in tab.storage.texts
    assert len(imported(BACKUP).storage.texts.keys() - tab.storage.texts.keys()) <= 1


def test_a_backups_damaged_ledger_is_added_up_again():
    text = exported(Tab(storage=league(45))).replace('"matches":45', '"matches":-1')
    tab = imported(text)
    tab.go("profile")
    assert "Played 45" in tab.text
