"""The steps that change a warband. Each changes the game, notes a record for the ledger, and logs a line."""

from collections.abc import Mapping
from dataclasses import dataclass

from tracker.engine.events import Added, Changed, Recorded
from tracker.engine.forces import MAX_UNITS
from tracker.engine.machine import Machine
from tracker.engine.scope import Scope
from tracker.engine.warbands import (
    ARSENAL,
    WHICH_OPPONENT,
    allowed_change,
    amount_of,
    blank_model,
    blocker,
    key_of_trait,
    models_of,
    name_in,
    trait_value,
    working_traits,
)
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, later, speaking, sum_of
from tracker.scenario import steps
from tracker.scenario.formula import FormulaError, placeholders
from tracker.scenario.roster import POINTS, Roster, ledger_name
from tracker.scenario.traits import KEPT_IN
from tracker.scenario.values import Ref, Value, as_list, formula_name
from tracker.text import free_name

# The name under which a frame keeps the title of the trait whose steps it runs. No formula can spell it.
CAUSE = "own cause"
_COPIED = ("type", "base", "kit", "skills", "injuries", "profile", "tags")
_LINES = {
    ("injury", False): N_("{name} is injured: {what}"),
    ("injury", True): N_("{name} is rid of {what}"),
    ("skill", False): N_("{name} learns {what}"),
    ("skill", True): N_("{name} loses the skill {what}"),
    ("item", False): N_("{name} receives {what}"),
    ("item", True): N_("{name} parts with {what}"),
    ("tag", False): N_("{name} is now {what}"),
    ("tag", True): N_("{name} is no longer {what}"),
}


def _roster(machine: Machine) -> Roster:
    if machine.program.scenario.roster is None:
        raise TrackerError(_("This step needs a roster section."))
    return machine.program.scenario.roster


def _named(scope: Scope, name: str) -> Value:
    try:
        return scope.lookup(name)
    except LookupError:
        return None


def _models(scope: Scope, selection: str | None) -> list[Ref]:
    return scope.things(selection or "model", "unit")


def _warbands(scope: Scope, selection: str | None) -> list[Ref | None]:
    """None stands for the opponent, of whom a post-game has only a description."""
    if selection is None:
        found = (_named(scope, name) for name in ("model", "side", "warband"))
        holders = [next((each for each in found if isinstance(each, Ref)), None) or scope.side("warband")]
    elif (value := scope.value(selection)) is not None and value is _named(scope, "opponent"):
        return [None]
    else:
        holders = scope.things(selection, "side", "unit")
    return list(dict.fromkeys(_side_of(scope, holder) for holder in holders))


def _side_of(scope: Scope, holder: Ref) -> Ref:
    side: Ref = holder if holder.kind == "side" else scope.state.things[holder]["side"]
    return side


def for_opponent(scope: Scope) -> dict[str, Value]:
    """The fields that send a record to `opponent`, which a step may have set to any of `opponents`."""
    opponent = _named(scope, "opponent")
    if len(as_list(_named(scope, "opponents"))) > 1 and isinstance(opponent, dict):
        return {"opponent": True, WHICH_OPPONENT: opponent.get("index")}
    return {"opponent": True}


def _record(machine: Machine, holder: Ref | None, kind: str, **fields: Value) -> None:
    whose = {"warband": _side_of(machine.scope, holder)} if holder else for_opponent(machine.scope)
    machine.emit(Recorded(kind, fields | whose))


def _term(scope: Scope, text: str) -> str | Message:
    """Words for the ledger: a message, which every language can look up, unless a player typed them."""
    formulas = placeholders(text)
    if not formulas:
        return Message(text) if text else ""
    if text == f"{{{formulas[0]}}}":
        return scope.message_of(scope.value(formulas[0]))
    with speaking("en"):
        return str(scope.text(text))


def _amounts(scope: Scope, amounts: Mapping[str, str]) -> dict[str, int]:
    if steps.WHOLE_SUM not in amounts:
        return {what: scope.whole(formula) for what, formula in amounts.items()}
    given = scope.value(amounts[steps.WHOLE_SUM])
    if not (isinstance(given, dict) and all(isinstance(amount, int) for amount in given.values())):
        raise FormulaError(amounts[steps.WHOLE_SUM], _("a cost is needed here, such as item.cost"))
    return given


def gain(machine: Machine, step: steps.Gain | steps.Pay) -> None:
    scope, roster = machine.scope, _roster(machine)
    sign, written = (1, step.gain) if isinstance(step, steps.Gain) else (-1, step.pay)
    amounts = {what: sign * amount for what, amount in _amounts(scope, written).items() if amount}
    reason = _term(scope, step.for_) if step.for_ else scope.names.get(CAUSE, "")
    if money := {what: amount for what, amount in amounts.items() if what in roster.currencies}:
        for side in _warbands(scope, step.to):
            _pay_in(machine, side, money, reason)
    for what, amount in amounts.items():
        if what in roster.counters or what in roster.profile:
            changed = [model for model in _models(scope, step.to) if count(machine, model, what, amount)]
            for model in reversed(changed) if what in roster.counters else ():
                machine.enter(roster.counters[what].then, {"model": model}, "procedure")
        elif what == POINTS and what not in money:
            for side in _warbands(scope, step.to):
                _record(machine, side, "points", points=amount, reason=reason)
                _log_sums(machine, side, [(N_("campaign points"), amount)], reason)
        elif what not in money:
            known = [*roster.currencies, *roster.counters, *roster.profile]
            raise TrackerError(_("There is no {name} here. There are: {names}.", name=what, names=known))


def _pay_in(machine: Machine, side: Ref | None, money: dict[str, int], reason: str | Message) -> None:
    _record(machine, side, "funds", amounts=money, reason=reason)
    if side:
        held = machine.state.things[side]
        machine.emit(Changed(side, {formula_name(c): held[formula_name(c)] + n for c, n in money.items()}))
    titles = _roster(machine).currencies
    _log_sums(machine, side, [(titles[c].title, n) for c, n in money.items()], reason)


def _log_sums(machine: Machine, side: Ref | None, sums: list[tuple[str, int]], reason: str | Message) -> None:
    scope = machine.scope
    amounts = scope.show([sum_of(what, n, signed=True) for what, n in sums])
    line = later("{name}: {amounts}", name=scope.label(side or scope.lookup("opponent")), amounts=amounts)
    machine.log(later("{line} ({reason})", line=line, reason=reason) if reason else line)


def count(machine: Machine, model: Ref, what: str, wanted: int) -> bool:
    """Change a counter or a characteristic, and say whether it did change."""
    scope, roster, fields = machine.scope, _roster(machine), machine.state.things[model]
    if model not in models_of(scope):
        return False
    counter, name = roster.counters.get(what), scope.label(model)
    title = Message(counter.short or counter.title if counter else roster.profile[what].title)
    if wanted > 0 and (key := blocker(scope, model, what)):
        cause = Message(machine.program.traits[key].title)
        machine.log(later("{name}: {what} stays as it is ({reason})", name=name, what=title, reason=cause))
        return False
    if not (change := allowed_change(scope, model, what, wanted)):
        machine.log(later("{name}: {what} is at its limit", name=name, what=title))
        return False
    if counter:
        _record(machine, model, "tally", model=model, counter=what, amount=change)
    else:
        _record(machine, model, "adjust", model=model, characteristic=what, amount=change)
    line = later("{name}: {what} {amount}", name=name, what=title, amount=f"{change:+}")
    if (before := amount_of(scope, model, what)) is not None:
        now = before + change
        changed = {formula_name(what): now} if counter else {"profile": fields["profile"] | {what: now}}
        machine.emit(Changed(model, changed))
        line = later("{line}, now {total}", line=line, total=now)
    machine.log(line)
    return True


def serve_missed_games(machine: Machine) -> None:
    """As a post-game begins, every model that had games to miss has missed one."""
    roster = machine.program.scenario.roster
    for what, counter in roster.counters.items() if roster else ():
        for model in models_of(machine.scope):
            if counter.benches and amount_of(machine.scope, model, what):
                count(machine, model, what, -1)


def note_setting(machine: Machine, thing: Ref, attribute: str, value: Value) -> None:
    """A `set` step that changes a warband's detail, or a model's group or base, reaches the ledger too."""
    roster, scope = machine.program.scenario.roster, machine.scope
    if roster is None or machine.state.things[thing].get(attribute) == value:
        return
    shown = scope.show(value)
    if thing.kind == "side" and (id := {formula_name(id): id for id in roster.details}.get(attribute)):
        _record(machine, thing, "detail", name=ledger_name(id), value=value)
        what = Message(roster.details[id].title)
    elif (thing.kind, attribute) == ("unit", "group"):
        _record(machine, thing, "amend", model=thing, group=value or "")
        what = later("Group")
    elif (thing.kind, attribute) == ("unit", "base"):
        _record(machine, thing, "amend", model=thing, base_cost=value)
        sums = [sum_of(roster.currencies[id].title, amount) for id, amount in value.items() if amount]
        what, shown = later("Cost without kit"), [*sums] or 0
    else:
        return
    machine.log(later("{name}: {what} → {value}", name=scope.label(thing), what=what, value=shown))


@dataclass(frozen=True)
class _Gift:
    """What a give or take step is about."""

    kind: str | None
    name: str | Message
    key: str | None = None
    """That of its trait, if the system knows it."""
    item: dict[str, Value] | None = None
    """The very item, if it came from somebody's kit."""


def _gift(machine: Machine, written: str, kind: str | None) -> _Gift | None:
    program, formulas = machine.program, placeholders(written)
    value = machine.scope.value(formulas[0]) if formulas else written
    if not value:
        return None
    if isinstance(value, dict) and "cost" in value and "key" not in value:
        return _Gift("item", value["name"], item=value)
    if isinstance(value, str) and value in program.scenario.tags and value not in program.traits and not kind:
        return _Gift("tag", value)
    key = key_of_trait(program, value)
    # An item that a player calls Parry is not the skill.
    is_namesake = (
        key and formulas and not isinstance(value, dict) and kind not in (None, program.traits[key].kind)
    )
    if key and not is_namesake:
        return _Gift(kind or program.traits[key].kind, Message(program.traits[key].title), key)
    if kind is None:
        raise TrackerError(_("There is no trait called {name}. Say its kind.", name=name_in(value)))
    return _Gift(kind, machine.scope.message_of(value))


def _holders(scope: Scope, kind: str | None, selection: str | None) -> list[Ref | None]:
    if kind in ("item", None):
        usual = _named(scope, "model") or _warbands(scope, None)[0]
        return list(scope.things(selection, "unit", "side")) if selection else [usual]
    return list(_models(scope, selection)) if kind in KEPT_IN else _warbands(scope, selection)


def give(machine: Machine, step: steps.Give) -> None:
    if gift := _gift(machine, step.give, step.kind):
        _give(machine, gift, step.to, _amounts(machine.scope, step.cost))


def give_row(machine: Machine, key: str) -> None:
    trait = machine.program.traits[key]
    _give(machine, _Gift(trait.kind, Message(trait.title), key), None, {})


def _give(machine: Machine, gift: _Gift, selection: str | None, cost: dict[str, int]) -> None:
    scope = machine.scope
    holders = _holders(scope, gift.kind, selection) if gift.kind or selection else [_named(scope, "model")]
    for holder in holders if gift.kind else ():
        price = dict.fromkeys(_roster(machine).currencies, 0) | cost
        _hand_over(machine, holder, gift, gift.item or {"name": gift.name, "cost": price}, lost=False)
    if gift.key:
        for holder in reversed(holders):
            _run(machine, gift.key, machine.program.traits[gift.key].do, holder)


def take(machine: Machine, step: steps.Take) -> None:
    """Taking what the holder does not have does nothing."""
    if not (gift := _gift(machine, step.take, step.kind)) or gift.kind is None:
        return
    for holder in _holders(machine.scope, gift.kind, step.from_):
        held = machine.state.things[holder][_list_of(holder, gift.kind)] if holder else [gift.name]
        for each in (
            each for each in (held if isinstance(held, dict) else as_list(held)) if _is(machine, gift, each)
        ):
            _hand_over(machine, holder, gift, each, lost=True)
            break


def _is(machine: Machine, gift: _Gift, held: Value) -> bool:
    if gift.item:
        return bool(held == gift.item)
    is_trait = gift.key and gift.key == machine.program.trait_named(name_in(held))
    return bool(is_trait) or name_in(held) == name_in(gift.name)


def _list_of(holder: Ref, kind: str) -> str:
    return ARSENAL if (holder.kind, kind) == ("side", "item") else KEPT_IN.get(kind, formula_name(kind))


def _hand_over(machine: Machine, holder: Ref | None, gift: _Gift, thing: Value, *, lost: bool) -> None:
    """`thing` is the item, or whatever the holder is to lose."""
    scope, kind, roster = machine.scope, gift.kind or "", _roster(machine)
    if holder and kind in roster.details:
        note_setting(machine, holder, formula_name(kind), value := "" if lost else gift.name)
        machine.emit(Changed(holder, {formula_name(kind): value}))
        return
    if kind not in KEPT_IN and kind not in roster.holdings:
        known = [*KEPT_IN, *roster.holdings]
        raise TrackerError(_("There is no {name} here. There are: {names}.", name=kind, names=known))
    thing = thing if lost or kind == "item" else gift.name
    if holder:
        held = machine.state.things[holder][where := _list_of(holder, kind)]
        machine.emit(Changed(holder, {where: _toggled(held, thing, lost)}))
    if kind == "item":
        _record(machine, holder, "equip", model=holder, item=thing, lost=lost)
    elif kind in KEPT_IN:
        _record(machine, holder, "mark", model=holder, what=KEPT_IN[kind], name=thing, lost=lost)
    else:
        _record(machine, holder, "hold", topic=ledger_name(kind), name=thing, lost=lost)
    tag = machine.program.scenario.tags.get(name_in(gift.name)) if kind == "tag" else None
    name, what = scope.label(holder or scope.lookup("opponent")), Message(tag.title) if tag else gift.name
    if holder and (holder.kind, kind) == ("side", "item"):
        name = later("The arsenal")
    machine.log(Message(_LINES.get((kind, lost), _LINES["item", lost]), {"name": name, "what": what}))


def _toggled(held: Value, thing: Value, lost: bool) -> Value:
    if isinstance(held, dict):
        others = {id: level for id, level in held.items() if id != name_in(thing)}
        return others if lost else others | {name_in(thing): True}
    return [*held[: held.index(thing)], *held[held.index(thing) + 1 :]] if lost else [*held, thing]


def _run(machine: Machine, key: str, block: steps.Block, holder: Ref | None) -> None:
    trait = trait_value(machine.program, key)
    names = {"trait": trait, "model": holder if holder and holder.kind == "unit" else None}
    # A choice without a name of its own in the ledger is paid under the name of what offered it.
    source = machine.program.traits.get(key.rpartition(".")[0])
    machine.enter(block, names | {CAUSE: Message(source.title) if source else trait["title"]}, "procedure")


def trigger(machine: Machine, step: steps.Trigger) -> None:
    scope = machine.scope
    holders = scope.things(step.for_, "unit", "side") if step.for_ else scope.state.sides
    for holder, key in reversed(working_traits(scope, holders)):
        _run(machine, key, machine.program.traits[key].at.get(step.trigger, []), holder)


def lose_model(machine: Machine, step: steps.LoseModel) -> None:
    scope = machine.scope
    fate = _term(scope, step.lose_model)
    for model in (model for model in _models(scope, step.who) if model in models_of(scope)):
        side, things = _side_of(scope, model), machine.state.things
        machine.emit(Changed(model, {"state": "out", "fate": name_in(fate)}))
        if step.leaves_kit:
            machine.emit(Changed(side, {ARSENAL: things[side][ARSENAL] + things[model]["kit"]}))
        _record(machine, model, "remove", model=model, fate=fate, leaves_kit=step.leaves_kit)
        machine.log(later("{name} leaves the roster: {fate}", name=scope.label(model), fate=fate))


def recruit(machine: Machine, step: steps.Recruit) -> None:
    scope, roster, side = machine.scope, _roster(machine), machine.scope.side("warband")
    everyone = scope.state.all("unit", side=side)
    if len(everyone) >= MAX_UNITS:
        raise TrackerError(_("A side needs between 1 and {limit} models.", limit=MAX_UNITS))
    fields: dict[str, Value] = {"tags": {}, **blank_model(roster)}
    fields |= scope.values(machine.program.scenario.unit_values)
    for like in scope.things(step.like or "none", "unit")[:1]:
        copied = (*_COPIED, "group", *(formula_name(id) for id in roster.counters))
        fields |= {name: scope.state.things[like][name] for name in copied}
        if roster.groups and not fields["group"]:
            fields["group"] = name_in(scope.state.things[like]["name"])
            note_setting(machine, like, "group", fields["group"])
            machine.emit(Changed(like, {"group": fields["group"]}))
    name = _term(scope, step.recruit)
    fields |= {
        "type": _term(scope, step.type) or fields["type"],
        "base": fields["base"] | _amounts(scope, step.cost),
        "profile": fields["profile"] | _amounts(scope, step.profile),
        "tags": fields["tags"] | dict.fromkeys(map(str, as_list(scope.value(step.tags or "none"))), True),
    }
    # Answers name a recruit by its label, so that is the same text in every language.
    label, taken = name_in(name), [name_in(scope.state.things[unit]["name"]) for unit in models_of(scope)]
    name = free_name(name, taken) if isinstance(name, str) else name
    own = {"name": name, "label": label, "number": len(everyone) + 1, "side": side, "member": ""}
    joined = sum("label" in scope.state.things[unit] for unit in everyone)
    model = Ref("unit", f"recruit:{joined + 1}")
    machine.emit(Added(model, fields | own | {"state": "reserve", "guessed": False, "played": False}))
    kept = {name: fields[name] for name in ("type", "kit", "skills", "injuries", "group")}
    kept["profile"] = {name: str(value) for name, value in fields["profile"].items() if value}
    kept["counters"] = {id: fields[formula_name(id)] for id in roster.counters if fields[formula_name(id)]}
    tags = [id if level is True else f"{id} {level}" for id, level in fields["tags"].items()]
    _record(machine, model, "recruit", model=model, name=name, base_cost=fields["base"], tags=tags, **kept)
    machine.log(later("{name} joins the warband", name=name))
    if step.as_:
        machine.assign(step.name, model)
