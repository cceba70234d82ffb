"""A rule helper: one definition that gives a card, a form, the working and exact odds."""

from functools import cached_property
from keyword import iskeyword
from typing import Self

from pydantic import Field, model_validator

from tracker.i18n import _
from tracker.scenario import steps
from tracker.scenario.fields import Formula, Id, Part, Text
from tracker.scenario.values import formula_name

ACTION_PREFIX = "rule-"
# Every helper has these names, beside its inputs.
HELPER_NAMES = ("helper", "unit", "owner", "picked", "inputs", "result", "outcome", "answer")
# An attack has these too.
ATTACK_NAMES = ("target", "weapon")
_WORKING_STEPS = (steps.Roll, steps.Log, steps.Set, steps.If, steps.ForEach, steps.While)


class HelperInput(steps.Input):
    """One line of a helper's form."""

    as_: Id | None = None
    """The name by which formulas read it, if not its id."""
    of_unit: Formula | None = None
    """The default when the helper is used for a unit."""


class Outcome(Part):
    """One way in which a helper can come out. The first whose `when` holds is the answer."""

    title: Text
    """Its name in the odds."""
    when: Formula | None = None
    """When it is the answer."""
    text: Text = ""
    """The answer as a sentence, if the title does not say enough."""


class Subject(Part):
    """The units that a helper can be used for in a game."""

    text: Text
    """The question."""
    from_: Formula = (
        "[unit for unit in units + all_neutrals if unit.state in ['standing', 'down'] or unit.guessed]"
    )
    """The units. By default, those that are on the table or may be."""
    label: Text = "{item} ({item.side})"
    """How each `item` is shown."""


class Target(Subject):
    """The units that `unit` can attack."""

    from_: Formula = (
        "[other for other in [foe for side in owner.enemies for foe in side.units] + all_neutrals"
        " if other != unit and (other.state in ['standing', 'down'] or other.guessed)]"
    )
    """The units. By default, the enemies and neutral models that are on the table or may be."""
    label: Text = "{item}"
    """How each `item` is shown."""


class Helper(Part):
    title: Text
    """Its name."""
    aka: list[str] = []
    """More words that search finds it by, in any language."""
    text: Text
    """The card."""
    key: str = Field(default="", pattern="^[a-z]?$")
    """A letter that starts it in a game."""
    unit: Subject | None = None
    """The units that it can be used for."""
    target: Target | None = None
    """Whom `unit` can attack. With it, the helper is one of the board's attacks."""
    weapons: Formula = "[]"
    """The lines of its card that `unit` can attack with. The chosen one is `weapon`."""
    inputs: dict[Id, HelperInput] = {}
    """The lines of its form."""
    do: steps.Block = []
    """The working: rolls, sums, and log lines that explain them."""
    result: Formula | None = None
    """The answer as a value, such as a number of wounds."""
    outcomes: dict[Id, Outcome] = {}
    """The ways in which it can come out."""
    answer: Text = ""
    """The answer as a sentence, for whatever outcome has none of its own."""
    apply: steps.Block = []
    """What an accepted answer does to a game. With a `unit` section it runs only if a unit was named."""

    @model_validator(mode="after")
    def _always_answers(self) -> Self:
        if not (self.outcomes or (self.result and self.answer)):
            raise ValueError(_("A helper needs outcomes, or a result and an answer."))
        if self.outcomes and list(self.outcomes.values())[-1].when:
            raise ValueError(_("The last outcome covers everything else, so it takes no when."))
        if not all(isinstance(step, _WORKING_STEPS) for step in self.working):
            allowed = [kind.key for kind in _WORKING_STEPS]
            raise ValueError(_("A helper's working can use only these steps: {keys}.", keys=allowed))
        if self.target and not self.unit:
            raise ValueError(_("A helper with a target needs a unit too."))
        for name in self.input_names.values():
            if name in self._given_names or iskeyword(name) or not name.isidentifier():
                raise ValueError(_("A formula cannot call an input {name}. Name it with as.", name=name))
        return self

    @property
    def _given_names(self) -> tuple[str, ...]:
        return HELPER_NAMES + ATTACK_NAMES if self.target else HELPER_NAMES

    @property
    def input_names(self) -> dict[str, str]:
        return {id: formula_name(line.as_ or id) for id, line in self.inputs.items()}

    @cached_property
    def working(self) -> list[steps.Step]:
        """Every step under `do`, however deep."""
        found = list(self.do)
        for step in found:
            found.extend(child for _keys, block in step.blocks() for child in block)
        return found

    @property
    def own_names(self) -> list[str]:
        """Names that stay inside the helper, even if the scenario has values called the same."""
        assigned = (name for step in self.working if isinstance(step, steps.Set) for name in step.set)
        rolled = (step.name for step in self.working if isinstance(step, steps.Roll) and step.as_)
        return [*self._given_names, *self.input_names.values(), *filter(str.isidentifier, assigned), *rolled]


class Conclude(steps.Step):
    """Works out a helper's answer. It is made by `closing_steps`, never written in a file."""

    key = "conclude"
    conclude: str


def opening_steps(id: str, helper: Helper) -> steps.Block:
    """What comes before `do`: the unit and the inputs, unless a `consult` step has given them."""
    names = helper.input_names
    form = {key: _form_line(names[key], line) for key, line in helper.inputs.items()}
    unpacked = {name: f"inputs[{key!r}] if {name} == none else {name}" for key, name in names.items()}
    subject = helper.unit or Subject.model_construct(text="", from_="[]")
    return [
        steps.Pick.model_construct(
            id=f"{id}.unit",
            as_="picked",
            when="not unit",
            title=helper.title,
            text=subject.text,
            pick=steps.Limits.model_construct(max="1"),
            from_=subject.from_,
            label=subject.label,
        ),
        steps.Set.model_construct(set={"unit": "unit or first(picked)", "owner": "unit and unit.side"}),
        *_aiming_steps(id, helper),
        _asked(steps.Form, f"{id}.inputs", helper, as_="inputs", form=form),
        steps.Set.model_construct(set=unpacked),
        *(steps.Log.model_construct(when=when, log=text) for when, text in _headings(helper).items()),
    ]


def _aiming_steps(id: str, helper: Helper) -> steps.Block:
    if not helper.target:
        return []

    def pick(name: str, **fields: object) -> steps.Step:
        when = f"unit and not {name}"
        return steps.Pick.model_construct(
            None, id=f"{id}.{name}", as_=name, when=when, title=helper.title, by="owner", pick="one", **fields
        )

    return [
        pick("weapon", text="{unit}", from_=helper.weapons),
        pick("target", text=helper.target.text, from_=helper.target.from_, label=helper.target.label),
    ]


def _headings(helper: Helper) -> dict[str, str]:
    """The first line of the working, by the condition under which it is logged."""
    if not helper.target:
        return {"unit": "{helper}: {unit} ({owner})", "not unit": "{helper}"}
    return {
        "target and weapon": "{helper}: {unit} ({owner}) → {target}, {weapon}",
        "target and not weapon": "{helper}: {unit} ({owner}) → {target}",
        "not target": "{helper}",
    }


def closing_steps(id: str, helper: Helper) -> steps.Block:
    """What comes between `do` and `apply`: the answer, which the players accept or skip."""
    needed = "target" if helper.target else "unit" if helper.unit else "yes"
    return [
        Conclude.model_construct(conclude=id),
        _asked(steps.Tell, f"{id}.answer", helper, as_="picked", tell="{answer}"),
        steps.Stop.model_construct(when=f"not {needed}", stop="action"),
    ]


def _asked(kind: type[steps.Asking], id: str, helper: Helper, **fields: object) -> steps.Step:
    text, when = ("{unit} → {target}", "target") if helper.target else ("{unit}", "unit")
    whose = steps.Detail.model_construct(text=text, when=when)
    return kind.model_construct(None, id=id, title=helper.title, by="owner", details=[whose], **fields)


def _form_line(name: str, line: HelperInput) -> steps.Input:
    default = repr(line.default) if line.default in line.options else line.default
    if line.of_unit:
        default = f"({line.of_unit}) if unit else ({default or 0})"
    when = f"{name} == none and ({line.when or 'yes'})"
    return line.model_copy(update={"default": default, "when": when, "optional": True})
