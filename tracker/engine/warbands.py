"""What formulas can read of a warband: its models, their traits, and the rows of the roll tables."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Protocol

from tracker.engine.state import State
from tracker.i18n import Message, _
from tracker.scenario.fields import span
from tracker.scenario.program import Program
from tracker.scenario.roster import Characteristic, Roster
from tracker.scenario.traits import OTHER, TYPE, RollTable, Row
from tracker.scenario.values import Ref, Value, as_list, formula_name

ARSENAL = "arsenal"
WHICH_OPPONENT = "which opponent"
"""In a record for one of several enemies, its index among the sides of the game."""
_TRAITS_SEEN: dict[Ref, tuple[Program, dict[str, Value], list[str]]] = {}


class Reader(Protocol):
    """The part of a `Scope` that is needed here."""

    program: Program
    state: State

    def plus(self, **names: Value) -> "Reader": ...

    def value(self, formula: str) -> Value: ...

    def holds(self, condition: str | None) -> bool: ...


def blank_warband(roster: Roster | None) -> dict[str, Value]:
    if roster is None:
        return {}
    details = {id: 0 if detail.kind == "number" else "" for id, detail in roster.details.items()}
    values: dict[str, Value] = {id: [] for id in (ARSENAL, *roster.holdings)}
    values |= dict.fromkeys(roster.currencies, 0) | details | {"battle": None}
    return {formula_name(id): value for id, value in values.items()}


def blank_model(roster: Roster | None) -> dict[str, Value]:
    if roster is None:
        return {}
    return {
        **{name: [] for name in ("kit", "skills", "injuries", "deeds")},
        **dict.fromkeys(map(formula_name, roster.counters), 0),
        "type": "",
        "group": "",
        "fate": "",
        "played": True,
        "fell": False,
        "battle": None,
        "base": dict.fromkeys(roster.currencies, 0),
        "profile": dict.fromkeys(roster.profile, 0),
    }


def models_of(scope: Reader, side: Ref | None = None) -> list[Ref]:
    """Those still on the roster. In a post-game, a model that has left it is `out`."""
    units = scope.state.all("unit", side=side)
    if not scope.program.scenario.is_post_game:
        return units
    return [unit for unit in units if scope.state.things[unit]["state"] != "out"]


def cost_of(scope: Reader, model: Ref) -> dict[str, int]:
    fields = scope.state.things[model]
    costs = [fields["base"], *(item["cost"] for item in fields["kit"])]
    return {currency: sum(cost.get(currency, 0) for cost in costs) for currency in fields["base"]}


def name_in(value: Value) -> str:
    """The English or typed name of a trait, an item or a text."""
    name = value.get("title", value.get("name")) if isinstance(value, dict) else value
    return name.text if isinstance(name, Message) else str(name)


def key_of_trait(program: Program, trait: Value) -> str | None:
    """By the trait itself, its id or any of its names."""
    if isinstance(trait, dict) and "key" in trait:
        return str(trait["key"])
    return (
        trait if isinstance(trait, str) and trait in program.traits else program.trait_named(name_in(trait))
    )


def held_traits(scope: Reader, holders: Value) -> list[tuple[Ref, str]]:
    """The key of each trait, with whoever has it. A warband's include those of its models."""
    found: list[tuple[Ref, str]] = []
    for holder in as_list(holders):
        found += [(holder, key) for key in _remembered_traits(scope, holder)]
        if holder.kind == "side":
            found += held_traits(scope, models_of(scope, holder))
    return found


def _remembered_traits(scope: Reader, holder: Ref) -> list[str]:
    """A thing's fields are replaced whenever they change, so the same fields have the same traits."""
    fields, known = scope.state.things[holder], _TRAITS_SEEN.get(holder)
    if known is None or known[0] is not scope.program or known[1] is not fields:
        known = _TRAITS_SEEN[holder] = scope.program, fields, list(filter(None, _own_traits(scope, holder)))
    return known[2]


def _own_traits(scope: Reader, holder: Ref) -> Iterator[str | None]:
    program, fields = scope.program, scope.state.things[holder]
    roster = program.scenario.roster or Roster()
    if holder.kind == "side":
        lists = (*map(formula_name, roster.holdings), ARSENAL)
        for id in roster.details:
            yield from program.traits_mentioned(id, name_in(fields[formula_name(id)]))[:1]
    else:
        lists = ("injuries", "skills", "kit")
        yield from program.traits_mentioned(TYPE, name_in(fields.get(TYPE) or fields["name"]))
    yield from (program.trait_named(name_in(each)) for name in lists for each in fields.get(name, ()))


def working_traits(scope: Reader, holders: Value) -> list[tuple[Ref, str]]:
    """Those held, less the items that lie idle in the arsenal."""
    traits = scope.program.traits
    return [
        (holder, key)
        for holder, key in held_traits(scope, holders)
        if holder.kind == "unit" or traits[key].kind != "item" or traits[key].in_arsenal
    ]


@lru_cache(maxsize=4096)
def trait_value(program: Program, key: str) -> dict[str, Value]:
    """A trait or a row as formulas see it."""
    trait = program.traits[key]
    own: dict[str, Value] = {"id": key.rpartition(".")[2], "key": key, "title": Message(trait.title)}
    free = dict.fromkeys(program.scenario.roster.currencies if program.scenario.roster else (), 0)
    own |= {"kind": trait.kind, "cost": free | trait.cost, "upkeep": free | trait.upkeep}
    if isinstance(trait, Row):
        own["on"] = None if trait.on == OTHER else span(trait.on)[0]
    return {"on": None, **program.trait_values(key), **own, "text": Message(trait.text) if trait.text else ""}


def row_for(scope: Reader, table: RollTable, total: int) -> str | None:
    """The key of the row that this total gives."""
    rows = {key: table.rows[id] for id, key in scope.program.row_keys[table.id].items()}
    fitting = [key for key, row in rows.items() if row.covers(total)]
    others = [key for key, row in rows.items() if row.on == OTHER]
    return next((key for key in (*fitting, *others) if scope.holds(rows[key].when)), None)


def blocker(scope: Reader, model: Ref, what: str) -> str | None:
    traits = scope.program.traits
    return next((key for _model, key in held_traits(scope, model) if what in traits[key].blocks), None)


def amount_of(scope: Reader, model: Ref, what: str) -> Value:
    """None for a characteristic that the roster does not give as a number."""
    fields, roster = scope.state.things[model], scope.program.scenario.roster or Roster()
    amount = fields[formula_name(what)] if what in roster.counters else fields["profile"].get(what)
    return amount if isinstance(amount, int) else None


def allowed_change(scope: Reader, model: Ref, what: str, change: int) -> int:
    """As much of `change` as the limits of this counter or characteristic allow."""
    roster, now = scope.program.scenario.roster or Roster(), amount_of(scope, model, what)
    rule: Characteristic = roster.counters.get(what) or roster.profile[what]
    if now is None:
        return change
    if change < 0:
        return min(0, max(change, int(scope.plus(model=model).value(rule.min)) - now))
    most = scope.plus(model=model).value(rule.max or "none")
    return change if most is None else max(0, min(change, int(most) - now))


def _holds(scope: Reader, holders: Value, trait: Value) -> int:
    wanted = key_of_trait(scope.program, trait)
    return [key for _holder, key in held_traits(scope, holders)].count(wanted or "")


def _traits_of(scope: Reader, holders: Value) -> list[Value]:
    return [trait_value(scope.program, key) for _holder, key in held_traits(scope, holders)]


def _trait_for(scope: Reader, name: Value) -> Value:
    key = key_of_trait(scope.program, name)
    return trait_value(scope.program, key) if key else None


def _added(scope: Reader, holders: Value, name: str) -> Value:
    values = (scope.program.trait_values(key) for _holder, key in working_traits(scope, holders))
    return sum(each[formula_name(name)] for each in values)


def _can_gain(scope: Reader, models: Value, what: str) -> bool:
    return all(allowed_change(scope, m, what, 1) and not blocker(scope, m, what) for m in as_list(models))


def _table(scope: Reader, table: Value) -> RollTable:
    id = table["id"] if isinstance(table, dict) else table
    if id not in scope.program.scenario.roll_tables:
        raise LookupError(_("there is no roll table {name}", name=id))
    return scope.program.scenario.roll_tables[id]


def _look_up(scope: Reader, table: Value, total: int) -> Value:
    key = row_for(scope, _table(scope, table), total)
    return trait_value(scope.program, key) if key else None


def _offered(scope: Reader, keys: Mapping[str, str]) -> list[Value]:
    program = scope.program
    return [trait_value(program, key) for key in keys.values() if scope.holds(program.traits[key].when)]


def _rows_of(scope: Reader, table: Value) -> list[Value]:
    return _offered(scope, scope.program.row_keys[_table(scope, table).id])


def _of_kind(scope: Reader, kind: str) -> list[Value]:
    """The rows of tables come first."""
    traits = scope.program.traits
    keys = sorted(
        (key for key in traits if traits[key].kind == kind), key=lambda k: type(traits[k]) is not Row
    )
    return _offered(scope, {key: key for key in keys})


def _choices(scope: Reader, trait: Value) -> list[Value]:
    return _offered(scope, scope.program.choice_keys[key_of_trait(scope.program, trait) or ""])


def _groups(scope: Reader, models: Value) -> list[list[Ref]]:
    groups: dict[object, list[Ref]] = {}
    for model in as_list(models):
        groups.setdefault(scope.state.things[model]["group"] or model, []).append(model)
    return list(groups.values())


_FUNCTIONS: tuple[Callable[..., Value], ...] = (
    *(_holds, _traits_of, _trait_for, _added, _can_gain),
    *(_look_up, _rows_of, _of_kind, _choices, _groups),
)
FUNCTIONS = {function.__name__.lstrip("_"): function for function in _FUNCTIONS}


def functions_for(scope: Reader) -> dict[str, Callable[..., Value]]:
    return {name: partial(function, scope) for name, function in FUNCTIONS.items()}
