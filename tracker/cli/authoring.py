"""Commands for finding and writing scenarios."""

from textwrap import shorten

import click

from tracker.cli.common import json_option, print_json, print_table
from tracker.i18n import LANGUAGES, _
from tracker.service.scenarios import library, list_scenarios
from tracker.service.translations import update_translation


@click.command("scenarios")
@json_option
def scenarios_command(as_json: bool) -> None:
    """List the scenarios that can be played."""
    found = list_scenarios()
    usable = [info for info in found if not info.problem]
    if as_json:
        print_json([{"id": i.id, "system": i.system, "title": i.title, "file": str(i.file)} for i in usable])
    else:
        print_table([_("Id"), _("System"), _("Title")], ([i.id, i.system, i.title] for i in usable))
    for info in found:
        if info.problem:
            click.echo(info.problem, err=True)


@click.command("translate")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--lang", type=click.Choice(list(LANGUAGES)), default="ru", help="The language to translate into."
)
def translate_command(files: tuple[str, ...], lang: str) -> None:
    """Write or update the translation beside a scenario, system or parts file."""
    for file in files:
        status = update_translation(library().find(file), lang)
        total = len(status.texts)
        done = total - len(status.missing)
        click.echo(_("{path}: {done} of {total} translated.", path=status.catalogue, done=done, total=total))
        for text in status.missing:
            click.echo(_("Missing: {text}", text=shorten(text, 68, placeholder="…")))
        for text in status.mismatched:
            click.echo(_("The placeholders differ: {text}", text=shorten(text, 52, placeholder="…")))
        for text in status.stale:
            click.echo(_("No longer used, so dropped: {text}", text=shorten(text, 48, placeholder="…")))
