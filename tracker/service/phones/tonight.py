"""A player's table tonight. Its game starts once all its players have chosen their forces."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from threading import Lock

from tracker.campaign import night
from tracker.campaign.ledger import NightPlanned
from tracker.campaign.night import Fixture
from tracker.campaign.results import NO_SCENARIO
from tracker.campaign.results_file import Scenarios
from tracker.campaign.season import Season
from tracker.campaign.warband import force
from tracker.engine.forces import SideSetup, parse_force
from tracker.engine.places import even_teams
from tracker.engine.start import Setup
from tracker.engine.verdicts import team_scores
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.program import Program
from tracker.service.campaign import campaigns
from tracker.service.campaign.force_limits import role_limits
from tracker.service.campaign.games import start_campaign_game
from tracker.service.campaign.system_files import post_games_owed, scenarios_of
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.phones.notes import read_note, write_note
from tracker.service.save import Save
from tracker.service.scenarios import find_scenario
from tracker.service.story import nights

Force = str | list[str]
"""Models as they are typed, such as `12`, or the ids of models in the roster."""
_STARTING = Lock()


@dataclass(frozen=True)
class Pairing:
    season: Season
    plan: NightPlanned
    fixture: Fixture
    player: int
    forces: dict[str, dict[str, Force]]
    """Those that have been chosen, by occasion and then by player."""

    @cached_property
    def scenarios(self) -> Scenarios:
        return scenarios_of(self.season.system)

    @cached_property
    def story(self) -> nights.TableStory | None:
        return (
            nights.tables_of(self.season, self.plan).get(self.fixture.table)
            if self.season.has_story
            else None
        )

    @property
    def titles(self) -> dict[str, str]:
        """Of the scenarios that a table of this size can play."""
        return self.scenarios.for_table(len(self.fixture.table.players))

    @property
    def scenario(self) -> str | None:
        """A system's only scenario needs no choosing."""
        if self.story and (self.story.scene or self.story.is_undecided):
            return None
        titles = self.titles
        only = next(iter(titles)) if len(titles) == 1 and not self.fixture.stage else None
        chosen = self.fixture.table.scenario or only
        return chosen if chosen in titles else None

    @cached_property
    def program(self) -> Program:
        if self.scenario is None:
            raise TrackerError(_("Choose the scenario first."))
        return find_scenario(self.scenario)

    @property
    def occasion(self) -> str:
        """A force that was chosen for another round, opponent or scenario does not count."""
        plan, players = self.plan, self.fixture.table.players
        return f"{plan.day} {len(plan.earlier_games)} {players} {self.scenario} {self.season.name}"

    @property
    def others(self) -> dict[int, str]:
        """The names of the table's other players, by id."""
        return {id: self.season.players[id].name for id in self.fixture.table.players if id != self.player}

    @property
    def awaited(self) -> list[str]:
        """Those of the others who have yet to choose a force."""
        return [name for id, name in self.others.items() if not self.force_of(id)]

    @property
    def teams(self) -> list[str]:
        """Who is allied with whom, if the scenario has more than one team."""
        scenario, players = self.scenarios.named(self.scenario or NO_SCENARIO), self.fixture.table.players
        teams = zip(players, even_teams(scenario.teams, len(players)), strict=True)
        named = team_scores((self.season.players[id].name, 0, team) for id, team in teams)
        return [names for names, _score in named] if 1 < len(named) < len(players) else []

    @property
    def cautions(self) -> list[str]:
        return night.cautions(self.season, self.fixture, self.scenarios.titles, post_games_owed(self.season))

    def sheet(self, player: int) -> WarbandSheet:
        return WarbandSheet(self.season, self.season.players[player].warband)

    def force_of(self, player: int) -> Force | None:
        return self.forces.get(self.occasion, {}).get(str(player))

    def offered(self, player: int) -> Force:
        """The force that was chosen, or else every model that is fit to fight."""
        sheet = self.sheet(player)
        return self.force_of(player) or [model.id for model in force.fit_to_fight(sheet.warband, sheet.rules)]

    def side(self, player: int, chosen: Force) -> SideSetup:
        sheet = self.sheet(player)
        if isinstance(chosen, str):
            return SideSetup(sheet.player, parse_force(chosen, self.program))
        side = sheet.side(chosen, self.program)
        if not any(unit.fielded for unit in side.units):
            raise TrackerError(_("Tick at least one model."))
        return side

    def review(self, fielded: Sequence[str]) -> list[str]:
        """How these models stand against the limits, which only warn."""
        sheet, others = self.sheet(self.player), {id: self.offered(id) for id in self.others}
        forces = {self.player: list(fielded)} | {id: force or "1" for id, force in others.items()}
        sides = tuple(self.side(player, forces[player]) for player in self.fixture.table.players)
        by_role = role_limits(self.program, Setup(sides, self.plan.day))
        # The roles may depend on a force that nobody knows yet.
        by_role = by_role if all(others.values()) else replace(by_role, roles={})
        game = sheet, self.fixture.number, self.program.scenario.id
        limits, models = by_role.limits(*game), [m for m in sheet.warband.models if m.id in fielded]
        warnings = (f"⚠ {sheet.rules.say(each)}" for each in force.warnings(models, limits, sheet.rules))
        return [*by_role.notes(*game), limits.totals(models), *warnings]


def pairing_in(save: Save, season: Season, player: str, day: date) -> Pairing | None:
    """By the host's plan, or else by the suggestion that game night would show."""
    own, plan = season.player_named(player).id, night.plan_for(season, day)
    with save.read() as session:
        forces = read_note(session, "forces")
    fixtures = (each for each in night.fixtures(season, plan) if own in each.table.players)
    return next((Pairing(season, plan, fixture, own, forces) for fixture in fixtures), None)


def waiting_pairing(save: Save, campaign: str, player: str, day: date) -> Pairing:
    pairing = pairing_in(save, campaigns.load(save, campaign), player, day)
    if pairing is None or pairing.fixture.game:
        raise TrackerError(_("You have no game to start tonight."))
    return pairing


def choose_scenario(save: Save, pairing: Pairing, scenario: str) -> None:
    if scenario not in pairing.titles:
        raise TrackerError(_("Choose one of: {options}.", options=list(pairing.titles)))
    table = pairing.fixture.table
    if pairing.story:
        plan = nights.outside_the_story(pairing.plan, table, scenario)
    else:
        plan = night.with_scenario(pairing.plan, table, scenario, None if table.scenario else table.face)
    _keep(save, pairing, plan)


def choose_offer(save: Save, pairing: Pairing, key: str) -> None:
    if pairing.story is None:
        raise TrackerError(_("That is no longer on offer. Choose again."))
    _keep(save, pairing, nights.with_offer(pairing.plan, pairing.story, key))


def roll_scenario(save: Save, pairing: Pairing, face: int | None) -> None:
    """With no `face` the app rolls. A table rolls once, so a second roll changes nothing."""
    stage, table = pairing.fixture.stage, pairing.fixture.table
    if stage and not (table.scenario or table.face):
        face = campaigns.roll_die(stage.faces) if face is None else face
        _keep(save, pairing, night.with_scenario(pairing.plan, table, night.rolled(stage, face), face))


def _keep(save: Save, seen: Pairing, plan: NightPlanned) -> None:
    def entries(season: Season) -> list[NightPlanned]:
        if night.plan_for(season, plan.day) != seen.plan:
            raise TrackerError(_("Tonight's pairings have just changed. Look at them again."))
        return [] if plan == season.nights.get(plan.day) else [plan]

    campaigns.append(save, seen.season.name, entries)


def choose_force(save: Save, campaign: str, player: str, day: date, chosen: Force) -> int | None:
    """Gives the game's number, if the others were ready and it has started."""
    with _STARTING:
        pairing = waiting_pairing(save, campaign, player, day)
        pairing.side(pairing.player, chosen)  # Refuses a bad force before anything is kept.
        _keep(save, pairing, pairing.plan)
        forces = {key: each for key, each in pairing.forces.items() if key.startswith(str(day))}
        ready, game_id = forces.pop(pairing.occasion, {}) | {str(pairing.player): chosen}, None
        if pairing.awaited:
            forces[pairing.occasion] = ready
        else:
            sides = tuple(pairing.side(id, ready[str(id)]) for id in pairing.fixture.table.players)
            game_id = start_campaign_game(save, campaign, pairing.program, Setup(sides, day)).id
        with save.write() as session:
            write_note(session, "forces", forces)
        return game_id
