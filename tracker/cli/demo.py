"""`tracker demo`: the app, on a save that is thrown away afterwards."""

import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tracker.i18n import _
from tracker.service.demo.season import STEPS, play_season
from tracker.service.save import Save
from tracker.tui.app import TrackerApp


@click.command("demo")
def demo_command() -> None:
    """Look round a sample season. Your own save is not touched."""
    with (
        TemporaryDirectory(prefix="tracker-demo-") as folder,
        closing(Save(Path(folder, "demo.sqlite"), backups=False)) as save,
    ):
        label = _("Playing a season")
        with click.progressbar(length=STEPS, label=label, show_eta=False, file=sys.stderr) as bar:
            play_season(save, date.today(), lambda: bar.update(1))
        app = TrackerApp(save)
        welcome = _("This is a demo, and nothing is kept. Open the game in progress, or the campaign.")
        app.call_after_refresh(app.notify, welcome, timeout=6)
        app.run()
