"""What the story screen says."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from tracker.campaign.story.story_view import StoryView
from tracker.reports.chronicle import coming, episodes, standing
from tracker.reports.document import Episode, Item
from tracker.tui.theme import ACCENT, COOL, MUTED
from tracker.tui.words import plain

_SHORT = 14


def chronicle(view: StoryView) -> list[Text]:
    """What has happened, and then how the open chapters begin."""
    parts = [*episodes(view), *(coming(chapter) for chapter in view.open if chapter.text)]
    return [Text("\n").join(_told(each)) for each in parts]


def _told(episode: Episode) -> Iterator[Text]:
    yield Text(plain(episode.title), f"bold {ACCENT}")
    yield from _paragraphs(episode.opening)
    if episode.result:
        yield Text(plain(episode.result), COOL)
    if episode.ending:
        yield Text(plain(episode.ending), "bold")
    yield from _paragraphs(episode.closing)
    yield from (Text(f"• {plain(change)}", MUTED) for change in episode.changes)


def _paragraphs(paragraphs: list[str]) -> Iterator[Text]:
    """Indented as in a book, since a blank line parts the chapters."""
    return (Text("  " * bool(index) + plain(each)) for index, each in enumerate(paragraphs))


def values(view: StoryView) -> list[RenderableType]:
    lines: list[RenderableType] = []
    for group in standing(view):
        lines += [Text()] * bool(lines) + [Text(plain(group.title), "bold")] * bool(group.title)
        lines += map(_value, group.items)
    return lines


def _value(item: Item) -> Table:
    """The shorter of the title and the value keeps to one line."""
    line, is_long = Table.grid(padding=(0, 1), expand=True), len(item.text) > len(item.lead)
    line.add_column(overflow="fold", no_wrap=is_long and len(item.lead) < _SHORT)
    line.add_column(overflow="fold", justify="right", no_wrap=not is_long and len(item.text) < _SHORT)
    line.add_row(Text(plain(item.lead), MUTED), Text(plain(item.text)))
    return line
