"""A side's post-game: what it is told of the battle, and the entries that it leaves in the ledger."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tracker.campaign.bridge import (
    KILLS,
    currencies_of,
    record_entries,
    roster_side,
    story_changes,
    warband_values,
)
from tracker.campaign.ledger import Entry, StoryChanged, WarbandChanged
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.warband.catalogue import MAX_OFFERS, catalogue
from tracker.campaign.warband.changes import Conclude
from tracker.campaign.warband.figures import figures_of
from tracker.campaign.warband.force import UPKEEP
from tracker.campaign.warband.of_season import warband_before, warband_of
from tracker.campaign.warband.owed import awaited
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Model, Warband
from tracker.engine.card import OWN_STATE
from tracker.engine.events import Changed, Counted, Recorded
from tracker.engine.forces import UnitSetup
from tracker.engine.start import Setup
from tracker.engine.state import State
from tracker.engine.timeline import Timeline
from tracker.engine.warbands import blank_warband
from tracker.i18n import Message, later, sum_of
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, Value, formula_name


@dataclass(frozen=True)
class Report:
    """What a game's log says of one side. None is not known, and the post-game asks."""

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
    models: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    """What the board knew of each model, by its id in the warband. See `models_on_the_board`."""
    values: Mapping[str, Value] = field(default_factory=dict)
    """The battle's own values as it ended."""
    side_values: Mapping[str, Value] | None = None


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
        values=_portable(state.values),
        side_values=_portable(things[side]) | {"score": state.score(side)},
    )


def models_on_the_board(timeline: Timeline, program: Program, member: str) -> dict[str, dict[str, Value]]:
    """Each model's unit values, last `state` and `kills`, and how much of each counter it `received` in all.

    `received` has only the counters that the players used in this game, for either side.
    """
    state = timeline.state
    received: dict[str, Counter[Ref]] = defaultdict(Counter)
    names = [formula_name(id) for id, each in program.scenario.trackers.items() if each.kind == "counter"]
    own_values = set(map(formula_name, (*program.scenario.unit_values, *program.scenario.trackers)))
    enlisted = [unit for side in state.sides for unit in state.all("unit", side=side)]
    for before, after in pairwise(timeline.done):
        touched = {event.ref for event in after.entry.events if isinstance(event, Changed | Counted)}
        for unit in (thing for thing in touched if thing in enlisted):
            for name in names:
                if (gain := after.state.things[unit][name] - before.state.things[unit][name]) > 0:
                    received[name][unit] += gain
    return {
        fields["member"]: {
            **{name: value for name, value in _portable(fields).items() if name in own_values},
            "state": fields["state"],
            "exact_state": fields.get(OWN_STATE) or fields["state"],
            "guessed": fields["guessed"],
            KILLS: state.kills[unit],
            "received": {name: gains[unit] for name, gains in received.items()},
        }
        for unit in enlisted
        if state.things[(fields := state.things[unit])["side"]]["member"] == member and fields["member"]
    }


def _portable(values: Mapping[str, Value]) -> dict[str, Value]:
    """Those that mean something outside the battle, which its sides, units and markers do not.

    A side's `member` is left out too, since it differs from one laptop to another.
    """
    plain = bool | int | float | str | Message
    return {name: value for name, value in values.items() if isinstance(value, plain) and name != "member"}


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
    won, names = game.verdict_for(place) == "won", season.names_in(game)
    side = roster_side(names[place], warband, currencies_of(season), rules)
    opponents = _opponents(season, game, member, rules)
    # A file with no `kind` keeps its own books, in plain values.
    is_plain = rules.sequence.scenario.kind is None
    values = {
        **(side.values if is_plain else {}),
        "opponent": opponents[0]["name"] if is_plain else opponents[0],
        **({} if is_plain else {"opponents": opponents}),
        "battle": {**report.values, "scenario": game.scenario},
        "won": won,
        "upkeep_paid": any((e.game, e.note) == (game.uid, UPKEEP) for _place, e in season.changes(member)),
        **({} if is_plain else _on_sale(season, member, rules)),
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
    units = tuple(_unit(*pair, rules, report) for pair in zip(side.units, warband.models, strict=True))
    own = {} if is_plain else {**side.values, "battle": report.side_values}
    return Setup((replace(side, units=units, member=str(member), values=own),), game.day, values=values)


def _on_sale(season: Season, member: int, rules: WarbandRules) -> dict[str, Value]:
    program, free = rules.sequence, dict.fromkeys((*currencies_of(season), *rules.roster.currencies), 0)
    offers: dict[bool, list[Value]] = {True: [], False: []}
    for price in catalogue(season, member, rules):
        name, key = Message(price.name), program and program.trait_named(price.name)
        cost = [sum_of(c, n) for c, n in price.cost.items()]
        offer = {
            "title": later("{name} ({cost})", name=name, cost=[*cost] or later("no price")),
            "name": name,
            "cost": free | price.cost,
            "tags": list(price.tags),
            "trait": program.trait_values(key) if program and key and not price.is_model else None,
        }
        offers[price.is_model].append(offer)
    return {"models_on_sale": offers[True][:MAX_OFFERS], "kit_on_sale": offers[False][:MAX_OFFERS]}


def _opponents(season: Season, game: Result, member: int, rules: WarbandRules) -> list[dict[str, Value]]:
    """As they stood in the game, whether or not they have done their own post-games since."""
    names, found = season.names_in(game), []
    for index in game.enemies_by_place(member):
        id = game.sides[index].warband
        warband = warband_before(season, id, game) if id in season.warbands else Warband()
        found.append(_described(season, warband, rules) | {"name": names[index], "index": index})
    return found or [_described(season, Warband(), rules) | {"name": later("The enemy")}]


def _described(season: Season, warband: Warband, rules: WarbandRules) -> dict[str, Value]:
    figures = figures_of(warband, currencies_of(season), rules)
    return {
        **blank_warband(rules.roster),
        **warband_values(warband, currencies_of(season)),
        **{formula_name(id): value for id, value in figures.items()},
        "models": warband.size,
    }


def _next(season: Season, game: Result, member: int) -> int:
    """The number of the warband's game after this one, even if more have been played since."""
    since = sum(other.order > game.order for other in season.games_of_warband(member))
    founded = season.warbands[member]
    return 1 + max(founded.head_start, season.games_used(founded.player) - since)


def _unit(unit: UnitSetup, model: Model, rules: WarbandRules, report: Report) -> UnitSetup:
    battle = report.models.get(model.id)
    values = {
        KILLS: battle[KILLS] if battle else 0,
        **unit.values,
        "battle": battle,
        "played": rules.is_fit(model) if report.played is None else model.id in report.played,
        "fell": model.id in report.fell,
    }
    return replace(unit, values=values)


def _service(state: State) -> list[Recorded]:
    """Who took part. A file with no `kind`, whose side has no `battle`, records that for itself."""
    units = ((unit, state.things[unit]) for unit in state.all("unit"))
    return [
        Recorded("serve", {"model": unit, "deeds": fields["deeds"], "fell": fields["fell"]})
        for unit, fields in units
        if "battle" in state.things[fields["side"]] and fields["played"]
    ]


def outcome(
    season: Season, game: Result, state: State, sequence_uid: str, undone_rolls: int = 0
) -> list[Entry]:
    """The ledger's entries for a finished post-game; none if it is no longer owed."""
    member = int(state.things[state.sides[0]]["member"])
    if member not in season.warbands or game not in awaited(season, member):
        return []

    entries = [
        entry
        for record in (*_service(state), *state.records)
        for entry in record_entries(season, game, member, record, state, sequence_uid)
    ]
    return [
        *entries,
        *(StoryChanged(change=change, game=game.uid) for change in story_changes(season, state)),
        WarbandChanged(warband=member, change=Conclude(undone_rolls=undone_rolls), game=game.uid),
    ]
