from dataclasses import replace

import pytest

from tests.support.seasons import play, season_of, table, trench_crusade
from tracker.campaign.corrections import correct, preview, remedied, void_aftermath
from tracker.campaign.ledger import PlayerJoined, WarbandChanged
from tracker.campaign.warband.changes import Equip, Funds, Gain, Recruit, Remove
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.state import Item, Model
from tracker.campaign.wording import ledger_lines
from tracker.errors import TrackerError

ANNA, WARBAND = 2, 3
PAYOUT = 8


def change(what, game=None):
    return WarbandChanged(warband=WARBAND, change=what, game=game)


def ducats(amount, game=None):
    return change(Funds(amounts={"ducats": amount}), game)


@pytest.fixture
def season():
    """Anna spends her 700 on a captain, is paid 120 after game 1, and buys kit for 30 and 70."""
    season = play(season_of(("Anna", "Boris"), trench_crusade()), "Anna 5 3 Boris")
    entries = [change(Recruit(model=Model(id="c", name="Captain", base_cost={"ducats": 700}))), ducats(-700)]
    entries.append(ducats(120, "game-1"))
    for name, price in (("Rifle", 30), ("Armour", 70)):
        entries += [change(Equip(model="c", item=Item(name=name, cost={"ducats": price}))), ducats(-price)]
    return season.after(entries)


@pytest.mark.parametrize(
    ("remedy", "left", "kit"),
    [("debt", -20, ["Rifle", "Armour"]), ("forgive", 0, ["Rifle", "Armour"]), ("refund", 50, ["Rifle"])],
)
def test_a_payout_that_was_too_high_and_is_spent(season, remedy, left, kit):
    after = season.after(correct(season, PAYOUT, ducats(80, "game-1"), "misread a die"))
    assert preview(season, after).warnings == ["Anna has already spent this. Short: ducats 20."]
    warband = warband_of(after.after(remedied(season, after, remedy, "misread a die")), WARBAND)
    assert warband.strongbox.get("ducats", 0) == left
    assert [item.name for item in warband.models[0].kit] == kit


def test_the_ledger_shows_old_values_and_reasons(season):
    season = season.after(correct(season, PAYOUT, ducats(80, "game-1"), "misread a die"))
    season = season.after(correct(season, PAYOUT, None, "never played"))
    lines = ledger_lines(season)
    assert (lines[PAYOUT - 1].text, lines[PAYOUT - 1].state) == ("Anna: Strongbox: ducats +120.", "void")
    assert [line.text for line in lines[-2:]] == [
        "Entry 8 corrected (misread a die): Anna: Strongbox: ducats +120. → Anna: Strongbox: ducats +80.",
        "Entry 8 voided (never played): Anna: Strongbox: ducats +80.",
    ]


def test_voiding_a_death_revives_the_model_with_what_came_later(season):
    season = season.after(
        [change(Remove(model="c", fate="dead")), change(Gain(model="c", what="scars", amount=1))]
    )
    after = season.after(correct(season, len(season.records) - 1, None, "wrong model"))
    assert [(model.name, model.scars) for model in warband_of(after, WARBAND).models] == [("Captain", 1)]


def test_the_preview_says_which_later_entries_lapse(season):
    after = season.after(correct(season, PAYOUT - 2, None, "never hired"))
    assert preview(season, after).warnings == [
        "A later entry of Anna would lapse: That model is not on the roster."
    ]


def test_a_reversed_result_moves_the_table_and_leaves_the_post_game(season):
    seen = preview(season, season.after(games=[replace(season.games[0], winner=1)]))
    assert seen.changes[2:] == [
        "Boris: points 7 → 15, place 2 → 1, won-drawn-lost 0-0-1 → 1-0-0",
        "Anna: points 15 → 7, place 1 → 2, won-drawn-lost 1-0-0 → 0-0-1",
    ]
    assert seen.warnings[0].startswith("Anna: the post-game stays as it was")
    assert "void the post-game" in seen.warnings[1]


def test_what_followed_a_game_can_be_voided_with_it(season):
    after = season.after(void_aftermath(season, season.games[0], "wrong campaign"))
    assert warband_of(after, WARBAND).shortfall == {"ducats": 100}


def test_a_renamed_player_keeps_their_games(season):
    assert table(season.after(correct(season, ANNA, PlayerJoined(name="Анна"), "spelling")))[0] == (
        1,
        "Анна",
        15,
    )


@pytest.mark.parametrize(
    ("position", "replacement", "reason", "cause"),
    [
        (99, None, "x", "no entry 99"),
        (1, None, "x", "without rules"),
        (WARBAND, None, "x", "without a warband"),
        (ANNA, PlayerJoined(name="BORIS"), "x", "already plays"),
        (ANNA, PlayerJoined(name="Anna"), "x", "changes nothing"),
        (PAYOUT, None, " ", "needs a reason"),
    ],
)
def test_refusals(season, position, replacement, reason, cause):
    with pytest.raises(TrackerError, match=cause):
        correct(season, position, replacement, reason)


def test_a_find_is_not_refunded(season):
    found = change(Equip(model="c", item=Item(name="Helmet", cost={"ducats": 50})), "game-1")
    season = season.after([found], at="2026-02-01")
    after = season.after(correct(season, PAYOUT, ducats(80, "game-1"), "misread a die"))
    assert preview(season, after).refunds == ["Captain gives up Armour."]
