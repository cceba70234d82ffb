"""Dice notation. One parsed expression serves typed dice, rolled dice and exact odds."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from math import prod

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.text import clean_line

# Within these limits the exact odds of any expression take about a second at most.
MAX_LENGTH = 200
MAX_NUMBER = 1_000_000
MAX_DICE = 100
MAX_SIDES = 100
MAX_FACES = 1000
MAX_FACES_WHEN_KEEPING = 600
MAX_TOTALS = 2000

RELATIONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}

_SPELLINGS = str.maketrans(
    {"к": "d", "д": "d", "х": "x", "×": "x", "*": "x", "−": "-", "–": "-", "≥": ">=", "≤": "<=", "≠": "!="}
)
_RELATION = "|".join(RELATIONS)
_DICE = re.compile(
    r"(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)"
    rf"(?:ro?(?P<reroll_relation>{_RELATION})?(?P<reroll>[0-9]+))?"
    r"(?:k(?P<end>[hl]?)(?P<keep>[0-9]*)|d(?P<dropped_end>[hl])(?P<drop>[0-9]*))?"
    rf"(?:cs(?P<relation>{_RELATION})?(?P<target>[0-9]+))?"
)


@dataclass(frozen=True)
class Pool:
    """Like dice thrown together. Those that are kept are added up, or counted if there is a `success`."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    success: tuple[str, int] | None = None
    rerolled: frozenset[int] = frozenset()
    """A die that shows one of these is thrown once more, before any are kept."""

    @property
    def dice(self) -> tuple[int, ...]:
        return (self.sides,) * self.count

    @property
    def spread(self) -> int:
        return self.keep * (1 if self.success else self.sides - 1)

    def worth(self, face: int) -> int:
        if self.success is None:
            return face
        relation, target = self.success
        return int(RELATIONS[relation](face, target))

    def total(self, faces: Sequence[int]) -> int:
        return sum(map(self.worth, sorted(faces, reverse=not self.lowest)[: self.keep]))


@dataclass(frozen=True)
class D66:
    """Two D6 read as tens and units."""

    dice = (6, 6)
    spread = 55
    rerolled = frozenset[int]()

    def total(self, faces: Sequence[int]) -> int:
        return 10 * faces[0] + faces[1]


@dataclass(frozen=True)
class Term:
    throw: Pool | D66
    factor: int = 1


@dataclass(frozen=True)
class Expression:
    """A sum of dice and a constant. A comparison is held as left minus right, in `relation` to zero."""

    terms: tuple[Term, ...] = ()
    constant: int = 0
    relation: str | None = None

    @property
    def dice(self) -> tuple[int, ...]:
        """The sides of each physical die, in the order in which faces are given."""
        return tuple(sides for term in self.terms for sides in term.throw.dice)

    def to_reroll(self, faces: Sequence[int]) -> list[int]:
        """Which dice, by index, must be thrown again after a first throw that shows `faces`."""
        rerolled = (term.throw.rerolled for term in self.terms for _die in term.throw.dice)
        return [index for index, pair in enumerate(zip(faces, rerolled, strict=False)) if pair[0] in pair[1]]

    def with_rerolls(self, faces: Sequence[int]) -> tuple[int, ...]:
        """The sides of each die of a first throw that shows `faces`, and then of each re-roll."""
        dice = self.dice
        return (*dice, *(dice[index] for index in self.to_reroll(faces)))

    def throw(self, roll: Callable[[int], int]) -> tuple[int, ...]:
        """The faces of the first throw, and then of the re-rolls."""
        first = tuple(map(roll, self.dice))
        return (*first, *map(roll, self.with_rerolls(first)[len(first) :]))

    def standing(self, faces: Sequence[int]) -> list[int]:
        """One face for each die. Any further faces are re-rolls, and take the places of the first ones."""
        count = len(self.dice)
        again = dict(zip(self.to_reroll(faces), faces[count:], strict=False))
        return [again.get(index, face) for index, face in enumerate(faces[:count])]

    def total(self, faces: Sequence[int]) -> int:
        """What these faces come to. A comparison gives 1 or 0."""
        unread = iter(self.standing(faces))
        thrown = (t.factor * t.throw.total(list(islice(unread, len(t.throw.dice)))) for t in self.terms)
        return self.judge(self.constant + sum(thrown))

    def judge(self, amount: int) -> int:
        return int(RELATIONS[self.relation](amount, 0)) if self.relation else amount

    def check(self, faces: object) -> tuple[int, ...]:
        """`faces` if these dice can show them: as they lie in the end, or with every re-roll added."""
        if not isinstance(faces, list | tuple) or any(type(face) is not int for face in faces):
            raise TrackerError(_("Give the dice as a list of whole numbers, one for each die."))
        dice = self.with_rerolls(faces) if len(faces) > len(self.dice) else self.dice
        if len(faces) != len(dice):
            raise TrackerError(
                _("This roll takes {count} {count:die|dice}, not {given}.", count=len(dice), given=len(faces))
            )
        for face, sides in zip(faces, dice, strict=True):
            if not 1 <= face <= sides:
                raise TrackerError(_("A D{sides} shows 1 to {sides}, not {face}.", sides=sides, face=face))
        return tuple(faces)

    def plus(self, other: "Expression") -> "Expression":
        return Expression(self.terms + other.terms, self.constant + other.constant)

    def times(self, factor: int) -> "Expression":
        terms = tuple(replace(term, factor=term.factor * factor) for term in self.terms)
        return Expression(terms, self.constant * factor)


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise TrackerError(_("Dice notation can have at most {limit} characters.", limit=MAX_LENGTH))
    expression = _Parser(clean_line(text)).read()
    _refuse_past_limits(expression)
    return expression


def read_faces(typed: str, dice: tuple[int, ...]) -> list[int]:
    """`416` is three dice. Larger dice need spaces, except that a D10's `10` and `0` are both ten.

    Percentile dice show a hundred as `00`.
    """
    if re.search(r"[^\d\s,]", typed):
        raise TrackerError(_("Type each die as a number, with spaces between them."))
    largest = max(dice, default=0)
    if largest == 10:
        return [int(number) or 10 for number in re.findall(r"10|\d", typed)]
    faces = map(int, re.findall(r"\d{1,9}" if largest > 10 else r"\d", typed))
    return [100 if face == 0 and largest == 100 else face for face in faces]


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        # A space between digits stays, so that "2d6 3" is refused rather than read as 2d63.
        self.rest = re.sub(r"(?<![0-9]) | (?![0-9])", "", text.lower()).translate(_SPELLINGS)

    def read(self) -> Expression:
        expression = self._sum()
        if relation := self._take(f"==|{_RELATION}"):
            difference = expression.plus(self._sum().times(-1))
            expression = replace(difference, relation=relation[0].replace("==", "="))
        if self.rest:
            raise self._unreadable()
        return expression

    def _sum(self) -> Expression:
        expression = self._product()
        while self.rest.startswith(("+", "-")):
            expression = expression.plus(self._product())
        return expression

    def _product(self) -> Expression:
        left = self._signed()
        while self._take("x"):
            right = self._signed()
            if left.terms and right.terms:
                raise TrackerError(_("Dice can be multiplied only by a number."))
            left = right.times(left.constant) if right.terms else left.times(right.constant)
        return left

    def _signed(self) -> Expression:
        signs = self._take("[+-]+")
        return self._atom().times((-1) ** signs[0].count("-") if signs else 1)

    def _atom(self) -> Expression:
        if dice := self._take(_DICE):
            return Expression(tuple(map(Term, _throws(dice))))
        if number := self._take("[0-9]+"):
            return Expression(constant=int(number[0]))
        if self._take(r"\("):
            inner = self._sum()
            if self._take(r"\)"):
                return inner
        raise self._unreadable()

    def _take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        match = re.match(pattern, self.rest)
        if match:
            self.rest = self.rest[match.end() :]
        return match

    def _unreadable(self) -> TrackerError:
        if not self.rest:
            return TrackerError(
                _("The dice “{text}” are incomplete. Examples: 2D6+1, 3D6kh2>=7, 10D6cs>=4.", text=self.text)
            )
        return TrackerError(
            _(
                "Cannot read “{rest}” in the dice “{text}”. Examples: 2D6+1, 3D6kh2>=7, 10D6cs>=4.",
                rest=self.rest.strip(),
                text=self.text,
            )
        )


def _throws(match: re.Match[str]) -> Iterator[Pool | D66]:
    count, sides = int(match["count"] or 1), int(match["sides"].replace("%", "100"))
    _refuse_too_many(count)
    if not 1 <= sides <= MAX_SIDES:
        raise TrackerError(_("A die has 1 to {limit} sides, not {sides}.", limit=MAX_SIDES, sides=sides))
    if sides == 66:
        if match["reroll"]:
            raise TrackerError(
                _("D66 is read as tens and units, so its dice cannot be re-rolled one by one.")
            )
        if match["keep"] is not None or match["dropped_end"] or match["target"]:
            raise TrackerError(_("D66 is read as tens and units, so its dice cannot be kept or counted."))
        yield from [D66()] * count
        return
    success = (match["relation"] or ">=", int(match["target"])) if match["target"] else None
    lowest = match["end"] == "l" or match["dropped_end"] == "h"
    yield Pool(count, sides, _kept(match, count), lowest, success, _rerolled(match, sides))


def _kept(match: re.Match[str], count: int) -> int:
    if match["dropped_end"]:
        if (drop := int(match["drop"] or 1)) > count:
            raise TrackerError(_("Cannot drop {drop} of {count} {count:die|dice}.", drop=drop, count=count))
        return count - drop
    keep = count if match["keep"] is None else int(match["keep"] or 1)
    if keep > count:
        raise TrackerError(_("Cannot keep {keep} of {count} {count:die|dice}.", keep=keep, count=count))
    return keep


def _rerolled(match: re.Match[str], sides: int) -> frozenset[int]:
    if not match["reroll"]:
        return frozenset()
    compare, target = RELATIONS[match["reroll_relation"] or "="], int(match["reroll"])
    faces = frozenset(face for face in range(1, sides + 1) if compare(face, target))
    if not faces:
        raise TrackerError(_("No face of a D{sides} is re-rolled in “{dice}”.", sides=sides, dice=match[0]))
    return faces


def _refuse_too_many(count: int) -> None:
    if count > MAX_DICE:
        raise TrackerError(
            _("The limit is {limit} dice in a roll, not {count}.", limit=MAX_DICE, count=count)
        )


def _refuse_past_limits(expression: Expression) -> None:
    terms = expression.terms
    _refuse_too_many(len(expression.dice))
    if any(abs(number) > MAX_NUMBER for number in (expression.constant, *(term.factor for term in terms))):
        raise TrackerError(_("The limit for a number in a roll is {limit}.", limit=MAX_NUMBER))
    if sum(expression.dice) > MAX_FACES:
        raise TrackerError(_("The limit for a roll is {limit} faces on all its dice.", limit=MAX_FACES))
    pools = [term.throw for term in terms if isinstance(term.throw, Pool)]
    if sum(sum(pool.dice) for pool in pools if pool.keep < pool.count) > MAX_FACES_WHEN_KEEPING:
        raise TrackerError(
            _("The limit when keeping dice is {limit} faces on all of them.", limit=MAX_FACES_WHEN_KEEPING)
        )
    combinations = prod(term.throw.spread + 1 for term in terms)
    span = 1 + sum(term.throw.spread * abs(term.factor) for term in terms)
    if min(combinations, span) > MAX_TOTALS:
        raise TrackerError(_("The limit for a roll is {limit} possible totals.", limit=MAX_TOTALS))
