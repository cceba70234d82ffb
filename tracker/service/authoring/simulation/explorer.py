"""The player of simulated post-games. It steers towards the steps that earlier ones missed."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from random import Random

from tracker.dice.notation import parse
from tracker.engine.commands import Cancel, Command, Skip, StartAction
from tracker.engine.prompt_view import PromptView
from tracker.scenario.fields import span
from tracker.scenario.program import Program
from tracker.scenario.traits import OTHER, Row, Trait
from tracker.service.authoring.simulation.answers import random_answer
from tracker.service.authoring.simulation.trial import Trial

THROWS = 80
HIGHEST_TOTAL = 100
# How many questions a look down a branch goes on for.
DEPTH = 4
# How many looks a post-game may take down new branches, and how many a question may take down old ones.
FIRST_LOOKS = 100
SECOND_LOOKS = 4
# After this many questions the player gives default answers, which leave a shop.
PATIENCE = 80
ATTEMPTS = 4

Move = tuple[str, object]
"""A question, and what tells one answer to it from the others: a total, an option's label."""


class Memory:
    """What the post-games so far have shown."""

    def __init__(self, program: Program, steps: list[str]) -> None:
        self.unreached = set(steps)
        self.tries: Counter[Move] = Counter()
        self.led_to: dict[Move, set[str]] = defaultdict(set)
        self.inside = {id: set(program.reachable([program.steps[id]])) for id in steps}
        """The steps that each step leads to, itself included."""
        self._heat = dict.fromkeys(steps, 1.0)
        self._rows = [
            (_marks_of(trait), {id for id in steps if program.paths[id][: len(path)] == path})
            for trait, path in zip(program.traits.values(), program.trait_paths.values(), strict=True)
        ]
        self._wanted: set[object] = set()
        """The totals and titles of the rows and choices that lead to an unreached step."""

    def note(self, steps: set[str]) -> bool:
        """Count these steps as reached, and say whether any of them is new."""
        if not steps & self.unreached:
            return False
        self.unreached -= steps
        shares = {id: len(inner & self.unreached) / len(inner) for id, inner in self.inside.items()}
        self._heat = {id: share for id, share in shares.items() if share}
        self._wanted = {mark for marks, own in self._rows if own & self._heat.keys() for mark in marks}
        return True

    def promise(self, move: Move) -> float:
        """From 0 to 1: how near to an unreached step this move has come before."""
        heat = max((self._heat[id] for id in self._heat.keys() & self.led_to[move]), default=0)
        return (heat + (move[1] in self._wanted)) / 2


def _marks_of(trait: Trait) -> list[object]:
    least, most = span(trait.on) if isinstance(trait, Row) and trait.on != OTHER else (1, 0)
    return [_gist(trait.title), *(total for total in range(HIGHEST_TOTAL) if least <= total <= most)]


def _gist(text: str) -> str:
    """Without its digits, a text is the same for every model and every sum."""
    return re.sub(r"[\d, ]", "", text.partition(":")[0])[:60]


class Explorer:
    def __init__(self, trial: Trial, memory: Memory, rng: Random, audit: Callable[[], object]) -> None:
        """`audit` checks the changes so far. It is called at the end, and before a new step is undone."""
        self._trial, self._memory, self._rng, self._audit = trial, memory, rng, audit
        self._quietness = rng.choice((0.1, 0.3, 0.6))
        self._skipping = rng.choice((0, 0, 0, 0.1))
        self._first_looks, self._second_looks = FIRST_LOOKS, 0
        self._questions = 0

    def move(self) -> None:
        trial, rng, prompt = self._trial, self._rng, self._trial.next_prompt()
        self._questions += 1
        if self._questions > PATIENCE:
            trial.answer_quietly(prompt)
        else:
            moves, self._second_looks = self._moves(prompt), SECOND_LOOKS
            self._probe(moves, DEPTH)
            if trial.view.actions and not trial.view.in_action and rng.random() < 0.02:
                trial.submit(StartAction(rng.choice(trial.view.actions).id))
            elif rng.random() < self._skipping and prompt.kind != "confirm":
                trial.submit(Cancel() if trial.view.in_action else Skip())
            else:
                self._answer(prompt, moves)
        if self._memory.note(trial.record.reached) or not trial.view.prompt:
            self._audit()

    def _answer(self, prompt: PromptView, moves: dict[Move, object]) -> None:
        rng, promise = self._rng, self._memory.promise
        answers = [move for move in moves if not isinstance(moves[move], Command)]
        for _attempt in range(ATTEMPTS if answers and rng.random() > self._quietness else 0):
            (move,) = rng.choices(answers, [0.02 + promise(move) for move in answers])
            if self._try(move, moves[move]):
                return
        self._trial.answer_quietly(prompt)

    def _probe(self, moves: dict[Move, object], depth: int) -> None:
        """Make the moves that are new or promising, look a few questions further, and come back."""
        trial, memory = self._trial, self._memory
        for move in sorted(moves, key=lambda move: -(0.01 + memory.promise(move)) * self._rng.random()):
            if not self._is_worth_a_look(move):
                continue
            traced = len(trial.traced)
            with trial.aside():
                if self._try(move, moves[move]):
                    self._look_ahead(depth - 1)
                memory.led_to[move].update(trial.traced[traced:])
                if memory.note(trial.record.reached):
                    self._audit()

    def _is_worth_a_look(self, move: Move) -> bool:
        memory, tries = self._memory, self._memory.tries[move]
        if not memory.unreached or self._trial.view.phase == "result":
            return False
        if not tries and self._first_looks:
            self._first_looks -= 1
        elif self._second_looks and self._rng.random() < memory.promise(move) / (1 + tries) ** 0.25:
            self._second_looks -= 1
        else:
            return False
        return True

    def _look_ahead(self, depth: int) -> None:
        trial = self._trial
        for left in range(depth, 0, -1):
            if (prompt := trial.view.prompt) is None or trial.view.phase == "result":
                return
            moves = self._moves(prompt)
            self._probe(moves, left)
            best = max(moves, key=self._memory.promise)
            if left == 1 or not self._memory.promise(best):
                return
            if prompt.kind != "pick" or not self._try(best, moves[best]):
                trial.answer_quietly(prompt)

    def _try(self, move: Move, answer: object) -> bool:
        trial, traced = self._trial, len(self._trial.traced)
        self._memory.tries[move] += 1
        if isinstance(answer, Command):
            trial.submit(answer)
        elif trial.refusal(answer):
            return False
        self._memory.led_to[move].update(trial.traced[traced:])
        return True

    def _moves(self, prompt: PromptView) -> dict[Move, object]:
        asked = prompt.id + _gist(prompt.text if prompt.kind == "roll" else prompt.title)
        moves: dict[Move, object] = {(asked, key): each for key, each in _answers(prompt, self._rng)}
        if prompt.kind != "confirm":
            moves[asked, Skip] = Skip()
        if not self._trial.view.in_action:
            moves |= {("", action.id): StartAction(action.id) for action in self._trial.view.actions}
        return moves


def _answers(prompt: PromptView, rng: Random) -> Iterator[tuple[object, object]]:
    """Answers that may lead different ways, each after what tells it from the others."""
    match prompt.kind:
        case "roll" if not prompt.rollers:
            dice = parse(prompt.notation)
            for _throw in range(min(THROWS, 20 * len(prompt.dice) ** 2)):
                # Leaning each throw high or low finds the rare totals.
                lean = rng.random()
                faces = [1 + int(rng.triangular(0, 1, lean) * sides) for sides in prompt.dice]
                yield dice.total(faces), faces
            yield from ((dice.total(faces), faces) for faces in ([1] * len(prompt.dice), list(prompt.dice)))
            # In a handful of dice, doubles and triples can matter.
            for face in range(1, min(*prompt.dice, 10) + 1) if len(prompt.dice) > 2 else ():
                for count in range(2, min(len(prompt.dice), 6) + 1):
                    others = (1 + (face + n) % sides for n, sides in enumerate(prompt.dice[count:]))
                    yield (face, count), [*[face] * count, *others]
        case "choose":
            yield from ((option.id, option.id) for option in prompt.options)
        case "yes-no":
            yield from ((True, True), (False, False))
        case "pick" if (prompt.least or 0) <= 1:
            # One model is much like another, so only things are told apart by name.
            yield from (
                (_gist(each.label) if each.number is None else "one", [each.id]) for each in prompt.options
            )
    if prompt.kind in ("pick", "number", "form"):
        yield from ((("random", number), random_answer(prompt, rng)) for number in range(3))
    elif prompt.kind not in ("choose", "yes-no"):
        yield "random", random_answer(prompt, rng)
