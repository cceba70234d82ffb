"""What the story screen says."""

from collections.abc import Iterator

from rich.text import Text

from tracker.campaign.story.story_view import StoryView
from tracker.reports.chronicle import episodes, standing
from tracker.reports.document import Episode, Item
from tracker.tui.theme import ACCENT, COOL, MUTED
from tracker.tui.words import plain


def chronicle(view: StoryView) -> list[Text]:
    return [Text("\n").join(_told(each)) for each in episodes(view)]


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


def values(view: StoryView) -> Text:
    groups = (
        [*[Text(plain(group.title), "bold")] * bool(group.title), *map(_value, group.items)]
        for group in standing(view)
    )
    return Text("\n\n").join(map(Text("\n").join, groups))


def _value(item: Item) -> Text:
    return Text.assemble((f"{plain(item.lead)}: ", MUTED), plain(item.text))
