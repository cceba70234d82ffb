"""A campaign's story in words. The terminal and the phones tell it from the same parts as the reports."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from tracker.campaign.season import Season
from tracker.i18n import _
from tracker.reports.document import Block, Episode, Item, Items, Section
from tracker.reports.holdings_map import map_of

if TYPE_CHECKING:
    from tracker.campaign.story.story_view import ChronicleEntry, OpenChapter, StoryView, ValueView


def episodes(view: "StoryView") -> list[Episode]:
    return list(map(_episode, view.chronicle))


def coming(chapter: "OpenChapter") -> Episode:
    """An open chapter, as far as it can be told."""
    title = _("Next: {chapter}", chapter=_of_table(chapter.title, chapter.table))
    return Episode(title, _paragraphs(chapter.text), "", "", [], [], None)


def _episode(entry: "ChronicleEntry") -> Episode:
    title = _("The ending: {title}", title=entry.title) if entry.kind == "ending" else entry.title
    result = f"{_('Game {number}', number=entry.game)}, {entry.day}: {entry.result}" if entry.game else ""
    return Episode(
        _of_table(title, entry.table),
        _paragraphs(entry.text),
        result,
        entry.ending,
        _paragraphs(entry.closing_text),
        list(entry.changes),
        entry.game,
    )


def _paragraphs(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def _of_table(title: str, table: tuple[str, ...]) -> str:
    return f"{title} ({', '.join(table)})" if table else title


def open_item(chapter: "OpenChapter") -> Item:
    """What it is about, why it is open, and who chooses."""
    chooser = _("{player} chooses.", player=chapter.chooser) if chapter.chooser and chapter.waits else ""
    text = " ".join(filter(None, [chapter.summary, chapter.why, chooser]))
    return Item(text, _of_table(chapter.title, chapter.table))


def standing(view: "StoryView") -> list[Items]:
    """The values and holdings of the campaign, of each faction and of each player who has any."""
    groups = [Items("", list(_values(view.values)))]
    for faction in view.factions:
        items = [
            Item(", ".join(faction.players) or "—", _("Players")),
            Item(str(faction.points), _("Points")),
            *_values(faction.values),
            *_held(view, faction.title),
        ]
        groups.append(Items(faction.title, items))
    groups += (Items(each.name, [*_values(each.values), *_held(view, each.name)]) for each in view.players)
    return [group for group in groups if group.items]


def _values(values: Iterable["ValueView"]) -> Iterator[Item]:
    return (Item(value.text, value.title) for value in values if value.title)


def _held(view: "StoryView", holder: str) -> Iterator[Item]:
    if titles := [holding.title for holding in view.holdings if holder in holding.holders]:
        yield Item(", ".join(titles), _("Holdings"))


def story_sections(season: Season, *, short: bool = False) -> list[Section]:
    """For the season's report. A short one has only the latest part of the story."""
    if not season.has_story:
        return []
    from tracker.service.story import stories

    view = stories.view(season)
    told: list[Block] = [*episodes(view)[-1 if short else 0 :]]
    sections = [
        Section(_("Map"), _map(view)),
        Section(_("The story"), [*told, Items(_("Open now"), list(map(open_item, view.open)))]),
    ]
    return (
        sections if short else [*sections, Section(_("How things stand"), [*standing(view)], in_columns=True)]
    )


def story_verdict(season: Season) -> str:
    """Empty until a story has ended with a winner, who need not be the one who leads the standings."""
    if not season.has_story:
        return ""
    from tracker.service.story import stories

    ending = stories.view(season).ending
    return _("The campaign is won by {winners}", winners=ending.winners) if ending and ending.winners else ""


def chapter_sections(season: Season | None, game_id: int) -> list[Section]:
    """For a game's report: its part of the story, and the map as it left it."""
    if not (season and season.has_story):
        return []
    from tracker.service.story import stories

    view = stories.view_after(season, game_id)
    own: list[Block] = [each for each in episodes(view) if each.game == game_id]
    return [Section(_("The story"), [*own, *_map(view)])] if own else []


def _map(view: "StoryView") -> list[Block]:
    return [board] if (board := map_of(view)) else []
