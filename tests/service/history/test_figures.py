import pytest

from tests.support.authoring import duel
from tests.support.games import Players
from tests.support.league import LEAGUE, from_paper, in_league
from tracker.campaign.ledger import WarbandChanged
from tracker.campaign.warband.changes import Equip, Mark, Recruit, Remove, Serve
from tracker.campaign.warband.state import Item, Model
from tracker.engine.events import Rolled
from tracker.service.campaign import campaigns
from tracker.service.games import open_game
from tracker.service.history.charts import Chart, Series, score_by_turn
from tracker.service.history.dice_figures import dice_figure
from tracker.service.history.figures import Figures

DICE_GAME = """
system: trench-crusade
title: Dice
turns: 0
setup:
  - {id: first, text: Roll., roll: 2D6, by: "sides[0]"}
  - {id: second, text: Roll., roll: D3, by: "sides[1]"}
  - {id: contest, text: Roll off., roll-off: D6}
"""


def points_of(figure):
    return {series.name: series.points for series in figure.chart.series}


@pytest.mark.parametrize(
    ("values", "most", "ticks"),
    [
        ([0], 6, [0, 1]),
        ([1, 3], 6, [0, 1, 2, 3]),
        ([19], 6, [0, 5, 10, 15, 20]),
        ([-3, 7], 4, [-5, 0, 5, 10]),
        ([-1, 1], 1, [-1, 0, 1]),
        ([705, 1810], 5, [0, 500, 1000, 1500, 2000]),
    ],
)
def test_axes_have_round_whole_numbers(values, most, ticks):
    assert Chart([], [Series("", list(enumerate(values)))]).ticks(most) == ticks


def test_score_by_turn(league):
    figure = score_by_turn(open_game(league, 1).view)
    assert figure.chart.x_labels == ["Start", "1", "2", "3", "4", "5", "End"]
    assert figure.rows == [["Anna", 0, 5, 11, 11, 11, 11, 19], ["Boris", 0, 7, 7, 7, 7, 7, 11]]


def test_an_unfinished_games_score_stops_at_its_turn():
    players = Players().answer("trenches", {"attacker": 1, "defender": 0, "shared": 0})
    assert score_by_turn(players.view).rows == [["Anna", 0, 3, 3], ["Boris", 0, 0, 0]]


def test_campaign_points_over_time(league):
    # A win is 15, a draw 10 and a loss 7; practice counts for nothing.
    figure = Figures(league, LEAGUE).points()
    assert figure.chart.x_labels == ["Start", "2026-03-07", "2026-03-14", "2026-03-21"]
    assert figure.rows == [["Пётр", 2, 25], ["Anna", 2, 22], ["Boris", 2, 17]]
    assert points_of(figure) == {
        "Пётр": [(0, 0), (1, 10), (2, 10), (3, 25)],
        "Anna": [(1, 0), (2, 15), (3, 22)],
        "Boris": [(0, 0), (1, 10), (2, 17), (3, 17)],
    }


def test_head_to_head(league):
    assert Figures(league, LEAGUE).head_to_head().rows == [
        ["Anna", "Boris", 1, 1, 0, 0],
        ["Anna", "Пётр", 1, 0, 0, 1],
        ["Boris", "Anna", 1, 0, 0, 1],
        ["Boris", "Пётр", 1, 0, 1, 0],
        ["Пётр", "Anna", 1, 1, 0, 0],
        ["Пётр", "Boris", 1, 0, 1, 0],
    ]


def test_attacker_and_defender_wins(league):
    from_paper(league, 22, "Anna 1 0 Boris", status="forfeit")
    in_league(league).answer("bunkers", {"attacker": 0, "defender": 1}).finish()
    assert Figures(league, LEAGUE).scenarios().rows == [
        ["Don't Breathe", 2, 1, 1, 0, 0],
        ["Raid", 2, 0, 0, 1, 1],
    ]


def test_dice_count_what_stands(save, tmp_path):
    (tmp_path / "dice.yaml").write_text(DICE_GAME, encoding="utf-8")
    campaigns.create(save, LEAGUE, "trench-crusade")
    in_league(save, tmp_path / "dice.yaml").answer("first", [1, 1]).undo().answer("first", [6, 5])
    swapped = in_league(save, tmp_path / "dice.yaml", ("Boris", "Anna"))
    swapped.answer("first", [1, 2]).answer("second", [3]).answer("contest", [4, 6])
    figure = Figures(save, LEAGUE).dice()
    assert figure.rows == [
        ["Anna", 4, 6 + 5 + 3 + 6, "12.5", "unusually high"],
        ["Boris", 3, 1 + 2 + 4, "10.5", "within chance"],
    ]
    assert figure.details[0][0] == "D6 faces; 0.5 of each expected:"
    assert [line[-1] for line in figure.details[0][1:]] == list("000012")


@pytest.mark.parametrize(
    ("faces", "luck"), [((2, 2, 2, 2), "within chance"), ((1, 2, 2, 2), "unusually low")]
)
def test_luck_is_unusual_past_two_deviations(faces, luck):
    # Four dice: 14 expected, and two deviations are 6.83.
    assert dice_figure({"Anna": [Rolled(None, (6,) * 4, faces, False)]}).rows[0][-1] == luck


def test_warband_value_careers_and_the_fallen(league):
    season = campaigns.load(league, LEAGUE)
    first, third = (season.game(number).uid for number in (1, 3))
    changes = [
        (None, Recruit(model=Model(id="a", name="Prior", base_cost={"ducats": 100}))),
        (None, Recruit(model=Model(id="b", name="Novice", base_cost={"ducats": 30, "glory": 1}))),
        (first, Serve(model="a", deeds=("Combustive",))),
        (first, Serve(model="b")),
        (first, Mark(model="a", what="injuries", name="Lost eye")),
        (first, Equip(model="a", item=Item(name="Sword", cost={"ducats": 15}))),
        (third, Serve(model="a")),
        (third, Mark(model="a", what="skills", name="Tough")),
        (third, Remove(model="b", fate="dead")),
    ]
    warband = season.player_named("Anna").warband
    campaigns.append(league, LEAGUE, [WarbandChanged(warband=warband, change=c, game=g) for g, c in changes])

    figures = Figures(league, LEAGUE)
    assert points_of(figures.warband_value()) == {"Anna": [(0, 130), (1, 145), (2, 115)]}
    assert figures.careers().rows == [["Prior", "Anna", 2, 1, 1, 1], ["† Novice", "Anna", 1, 0, 0, 0]]
    assert figures.careers().details[0][:3] == ["Deeds: Combustive", "Injuries: Lost eye", "Skills: Tough"]
    assert figures.fallen().rows == [["Novice", "Anna", "2026-03-21", 1, 0, "dead"]]


def test_a_campaign_with_no_games_has_nothing_to_show(save):
    campaigns.create(save, LEAGUE, "trench-crusade", ["Anna"])
    assert Figures(save, LEAGUE).all() == []


def test_a_system_with_no_currency_counts_its_warbands_in_points(save):
    duel("")
    season = campaigns.create(save, "Own", "bare", ["Anna"])
    knight = Recruit(model=Model(id="a", name="Knight", base_cost={"points": 40}))
    campaigns.append(
        save, "Own", [WarbandChanged(warband=season.player_named("Anna").warband, change=knight)]
    )
    figure = Figures(save, "Own").warband_value()
    assert (figure.title, figure.rows) == (
        "Warband value after each game (points)",
        [["Anna", 40, 40, "points 40"]],
    )
