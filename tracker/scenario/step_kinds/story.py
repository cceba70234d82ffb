"""The steps that change a story campaign."""

from tracker.scenario.fields import Formula, Target
from tracker.scenario.step_kinds.base import Step


class Change(Step):
    key = "change"
    change: dict[Target, Formula]
    """Adds to numbers of the campaign file, such as winner.renown. A minus takes away."""


class HandOver(Step):
    key = "hand-over"
    hand_over: Formula
    """Changes who has these holdings. With neither to nor from, nobody has them."""
    to: Formula | None = None
    """The player or faction that takes them."""
    from_: Formula | None = None
    """Who loses them. Only shared holdings need it."""
