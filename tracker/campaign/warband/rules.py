"""What a system says of its warbands: its roster section and its traits."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, cached_property, partial

from pydantic import Field

from tracker import i18n
from tracker.campaign.settings import Data
from tracker.campaign.warband import roster_table
from tracker.campaign.warband.state import COUNTERS_AS_FIELDS, Model, Warband
from tracker.i18n import Message
from tracker.rosters.roster import Vocabulary
from tracker.scenario.program import Program, Translations
from tracker.scenario.roster import Roster, Term, ledger_name
from tracker.scenario.steps import Gain
from tracker.scenario.traits import Trait
from tracker.scenario.values import Value
from tracker.text import squash


class BuildersNames(Data):
    """How army builders name a game's things. The fields are as for `Vocabulary`."""

    names: list[str] = Field(default_factory=list)
    ids: dict[str, str] = Field(default_factory=dict)
    spellings: dict[str, dict[str, str]] = Field(default_factory=dict)


class BuildersFile(Data):
    builders: BuildersNames


class WarbandRules:
    def __init__(
        self,
        sequence: Program | None = None,
        borrow: Callable[[], Translations] = dict,
        builders: Callable[[], BuildersNames] = BuildersNames,
        system: Program | None = None,
    ) -> None:
        """`borrow` reads the scenarios' translations, which have the names of the deeds.

        `sequence` is the post-game. Where there is none, `system` may still declare a roster.
        """
        self.sequence = sequence
        self.program = program = sequence or system
        self._borrowed = cache(borrow)
        self._builders = builders
        self._tables = program.tables if program else {}
        declared, table = program and program.scenario.roster, self._tables.get("roster", {})
        self.roster: Roster = declared or roster_table.roster_in(table)
        self._table_traits = {} if declared else roster_table.traits_in(table)
        self.single_models = self.roster.single_models
        """Whether models act alone, so that `3x Yeoman` is three entries."""
        self.marks = self.roster.marks
        """The tags that have a line of their own in the editor."""
        self.most = self.roster.most
        in_ledger = ledger_name if declared else str
        self.details = [in_ledger(id) for id, each in self.roster.details.items() if each.kind == "text"]
        self.holdings = list(map(in_ledger, self.roster.holdings))
        self._reminded = [in_ledger(id) for id, each in self.roster.holdings.items() if each.remind]
        self.reminders = next(iter(self._reminded), "")
        """The first of the holdings that are read out before a game."""
        self._titles = _titles_in(declared) if declared else {}

    def translate(self, text: str) -> str:
        """The ledger keeps a currency, a counter or a tag by its id, which reads as its title."""
        text = self._titles.get(text, text)
        own = self.program.translate(text) if self.program else i18n.translate(text)
        if own != text or i18n.language() == "en":
            return own
        if self.program and (tag := self.program.scenario.tags.get(text)):
            return self.program.translate(tag.title)
        return self._borrowed().get(i18n.language(), {}).get(text, text)

    def trait(self, name: str) -> Trait | None:
        """What the system knows of a skill, an injury, an item or a holding, by any of its names."""
        key = self.program and self.program.trait_named(name)
        return self.program.traits[key] if self.program and key else self._table_traits.get(squash(name))

    def traits_of(self, model: Model) -> list[Trait]:
        names = (*model.injuries, *model.skills, *(item.name for item in model.kit))
        return [trait for name in names if (trait := self.trait(name))]

    def to_remember(self, warband: Warband) -> list[str]:
        """The holdings that are read out before a game."""
        return [name for topic in self._reminded for name in warband.holdings.get(topic, ())]

    def sequence_naming(self, deeds: Collection[str]) -> Program:
        """The post-game, able to name these deeds in every language."""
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
        if self.program is None:
            return Vocabulary()
        titles = [row["title"].text for row in _titled_rows(self._tables)]
        titles += [trait.title for trait in self.program.traits.values() if trait.kind]
        builders = self._builders()
        translated = {
            text: title for title in titles for text in self.program.in_every_language(title).values()
        }
        return Vocabulary([*builders.names, *titles], translated, builders.ids, builders.spellings)

    def text_of(self, name: str) -> str:
        """What the system says of a skill, an injury or an item, in English."""
        trait = self.trait(name)
        return self._texts.get(squash(name)) or (trait.text if trait else "")

    @cached_property
    def _texts(self) -> dict[str, str]:
        rows = (row for row in _titled_rows(self._tables) if "text" in row)
        return {squash(row["title"].text): row["text"].text for row in rows}

    def threshold(self, warband: Warband, usual: int | None) -> int | None:
        known_as = [squash(value) for value in warband.details.values() if isinstance(value, str)]
        changes = self.roster.threshold_changes.items()
        change = sum(amount for name, amount in changes if any(squash(name) in text for text in known_as))
        return None if usual is None else usual + change

    def starting_change(self, details: Collection[object]) -> dict[str, int]:
        """What a new warband with these details has, beyond the usual funds."""
        known_as = [squash(value) for value in details if isinstance(value, str)]
        changes = self.roster.starting_changes.items()
        return next((change for name, change in changes if any(squash(name) in t for t in known_as)), {})

    def injury_note(self, injury: str) -> Message | None:
        trait = self.trait(injury)
        note = trait and (trait.text if trait.remind is True else trait.remind)
        return Message(note) if note else None

    @property
    def implied(self) -> dict[str, Callable[[Sequence[str]], int]]:
        """For an imported roster that lists injuries and has no count of what they left."""
        if not (self.program and self.program.scenario.roster):
            return roster_table.implied_by(self._tables.get("roster", {}))
        counters = self.roster.counters.items()
        return {id: partial(self._count_from, id) for id, counter in counters if counter.each_injury}

    def _count_from(self, counter: str, injuries: Sequence[str]) -> int:
        known = {squash(trait.title): trait for trait in self.program.traits.values()} if self.program else {}
        traits = (self.trait(injury) or known.get(squash(injury)) for injury in injuries)
        return self.roster.counters[counter].each_injury * sum(
            trait is None or any(isinstance(step, Gain) and counter in step.gain for step in trait.do)
            for trait in traits
        )

    def scars_from(self, injuries: Sequence[str]) -> int:
        """The first release's name for what `implied` gives."""
        return sum(count(injuries) for count in self.implied.values())

    @property
    def catch_up_counter(self) -> str:
        """The one that a latecomer shares out."""
        return next(iter(self.roster.counters), COUNTERS_AS_FIELDS[0])

    def sharers_of_experience(self, warband: Warband) -> Sequence[Model]:
        return [
            model for model in warband.models if set(self.roster.share_experience) & set(model.tags)
        ] or warband.models

    def is_fit(self, model: Model) -> bool:
        to_miss = (model.counter(id) for id, counter in self.roster.counters.items() if counter.benches)
        return not any(to_miss) and not any(trait.benches for trait in self.traits_of(model))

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


def _titles_in(roster: Roster) -> dict[str, str]:
    by_id: dict[str, Term] = {**roster.currencies, **roster.counters, **roster.profile, **roster.figures}
    by_name: dict[str, Term] = {**roster.details, **roster.holdings}
    return {ledger_name(id): term.title for id, term in by_name.items()} | {
        id: term.title for id, term in by_id.items()
    }


def _titled_rows(table: Value) -> Iterator[dict[str, Value]]:
    if isinstance(table, dict) and "title" in table:
        yield table
    if isinstance(table, dict | list):
        for inner in table.values() if isinstance(table, dict) else table:
            yield from _titled_rows(inner)
