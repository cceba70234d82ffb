"""Between a campaign and the sequence that follows a game: what goes in, and the entries that come out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from pydantic import TypeAdapter, ValidationError

from tracker.campaign.ledger import Entry, PointsAwarded, WarbandChanged
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.warband.changes import Change, Conclude
from tracker.campaign.warband.force import game_tags
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.owed import awaited
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Item, Model, Money
from tracker.engine.events import Recorded
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.start import Setup
from tracker.engine.state import State
from tracker.errors import TrackerError
from tracker.i18n import Message, _
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, Value, formula_name
from tracker.text import MAX_NAME_LENGTH, clean_line


@dataclass(frozen=True)
class Report:
    """What a game's log says of one side. None is not known, and the sequence asks."""

    played: Sequence[str] | None = None
    fell: Sequence[str] = ()
    guessed_casualties: int = 0
    claimed: Sequence[Mapping[str, Value]] | None = None
    deeds: Sequence[Mapping[str, Value]] = field(default_factory=list)
    """Every deed of the scenario."""
    force_settled: bool = True
    """False if the log stops in the set-up. `played` is then only offered as the answer."""
    reaches_end: bool = True
    """False if the game was finished on paper. `claimed` is then only offered as the answer."""


def report_of(state: State, member: str) -> Report:
    """For a paper game `state` is its scenario merely laid out, which still tells what the deeds are."""
    things = state.things
    deeds = {ref: _deed(state, ref) for ref in state.all("deed")}
    side = next((side for side in state.sides if things[side]["member"] == member), None)
    if side is None:
        return Report(deeds=list(deeds.values()))
    own = [things[unit] for unit in state.all("unit", side=side)]
    fielded = [unit["member"] for unit in own if unit["state"] != "benched"]
    out = [unit for unit in own if unit["state"] == "out"]
    fell = [unit["member"] for unit in out if unit["member"] and not unit["guessed"]]
    # Only a correction gives a reason for its result.
    cut_short = bool(state.results and state.results[0].note)
    return Report(
        played=fielded if fielded and all(fielded) else None,
        fell=fell,
        guessed_casualties=len(out) - len(fell),
        claimed=[deed for ref, deed in deeds.items() if things[ref]["side"] == side],
        deeds=list(deeds.values()),
        force_settled=state.turn > 0 or not cut_short,
        reaches_end=not cut_short,
    )


def _deed(state: State, deed: Ref) -> dict[str, Value]:
    fields = state.things[deed]
    plain = {name: value for name, value in fields.items() if isinstance(value, bool | int | str)}
    return plain | {
        "title": fields["name"],
        "member": fields["unit"] and state.things[fields["unit"]]["member"],
    }


def setup_for(season: Season, game: Result, member: int, rules: WarbandRules, report: Report) -> Setup:
    assert rules.sequence is not None
    warband, place = warband_of(season, member), [side.warband for side in game.sides].index(member)
    currencies = [currency.id for currency in season.settings.currencies]
    won, names = game.verdict_for(place) == "won", season.names_in(game)
    values = {
        **{_name(name): _term(value) for name, value in warband.details.items()},
        **{_name(topic): list(map(Message, held)) for topic, held in warband.holdings.items()},
        **_filled(warband.strongbox, currencies),
        "arsenal": [_item(item, currencies) for item in warband.arsenal],
        "opponent": ", ".join(names[:place] + names[place + 1 :]),
        "won": won,
        "games_played": sum(other.order < game.order for other in season.games_of_warband(member)) + 1,
        "next_threshold": rules.threshold(warband, season.settings.threshold(_next(season, game, member)))
        or 0,
        "force_known": report.played is not None and report.force_settled,
        "guessed_casualties": report.guessed_casualties,
        "deeds_known": report.claimed is not None and report.reaches_end,
        "deeds_claimed": list(report.claimed or ()),
        "deeds_possible": [deed for deed in report.deeds if not deed.get("for_winner")],
        "deeds_for_winning": [deed for deed in report.deeds if won and deed.get("for_winner")],
    }
    units = tuple(_unit(model, rules, rules.sequence, report, currencies) for model in warband.models)
    return Setup((SideSetup(names[place], units, str(member)),), game.day, values=values)


def _next(season: Season, game: Result, member: int) -> int:
    """The number of the warband's game after this one, even if more have been played since."""
    since = sum(other.order > game.order for other in season.games_of_warband(member))
    founded = season.warbands[member]
    return 1 + max(founded.head_start, season.games_used(founded.player) - since)


def _name(words: str) -> str:
    return formula_name(words.replace(" ", "_"))


def _term(value: int | str) -> Value:
    return Message(value) if isinstance(value, str) and value else value


def _filled(money: Money, currencies: Sequence[str]) -> dict[str, int]:
    return dict.fromkeys(currencies, 0) | money


def _item(item: Item, currencies: Sequence[str]) -> dict[str, Value]:
    return {"name": Message(item.name), "cost": _filled(item.cost, currencies)}


def _unit(
    model: Model, rules: WarbandRules, program: Program, report: Report, currencies: list[str]
) -> UnitSetup:
    values = {
        "type": model.type,
        "base": _filled(model.base_cost, currencies),
        "kit": [_item(item, currencies) for item in model.kit],
        "experience": model.experience,
        "skills": list(map(Message, model.skills)),
        "injuries": list(map(Message, model.injuries)),
        "scars": model.scars,
        "played": rules.is_fit(model) if report.played is None else model.id in report.played,
        "fell": model.id in report.fell,
    }
    return UnitSetup(model.name, game_tags(model, program), member=model.id, values=values)


def outcome(
    season: Season, game: Result, state: State, sequence_uid: str, undone_rolls: int = 0
) -> list[Entry]:
    """The ledger's entries for a finished sequence; none if this side is no longer owed one for this game."""
    member = int(state.things[state.sides[0]]["member"])
    if member not in season.warbands or game not in awaited(season, member):
        return []

    def model_id(thing: Ref) -> str | None:
        """The side itself stands for the arsenal, and a marker for a model that has just joined."""
        if thing.kind == "side":
            return None
        return (
            str(state.things[thing]["member"]) if thing.kind == "unit" else f"{sequence_uid[:8]}-{thing.key}"
        )

    entries = [
        entry for record in state.records for entry in _entries(season, game, member, record, model_id)
    ]
    return [
        *entries,
        WarbandChanged(warband=member, change=Conclude(undone_rolls=undone_rolls), game=game.uid),
    ]


def _entries(
    season: Season, game: Result, member: int, record: Recorded, model_id: Callable[[Ref], str | None]
) -> Iterator[Entry]:
    fields = {name: _plain(value, model_id) for name, value in record.fields.items()}
    others = [
        side.warband for side in game.sides if side.warband != member and side.warband in season.warbands
    ]
    whose = others[:1] if fields.pop("opponent", False) else [member]
    if record.kind == "recruit":
        if isinstance(name := record.fields.get("name"), Message):
            # A name is the player's own text from now on, so it is given in the player's language.
            fields["name"] = season.say(name)
        fields = {"model": {"id": fields.pop("model", None), **fields}}
    try:
        if record.kind == "points":
            player, note = season.owner(member).id, fields.get("reason", "")
            yield PointsAwarded(player=player, points=fields.get("points", 0), note=note, game=game.uid)
        else:
            change = _changes().validate_python({"kind": record.kind, **fields})
            yield from (WarbandChanged(warband=each, change=change, game=game.uid) for each in whose if each)
    except ValidationError as error:
        raise TrackerError(
            _("The sequence's record “{kind}” is not a change to a warband.", kind=record.kind)
        ) from error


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
