"""Steps as lines of a printed list."""

import re

from tracker.engine.paper.decks import deck_instruction
from tracker.engine.paper.foresight import BLANK, UNKNOWN, Foresight, Somebody
from tracker.engine.paper.sheet_view import Instruction
from tracker.engine.paper.walk import EACH_PLAYER, Visit, Visits
from tracker.i18n import PLACEHOLDER, _
from tracker.scenario import steps
from tracker.scenario.model import Page


def instructions(visits: Visits, all_turns: tuple[int, ...]) -> tuple[Instruction, ...]:
    found = (_instruction(step, visit, all_turns) for step, visit in visits if visit.printed)
    return tuple(dict.fromkeys(each for each in found if each and _says_something(each)))


def _says_something(line: Instruction) -> bool:
    """Options make sense with no question over them. Remarks on a text that is all blank do not."""
    return bool(line.title or (line.text.strip(BLANK) if line.text else line.details))


def printed(part: steps.Detail | Page) -> str:
    return part.text if part.on_paper is None else part.on_paper


def title_and_rest(text: str) -> tuple[str, str]:
    title, rest = re.findall(r"(?s)(?:([^:.]{1,30}): )?(.*)", text)[0]
    return title, rest


def _instruction(step: steps.Step, visit: Visit, all_turns: tuple[int, ...]) -> Instruction | None:
    scope = visit.scope.plus(turn=visit.turns[0]) if len(visit.turns) == 1 else visit.scope
    turns = () if visit.turns == all_turns else visit.turns
    if step.on_paper is not None:
        title, text = title_and_rest(scope.text(step.on_paper))
        return Instruction(title, text[:1].upper() + text[1:], certain=visit.certain, turns=turns)
    if isinstance(step, steps.Shuffle | steps.Reshuffle):
        return Instruction("", deck_instruction(step, scope), certain=visit.certain, turns=turns)
    # A headcount only tells the app what the table already shows.
    if not isinstance(step, steps.Asking) or isinstance(step, steps.Headcount):
        return None
    if isinstance(step, steps.Reveal) and isinstance(
        secret := scope.program.steps.get(step.reveal), steps.Asking
    ):
        # Its own text is for an owner who must declare what the app cannot read.
        text = _("Open the secret.") if step.for_ is None else _("Its owner answers from the secret.")
        text = _("Turn it face up.") if secret.is_blind else text
        return Instruction(
            scope.text(secret.title), text, who(step, scope), certain=visit.certain, turns=turns
        )
    title = scope.text(step.title)
    details = (
        scope.text(printed(line)) for line in step.details if not line.for_each and scope.foresee(line.when)
    )
    return Instruction(
        title="" if BLANK in title else title,
        text=scope.text(step.wording) or _bare_step(step, scope),
        who=who(step, scope),
        details=tuple(line for line in (*details, _answers(step, scope)) if line and BLANK not in line),
        outcomes=tuple(
            (totals, scope.text(outcome.text))
            for totals, outcome in (step.outcomes.items() if isinstance(step, steps.Roll) else ())
            if outcome.text and scope.foresee(outcome.when) is not False
        ),
        certain=visit.certain,
        turns=turns,
    )


def _bare_step(step: steps.Asking, scope: Foresight) -> str:
    """The screen words a roll or a step with cards by itself, so its author may have written no text."""
    match step:
        case steps.Roll(roll=dice) | steps.RollOff(roll_off=dice):
            return _("Roll {dice}.", dice=scope.text(dice))
        case steps.DeckStep():
            return deck_instruction(step, scope)
    return ""


def _answers(step: steps.Asking, scope: Foresight) -> str:
    """The lines of a form often carry its limits or its points. Those that only name a side do not."""
    if isinstance(step, steps.Form):
        texts, gap = [line.text for line in step.form.values() if scope.foresee(line.when)], " · "
    elif isinstance(step, steps.Choose):
        texts, gap = [option.text or id for id, option in step.choose.items()], " / "
    else:
        return ""
    return "" if any(PLACEHOLDER.fullmatch(text) for text in texts) else gap.join(map(scope.text, texts))


def who(step: steps.Asking, scope: Foresight) -> str:
    side = EACH_PLAYER if step.by == steps.EACH else scope.value(step.by) if step.by else UNKNOWN
    return scope.words(side) if isinstance(side, Somebody) else ""
