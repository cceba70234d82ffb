import random
from dataclasses import replace
from datetime import date

import pytest

from tests.support.seasons import play, season_of
from tracker.campaign.dates import AmbiguousDate, parse_date
from tracker.campaign.ledger import PlayerJoined
from tracker.campaign.proposals import importing
from tracker.campaign.results_file import ScenarioName, Scenarios, not_yet_in, read_results
from tracker.errors import TrackerError
from tracker.text import decode

SCENARIOS = Scenarios({ScenarioName("dont-breathe", "Don't Breathe"): ["Не дыши"]})
HEADER = "date,scenario,player 1,score 1,player 2,score 2\n"
CLEAN = HEADER + "2026-12-25,dont-breathe,Пётр,12,O'Brien,7\n"
RUSSIAN = (
    "Зимняя лига;;;;;\r\n;;;;;\r\nДАТА;Сценарий;Игрок 1;Счет 1;игрок 2;Очки 2\r\n"
    "25.12.2026;не дыши;Пётр;12,0;O'Brien;7\r\n"
)


def read(text, order=None):
    return read_results(text, SCENARIOS, order)


def test_a_clean_file():
    [result] = read(CLEAN)
    assert (result.day, result.scenario, result.winner) == (date(2026, 12, 25), "dont-breathe", 0)
    assert [(side.name, side.score) for side in result.sides] == [("Пётр", 12), ("O'Brien", 7)]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        ("sep=;\n" + CLEAN.replace(",", ";")).encode(),
        f"```csv\n{CLEAN}```\n".encode(),
        RUSSIAN.encode("cp1251"),
        CLEAN.replace("dont-breathe", "DON’T BREATHE").replace("\n", ",,\n\n").encode(),
        "N,Name_2,VP2,Date,Scenario,Player1,Score 1\nx,O'Brien,7,12/25/26,dont-breathe,Пётр,12".encode(),
    ],
)
def test_files_as_spreadsheets_save_them(data):
    assert read(decode(data)) == read(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "5.3.2026",
        "05.03.26",
        "2026/3/5",
        "2026-03-05T19:30:00",
        "5 Mar 2026",
        "March 5th, 2026",
        "5 марта 2026 г.",
        "46086",
    ],
)
def test_ways_to_write_a_date(text):
    assert parse_date(text) == date(2026, 3, 5)


def test_an_ambiguous_date_is_named_unless_the_order_is_given_or_evident():
    text = HEADER + "03/04/2026,x,A,1,B,0\n"
    with pytest.raises(
        AmbiguousDate, match="Row 2: The date 03/04/2026 is ambiguous: 2026-04-03 or 2026-03-04"
    ):
        read(text)
    assert read(text, "mdy")[0].day == date(2026, 3, 4)
    assert read(text + "25/04/2026,x,A,1,B,0\n")[0].day == date(2026, 4, 3)
    with pytest.raises(AmbiguousDate):
        read(text + "25/04/2026,x,A,1,B,0\n04/25/2026,x,A,1,B,0\n")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("31.02.2026,x,A,1,B,0", "not a date"),
        ("2026-01-01,x,A,many,B,0", "not a whole number"),
        ("2026-01-01,x,A,1.5,B,0", "not a whole number"),
        ('2026-01-01,x,A,"1,000",B,0', "not a whole number"),
        ("2026-01-01,x,A,1.25E+01,B,0", "not a whole number"),
        ("2026-01-01,x,A,1,a,0", "both sides"),
        ("2026-01-01,x,A,1,B", "score 2"),
        ("2026-01-01,x,A,1,B,0,5", "more cells"),
    ],
)
def test_a_bad_row_is_named(row, cause):
    with pytest.raises(TrackerError, match=f"Row 4.*{cause}"):
        read(f"{CLEAN}\n{row}\n")


@pytest.mark.parametrize(("cell", "score"), [("1.25E+03", 1250), ('"1,25e3"', 1250), ("-2E+00", -2)])
def test_a_score_in_scientific_notation(cell, score):
    assert read(CLEAN.replace(",12,", f",{cell},"))[0].sides[0].score == score


def test_a_missing_column_is_named():
    with pytest.raises(TrackerError, match="this column: score 2"):
        read(CLEAN.replace("score 2", "other"))


def test_an_unknown_scenario_keeps_its_name():
    assert read(CLEAN.replace("dont-breathe", "Club Brawl"))[0].title == "Club Brawl"


def test_each_game_answers_for_one_equal_row_in_either_order_of_sides():
    season = play(season_of(), "Anna 5 3 Boris")
    [game] = season.games
    rows = [replace(game, sides=game.sides[::-1])] * 2
    assert not_yet_in(season, rows[:1]) == []
    assert not_yet_in(season, rows) == rows[:1]


def test_a_curly_apostrophe_makes_no_second_player():
    assert season_of(["O'Brien"]).player_named("o’brien").name == "O'Brien"


def players_after(season, *names):
    rows = read(HEADER + "".join(f'2026-01-01,x,"{name}",1,Boris,0\n' for name in names))
    after = importing(season, rows).applied(season)
    return {player.name: len(after.outcomes[player.id]) for player in after.players.values()}


@pytest.mark.parametrize("slip", ["Anna.", "anna,", "«Anna»", "Anna ;"])
@pytest.mark.parametrize("known", [[], ["Anna"]])
def test_stray_punctuation_makes_no_second_player(slip, known):
    assert players_after(season_of(known), slip, "Anna") == {"Anna": 2, "Boris": 2}


def test_names_that_differ_inside_are_different_players():
    assert players_after(season_of(["Dana"]), "Dan A.", "Dan A") == {"Dana": 0, "Dan A": 2, "Boris": 2}


def test_players_who_already_differ_by_a_dot_keep_their_own_names():
    season = season_of(["Anna"]).after([PlayerJoined(name="Anna.")])
    assert [season.player_named(name).name for name in ("anna", "anna.")] == ["Anna", "Anna."]


def test_a_row_with_stray_punctuation_is_known_as_its_game():
    season = play(season_of(), "Anna 5 3 Boris", day=date(2026, 1, 1))
    assert not_yet_in(season, read(HEADER + "2026-01-01,raid,Anna.,5,Boris,3\n")) == []


@pytest.mark.parametrize(
    ("cell", "winner"), [("o'brien.", 1), ("Draw.", None), ("tie", None), ("—", 0), ("", 0)]
)
def test_the_winner_column(cell, winner):
    assert read(with_winner(cell))[0].winner == winner


def test_a_winner_who_did_not_play_is_named():
    with pytest.raises(
        TrackerError, match=r"Row 2: There is no O'Brian here\. There are: Пётр, O'Brien, draw"
    ):
        read(with_winner("O'Brian"))


def with_winner(cell):
    return f"winner,{HEADER}{cell},{CLEAN.removeprefix(HEADER)}"


def test_a_mangled_file_gives_results_or_a_clear_error():
    dice = random.Random(5)
    endings = set()
    for _ in range(500):
        text = list(CLEAN + "03/04/2026,x,A,1,B,0\n25/04/26 10:00,x,A,1,B,0\n")
        for _ in range(dice.randint(1, 3)):
            text[dice.randrange(len(text))] = dice.choice([*'",;\n\0 /.-²٣', "9" * 30, ""])
        try:
            endings.add(type(read("".join(text))))
        except TrackerError:
            endings.add(TrackerError)
    assert endings == {list, TrackerError}
