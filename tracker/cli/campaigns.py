"""`tracker campaign` and `tracker standings`."""

from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path

import click

from tracker.campaign import membership, night
from tracker.campaign.corrections import REMEDIES, Preview, Remedy, announcements, correct
from tracker.campaign.ledger import Entry, Remainder
from tracker.campaign.proposals import Proposal
from tracker.campaign.results import parse_number
from tracker.campaign.season import Season
from tracker.campaign.settings import MAX_AMOUNT
from tracker.campaign.standings import standings
from tracker.campaign.wording import ledger_lines, remarks, rules_in_words
from tracker.cli.common import (
    Options,
    dry_run_option,
    json_option,
    pass_options,
    print_json,
    print_outcome,
    print_table,
)
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.text import clean_line, clean_name, fold

remedy_option = click.option(
    "--remedy",
    type=click.Choice(list(REMEDIES)),
    default="debt",
    help="For money already spent: carry the debt, forgive it, or refund the latest purchases.",
)
reason_option = click.option("--reason", required=True, help="Why. It is kept with the old value.")


def name_and_number(text: str) -> tuple[str, int]:
    name, colon, number = text.rpartition(":")
    if not colon:
        raise TrackerError(_("Write a name and a number, such as Anna:12, not “{text}”.", text=text))
    return clean_name(name), parse_number(number)


def print_preview(preview: Preview, dry_run: bool, data: Mapping[str, object] | None = None) -> None:
    """`data`, if given, is printed as JSON in place of the words."""
    if data is not None:
        print_json({**data, "changes": preview.changes} if dry_run else data)
    else:
        for line in preview.changes:
            click.echo(line)
        if dry_run:
            click.echo(_("This was a dry run, so nothing has changed."))
    for line in preview.warnings:
        click.echo(line, err=True)


def _write(
    options: Options,
    name: str,
    entries: Callable[[Season], list[Entry]],
    dry_run: bool,
    as_json: bool,
    remedy: Remedy = "debt",
) -> None:
    save = options.open_save()
    receipt = campaigns.carry_out(
        save, name, lambda season: Proposal(entries(season)), remedy, dry_run=dry_run
    )
    print_preview(receipt.preview, dry_run, {"campaign": receipt.before.name} if as_json else None)


@click.group("campaign")
def campaign_command() -> None:
    """Start a campaign, and manage its players and its ledger."""


@campaign_command.command()
@click.argument("name")
@click.option("--system", help="The game that is played.")
@click.option(
    "--like", metavar="CAMPAIGN", help="Copy this campaign's system and rules, without its results."
)
@dry_run_option
@json_option
@pass_options
def new(
    options: Options, name: str, system: str | None, like: str | None, dry_run: bool, as_json: bool
) -> None:
    """Start a campaign."""
    season = campaigns.create(options.open_save(), name, system, like=like, dry_run=dry_run)
    if as_json:
        print_json({"campaign": season.name, "system": season.system})
    elif dry_run:
        print_preview(
            Preview(
                [f"{rule}: {value}" for rule, value in rules_in_words(season.settings, season.terms).items()],
                [],
                [],
            ),
            dry_run,
        )
    else:
        click.echo(_("{campaign} has started.", campaign=season.name))


@campaign_command.command()
@click.argument("name")
@click.argument("new_name")
@dry_run_option
@json_option
@pass_options
def rename(options: Options, name: str, new_name: str, dry_run: bool, as_json: bool) -> None:
    """Give a campaign another name."""
    new_name = campaigns.rename(options.open_save(), name, new_name, dry_run=dry_run)
    preview = Preview([f"{clean_name(name)} → {new_name}"], [], [])
    print_preview(preview, dry_run, {"campaign": new_name} if as_json else None)


@campaign_command.command("list")
@json_option
@pass_options
def list_(options: Options, as_json: bool) -> None:
    """List the campaigns."""
    listed = campaigns.listed(options.open_save())
    if as_json:
        print_json([{"campaign": name, "system": system} for name, system in listed.items()])
    else:
        print_table([_("Campaign"), _("Game")], listed.items())


@campaign_command.command()
@click.argument("name")
@click.argument("player")
@click.option("--warband", default="", help="The warband's name.")
@click.option(
    "--roster", type=click.Path(path_type=Path), help="An army builder's file, to import or import again."
)
@dry_run_option
@json_option
@pass_options
def join(
    options: Options, name: str, player: str, warband: str, roster: Path | None, dry_run: bool, as_json: bool
) -> None:
    """Add a player. A latecomer gets the catch-up grant."""
    save = options.open_save()
    imported: list[str] = []

    def propose(season: Season) -> Proposal:
        if roster is None:
            return Proposal(membership.join(season, player, warband))
        from tracker.service.campaign.warbands import WarbandSheet, read_roster

        read = read_roster(roster, season.system)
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
        return Proposal([*joining, *sheet.entries(merged.changes)])

    receipt = campaigns.carry_out(save, name, propose, dry_run=dry_run)
    preview = Preview(
        [*announcements(receipt.before, receipt.proposal.applied(receipt.before)), *imported],
        receipt.preview.warnings,
        [],
    )
    print_preview(preview, dry_run, {"player": clean_name(player)} if as_json else None)


@campaign_command.command()
@click.argument("name")
@click.argument("player")
@click.option("--forfeit", is_flag=True, help="The player stays in the pairings, and forfeits.")
@click.option("--substitute", default="", metavar="PLAYER", help="A newcomer who plays the remaining games.")
@dry_run_option
@json_option
@pass_options
def withdraw(
    options: Options, name: str, player: str, forfeit: bool, substitute: str, dry_run: bool, as_json: bool
) -> None:
    """Take a player out. The games already played stay."""
    remainder: Remainder = "substitute" if substitute else "forfeit" if forfeit else "bye"
    _write(
        options,
        name,
        lambda now: membership.withdraw(now, now.player_named(player), remainder, substitute),
        dry_run,
        as_json,
    )


@campaign_command.command("return")
@click.argument("name")
@click.argument("player")
@dry_run_option
@json_option
@pass_options
def return_(options: Options, name: str, player: str, dry_run: bool, as_json: bool) -> None:
    """Bring back a player who withdrew."""
    _write(options, name, lambda season: membership.come_back(season.player_named(player)), dry_run, as_json)


@campaign_command.command()
@click.argument("name")
@click.argument("player")
@click.option("--warband", default="", help="The warband's name.")
@dry_run_option
@json_option
@pass_options
def restart(options: Options, name: str, player: str, warband: str, dry_run: bool, as_json: bool) -> None:
    """Retire a player's warband and start another."""
    _write(
        options,
        name,
        lambda now: [membership.founding(now, now.player_named(player).id, warband)],
        dry_run,
        as_json,
    )


@campaign_command.command()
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
    amounts = dict(map(name_and_number, funds))
    _write(
        options,
        name,
        lambda now: membership.grant(now, now.player_named(player), points or 0, amounts, reason),
        dry_run,
        as_json,
    )


@campaign_command.command("set-aside")
@click.argument("name")
@click.argument("player")
@click.argument("game", type=int)
@dry_run_option
@json_option
@pass_options
def set_aside(options: Options, name: str, player: str, game: int, dry_run: bool, as_json: bool) -> None:
    """Make a player's extra game count for the opponent alone."""
    _write(
        options, name, lambda now: membership.set_aside(now, now.player_named(player), game), dry_run, as_json
    )


@campaign_command.command()
@click.argument("name")
@json_option
@pass_options
def ledger(options: Options, name: str, as_json: bool) -> None:
    """List the ledger's entries."""
    lines = ledger_lines(campaigns.load(options.open_save(), name))
    if as_json:
        print_json(
            [
                {
                    "entry": line.position,
                    "date": str(line.day),
                    "game": line.game or None,
                    "text": line.with_state,
                }
                for line in lines
            ]
        )
        return
    rows = ([line.position, line.day, line.game or "", clean_line(line.with_state)] for line in lines)
    print_table(["#", _("Date"), _("Game"), _("Entry")], rows)


@campaign_command.command()
@click.argument("name")
@click.argument("entry", type=int)
@reason_option
@remedy_option
@dry_run_option
@json_option
@pass_options
def void(
    options: Options, name: str, entry: int, reason: str, remedy: Remedy, dry_run: bool, as_json: bool
) -> None:
    """Void an entry of the ledger."""
    _write(options, name, lambda season: correct(season, entry, None, reason), dry_run, as_json, remedy)


@campaign_command.command()
@click.argument("name")
@json_option
@pass_options
def brief(options: Options, name: str, as_json: bool) -> None:
    """Print the standings, what is outstanding and who has yet to meet, as text for a chat."""
    text = campaigns.briefing(options.open_save(), name)
    print_outcome(text, {"text": text}, as_json)


@campaign_command.command()
@click.argument("name")
@click.option("--absent", multiple=True, metavar="PLAYER", help="Someone who is not coming.")
@json_option
@pass_options
def pairings(options: Options, name: str, absent: tuple[str, ...], as_json: bool) -> None:
    """Suggest pairings for tonight. Nothing is saved."""
    season = campaigns.load(options.open_save(), name)
    plan = night.plan_for(season, date.today())
    if absent:
        away = {*plan.absent, *(season.player_named(player).id for player in absent)}
        plan = night.paired(season, plan.model_copy(update={"absent": tuple(away)}))
    tables = [[season.players[player].name for player in table.players] for table in plan.tables]
    bye = season.players[plan.bye].name if plan.bye else None
    if as_json:
        print_json({"tables": tables, "bye": bye})
    else:
        click.echo("\n".join([*map(" – ".join, tables), *([_("Bye: {player}", player=bye)] if bye else [])]))


@click.command("standings")
@click.argument("name")
@json_option
@pass_options
def standings_command(options: Options, name: str, as_json: bool) -> None:
    """Show a campaign's table."""
    table = standings(campaigns.load(options.open_save(), name))
    rows = [
        (row.rank, row.player.name, row.played, row.won, row.drawn, row.lost, row.points) for row in table
    ]
    if as_json:
        keys = ("rank", "player", "played", "won", "drawn", "lost", "points")
        print_json([dict(zip(keys, row, strict=True)) for row in rows])
    else:
        headings = ["#", _("Player"), _("Played"), _("Won"), _("Drawn"), _("Lost"), _("Points"), ""]
        print_table(headings, ([*figures, remarks(row)] for figures, row in zip(rows, table, strict=True)))
