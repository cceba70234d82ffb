"""Turning counts of units into their states. Which unit is which stays a guess until somebody says."""

from collections import Counter
from collections.abc import Collection, Iterator

from tracker.engine.card import OWN_STATE
from tracker.engine.events import Changed
from tracker.engine.state import State
from tracker.scenario.values import Ref, as_list


def deployed(state: State, side: Ref) -> list[Ref]:
    units = state.all("unit", side=side)
    return [unit for unit in units if state.things[unit]["state"] in ("standing", "down", "out")]


def named_casualties(state: State, side: Ref) -> dict[Ref, str]:
    """The state of each unit that the players themselves marked as down or out."""
    fields = {unit: state.things[unit] for unit in deployed(state, side)}
    return {
        unit: own["state"]
        for unit, own in fields.items()
        if own["state"] != "standing" and not own["guessed"]
    }


def recount(state: State, side: Ref, known: dict[Ref, str], standing: int, down: int) -> Iterator[Changed]:
    """Give the `known` units their states, and come as near to the counts as the other units allow."""
    others = [unit for unit in deployed(state, side) if unit not in known]
    taken = Counter(known.values())
    standing = max(0, min(len(others), standing - taken["standing"]))
    down = max(0, min(len(others) - standing, down - taken["down"]))
    guesses = _guess(state, others, Counter(standing=standing, down=down, out=len(others) - standing - down))
    # Unless they all stand or are all out, any of them may be one that fell.
    is_open = set(guesses.values()) not in ({"standing"}, {"out"})
    is_news = any(state.things[unit]["state"] != new for unit, new in guesses.items())
    for unit, new in (known | guesses).items():
        old = state.things[unit]
        is_a_guess = unit in guesses and is_open and (is_news or old["guessed"])
        fields: dict[str, object] = {"state": new, "guessed": is_a_guess}
        if old.get(OWN_STATE) and new != old["state"]:
            fields[OWN_STATE] = None
        if not fields.items() <= old.items():
            yield Changed(unit, fields)


def _guess(state: State, units: list[Ref], room: Counter[str]) -> dict[Ref, str]:
    """Change as few units as possible, and the least notable ones."""
    things = state.things
    markers = (things[marker] for marker in state.all("marker") if "removed" not in things[marker])
    values = (value for marker in markers for value in marker.values())
    held = {item for value in values for item in as_list(value) if isinstance(item, Ref)}
    held |= {unit for unit in units if things[unit].get(OWN_STATE)}
    kept, moving = {}, []
    for unit in sorted(units, key=lambda unit: (unit in held, len(things[unit]["tags"])), reverse=True):
        if room[things[unit]["state"]]:
            room[things[unit]["state"]] -= 1
            kept[unit] = things[unit]["state"]
        else:
            moving.append(unit)
    return kept | dict(zip(moving, room.elements(), strict=True))


def name_the_fallen(state: State, side: Ref, members: Collection[str]) -> Iterator[Changed]:
    """Put a game's guesses right, once a player has said which members of the warband went out."""
    things, units = state.things, deployed(state, side)
    known = named_casualties(state, side) | {
        unit: "out" for unit in units if things[unit]["member"] in members
    }
    counts = Counter(things[unit]["state"] for unit in units)
    more_out = max(0, list(known.values()).count("out") - counts["out"])
    return recount(state, side, known, counts["standing"] - more_out, counts["down"])
