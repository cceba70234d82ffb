"""Users' files: their paths as typed, and writing them whole or not at all."""

import os
import re
import shlex
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.os_errors import cause_of

DRAFT_SUFFIX = ".draft"
SQLITE_HEADER = b"SQLite format 3\0"
JOURNAL_SUFFIXES = ("-journal", "-wal", "-shm")
# Exports, builders' rosters, workbooks, scenarios and translations. No report begins or is named like these.
_DATA_START = re.compile(rb'(\xef\xbb\xbf)?\s*(\{\s*"|<\?xml|<roster)|[^\0]*\0')
_DATA_SUFFIXES = (".yaml", ".yml", ".po")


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


def shell_word(value: object) -> str:
    """`value` as one argument of a command that the user is invited to paste."""
    text = str(value)
    on_windows = sys.platform == "win32"
    if re.fullmatch(r"[\w.:/\\-]+" if on_windows else r"[\w.:/-]+", text):
        return text
    # cmd.exe knows only double quotes, and other shells obey a few characters even inside them.
    return f'"{text}"' if on_windows or not re.search(r'[$`"!\\]', text) else shlex.quote(text)


def check_could_be_file(path: Path) -> None:
    """Refuse a folder, a device or a pipe."""
    # Unlike Path's own methods, these do not raise for a name that is too long or out of reach.
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        raise TrackerError(_("{path} is not a file. Give a file's name.", path=path))


@contextmanager
def replacing(path: Path, like: Path | None = None) -> Iterator[Path]:
    """Gives a draft to write, which takes the place of `path` if the block ends well.

    A file that is replaced keeps its permissions. A new one is as private as the file `like`.
    """
    try:
        check_could_be_file(path)
        target = Path(os.path.realpath(path))
        _check_can_be_replaced(target)
        with draft_in(target.parent) as draft:
            if model := target if target.exists() else like:
                # A memory stick may have no permissions to set.
                with suppress(OSError):
                    draft.chmod(stat.S_IMODE(model.stat().st_mode) | stat.S_IWUSR)
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise TrackerError(_("Cannot write {path}: {cause}.", path=path, cause=cause_of(error))) from error


def _check_can_be_replaced(path: Path) -> None:
    if path.exists() and not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH):
        raise TrackerError(_("{path} is read-only, so it was left alone.", path=path))
    for suffix in JOURNAL_SUFFIXES:
        if path.name.endswith(suffix) and is_database(Path(str(path).removesuffix(suffix))):
            raise TrackerError(
                _("The save keeps its own working file as {path}. Choose another name.", path=path)
            )


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        _check_is_no_save(path)
        draft.write_text(text, encoding="utf-8")


def write_report(path: Path, data: bytes) -> None:
    """Write a page or a table for people to read. It never takes the place of a file that holds data."""
    with replacing(path) as draft:
        _check_is_no_save(path)
        if (head := _head(path)) and (_DATA_START.match(head) or path.suffix.lower() in _DATA_SUFFIXES):
            raise TrackerError(_("{path} is not an earlier report, so it was left alone.", path=path))
        draft.write_bytes(data)


def _check_is_no_save(path: Path) -> None:
    # A save that is missing or damaged is still known by its backups.
    if is_database(path) or os.path.isdir(backup_folder(path)):  # noqa: PTH112
        raise TrackerError(_("{path} is a save. Choose another file.", path=path))


def backup_folder(save: Path) -> Path:
    return save.parent / f"{save.name}.backups"


def is_database(path: Path) -> bool:
    return _head(path).startswith(SQLITE_HEADER)


def _head(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(256)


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
