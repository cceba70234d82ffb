"""Users' text on its way in: decoding files, cleaning names, comparing without case."""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _
from tracker.os_errors import cause_of

MAX_NAME_LENGTH = 200
MAX_TEXT_LENGTH = 10_000
ENCODINGS = {
    "utf-8": N_("Unicode"),
    "cp1251": N_("Cyrillic, Windows"),
    "cp1252": N_("Western European, Windows"),
    "cp1250": N_("Central European, Windows"),
    "mac-cyrillic": N_("Cyrillic, Mac"),
    "mac-roman": N_("Western European, Mac"),
    "cp866": N_("Cyrillic, DOS"),
    "koi8-r": N_("Cyrillic, Unix"),
}
"""Those that are offered. Any other that Python knows can be named."""

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
# Control characters, overrides of writing direction, and surrogates that UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
# Zero-width spaces, marks of writing direction and soft hyphens, which come with names copied from a chat.
_INVISIBLE = re.compile("[\xad\u061c\u180e\u200b\u200e\u200f\u2060-\u2064]")


def printable(text: str) -> str:
    """`text` without anything that a terminal would obey. Line breaks and tabs stay."""
    return _UNPRINTABLE.sub("", _ESCAPE_SEQUENCE.sub("", text))


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def clean_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", printable(text.replace("\r", " "))).split())


def clean_name(text: str) -> str:
    name = clean_line(text)
    if not visible(name).strip():
        raise TrackerError(_("A name cannot be empty."))
    if len(name) > MAX_NAME_LENGTH:
        raise TrackerError(_("A name can have at most {limit} characters.", limit=MAX_NAME_LENGTH))
    return name


def clean_text(text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise TrackerError(_("A text can have at most {limit} characters.", limit=MAX_TEXT_LENGTH))
    return printable(text).replace("\t", " ").strip()


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """The form in which names are compared and searched."""
    return clean_line(text).casefold().replace("ё", "е").replace("’", "'")


def squash(text: str) -> str:
    """Letters and digits alone, to match a name however it is spaced and punctuated."""
    return re.sub(r"[\W_]", "", fold(text))


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """`wanted`, numbered if need be: a game tells models apart by name."""
    used = {fold(name) for name in taken}
    name, number = wanted, 1
    while fold(name) in used:
        number += 1
        suffix = f" {number}"
        name = wanted[: MAX_NAME_LENGTH - len(suffix)] + suffix
    return name


def mixed_alphabets(names: Iterable[str]) -> list[Message]:
    """Points out words that mix Latin and Cyrillic letters: such a name only looks like another."""
    notes = []
    for name in names:
        for word in re.findall(r"[^\W\d_]+", name):
            latin, cyrillic = re.findall("[A-Za-z]", word), re.findall("[\u0400-\u04ff]", word)
            if latin and cyrillic:
                text = (
                    N_("“{name}” has the Latin {letters} among Cyrillic letters. Is it a slip?")
                    if len(latin) <= len(cyrillic)
                    else N_("“{name}” has the Cyrillic {letters} among Latin letters. Is it a slip?")
                )
                notes.append(Message(text, {"name": name, "letters": [*min(latin, cyrillic, key=len)]}))
    return notes


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise TrackerError(_("Cannot read {path}: {cause}.", path=path, cause=cause_of(error))) from error
    if len(data) > limit:
        raise TrackerError(_("{path} is larger than the limit of {size} KB.", path=path, size=limit // 1024))
    return data


def decode(data: bytes, encoding: str | None = None) -> str:
    """Decode a text file as people save it, with `\\n` for every kind of line end."""
    encoding = encoding or _guess_encoding(data)
    try:
        text = data.decode(encoding)
    except LookupError as error:
        raise TrackerError(_("There is no encoding called {name}.", name=encoding)) from error
    except UnicodeError as error:
        raise TrackerError(_("The file is not {name} text. Save it as UTF-8.", name=encoding)) from error
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def assumed_encoding(data: bytes) -> str | None:
    """The code page that `decode` takes for a file that is not Unicode."""
    return None if (encoding := _guess_encoding(data)).startswith("utf") else encoding


def encoding_note(encoding: str, names: Iterable[str]) -> Message:
    """Shows the names that another encoding would change."""
    doubtful: list[int | float | str | Message] = [name for name in names if not name.isascii()]
    text = (
        N_(
            "The file is not Unicode, so {encoding} is assumed. Check these names: {names}. "
            "If they are wrong, choose another encoding (--encoding): {others}."
        )
        if doubtful
        else N_(
            "The file is not Unicode, so {encoding} is assumed. "
            "If any text is wrong, choose another encoding (--encoding): {others}."
        )
    )
    others = ", ".join(name for name in ENCODINGS if name not in (encoding, "utf-8"))
    return Message(text, {"encoding": encoding, "others": others, "names": doubtful[:20]})


def _guess_encoding(data: bytes) -> str:
    for mark, encoding in _BOMS:
        if data.startswith(mark):
            return encoding
    head = data[:4096]
    if head.count(0) > len(head) // 20:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Russian words are whole runs of high bytes; Western accents sit among ASCII letters.
        in_runs = len(re.findall(rb"[\xc0-\xff]{2}", data))
        among_ascii = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", data))
        return "cp1251" if in_runs > among_ascii else "cp1252"
    return "utf-8"
