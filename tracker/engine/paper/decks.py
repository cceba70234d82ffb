"""What the table sheet says of a step with cards, when its author has written nothing."""

from tracker.engine.paper.foresight import Foresight
from tracker.i18n import N_, _
from tracker.scenario import steps

_INSTRUCTIONS = {
    "shuffle": N_("Shuffle the whole deck “{deck}”."),
    "reshuffle": N_("Shuffle the discards back into “{deck}”."),
    "draw": N_("Draw from “{deck}”."),
    "deal": N_("Deal from “{deck}”: {count} each."),
    "play": N_("Play from your hand of “{deck}”."),
    "discard": N_("Discard from your hand of “{deck}”."),
    "pass": N_("Pass on from your hand of “{deck}”, face down."),
    "show": N_("Show your hand of “{deck}”."),
}


def deck_instruction(step: steps.DeckStep, scope: Foresight) -> str:
    title = scope.text(scope.program.scenario.decks[step.deck].title)
    if isinstance(step, steps.Draw) and step.card:
        return _("Take the card out of “{deck}”.", deck=title)
    count = scope.words(scope.value(step.count)) if isinstance(step, steps.Deal) else ""
    return _(_INSTRUCTIONS[step.key], deck=title, count=count)
