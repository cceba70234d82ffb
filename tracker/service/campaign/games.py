"""Starting a game that belongs to a campaign."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tracker.campaign.bridge import into_battle
from tracker.campaign.ledger import WarbandChanged
from tracker.campaign.membership import join_newcomers
from tracker.campaign.outlook import withdrawn_warning
from tracker.campaign.season import Season
from tracker.campaign.warband import force
from tracker.campaign.warband.changes import Funds
from tracker.campaign.warband.owed import owed_line
from tracker.campaign.warband.state import negated
from tracker.engine.forces import SideSetup
from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.program import Program
from tracker.service.campaign import campaigns
from tracker.service.campaign.force_limits import role_limits
from tracker.service.campaign.house_rules import rules_in_force
from tracker.service.campaign.system_files import post_games_owed, systems_within
from tracker.service.campaign.warbands import WarbandSheet, sheet_of
from tracker.service.games import open_game
from tracker.service.new_games import start_in
from tracker.service.play import Play
from tracker.service.save import Save
from tracker.service.summaries import game_row


def start_campaign_game(
    save: Save,
    name: str,
    program: Program,
    setup: Setup,
    seed: int | None = None,
    *,
    chapter: str | None = None,
    stake: str | None = None,
) -> Play:
    """Sides whose names are new join the campaign.

    In a story, `chapter` and `stake` are needed only if the game could be more than one thing.
    """
    with save.write() as session:
        campaign = campaigns.campaign_row(session, name)
        if program.scenario.system not in systems_within(campaign.system):
            raise TrackerError(
                _(
                    "{scenario} is a scenario of {system}, but {campaign} is a campaign of {other}.",
                    scenario=program.scenario.id,
                    system=program.scenario.system,
                    campaign=campaign.name,
                    other=campaign.system,
                )
            )
        season = campaigns.load_in(session, campaign)
        season = campaigns.append_in(
            session, season, join_newcomers(season, (side.name for side in setup.sides), setup.played_on)
        )
        players = [season.player_named(side.name) for side in setup.sides]
        in_force = rules_in_force(season, season.game_number(*(player.warband for player in players)))
        program, rules = in_force.battle(program), in_force.warband_rules
        sides = tuple(
            into_battle(season, replace(side, name=player.name, member=str(player.warband)), program, rules)
            for side, player in zip(setup.sides, players, strict=True)
        )
        setup = replace(setup, sides=sides)
        if season.has_story or chapter or stake:
            from tracker.service.story.games import start_in_story

            game_id = start_in_story(session, season, program, setup, seed, chapter, stake)
            season = campaigns.load_in(session, campaign)
        else:
            game_id = start_in(session, program, setup, seed, campaign.id)
        if not setup.practice:
            uid = game_row(session, game_id).uid
            campaigns.append_in(session, season, [e for side in sides for e in _upkeep(season, side, uid)])
    return open_game(save, game_id)


def _upkeep(season: Season, side: SideSetup, game: str) -> Iterator[WarbandChanged]:
    """It is paid as the game begins, and a force that cannot be paid for is refused."""
    sheet = WarbandSheet(season, int(side.member))
    fielded = {unit.member for unit in side.units if unit.fielded}
    models = [model for model in sheet.warband.models if model.id in fielded]
    if problem := force.unpaid(sheet.warband, models, sheet.rules):
        raise TrackerError(f"{side.name}: {sheet.rules.say(problem)}")
    for trait in (trait for model in models for trait in sheet.rules.traits_of(model) if trait.upkeep):
        payment = Funds(amounts=negated(trait.upkeep), reason=trait.title)
        yield WarbandChanged(warband=sheet.id, change=payment, game=game, note=force.UPKEEP)


def whole_warband(save: Save, name: str, player: str, program: Program) -> SideSetup:
    """A side that fields every model of the player's roster that is fit to fight."""
    sheet = sheet_of(save, name, player)
    if not (models := force.fit_to_fight(sheet.warband, sheet.rules)):
        raise TrackerError(
            _("{player} has no models to field. Import a roster, or write {player}:12.", player=sheet.player)
        )
    return sheet.side([model.id for model in models], program)


def warnings_for(save: Save, name: str, program: Program, setup: Setup) -> Iterator[str]:
    """Of the campaign's length, post-games that are owed, and the limits on a force."""
    season = campaigns.load(save, name)
    players = [season.player_named(side.name) for side in setup.sides]
    number = season.game_number(*(player.warband for player in players))
    by_role = role_limits(program, setup)
    for player, side in zip(players, setup.sides, strict=True):
        if season.games_left(player.id) == 0 and not (player.withdrawn or setup.practice):
            yield _("This is an extra game for {player}, who may count it or the last.", player=player.name)
        if player.withdrawn and not setup.practice:
            yield withdrawn_warning(player)
        yield from map(partial(owed_line, season), post_games_owed(season, player.warband))
        sheet = WarbandSheet(season, player.warband)
        fielded = {unit.member for unit in side.units if unit.fielded}
        if models := [model for model in sheet.warband.models if model.id in fielded]:
            breaches = list(by_role.limits(sheet, number, program.scenario.id).breaches(models))
            lines = [
                *by_role.notes(sheet, number, program.scenario.id),
                *(each.render() for each in breaches),
            ]
            yield from (f"{player.name}: {line}" for line in lines)
