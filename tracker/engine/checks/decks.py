"""Steps that cannot use their deck as it is written, and decks that nothing fills or uses."""

from collections.abc import Iterator

from tracker.engine.checks.findings import Finding
from tracker.engine.checks.references import among
from tracker.engine.checks.survey import Survey
from tracker.i18n import N_, _
from tracker.scenario import steps
from tracker.scenario.decks import Deck
from tracker.scenario.program import KeyPath


def deck_findings(survey: Survey) -> Iterator[Finding]:
    program = survey.program
    for id, deck in program.scenario.decks.items():
        users = [
            step for step in program.steps.values() if isinstance(step, steps.DeckStep) and step.deck == id
        ]
        is_dealt = any(isinstance(step, steps.Deal) for step in users)
        for step in users:
            yield from _misuses(step, deck, is_dealt, program.paths[step.id])
        yield from _undeclared_values(deck, ("decks", id, "cards"))
        if not users and program.is_own(("decks", id)):
            fix = _("Add a step such as draw: {name}, or remove it.", name=id)
            yield Finding(
                ("decks", id), _("Nothing uses the deck {name}.", name=id), fix, warning=True, missing=id
            )


def _misuses(step: steps.DeckStep, deck: Deck, is_dealt: bool, path: KeyPath) -> Iterator[Finding]:
    if isinstance(step, steps.Draw) and deck.each_side and not step.by:
        yield Finding(path, _("Each side has its own deck {name}. Say whose, under by.", name=step.deck))
    if isinstance(step, steps.Pass) and deck.each_side:
        yield Finding(path, _("Cards cannot be passed when each side has its own deck."))
    if isinstance(step, steps.FromHand) and not is_dealt:
        cause = _("Nobody ever has a card of {name} in hand.", name=step.deck)
        yield Finding(
            path,
            cause,
            _("Add a step deal: {name} before it.", name=step.deck),
            warning=True,
            missing=step.deck,
        )


def _undeclared_values(deck: Deck, path: KeyPath) -> Iterator[Finding]:
    """A value that only some cards had would fail when another one is drawn."""
    for id, card in deck.cards.items():
        for name in card.values:
            cause = N_("Declare {name} under the deck's values, so that every card has it.")
            yield from among(name, deck.values, (*path, id, "values", name), cause)
