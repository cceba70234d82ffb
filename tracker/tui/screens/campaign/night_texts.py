"""What the game night screen says about its players and tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rich.text import Text

from tracker.campaign import night
from tracker.campaign.ledger import NightPlanned, Table
from tracker.campaign.night import Fixture
from tracker.campaign.results_file import Scenarios
from tracker.campaign.season import Season
from tracker.campaign.settings import Stage
from tracker.campaign.warband.owed import Owed
from tracker.campaign.wording import fixture_limits, score_line, verdict, who_chooses
from tracker.i18n import _
from tracker.tui.dialogs import NUMBER_KEYS
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.widgets.table import Row
from tracker.tui.words import Words, as_text, plain

if TYPE_CHECKING:
    from tracker.campaign.story.story_view import OfferView
    from tracker.service.story.nights import TableStory


@dataclass(frozen=True)
class NightTexts:
    season: Season
    scenarios: Scenarios
    owed: Sequence[Owed] = ()
    stories: "Mapping[Table, TableStory]" = field(default_factory=dict)

    def name(self, player: int) -> str:
        return self.season.players[player].name

    def pair(self, fixture: Fixture) -> str:
        return " – ".join(map(self.name, fixture.table.players))

    def swapped(self, fixture: Fixture, leaves: int, joins: int) -> str:
        staying = (player for player in fixture.table.players if player != leaves)
        return " – ".join(map(self.name, (*staying, joins)))

    def attendance(self, plan: NightPlanned) -> Iterator[Row[int]]:
        keys = iter(NUMBER_KEYS)
        for player in night.invited(self.season):
            tick = "[ ]" if player in plan.absent else "[x]"
            yield Row(
                player, [f"{next(keys, ' ')} {tick} {self.name(player)}", self.season.games_used(player)]
            )

    def cells(self, fixture: Fixture) -> list[Words]:
        if game := fixture.game:
            return [self.pair(fixture), game.title, verdict(self.season, game)]
        undecided = _("to be chosen") if fixture.table.face else "—"
        scenario = self.scenarios.title(fixture.table.scenario) if fixture.table.scenario else undecided
        if (story := self.stories.get(fixture.table)) and not story.is_outside:
            chapter = story.chosen.short_title if story.chosen else _("to be chosen")
            scenario = f"► {story.scene.title}" if story.scene else chapter
        return [self.pair(fixture), scenario, Text("!", ACCENT) if self._cautions(fixture) else ""]

    def notes(self, fixture: Fixture) -> Text:
        lines = list(map(as_text, fixture_limits(self.season, fixture).splitlines()))
        if story := self.stories.get(fixture.table):
            lines = [*self._story_notes(story), Text(), *lines]
        if fixture.game:
            lines.append(as_text(score_line(self.season, fixture.game)))
        lines += [Text.assemble("! ", as_text(caution), style=ACCENT) for caution in self._cautions(fixture)]
        if fixture.stage and fixture.stage.faces > 1 and not fixture.game:
            lines += [Text(), self.faces(fixture, fixture.stage)]
        return Text("\n").join(lines)

    def _story_notes(self, story: "TableStory") -> Iterator[Text]:
        if story.remark:
            yield Text(plain(story.remark), ACCENT)
        if story.chosen:
            yield self.offer(story.chosen)
        elif story.is_undecided and story.offers:
            yield as_text(_("On offer: {games}.", games=[offer.short_title for offer in story.offers]))

    def offer(self, offer: "OfferView") -> Text:
        facts = "".join(f" · {fact}" for fact in offer.facts(self.scenarios.title(offer.scenario)))
        text = f"\n{offer.text}" if offer.text else ""
        return Text.assemble((plain(offer.title), "bold"), plain(facts), (plain(text), "italic"))

    def faces(self, fixture: Fixture, stage: Stage) -> Text:
        """What each face of the scenario die gives."""
        lines = []
        for face in range(1, stage.faces + 1):
            scenario = night.rolled(stage, face)
            label = self.scenarios.title(scenario) if scenario else self.who_chooses(fixture)
            pointer, style = ("›", "bold") if face == fixture.table.face else (" ", MUTED)
            lines.append(Text.assemble(f"{pointer}{face} ", as_text(label), style=style))
        return Text("\n").join(lines)

    def who_chooses(self, fixture: Fixture) -> str:
        return who_chooses(self.season, fixture)

    def scenario_options(self, fixture: Fixture) -> list[tuple[str, str]]:
        """The stage's own come first, and then those that are written for a table of this size."""
        scheduled = fixture.stage.scenarios if fixture.stage else ()
        options = [(each, self.scenarios.title(each)) for each in scheduled]
        fitting = self.scenarios.for_table(count := len(fixture.table.players))
        for scenario, title in fitting.items():
            if scenario not in scheduled:
                label = _("{title} (not on this stage's table)", title=title) if scheduled else title
                options.append((scenario, label))
        if count > 2:
            others = (each for each in self.scenarios.titles.items() if each[0] not in fitting)
            options += [(id, _("{title} (by your own rules, on paper)", title=title)) for id, title in others]
        return options

    def _cautions(self, fixture: Fixture) -> list[str]:
        return night.cautions(self.season, fixture, self.scenarios.titles, self.owed)
