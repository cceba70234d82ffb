"""A story campaign's game night, for the terminal and the phones alike."""

from dataclasses import dataclass

from tracker.campaign import night
from tracker.campaign.ledger import NightPlanned, Table
from tracker.campaign.results import NO_SCENARIO
from tracker.campaign.season import Season
from tracker.campaign.story.agenda import Agenda
from tracker.campaign.story.file import NO_CHAPTER
from tracker.campaign.story.night_tables import offers_at
from tracker.campaign.story.progress import story_of
from tracker.campaign.story.story_view import DueScene, OfferView
from tracker.campaign.story.views import StoryViewer
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign.system_files import scenarios_of


@dataclass(frozen=True)
class TableStory:
    """What the story has for a table that is still to begin."""

    table: Table
    offers: list[OfferView]
    scene: DueScene | None
    """It has to be played before the game."""
    are_enemies: bool
    problem: str = ""
    """A formula of the file that fails, or a chosen scenario that is for another number of players."""

    @property
    def chosen(self) -> OfferView | None:
        wanted = self.table.chapter, self.table.stake
        return next((offer for offer in self.offers if (offer.chapter, offer.stake) == wanted), None)

    @property
    def is_outside(self) -> bool:
        return self.table.chapter == NO_CHAPTER or not (self.offers or self.scene)

    @property
    def is_undecided(self) -> bool:
        return not (self.chosen or self.is_outside)

    @property
    def remark(self) -> str:
        """What keeps the table from a chapter's game, if anything does."""
        if self.table.chapter == NO_CHAPTER:
            return _("This game is outside the story.")
        if self.problem:
            return self.problem
        if self.scene:
            return _(
                "First, in the story: {scene} ({players}).",
                scene=self.scene.title,
                players=self.scene.whose,
            )
        if not (self.are_enemies or self.offers):
            return _("They are of one faction, so their game is outside the story.")
        if not self.offers:
            return _("No chapter is open for them, so their game is outside the story.")
        return "" if self.chosen else self.who_chooses

    @property
    def who_chooses(self) -> str:
        choosers = list(dict.fromkeys(offer.chooser for offer in self.offers if offer.chooser))
        return (
            _("{player} chooses.", player=choosers[0])
            if len(choosers) == 1
            else _("The players choose together.")
        )


def tables_of(season: Season, plan: NightPlanned) -> dict[Table, TableStory]:
    """Of the tables that have no game yet."""
    story = story_of(season)
    agenda, viewer, waiting = Agenda(story), StoryViewer(story), night.waiting_tables(season, plan)
    scenarios = scenarios_of(season.system)

    def at(table: Table) -> TableStory:
        offers = offers_at(agenda, waiting, table)
        chapters = [table.chapter] if table.chapter else [offer.chapter for offer in offers]
        joining = (due for due in agenda.due() if due.kind == "joining" and due.sides[0] in table.players)
        is_outside = table.chapter == NO_CHAPTER
        due = (
            None
            if is_outside
            else next(joining, None) or next(agenda.due_before(table.players, chapters), None)
        )
        shown = [viewer.offer(offer, table.players) for offer in offers]
        misfit = scenarios.named(table.scenario or NO_SCENARIO).remarks_on(len(table.players))
        scene, are_enemies = viewer.scene(due) if due else None, agenda.are_enemies(table.players)
        return TableStory(table, shown, scene, are_enemies, "" if scene else " ".join(misfit))

    try:
        return {table: at(table) for table in waiting}
    except TrackerError as error:
        return {table: TableStory(table, [], None, True, str(error)) for table in waiting}


def with_offer(plan: NightPlanned, story: TableStory, key: str) -> NightPlanned:
    """`key` is that of one of the table's offers."""
    for offer in story.offers:
        if offer.key == key:
            return night.with_scenario(
                plan, story.table, offer.scenario, chapter=offer.chapter, stake=offer.stake
            )
    raise TrackerError(_("That is no longer on offer. Choose again."))


def outside_the_story(plan: NightPlanned, table: Table, scenario: str) -> NightPlanned:
    return night.with_scenario(plan, table, scenario, chapter=NO_CHAPTER)
