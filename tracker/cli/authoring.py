"""Commands for finding and writing scenarios."""

import click

from tracker.cli.common import json_option, print_json, print_table
from tracker.i18n import _
from tracker.service.scenarios import list_scenarios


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
