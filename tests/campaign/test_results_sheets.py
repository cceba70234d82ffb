"""Results sheets as clubs keep them."""

from dataclasses import replace
from datetime import date

import pytest

from tests.support.seasons import season_of
from tracker.campaign.dates import parse_date
from tracker.campaign.proposals import importing
from tracker.campaign.results_columns import LAYOUT
from tracker.campaign.results_file import Scenarios, not_yet_in, read_sheet
from tracker.errors import TrackerError
from tracker.spreadsheet import read_table

TODAY = date(2026, 6, 1)
HEADER = "date,player 1,score 1,player 2,score 2"


def sheet_of(text, today=TODAY):
    sheet = read_sheet(read_table(text, LAYOUT), Scenarios({}), today=today)
    sheet.results = [replace(result, uid=f"{today} {n}") for n, result in enumerate(sheet.results)]
    return sheet


def outline(text):
    return [
        " ".join([*(f"{s.name} {s.score}" for s in r.sides), "/", *(r.sides[i].name for i in r.winners)])
        for r in sheet_of(text).results
    ]


def notes(text):
    return [note.render() for note in sheet_of(text).notes()]


@pytest.mark.parametrize(
    "text",
    [
        "Home,Away,Home TD,Away TD\nIda,Jo,2,4",
        "homeTeam,homeScore,awayTeam,awayScore\nIda,2,Jo,4",
        "Player A,Player A's VP,Player B,VP (Player B)\nIda,2,Jo,4",
        "P1,P1 Faction,P1 Score (0-20),P2,P2 Faction,P2 Score (0-20)\nIda,Orcs,2,Jo,Elves,4",
        "Player,Score,Player,Score\nIda,2,Jo,4",
        "Your name,Your score,Opponent,Opponent's score\nIda,2,Jo,4",
        "Player,VP,Opponent,VP\nIda,2,Jo,4",
        "Team 1,Coach 1,Team 2,Coach 2,Score\nRats,Ida,Bats,Jo,2 – 4",
        "Home,Result,Away\nIda,2:4,Jo",
        "Fixture,Score\nIda vs Jo,02:04:00",
        "Date,Attacker,,Defender,\n,Name,VP,Name,VP\n1.5.26,Ida,2,Jo,4",
        "№;Первый игрок;Второй игрок;Очки первого игрока;Очки второго игрока\n1;Ida;Jo;2;4",
        "Тур;Хозяева;Гости;Счёт\n1;Ida;Jo;2:4",
        "| Player 1 | Player 2 | Score |\n|---|---|:-:|\n| Ida | Jo | 2-4 |",
        "Player 1,Player 2,Score 1,Score 2,Points\nIda,Jo,2,4,700",
    ],
)
def test_headings_that_clubs_use(text):
    assert outline(text) == ["Ida 2 Jo 4 / Jo"]


@pytest.mark.parametrize(
    "text",
    ["Attacker,Defender,Result\nIda,Jo,Defender wins", "Player 1,Result 1,Player 2,Result 2\nIda,L,Jo,W"],
)
def test_a_winner_told_by_a_heading_or_a_letter(text):
    assert outline(text) == ["Ida 0 Jo 0 / Jo"]


def test_a_played_column_beside_the_date_is_the_status():
    results = sheet_of(f"{HEADER},Played\n1.5.26,Ida,1,Jo,0,yes\n2.5.26,Ida,0,Jo,0,no").results
    assert [result.counts for result in results] == [True, False]


def test_sides_called_winner_and_loser():
    assert outline("Winner,Loser,Winner VP,Loser VP\nIda,Jo,2,4") == ["Ida 2 Jo 4 / Ida"]


@pytest.mark.parametrize(
    ("cell", "winner"),
    [
        ("Jo", " Jo"),
        ("Jo wins", " Jo"),
        ("Победа: Jo", " Jo"),
        ("Loss", " Jo"),
        ("П1", " Ida"),
        ("ничья", ""),
    ],
)
def test_a_result_column_needs_no_scores(cell, winner):
    assert outline(f"Игрок 1;Игрок 2;Результат\nIda;Jo;{cell}") == [f"Ida 0 Jo 0 /{winner}"]


@pytest.mark.parametrize(
    ("word", "status"),
    [
        ("Canceled", "void"),
        ("не состоялась", "void"),
        ("Игра перенесена", "adjourned"),
        ("W/O", "forfeit"),
        ("Тех. поражение", "forfeit"),
        ("Товарищеский матч", "practice"),
        ("Завершена", "played"),
    ],
)
def test_status_words(word, status):
    text = f"{HEADER},Статус\n1.5.26,Ida,2,Jo,4,{word}"
    assert sheet_of(text).results[0].status == status
    assert notes(text) == [f"Status “{word}” is read as {status}: 1 game."]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1.5.26,Ida,2,Jo,4,disputed", "status “disputed”"),
        ("1.5.26,Ida,2,,4,", "player 2"),
        ("1.5.26,Ida,,Jo,,forfeit", "winner"),
    ],
)
def test_what_cannot_be_told_is_refused(row, cause):
    with pytest.raises(TrackerError, match=f"Row 2.*{cause}"):
        sheet_of(f"{HEADER},status\n{row}")


def test_everything_passed_over_is_listed():
    text = (
        f"Spring league\n{HEADER},Pitch\nRound 1\n1.5.26,Total "
        "Chaos,2,Jo,4,wet\n1.5.26,Bye,,Kim,3\n1.5.26,Lev,,,\n"
        "8.5.26,Jo,-,Kim,-\n8.7.26,Jo,0,Kim,0\n8.7.26,Jo,,TBD,\n,Итого:,2,,7"
    )
    assert outline(text) == ["Total Chaos 2 Jo 4 / Jo"]
    assert notes(text) == [
        "Column F (Pitch): not read.",
        "Skipped: Row 1 (Spring league): above the header.",
        "Skipped: Row 3 (Round 1): not a game.",
        "Skipped: Row 5 (1.5.26, Bye, Kim, 3): a bye.",
        "Skipped: Row 6 (1.5.26, Lev): a bye.",
        "Skipped: Row 7 (8.5.26, Jo, -, Kim, -): no result yet.",
        "Skipped: Row 8 (8.7.26, Jo, 0, Kim, 0): no result yet.",
        "Skipped: Row 9 (8.7.26, Jo, TBD): no result yet.",
        "Skipped: Row 10 (Итого:, 2, 7): a total.",
    ]


def test_many_rows_passed_over_are_all_numbered():
    assert notes(HEADER + "\n1.5.26,Jo,,Kim," * 23)[-1] == "Skipped: Rows 22, 23, 24: no result yet."


def test_a_date_comes_from_above_or_from_a_heading():
    text = f"{HEADER},scenario\n1.5.26,A,1,B,0,Raid\n,C,1,D,0,\nТур 2 — 8 мая 2026\n,A,1,C,0,\n"
    assert [(r.day.day, r.title) for r in sheet_of(text).results] == [(1, "Raid"), (1, "Raid"), (8, "—")]


def test_a_forms_timestamp_stands_in_for_a_missing_date():
    text = (
        f"Timestamp,{HEADER}\n2026/05/09 1:02:03 AM EST,8.5.26,A,1,B,0\n2026/05/11 11:02:03 PM GMT-5,,A,1,B,0"
    )
    assert [result.day.day for result in sheet_of(text).results] == [8, 11]


@pytest.mark.parametrize("text", ["05.03.2026", "Thu 5.3.26", "05.03.2026 (чт)", "5.3.2026 в 19:30"])
def test_dots_mean_day_first_whatever_the_order(text):
    assert parse_date(text, "mdy") == date(2026, 3, 5)


def test_rows_without_dates_are_known_on_another_day():
    text = "player 1,player 2,winner\nIda,Jo,Jo\n"
    season = importing(season_of(), sheet_of(text).results).applied(season_of())
    longer = sheet_of(text.replace("\n", "\nIda,Jo,Ida\n", 1), today=date(2026, 7, 9)).results
    assert [game.day for game in season.games] == [TODAY]
    assert not_yet_in(season, longer) == longer[:1]


def test_invisible_marks_make_no_second_player():
    season = season_of(["Ida\u2060"])
    text = f"{HEADER}\n1.5.26,\u200fIda,1,Jo\u200d,0\n2.5.26,I\xadda,1,Jo,0"
    assert len(importing(season, sheet_of(text).results).applied(season).players) == 2


def test_a_latin_letter_in_a_cyrillic_name_is_pointed_out():
    [note] = notes(f"{HEADER}\n1.5.26,Зoя,1,Иван Smith,0")
    assert note.startswith("“Зoя” has the Latin o")
