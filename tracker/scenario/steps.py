"""The steps that a scenario is made of. Each kind is recognised by the one key that names it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, Union

from pydantic import BeforeValidator, Discriminator, Tag, model_validator
from typing_extensions import TypeAliasType

from tracker.i18n import _
from tracker.scenario.fields import Dice, Formula, Id, IdOrFormula, Part, Span, Target, Text, key_of
from tracker.scenario.filters import Selection
from tracker.scenario.values import formula_name

EACH = "each"
Reason = Literal["points", "wiped-out", "fled", "conceded", "objective"]
WHOLE_SUM = "*"
Amounts = Annotated[
    dict[str, Formula], BeforeValidator(lambda data: {WHOLE_SUM: data} if isinstance(data, str) else data)
]
"""A formula for each thing; or one that gives them all, such as `item.cost`, kept under WHOLE_SUM."""


class Step(Part):
    key: ClassVar[str]

    id: Id = ""
    """Names the step and its value. Unique in the scenario and its system."""
    when: Formula | None = None
    """The step runs only if this holds."""
    on_paper: Text | None = None
    """What the table sheet prints instead of this step and those inside it. Empty text prints nothing."""

    def blocks(self) -> Iterator[tuple[tuple[str, ...], "Block"]]:
        """The steps nested in this one, each list with the keys that lead to it."""
        for name in type(self).model_fields:
            value = getattr(self, name)
            if isinstance(value, list) and value and isinstance(value[0], Step):
                yield (key_of(name),), value
            elif isinstance(value, dict):
                for label, branch in value.items():
                    if isinstance(branch, Branch) and branch.do:
                        yield (key_of(name), label, "do"), branch.do


class NamedStep(Step):
    """A step that leaves a value behind, under `as` or else under its id."""

    as_: Id | None = None
    """The name of the step's value, if not its id."""

    @property
    def name(self) -> str:
        return formula_name(self.as_ or self.id)


class Branch(Part):
    """An option of a choice or an outcome of a roll."""

    text: Text = ""
    """What players read."""
    when: Formula | None = None
    """It applies only if this holds."""
    do: "Block" = []
    """The steps that follow from it."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: object) -> object:
        """A branch may be only its text, only its steps, or one step with the text beside it."""
        if isinstance(data, str):
            return {"text": data}
        if isinstance(data, list):
            return {"do": data}
        if isinstance(data, dict) and "do" not in data and _step_key(data):
            own = {key: data[key] for key in ("text", "when") if key in data}
            return {**own, "do": [{key: value for key, value in data.items() if key not in own}]}
        return data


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
    """The side that answers, or `each` to ask both in turn."""
    secret: bool = False
    """The answer is sealed until a reveal step."""
    default: Formula | None = None
    """The answer that is offered."""
    remember: bool = False
    """Offer the last answer again."""
    always_ask: bool = False
    """Ask even when only one answer is possible."""
    require: list[Requirement] = []
    """Conditions that the answer must meet."""
    then: "Block" = []
    """Steps to run once it is answered; for ask, only on a yes."""
    skipped: "Block" = []
    """Steps to run if it is skipped."""

    @property
    def wording(self) -> str:
        return self.text

    @model_validator(mode="after")
    def _secrets_have_owners(self) -> Self:
        if not self.secret:
            return self
        if not isinstance(self, Pick | Choose | Write | Number):
            raise ValueError(_("Only pick, choose, write and number can be secret."))
        if not (self.id and self.by):
            raise ValueError(_("A secret needs an id, and an owner under by."))
        if self.remember or self.require or any(path[0] == "choose" for path, _steps in self.blocks()):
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
    else_: "Block" = []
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
    """Both sides roll these dice. The value is the winner."""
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
    """Adds markers of this kind."""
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


class If(Step):
    key = "if"
    if_: Formula
    """Runs then if this holds, and otherwise else."""
    then: "Block" = []
    """Steps to run if it holds."""
    else_: "Block" = []
    """Steps to run if it does not."""


class ForEach(Step):
    key = "for-each"
    for_each: Selection
    """Runs steps once for each item of this list, or each model that this filter lets through."""
    as_: Id = "item"
    """The name of the item. With a filter it is `model`."""
    do: "Block"
    """The steps."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        return {"as": "model", **data} if isinstance(data.get("for-each"), dict) else data


class While(Step):
    key = "while"
    while_: Formula
    """Repeats steps for as long as this holds."""
    do: "Block"
    """The steps."""


class Use(Step):
    key = "use"
    use: Id
    """Runs the procedure with this id."""
    with_: dict[Id, Formula] = {}
    """Values that it is given."""


class Takes(Step):
    key = "takes"
    takes: list[Id]
    """Makes up a whole procedure, and names the values that it must be given."""
    defaults: dict[Id, Formula] = {}
    """The values that it may be given, and what each is otherwise."""
    do: "Block"
    """Its steps. Of the names that its user has made, they may read only these."""


class RollOn(Step):
    key = "roll-on"
    roll_on: Id
    """Rolls on the table with this id, and gives the row that comes up."""
    for_: Selection | None = None
    """Models to roll for, one after another."""
    total: Formula | None = None
    """A total to look up, in place of the dice."""
    keep: Id | None = None
    """A name for the row. The row is then not given until a give step does so."""
    with_: dict[Id, Formula] = {}
    """Values for the table's defaults."""


class Transfer(Step):
    to: Selection | None = None
    """Whose they are, if not `model`'s or the warband's."""
    for_: Text = ""
    """The reason, for the ledger. In a trait or a row it is that one's title."""


class Gain(Transfer):
    key = "gain"
    gain: Amounts
    """Adds to these currencies, counters or characteristics, or to the campaign points."""


class Pay(Transfer):
    key = "pay"
    pay: Amounts
    """Takes from these currencies, counters or characteristics."""


class Give(Step):
    key = "give"
    give: IdOrFormula
    """Gives the trait or tag with this id; or, in braces, a trait, a row, an item or a name."""
    to: Selection | None = None
    """Who gets it, if not `model` or the warband."""
    kind: Id | None = None
    """Its kind, if it is only a name."""
    cost: Amounts = {}
    """What an item is worth. Nothing is paid."""


class Take(Step):
    key = "take"
    take: IdOrFormula
    """Takes away the trait or tag with this id; or, in braces, a trait, an item or a name."""
    from_: Selection | None = None
    """Who loses it, if not `model` or the warband."""
    kind: Id | None = None
    """Its kind, if it is only a name."""


class Trigger(Step):
    key = "trigger"
    trigger: Id
    """Runs the steps that the warband's traits have for this moment."""
    for_: Selection | None = None
    """Only the traits of these models."""


class LoseModel(Step):
    key = "lose-model"
    lose_model: Text
    """Takes a model off the roster, with this fate."""
    who: Selection | None = None
    """The models, if not `model`."""
    leaves_kit: bool = False
    """Its kit goes to the arsenal."""


class Recruit(NamedStep):
    key = "recruit"
    recruit: Text
    """Adds a model of this name to the roster. Nothing is paid."""
    like: Formula | None = None
    """A model to copy, whose group it joins."""
    type: Text = ""
    """Its type."""
    cost: Amounts = {}
    """What it is worth without kit."""
    tags: Formula | None = None
    """A list of its tags' ids."""
    profile: Amounts = {}
    """Its characteristics."""


class Consult(Step):
    key = "consult"
    consult: Id
    """Runs the rule helper with this id."""
    with_: dict[Id, Formula] = {}
    """Its unit, and inputs that it need not ask for."""


class Retag(Step):
    key = "retag"
    retag: Formula
    """Changes a special rule of these units."""
    tag: Formula
    """The tag's id, in quotes."""
    level: Formula = "yes"
    """Its level, or yes. 0 or no takes it away."""


class Stop(Step):
    key = "stop"
    stop: Literal["procedure", "action"]
    """Leaves the procedure or the action."""


class End(Step):
    key = "end"
    end: Literal["now", "after-this-turn", "after-next-turn", "draw"]
    """Ends the game, or sets its last turn."""


class Win(Step):
    key = "win"
    win: Formula
    """This side wins at once."""
    reason: Reason = "objective"
    """How it won."""


STEP_KINDS: dict[str, type[Step]] = {
    kind.key: kind
    for kind in (
        *(Tell, Ask, Write, Choose, Number, Form, Headcount, Pick, Place, Roll, RollOff, Reveal),
        *(Log, Set, Assign, Score, Claim, Mark, Add, Remove, Record),
        *(If, ForEach, While, Use, Stop, End, Win),
        *(Consult, Retag, Takes, RollOn),
        *(Gain, Pay, Give, Take, Trigger, LoseModel, Recruit),
    )
}


def _step_key(data: object) -> str | None:
    if isinstance(data, Step):
        return data.key
    return next((key for key in data if key in STEP_KINDS), None) if isinstance(data, dict) else None


def _as_steps(data: object) -> object:
    return [data] if isinstance(data, dict) else [] if data == "" else data


_TAGGED = tuple(Annotated[kind, Tag(f"<{key}>")] for key, kind in STEP_KINDS.items())
_BY_KEY = Discriminator(lambda data: (key := _step_key(data)) and f"<{key}>")

if TYPE_CHECKING:
    Block = list[Step]
else:
    Block = TypeAliasType(
        "Block",
        Annotated[list[Annotated[Union[_TAGGED], _BY_KEY]], BeforeValidator(_as_steps)],  # noqa: UP007
    )
