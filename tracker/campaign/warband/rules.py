"""What a system says of its warbands: the `roster` table of its post-game sequence, if it has one."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, cached_property

from pydantic import Field

from tracker import i18n
from tracker.campaign.settings import Data
from tracker.campaign.warband.state import Model, Warband
from tracker.i18n import Message
from tracker.rosters.roster import LEADER, Vocabulary
from tracker.scenario.program import Program, Translations
from tracker.scenario.values import Value
from tracker.text import squash


class BuildersNames(Data):
    """How army builders name a game's things. The fields are as for `Vocabulary`."""

    names: list[str] = Field(default_factory=list)
    ids: dict[str, str] = Field(default_factory=dict)
    spellings: dict[str, dict[str, str]] = Field(default_factory=dict)


class WarbandRules:
    def __init__(
        self,
        sequence: Program | None = None,
        borrow: Callable[[], Translations] = dict,
        builders: Callable[[], BuildersNames] = BuildersNames,
    ) -> None:
        """`borrow` reads the scenarios' translations, which have the names of the deeds."""
        self.sequence = sequence
        self._borrowed = cache(borrow)
        self._builders = builders
        self._tables = sequence.tables if sequence else {}
        roster = self._tables.get("roster", {})
        self.single_models: bool = roster.get("single-models", False)
        """Whether models act alone, so that `3x Yeoman` is three entries."""
        self.marks: list[str] = roster.get("marks", [LEADER])
        """The tags that have a line of their own in the editor."""
        self.most: dict[str, int] = roster.get("most", {})
        self.details: list[str] = roster.get("details", ["faction"])
        self.holdings: list[str] = roster.get("holdings", [])
        self.reminders: str = roster.get("reminders", "")
        """The holding to read out before a game."""
        self._threshold_changes: dict[str, int] = roster.get("threshold-changes", {})
        self._injuries = {squash(name): effect for name, effect in roster.get("injuries", {}).items()}
        self._sharing_tags = set(roster.get("share-experience", []))
        self._scars = roster.get("scars", {})

    def translate(self, text: str) -> str:
        own = self.sequence.translate(text) if self.sequence else i18n.translate(text)
        if own != text or i18n.language() == "en":
            return own
        return self._borrowed().get(i18n.language(), {}).get(text, text)

    def sequence_naming(self, deeds: Collection[str]) -> Program:
        """The sequence, able to name these deeds in every language."""
        assert self.sequence is not None
        translations = {code: dict(texts) for code, texts in self.sequence.translations.items()}
        for code, texts in self._borrowed().items():
            names = {deed: texts[deed] for deed in deeds if deed in texts}
            translations[code] = names | translations.get(code, {})
        return Program(self.sequence.source, translations)

    def say(self, message: Message) -> str:
        return message.render(self.translate)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """Skills, injuries and the like are kept in English, in whichever language they are typed."""
        if self.sequence is None:
            return Vocabulary()
        titles = [row["title"].text for row in _titled_rows(self._tables)]
        builders = self._builders()
        translated = {
            text: title for title in titles for text in self.sequence.in_every_language(title).values()
        }
        return Vocabulary([*builders.names, *titles], translated, builders.ids, builders.spellings)

    def text_of(self, name: str) -> str:
        """What the system's tables say of a skill, an injury or an item, in English."""
        return self._texts.get(squash(name), "")

    @cached_property
    def _texts(self) -> dict[str, str]:
        rows = (row for row in _titled_rows(self._tables) if "text" in row)
        return {squash(row["title"].text): row["text"].text for row in rows}

    def threshold(self, warband: Warband, usual: int | None) -> int | None:
        known_as = [squash(value) for value in warband.details.values() if isinstance(value, str)]
        changes = self._threshold_changes.items()
        change = sum(amount for name, amount in changes if any(squash(name) in text for text in known_as))
        return None if usual is None else usual + change

    def injury_note(self, injury: str) -> Message | None:
        note: Message | None = self._injuries.get(squash(injury), {}).get("text")
        return note

    def scars_from(self, injuries: Sequence[str]) -> int:
        harmless = set(map(squash, self._scars.get("except", [])))
        return sum(self._scars.get("each-injury", 0) for injury in injuries if squash(injury) not in harmless)

    def sharers_of_experience(self, warband: Warband) -> Sequence[Model]:
        return [model for model in warband.models if self._sharing_tags & set(model.tags)] or warband.models

    def is_fit(self, model: Model) -> bool:
        return not any(self._injuries.get(squash(injury), {}).get("benched") for injury in model.injuries)

    def broken_limits(self, warband: Warband) -> list[Message]:
        counts = {tag: sum(tag in model.tags for model in warband.models) for tag in self.most}
        return [
            i18n.later(
                "{count} models are {tag}; the limit is {most}.",
                count=counts[tag],
                tag=Message(tag),
                most=most,
            )
            for tag, most in self.most.items()
            if counts[tag] > most
        ]


def _titled_rows(table: Value) -> Iterator[dict[str, Value]]:
    if isinstance(table, dict) and "title" in table:
        yield table
    if isinstance(table, dict | list):
        for inner in table.values() if isinstance(table, dict) else table:
            yield from _titled_rows(inner)
