import pytest

from tests.support.commands import tracker, tracker_json
from tests.support.warbands import ROSTER
from tracker.campaign.warband.owed import owed
from tracker.service.campaign import campaigns
from tracker.service.history.figures import Figures


@pytest.fixture(autouse=True)
def league(save):
    campaigns.create(save, "L", "trench-crusade")
    return lambda: campaigns.load(save, "L")


@pytest.fixture
def roster(tmp_path):
    (path := tmp_path / "roster.csv").write_text(ROSTER, encoding="utf-8")
    return path


def win(winner, loser, *more):
    sides = ["--side", f"{winner}:5", "--side", f"{loser}:2"]
    return tracker("result", "add", "L", "--scenario", "Raid", *sides, *more)


def table():
    return {row["player"]: (row["played"], row["points"]) for row in tracker_json("standings", "L")}


def void_last_entry():
    tracker("campaign", "void", "L", tracker_json("campaign", "ledger", "L")[-1]["entry"], "--reason", "slip")


def test_merged_spellings_are_one_player_everywhere_until_the_entry_is_voided(save):
    win("Ingrid", "Olaf")
    win("Olaf", "Ingird")
    tracker("campaign", "grant", "L", "Ingird", "--points", 2, "--reason", "painted")
    tracker("campaign", "withdraw", "L", "Ingird")
    before = table()
    preview = tracker("campaign", "merge-players", "L", "Ingird", "Ingrid", "--dry-run").stdout
    assert ("Ingrid: points 15 → 24" in preview, table()) == (True, before)

    tracker("campaign", "merge-players", "L", "Ingird", "Ingrid")
    assert table() == {"Ingrid": (2, 24), "Olaf": (2, 22)}
    assert "withdrawn" not in tracker("standings", "L").stdout
    games = tracker_json("history", "--player", "Ingrid")
    assert [[side["name"] for side in game["sides"]] for game in games] == [
        ["Ingrid", "Olaf"],
        ["Olaf", "Ingrid"],
    ]
    assert Figures(save, "L").head_to_head().rows[0] == ["Ingrid", "Olaf", 2, 1, 0, 1]

    tracker("result", "correct", 2, "--side", "Ingrid:3", "--reason", "recount")
    void_last_entry()
    assert table() == before


def test_the_old_spelling_means_the_merged_player_in_later_results():
    win("Ingrid", "Olaf")
    win("Ingird", "Olaf")
    tracker("campaign", "merge-players", "L", "Ingird", "Ingrid")
    win("ingird", "Olaf")
    assert table() == {"Ingrid": (3, 45), "Olaf": (3, 21)}


@pytest.mark.parametrize("with_roster", ["Ingrid", "Ingird"])
def test_the_one_roster_owes_the_post_games_of_both_spellings(league, roster, with_roster):
    win("Ingrid", "Olaf")
    win("Ingird", "Olaf")
    tracker("campaign", "join", "L", with_roster, "--roster", roster)
    tracker("campaign", "merge-players", "L", "Ingird", "Ingrid")
    assert len(tracker_json("roster", "list", "L", "Ingrid")["models"]) == 4
    assert [each.game.id for each in owed(league())] == [1, 2]


def test_two_who_played_each_other_are_not_merged():
    win("Ingrid", "Olaf")
    assert "both played in game 1" in tracker("campaign", "merge-players", "L", "Olaf", "Ingrid").stderr


def test_a_struck_out_players_games_count_for_nobody_until_they_return(save):
    win("Ingrid", "Olaf")
    win("Olaf", "Sven")
    before = table()
    assert "Olaf: points 22 → 7" in tracker("campaign", "withdraw", "L", "Sven", "--strike").stdout
    assert table() == {"Ingrid": (1, 15), "Olaf": (1, 7), "Sven": (0, 0)}
    for command in (["history", "L"], ["report", "--game", 2, "--format", "md"]):
        assert "Olaf wins on points (struck out)" in tracker(*command).stdout
    assert [row[:2] for row in Figures(save, "L").head_to_head().rows] == [
        ["Ingrid", "Olaf"],
        ["Olaf", "Ingrid"],
    ]
    assert "counts for nobody" in win("Sven", "Olaf", "--dry-run").stderr
    tracker("result", "correct", 2, "--side", "Sven:3", "--reason", "recount")
    tracker("campaign", "return", "L", "Sven")
    assert table() == before


def test_a_withdrawn_players_result_gets_a_warning_and_a_forfeit_does_not(tmp_path):
    win("Ingrid", "Olaf")
    tracker("campaign", "withdraw", "L", "Olaf")
    assert "Olaf has withdrawn" in win("Ingrid", "olaf").stderr
    assert win("Ingrid", "Olaf", "--status", "forfeit").stderr == ""
    (sheet := tmp_path / "games.csv").write_text("player 1,score 1,player 2,score 2\nOlaf,8,Ingrid,1\n")
    assert "Olaf has withdrawn" in tracker("result", "import", "L", sheet).stderr


@pytest.mark.parametrize("which", [["--warband", "grey wolves"], ["--previous"]])
def test_a_retired_warband_is_taken_up_again_and_later_wins_stay(roster, which):
    tracker("campaign", "join", "L", "Ingrid", "--warband", "Grey Wolves", "--roster", roster)
    tracker("campaign", "restart", "L", "Ingrid", "--warband", "Red Foxes")
    win("Ingrid", "Olaf")
    assert "Ingrid takes up Grey Wolves again" in tracker("campaign", "restart", "L", "Ingrid", *which).stdout
    assert len(tracker_json("roster", "list", "L", "Ingrid")["models"]) == 4
    assert table()["Ingrid"] == (1, 15)


def test_two_grants_of_one_currency_add_up():
    tracker("campaign", "join", "L", "Ingrid")
    funds = ["--funds", "ducats:5", "--funds", "ducats:20"]
    assert "ducats +25" in tracker("campaign", "grant", "L", "Ingrid", *funds, "--reason", "x").stdout


def test_the_standings_mark_a_shared_place():
    win("Ingrid", "Olaf")
    win("Sven", "Tove", "--draw")
    assert [line.split()[0] for line in tracker("standings", "L").stdout.splitlines()[-4:]] == [
        "1",
        "=2",
        "=2",
        "4",
    ]


def test_each_warband_has_the_limits_of_its_own_games_and_is_told_what_it_owes(tmp_path):
    (big := tmp_path / "big.csv").write_text("name,ducats\n" + "".join(f"M{n},80\n" for n in range(12)))
    for player in ("Ingrid", "Olaf"):
        tracker("campaign", "join", "L", player, "--roster", big)
    for _ in range(3):
        win("Olaf", "Sven")
    sides = ["--side", "Ingrid", "--side", "Olaf"]
    warnings = tracker(
        "play", "relic-hunt", "--campaign", "L", *sides, "--json", input=""
    ).stderr.splitlines()
    assert warnings == [
        "Ingrid: Over the threshold of 700 by 260.",
        "Ingrid: Over the field strength of 10 by 2.",
        *(f"Olaf owes the post-game of game {number}, Raid." for number in (1, 2, 3)),
    ]


def test_merges_strikes_and_shared_wins_come_through_an_export(tmp_path):
    win("Ingrid", "Olaf", "--winner", "Ingrid", "--winner", "Olaf")
    win("Ingird", "Olaf")
    win("Sven", "Olaf")
    tracker("campaign", "merge-players", "L", "Ingird", "Ingrid")
    tracker("campaign", "withdraw", "L", "Sven", "--strike")
    tracker("campaign", "restart", "L", "Olaf")
    tracker("campaign", "restart", "L", "Olaf", "--previous")
    other = ["--save", tmp_path / "other.sqlite"]
    tracker("export", "L", tmp_path / "all.json")
    assert tracker(*other, "import", tmp_path / "all.json").stderr == ""
    points = {row["player"]: row["points"] for row in tracker_json(*other, "standings", "L")}
    assert points == {"Ingrid": 30, "Olaf": 22, "Sven": 0}


@pytest.mark.parametrize(("system", "paid"), [("mordheim", "61 крона"), ("ninth-age", "61 очко")])
def test_every_games_money_is_declined_in_russian(tmp_path, system, paid):
    (sheet := tmp_path / "band.csv").write_text("name,cost\nHans,61\n")
    tracker("campaign", "new", "M", "--system", system)
    assert f"({paid})" in tracker("--lang", "ru", "campaign", "join", "M", "Ida", "--roster", sheet).stdout
