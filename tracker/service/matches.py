"""A game that can start with no questions asked: a rematch, or a table of a game night."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, cast

from tracker.campaign.warband import force
from tracker.engine.card import CARD, Card
from tracker.engine.events import Added, Assigned
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.start import Setup
from tracker.engine.teams import usual_teams
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.scenario.program import Program
from tracker.scenario.values import Ref, formula_name
from tracker.service import logs
from tracker.service.campaign.force_limits import RoleLimits, role_limits
from tracker.service.campaign.warbands import WarbandSheet, with_roster
from tracker.service.history.game_search import GameFilter, campaign_id, find_games
from tracker.service.history.present_players import PresentPlayers
from tracker.service.save import Save
from tracker.service.scenarios import find_scenario
from tracker.service.summaries import GameSummary, campaign_names, game_row, summary_of

_GAMES_SEARCHED = 20
"""For a player's last force. Games on paper have none."""


@dataclass(frozen=True)
class Match:
    program: Program
    campaign: str | None
    names: Sequence[str]
    setup: Setup
    """All but the sides."""
    last: Mapping[str, SideSetup]
    """What each player took into their last game, by name."""
    is_rematch: bool = False
    last_teams: Sequence[str] = ()

    @property
    def teams(self) -> dict[str, str]:
        """By name: as in the game that is played again, or else in the players' order."""
        scenario = self.program.scenario
        teams = self.last_teams if scenario.teams and any(self.last_teams) else ()
        return dict(zip(self.names, teams or usual_teams(scenario, len(self.names)), strict=True))


def paired(save: Save, program: Program, campaign: str, names: Sequence[str], day: date) -> Match:
    return Match(program, campaign, names, Setup((), day), _last_sides(save, program, campaign, names))


def rematch(save: Save, game_id: int) -> Match:
    """The same players, forces and house rules, under the scenario as it is today."""
    with save.read() as session:
        row = game_row(session, game_id)
        game = PresentPlayers(session).in_summary(summary_of(row))
        try:
            program = find_scenario(game.scenario)
        except TrackerError:
            if game.on_paper:
                raise
            # It was played from a file outside the library.
            program = logs.read_program(session, row)
        entries = logs.read_entries(session, game_id)
    campaign = campaign_names(save).get(game.campaign_id or 0)
    names = [side.name for side in game.result.sides]
    first = {event.name: event.value for event in reversed(entries[0].events) if isinstance(event, Assigned)}
    options = {id: first[formula_name(id)] for id in program.scenario.options if formula_name(id) in first}
    setup = Setup((), date.today(), options, practice=game.result.status == "practice")
    if game.on_paper:
        last = _last_sides(save, program, campaign, names) if campaign else {}
    else:
        last = {side.name: side for side in _sides_of(save, game, program)}
    teams = [side.team for side in game.result.sides]
    return Match(program, campaign, names, setup, last, is_rematch=not game.on_paper, last_teams=teams)


def usual_sides(save: Save, match: Match) -> dict[str, SideSetup]:
    """By name. A player with neither a roster nor an earlier force is left out."""
    sides = dict(match.last)
    sheets = {
        name: sheet
        for name in match.names
        if match.campaign and (sheet := with_roster(save, match.campaign, name))
    }
    for name, sheet in sheets.items():
        sides[name] = sheet.side([model.id for model in sheet.warband.models], match.program)
    whole = [sides[name] for name in match.names if name in sides]
    for name, sheet in sheets.items():
        sides[name] = sheet.side(_usual_force(sheet, limits_of(sheet, match, whole), match), match.program)
    return {name: replace(side, team=match.teams[name]) for name, side in sides.items()}


def limits_of(sheet: WarbandSheet, match: Match, sides: Sequence[SideSetup]) -> force.Limits:
    """A role can lower them, but the roles are known only once all the `sides` are."""
    setup, season = replace(match.setup, sides=tuple(sides)), sheet.season
    by_role = role_limits(match.program, setup) if len(sides) == len(match.names) else RoleLimits()
    number = season.game_number(*(season.player_named(name).warband for name in match.names))
    return by_role.limits(sheet, number, match.program.scenario.id)


def _usual_force(sheet: WarbandSheet, limits: force.Limits, match: Match) -> list[str]:
    """The fit models that the limits have room for. Those left behind last time come last, if at all."""
    last = match.last.get(sheet.player)
    benched = {unit.member for unit in last.units if not unit.fielded} if last else set()
    fit = force.fit_to_fight(sheet.warband, sheet.rules)
    wanted = [model for model in fit if model.id not in benched]
    if not (match.is_rematch and wanted):
        wanted += [model for model in fit if model.id in benched]
    taken = wanted[:1]
    for model in wanted[1:]:
        if not any(limits.breaches([*taken, model])):
            taken.append(model)
    return [model.id for model in taken]


def _last_sides(save: Save, program: Program, campaign: str, names: Sequence[str]) -> dict[str, SideSetup]:
    found: list[SideSetup] = []
    for name in names:
        own = GameFilter(campaign_id(save, campaign), player=name)
        games = find_games(save, own, limit=_GAMES_SEARCHED, newest_first=True)
        if game := next((game for game in games if not game.on_paper), None):
            found += [side for side in _sides_of(save, game, program) if side.name == name]
    return {side.name: side for side in found}


def _sides_of(save: Save, game: GameSummary, program: Program) -> list[SideSetup]:
    """As they entered `game`, with the cards that they had at its end, ready to play `program`."""
    with save.read() as session:
        entries = logs.read_entries(session, game.id)
    state, scenario = Timeline.of(entries).state, program.scenario
    added: dict[Ref, Mapping[str, Any]] = {
        event.ref: event.fields for event in entries[0].events if isinstance(event, Added)
    }

    def again(unit: Ref) -> UnitSetup:
        first = added[unit]
        return UnitSetup(
            name=first["name"] if isinstance(first["name"], str) else "",
            tags={tag: level for tag, level in first["tags"].items() if tag in scenario.tags},
            fielded=first["state"] != "benched",
            member=first["member"],
            # Another scenario gives its units other values.
            values=first if game.scenario == scenario.id else {},
            card=cast(Card | None, state.things[unit].get(CARD)),
        )

    return [
        SideSetup(result.name, tuple(again(unit) for unit in state.all("unit", side) if unit in added))
        for side, result in zip(state.sides, game.result.sides, strict=True)
    ]
