import json

import pytest

from tests.support.commands import tracker, tracker_json
from tests.support.warbands import ROSTER
from tracker.service import logs
from tracker.service.campaign import campaigns
from tracker.service.campaign.system_files import default_settings
from tracker.service.campaign.warbands import sheet_of
from tracker.service.games import open_game
from tracker.service.summaries import game_summary

HEADER = "date;scenario;player 1;score 1;player 2;score 2\n"
ROWS = "25.12.2026;Don't Breathe;Anna;5;Пётр;3\n26.12.2026;Club Brawl;anna;2;Ivan[/];2\n"


@pytest.fixture(autouse=True)
def league(_own_surroundings):
    assert tracker("campaign", "new", "League", "--system", "trench-crusade").exit_code == 0


def add(*sides, extra=()):
    flags = [part for side in sides for part in ("--side", side)]
    return ["result", "add", "League", "--scenario", "dont-breathe", "--date", "2026-01-08", *flags, *extra]


def points(name="League"):
    return {row["player"]: row["points"] for row in tracker_json("standings", name)}


def test_a_paper_result_joins_new_names_and_counts():
    assert tracker_json(*add("Anna:12", "Boris:7")) == {"game": 1}
    assert tracker_json("standings", "league") == [
        {"rank": 1, "player": "Anna", "played": 1, "won": 1, "drawn": 0, "lost": 0, "points": 15},
        {"rank": 2, "player": "Boris", "played": 1, "won": 0, "drawn": 0, "lost": 1, "points": 7},
    ]


def test_a_correction_keeps_the_old_result_and_the_reason(save):
    tracker(*add("Anna:12", "Boris:7"))
    done = tracker("result", "correct", 1, "--side", "boris:7", "--side", "Anna:5", "--reason", "misread")
    assert "Boris: points 7 → 15" in done.stdout
    assert points() == {"Boris": 15, "Anna": 7}
    with save.read() as session:
        last = logs.read_timeline(session, 1).lines[-1].message.render()
    assert all(part in last for part in ("Anna 12", "Anna 5", "misread"))


def test_a_game_can_be_voided_and_given_to_another_player():
    tracker(*add("Anna:12", "Boris:7"))
    tracker("campaign", "join", "League", "Clara")
    tracker("result", "correct", 1, "--side", "Clara:12", "--side", "Boris:7", "--reason", "wrong name")
    assert points() == {"Clara": 15, "Boris": 7, "Anna": 0}
    tracker("result", "correct", 1, "--status", "void", "--reason", "replayed")
    assert set(points().values()) == {0}


def test_a_one_off_game_can_be_corrected(save):
    tracker("play", "dont-breathe", "--side", "Anna:9", "--side", "Boris:8", "--json", input="")
    done = tracker("result", "correct", 1, "--side", "Anna:1", "--side", "Boris:4", "--reason", "on paper")
    assert "This ends it" in done.stderr
    game = game_summary(save, 1)
    assert (game.finished, game.verdict) == (True, "Boris wins on points")


def test_a_game_played_in_the_app_belongs_to_its_campaign(save):
    tracker("campaign", "join", "League", "Anna")
    sides = ["--side", "ANNA:9", "--side", "Boris:8"]
    played = tracker("play", "dont-breathe", *sides, "--campaign", "league", "--json", input="")
    assert [side["name"] for side in json.loads(played.stdout)["sides"]] == ["Anna", "Boris"]
    season = campaigns.load(save, "League")
    assert [season.players[player].name for player in season.players_of(season.games[0])] == ["Anna", "Boris"]
    assert points() == {"Anna": 0, "Boris": 0}


def test_importing_twice_adds_nothing_even_after_a_correction(tmp_path):
    file = tmp_path / "results.csv"
    file.write_bytes((HEADER + ROWS).encode("cp1251"))
    assert tracker_json("result", "import", "League", file) == {"added": 2, "skipped": 0}
    assert points() == {"Anna": 25, "Ivan[/]": 10, "Пётр": 7}
    tracker("result", "correct", 1, "--side", "Anna:6", "--reason", "one more deed")
    assert tracker_json("result", "import", "League", file) == {"added": 0, "skipped": 2}


def test_going_past_the_planned_length_only_warns():
    for _ in range(12):
        assert tracker(*add("Anna:1", "Boris:0")).stderr == ""
    assert "Anna has 13 games out of 12" in tracker(*add("Anna:1", "Clara:0")).stderr
    assert points()["Anna"] == 13 * 15
    tracker("campaign", "set-aside", "League", "Anna", 12)
    assert points() == {"Anna": 12 * 15, "Boris": 12 * 7, "Clara": 7}


def test_a_new_season_copies_the_rules_and_no_results(save):
    tracker(*add("Anna:12", "Boris:7"))
    tracker("campaign", "new", "Spring", "--like", "League")
    spring = campaigns.load(save, "Spring")
    assert (spring.settings.length, spring.players, spring.games) == (12, {}, [])


def test_a_system_without_campaign_rules_gives_3_1_0(tmp_path):
    folder = tmp_path / "scenarios" / "home-made"
    folder.mkdir(parents=True)
    (folder / "system.yaml").write_text("title: Home-made", encoding="utf-8")
    scoring = default_settings("home-made").scoring
    assert (scoring.win, scoring.draw, scoring.loss) == (3, 1, 0)
    tracker("campaign", "new", "Own", "--system", "home-made")
    refused = tracker("play", "dont-breathe", "--side", "A:9", "--side", "B:8", "--campaign", "Own", "--json")
    assert (
        refused.stderr
        == "dont-breathe is a scenario of trench-crusade, but Own is a campaign of home-made.\n"
    )


@pytest.mark.parametrize(
    "command",
    [
        ["campaign", "new", "Other", "--system", "trench-crusade"],
        ["campaign", "rename", "League", "Cup"],
        ["campaign", "join", "League", "Clara"],
        ["campaign", "withdraw", "League", "Anna", "--substitute", "Zoya"],
        ["campaign", "grant", "League", "Anna", "--funds", "ducats:20", "--reason", "x"],
        add("Clara:1", "Boris:2"),
        ["result", "correct", 1, "--side", "Anna:0", "--reason", "x"],
        ["result", "import", "League", "good.csv"],
    ],
)
def test_a_dry_run_shows_a_preview_and_changes_nothing(command, save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.csv").write_text(HEADER + ROWS, encoding="utf-8")
    tracker(*add("Anna:12", "Boris:7"))
    before = save.path.read_bytes()
    done = tracker(*command, "--dry-run")
    assert (done.exit_code, save.path.read_bytes()) == (0, before)
    assert len(done.stdout.splitlines()) > 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["campaign", "new", "LEAGUE", "--system", "trench-crusade"], "already a campaign"),
        (["campaign", "new", "Other", "--system", "chess"], "no system called chess"),
        (["campaign", "join", "League", "anna"], "already plays"),
        (["standings", "Leage"], "Did you mean League?"),
        (
            ["play", "dont-breathe", "--side", "A:9", "--side", "B:8", "--campaign", "X"],
            "no campaign called X",
        ),
        (["play", "dont-breathe", "--side", "Anna", "--side", "B:8", "--campaign", "League"], "no models"),
        (["campaign", "rename", "League", " "], "empty"),
        (add("Clara:1"), "two sides"),
        (add("Clara:1", "clara:2"), "both sides"),
        (add("Clara", "Boris:2"), "a name and a number"),
        (add("Clara:0", "Boris:0", extra=["--status", "forfeit"]), "winner of a forfeit"),
        (add("Clara:1", "Boris:2", extra=["--date", "03/04/2026"]), "ambiguous"),
        (["result", "correct", 9, "--side", "Anna:1", "--reason", "x"], "no game 9"),
        (
            ["result", "correct", 1, "--side", "Zed:1", "--side", "Boris:7", "--reason", "x"],
            "Zed does not play",
        ),
        (["result", "correct", 1, "--side", "Anna:1", "--reason", " "], "needs a reason"),
        (["result", "import", "League", "bad.csv"], "Row 4"),
        (["result", "import", "League", "missing.csv"], "Cannot read"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(command, cause, save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.csv").write_text(HEADER + ROWS + "soon;x;A;1;B;2\n", encoding="utf-8")
    tracker(*add("Anna:12", "Boris:7"))
    before = save.path.read_bytes()
    refused = tracker(*command)
    assert (refused.exit_code, refused.stdout, save.path.read_bytes()) == (1, "", before)
    assert cause in refused.stderr


def test_a_player_joins_with_a_roster_or_not_at_all(save, tmp_path):
    file = tmp_path / "band.csv"
    file.write_bytes(b"\x00\x01 not a roster")
    assert tracker("campaign", "join", "League", "Anna", "--roster", file).exit_code == 1
    assert points() == {}
    file.write_text(ROSTER, encoding="utf-8")
    for _again in range(2):
        assert (
            tracker("campaign", "join", "League", "Anna", "--warband", "Psalm", "--roster", file).exit_code
            == 0
        )
        warband = sheet_of(save, "League", "Anna").warband
        assert (warband.size, warband.strongbox) == (4, {"ducats": 700 - 80 - 60 - 40 - 30})
    tracker("campaign", "join", "League", "Boris")
    assert "No roster yet: Boris." in tracker("campaign", "brief", "League").stdout


def test_only_games_of_earlier_days_make_a_new_name_a_latecomer(save):
    tracker(*add("Anna:12", "Boris:7"))
    tracker(*add("Clara:1", "Dmitri:2"))
    tracker(*add("Eva:1", "Anna:2", extra=["--date", "2026-01-15"]))
    funds = [sheet_of(save, "League", name).warband.strongbox["ducats"] for name in ("Clara", "Eva")]
    assert funds == [700, 800]


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        ["campaign", "rename", "League", "Cup"],
        ["campaign", "withdraw", "League", "Anna"],
        ["campaign", "restart", "League", "Anna"],
        ["campaign", "grant", "League", "Anna", "--points", "2", "--reason", "x"],
        ["campaign", "ledger", "League"],
        ["campaign", "brief", "League"],
        ["roster", "import", "League", "Anna", "band.csv"],
        ["report", "--game", "1"],
        ["report", "--campaign", "League", "--output", "season.html"],
        ["sheet", "dont-breathe"],
        ["check", "dont-breathe"],
    ],
)
def test_json_is_printed_alone(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "band.csv").write_text(ROSTER, encoding="utf-8")
    tracker(*add("Anna:12", "Boris:7"))
    assert tracker_json(*command)


def test_a_seasons_csv_comes_back_as_it_was(tmp_path):
    file = tmp_path / "season.csv"
    tracker(*add("=1+1:12", "'@home:7"))
    tracker(*add("-x;+y:3", "Boris:5", extra=["--draw"]))
    tracker("play", "dont-breathe", "--side", "Boris:9", "--side", "=1+1:8", "--campaign", "League", "--json")
    tracker("report", "--campaign", "League", "--output", file)
    assert tracker_json("result", "import", "League", file) == {"added": 0, "skipped": 3}
    tracker("campaign", "new", "Copy", "--like", "League")
    tracker("result", "import", "Copy", file)
    assert points("Copy") == {"=1+1": 15, "'@home": 7, "-x;+y": 10, "Boris": 10}


def test_a_file_of_results_is_not_taken_for_a_roster(tmp_path):
    (tmp_path / "results.csv").write_text(HEADER + "2026-01-05;Relic Hunt;Anna;5;Boris;3\n")
    assert "not a roster" in tracker("roster", "show", tmp_path / "results.csv").stderr


def test_a_name_alone_fields_the_warband_and_its_limits_only_warn(save, tmp_path):
    (tmp_path / "band.csv").write_text(ROSTER + "Shrine,Anchorite,500,,\n", encoding="utf-8")
    tracker("campaign", "join", "League", "Anna", "--roster", tmp_path / "band.csv")
    sides = "--side", "anna", "--side", "Boris:9"
    started = tracker("play", "dont-breathe", *sides, "--campaign", "League", "--json")
    assert (started.exit_code, started.stderr) == (0, "Anna: Over the threshold of 700 by 10.\n")
    anna, boris = open_game(save, 1).view.sides
    assert [unit.name for unit in anna.units] == ["Olga", "Pyotr", "Ivan", "Yeoman", "Shrine"]
    assert len(boris.units) == 9


def test_a_corrected_game_is_marked_in_the_list():
    tracker(*add("Anna:12", "Boris:7"))
    tracker(*add("Anna:1", "Boris:7"))
    tracker("result", "correct", 2, "--side", "Anna:2", "--reason", "misread")
    assert [line.split()[0] for line in tracker("history").stdout.splitlines()[1:3]] == ["1", "2*"]


@pytest.mark.parametrize(("score", "is_warned"), [(20, False), (21, True)])
def test_more_than_twenty_battle_points_are_queried(score, is_warned):
    tracker("campaign", "new", "Ninth", "--system", "ninth-age")
    done = tracker("result", "add", "Ninth", "--scenario", "x", "--side", f"A:{score}", "--side", "B:0")
    assert (points("Ninth")["A"], "above 20" in done.stderr) == (score, is_warned)
    assert "A starts a warband.\n" in done.stdout
