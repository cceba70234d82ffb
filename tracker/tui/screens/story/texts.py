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

_SHORT = 6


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


def _value(item: Item) -> RenderableType:
    """A number or a short word stands at the right edge."""
    if len(item.text) > _SHORT:
        return Text.assemble((f"{plain(item.lead)}: ", MUTED), plain(item.text))
    line = Table.grid(padding=(0, 1), expand=True)
    line.add_column(overflow="fold")
    line.add_column(justify="right", vertical="bottom", no_wrap=True)
    line.add_row(Text(plain(item.lead), MUTED), Text(plain(item.text)))
    return line
