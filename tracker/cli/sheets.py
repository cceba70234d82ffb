"""The options of every command that reads a spreadsheet."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import click

from tracker.errors import TrackerError
from tracker.i18n import _, joined
from tracker.spreadsheet import BadCells
from tracker.table_header import Choices, UnknownColumns

_OPTIONS = (
    click.option("--sheet", help="A workbook's sheet, by name or number."),
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="COLUMN=HEADING",
        help="Which heading, or column letter, holds what.",
    ),
    click.option("--encoding", help="The file's encoding, if it is misread."),
)


def sheet_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --sheet, --column and --encoding, which the command gets as `choices`."""

    @wraps(command)
    def with_choices(
        *arguments: Any,
        sheet: str | None = None,
        columns: tuple[str, ...] = (),
        encoding: str | None = None,
        **others: Any,
    ) -> None:
        with _naming_the_option():
            command(*arguments, choices=Choices(sheet, encoding, list(map(_column, columns))), **others)

    for option in reversed(_OPTIONS):
        option(with_choices)
    return with_choices


def _column(text: str) -> tuple[str, str]:
    column, equals, heading = text.partition("=")
    if not equals:
        raise TrackerError(
            _("Write a column and its heading, such as “score 1=TD home”, not “{text}”.", text=text)
        )
    return column.strip(), heading.strip()


@contextmanager
def _naming_the_option() -> Iterator[None]:
    try:
        yield
    except UnknownColumns as error:
        hint = _('Say which heading holds what: --column "{column}=HEADING".', column=error.needed.lower())
        raise TrackerError(joined("\n", [error, hint])) from error
    except BadCells as error:
        hint = _(
            'If a whole column is misread, give --column "COLUMN=HEADING", or "COLUMN=" to leave it out.'
        )
        raise TrackerError(joined("\n", [error, hint])) from error
