"""What a story asks of a game night: who should meet, and which chapter each table plays."""

from collections.abc import Callable, Collection

from tracker.campaign.ledger import NightPlanned, Table
from tracker.campaign.season import Season
from tracker.campaign.story.agenda import Agenda, Offer
from tracker.campaign.story.file import NO_CHAPTER
from tracker.campaign.story.progress import story_of


def mismatch_in(season: Season) -> Callable[[int, int], int]:
    """How badly a pair suits the story. They should be enemies, and not from two tables' own stories."""
    agenda = Agenda(story_of(season))

    def mismatch(one: int, other: int) -> int:
        parted = sum((one in thread) != (other in thread) for thread in agenda.threads)
        return parted + (not agenda.are_enemies([one, other]))

    return mismatch


def agreed_at(agenda: Agenda, table: Table) -> Offer | None:
    """A stake that was agreed stands, though another table's result has come in since."""
    thread = agenda.story.thread_of(table.players)
    if not (table.chapter and table.scenario and (table.chapter, thread) in agenda.open):
        return None
    chooser = agenda.chooser_of(table.chapter, thread, table.players)
    return Offer(table.chapter, table.scenario, table.stake, chooser)


def offers_at(agenda: Agenda, waiting: Collection[Table], table: Table) -> list[Offer]:
    """Without the stakes that the other `waiting` tables have chosen."""
    taken = {each.stake for each in waiting if each.stake and each.players != table.players}
    offers = [offer for offer in agenda.offers(table.players) if offer.stake not in taken]
    agreed = agreed_at(agenda, table)
    return [agreed, *offers] if agreed and agreed not in offers else offers


def with_chapters(season: Season, night: NightPlanned, waiting: Collection[Table]) -> NightPlanned:
    """Each `waiting` table loses a chapter that has closed, and gets the only one that it can play."""
    agenda, tables = Agenda(story_of(season)), {table: table for table in waiting}
    for table in waiting:
        if table.chapter == NO_CHAPTER or agreed_at(agenda, table):
            continue
        tables[table] = free = Table(players=table.players) if table.chapter else table
        offers = offers_at(agenda, tables.values(), free)
        if len(offers := [each for each in offers if free.scenario in (None, each.scenario)]) == 1:
            [only] = offers
            tables[table] = Table(
                players=table.players, scenario=only.scenario, chapter=only.chapter, stake=only.stake
            )
    return night.model_copy(update={"tables": tuple(tables.get(table, table) for table in night.tables)})
