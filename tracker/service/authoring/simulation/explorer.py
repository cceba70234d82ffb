"""The player of simulated post-games. It tries each answer once, and retraces routes to missed steps."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from tracker.dice.notation import parse
from tracker.engine.commands import Cancel, Command, Skip, StartAction
from tracker.engine.prompt_view import PromptView
from tracker.service.authoring.simulation.answers import random_answer
from tracker.service.authoring.simulation.routes import Atlas, Move, Route
from tracker.service.authoring.simulation.trial import Trial

THROWS = 400
# What is added to a number's default, to come to each row of a table that it is looked up in.
LEAPS = (30, 60, 90, 120, 200, 400)
# How many questions a look down a branch goes on for, unless it meets more that is new.
DEPTH = 3
# How many new answers one post-game may look at, and how many old ones where its route ends.
FIRST_LOOKS = 150
SECOND_LOOKS = 4
# After this many questions the player gives default answers, which leave a shop.
PATIENCE = 80
ATTEMPTS = 4

Moves = dict[Move, object]


@dataclass(frozen=True)
class Plan:
    route: Route
    """It is followed as far as it can be."""
    goal: str = ""
    """The step to look for where the route ends."""
    words: Sequence[str] = ()
    """What is worth typing into a form."""


class Explorer:
    def __init__(
        self, trial: Trial, atlas: Atlas, plan: Plan, rng: Random, audit: Callable[[], object]
    ) -> None:
        """`audit` checks the changes so far. It is called at the end, and before a new step is undone."""
        self._trial, self._atlas, self._plan, self._rng, self._audit = trial, atlas, plan, rng, audit
        self._ahead, self._route = list(plan.route.moves), Route(plan.route.scene)
        self._quietness = 0.9 if plan.goal else rng.choice((0.2, 0.5, 0.8))
        self._skipping = 0 if plan.goal else rng.choice((0, 0, 0, 0.1))
        self._fork = rng.choice((0, 0, 0, 0, 1, 2))
        """How many moves before the end of its route it looks around."""
        self._straying = rng.choice((0, 0.7))
        """How often other models fall, and other dice come up, early in its route."""
        self._tried: set[Move] = set()
        self._looks, self._questions, self._noted = FIRST_LOOKS, 0, 0

    def move(self) -> None:
        trial, rng, prompt = self._trial, self._rng, self._trial.next_prompt()
        self._note()
        self._questions += 1
        self._look_at_what_is_new(prompt)
        if self._questions > PATIENCE:
            self._answer_quietly(prompt)
        elif self._follow_the_plan(prompt):
            pass
        elif trial.view.actions and not self._plan.goal and rng.random() < 0.02:
            self._make(*rng.choice(list(self._actions().items())))
        elif rng.random() < self._skipping and prompt.kind != "confirm":
            self._make((_question(prompt), Skip), Cancel() if trial.view.in_action else Skip())
        else:
            self._answer(prompt, self._quietness)
        if not trial.view.prompt:
            self._audit()

    def _follow_the_plan(self, prompt: PromptView) -> bool:
        """Another warband is asked other questions, so the plan's moves may be passed over."""
        asked = (_question(prompt), *([""] if self._actions() and len(self._ahead) == 1 else ()))
        place = next((n for n, (move, _answer) in enumerate(self._ahead) if move[0] in asked), None)
        if place is None or self._plan.goal not in self._atlas.unreached:
            return False
        (move, answer), self._ahead = self._ahead[place], self._ahead[place + 1 :]
        moves = self._moves(prompt)
        if len(self._ahead) <= self._fork:
            self._fork = -1
            self._look_around(move, moves | {move: moves.get(move, answer)})
        is_chance = prompt.kind == "roll" or any(option.number for option in prompt.options)
        if is_chance and len(self._ahead) > DEPTH and self._rng.random() < self._straying:
            self._answer(prompt, quietness=0)
            return True
        is_by_name = prompt.kind == "pick" and isinstance(move[1], str)
        answers = [moves.get(move, answer), answer] if is_by_name else [answer, moves.get(move, answer)]
        return any(self._make(move, each) for each in answers)

    def _look_around(self, last: Move, moves: Moves) -> None:
        """The goal may lie just past the route's last move, or down another answer to the same question."""
        others, tried = [move for move in moves if move[0] == last[0]], self._atlas.tries_for[self._plan.goal]
        others.sort(key=lambda move: tried[move] + self._rng.random())
        for other in others[:SECOND_LOOKS]:
            tried[other] += 1
            for move in (last, other):
                if self._plan.goal in self._atlas.unreached:
                    self._look(move, moves[move], quietness=0.1)

    def _answer(self, prompt: PromptView, quietness: float) -> None:
        rng = self._rng
        if prompt.kind == "roll" or rng.random() > quietness:
            answers = [each for each in self._moves(prompt).items() if not isinstance(each[1], Command)]
            if any(self._make(*rng.choice(answers)) for _attempt in range(ATTEMPTS)):
                return
        self._answer_quietly(prompt)

    def _answer_quietly(self, prompt: PromptView) -> None:
        self._trial.answer_quietly(prompt)
        self._went((_question(prompt), None), prompt.example)

    def _look_at_what_is_new(self, prompt: PromptView) -> None:
        if not (self._atlas.unreached and self._looks) or self._trial.view.phase == "result":
            return
        for move, answer in self._moves(prompt).items():
            if self._looks and move not in self._atlas.tried and move not in self._tried:
                self._looks -= 1
                self._look(move, answer, quietness=1)

    def _look(self, move: Move, answer: object, quietness: float) -> None:
        """Make the move, go on for a few questions, and come back."""
        trial, route = self._trial, self._route
        with trial.aside():
            for left in range(DEPTH if self._make(move, answer) else 0, 0, -1):
                if (prompt := trial.view.prompt) is None or trial.view.phase == "result":
                    break
                self._look_at_what_is_new(prompt)
                if left > 1:
                    self._answer(prompt, quietness)
        self._route = route

    def _make(self, move: Move, answer: object) -> bool:
        trial, before = self._trial, len(self._trial.traced)
        asked = trial.view.prompt
        self._tried.add(move)
        if isinstance(answer, StartAction) and (("", answer.id) not in self._actions()):
            return False
        if isinstance(answer, Command):
            trial.submit(answer)
        elif trial.refusal(answer):
            self._atlas.tried.add(move)
            return False
        # A total that is only rolled again here may count for another warband.
        if not (asked and asked.kind == "roll" and set(trial.traced[before:]) <= {asked.id}):
            self._atlas.tried.add(move)
        self._went(move, answer)
        return True

    def _went(self, move: Move, answer: object) -> None:
        self._route = Route(self._route.scene, (*self._route.moves, (move, answer)))
        self._note()

    def _note(self) -> None:
        steps, self._noted = self._trial.traced[self._noted :], len(self._trial.traced)
        if self._atlas.note(steps, self._route):
            self._audit()
        if prompt := self._trial.view.prompt:
            self._atlas.note_question(prompt.title, self._route)

    def _moves(self, prompt: PromptView) -> Moves:
        asked = _question(prompt)
        moves: Moves = {(asked, key): each for key, each in _answers(prompt, self._plan.words, self._rng)}
        if prompt.kind != "confirm":
            moves[asked, Skip] = Skip()
        return moves | self._actions()

    def _actions(self) -> Moves:
        return {("", action.id): StartAction(action.id) for action in self._trial.view.actions}


def _question(prompt: PromptView) -> str:
    return prompt.id + _gist(prompt.text if prompt.kind == "roll" else prompt.title)


@lru_cache(maxsize=4096)
def _gist(text: str) -> str:
    """Without its digits, a text is the same for every model and every sum."""
    return re.sub(r"[\d, ]", "", text.partition(":")[0])[:60]


def _answers(prompt: PromptView, words: Sequence[str], rng: Random) -> Iterator[tuple[object, object]]:
    """Answers that may lead different ways, each after what tells it from the others."""
    match prompt.kind:
        case "roll" if not prompt.rollers:
            yield from _throws(prompt.notation, prompt.dice).items()
        case "choose":
            yield from ((option.id, option.id) for option in prompt.options)
        case "yes-no":
            yield from ((True, True), (False, False))
        case "pick" if (prompt.least or 0) <= 1:
            # One model is much like another, so only things are told apart by name.
            for each in rng.sample(prompt.options, len(prompt.options)):
                yield _gist(each.label) if each.number is None else "one", [each.id]
        case "number" if isinstance(start := prompt.example, int):
            yield from ((("more", n), start + n) for n in LEAPS if start + n <= (prompt.most or 0))
        case "form" if prompt.offers and isinstance(usual := prompt.example, dict):
            yield ("offer",), usual | rng.choice(prompt.offers).values
            yield ("typed",), usual | {prompt.inputs[0].id: rng.choice(words or ["text"])}
    if prompt.kind in ("pick", "number", "form"):
        yield from ((("random", number), random_answer(prompt, rng)) for number in range(3))
    elif prompt.kind not in ("choose", "yes-no"):
        yield "random", random_answer(prompt, rng)


@lru_cache(maxsize=256)
def _throws(notation: str, dice: tuple[int, ...]) -> dict[object, list[int]]:
    """One throw for each total, and in a handful of dice one for each double, triple and so on."""
    expression, rng, throws = parse(notation), Random(0), [[1] * len(dice), list(dice)]
    for _throw in range(THROWS):
        # Leaning each throw high or low finds the rare totals.
        lean = rng.random()
        throws.append([1 + int(rng.triangular(0, 1, lean) * sides) for sides in dice])
    for die, sides in enumerate(dice):
        # Raising one die at a time from the lowest throw to the highest passes every total of a plain sum.
        throws += [[*dice[:die], face, *[1] * (len(dice) - die - 1)] for face in range(1, min(sides, 100))]
    found: dict[object, list[int]] = {expression.total(faces): faces for faces in throws}
    for face in range(1, min(*dice, 10) + 1) if len(dice) > 2 else ():
        for count in range(2, min(len(dice), 6) + 1):
            others = (1 + (face + n) % sides for n, sides in enumerate(dice[count:]))
            found[face, count, count == len(dice)] = [*[face] * count, *others]
    return found
