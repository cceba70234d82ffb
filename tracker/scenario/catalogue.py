"""Translations: `name.yaml` is translated by `name.ru.po` beside it, with the English texts as ids."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import polib

from tracker.errors import TrackerError
from tracker.i18n import LANGUAGES, PLACEHOLDER, _, has_words
from tracker.scenario.library import SUFFIXES
from tracker.scenario.problems import Origin, Problem, ScenarioError
from tracker.scenario.reader import MAX_FILE_BYTES
from tracker.text import decode, printable, read_bytes

if TYPE_CHECKING:
    from pydantic import BaseModel

    from tracker.scenario.program import KeyPath, Program, Translations

_SOUND_LINE = re.compile(r'#.*|(msg\w+(\[\d+\])?\s+)?"([^"\\]|\\.)*"|')
_PLAIN = {"\xa0": " ", "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "…": "..."}


def catalogue_path(file: Path, language: str) -> Path:
    return file.with_suffix(f".{language}.po")


def read_translations(files: Iterable[Path], languages: Collection[str] = tuple(LANGUAGES)) -> Translations:
    translations: dict[str, dict[str, str]] = {}
    for file in files:
        for language in languages:
            if texts := read_catalogue(catalogue_path(file, language)):
                translations.setdefault(language, {}).update(
                    (entry.msgid, printable(entry.msgstr)) for entry in texts if entry.translated()
                )
    return translations


def read_title(file: Path) -> Translations:
    """Only for a built-in file, whose translations open with their header and then its title."""
    found: dict[str, dict[str, str]] = {}
    for language in LANGUAGES:
        if (path := catalogue_path(file, language)).exists():
            opening = "\n\n".join(path.read_text(encoding="utf-8").split("\n\n")[:2])
            found[language] = {entry.msgid: entry.msgstr for entry in _entries(opening, "")}
    return found


def read_catalogue(path: Path) -> list[polib.POEntry]:
    if not path.is_file() or path.is_symlink():
        return []
    try:
        text = printable(decode(read_bytes(path, 2 * MAX_FILE_BYTES)))
    except TrackerError as error:
        raise ScenarioError(Problem(Origin(path, 1), str(error))) from error
    # polib drops the first and the last character of a text without looking whether they are quotes.
    for number, line in enumerate(text.split("\n"), start=1):
        if not _SOUND_LINE.fullmatch(line.strip()):
            raise _unreadable(path, number)
    try:
        return _entries(text, _typography_added(path, text))
    except (OSError, ValueError) as error:
        place = str(error).partition("(line ")[2].partition(")")[0]
        raise _unreadable(path, int(place) - 1 if place.isdigit() else 1) from error


def _unreadable(path: Path, line: int) -> ScenarioError:
    fix = _('Each text is in double quotes, and a quote inside it is written \\".')
    return ScenarioError(Problem(Origin(path, line), _("This line of the translation cannot be read."), fix))


def _typography_added(path: Path, text: str) -> str:
    """The curly quotes and the like that a translation has, and the file that it translates has not."""
    originals = (path.with_name(Path(path.stem).stem + suffix) for suffix in SUFFIXES)
    with suppress(StopIteration, TrackerError):
        english = decode(read_bytes(next(filter(Path.is_file, originals)), MAX_FILE_BYTES))
        return "".join(mark for mark in _PLAIN if mark in text and mark not in english)
    return ""


@lru_cache(maxsize=128)
def _entries(text: str, typography: str) -> list[polib.POEntry]:
    # polib would open a text that happens to be a path; a leading comment makes it none.
    entries = [entry for entry in polib.pofile("#\n" + text, encoding="utf-8") if not entry.obsolete]
    # An English text that a word processor has beautified would match nothing.
    plain = {ord(mark): _PLAIN[mark] for mark in typography}
    for entry in entries:
        entry.msgid = entry.msgid.translate(plain)
    return entries


def catalogue_text(texts: Iterable[str], known: Mapping[str, polib.POEntry], language: str) -> str:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {"Language": language, "Content-Type": "text/plain; charset=UTF-8"}
    catalogue.extend(known.get(text) or polib.POEntry(msgid=text) for text in texts)
    return str(catalogue)


def translatable(program: Program) -> Iterator[tuple[KeyPath, str]]:
    """Every text that players read."""
    return texts_in(program.scenario, program.scenario.tables)


def texts_in(file: BaseModel, tables: object) -> Iterator[tuple[KeyPath, str]]:
    from tracker.scenario.fields import Holds
    from tracker.scenario.program import TRANSLATED_TABLE_KEYS
    from tracker.scenario.walk import walk

    marked = ((found.path, found.text) for found in walk(file) if found.holds is Holds.TEXT)
    cells = _table_cells(tables, ("tables",))
    for path, text in (*marked, *((path, text) for path, key, text in cells if key in TRANSLATED_TABLE_KEYS)):
        if has_words(text):
            yield path, text


def _table_cells(data: object, path: KeyPath, key: object = "") -> Iterator[tuple[KeyPath, object, str]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _table_cells(value, (*path, name), name if len(path) > 1 else "")
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from _table_cells(item, (*path, index), key)
    else:
        yield path, key, str(data)


def placeholders_differ(text: str, translation: str) -> bool:
    """A translation must show the same values, and may choose a plural by any of the original's."""
    original, translated = PLACEHOLDER.findall(text), PLACEHOLDER.findall(translation)
    shown, kept = ({name for name, forms in found if not forms} for found in (original, translated))
    return not (
        shown <= kept and {name for name, _forms in translated} <= {name for name, _forms in original}
    )
