"""A campaign file ready to be played, with its translations. A campaign keeps a copy in its ledger."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from tracker import i18n
from tracker.campaign.ledger import StoryAdopted
from tracker.campaign.season import Season
from tracker.campaign.story.file import StoryFile
from tracker.i18n import Message
from tracker.scenario.problems import Origin
from tracker.scenario.program import Program, Translations
from tracker.scenario.roster import POINTS
from tracker.scenario.source import Section, located
from tracker.scenario.story import Owner, StoryValue


class StoryRules:
    def __init__(
        self,
        id: str,
        source: Section,
        translations: Translations,
        currencies: Mapping[str, str],
        cooperative: Sequence[str] = (),
    ) -> None:
        """`currencies` has the campaign's, each with its name. `cooperative` has scenario ids."""
        self.id = id
        self.source = source
        self.translations = translations
        self.currencies = currencies
        self.cooperative = cooperative
        self.file = StoryFile.model_validate(source)
        self.programs: dict[tuple[str, str], Program] = {}
        """The scenes and post-games that have been built from it."""

    @cached_property
    def values(self) -> dict[Owner, dict[str, StoryValue]]:
        file = self.file
        return {
            "campaign": file.values,
            "player": file.player_values,
            "faction": file.faction_values,
            "holding": file.holding_values,
        }

    @property
    def payable(self) -> list[str]:
        """What a holding's income can be in."""
        return [*self.currencies, POINTS, *self.file.player_values]

    @cached_property
    def links(self) -> dict[str, list[str]]:
        """Each holding's neighbours, whichever of the two names the other."""
        places = self.file.holdings
        return {
            id: [
                other
                for other in places
                if other != id and (other in place.links or id in places[other].links)
            ]
            for id, place in places.items()
        }

    @cached_property
    def rivals(self) -> dict[str, list[str]]:
        """The chapters that each one rules out."""
        chapters = self.file.chapters
        return {
            id: [
                other for other in chapters if other in chapter.instead_of or id in chapters[other].instead_of
            ]
            for id, chapter in chapters.items()
        }

    def scenario_of(self, chapter: str, stake: str | None) -> str | None:
        place = self.file.holdings.get(stake or "")
        return (place and place.scenario) or self.file.chapters[chapter].scenario

    def scenarios_of(self, chapter: str) -> list[str]:
        """All that its game could be."""
        stakes = self.file.holdings if self.file.chapters[chapter].stake else ()
        return list(
            dict.fromkeys(filter(None, (self.scenario_of(chapter, each) for each in (None, *stakes))))
        )

    def title_of(self, chapter: str, stake: str | None = None) -> Message:
        """A chapter or a stake that a newer file has dropped is named by its id."""
        written, place = self.file.chapters.get(chapter), self.file.holdings.get(stake or "")
        title = Message(written.title if written else chapter)
        return (
            Message("{chapter}: {stake}", {"chapter": title, "stake": Message(place.title)})
            if place
            else title
        )

    def translate(self, text: str) -> str:
        return self.translations.get(i18n.language(), {}).get(text) or i18n.translate(text)

    def say(self, text: str | Message) -> str:
        return (Message(text) if isinstance(text, str) else text).render(self.translate).strip()

    def as_fact(self) -> StoryAdopted:
        copy = {"source": self.source, "translations": self.translations, "currencies": self.currencies}
        # Left out when empty, so that adopting an unchanged file still changes nothing.
        cooperative = {"cooperative": self.cooperative} if self.cooperative else {}
        return StoryAdopted(id=self.id, data=json.dumps(copy | cooperative, ensure_ascii=False))


def adopted_rules(season: Season) -> StoryRules | None:
    """The latest file that the campaign has adopted. A plain league has none."""
    adopted = [fact for _place, fact in season.facts_of(StoryAdopted)]
    return stored_rules(adopted[-1].id, adopted[-1].data) if adopted else None


@lru_cache(maxsize=8)
def stored_rules(id: str, data: str) -> StoryRules:
    copy: dict[str, Any] = json.loads(data)
    source = located(copy["source"], Origin(Path(f"{id}.yaml"), 1))
    return StoryRules(id, source, copy["translations"], copy["currencies"], copy.get("cooperative", ()))
