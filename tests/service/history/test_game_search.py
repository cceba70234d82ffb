from datetime import date

import pytest
from sqlalchemy import event

from tests.support.commands import tracker, tracker_json
from tests.support.games import scenario, setup_for
from tests.support.league import LEAGUE
from tracker.service.games import start_in
from tracker.service.history.game_search import ONE_OFF, GameFilter, count_games, find_games, scenarios_played
from tracker.service.history.replay import write_account


def found(save, **wanted):
    return [game.id for game in find_games(save, GameFilter(**wanted))]


@pytest.mark.parametrize(
    ("wanted", "games"),
    [
        ({}, [2, 1, 5, 3, 4]),
        ({"campaign_id": 1}, [2, 1, 3, 4]),
        ({"campaign_id": ONE_OFF}, [5]),
        ({"player": "ANNA"}, [1, 5, 3, 4]),
        ({"player": "Ann"}, []),
        ({"player": "Raid"}, []),
        ({"player": "петр", "outcome": "won"}, [3]),
        ({"player": "Anna", "outcome": "won"}, [1]),
        ({"player": "Anna", "outcome": "lost"}, [3]),
        ({"outcome": "drawn"}, [2]),
        ({"outcome": "unfinished"}, [5]),
        ({"outcome": "practice"}, [4]),
        ({"scenario": "dont-breathe"}, [1, 5]),
        ({"since": date(2026, 3, 14), "until": date(2026, 3, 14)}, [1, 5]),
        ({"text": "ПЁТ"}, [2, 3]),
        ({"text": "ЗИМНЯЯ breathe"}, [1]),
        ({"text": "n[/]"}, [5]),
        ({"text": "%"}, []),
    ],
)
def test_finding_games(league, wanted, games):
    assert found(league, **wanted) == games
    assert count_games(league, GameFilter(**wanted)) == len(games)


def test_the_search_reads_accounts(league):
    write_account(league, 3, "Anna", "Туман помешал")
    assert found(league, text="туман") == [3]


def test_steps_after_a_game_are_not_games(league):
    program = scenario("dont-breathe")
    with league.write() as session:
        start_in(session, program, setup_for(program), follows_id=1)
    assert found(league) == [2, 1, 5, 3, 4]
    assert scenarios_played(league) == {"dont-breathe": "Don't Breathe", "Raid": "Raid"}


@pytest.mark.parametrize("wanted", [GameFilter(), GameFilter(campaign_id=1)])
def test_a_page_is_read_in_index_order(league, wanted):
    queries = []
    with league.read() as session:
        event.listen(session.bind, "before_cursor_execute", lambda *call: queries.append(call[2:4]))
        assert len(find_games(league, wanted, offset=1, limit=2, newest_first=True)) == 2
        statement, values = queries[-1]
        plan = session.connection().exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values).all()
    assert any("COVERING INDEX game_by_" in line.detail for line in plan)
    # Only the page itself is sorted.
    assert not any("TEMP B-TREE" in line.detail and line.parent for line in plan)


def test_the_history_command(league):
    games = tracker_json("history")
    assert [game["game"] for game in games] == [2, 1, 5, 3, 4]
    assert games[1] == {
        "game": 1,
        "date": "2026-03-14",
        "scenario": "dont-breathe",
        "sides": [
            {"name": "Anna", "score": 19, "role": "attacker"},
            {"name": "Boris", "score": 11, "role": "defender"},
        ],
        "result": {"winner": "Anna", "winners": ["Anna"], "reason": "points", "status": "played"},
    }
    assert games[2]["result"] is None
    assert len(tracker_json("history", LEAGUE.upper())) == 4
    assert "Пётр 6 : 2 Anna" in tracker("history", "--player", "пётр").stdout
    assert "practice" in tracker("history").stdout


def test_an_unknown_campaign_is_refused(league):
    result = tracker("history", "Summer", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no campaign called Summer" in result.stderr
