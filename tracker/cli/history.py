"""`tracker history`."""

from typing import TYPE_CHECKING

import click

from tracker.cli.common import Options, json_option, pass_options, print_json, print_table
from tracker.i18n import _

if TYPE_CHECKING:
    from tracker.service.summaries import GameSummary


@click.command("history")
@click.argument("name", required=False)
@click.option("--player", default="", help="Only this player's games.")
@click.option(
    "--search", default="", help="Only games with these words in their names, scenario or accounts."
)
@json_option
@pass_options
def history_command(options: Options, name: str | None, player: str, search: str, as_json: bool) -> None:
    """List the games by date played: all of them, or those of the campaign NAME."""
    from tracker.service.history.game_search import GameFilter, campaign_id, find_games

    save = options.open_save()
    games = find_games(
        save, GameFilter(None if name is None else campaign_id(save, name), player, text=search)
    )
    if as_json:
        print_json([_as_json(game) for game in games])
    elif games:
        print_table(
            [_("Game"), _("Date"), _("Scenario"), _("Score"), _("Result")],
            (
                [
                    f"{game.id}{'*' * game.corrected}",
                    game.played_on,
                    game.title,
                    game.score_line,
                    game.verdict,
                ]
                for game in games
            ),
        )
        if any(game.corrected for game in games):
            click.echo(_("* corrected"))
    else:
        click.echo(_("No games."))


def _as_json(game: "GameSummary") -> dict[str, object]:
    from tracker.engine.results import result_data

    result = game.result
    return {
        "game": game.id,
        "date": game.played_on.isoformat(),
        "scenario": game.scenario,
        "sides": [
            {"name": side.name, "score": side.score, "role": side.role or None}
            | ({"team": side.team} if side.team else {})
            for side in result.sides
        ],
        "result": {**result_data(result), "status": result.status} if game.finished else None,
    }
