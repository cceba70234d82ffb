"""The parts of a report that tell a battle and what followed it."""

from tracker.campaign.results import scenario_title
from tracker.i18n import _
from tracker.reports.document import Block, Item, Items, Passage
from tracker.service.history.aftermath import Aftermath
from tracker.service.history.battle_story import Chapter


def game_title(number: int, title: str) -> str:
    return ": ".join(filter(None, [_("Game {number}", number=number), scenario_title(title)]))


def chapter_blocks(chapters: list[Chapter], *, short: bool = False) -> list[Block]:
    if short:
        return [Items("", [Item(" ".join(each.news), each.title) for each in chapters if each.news])]
    return [Passage(each.title, " ".join(each.sentences)) for each in chapters]


def aftermath_blocks(aftermaths: list[Aftermath], *, short: bool = False) -> list[Block]:
    return [
        Items(
            " · ".join(dict.fromkeys(filter(None, [each.player, each.warband]))),
            [Item(topic.text, topic.title) for topic in each.topics if topic.is_news or not short],
        )
        for each in aftermaths
    ]
