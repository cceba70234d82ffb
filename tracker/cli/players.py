"""The subcommands of `tracker campaign` that concern one player."""

from pathlib import Path

import click

from tracker.campaign import membership
from tracker.campaign.corrections import Preview, announcements
from tracker.campaign.ledger import Entry, Remainder
from tracker.campaign.proposals import Proposal
from tracker.campaign.season import Season
from tracker.campaign.settings import MAX_AMOUNT
from tracker.campaign.warband.state import total
from tracker.cli.changes import name_and_number, print_preview, reason_option, write_entries
from tracker.cli.common import Options, dry_run_option, json_option, pass_options
from tracker.cli.sheets import sheet_options
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.table_header import Choices
from tracker.text import clean_name, fold


@click.command()
@click.argument("name")
@click.argument("player")
@click.option("--warband", default="", help="The warband's name.")
@click.option(
    "--roster", type=click.Path(path_type=Path), help="An army builder's file, to import or import again."
)
@sheet_options
@dry_run_option
@json_option
@pass_options
def join(
    options: Options,
    name: str,
    player: str,
    warband: str,
    roster: Path | None,
    choices: Choices,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Add a player. A latecomer gets the catch-up grant."""
    save = options.open_save()
    imported: list[str] = []
    remarks: list[str] = []

    def propose(season: Season) -> Proposal:
        if roster is None:
            return Proposal(membership.join(season, player, warband))
        from tracker.service.campaign.house_rules import latest_rules
        from tracker.service.campaign.warbands import WarbandSheet, read_roster

        read = read_roster(roster, season.system, choices=choices, rules=latest_rules(season))
        known = season.find_player(player)
        if known and warband and fold(warband) != fold(season.warbands[known.warband].name):
            raise TrackerError(
                _("{player} has another warband. Use “campaign restart” first.", player=known.name)
            )
        joining = [] if known else membership.join(season, player, warband or read.name or "")
        joined = season.after(joining)
        sheet = WarbandSheet(joined, joined.player_named(player).warband)
        merged = sheet.merged(read)
        imported.extend(sheet.import_preview(merged))
        remarks.extend(sheet.remarks(merged) if as_json and not dry_run else ())
        return Proposal([*joining, *sheet.entries(merged.changes)])

    receipt = campaigns.carry_out(save, name, propose, dry_run=dry_run)
    news = announcements(receipt.before, receipt.proposal.applied(receipt.before))
    preview = Preview([*news, *imported], [*remarks, *receipt.preview.warnings])
    print_preview(preview, dry_run, {"player": clean_name(player)} if as_json else None)


@click.command()
@click.argument("name")
@click.argument("player")
@click.option("--forfeit", is_flag=True, help="The player stays in the pairings, and forfeits.")
@click.option("--substitute", default="", metavar="PLAYER", help="A newcomer who plays the remaining games.")
@click.option("--strike", is_flag=True, help="The player's games stay in the history, and count for nobody.")
@dry_run_option
@json_option
@pass_options
def withdraw(
    options: Options,
    name: str,
    player: str,
    forfeit: bool,
    substitute: str,
    dry_run: bool,
    as_json: bool,
    strike: bool = False,
) -> None:
    """Take a player out. The games already played stay."""
    if forfeit and substitute:
        click.echo(_("The substitute plays the remaining games, so --forfeit is not used."), err=True)
    remainder: Remainder = "substitute" if substitute else "forfeit" if forfeit else "bye"
    write_entries(
        options,
        name,
        lambda now: membership.withdraw(now, now.player_named(player), remainder, substitute, strike=strike),
        dry_run,
        as_json,
    )


@click.command("return")
@click.argument("name")
@click.argument("player")
@dry_run_option
@json_option
@pass_options
def return_(options: Options, name: str, player: str, dry_run: bool, as_json: bool) -> None:
    """Bring back a player who withdrew."""
    write_entries(
        options, name, lambda season: membership.come_back(season.player_named(player)), dry_run, as_json
    )


@click.command()
@click.argument("name")
@click.argument("player")
@click.option("--warband", default="", help="The warband's name. A retired warband's name takes it up again.")
@click.option("--previous", is_flag=True, help="Take up the warband that was retired last.")
@dry_run_option
@json_option
@pass_options
def restart(
    options: Options,
    name: str,
    player: str,
    warband: str,
    dry_run: bool,
    as_json: bool,
    previous: bool = False,
) -> None:
    """Retire a player's warband and start another."""
    if previous and warband:
        raise TrackerError(_("Give --warband or --previous, not both."))

    def entries(now: Season) -> list[Entry]:
        known = now.player_named(player)
        return membership.resume_previous(now, known) if previous else membership.restart(now, known, warband)

    write_entries(options, name, entries, dry_run, as_json)


@click.command("merge-players")
@click.argument("name")
@click.argument("player", metavar="FROM")
@click.argument("into")
@dry_run_option
@json_option
@pass_options
def merge_players(options: Options, name: str, player: str, into: str, dry_run: bool, as_json: bool) -> None:
    """Make two spellings of a name one player, who is called INTO."""
    write_entries(
        options,
        name,
        lambda now: membership.merge_players(now, now.player_named(player), now.player_named(into)),
        dry_run,
        as_json,
    )


@click.command()
@click.argument("name")
@click.argument("player")
@click.option(
    "--points", type=click.IntRange(-MAX_AMOUNT, MAX_AMOUNT), help="Campaign points to give or take."
)
@click.option("--funds", multiple=True, metavar="CURRENCY:AMOUNT", help="Funds to give or take.")
@reason_option
@dry_run_option
@json_option
@pass_options
def grant(
    options: Options,
    name: str,
    player: str,
    points: int | None,
    funds: tuple[str, ...],
    reason: str,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Give a player points or funds: a handicap, a penalty, a missed payout."""
    amounts = total({currency: amount} for currency, amount in map(name_and_number, funds))
    write_entries(
        options,
        name,
        lambda now: membership.grant(now, now.player_named(player), points or 0, amounts, reason),
        dry_run,
        as_json,
    )


@click.command("set-aside")
@click.argument("name")
@click.argument("player")
@click.argument("game", type=int)
@dry_run_option
@json_option
@pass_options
def set_aside(options: Options, name: str, player: str, game: int, dry_run: bool, as_json: bool) -> None:
    """Make a player's extra game count for the opponent alone."""
    write_entries(
        options, name, lambda now: membership.set_aside(now, now.player_named(player), game), dry_run, as_json
    )


PLAYER_COMMANDS = (join, withdraw, return_, restart, merge_players, grant, set_aside)
