"""A story campaign's things as formulas read them: players, factions and holdings."""

from collections.abc import Callable

from tracker.engine.state import State
from tracker.i18n import Message, MessageValue, later
from tracker.scenario.story import ALLEGIANCE
from tracker.scenario.values import Ref, ThingKind, Value

HOLDERS: tuple[ThingKind, ...] = ("side", "player", "faction")
"""A player who is in the game is its side."""
STORY_THINGS: tuple[ThingKind, ...] = ("campaign", "player", "faction", "holding")
HAS_LEFT = "left the campaign"
STORY_CHANGE = "story change"
"""The kind of record that changes the story. No `record` step can spell it."""


def handed_over(lost: bool, name: MessageValue, holding: MessageValue) -> Message:
    if lost:
        return later("{holding} is no longer held by {name}", holding=holding, name=name)
    return later("{holding} goes to {name}", holding=holding, name=name)


def holdings_of(state: State, holder: Ref) -> list[Ref]:
    """A player has the faction's holdings too, and a faction has its players'."""
    together = {holder, state.things[holder].get(ALLEGIANCE), *members_of(state, holder)}
    return [each for each in state.all("holding") if together.intersection(state.things[each]["holders"])]


def members_of(state: State, faction: Ref) -> list[Ref]:
    players = ((each, state.things[each]) for each in (*state.sides, *state.all("player")))
    return [player for player, own in players if own[ALLEGIANCE] is faction and not own[HAS_LEFT]]


def borders_of(state: State, holder: Ref) -> list[Ref]:
    own = holdings_of(state, holder)
    linked = {link for holding in own for link in state.things[holding]["links"]}
    return [each for each in state.all("holding") if each in linked and each not in own]


def chain_of(state: State, holder: Ref) -> list[Ref]:
    """The largest group of the holder's holdings that links join together."""
    left, longest = holdings_of(state, holder), list[Ref]()
    while left:
        group = [left.pop(0)]
        for holding in group:
            group += [link for link in state.things[holding]["links"] if link in left]
            left = [each for each in left if each not in group]
        longest = max(longest, group, key=len)
    return longest


def _side_of(state: State, faction: Ref) -> Ref | None:
    return next((side for side in state.sides if state.things[side][ALLEGIANCE] is faction), None)


STORY_READINGS: dict[tuple[ThingKind, str], Callable[[State, Ref], Value]] = {
    **{(kind, "holdings"): holdings_of for kind in HOLDERS},
    **{(kind, "borders"): borders_of for kind in HOLDERS},
    **{(kind, "chain"): chain_of for kind in HOLDERS},
    ("faction", "players"): members_of,
    ("faction", "side"): _side_of,
    ("holding", "holder"): lambda state, holding: next(iter(state.things[holding]["holders"]), None),
}
