import pytest

from tests.support.commands import tracker, tracker_json
from tests.support.workbooks import xlsx


@pytest.fixture(autouse=True)
def league(save):
    tracker("campaign", "new", "League", "--system", "trench-crusade")


def table(campaign="League"):
    return {
        row["player"]: (row["won"], row["drawn"], row["lost"]) for row in tracker_json("standings", campaign)
    }


def test_a_sheet_and_its_columns_can_be_named(tmp_path):
    rows = [["Red", "Blue", "R", "B", "Pitch"], ["Ida", "Jo", 1, 2, "wet"], ["Kim", "BYE"]]
    (file := tmp_path / "cup.xlsx").write_bytes(xlsx(Notes=[["Hello"]], Cup=rows))
    command = ["result", "import", "League", file, "--sheet", "Cup"]
    assert '--column "player 1=HEADING"' in tracker(*command).stderr
    for column in ("player 1=Red", "player 2=Blue", "score 1=R", "score 2=B"):
        command += ["--column", column]
    assert tracker_json(*command, "--dry-run")["passed_over"] == {
        "sheets": ["Notes"],
        "columns": ["E (Pitch)"],
        "rows": [{"row": 3, "reason": "a bye", "cells": ["Kim", "BYE"]}],
    }
    assert "Row 3 (Kim, BYE): a bye." in tracker(*command, "--json").stderr
    assert table() == {"Jo": (1, 0, 0), "Ida": (0, 0, 1)}
    assert tracker_json(*command) == {"added": 0, "skipped": 1}


def test_the_preview_shows_each_games_winner_or_status(tmp_path):
    (file := tmp_path / "r.csv").write_text(
        "player 1,player 2,score,result\nIda,Jo,5-1,Jo\nIda,Jo,2-2,cancelled\n"
    )
    shown = tracker("result", "import", "League", file, "--dry-run").stdout
    assert "Ida 5 : 1 Jo, Jo won" in shown
    assert "Ida 2 : 2 Jo, void" in shown


def test_an_assumed_encoding_is_told_and_another_can_be_given(tmp_path):
    (file := tmp_path / "r.csv").write_bytes("player 1,player 2,score\nMałgosia,Jo,5-1\n".encode("cp1250"))
    command = ["result", "import", "League", file]
    assert "cp1252 is assumed. Check these names: Ma³gosia." in tracker(*command, "--dry-run").stdout
    assert "assumed" not in tracker(*command, "--encoding", "cp1250").stdout
    assert set(table()) == {"Małgosia", "Jo"}


@pytest.mark.parametrize(
    "command", [["campaign", "join", "League", "Ida", "--roster"], ["roster", "import", "League", "Ida"]]
)
def test_a_roster_takes_the_same_options(command, tmp_path):
    (file := tmp_path / "band.csv").write_bytes("Кто;Почём;Рост\nЁж;40;2\n".encode("cp866"))
    tracker("campaign", "join", "League", "Ida")
    options = ["--encoding", "cp866", "--column", "name=Кто", "--column", "ducats=Почём"]
    assert "Column C (Рост): not read." in tracker(*command, file, *options, "--json").stderr
    warband = tracker_json("roster", "list", "League", "Ida")
    assert ([model["name"] for model in warband["models"]], warband["value"]) == (["Ёж"], {"ducats": 40})


@pytest.mark.parametrize("form", ["csv", "csv-semicolon"])
def test_a_season_of_many_sides_comes_back_from_its_csv(form, tmp_path):
    for game in (
        "--side A:5 --side B:3 --side C:9",
        "--side A:5 --side B:5 --side C:1",
        "--side A:5 --side B:4 --side C:1 --draw",
        "--side A:1 --side B,x:2 --winner A --winner B,x",
        "--side A:1 --side B:2 --side C:4 --side D:0 --team North=A,D --winner A",
    ):
        assert tracker("result", "add", "League", "--scenario", "Raid", *game.split()).exit_code == 0
    tracker("report", "--campaign", "League", "--format", form, "--output", file := tmp_path / "season.csv")
    assert file.read_text("utf-8-sig").startswith(
        "date;scenario" if form == "csv-semicolon" else "date,scenario"
    )
    assert tracker_json("result", "import", "League", file) == {"added": 0, "skipped": 5}
    tracker("campaign", "new", "Copy", "--like", "League")
    tracker("result", "import", "Copy", file)
    assert table("Copy") == {"A": (2, 2, 1), "B": (0, 2, 2), "C": (1, 1, 2), "D": (1, 0, 0), "B,x": (1, 0, 0)}
    assert "North" in tracker("report", "--campaign", "Copy", "--format", "csv").stdout
