"""What followed a game for each warband, as the campaign's ledger has it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tracker.campaign.ledger import PointsAwarded
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.warband import changes as c
from tracker.campaign.warband.describe import describe, money
from tracker.campaign.warband.of_season import batches
from tracker.campaign.warband.owed import awaited, has_roster
from tracker.campaign.warband.state import Warband
from tracker.i18n import N_, Message, _, later, translate
from tracker.service.campaign.house_rules import latest_rules

LOSSES, INJURIES, ADVANCES = N_("Losses"), N_("Injuries"), N_("Promotions and skills")
EXPERIENCE, LOOT, SPENDING, OTHER = N_("Experience"), N_("Loot"), N_("Recruits and kit"), N_("Also")
TOPICS = (LOSSES, INJURIES, ADVANCES, EXPERIENCE, LOOT, SPENDING, OTHER)
NEWS = (LOSSES, INJURIES, ADVANCES, LOOT)


@dataclass(frozen=True)
class Topic:
    title: str
    text: str
    is_news: bool = True
    """A short report keeps it."""


@dataclass(frozen=True)
class Aftermath:
    player: str
    warband: str
    topics: list[Topic]


def aftermaths(season: Season, game: Result) -> list[Aftermath]:
    return [
        Aftermath(
            season.owner(side.warband).name,
            season.warbands[side.warband].name,
            _topics(season, game, side.warband),
        )
        for side in game.sides
        if side.warband in season.warbands and side.warband is not None
    ]


def _topics(season: Season, game: Result, warband: int) -> list[Topic]:
    rules = latest_rules(season)
    lines = _lines(season, game, warband)
    topics = [
        Topic(translate(topic), " ".join(map(rules.say, lines[topic])), topic in NEWS)
        for topic in TOPICS
        if lines[topic]
    ]
    if rules.sequence and has_roster(season, warband) and game in awaited(season, warband):
        topics.append(Topic("", _("The post-game is still to be done.")))
    return topics


def _changes(season: Season, game: Result, warband_id: int) -> Iterator[tuple[Warband, c.Change]]:
    """Each change that the game brought, with the warband as it stood before it."""
    warband = Warband()
    for follows, changes in batches(season, warband_id):
        for change in changes:
            if follows == game.id and not c.obstacle(warband, change):
                yield warband, change
            warband = c.apply(warband, change, follows)


def _lines(season: Season, game: Result, warband_id: int) -> dict[str, list[Message]]:
    """Experience and money are added up. The scar that comes with an injury goes without saying."""
    lines: dict[str, list[Message]] = {topic: [] for topic in TOPICS}
    changes = list(_changes(season, game, warband_id))
    marks = (change for _warband, change in changes if isinstance(change, c.Mark) and not change.lost)
    injured = {mark.model for mark in marks if mark.what == "injuries"}
    experience: Counter[str] = Counter()
    gained: Counter[str] = Counter()
    spent: Counter[str] = Counter()
    for warband, change in changes:
        match change:
            case c.Gain(what="experience") if model := warband.model(change.model):
                experience[model.name] += change.amount
            case c.Gain(what="scars") if change.model in injured:
                pass
            case c.Funds():
                for currency, amount in change.amounts.items():
                    (gained if amount > 0 else spent)[currency] += abs(amount)
            case _ if topic := _topic(change):
                lines[topic].append(describe(warband, change))
    if gains := [f"{name} {amount:+}" for name, amount in experience.items() if amount]:
        lines[EXPERIENCE].append(Message("{gains}.", {"gains": [*gains]}))
    if gained:
        lines[LOOT].insert(0, Message("{amounts}.", {"amounts": money(gained)}))
    if spent:
        lines[SPENDING].append(later("Spent: {amounts}.", amounts=money(spent)))
    lines[LOOT] += [
        later("Campaign points: {points} ({reason}).", points=f"{award.points:+}", reason=Message(award.note))
        for _place, award in season.facts_of(PointsAwarded)
        if (award.game, award.player) == (game.uid, season.owner(warband_id).id)
    ]
    return lines


def _topic(change: c.Change) -> str | None:
    """None for bookkeeping, and for what is only kept for a model's career."""
    match change:
        case c.Serve() | c.Roll() | c.Tally() | c.Conclude(on_paper=False) | c.Detail(value=int()):
            return None
        case c.Remove():
            return LOSSES
        case c.Mark(what="injuries") | c.Gain(what="scars"):
            return INJURIES
        case c.Mark(lost=False):
            return ADVANCES
        case c.Adjust():
            return INJURIES if change.amount < 0 else ADVANCES
        case c.Hold(lost=False) | c.Equip(model=None, lost=False):
            return LOOT
        case c.Recruit() | c.Equip():
            return SPENDING
    return OTHER
