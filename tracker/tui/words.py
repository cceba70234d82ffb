"""Text on its way to the screen. Nothing that passes through here is read as markup."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from tracker.i18n import Message, live, per_language
from tracker.text import printable

Words = str | Message | Text | Callable[[], Text]
"""A `Message` or a function is worked out each time it is drawn, so it follows a change of language."""
Id = TypeVar("Id")
CONSOLE = Console()


def plain(words: Words) -> str:
    if callable(words):
        return plain(words())
    return printable(words.render() if isinstance(words, Message) else str(words))


def as_text(words: Words) -> Text:
    if callable(words):
        return words()
    return words.copy() if isinstance(words, Text) else Text(plain(words))


def live_titles(read: Callable[[], Mapping[Id, str]]) -> dict[Id, Message]:
    """The titles by id that `read` gives in the present language, made to follow a change of language."""
    titles = per_language(read)
    return {id: live(lambda id: titles().get(id, str(id)), id) for id in titles()}


def fitted(words: Words, width: int, *, right: bool = False) -> Text:
    """One line of exactly `width` cells."""
    text = as_text(words)
    text.plain = text.plain.replace("\n", " ").replace("\t", " ")
    if width <= 0:
        return Text()
    text.truncate(width, overflow="ellipsis")
    text.align("right" if right else "left", width)
    return text


def hanging(lead: Text | str, body: Text, width: int) -> list[Text]:
    """`body` wrapped to `width`, after `lead` on its first line and indented to match on the others."""
    lead = Text(lead) if isinstance(lead, str) else lead
    room = max(1, width - lead.cell_len)
    fits = body.plain.isprintable() and body.cell_len <= room
    lines = [body] if fits else body.wrap(CONSOLE, room)
    return [Text.assemble(" " * lead.cell_len if number else lead, line) for number, line in enumerate(lines)]


def packed(items: Sequence[Text], gap: str | Text, width: int) -> list[Text]:
    """As many whole items on each line as fit. One that is too long for a line is wrapped."""
    lines: list[Text] = []
    for item in items:
        longer = Text.assemble(lines[-1], gap, item) if lines else None
        if longer and longer.cell_len <= width:
            lines[-1] = longer
        else:
            lines += hanging("", item, width)
    return lines
