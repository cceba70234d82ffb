"""The bridge between a game and its campaign: what a warband brings in, and the entries that come out.

Battles and post-games cross it alike.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from pydantic import TypeAdapter, ValidationError

from tracker.campaign.ledger import Entry, PointsAwarded, StoryChange, StoryChanged, WarbandChanged
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.warband.catalogue import with_known_card
from tracker.campaign.warband.changes import Change, Recruit, Tally, counting
from tracker.campaign.warband.force import game_tags
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import COUNTERS_AS_FIELDS, Item, Model, Money, Warband
from tracker.engine.card import Card, CardLine, LineKind
from tracker.engine.events import Recorded
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.state import State
from tracker.engine.story_things import STORY_CHANGE
from tracker.engine.warbands import WHICH_OPPONENT
from tracker.errors import TrackerError
from tracker.i18n import LANGUAGES, Message, _, speaking
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, Value, formula_name
from tracker.text import MAX_NAME_LENGTH, clean_line, squash

KILLS = "kills"


def warband_values(warband: Warband, currencies: Sequence[str]) -> dict[str, Value]:
    """A warband's details, holdings, money and arsenal, by the names that formulas use."""
    return {
        **{_name(name): _term(value) for name, value in warband.details.items()},
        **{_name(topic): list(map(Message, held)) for topic, held in warband.holdings.items()},
        **{_name(currency): held for currency, held in _filled(warband.strongbox, currencies).items()},
        "arsenal": [_item(item, currencies) for item in warband.arsenal],
    }


def model_values(model: Model, currencies: Sequence[str], rules: WarbandRules) -> dict[str, Value]:
    return {
        "type": model.type,
        "base": _filled(model.base_cost, currencies),
        "kit": [_item(item, currencies) for item in model.kit],
        "skills": list(map(Message, model.skills)),
        "injuries": list(map(Message, model.injuries)),
        "counters": dict(model.counters),
        "group": model.group,
        "profile": {id: model.characteristic(id) for id in rules.roster.profile},
        **{_name(id): model.counter(id) for id in (*COUNTERS_AS_FIELDS, *rules.roster.counters)},
    }


def roster_side(name: str, warband: Warband, currencies: Sequence[str], rules: WarbandRules) -> SideSetup:
    """The whole warband as a side of the system's post-game."""
    assert rules.program is not None
    program, currencies = rules.program, [*currencies, *rules.roster.currencies]
    units = (
        UnitSetup(m.name, game_tags(m, program), member=m.id, values=model_values(m, currencies, rules))
        for m in warband.models
    )
    return SideSetup(name, tuple(units), values=warband_values(warband, currencies))


def into_battle(season: Season, side: SideSetup, program: Program, rules: WarbandRules) -> SideSetup:
    """The side with its models' cards, and with what the scenario's roster or `from-campaign` asks for."""
    warband, scenario = warband_of(season, int(side.member)), program.scenario
    currencies = [*currencies_of(season), *(scenario.roster.currencies if scenario.roster else ())]

    def wanted(values: Mapping[str, Value], declared: Mapping[str, str]) -> dict[str, Value]:
        names = {formula_name(id) for id in scenario.from_campaign if id in declared}
        return {name: value for name, value in values.items() if name in names or scenario.roster}

    def enlisted(unit: UnitSetup) -> UnitSetup:
        if (model := warband.model(unit.member)) is None:
            return unit
        values = wanted(model_values(model, currencies, rules), scenario.unit_values)
        return replace(unit, values={**unit.values, **values}, card=card_of(model, rules))

    values = wanted(warband_values(warband, currencies), scenario.side_values)
    return replace(side, values={**side.values, **values}, units=tuple(map(enlisted, side.units)))


def card_of(model: Model, rules: WarbandRules) -> Card:
    """It carries its own translations, since a battle's scenario does not have the post-game's."""

    def line(kind: LineKind, name: str, text: str = "", profile: Mapping[str, str] | None = None) -> CardLine:
        return CardLine(kind=kind, name=name, profile=dict(profile or {}), text=text or rules.text_of(name))

    described = [squash(part.name) for parts in (model.weapons, model.abilities) for part in parts]
    other_kit = (item for item in model.kit if not any(n.startswith(squash(item.name)) for n in described))
    lines = [
        *(line("weapon", weapon.name, profile=weapon.profile) for weapon in model.weapons),
        *(line("kit", item.name) for item in other_kit),
        *(line("ability", ability.name, ability.text) for ability in model.abilities),
        *(line("skill", name) for name in model.skills),
        *(line("injury", name) for name in model.injuries),
    ]
    texts = [model.type, *(text for each in lines for text in (each["name"], each["text"]))]
    translations = {}
    for code in LANGUAGES:
        with speaking(code):
            translations[code] = {text: said for text in texts if (said := rules.translate(text)) != text}
    return Card(type=model.type, profile=dict(model.profile), lines=lines, translations=translations)


def battle_entries(season: Season, game: Result, state: State, program: Program) -> Iterator[Entry]:
    """What a finished battle changes: kills, kept trackers, and each record that names a `warband`."""
    kept = [id for id, tracker in program.scenario.trackers.items() if tracker.keep]
    yield from (
        StoryChanged(change=each, game=game.uid, in_battle=True) for each in story_changes(season, state)
    )
    for side in state.sides:
        member = int(state.things[side]["member"] or 0)
        if member not in season.warbands:
            continue
        changed = partial(WarbandChanged, warband=member, game=game.uid, in_battle=True)
        for unit in state.all("unit", side=side):
            fields = state.things[unit]
            counts = {KILLS: state.kills[unit]} | {id: int(fields[formula_name(id)]) for id in kept}
            for counter, amount in counts.items():
                if amount and fields["member"]:
                    yield changed(change=counting(fields["member"], counter, amount))
        for record in state.records:
            model = record.fields.get("model")
            is_unlisted = (
                isinstance(model, Ref) and model.kind == "unit" and not state.things[model]["member"]
            )
            if record.fields.get("warband") is side and not is_unlisted:
                for entry in record_entries(season, game, member, record, state, game.uid):
                    yield changed(change=entry.change) if isinstance(entry, WarbandChanged) else entry


def story_changes(season: Season, state: State) -> Iterator[StoryChange]:
    """What a game's steps did to the story's values and holdings."""
    for record in (each for each in state.records if each.kind == STORY_CHANGE):
        fields = dict(record.fields)
        whose: Ref = fields.pop("of")
        if whose.kind in ("faction", "holding"):
            yield StoryChange.model_validate({**fields, whose.kind: whose.key})
        elif whose.kind == "campaign":
            yield StoryChange(**fields)
        elif (warband := warband_in(season, state, whose)) is not None:
            yield StoryChange(**fields, player=season.owner(warband).id)


def warband_in(season: Season, state: State, player: Ref) -> int | None:
    """The warband of a side or a player, unless the ledger no longer has it."""
    warband = season.aliases.resolve(int(state.things[player].get("member") or 0))
    return warband if warband in season.warbands else None


def record_entries(
    season: Season, game: Result | None, member: int, record: Recorded, state: State, log_uid: str
) -> list[Entry]:
    """What one `record` step of the log `log_uid` changes, for the warband `member` or for its opponent."""

    def model_id(thing: Ref) -> str | None:
        """The side itself stands for the arsenal, and a thing with no member for a new model."""
        if thing.kind == "side":
            return None
        return str(state.things[thing].get("member") or f"{log_uid[:8]}-{thing.key}")

    if record.kind == STORY_CHANGE:
        return []
    fields = {name: _plain(value, model_id) for name, value in record.fields.items() if name != "warband"}
    uid, whose = game.uid if game else None, [member]
    if fields.pop("opponent", False):
        whose = _opponent_in(season, game, member, fields.pop(WHICH_OPPONENT, None)) if game else []
    if record.kind == "recruit":
        if isinstance(name := record.fields.get("name"), Message):
            # A name is the player's own text from now on, so it is given in the player's language.
            fields["name"] = season.say(name)
        fields = {"model": {"id": fields.pop("model", None), **fields}}
    try:
        if record.kind == "points":
            award = partial(PointsAwarded, points=fields.get("points", 0), note=fields.get("reason", ""))
            return [award(player=season.owner(each).id, game=uid) for each in whose if each]
        change = _changes().validate_python({"kind": record.kind, **fields})
    except ValidationError as error:
        raise TrackerError(
            _("The record “{kind}” is not a change to a warband.", kind=record.kind)
        ) from error
    if isinstance(change, Tally):
        change = counting(change.model, change.counter, change.amount)
    elif isinstance(change, Recruit):
        bare = change.model.model_copy(update={"counters": {}})
        change = Recruit(model=with_known_card(season, member, bare.with_counters(change.model.counters)))
    return [WarbandChanged(warband=each, change=change, game=uid) for each in whose if each]


def _opponent_in(season: Season, game: Result, member: int, index: int | None) -> list[int]:
    """The warband of the enemy at `index`, or else of the best placed. A solo game has none."""
    enemies = game.enemies_by_place(member)
    warbands = (game.sides[each].warband for each in ([index] if index in enemies else enemies[:1]))
    return [warband for warband in warbands if warband in season.warbands]


def currencies_of(season: Season) -> list[str]:
    return [currency.id for currency in season.settings.currencies]


def _name(words: str) -> str:
    return formula_name(words.replace(" ", "_"))


def _term(value: int | str) -> Value:
    return Message(value) if isinstance(value, str) and value else value


def _filled(money: Money, currencies: Sequence[str]) -> dict[str, int]:
    return dict.fromkeys(currencies, 0) | money


def _item(item: Item, currencies: Sequence[str]) -> dict[str, Value]:
    return {"name": Message(item.name), "cost": _filled(item.cost, currencies)}


def _plain(value: Value, model_id: Callable[[Ref], str | None]) -> Value:
    match value:
        case Ref():
            return model_id(value)
        case Message():
            return value.text
        case str():
            return clean_line(value)[:MAX_NAME_LENGTH]
        case {"title": title}:
            return _plain(title, model_id)
        case dict():
            return {name: _plain(inner, model_id) for name, inner in value.items()}
        case list():
            return [_plain(inner, model_id) for inner in value]
    return value


@cache
def _changes() -> TypeAdapter[Change]:
    return TypeAdapter(Change)
