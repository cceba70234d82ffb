"""What every command shares: the options before the command, and printing."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tracker.i18n import set_language
from tracker.service.preferences import default_save_path, preferred_language
from tracker.text import printable

if TYPE_CHECKING:
    from tracker.service.save import Save


@dataclass
class Options:
    given_path: Path | None
    given_language: str | None
    _save: "Save | None" = None
    keeps_empty_save: bool = False

    @property
    def save_path(self) -> Path:
        return self.given_path or default_save_path()

    def choose_language(self) -> None:
        set_language(self.given_language or preferred_language(self.save_path))

    def open_save(self) -> "Save":
        # Commands that need no save do not pay for importing SQLModel.
        from tracker.service.save import Save

        if self._save is None:
            self._save = Save(self.save_path)
            self._save.warn = partial(say, err=True)
        return self._save

    def close(self) -> None:
        """A command that was refused, or only looked, leaves no empty save behind."""
        if self._save is not None and self.keeps_empty_save:
            self._save.close()
        elif self._save is not None:
            self._save.remove_if_unused()


pass_options = click.make_pass_decorator(Options)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone.")
dry_run_option = click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
output_option = click.option(
    "--output", "-o", type=click.Path(path_type=Path), metavar="FILE", help="Write to a file, not the screen."
)


def say(text: str, *, err: bool = False) -> None:
    """Print without control characters, which a file or its name could use to command the terminal."""
    click.echo(printable(text), err=err)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, ensure_ascii=False))


def print_outcome(words: str, data: object, as_json: bool) -> None:
    if as_json:
        print_json(data)
    else:
        say(words)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from tabulate import tabulate

    cells = [list(headings), *([str(cell) for cell in row] for row in rows)]
    say(tabulate(cells, tablefmt="plain", disable_numparse=True))
