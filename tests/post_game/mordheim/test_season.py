"""Four players, six rounds: after every game the app's rosters equal those kept by `paper_rules`."""

from collections import Counter
from math import ceil
from random import Random

import pytest

from tests.post_game.mordheim.paper_rules import HUMAN, Aftermath, Band, Warrior
from tests.support.mordheim import after, battle, found, sheet_of
from tracker.engine.commands import Track

SEED = 0
ROUNDS = ["AB CD", "AC BD", "AD BC", "BA DC", "CA DB", "DA CB"]
# A name, how many, the cost of each, what they are, experience and profile.
CAPTAIN, CHAMPION = ("Captain", 1, 70, "leader", 20, "444331418"), ("Champion", 1, 45, "hero", 8, "443331317")
YOUTH, SPEARS = ("Youth", 1, 15, "hero", 0, "422331316"), ("Spears", 3, 35, "", 0, "433331317")
LISTS = {
    "Anna": [CAPTAIN, CHAMPION, YOUTH, SPEARS, ("Bows", 2, 40, "", 0, "434331317")],
    "Boris": [CAPTAIN, YOUTH, SPEARS],
    "Clara": [CAPTAIN, CHAMPION, ("Veteran", 1, 60, "hero", 40, "466443549"), YOUTH, SPEARS],
    "Dmitri": [
        CAPTAIN,
        CHAMPION,
        SPEARS,
        ("Hounds", 3, 15, "animal", 0, "640431415"),
        ("Bear", 1, 90, "large", 0, "630552326"),
    ],
}
TAGS = {"large": "large;animal"}


def rows(entries):
    return "".join(
        f"{name},{name},{count},{count * cost},{TAGS.get(rank, rank)},{xp},{','.join(profile)},Dagger\n"
        for name, count, cost, rank, xp, profile in entries
    )


def on_paper(player, entries):
    warriors = [
        Warrior(
            "",
            dict(zip(HUMAN, map(int, profile), strict=True)),
            xp,
            group="" if rank in ("leader", "hero") else name,
            hero=rank in ("leader", "hero"),
            leader=rank == "leader",
            large=rank == "large",
            learns=rank not in ("large", "animal"),
            cost=cost,
            kit=["Dagger"],
        )
        for name, count, cost, rank, xp, profile in entries
        for _each in range(count)
    ]
    return Band(player, warriors, 500 - sum(each.cost for each in warriors))


def compare(save, band):
    sheet = sheet_of(save, band.name)
    warband = sheet.warband
    assert len(warband.models) == len(band.warriors)
    for model, warrior in zip(warband.models, band.warriors, strict=True):
        # Only the names of newcomers, which the app numbers, are taken from it.
        warrior.name = warrior.name or model.name
        assert {
            "name": model.name,
            "profile": {name: model.characteristic(name) or 0 for name in HUMAN},
            "xp": model.experience,
            "hero": bool({"hero", "leader"} & set(model.tags)),
            "leader": "leader" in model.tags,
            "kit": [item.name for item in model.kit],
            "skills": list(model.skills),
            "injuries": list(model.injuries),
            "misses": model.counter("missed-games"),
        }.items() <= vars(warrior).items()
    money = warband.strongbox.get("gold", 0), warband.strongbox.get("shards", 0)
    assert (*money, sheet.figures["rating"]) == (band.gold, band.shards, band.rating)
    assert [item.name for item in warband.arsenal] == band.arsenal


def deploy(game, bands, rng, seen):
    for warrior in (each for band in bands for each in band.warriors):
        warrior.played, warrior.fell, warrior.kills, warrior.shards = not warrior.misses, False, 0, 0
        seen["missed game"] += not warrior.played
        if warrior.played and "Old Battle Wound" in warrior.injuries:
            game.say("old-wound", [die := rng.randint(1, 6)])
            warrior.played = die > 1
    game.say("wyrdstone", [3]).until("first-player").say("first-player", [6, 1])
    return [[each for each in band.warriors if each.played] for band in bands]


def fight(game, forces, loser, rng):
    """The loser loses a quarter or more and fails its rout test. The winner passes any test."""
    for side, force in enumerate(forces):
        least = ceil(len(force) / 4) if side == loser else 0
        for victim in rng.sample(force, rng.randint(least, max(least, len(force) // 2))):
            killer = rng.choice(forces[1 - side])
            victim.fell, killer.kills = True, killer.kills + 1
            game.send(
                Track(game.unit(side, victim.name), set={"state": "out"}, by=game.unit(1 - side, killer.name))
            )
    for _counter in range(rng.randint(1, 4)):
        side = rng.randrange(2)
        carrier = rng.choice([each for each in forces[side] if not each.fell])
        carrier.shards += 1
        game.send(Track(game.unit(side, carrier.name), add={"shards": 1}))
    for _turn in range(1 if loser else 2):
        game.say("play", game.prompt.example).say("standing", game.prompt.example)
        if game.prompt.id == "rout":
            game.say("rout", [6, 6] if game.prompt.side == game.view.sides[loser].name else [1, 1])
    game.finish()


@pytest.mark.slow
def test_a_season_gives_the_rosters_that_the_rules_give(save):
    found(save, **{player: rows(entries) for player, entries in LISTS.items()})
    bands = {player[0]: on_paper(player, entries) for player, entries in LISTS.items()}
    rng, seen = Random(SEED), Counter()
    for band in bands.values():
        compare(save, band)

    for pair in " ".join(ROUNDS).split():
        sides, loser = [bands[letter] for letter in pair], rng.randrange(2)
        ratings = [band.rating for band in sides]
        game = battle(save, *(band.name for band in sides))
        fight(game, deploy(game, sides, rng, seen), loser, rng)
        assert game.outcome == (sides[1 - loser].name, "fled")
        for side, band in enumerate(sides):
            table = after(save, game.play.id, band.name)
            Aftermath(table, band, sides[1 - side], rng, seen).play(
                side != loser, ratings[1 - side] - ratings[side]
            )
        for band in sides:
            compare(save, band)

    assert set(+seen) == {
        *(
            "dead hero",
            "dead henchman",
            "multiple injuries",
            "lower characteristic",
            "missed game",
            "new leader",
        ),
        *("underdog", "skill", "maximum", "group advance", "promotion", "place", "recruit"),
    }
