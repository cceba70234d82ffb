"""The names and attributes that a story campaign adds to a scenario's."""

from tracker.engine.checks.kinds import (
    CAMPAIGN,
    FACTION,
    HOLDING,
    SIDE,
    UNKNOWN,
    Kind,
    Vocabulary,
    record,
    word,
)
from tracker.scenario.story import ALLEGIANCE, ChapterNames, Owner, StoryNames
from tracker.scenario.values import formula_name

_HELD = dict.fromkeys(("holdings", "borders", "chain"), HOLDING.many)
_NAMED = dict.fromkeys(("label", "name", "text"), UNKNOWN)
OWN_ATTRIBUTES: dict[Owner, dict[str, Kind]] = {
    "campaign": {"name": UNKNOWN},
    "player": {
        **_HELD,
        **dict.fromkeys(("campaign_points", "rank", "wins", "games"), UNKNOWN),
        ALLEGIANCE: FACTION,
    },
    "faction": {**_HELD, **_NAMED, "id": UNKNOWN, "players": SIDE.many, "side": SIDE},
    "holding": {
        **_NAMED,
        **dict.fromkeys(("id", "holder", "holders", "shared"), UNKNOWN),
        "links": HOLDING.many,
    },
}
"""What each has, whatever the file declares."""


def learn_story(vocabulary: Vocabulary) -> None:
    """A player is checked as a side. The scenario's own names come first."""
    if (story := vocabulary.scenario.from_story) is None:
        return
    own = {owner: attributes | _values(story, owner) for owner, attributes in OWN_ATTRIBUTES.items()}
    own["faction"]["id"], own["holding"]["id"] = word(story.factions), word(story.holdings)
    vocabulary.attributes["side"] = own.pop("player") | vocabulary.attributes["side"]
    vocabulary.attributes.update(own.items())
    if "winners" in story.given and story.chapter:
        vocabulary.attributes["side"]["final_score"] = UNKNOWN
    chapters = {id: _chapter(names) for id, names in story.chapters.items()}
    this = _chapter(story.chapters.get(story.chapter, ChapterNames())).fields
    # The whole story can be won by a faction.
    player = SIDE if story.chapter or "player" in story.given else UNKNOWN
    given = {
        **dict.fromkeys(("player", "winner", "loser"), player),
        **dict.fromkeys(("winners", "losers"), player.many),
        "outcome": this["outcome"],
        "ending": this["ending"],
    }
    names = {
        "campaign": CAMPAIGN,
        "players": SIDE.many,
        "factions": record(dict.fromkeys(story.factions, FACTION)),
        "all_factions": FACTION.many,
        "holdings": record(dict.fromkeys(story.holdings, HOLDING)),
        "all_holdings": HOLDING.many,
        "chapters": record(chapters),
        "chapter": word(story.chapters),
        "stake": HOLDING,
        "chooser": SIDE,
        "underdog": SIDE,
    }
    vocabulary.names = names | {name: given[name] for name in story.given} | vocabulary.names


def _values(story: StoryNames, owner: Owner) -> dict[str, Kind]:
    declared = story.values.get(owner, {}).items()
    return {formula_name(id): word(each.options) if each.options else UNKNOWN for id, each in declared}


def _chapter(names: ChapterNames) -> Kind:
    return record(
        {
            **dict.fromkeys(("title", "played"), UNKNOWN),
            **dict.fromkeys(("winner", "loser"), SIDE),
            "winners": SIDE.many,
            "ending": word(("", *names.endings)),
            "outcome": record(dict.fromkeys(names.outcome, UNKNOWN)),
            "stake": HOLDING,
        }
    )
