"""Rolls: real dice, typed in, or the app's. The log says which."""

from dataclasses import replace
from functools import cached_property

from tracker.dice.notation import Expression, parse
from tracker.engine.commands import AUTO, Inputs
from tracker.engine.events import Event, Logged, Rolled
from tracker.engine.prompt_view import PromptView
from tracker.engine.questions.base import Question, Reply
from tracker.engine.scope import Scope
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario.fields import span
from tracker.scenario.steps import Branch, Roll, RollOff
from tracker.scenario.values import Ref, Value, as_list

MAX_TIES = 100


def _notation(scope: Scope, template: str) -> str:
    return scope.message(template).render(str).replace("+-", "-").removesuffix("+0")


def _rolled(side: Ref | None, expression: Expression, faces: tuple[int, ...], by_app: bool) -> Rolled:
    return Rolled(side, expression.with_rerolls(faces)[: len(faces)], faces, by_app)


def _logged(roll: Message, by_app: bool) -> Logged:
    return Logged(
        later("{roll} (rolled by the app)", roll=roll) if by_app else later("{roll} (real dice)", roll=roll)
    )


class RollQuestion(Question[Roll]):
    kind = "roll"

    @cached_property
    def notation(self) -> str:
        return _notation(self.scope, self.step.roll)

    @property
    def expression(self) -> Expression:
        return parse(self.notation)

    @cached_property
    def _outcomes(self) -> dict[str, Branch]:
        return {
            totals: branch for totals, branch in self.step.outcomes.items() if self.scope.holds(branch.when)
        }

    def example(self) -> object:
        if self.step.default:
            return as_list(self.scope.value(self.step.default))
        return [sides // 2 + 1 for sides in self.expression.dice]

    def default(self) -> object:
        return AUTO

    def only_answer(self) -> object | None:
        return None if self.expression.dice else []

    def read(self, answer: object, inputs: Inputs) -> Reply:
        dice, by_app = self.expression.dice, answer == AUTO
        faces = self.expression.throw(inputs.roll) if by_app else self.expression.check(answer)
        total = self.expression.total(faces)
        branch = self._branch(total)
        events: list[Event] = []
        if dice:
            events += [
                _rolled(self.owner, self.expression, faces, by_app),
                _logged(self._line(faces, total), by_app),
            ]
        if branch and branch.text:
            outcome = self.scope.plus(**{self.step.name: total}).message(branch.text)
            events.append(Logged(later("{title}: {outcome}", title=self.title, outcome=outcome)))
        return replace(self.reply_to(total), events=events, also={"faces": self.expression.standing(faces)})

    def reply_to(self, total: int) -> Reply:
        """Where this total leads, whichever faces made it."""
        branch = self._branch(total)
        return Reply(total, branch=branch.do if branch else [])

    def _branch(self, total: int) -> Branch | None:
        spans = ((span(totals), branch) for totals, branch in self._outcomes.items())
        return next((branch for (least, most), branch in spans if least <= total <= most), None)

    def _line(self, faces: tuple[int, ...], total: int) -> Message:
        words, standing = list(map(str, faces)), self.expression.standing(faces)
        if len(faces) > len(standing):
            for index in self.expression.to_reroll(faces):
                words[index] = f"({faces[index]}){standing[index]}"
        shown = str(total) if faces == (total,) else f"{' '.join(words[: len(standing)])} → {total}"
        if self.owner is None:
            return later("{title}: {dice} gives {faces}", title=self.title, dice=self.notation, faces=shown)
        side = self.scope.label(self.owner)
        return later(
            "{title}: {side} rolls {faces} on {dice}",
            title=self.title,
            side=side,
            faces=shown,
            dice=self.notation,
        )

    def blank(self) -> Value:
        return 0

    def describe(self, prompt: PromptView) -> PromptView:
        unknown_total = self.scope.plus(**{self.step.name: "?"})
        outcomes = tuple(
            (totals, unknown_total.text(b.text)) for totals, b in self._outcomes.items() if b.text
        )
        return replace(prompt, notation=self.notation, dice=self.expression.dice, outcomes=outcomes)


class RollOffQuestion(Question[RollOff]):
    kind = "roll"

    @cached_property
    def _notation(self) -> str:
        return _notation(self.scope, self.step.roll_off)

    @cached_property
    def _bonuses(self) -> dict[Ref, int]:
        return {side: self.scope.plus(side=side).whole(self.step.bonus) for side in self.scope.state.sides}

    def example(self) -> object:
        dice = parse(self._notation).dice
        favourite = max(self._bonuses, key=lambda side: self._bonuses[side])
        return [sides if side == favourite else 1 for side in self._bonuses for sides in dice]

    def default(self) -> object:
        return AUTO

    def read(self, answer: object, inputs: Inputs) -> Reply:
        by_app, expression = answer == AUTO, parse(self._notation)
        size, sides = len(expression.dice), len(self._bonuses)
        if not by_app and not (isinstance(answer, list) and len(answer) == size * sides):
            raise TrackerError(
                _("Give {count} dice: {sides}, in that order.", count=size * sides, sides=self._rollers)
            )
        events: list[Event] = []
        for _attempt in range(MAX_TIES if by_app else 1):
            throws = [
                expression.throw(inputs.roll)
                if by_app
                else expression.check(as_list(answer)[index * size : (index + 1) * size])
                for index in range(sides)
            ]
            if winner := self._contest(throws, by_app, events):
                return Reply(winner, events)
        return Reply(None, events, settled=False)

    def _contest(self, throws: list[tuple[int, ...]], by_app: bool, events: list[Event]) -> Ref | None:
        expression, totals = parse(self._notation), {}
        for (side, bonus), faces in zip(self._bonuses.items(), throws, strict=True):
            totals[side] = expression.total(faces) + bonus
            events.append(_rolled(side, expression, faces, by_app))
        best = [side for side, total in totals.items() if total == max(totals.values())]
        winner = best[0] if len(best) == 1 else self.scope.side(self.step.ties) if self.step.ties else None
        shown = ":".join(map(str, totals.values()))
        if winner:
            line = later(
                "{title}: {totals}, {side} wins",
                title=self.title,
                totals=shown,
                side=self.scope.label(winner),
            )
        else:
            line = later("{title}: {totals}, a tie, so roll again", title=self.title, totals=shown)
        events.append(_logged(line, by_app))
        return winner

    @property
    def _rollers(self) -> tuple[str, ...]:
        return tuple(map(self.scope.words, self._bonuses))

    def blank(self) -> Value:
        return self.scope.state.sides[0]

    def describe(self, prompt: PromptView) -> PromptView:
        dice = parse(self._notation).dice * len(self._bonuses)
        return replace(prompt, notation=self._notation, dice=dice, rollers=self._rollers)
