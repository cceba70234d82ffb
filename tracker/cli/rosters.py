"""Commands for rosters."""

from pathlib import Path

import click

from tracker.campaign.corrections import Preview
from tracker.campaign.warband.owed import concluded
from tracker.campaign.warband.wording import roster_lines
from tracker.cli.changes import print_preview
from tracker.cli.common import (
    Options,
    dry_run_option,
    json_option,
    pass_options,
    print_json,
    print_outcome,
    print_table,
)
from tracker.cli.play import carry_on
from tracker.cli.prices import prices_command
from tracker.cli.roster_sheet import sheet_command
from tracker.cli.sheets import sheet_options
from tracker.i18n import _
from tracker.rosters.roster import Costs, Roster, remark
from tracker.service.campaign import post_game, warbands
from tracker.service.games import open_game
from tracker.table_header import Choices


@click.group("roster")
def roster_command() -> None:
    """Read army builders' rosters, and keep a campaign's warbands."""


roster_command.add_command(sheet_command)
roster_command.add_command(prices_command)


@roster_command.command()
@click.argument("file", type=click.Path(path_type=Path))
@sheet_options
@json_option
def show(file: Path, choices: Choices, as_json: bool) -> None:
    """Show what FILE holds, and what an import would skip."""
    roster = warbands.read_roster(file, choices=choices)
    if as_json:
        skipped = [line.render(str) for line in roster.skipped]
        notes = [line.render(str) for line in roster.notes]
        print_json(roster.model_dump(warnings=False) | {"skipped": skipped, "notes": notes})
    else:
        _print_roster(roster)


@roster_command.command("import")
@click.argument("campaign")
@click.argument("player")
@click.argument("file", type=click.Path(path_type=Path))
@sheet_options
@click.option("--pay/--no-pay", default=True, help="Whether the strongbox pays for what is new.")
@dry_run_option
@json_option
@pass_options
def import_(
    options: Options,
    campaign: str,
    player: str,
    file: Path,
    choices: Choices,
    pay: bool,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Bring PLAYER's warband into line with FILE. Its models keep their history."""
    sheet = warbands.sheet_of(options.open_save(), campaign, player)
    roster = warbands.read_roster(file, sheet.season.system, choices=choices, rules=sheet.rules)
    merged = sheet.merged(roster, pay=pay)
    if not dry_run:
        warbands.change(options.open_save(), sheet, merged.changes)
    changes = sheet.import_preview(merged)
    data = {"player": sheet.player} if as_json else None
    print_preview(Preview(changes, sheet.remarks(merged) if as_json and not dry_run else []), dry_run, data)


@roster_command.command("list")
@click.argument("campaign")
@click.argument("player")
@json_option
@pass_options
def list_(options: Options, campaign: str, player: str, as_json: bool) -> None:
    """Show PLAYER's warband as it stands."""
    sheet = warbands.sheet_of(options.open_save(), campaign, player)
    if as_json:
        print_json(
            sheet.warband.model_dump(mode="json") | {"value": sheet.warband.value, "figures": sheet.figures}
        )
    else:
        click.echo(
            "\n".join(
                roster_lines(sheet.warband, sheet.currencies, sheet.rules, strongbox=sheet.has_strongbox)
            )
        )


@click.command("post-game")
@click.argument("campaign")
@click.argument("player")
@click.option("--game", "game_id", type=int, help="The game that it follows; else the oldest that is owed.")
@click.option("--restart", is_flag=True, help="Drop the answers so far, and begin it again.")
@click.option("--seed", type=int, help="Make the app's dice repeatable.")
@json_option
@pass_options
def post_game_command(
    options: Options,
    campaign: str,
    player: str,
    game_id: int | None,
    seed: int | None,
    as_json: bool,
    restart: bool = False,
) -> None:
    """Start or continue PLAYER's steps after a game. Once they are done, list the changes."""
    save = options.open_save()
    sheet = warbands.sheet_of(save, campaign, player)
    game_id = post_game.next_game(save, sheet) if game_id is None else game_id
    if restart or post_game.game_of(sheet, game_id).uid not in concluded(sheet.season, sheet.id):
        begin = post_game.restart if restart else post_game.begin
        carry_on(options, open_game(save, begin(save, campaign, sheet.id, game_id, seed)), as_json)
    else:
        changes = post_game.changes_to_copy(sheet, game_id)
        print_outcome("\n".join(changes), {"changes": changes}, as_json)


def _print_roster(roster: Roster) -> None:
    if title := " · ".join(filter(None, [roster.name, roster.faction])):
        click.echo(title)
    print_table(
        [_("Models"), _("Name"), _("Type"), _("Cost"), _("Tags"), _("Kit")],
        (
            [
                e.count,
                e.name,
                e.type,
                _costs(e.costs),
                ", ".join(e.tags),
                ", ".join(kit.name for kit in e.kit),
            ]
            for e in roster.models
        ),
    )
    click.echo(
        _("{count} {count:model|models}. Total: {costs}", count=roster.size, costs=_costs(roster.costs))
    )
    if roster.unspent:
        click.echo(_("Unspent: {costs}", costs=_costs(roster.unspent)))
    if roster.stash:
        click.echo(_("Arsenal: {kit}", kit=[kit.name for kit in roster.stash]))
    for line in roster.notes:
        click.echo(line.render())
    for line in roster.skipped:
        click.echo(remark(line))


def _costs(costs: Costs) -> str:
    return ", ".join(f"{amount} {name}" for name, amount in costs.items()) or "—"
