"""The steps that change a game without asking: its log, values, score, units, markers and end."""

from typing import Literal

from tracker.scenario.fields import Formula, Id, IdOrFormula, Target, Text
from tracker.scenario.step_kinds.base import NamedStep, Step

Reason = Literal["points", "wiped-out", "fled", "conceded", "objective"]


class Log(Step):
    key = "log"
    log: Text
    """Writes a line in the log."""


class Set(Step):
    key = "set"
    set: dict[Target, Formula]
    """Gives names, or attributes such as side.shaken, new values."""


class Assign(Step):
    key = "assign"
    assign: dict[Id, Formula]
    """Gives each of these roles to a side."""


class Score(Step):
    key = "score"
    score: Formula
    """Gives this many points."""
    to: Formula
    """A side or a list of sides."""
    for_: Text
    """The reason, for the log."""


class Claim(Step):
    """Gives a deed to a side, unless it is already claimed or this scenario leaves that shared deed out."""

    key = "claim"
    claim: IdOrFormula
    """The deed's id, or a formula in braces that gives it."""
    to: Formula
    """The side."""
    unit: Formula = "none"
    """The unit that did it, if that is known."""


class Mark(Step):
    key = "mark"
    mark: Formula
    """Changes the state of these units or markers."""
    state: IdOrFormula
    """The state's id, or a formula in braces that gives it."""
    felled_by: Formula | None = None
    """The unit that gets the kill, if the state is out."""


class Add(NamedStep):
    key = "add"
    add: Id
    """Adds markers, or neutral models, of this kind."""
    count: Formula = "1"
    """How many."""
    label: Formula | None = None
    """Their label, if not the next number."""
    at: Formula | None = None
    """Their position, as [x, y]."""
    with_: dict[Id, Formula] = {}
    """Their own values."""


class Remove(Step):
    key = "remove"
    remove: Formula
    """Takes these markers out of the game."""


class Record(Step):
    key = "record"
    record: Id
    """Notes a fact of this name for whoever reads the finished game."""
    with_: dict[Id, Formula] = {}
    """Its values."""


class Retag(Step):
    key = "retag"
    retag: Formula
    """Changes a special rule of these units."""
    tag: Formula
    """The tag's id, in quotes."""
    level: Formula = "yes"
    """Its level, or yes. 0 or no takes it away."""


class End(Step):
    key = "end"
    end: Literal["now", "after-this-turn", "after-next-turn", "draw"]
    """Ends the game, or sets its last turn."""


class Win(Step):
    key = "win"
    win: Formula
    """This side, or this list of sides, wins at once."""
    reason: Reason = "objective"
    """How it won."""


class Lose(Step):
    key = "lose"
    lose: Formula
    """Puts this side, or this list of sides, out of the game."""
    reason: Reason = "objective"
    """How it lost."""


class Rejoin(Step):
    key = "rejoin"
    rejoin: Formula
    """Brings this side, or this list of sides, back into the game."""
