"""The scenario of each other game, from its first prompt to its result, by keys alone."""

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
        ("Take turns", "m2⏎"),
        ("Barrow 2 gives up a relic!", "⏎⏎29⏎m5⏎⏎⏎"),
        ("Confirm the result?", "⏎"),
    )
    assert (game.scores, game.outcome) == ((6, 1), ("Anna", "points"))


async def test_a_raid_on_the_tower(save):
    garrison_turn = ("one magic card", "⏎⏎n⏎⏎")
    game = await play(
        Players("raid-on-the-tower", "Smok (dragon)", "4", save=save),
        ("Set up the tower", "⏎⏎"),
        ("At what height", "3n⏎"),
        garrison_turn,
        ("one magic card", "⏎1"),
        ("dive bonus of +2", "y2⏎1⏎6⏎"),
        ("The Dragon wins, 9 against 8", "⏎⏎y"),
        *[garrison_turn, ("one magic card", "⏎⏎n⏎y")] * 2,
        ("Confirm the result?", "⏎"),
    )
    assert (game.scores, game.outcome) == ((9, 1), ("Anna", "objective"))
