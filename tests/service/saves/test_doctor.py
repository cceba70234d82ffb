import json

import pytest

from tests.support.commands import tracker
from tests.support.saves import NAME, campaign_game, found_campaign, on, refusal, rows, sql


@pytest.fixture
def path(save):
    found_campaign(save.path)
    campaign_game(save).until("attacker-extra")
    return save.path


def test_a_sound_save_is_not_written_to(path):
    before = path.read_bytes()
    assert on(path, "doctor") == "Checked 2 games and 1 campaign.\nThe save is sound.\n"
    assert path.read_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage", ["summary = '{'", "played_on = 'never'", "finished = NOT finished", "search_text = ''"]
)
def test_summaries_are_rebuilt_from_the_logs(path, damage):
    before = rows(path)
    sql(path, f"UPDATE game SET {damage}")
    damaged = rows(path)
    assert json.loads(on(path, "doctor", "--dry-run", "--json"))["stale"] == [1, 2]
    assert rows(path) == damaged
    assert "Summaries rebuilt from the logs: 2" in on(path, "doctor")
    assert rows(path) == before


@pytest.mark.parametrize("damage", ["summary = '{'", "summary = '{}'", "played_on = 'never'"])
def test_a_damaged_summary_sends_the_player_to_the_doctor(path, damage):
    sql(path, f"UPDATE game SET {damage}")
    assert "tracker doctor" in refusal(path, "standings", NAME)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("UPDATE log_entry SET data = 'duds: 2' WHERE position = 1", "Game 2: entry 2 of its log cannot"),
        ("DELETE FROM log_entry WHERE position = 1", "Game 2: an entry of its log is missing"),
        ("UPDATE scenario_copy SET data = data || ' '", "Game 2: its scenario cannot be read"),
        ("UPDATE ledger_entry SET data = '{}' WHERE position = 3", f"{NAME}: entry 3 of its ledger"),
        ("DELETE FROM ledger_entry WHERE position = 2", "an entry of its ledger is missing"),
        ("DELETE FROM campaign", "is damaged"),
        ("DROP TABLE setting", "is damaged"),
    ],
)
def test_what_cannot_be_rebuilt_is_named_and_a_backup_is_offered(path, damage, finding):
    sql(path, damage)
    message = refusal(path, "doctor")
    assert finding in message
    assert "restore" in message
    assert "duds" not in message


def test_problems_are_listed_in_json_too(path):
    sql(path, "DELETE FROM log_entry WHERE game_id = 1")
    result = tracker("doctor", "--json")
    assert (result.exit_code, len(json.loads(result.stdout)["problems"])) == (1, 1)
