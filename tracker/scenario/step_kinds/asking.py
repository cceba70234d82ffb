"""The steps that wait for the players."""

from typing import Any, Literal, Self

from pydantic import model_validator

from tracker.i18n import _
from tracker.scenario.fields import Dice, Formula, Id, Part, Span, Text
from tracker.scenario.filters import Selection
from tracker.scenario.step_kinds.base import Block, Branch, NamedStep

EACH = "each"
NOBODY = "nobody"


class Requirement(Part):
    that: Formula
    """What must hold of the answer."""
    else_: Text
    """What players are told if it does not."""


class Detail(Part):
    """A line under a prompt or in the status panel."""

    text: Text
    """The line."""
    when: Formula | None = None
    """It is shown only if this holds."""
    on_paper: Text | None = None
    """What the table sheet prints in its place."""
    for_each: Formula | None = None
    """A list, for one line an item."""
    as_: Id = "item"
    """The name of the item."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: object) -> object:
        return {"text": data} if isinstance(data, str) else data


class Limits(Part):
    min: Formula = "0"
    """The least."""
    max: Formula | None = None
    """The most."""


class Input(Limits):
    """One line of a form."""

    text: Text
    """The label."""
    kind: Literal["number", "decimal", "yes-no", "choice", "text"] = "number"
    """What is entered."""
    options: dict[str, Text] = {}
    """Ids and labels, which make it a choice."""
    default: Formula | None = None
    """The answer that is offered."""
    when: Formula | None = None
    """It is asked only if this holds."""
    offered: Formula | None = None
    """What it is filled with when the form's offer `item` is taken."""
    optional: bool = False
    """A program may leave it out of its answer, and gets the default."""

    @model_validator(mode="after")
    def _options_make_a_choice(self) -> Self:
        if self.options:
            self.kind = "choice"
        elif self.kind == "choice":
            raise ValueError(_("A choice needs options."))
        return self


class Asking(NamedStep):
    """A step that waits for the players."""

    title: Text = ""
    """A short heading, which also names the step for undo."""
    text: Text = ""
    """The question or instruction."""
    details: list[Detail] = []
    """More lines under it."""
    by: Formula | None = None
    """The side that answers, a list of which any one may, or `each` to ask all in turn."""
    secret: bool = False
    """The answer is sealed until a reveal step. With `by: nobody` the app decides it at random."""
    default: Formula | None = None
    """The answer that is offered."""
    remember: bool = False
    """Offer the last answer again."""
    always_ask: bool = False
    """Ask even when only one answer is possible."""
    require: list[Requirement] = []
    """Conditions that the answer must meet."""
    then: Block = []
    """Steps to run once it is answered; for ask, only on a yes."""
    skipped: Block = []
    """Steps to run if it is skipped."""

    @property
    def wording(self) -> str:
        return self.text

    @property
    def is_blind(self) -> bool:
        """It is a secret that nobody knows."""
        return self.secret and self.by == NOBODY

    @model_validator(mode="after")
    def _secrets_have_owners(self) -> Self:
        if not self.secret:
            return self
        if not isinstance(self, Pick | Choose | Write | Number | Roll | Place):
            raise ValueError(_("Only pick, choose, write, number, roll and place can be secret."))
        if not (self.id and self.by):
            raise ValueError(_("A secret needs an id, and an owner under by."))
        is_endless = isinstance(self, Write) or (isinstance(self, Number) and self.number.max is None)
        if self.is_blind and is_endless:
            raise ValueError(_("The app cannot make up a text, or a number that has no max."))
        steers = any(path[0] in ("choose", "outcomes") for path, _steps in self.blocks())
        if self.remember or self.require or steers:
            raise ValueError(
                _("A secret cannot be remembered, required of, or steer steps before its reveal.")
            )
        return self


class Tell(Asking):
    key = "tell"
    tell: Text
    """Shows an instruction, and waits."""

    @property
    def wording(self) -> str:
        return self.tell


class Ask(Asking):
    key = "ask"
    ask: Text
    """Asks a yes-or-no question."""
    else_: Block = []
    """Steps to run on a no."""

    @property
    def wording(self) -> str:
        return self.ask


class Write(Asking):
    key = "write"
    write: Text
    """Asks for a text."""

    @property
    def wording(self) -> str:
        return self.write


class Choose(Asking):
    key = "choose"
    choose: dict[str, Branch]
    """Asks for one of these options, by id."""


class Number(Asking):
    key = "number"
    number: Limits
    """Asks for a whole number within these limits."""


class Form(Asking):
    key = "form"
    form: dict[Id, Input]
    """Asks for several values at once."""
    offers: Formula | None = None
    """A list of things to search by the first input. Taking one fills the form in."""


class Headcount(Asking):
    key = "headcount"
    headcount: Text
    """Asks how many of each side's units still stand."""

    @property
    def wording(self) -> str:
        return self.headcount


class Pick(Asking):
    key = "pick"
    pick: Limits | Literal["one"]
    """Asks for items of a list: `one`, a number of them, or min and max."""
    from_: Selection
    """The list, or a model filter."""
    label: Text | None = None
    """How each `item` is shown."""
    numbered: bool = False
    """A program's answer names the items by their places in the list, not by their ids."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        count = data.get("pick")
        if isinstance(count, str) and count != "one":
            return {**data, "pick": {"min": count, "max": count}}
        return data


class Place(Asking):
    key = "place"
    place: Formula
    """Asks where these markers are on the map."""


class Roll(Asking):
    key = "roll"
    roll: Dice
    """Asks for dice, such as 2D6+1."""
    outcomes: dict[Span, Branch] = {}
    """What each range of totals leads to."""


class RollOff(Asking):
    key = "roll-off"
    roll_off: Dice
    """Every side rolls these dice. The value is the winner."""
    among: Formula | None = None
    """The sides that roll, if not all that are in the game."""
    order: bool = False
    """The value is a list of the sides, from the highest roll to the lowest."""
    bonus: Formula = "0"
    """What `side` adds."""
    ties: Formula | None = None
    """The side that wins a tie. Without it, ties are rolled again."""


class Reveal(Asking):
    """Asks only when the app cannot read the secret, so that its owner must declare it."""

    key = "reveal"
    reveal: Id
    """Opens the secret with this id."""
    for_: Formula | None = None
    """Reveal only which of these items are in it."""
