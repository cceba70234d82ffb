"""Rolls: real dice, typed in, or the app's. The log says which."""

from dataclasses import replace
from functools import cached_property
from itertools import groupby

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
Ranks = list[list[Ref]]
"""Sides from first to last. Those in one list are level."""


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

    @property
    def _roller(self) -> Ref | None:
        """A roll that any of several sides may make is put down to none of them."""
        return self.owner if len(self.owners) == 1 else None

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
                _rolled(self._roller, self.expression, faces, by_app),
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

    def _shown(self, faces: tuple[int, ...], total: int) -> str:
        words, standing = list(map(str, faces)), self.expression.standing(faces)
        if len(faces) > len(standing):
            for index in self.expression.to_reroll(faces):
                words[index] = f"({faces[index]}){standing[index]}"
        return str(total) if faces == (total,) else f"{' '.join(words[: len(standing)])} → {total}"

    def _line(self, faces: tuple[int, ...], total: int) -> Message:
        shown = self._shown(faces, total)
        if self._roller is None:
            return later("{title}: {dice} gives {faces}", title=self.title, dice=self.notation, faces=shown)
        side = self.scope.label(self._roller)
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


class SecretRollQuestion(RollQuestion):
    """Its value has the faces as well as the total, and nothing is logged."""

    def read(self, answer: object, inputs: Inputs) -> Reply:
        faces = self.expression.throw(inputs.draw) if answer == AUTO else self.expression.check(answer)
        total = self.expression.total(faces)
        title: str | Message = self._shown(faces, total)
        if (branch := self._branch(total)) and branch.text:
            outcome = self.scope.plus(**{self.step.name: total}).message(branch.text)
            title = later("{title}: {outcome}", title=title, outcome=outcome)
        return Reply({"title": title, "total": total, "faces": list(faces)})

    def blank(self) -> Value:
        return None


class RollOffQuestion(Question[RollOff]):
    """Only the sides that have tied roll again."""

    kind = "roll"

    @cached_property
    def _notation(self) -> str:
        return _notation(self.scope, self.step.roll_off)

    @cached_property
    def _ranks(self) -> Ranks:
        among = self.scope.things(self.step.among, "side") if self.step.among else self.scope.state.playing
        ranks: Ranks = self.first_answer or [list(dict.fromkeys(among))]
        return ranks

    def _next_tie(self, ranks: Ranks) -> list[Ref]:
        """The sides that roll next, or none once the roll-off is settled."""
        return next((rank for rank in (ranks if self.step.order else ranks[:1]) if len(rank) > 1), [])

    @property
    def _rollers(self) -> list[Ref]:
        return self._next_tie(self._ranks)

    def _bonus(self, side: Ref) -> int:
        return self.scope.plus(side=side).whole(self.step.bonus)

    def example(self) -> object:
        dice, favourite = parse(self._notation).dice, max(self._rollers, key=self._bonus, default=None)
        return [sides if side == favourite else 1 for side in self._rollers for sides in dice]

    def default(self) -> object:
        return AUTO

    def only_answer(self) -> object | None:
        return None if self._rollers else []

    def read(self, answer: object, inputs: Inputs) -> Reply:
        by_app, expression, ranks = answer == AUTO, parse(self._notation), self._ranks
        size, count = len(expression.dice), len(expression.dice) * len(self._rollers)
        if not by_app and not (isinstance(answer, list) and len(answer) == count):
            names = list(map(self.scope.words, self._rollers))
            raise TrackerError(_("Give {count} dice: {sides}, in that order.", count=count, sides=names))
        events: list[Event] = []
        for _attempt in range(MAX_TIES if by_app else 1):
            throws = {
                side: expression.throw(inputs.roll)
                if by_app
                else expression.check(as_list(answer)[index * size : (index + 1) * size])
                for index, side in enumerate(self._next_tie(ranks))
            }
            if throws:
                totals = {side: expression.total(faces) + self._bonus(side) for side, faces in throws.items()}
                ranks = self._split(ranks, totals)
                events += [_rolled(side, expression, faces, by_app) for side, faces in throws.items()]
                events.append(_logged(self._line(totals, ranks), by_app))
            if not self._next_tie(ranks):
                return Reply(self._value(ranks), events)
        return Reply(ranks, events, has_follow_up=True)

    def _split(self, ranks: Ranks, totals: dict[Ref, int]) -> Ranks:
        """`ranks`, with the sides that have rolled put in the order of their totals."""
        is_tie = len(set(totals.values())) < len(totals)
        favoured = self.scope.side(self.step.ties) if self.step.ties and is_tie else None

        def merit(side: Ref) -> tuple[int, bool]:
            return totals[side], side == favoured

        split = [list(level) for _merit, level in groupby(sorted(totals, key=merit, reverse=True), merit)]
        at = ranks.index(list(totals))
        return [*ranks[:at], *split, *ranks[at + 1 :]]

    def _value(self, ranks: Ranks) -> Value:
        order = [side for rank in ranks for side in rank]
        return order if self.step.order else next(iter(order), None)

    def _line(self, totals: dict[Ref, int], ranks: Ranks) -> Message:
        scope, title, tied = self.scope, self.title, self._next_tie(ranks)
        is_duel = len(scope.state.sides) == 2
        named = ", ".join(f"{scope.words(side)} {total}" for side, total in totals.items())
        shown = ":".join(map(str, totals.values())) if is_duel else named
        if tied and is_duel:
            return later("{title}: {totals}, a tie, so roll again", title=title, totals=shown)
        if tied:
            return later(
                "{title}: {totals}. {sides} tie, and roll again",
                title=title,
                totals=shown,
                sides=scope.show(tied),
            )
        outcome = scope.show(self._value(ranks))
        if self.step.order:
            return later("{title}: {totals}. The order is {sides}", title=title, totals=shown, sides=outcome)
        return later("{title}: {totals}, {side} wins", title=title, totals=shown, side=outcome)

    def blank(self) -> Value:
        return self._value(self._ranks)

    def describe(self, prompt: PromptView) -> PromptView:
        dice, rollers = parse(self._notation).dice, tuple(map(self.scope.words, self._rollers))
        return replace(prompt, notation=self._notation, dice=dice * len(rollers), rollers=rollers)
