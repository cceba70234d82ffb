import pytest

from tests.support.commands import tracker, tracker_json
from tracker.campaign.editing import edited
from tracker.campaign.ledger import RulesAgreed
from tracker.service.campaign import campaigns

DAY = "2026-05-14"
FIVE = ["Ada", "Bo", "Cy", "Di", "Ed"]


def pairings(*more, day=DAY):
    return tracker_json("campaign", "pairings", "L", "--date", day, *more)


def play(tables, day=DAY):
    for one, other in tables:
        tracker(
            "result",
            "add",
            "L",
            "--scenario",
            "x",
            "--date",
            day,
            "--side",
            f"{one}:1",
            "--side",
            f"{other}:1",
        )


@pytest.mark.parametrize("days", [[DAY] * 3, [DAY, "2026-05-21", "2026-05-28"]])
def test_three_players_share_the_byes_and_a_paid_bye_is_no_game_in_hand(save, days):
    settings = campaigns.create(save, "L", "skirmish", FIVE[:3]).settings
    campaigns.append(save, "L", [RulesAgreed(settings=edited(settings, {("scoring", "bye"): 3}))])
    byes = []
    for day in days:
        plan = pairings("--start", day=day)
        assert pairings("--start", day=day) == plan
        play(plan["tables"], day)
        byes.append(plan["bye"])
        assert "in hand" not in tracker("standings", "L").stdout
    assert sorted(byes) == FIVE[:3]
    assert [row["points"] for row in tracker_json("standings", "L")] == [5, 5, 5]


def test_only_start_records_a_round(save):
    entries = len(campaigns.create(save, "L", "skirmish", FIVE).records)
    pairings("--absent", "Ada")
    pairings("--start", "--dry-run")
    assert len(campaigns.load(save, "L").records) == entries


def test_the_organiser_overrules_pairs_the_bye_and_scenarios(save):
    campaigns.create(save, "L", "trench-crusade", FIVE)
    wishes = ["--pair", "ed", "Ada", "--bye", "Bo", "--scenario", "Ada=Dragon Hunt", "--die", "Di:4"]
    expected = {
        "tables": [["Ed", "Ada"], ["Cy", "Di"]],
        "bye": "Bo",
        "scenarios": ["dragon-hunt", "relic-hunt"],
    }
    assert pairings("--start", *wishes) == expected
    assert pairings("--roll") == expected
    assert "Ed – Ada: Dragon Hunt" in tracker("campaign", "brief", "L").stdout


def test_an_absence_is_kept_until_the_player_comes(save):
    campaigns.create(save, "L", "skirmish", FIVE)
    pairings("--start", "--absent", "Cy")
    assert pairings()["bye"] is None
    assert pairings("--present", "Cy")["bye"] in FIVE


def test_a_round_stays_until_every_table_has_a_result(save):
    campaigns.create(save, "L", "skirmish", FIVE)
    plan = pairings("--start")
    play(plan["tables"][:1])
    assert pairings("--start") == plan
    assert plan["tables"][0] not in pairings("--next-round")["tables"]


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ("--pair Ada Bo --pair Bo Cy", "Bo is absent, has withdrawn or already has a place"),
        ("--absent Ed --bye Ada", "there is no bye"),
        ("--pair Ada Bo --scenario Ada=x --scenario Bo=y", "more than one scenario"),
        ("--bye Ada --die Ada:3", "Ada has no table"),
        ("--pair Ada Bo --die Ada:7", "cannot show 7"),
        ("--next-round", "no games yet"),
    ],
)
def test_wishes_that_cannot_be_met_are_refused(save, wishes, cause):
    campaigns.create(save, "L", "trench-crusade", FIVE)
    assert cause in tracker("campaign", "pairings", "L", "--start", *wishes.split()).stderr
    assert not campaigns.load(save, "L").nights
