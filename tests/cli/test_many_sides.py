import re

import pytest

from tests.support.commands import tracker, tracker_json
from tracker.campaign.ledger import RulesAgreed
from tracker.service.campaign import campaigns
from tracker.service.history.figures import Figures
from tracker.service.history.game_search import GameFilter, find_games


@pytest.fixture(autouse=True)
def cup(save):
    campaigns.create(save, "Cup", "skirmish")


def add(sides, *more):
    flags = [part for side in sides.split() for part in ("--side", side)]
    return tracker("result", "add", "Cup", "--scenario", "Brawl", *flags, *more)


def points():
    return {row["player"]: row["points"] for row in tracker_json("standings", "Cup")}


def head_to_head(save):
    return {(row[0], row[1]): tuple(row[3:]) for row in Figures(save, "Cup").head_to_head().rows}


def found(save, **wanted):
    return [game.id for game in find_games(save, GameFilter(**wanted))]


def test_a_tie_for_first_is_a_loss_for_the_last(save):
    add("Ada:7 Bo:7 Cy:2")
    assert points() == {"Ada": 1, "Bo": 1, "Cy": 0}
    met = head_to_head(save)
    assert (met["Ada", "Bo"], met["Ada", "Cy"], met["Cy", "Bo"]) == ((0, 1, 0), (1, 0, 0), (0, 0, 1))
    assert (found(save, player="Cy", outcome="lost"), found(save, player="Cy", outcome="drawn")) == ([1], [])
    assert "Ada 7, Bo 7, Cy 2  Ada, Bo tie for first" in tracker("history").stdout


def test_an_agreed_draw_is_a_draw_for_every_side():
    add("Ada:7 Bo:7 Cy:2", "--draw")
    assert points() == {"Ada": 1, "Bo": 1, "Cy": 1}


def test_a_shared_win_is_a_win_for_each_and_survives_other_corrections(save):
    add("Ada:7 Bo:4 Cy:2", "--winner", "ada", "--winner", "Cy")
    tracker("result", "correct", 1, "--date", "2026-02-03", "--reason", "late entry")
    assert points() == {"Ada": 3, "Cy": 3, "Bo": 0}
    result = tracker_json("history")[0]["result"]
    assert (result["winner"], result["winners"]) == (None, ["Ada", "Cy"])
    assert (found(save, player="Cy", outcome="won"), found(save, outcome="drawn")) == ([1], [])
    assert "Ada, Cy share the win" in tracker("report", "--game", 1, "--format", "md").stdout


def test_a_team_wins_by_its_total_and_allies_have_not_met(save):
    add("Ada:3 Bo:4 Cy:6 Di:0", "--team", "North=Ada, Bo", "--team", "South=Cy,Di")
    assert points() == {"Ada": 3, "Bo": 3, "Cy": 0, "Di": 0}
    assert ("Ada", "Bo") not in head_to_head(save)
    tracker("result", "correct", 1, "--side", "Di:1", "--reason", "recount")
    assert set(points().values()) == {1}
    tracker("result", "correct", 1, "--winner", "south", "--reason", "objective")
    assert points() == {"Ada": 0, "Bo": 0, "Cy": 3, "Di": 3}


@pytest.mark.parametrize(
    ("teams", "cause"),
    [
        (["North=Ada,Zed"], "Zed is not one of the sides"),
        (["North=Ada,Bo", "South=Bo,Cy"], "Bo cannot be in two teams"),
        (["North=Ada,Bo,Cy"], "no opponent"),
        (["Ada,Bo"], "Write a team as"),
    ],
)
def test_bad_teams_are_refused(teams, cause):
    refused = add("Ada:3 Bo:4 Cy:6", *(part for team in teams for part in ("--team", team)))
    assert (refused.exit_code, points()) == (1, {})
    assert cause in refused.stderr


def test_when_both_forfeit_nothing_calls_it_a_draw(save):
    add("Ada:0 Bo:0", "--status", "forfeit", "--draw")
    assert head_to_head(save) == {("Ada", "Bo"): (0, 0, 1), ("Bo", "Ada"): (0, 0, 1)}
    assert (found(save, player="Bo", outcome="lost"), found(save, outcome="drawn")) == ([1], [])
    for command in (["history"], ["report", "--game", 1, "--format", "md"]):
        text = tracker(*command).stdout
        assert "Both forfeit" in text
        assert "draw" not in text


def places(game=0):
    return tracker_json("history")[game]["result"]["places"]


def by_place(save, *amounts):
    settings = campaigns.load(save, "Cup").settings
    scoring = settings.scoring.model_copy(update={"places": amounts})
    campaigns.append(save, "Cup", [RulesAgreed(settings=settings.model_copy(update={"scoring": scoring}))])


@pytest.mark.parametrize(
    ("sides", "more", "expected"),
    [
        ("Ada:1 Bo:9 Cy:5 Di:0", [], {"Bo": 9, "Cy": 4, "Ada": 1, "Di": 1}),
        ("Ada:9 Bo:9 Cy:5", [], {"Ada": 6, "Bo": 6, "Cy": 1}),
        ("Ada:9 Bo:9 Cy:5", ["--winner", "Ada", "--winner", "Bo"], {"Ada": 9, "Bo": 9, "Cy": 1}),
        ("Ada:9 Bo:2 Cy:5", ["--place", "Ada:3"], {"Cy": 9, "Bo": 4, "Ada": 1}),
        ("Ada:9 Bo:2", [], {"Ada": 3, "Bo": 0}),
    ],
)
def test_campaign_points_go_by_place_when_there_are_three_enemies_or_more(save, sides, more, expected):
    by_place(save, 9, 4, 1)
    add(sides, *more)
    assert points() == expected


def test_places_from_paper_outlast_a_corrected_score_and_can_be_corrected():
    add("Ada:0 Bo:0 Cy:0", "--place", "Cy:1", "--place", "Ada:2", "--place", "Bo:3")
    tracker("result", "correct", 1, "--side", "Bo:9", "--reason", "recount")
    assert places() == {"Cy": 1, "Ada": 2, "Bo": 3}
    tracker("result", "correct", 1, "--place", "Bo:0", "--side", "Ada:1", "--reason", "not out after all")
    assert places() == {"Bo": 1, "Ada": 2, "Cy": 3}


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (["--place", "Ada:1"], "only those that came last"),
        (["--place", "Ada:4"], "from 1 to 3"),
        (["--place", "Ada:3", "--place", "ada:2"], "two places"),
        (["--place", "Zed:3"], "Zed is not one of the sides"),
        (["--lost", "--winner", "Ada"], "no other outcome"),
    ],
)
def test_bad_places_are_refused(more, cause):
    refused = add("Ada:3 Bo:4 Cy:6", *more)
    assert (refused.exit_code, points()) == (1, {})
    assert cause in refused.stderr


def test_a_solo_game_from_paper_is_lost_whatever_its_score(save):
    assert "solo game" in add("Ada:9").stderr
    add("Ada:9", "--lost")
    tracker("result", "correct", 1, "--side", "Ada:12", "--reason", "recount")
    assert (points(), found(save, outcome="drawn")) == ({"Ada": 0}, [])
    tracker("result", "correct", 1, "--won", "--reason", "reached the wire")
    assert points() == {"Ada": 3}


def test_another_number_of_sides_than_the_scenario_takes_is_remarked_on():
    sides = ("--side", "Ada:5", "--side", "Bo:5", "--side", "Cy:1")
    added = tracker("result", "add", "Cup", "--scenario", "the-barrow-field", *sides)
    assert (added.exit_code, len(points())) == (0, 3)
    assert "written for 2 sides, and this game has 3" in added.stderr


def test_every_kind_of_result_goes_out_to_csv_and_comes_back_the_same(save, tmp_path):
    add("Ada:9 Bo:2 Cy:5", "--place", "Ada:3")
    add("Ada:1 Bo:2 Cy:5 Di:7", "--place", "Ada:1", "--place", "Bo:1", "--place", "Cy:3", "--place", "Di:4")
    add("Ada:3 Bo:2 Cy:5", "--draw")
    add("Ada:4 Bo:2 Cy:5 Di:0 Ed:1 Flo:3", "--winner", "Bo", "--winner", "Flo")
    add("Ada:3 Bo:4 Cy:6 Di:0", "--team", "North=Ada,Cy", "--team", "South=Bo,Di", "--winner", "South")
    add("Ada:6", "--lost")
    add("Bo:6", "--won")
    add("Cy:6 Di:2", "--lost")
    add("Cy:7 Di:2", "--draw")
    tracker("report", "--campaign", "Cup", "--output", sheet := tmp_path / "season.csv")
    campaigns.create(save, "Copy", "skirmish")

    imported = tracker("result", "import", "Copy", sheet)

    assert imported.exit_code == 0, imported.stderr

    def told(campaign):
        games = campaigns.load(save, campaign).games
        return [
            [
                (s.name, s.score, s.team, game.verdict_for(i), game.place_of(i))
                for i, s in enumerate(game.sides)
            ]
            for game in games
        ]

    assert len(told("Cup")) == 9
    assert told("Copy") == told("Cup")


def round_of(*more):
    plan = tracker_json("campaign", "pairings", "Cup", *more)
    return sorted(map(len, plan["tables"])), plan["bye"]


def test_a_three_way_table_takes_the_place_of_the_bye_in_every_round_of_the_night():
    add("Ada:1 Bo:2 Cy:3 Di:4 Ed:5", "--date", "2026-01-01")
    assert round_of()[0] == [2, 2]
    assert round_of("--three-way", "--absent", "Ed") == ([2, 2], None)
    first = tracker_json("campaign", "pairings", "Cup", "--three-way", "--start")["tables"]
    for table in first:
        add(" ".join(f"{name}:{score}" for score, name in enumerate(table)))
    second = tracker_json("campaign", "pairings", "Cup", "--start")["tables"]
    assert sorted(map(len, first)) == sorted(map(len, second)) == [2, 3]
    assert first != second
    assert round_of("--pairs")[0] == [2, 2]


def test_five_players_can_share_one_table():
    add("Ada:1 Bo:2 Cy:3 Di:4 Ed:5 Flo:6 Gus:7", "--date", "2026-01-01")
    assert round_of("--table", "Ada,Bo,Cy,Di,Ed", "--start") == round_of() == ([2, 5], None)
    reordered = tracker_json("campaign", "pairings", "Cup", "--table", "Ed,Di,Cy,Bo,Ada")
    assert reordered["tables"][0] == ["Ed", "Di", "Cy", "Bo", "Ada"]
    refused = tracker("campaign", "pairings", "Cup", "--table", "Ada,Bo,Cy,Di,Ed,Flo,Gus")
    assert "from 2 to 6 players" in refused.stderr


def test_lists_show_teams_together_places_in_order_and_no_score_that_nobody_gave():
    add("Ada:3 Bo:4 Cy:6 Di:0", "--team", "North=Ada,Cy", "--team", "South=Bo,Di")
    add("Ada:9 Bo:2 Cy:5", "--place", "Ada:3")
    add("Ada:0 Bo:0", "--winner", "Bo")
    add("Cy:0 Di:0")
    listed = tracker("history").stdout
    for line in (
        "Ada + Cy 9 : 4 Bo + Di",
        "Ada + Cy win on points",
        "Cy 5, Bo 2, Ada 9",
        "Ada – Bo",
        "Cy 0 : 0 Di",
    ):
        assert line in listed
    reports = [tracker("report", "--game", game, "--format", "md").stdout for game in (1, 2, 3)]
    assert "- Ada (with Cy): **3**" in reports[0]
    assert "- Ada (place 3): **9**" in reports[1]
    assert not re.search(r"\b0\b", reports[2])


@pytest.mark.parametrize("sides", ["Ada,3,,,1,", "Ada,3,Bo,2,1,1"], ids=["solo", "co-op"])
def test_an_unfinished_game_with_no_opponent_does_not_cost_the_sheet(save, tmp_path, sides):
    (sheet := tmp_path / "season.csv").write_text(
        "date,scenario,status,player 1,score 1,player 2,score 2,alliance 1,alliance 2\n"
        f"2026-03-14,Patrol,unfinished,{sides}\n2026-03-14,Brawl,played,Cy,1,Di,0,,\n"
    )
    assert "no result yet" in tracker("result", "import", "Cup", sheet).stdout
    assert points() == {"Cy": 3, "Di": 0}
