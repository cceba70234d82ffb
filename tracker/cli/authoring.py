"""Commands for finding and writing scenarios."""

import sys
from textwrap import shorten

import click

from tracker.cli.common import json_option, print_json, print_table, say
from tracker.cli.paths import all_expanded, expanded
from tracker.errors import TrackerError
from tracker.files import shell_word
from tracker.i18n import LANGUAGES, _
from tracker.scenario.ignored import ignored_files
from tracker.service.authoring.translations import update_translation
from tracker.service.preferences import own_scenario_folder
from tracker.service.scenarios import library, list_scenarios
from tracker.service.story.files import campaign_file, campaign_files


@click.command("scenarios")
@json_option
def scenarios_command(as_json: bool) -> None:
    """List the scenarios that can be played."""
    found = list_scenarios()
    usable = [info for info in found if not info.problem]
    if as_json:
        print_json(
            [
                {
                    "id": i.id,
                    "system": i.system,
                    "title": i.title,
                    "file": str(i.file),
                    "sides": i.sides,
                    "teams": bool(i.teams),
                }
                for i in usable
            ]
        )
    else:
        print_table([_("Id"), _("System"), _("Title")], ([i.id, i.system, i.title] for i in usable))
        click.echo("\n" + _("Your own go in {path}", path=own_scenario_folder()), err=True)
    for info in found:
        if info.problem:
            say(info.problem, err=True)
    listed = {info.file for info in found}
    for problem in ignored_files(library()):
        if not (problem.warning or problem.origin.file in listed):
            say(str(problem), err=True)


@click.command("check")
@click.argument("scenarios", nargs=-1, required=True, metavar="SCENARIO...")
@json_option
def check_command(scenarios: tuple[str, ...], as_json: bool) -> None:
    """Report every problem in scenarios, systems, parts or campaign files, given by id or file."""
    from tracker.service.authoring.systems import problems_of

    errors_in: dict[str, int] = {}
    for scenario in all_expanded(scenarios):
        try:
            problems = problems_of(scenario)
        except TrackerError as error:
            errors_in[scenario] = 1
            say(str(error), err=True)
            continue
        for problem in problems:
            say(str(problem), err=True)
        errors_in[scenario] = errors = sum(not problem.warning for problem in problems)
        if errors:
            summary = _("{name}: {count} {count:error|errors}.", name=scenario, count=errors)
            say(summary, err=True)
        elif not as_json:
            say(_("{name}: no errors.", name=scenario))
    if as_json:
        print_json([{"scenario": scenario, "errors": errors} for scenario, errors in errors_in.items()])
    if any(errors_in.values()):
        sys.exit(1)


@click.command("copy")
@click.argument("scenario")
@click.argument("name", required=False)
def copy_command(scenario: str, name: str | None) -> None:
    """Copy a scenario or a campaign file to start your own. NAME is a new id in your folder, or a path."""
    from tracker.service.authoring.starting import copy_scenario

    path = copy_scenario(scenario, name and expanded(name)[0])
    click.echo(path)
    known_as = shell_word(path.stem if path.resolve() in (*library().files(), *campaign_files()) else path)
    say(_("Edit it, then run: tracker check {scenario}", scenario=known_as), err=True)


@click.command("schema")
def schema_command() -> None:
    """Print the JSON Schema of scenario files, which gives editors completion."""
    from tracker.service.authoring.starting import schema_text

    click.echo(schema_text(), nl=False)


@click.command("translate")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--lang", type=click.Choice(list(LANGUAGES)), default="ru", help="The language to translate into."
)
def translate_command(files: tuple[str, ...], lang: str) -> None:
    """Write or update the translation beside a scenario, system, parts or campaign file."""
    for file in all_expanded(files):
        status = update_translation(campaign_file(file) or library().find(file), lang)
        total = len(status.texts)
        done = total - len(status.missing)
        say(_("{path}: {done} of {total} translated.", path=status.catalogue, done=done, total=total))
        for text in status.missing:
            click.echo(_("Missing: {text}", text=shorten(text, 68, placeholder="…")))
        for text in status.mismatched:
            click.echo(_("The placeholders differ: {text}", text=shorten(text, 52, placeholder="…")))
        for text in status.stale:
            click.echo(_("No longer used, so dropped: {text}", text=shorten(text, 48, placeholder="…")))
