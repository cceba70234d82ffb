"""The entries by which an organiser changes a story's values and holders, or ends it."""

from collections.abc import Sequence

from tracker.campaign.corrections import reason_given
from tracker.campaign.ledger import Entry, StoryChange, StoryChanged, StoryClosed
from tracker.campaign.season import Season
from tracker.campaign.story.agenda import Agenda
from tracker.campaign.story.chapter_games import holding_named, id_of
from tracker.campaign.story.progress import Holder, Story, owner_of, story_of
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.story import ALLEGIANCE, StoryValue, simple
from tracker.scenario.values import Simple
from tracker.text import clean_name


def setting(
    season: Season,
    name: str,
    text: str,
    reason: str,
    *,
    player: str | None = None,
    faction: str | None = None,
    holding: str | None = None,
) -> list[Entry]:
    """The value is the campaign's own unless it is said whose it is. A player's faction is `allegiance`."""
    story = story_of(season)
    if sum(map(bool, (player, faction, holding))) > 1:
        raise TrackerError(_("A value belongs to one player, faction or holding."))
    whose = StoryChange(
        player=story.heir(season.player_named(player).id) if player else None,
        faction=faction and _faction_named(story, faction),
        holding=holding and holding_named(story.rules, holding),
    )
    declared = story.rules.values[owner_of(whose)]
    titles = {id: each.title or id for id, each in declared.items()}
    titles |= {ALLEGIANCE: ALLEGIANCE} if player and story.file.factions else {}
    id = id_of(
        name, titles, story.rules, _("{name} is not one of the campaign file's values.", name=name[:80])
    )
    if id in declared:
        value = _read(story, id, declared[id], text)
        was: Simple | None = story.value(owner_of(whose), whose.player or whose.faction or whose.holding, id)
    else:
        value, was = _faction_named(story, text), story.allegiance(whose.player or 0)
    if value == was:
        raise TrackerError(_("That changes nothing."))
    return [
        StoryChanged(change=whose.model_copy(update={"name": id, "to": value}), note=reason_given(reason))
    ]


def _read(story: Story, id: str, declared: StoryValue, text: str) -> Simple:
    refusal = _("{name} cannot be {value}.", name=id, value=text[:80])
    if declared.options:
        return id_of(text, declared.options, story.rules, refusal)
    if isinstance(declared.first, str):
        return clean_name(text)
    value = {_("yes"): True, _("no"): False}.get(text.strip().lower(), simple(text))
    if type(value) is not type(declared.first) or declared.fitted(value) != value:
        limits = _("Enter a whole number from {least} to {most}.", least=declared.min, most=declared.max)
        raise TrackerError(
            f"{refusal} {_('Write yes or no.') if isinstance(declared.first, bool) else limits}"
        )
    return value


def handing_over(season: Season, holding: str, holders: Sequence[str], reason: str) -> list[Entry]:
    """From now on it is held by exactly these players or factions."""
    story = story_of(season)
    id = holding_named(story.rules, holding)
    wanted, now = list(dict.fromkeys(_holder_named(story, each) for each in holders)), story.holders[id]
    if wanted[1:] and not story.file.holdings[id].shared:
        raise TrackerError(_("{holding} can have only one holder.", holding=holding))
    if not (moved := [each for each in (*now, *wanted) if (each in now) != (each in wanted)]):
        raise TrackerError(_("That changes nothing."))
    changes = (
        StoryChange(player=each, holding=id, lost=each in now)
        if isinstance(each, int)
        else StoryChange(faction=each, holding=id, lost=each in now)
        for each in moved
    )
    return [StoryChanged(change=change, note=reason_given(reason)) for change in changes]


def closing(season: Season, reason: str) -> list[Entry]:
    """The goals are then opened, and the first ending that holds is taken."""
    if Agenda(story_of(season)).is_over or any(season.facts_of(StoryClosed)):
        raise TrackerError(_("The story is already over."))
    return [StoryClosed(note=reason_given(reason))]


def _faction_named(story: Story, name: str) -> str:
    titles = {id: each.title for id, each in story.file.factions.items()}
    return id_of(name, titles, story.rules, _("There is no faction called {name}.", name=name[:80]))


def _holder_named(story: Story, name: str) -> Holder:
    """Where factions hold things, a player stands for their faction."""
    if story.file.factions and not story.season.find_player(name):
        return _faction_named(story, name)
    player = story.heir(story.season.player_named(name).id)
    return (story.file.held_by == "faction" and story.allegiance(player)) or player
