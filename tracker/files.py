"""Users' files: their paths as typed, and writing them whole or not at all."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.os_errors import cause_of

DRAFT_SUFFIX = ".draft"
SQLITE_HEADER = b"SQLite format 3\0"


def typed_path(typed: str) -> Path:
    """A file dragged into a terminal arrives in quotes, or with backslashes before its spaces."""
    text = typed.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    elif os.sep == "/":
        text = re.sub(r"\\(\W)", r"\1", text)
    with suppress(RuntimeError):
        return Path(text).expanduser()
    return Path(text)


def check_could_be_file(path: Path) -> None:
    """Refuse a folder, a device or a pipe."""
    # Unlike Path's own methods, these do not raise for a name that is too long or out of reach.
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise TrackerError(_("{path} is not a file. Give a file's name.", path=path))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the place of `path` if the block ends well."""
    try:
        check_could_be_file(path)
        target = Path(os.path.realpath(path))
        with draft_in(target.parent) as draft:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise TrackerError(_("Cannot write {path}: {cause}.", path=path, cause=cause_of(error))) from error


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An empty file that lasts as long as the block."""
    draft = folder / f".{uuid4().hex}{DRAFT_SUFFIX}"
    draft.touch()
    try:
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
