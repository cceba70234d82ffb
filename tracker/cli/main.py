"""The `tracker` command. Subcommands are imported when used, so that the app starts quickly."""

import os
import sys
from importlib import import_module
from pathlib import Path

import click

from tracker import __version__
from tracker.cli.common import Options, say
from tracker.cli.language import translate_click, translate_help
from tracker.cli.paths import expand_paths
from tracker.cli.repeats import warn_of_repeated_options
from tracker.errors import TrackerError
from tracker.i18n import LANGUAGES
from tracker.memory import collect_rarely, hold_collector

# Each command is the attribute `<name>_command` of its module.
COMMANDS = {
    "play": "play",
    "scenarios": "authoring",
    "check": "authoring",
    "simulate": "simulate",
    "copy": "authoring",
    "schema": "authoring",
    "translate": "authoring",
    "odds": "odds",
    "rule": "rules",
    "roster": "rosters",
    "post-game": "rosters",
    "campaign": "campaigns",
    "standings": "standings",
    "result": "results",
    "history": "history",
    "report": "reports",
    "sheet": "reports",
    "export": "exports",
    "import": "exports",
    "backup": "saves",
    "restore": "saves",
    "doctor": "saves",
    "demo": "demo",
    "serve": "serve",
    "seats": "serve",
}


class LazyGroup(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        expand_paths(self)
        # Help and usage errors are printed while parsing, so a forgiving first pass finds the language.
        first_pass = click.Context(self, resilient_parsing=True)
        super().parse_args(first_pass, list(args))
        Options(first_pass.params["save"], first_pass.params["lang"]).choose_language()
        translate_click()
        translate_help(self)
        warn_of_repeated_options(self, args)
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"tracker.cli.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, f"{cmd_name.replace('-', '_')}_command")
        translate_help(command)
        expand_paths(command)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:
            # Click suggests only the commands that are loaded already.
            raise click.NoSuchCommand(error.command_name, possibilities=COMMANDS, ctx=ctx) from None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except TrackerError as error:
            say(str(error), err=True)
            ctx.exit(1)


@click.group(cls=LazyGroup, invoke_without_command=True)
@click.option("--save", type=click.Path(path_type=Path), envvar="TRACKER_SAVE", help="The save file.")
@click.option("--lang", type=click.Choice(list(LANGUAGES)), help="The language.")
@click.version_option(__version__, message="tracker %(version)s")
@click.pass_context
def cli(ctx: click.Context, save: Path | None, lang: str | None) -> None:
    """A campaign tracker for tabletop wargames. With no command it opens the app."""
    ctx.obj = options = Options(save, lang)
    ctx.call_on_close(options.close)
    if ctx.invoked_subcommand is None:
        _open_app(options)


def _open_app(options: Options) -> None:
    hold_collector()
    from tracker.service.save import UnusableSave
    from tracker.tui.app import TrackerApp

    options.keeps_empty_save = True
    try:
        save = options.open_save()
    except UnusableSave as refusal:
        from tracker.tui.screens.saves.recovery import RecoveryApp

        if not (sys.stdin.isatty() and RecoveryApp(options.save_path, refusal).run()):
            raise
        save = options.open_save()
    TrackerApp(save).run()


def main() -> None:
    collect_rarely()
    # Opening a screen takes a few frames. Textual draws none while nothing changes.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    # Other programs read and write UTF-8, whatever the console's code page is.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    cli(prog_name="tracker", windows_expand_args=False)
