"""Seeded post-games, played the same way by any version of the app. It records `released.json.gz`:

    cd RELEASED_CHECKOUT && PYTHONPATH=. python PATH/seeded.py PATH/released.json.gz

The warbands and answers keep clear of the rules that have been corrected since.
"""

import gzip
import json
import sys
from pathlib import Path
from random import Random

from tests.support.warbands import Aftermath, deed, elite, item, troop
from tracker.campaign.standings import standings
from tracker.campaign.warband.of_season import warband_of
from tracker.engine.commands import Answer, Skip

GAMES = 300
SKILLS = [
    *("War-Luck", "'Tis But a Scratch", "Scavenger", "Show Off", "Friends In High Places", "Glory Hound"),
    *("War Stories", "Parry", "Dodge", "Hunter", "Eternal Debt", "Aureate Skin", "Pennies from Heaven"),
    *("Favoured by God", "Endure the Suffering", "30 Pieces of Silver"),
]
INJURIES = ["Head Wound", "Leg Wound", "Lost an Eye", "Minor Wound", "Lost Arm", "Paranoid", "Muscle Damage"]
KIT = [item("Rifle", 10), item("Great Axe", 13), item("Pistol", 6), item("Relic", glory=3)]
TYPES = ["Yeoman", "Wretched", "Sniper Priest", "Brazen Bull", "War Wolf Assault Beast", "Azeb", ""]
FACTIONS = ["New Antioch", "Trench Pilgrims", "Iron Sultanate", "Heretic Legions", "Black Grail", ""]
EXPLORING = ["Extra Dice", "Duplicate", "Re-roll", "Set Dice", "Seek", "Circle Back", "Lucky"]
# These two grant another skill, and the others are limited to one in a warband.
CORRECTED_SKILLS = ("Walk with God", "Sword of Allah", "Plutocracy", "Healing Arts", "Bad Company")
LIMITED = ("Procurement", "Knowledge of", "Logistical", "Sultan's", "Money Can")


def some(dice, things, most):
    return tuple(dice.sample(things, dice.randint(0, most)))


def begun(dice, sin=""):
    def kit():
        return {"kit": some(dice, KIT, 2), "type": dice.choice(TYPES)}

    models = [
        *(
            elite(
                name,
                tags=["leader"] if name == "A" else [],
                experience=dice.randrange(15),
                scars=dice.randrange(3),
                skills=some(dice, SKILLS, 3),
                injuries=some(dice, INJURIES, 2),
                **kit(),
            )
            for name in "ABCDEF"[: dice.randint(1, 6)]
        ),
        *(troop(name, **kit()) for name in "KLMNO"[: dice.randint(0, 5)]),
    ]
    names = [model.name for model in models]
    benched = some(dice, names[1:], min(1, len(names) - 1))
    played = [name for name in names if name not in benched]
    return Aftermath(
        *models,
        fell=[name for name in played if dice.random() < 0.45],
        benched=benched,
        deeds=[
            deed(dice.choice([*played, None]), leader_xp=dice.random() < 0.2)
            for _ in range(dice.randrange(4))
        ],
        games=dice.choice([1, 2, 3, 4, 6, 8, 10, 11]),
        won=dice.random() < 0.5,
        ducats=dice.randrange(200),
        glory=dice.randrange(14),
        arsenal=some(dice, [*KIT, item("Field Hospital", glory=10)], 2),
        faction=dice.choice(FACTIONS),
        variant=dice.choice(["", "", "", "Papal States Intervention Force"]) + sin,
        missed_promotions=dice.randrange(6),
        exploration_skills=list(some(dice, EXPLORING, 3)),
        locations=list(some(dice, ["Pot of Manna", "Survivor", "Trench Shrine"], 1)),
    )


def answer_to(prompt, dice):
    # Ids differ from labels in that they are kept from release to release.
    options = [option.id for option in prompt.options]
    if prompt.id in ("skill", "any-skill"):
        plain = [
            option.id
            for option in prompt.options[: 12 if prompt.id == "any-skill" else None]
            if not any(word in option.label.split(":")[0] for word in (*CORRECTED_SKILLS, *LIMITED))
        ]
        return [dice.choice(plain)] if plain else None
    if prompt.id == "shop":
        return dice.choice(["done", *(id for id in options if id != "fireteam")])
    match prompt.kind:
        case "roll":
            return [dice.randint(1, sides) for sides in prompt.dice]
        case "pick":
            return (
                prompt.example
                if prompt.id == "fell"
                else dice.sample(options, dice.randint(prompt.least, prompt.most))
            )
        case "choose":
            return dice.choice(options)
        case "yes-no":
            return dice.random() < 0.25
        case "number":
            return dice.randint(prompt.least, prompt.most)
    texts = {"type": "Yeoman", "name": f"Pike {dice.randrange(10**6)}" if dice.random() < 0.8 else ""}
    return {
        line.id: texts[line.id]
        if line.kind == "text"
        else dice.random() < 0.5
        if line.kind == "yes-no"
        else dice.randint(1, min(line.most, 20))
        if line.most
        else 0
        for line in prompt.inputs
    }


def summary(steps):
    """All that the post-game has left in the campaign."""
    warband = steps.result().model_dump(mode="json")
    fields = (
        "name",
        "type",
        "base_cost",
        "kit",
        "tags",
        "experience",
        "skills",
        "injuries",
        "scars",
        "games",
    )

    def brief(model):
        return [model[field] for field in (*fields, "deeds")]

    return {
        **{key: warband[key] for key in ("strongbox", "arsenal", "details", "holdings")},
        "models": list(map(brief, warband["models"])),
        "fallen": [[each["fate"], *brief(each["model"])] for each in warband["fallen"]],
        "opponent": warband_of(steps.season, steps.boris).strongbox,
        "points": [row.points for row in standings(steps.season)],
    }


def recorded(seed):
    """Each prompt's id, kind, options and answer (None for a skip), and then the outcome."""
    dice = Random(seed)
    steps, asked = begun(dice), []
    while (prompt := steps.prompt).kind != "confirm":
        answer = None if prompt.kind == "roll" and dice.random() < 0.02 else answer_to(prompt, dice)
        asked.append([prompt.id, prompt.kind, [option.id for option in prompt.options], answer])
        steps.send(Skip() if answer is None else Answer(answer))
    return {"asked": asked, "outcome": summary(steps)}


if __name__ == "__main__":
    games = json.dumps([recorded(seed) for seed in range(GAMES)], separators=(",", ":"))
    Path(sys.argv[1]).write_bytes(gzip.compress(games.encode(), mtime=0))
