"""Export and import, between two saves."""

import json
import shutil

import pytest

from tests.support.saves import (
    NAME,
    PASSPHRASE,
    campaign_game,
    found_campaign,
    locked_game,
    on,
    paper_game,
    refusal,
    resumed,
    rows,
    sql,
)
from tracker.service.save import Save


@pytest.fixture
def home(tmp_path):
    found_campaign(tmp_path / "home.sqlite")
    return tmp_path / "home.sqlite"


@pytest.fixture
def away(tmp_path):
    return tmp_path / "away.sqlite"


def exported(save, name=NAME):
    on(save, "export", name, save.with_suffix(".json"))
    return save.with_suffix(".json")


def table(save, name=NAME):
    return {row["player"]: row["points"] for row in json.loads(on(save, "standings", name, "--json"))}


def test_a_round_trip_loses_nothing_and_twice_adds_nothing(home, away):
    with Save(home) as save:
        campaign_game(save).until("trenches").undo().finish()
        locked_game(save)
    on(home, "result", "correct", 1, "--side", "Anna:5", "--side", "Пётр:7", "--reason", "misread")
    file = exported(home)
    assert "New games: 3" in on(away, "import", file)
    assert rows(away) == rows(home)
    assert "already has all" in on(away, "import", file)
    assert rows(away) == rows(home)
    assert exported(away).read_bytes() == file.read_bytes()


def test_a_locked_secret_travels_locked(home, away):
    with Save(home) as save:
        locked_game(save)
    assert "Plain" not in exported(home).read_text(encoding="utf-8")
    on(away, "import", exported(home))
    with Save(away) as save:
        players = resumed(save, 2)
        players.play.unlock("duds", PASSPHRASE)
        mines = players.act("reveal-mine", ["4", "5"]).markers("mine")
        assert (mines["4"], mines["5"]) == ("cloud", "dud")
        assert players.finish().view.secrets[0].verdict == "intact"


def test_a_dry_run_previews_and_changes_nothing(home, away):
    assert "New games: 1" in on(away, "import", exported(home), "--dry-run")
    assert not any(rows(away).values())


def test_a_newer_copy_brings_the_campaign_up_to_date(home, away):
    with Save(home) as save:
        campaign_game(save)
    on(away, "import", exported(home))
    with Save(away) as save:
        resumed(save, 2).finish()
    on(away, *paper_game(2, "Vera:3", "Anna:3"))
    report = json.loads(on(home, "import", exported(away), "--json"))
    assert (report["games"], report["continued"], report["newer_here"]) == (1, 1, False)
    assert rows(home) == rows(away)


def test_an_older_copy_changes_nothing_and_says_so(home):
    old = exported(home)
    on(home, "result", "correct", 1, "--side", "Anna:5", "--side", "Пётр:7", "--reason", "misread")
    before = rows(home)
    assert "older copy" in on(home, "import", old)
    assert rows(home) == before


def test_games_played_apart_are_joined_only_on_request(home, away):
    shutil.copy(home, away)
    on(home, *paper_game(2, "Anna:1", "Пётр:1"))
    on(away, *paper_game(3, "Anna:0", "Пётр:9"))
    assert "--merge" in refusal(home, "import", exported(away))
    on(home, "import", exported(away), "--merge")
    on(away, "import", exported(home))
    assert table(home) == table(away) == {"Anna": 15 + 10 + 7, "Пётр": 7 + 10 + 15}


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda word: ("campaign", "join", NAME, "Vera", "--warband", word), "Vera joined"),
        (
            lambda word: ("result", "correct", 1, "--side", "Anna:1", "--side", "Пётр:2", "--reason", word),
            "Game 1",
        ),
    ],
)
def test_copies_that_clash_can_be_kept_apart(home, away, change, named):
    shutil.copy(home, away)
    on(home, *change("Here"))
    on(away, *change("There"))
    ours, file = exported(home).read_bytes(), exported(away)
    assert named in refusal(home, "import", file, "--merge")
    on(home, "import", file, "--as", "Theirs")
    assert "already has all" in on(home, "import", file, "--as", "theirs")
    assert table(home, "Theirs") == table(away)
    assert exported(home).read_bytes() == ours


def test_a_separate_copy_keeps_its_ledger_tied_to_its_own_games(home):
    on(home, "campaign", "set-aside", NAME, "Anna", 1)
    on(home, "import", exported(home), "--as", "Copy")
    assert table(home, "Copy") == {"Anna": 0, "Пётр": 7}
    assert sql(home, "SELECT count(DISTINCT uid) FROM game") == [(2,)]


def test_another_campaign_of_the_same_name_is_left_alone(home, away):
    found_campaign(away)
    assert "different campaign" in refusal(away, "import", exported(home))
    on(away, "import", exported(home), "--as", "Guests")
    on(home, *paper_game(2))
    on(away, "import", exported(home))
    assert (table(away)["Anna"], table(away, "Guests")["Anna"]) == (15, 30)


def test_export_overwrites_nothing_but_an_export(home, tmp_path):
    notes = tmp_path / "notes.json"
    notes.write_text("{}", encoding="utf-8")
    for target in (home, notes):
        assert "left alone" in refusal(home, "export", NAME, target)
    assert notes.read_text(encoding="utf-8") == "{}"
    assert "not a file" in refusal(home, "export", NAME, tmp_path)
    assert "Cannot write" in refusal(home, "export", NAME, tmp_path / "nowhere" / "x.json")
    assert not list(tmp_path.glob(".*"))
