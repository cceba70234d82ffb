"""Starting a game that belongs to a campaign."""

from dataclasses import replace

from tracker.campaign.membership import join_newcomers
from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.program import Program
from tracker.service import campaigns
from tracker.service.games import open_game, start_in
from tracker.service.play import Play
from tracker.service.save import Save


def start_campaign_game(
    save: Save, name: str, program: Program, setup: Setup, seed: int | None = None
) -> Play:
    """Sides whose names are new join the campaign."""
    with save.write() as session:
        campaign = campaigns.campaign_row(session, name)
        if program.scenario.system != campaign.system:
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
        players = (season.player_named(side.name) for side in setup.sides)
        sides = tuple(
            replace(side, name=player.name, member=str(player.warband))
            for side, player in zip(setup.sides, players, strict=True)
        )
        game_id = start_in(session, program, replace(setup, sides=sides), seed, campaign.id)
    return open_game(save, game_id)


def length_warnings(save: Save, name: str, setup: Setup) -> list[str]:
    season = campaigns.load(save, name)
    return [
        _("This is an extra game for {player}, who may count it or the last.", player=player.name)
        for player in (season.player_named(side.name) for side in setup.sides)
        if season.games_left(player.id) == 0 and not (player.withdrawn or setup.practice)
    ]
