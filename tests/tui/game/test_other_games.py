"""The scenario of each other game, from its first prompt to its result, by keys alone."""

import pytest

from tests.support.games import Players
from tests.support.table import at_the_table, prompt_text, type_keys


async def play(game, *moves):
    """Each move is a phrase that must be on the screen, and the keys that answer it."""
    async with at_the_table(game) as pilot:
        for phrase, keys in moves:
            assert phrase in prompt_text(pilot.app)
            await type_keys(pilot, keys)
    return game.reopen()


async def test_a_pitched_battle(save):
    game = await play(
        Players("pitched-battle", "Trolls (stupidity)", "Hounds (vanguard), Spears", save=save),
        ("build the battlefield", "⏎"),
        ("Frontline Clash", "3⏎"),
        ("Breakthrough", "4⏎"),
        ("chooses a deployment zone", "52⏎"),
        ("End the game with Scoring units", "⏎"),
        ('over 9" from the diagonal', "⏎"),
        ("Who finished deploying first?", "2"),
        ("Announce the turn", "⏎"),
        ("Move one unit", "1"),
        ("Roll off for the first turn", "16⏎"),
        ("No charge this turn for Hounds", "⏎⏎"),
        ("must test for Stupidity", "⏎⏎66⏎4⏎"),
        ('Stumbles 4" ahead', "⏎"),
        ("May not charge: Trolls", "e1⏎" + "⏎" * 11),
        ("How many Scoring units", "2⏎1⏎"),
        ("won from Boris", "600⏎⏎"),
        ("won from Anna", "⏎"),
        ("Confirm the result?", "⏎"),
    )
    assert (game.scores, game.outcome) == ((16, 4), ("Anna", "points"))


async def test_the_barrow_field(save):
    game = await play(
        Players("the-barrow-field", "Slingers (skirmish)", "Wights (terrifying 2)", save=save),
        ("five barrows", "⏎"),
        ("Pass the laptop to Boris", "⏎2 5⏎⏎"),
        ("keepers first", "⏎"),
        ("who activates first", "83⏎"),
        ("Check coherency on activating: Slingers", "g1"),
        ('over 2" from the rest?', "n3⏎"),
        ("Morale", "⏎6⏎"),
        ("Fails", "⏎n⏎⏎"),
        ("Take turns", "m2"),
        ("Barrow 2 gives up a relic!", "⏎⏎29⏎m5⏎⏎"),
        ("Confirm the result?", "⏎"),
    )
    assert (game.scores, game.outcome) == ((6, 1), ("Anna", "points"))


async def test_a_raid_on_the_tower(save):
    game = await play(
        Players("raid-on-the-tower", "Smok (dragon)", "4", save=save),
        ("Set up the tower", "⏎"),
        ("At what height", "3n"),
        ("No warrior can reach", "⏎1"),
        ("dive bonus of +2", "y⎋"),
        ("Does the Dragon attack", "y2⏎1⏎6⏎"),
        ("The Dragon wins, 9 against 8", "⏎"),
        ("Is the beaten warrior killed?", "yy"),
        *[("attack the Dragon?", "n1ny")] * 2,
        ("Confirm the result?", "⏎"),
    )
    assert (game.scores, game.outcome) == ((9, 1), ("Anna", "objective"))


@pytest.mark.parametrize(("height", "keys"), [("landed", "⏎⏎⏎⏎"), ("low", "2⏎⏎"), ("high", "3⏎⏎")])
async def test_a_quiet_round_of_the_raid_takes_four_keys_at_most(save, height, keys):
    game = Players("raid-on-the-tower", "Smok (dragon)", "4", save=save).until("height", 2)
    game = await play(game, ("At what height", keys))
    assert (game.prompt.id, game.view.turn) == ("height", 3)
