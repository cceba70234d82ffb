"""A story's scenes and chapters that two laptops have both recorded."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from tracker.campaign.ledger import ChapterBegan, Fact, ScenePlayed
from tracker.campaign.season import Season
from tracker.campaign.story.corrections import followed
from tracker.campaign.story.progress import Story, story_in
from tracker.campaign.story.wording import entry_in_words
from tracker.errors import TrackerError
from tracker.i18n import _


@dataclass(frozen=True)
class RecordedTwice:
    """The entries that each laptop has for one scene, or for one game's chapter and the scene after it."""

    here: list[int]
    file: list[int]
    repeats: list[int] | None
    """If the laptops agree, the entries that only say the same again."""


def recorded_twice(season: Season, here: Iterable[int], file: Iterable[int]) -> Iterator[RecordedTwice]:
    """`here` and `file` are the positions of the entries that only that laptop has."""
    if (story := story_in(season)) is None:
        return
    facts, (ours, theirs) = _facts(season), (_by_subject(story, places) for places in (here, file))
    for key in (key for key in ours if key in theirs):
        pairs = [
            (one, other) for one in ours[key] for other in theirs[key] if facts[one].kind == facts[other].kind
        ]
        if pairs:
            agree = all(_agree(story, facts[one], facts[other]) for one, other in pairs)
            later = [other if season.came_before(one, other) else one for one, other in pairs]
            yield RecordedTwice(ours[key], theirs[key], later if agree else None)


def _facts(season: Season) -> dict[int, Fact]:
    return dict[int, Fact]([*season.facts_of(ChapterBegan), *season.facts_of(ScenePlayed)])


def _by_subject(story: Story, places: Iterable[int]) -> dict[Hashable, list[int]]:
    found: dict[Hashable, list[int]] = defaultdict(list)
    facts = _facts(story.season)
    for place in places:
        match facts.get(place):
            case ChapterBegan(game=game) | ScenePlayed(game=str(game)):
                found[game].append(place)
            case ScenePlayed() as scene:
                found[story.key_of(scene)].append(place)
    return found


def _agree(story: Story, one: Fact, other: Fact) -> bool:
    if not (isinstance(one, ScenePlayed) and isinstance(other, ScenePlayed)):
        return one == other
    if one.scene == "joining" and story.file.goals:
        # Sealed goals cannot be compared.
        return False
    paid = [[story.season.facts.get(place) for place in each.paid] for each in (one, other)]
    own = {"log", "paid", "in_place_of"}
    return paid[0] == paid[1] and one.model_dump(exclude=own) == other.model_dump(exclude=own)


def version_in_words(season: Season, places: Sequence[int]) -> str:
    facts = (season.facts[place] for place in places)
    return " ".join(
        entry_in_words(season, fact) for fact in facts if isinstance(fact, ChapterBegan | ScenePlayed)
    )


def unfounded_warnings(before: Season, after: Season) -> Iterator[str]:
    """Of chapters and scenes that one laptop played, and that the merged story does not lead to."""
    known = _unfounded(before)
    for place, fact in _unfounded(after).items():
        if place not in known and (isinstance(fact, ChapterBegan) or fact.scene != "closing"):
            yield _(
                "The merged story does not lead to entry {entry}: {text} It stands unless you void it.",
                entry=place,
                text=entry_in_words(after, fact),
            )


def _unfounded(season: Season) -> dict[int, ChapterBegan | ScenePlayed]:
    if (story := story_in(season)) is None:
        return {}
    try:
        _story, places = followed(story, story.taken, after=0)
    except TrackerError:
        # The story's view reports a formula that fails.
        return {}
    return {
        place: fact
        for place, fact in story.taken
        if place in places and isinstance(fact, ChapterBegan | ScenePlayed)
    }
