"""Tells a roster's format from its content, and reads it."""

import re
from collections.abc import Callable
from pathlib import Path

from pydantic import ValidationError

from tracker.errors import TrackerError
from tracker.i18n import _, joined, later
from tracker.rosters import (
    battlescribe,
    companion_export,
    companion_share,
    companion_text,
    own_sheet,
    table,
    text_lists,
)
from tracker.rosters.roster import (
    MAX_BYTES,
    MAX_LINE_LENGTH,
    MAX_LINES,
    Roster,
    Vocabulary,
    add_costs,
    check_size,
    notice,
)
from tracker.rosters.spelling import respell
from tracker.rosters.table_columns import Terms
from tracker.rosters.wrappers import parse_json, parse_xml, unzip
from tracker.table_header import Choices, UnknownColumns
from tracker.text import assumed_encoding, clean_line, decode, encoding_note, read_bytes
from tracker.workbook import Workbook, is_workbook


def read_file(
    path: Path,
    names: Vocabulary | None = None,
    encoding: str | None = None,
    choices: Choices | None = None,
    terms: Callable[[], Terms] = Terms,
) -> Roster:
    data = read_bytes(path, MAX_BYTES)
    choices = choices or Choices()
    if is_workbook(data):
        book = Workbook(data)
        return _finished(
            lambda: own_sheet.read(book, choices) or table.read(book, choices, terms()), names or Vocabulary()
        )
    data = unzip(data) if data.startswith(b"PK\x03\x04") else data
    encoding = encoding or choices.encoding
    roster = read_text(decode(data, encoding), names, choices, terms)
    if assumed := not encoding and assumed_encoding(data):
        roster.notes.insert(0, encoding_note(assumed, [roster.name or "", *(e.name for e in roster.models)]))
    return roster


def read_text(
    text: str,
    names: Vocabulary | None = None,
    choices: Choices | None = None,
    terms: Callable[[], Terms] = Terms,
) -> Roster:
    """`names` are for formats that hold only ids. `terms` are asked for only if the text is a table."""
    if len(text) > MAX_BYTES:
        raise TrackerError(_("The text is longer than the limit of {size} KB.", size=MAX_BYTES // 1024))
    known = names or Vocabulary()
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _finished(lambda: _read(text, known, choices or Choices(), terms), known)


def _finished(read: Callable[[], Roster], names: Vocabulary) -> Roster:
    try:
        roster = read()
        # Importers fill a roster in piece by piece, so its limits are checked once it is whole.
        roster = Roster.model_validate(dict(roster) | roster.model_dump(warnings=False))
    except ValidationError as error:
        raise _refusal(error) from error
    respell(roster, names)
    return _checked(roster)


def _read(text: str, names: Vocabulary, choices: Choices, terms: Callable[[], Terms]) -> Roster:
    if roster := own_sheet.read(text, choices):
        return roster
    # A list copied from a chat may still be in its code fence.
    text = re.sub(r"(?m)^```[a-z]*$|```", "", text)
    bare = text.strip("\ufeff\x00\x1a \t\n")
    if not bare:
        raise TrackerError(_("The roster is empty."))
    if choices.columns or choices.sheet:
        return table.read(text, choices, terms())
    if re.match(r"(?://.*\n)?(?:\{|\[\s*[{\[\]])", bare):
        return _read_tree(parse_json(bare), names)
    if bare.startswith("<"):
        return _read_tree(parse_xml(bare), names)
    # A spreadsheet may save thousands of empty cells beside and below its table.
    lines = [line.rstrip(",;\t") for line in bare.rstrip(",;\t\n").split("\n")]
    if len(lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE_LENGTH:
        raise TrackerError(
            _(
                "A text roster can have at most {lines} lines of {length} characters.",
                lines=MAX_LINES,
                length=MAX_LINE_LENGTH,
            )
        )
    # Word processors and chats lengthen the hyphens that these formats split their lines at.
    lines = [re.sub(" [–—] ", " - ", clean_line(line)) for line in lines]
    if companion_text.recognises(lines):
        return companion_text.read(lines, names)
    if table.recognises(text):
        return table.read(text, terms=terms())
    if text_lists.is_new_recruit(lines):
        return text_lists.read_new_recruit(lines)
    if text_lists.is_ninth_age(lines):
        return text_lists.read_ninth_age(lines)
    try:
        return table.read(text, terms=terms())
    except UnknownColumns as error:
        if len(error.header.headings) < 2:
            raise _unknown() from error
        raise UnknownColumns(joined("\n", [_unknown(), error]), error.header, error.needed) from error


def _read_tree(data: object, names: Vocabulary) -> Roster:
    if isinstance(data, list) and len(data) == 1:
        data = data[0]
    if not isinstance(data, dict):
        raise _unknown()
    if "roster" in data:
        return battlescribe.read(data["roster"])
    if inner := data.get("warband_data"):
        return companion_share.read(parse_json(inner) if isinstance(inner, str) else inner, names)
    if "warband-name" in data or "warband-id" in data:
        return companion_export.read(data)
    if "models" in data and "ducat_bank" in data:
        return companion_share.read(data, names)
    raise _unknown()


def _checked(roster: Roster) -> Roster:
    for entry in roster.models:
        entry.name = entry.name or entry.type
        if not entry.name:
            roster.skipped.append(later("A model with no name."))
        elif not entry.count:
            roster.skipped.append(later("{name}: none taken.", name=entry.name))
    roster.models = [entry for entry in roster.models if entry.name and entry.count]
    if not roster.models:
        raise TrackerError(_("The roster has no models."))
    check_size(roster.size)
    found = add_costs(entry.costs for entry in roster.models)
    for currency, stated in roster.costs.items():
        if found.get(currency, 0) not in (stated, stated + roster.reserves.get(currency, 0)):
            roster.skipped.append(
                notice(
                    later(
                        "{currency}: the roster's total is {stated}, but its models add up to {found}.",
                        currency=currency,
                        stated=stated,
                        found=found.get(currency, 0),
                    )
                )
            )
    roster.costs = roster.costs or found
    return roster


def _refusal(error: ValidationError) -> TrackerError:
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"])) or "roster"
    limits = problem.get("ctx", {})
    if problem["type"] == "missing":
        return TrackerError(_("The roster is incomplete: it has no {place}.", place=place))
    if limit := limits.get("max_length") or limits.get("le"):
        return TrackerError(
            _("In the roster, {place} is past the limit of {limit}.", place=place, limit=int(limit))
        )
    value = clean_line(repr(problem["input"])[:40])
    return TrackerError(_("In the roster, {place} cannot be {value}.", place=place, value=value))


def _unknown() -> TrackerError:
    return TrackerError(
        _(
            "This is not a roster from New Recruit, BattleScribe or Trench Companion, a 9th Age list, "
            "or a CSV table with a “name” column."
        )
    )
