"""The steps that a scenario is made of. Each kind is recognised by the one key that names it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, Union

from pydantic import BeforeValidator, Discriminator, Tag, model_validator
from typing_extensions import TypeAliasType

from tracker.i18n import _
from tracker.scenario.fields import Dice, Formula, Id, IdOrFormula, Part, Span, Target, Text
from tracker.scenario.values import formula_name

EACH = "each"
Reason = Literal["points", "wiped-out", "fled", "conceded", "objective"]


class Step(Part):
    key: ClassVar[str]

    id: Id = ""
    when: Formula | None = None
    on_paper: Text | None = None
    """What the table sheet prints instead of this step and those inside it. Empty text prints nothing."""

    def blocks(self) -> Iterator[tuple[tuple[str, ...], "Block"]]:
        """The steps nested in this one, each list with the keys that lead to it."""
        for name, field in type(self).model_fields.items():
            value = getattr(self, name)
            if isinstance(value, list) and value and isinstance(value[0], Step):
                yield (field.alias or name,), value
            elif isinstance(value, dict):
                for label, branch in value.items():
                    if isinstance(branch, Branch) and branch.do:
                        yield (field.alias or name, label, "do"), branch.do


class NamedStep(Step):
    """A step that leaves a value behind, under `as` or else under its id."""

    as_: Id | None = None

    @property
    def name(self) -> str:
        return formula_name(self.as_ or self.id)


class Branch(Part):
    """An option of a choice or an outcome of a roll."""

    text: Text = ""
    when: Formula | None = None
    do: "Block" = []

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
    else_: Text


class Detail(Part):
    """A line under a prompt or in the status panel."""

    text: Text
    when: Formula | None = None
    for_each: Formula | None = None
    as_: Id = "item"

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: object) -> object:
        return {"text": data} if isinstance(data, str) else data


class Limits(Part):
    min: Formula = "0"
    max: Formula | None = None


class Input(Limits):
    """One line of a form."""

    text: Text
    kind: Literal["number", "decimal", "yes-no", "choice", "text"] = "number"
    options: dict[str, Text] = {}
    default: Formula | None = None
    when: Formula | None = None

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
    text: Text = ""
    details: list[Detail] = []
    by: Formula | None = None
    secret: bool = False
    default: Formula | None = None
    remember: bool = False
    always_ask: bool = False
    require: list[Requirement] = []
    then: "Block" = []
    skipped: "Block" = []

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

    @property
    def wording(self) -> str:
        return self.tell


class Ask(Asking):
    key = "ask"
    ask: Text
    else_: "Block" = []

    @property
    def wording(self) -> str:
        return self.ask


class Write(Asking):
    key = "write"
    write: Text

    @property
    def wording(self) -> str:
        return self.write


class Choose(Asking):
    key = "choose"
    choose: dict[str, Branch]


class Number(Asking):
    key = "number"
    number: Limits


class Form(Asking):
    key = "form"
    form: dict[Id, Input]


class Headcount(Asking):
    key = "headcount"
    headcount: Text

    @property
    def wording(self) -> str:
        return self.headcount


class Pick(Asking):
    key = "pick"
    pick: Limits | Literal["one"]
    from_: Formula
    label: Text | None = None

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


class Roll(Asking):
    key = "roll"
    roll: Dice
    outcomes: dict[Span, Branch] = {}


class RollOff(Asking):
    key = "roll-off"
    roll_off: Dice
    bonus: Formula = "0"
    ties: Formula | None = None


class Reveal(Asking):
    """Asks only when the app cannot read the secret, so that its owner must declare it."""

    key = "reveal"
    reveal: Id
    for_: Formula | None = None


class Log(Step):
    key = "log"
    log: Text


class Set(Step):
    key = "set"
    set: dict[Target, Formula]


class Assign(Step):
    key = "assign"
    assign: dict[Id, Formula]


class Score(Step):
    key = "score"
    score: Formula
    to: Formula
    for_: Text


class Claim(Step):
    """Gives a deed to a side, unless it is already claimed or this scenario leaves that shared deed out."""

    key = "claim"
    claim: IdOrFormula
    """The deed's id, or a formula in braces that gives it."""
    to: Formula
    unit: Formula = "none"
    """The unit that did it, if that is known."""


class Mark(Step):
    key = "mark"
    mark: Formula
    state: IdOrFormula


class Add(NamedStep):
    key = "add"
    add: Id
    count: Formula = "1"
    label: Formula | None = None
    at: Formula | None = None
    with_: dict[Id, Formula] = {}


class Remove(Step):
    key = "remove"
    remove: Formula


class Record(Step):
    """Notes a fact for whoever reads the finished game, such as a campaign's ledger."""

    key = "record"
    record: Id
    with_: dict[Id, Formula] = {}


class If(Step):
    key = "if"
    if_: Formula
    then: "Block" = []
    else_: "Block" = []


class ForEach(Step):
    key = "for-each"
    for_each: Formula
    as_: Id = "item"
    do: "Block"


class While(Step):
    key = "while"
    while_: Formula
    do: "Block"


class Use(Step):
    key = "use"
    use: Id
    with_: dict[Id, Formula] = {}


class Consult(Step):
    """Runs a rule helper. `with` gives its unit, and any inputs that it need not ask for."""

    key = "consult"
    consult: Id
    with_: dict[Id, Formula] = {}


class Retag(Step):
    """Gives units the special rule `tag` at this `level`, or takes it away if that is 0 or no."""

    key = "retag"
    retag: Formula
    tag: Formula
    level: Formula = "yes"


class Stop(Step):
    key = "stop"
    stop: Literal["procedure", "action"]


class End(Step):
    key = "end"
    end: Literal["now", "after-this-turn", "after-next-turn", "draw"]


class Win(Step):
    key = "win"
    win: Formula
    reason: Reason = "objective"


STEP_KINDS: dict[str, type[Step]] = {
    kind.key: kind
    for kind in (
        *(Tell, Ask, Write, Choose, Number, Form, Headcount, Pick, Place, Roll, RollOff, Reveal),
        *(Log, Set, Assign, Score, Claim, Mark, Add, Remove, Record),
        *(If, ForEach, While, Use, Stop, End, Win),
        *(Consult, Retag),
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
