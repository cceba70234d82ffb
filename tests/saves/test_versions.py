"""A save of every format version opens whole. make.py says what each holds."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.saves import NAME, PASSPHRASE, on, resumed, rows, sql
from tracker.service.campaign import campaigns
from tracker.service.campaign.warbands import sheet_of
from tracker.service.save import Save
from tracker.storage.migrations import current_version


@pytest.fixture(params=range(1, current_version() + 1))
def old(request, tmp_path):
    script = Path(__file__).with_name(f"version-{request.param}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as db:
        db.executescript(script)
    with Save(tmp_path / "old.sqlite") as save:
        yield save


def layout(path):
    columns = "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c"
    return {
        *sql(path, columns),
        *sql(path, "SELECT name FROM sqlite_master WHERE type = 'index' AND sql NOTNULL"),
    }


def test_it_has_the_tables_of_a_new_save(old, save):
    """Fails when tables.py changes without a migration."""
    assert layout(old.path) == layout(save.path)


def test_it_opens_whole(old):
    report = json.loads(on(old.path, "doctor", "--json"))
    assert report == {"games": 3, "campaigns": 1, "stale": [], "problems": []}
    table = json.loads(on(old.path, "standings", NAME, "--json"))
    assert {row["player"]: row["points"] for row in table} == {"Anna": 7 + 15, "Пётр": 15, "Boris": 7}
    models = sheet_of(old, NAME, "Boris").warband.models
    assert [model.name for model in models] == ["Olga", "Pyotr", "Ivan", "Yeoman"]
    assert resumed(old, 2).view.secrets[0].verdict == "intact"


def test_its_unfinished_games_can_be_played_on(old):
    players = resumed(old, 3)
    players.play.unlock("duds", PASSPHRASE)
    mines = players.act("reveal-mine", ["4", "5"]).markers("mine")
    assert (mines["4"], mines["5"]) == ("cloud", "dud")
    assert players.finish().view.secrets[0].verdict == "intact"
    before = len(campaigns.load(old, NAME).records)
    resumed(old, -2).finish()
    assert len(campaigns.load(old, NAME).records) > before
    assert "sound" in on(old.path, "doctor")


def test_all_of_it_survives_an_export_even_as_a_separate_copy(old, save, tmp_path):
    on(old.path, "export", NAME, tmp_path / "league.json")
    on(save.path, "import", tmp_path / "league.json")
    assert rows(save.path) == rows(old.path)
    on(save.path, "import", tmp_path / "league.json", "--as", "Copy")
    assert sql(save.path, "SELECT id FROM game WHERE follows_id IS NULL ORDER BY id") == [
        (n,) for n in range(1, 7)
    ]
    sequences = dict(sql(save.path, "SELECT id, follows_id FROM game WHERE follows_id"))
    assert sequences == {-1: 2, -2: 2, -3: 5, -4: 5}
    resumed(save, -2).finish()
    resumed(save, -4).finish()
    for player in ("Anna", "Boris"):
        original, copy = (sheet_of(save, name, player).warband for name in (NAME, "Copy"))
        assert (copy.strongbox, copy.value) == (original.strongbox, original.value)
