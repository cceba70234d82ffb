"""A save of every format version opens whole. make.py says what each holds."""

import gzip
import json
from pathlib import Path

import pytest

from tests.saves.make import save_of_version
from tests.support.saves import NAME, PASSPHRASE, on, paper_game, resumed, rows, sql
from tracker.service.campaign import campaigns
from tracker.service.campaign.warbands import sheet_of
from tracker.service.save import Save
from tracker.storage.migrations import current_version


@pytest.fixture(params=range(1, current_version() + 1))
def old(request, tmp_path):
    with Save(save_of_version(request.param, tmp_path / "old.sqlite")) as save:
        yield save


@pytest.fixture
def first_export(tmp_path):
    """Written by the first release from version-1.sql's save, after some more had happened in it.

    Vera joined with two models, got 2 points, got 20 more that were voided, and beat Anna on paper.
    """
    packed = Path(__file__).with_name("version-1-export.json.gz")
    (tmp_path / "first.json").write_bytes(gzip.decompress(packed.read_bytes()))
    return tmp_path / "first.json"


def points(path, name=NAME):
    return {row["player"]: row["points"] for row in json.loads(on(path, "standings", name, "--json"))}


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
    assert points(old.path) == {"Anna": 7 + 15, "Пётр": 15, "Boris": 7}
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


def test_a_version_1_export_opens_whole_and_plays_on(first_export, save):
    on(save.path, "import", first_export)
    assert points(save.path) == {"Anna": 7 + 15 + 7, "Vera": 15 + 2, "Пётр": 15, "Boris": 7}
    assert [model.name for model in sheet_of(save, NAME, "Vera").warband.models] == ["Mira", "Lev"]
    test_its_unfinished_games_can_be_played_on(save)


def test_a_save_and_an_export_of_version_1_know_their_common_past(first_export, tmp_path):
    path = save_of_version(1, tmp_path / "old.sqlite")
    on(path, *paper_game(2, "Gleb:3", "Boris:3"))
    report = json.loads(on(path, "import", first_export, "--merge", "--json"))
    # Vera's joining, her warband, two models and their price, two grants and a correction.
    assert (report["games"], report["ledger"], report["continued"]) == (1, 8, 0)
    assert points(path) == {"Anna": 29, "Vera": 17, "Пётр": 15, "Boris": 7 + 10, "Gleb": 10}
    assert "older copy" in on(path, "import", first_export)


def test_an_upgrade_and_an_import_give_version_1_games_the_same_clocks(first_export, save, tmp_path):
    with Save(save_of_version(1, tmp_path / "old.sqlite")) as upgraded:
        clocks = set(sql(upgraded.path, "SELECT uid, clock FROM game"))
    on(save.path, "import", first_export)
    assert len(clocks) == 5, "three games and two post-games"
    assert clocks <= set(sql(save.path, "SELECT uid, clock FROM game"))


def test_a_version_1_ledger_with_a_damaged_time_still_upgrades(tmp_path):
    path = save_of_version(1, tmp_path / "old.sqlite")
    sql(path, "UPDATE ledger_entry SET at = 'soon' WHERE position = 9")
    assert points(path)["Anna"] == 22
