"""A story's entries in words."""

from tracker.campaign.ledger import (
    ChapterNamed,
    ScenePlayed,
    StoryAdopted,
    StoryChange,
    StoryChanged,
    StoryClosed,
    StoryEntry,
)
from tracker.campaign.season import Season
from tracker.campaign.story.progress import Holder, owner_of
from tracker.campaign.story.rules import StoryRules, adopted_rules, stored_rules
from tracker.engine.story_things import handed_over
from tracker.i18n import _
from tracker.scenario.story import ALLEGIANCE, StoryValue
from tracker.scenario.values import Simple


class Words:
    """Whatever a newer file has dropped is named by its id."""

    def __init__(self, season: Season, rules: StoryRules) -> None:
        self._season = season
        self._rules = rules
        self._file = rules.file

    def holder(self, holder: Holder) -> str:
        if isinstance(holder, str):
            faction = self._file.factions.get(holder)
            return self._rules.say(faction.title) if faction else holder
        player = self._season.players.get(self._season.aliases.resolve(holder))
        return player.name if player else "?"

    def holding(self, id: str) -> str:
        place = self._file.holdings.get(id)
        return self._rules.say(place.title) if place else id

    def chapter(self, id: str, stake: str | None = None) -> str:
        return self._rules.say(self._rules.title_of(id, stake))

    def value(self, declared: StoryValue | None, value: Simple) -> str:
        if isinstance(value, bool):
            return _("yes") if value else _("no")
        label = declared.options.get(str(value)) if declared else None
        return self._rules.say(label) if label else str(value)

    def is_shown(self, change: StoryChange) -> bool:
        declared = self._rules.values[owner_of(change)].get(change.name or "")
        return declared is None or bool(declared.title)

    def change(self, change: StoryChange) -> str:
        holder = change.player or change.faction
        if change.name is None:
            names = {"name": self.holder(holder or ""), "holding": self.holding(change.holding or "")}
            return handed_over(change.lost, **names).render()
        if change.name == ALLEGIANCE and holder:
            return _(
                "{player} fights for {faction}",
                player=self.holder(holder),
                faction=self.holder(str(change.to)),
            )
        declared = self._rules.values[owner_of(change)].get(change.name)
        what = self._rules.say(declared.title) if declared and declared.title else change.name
        line = f"{what} {change.add:+}" if change.to is None else f"{what}: {self.value(declared, change.to)}"
        owner = self.holder(holder) if holder else change.holding and self.holding(change.holding)
        return f"{owner}: {line}" if owner else line

    def ending_of(self, fact: ScenePlayed) -> str:
        """The title of the ending that a chapter's game had, or that the story had."""
        chapter = self._file.chapters.get(fact.subject)
        ending = (
            self._file.endings.get(fact.subject)
            if fact.scene == "ending"
            else chapter and chapter.endings.get(fact.chosen)
        )
        return self._rules.say(ending.title) if ending else fact.chosen

    def goal(self, fact: ScenePlayed) -> str:
        player, goal = self.holder(fact.table[0]) if fact.table else "?", self._file.goals.get(fact.chosen)
        if goal is None:
            return _("{player} declared no goal.", player=player)
        title = self._rules.say(goal.title)
        if fact.winners:
            return _("{player} achieved the secret goal “{goal}”.", player=player, goal=title)
        return _("{player} fell short of the secret goal “{goal}”.", player=player, goal=title)

    def heading(self, fact: ScenePlayed) -> str:
        match fact.scene:
            case "joining":
                return _(
                    "{player} enters the story.", player=self.holder(fact.table[0]) if fact.table else "?"
                )
            case "choice" if fact.chooser:
                return _(
                    "{player} chooses {chapter}.",
                    player=self.holder(fact.chooser),
                    chapter=self.chapter(fact.chosen),
                )
            case "choice":
                return _("The players choose {chapter}.", chapter=self.chapter(fact.chosen))
            case "goal":
                return self.goal(fact)
            case "ending":
                return _("The story ends: {ending}.", ending=self.ending_of(fact))
            case "closing" if fact.chosen:
                return _(
                    "{chapter} ends: {ending}.",
                    chapter=self.chapter(fact.subject),
                    ending=self.ending_of(fact),
                )
            case "closing":
                return _("{chapter} ends.", chapter=self.chapter(fact.subject))
        return f"{self.chapter(fact.subject)}."

    def scene(self, fact: ScenePlayed) -> str:
        return " ".join([self.heading(fact), *(f"{self.change(change)}." for change in fact.changes)])

    def entry(self, fact: StoryEntry) -> str:
        match fact:
            case StoryAdopted():
                own = stored_rules(fact.id, fact.data)
                return _("The campaign's story is {title}.", title=own.say(own.file.title))
            case StoryClosed():
                return _("The players end the story where it stands.")
            case StoryChanged():
                return f"{self.change(fact.change)}."
            case ScenePlayed():
                return self.scene(fact)
        game = self._season.game_ids.get(fact.game, "?")
        if isinstance(fact, ChapterNamed):
            given = [
                fact.chapter,
                fact.stake,
                *(f"{name}={self.value(None, value)}" for name, value in fact.outcome.items()),
            ]
            return _("Entered with game {game}: {values}.", game=game, values=list(filter(None, given)))
        if fact.chapter is None:
            return _("Game {game} is outside the story.", game=game)
        return _(
            "Game {game} is the chapter {chapter}.", game=game, chapter=self.chapter(fact.chapter, fact.stake)
        )


def entry_in_words(season: Season, fact: StoryEntry) -> str:
    """By the campaign's latest file, even if that has been voided."""
    written = (each.entry for each in reversed(season.records) if isinstance(each.entry, StoryAdopted))
    latest = next(written)
    return Words(season, adopted_rules(season) or stored_rules(latest.id, latest.data)).entry(fact)
