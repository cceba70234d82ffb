"""Telling which chapter a game is, and what it is played for."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from tracker.campaign.ledger import ChapterBegan, ChapterNamed, Entry, StoryChange, StoryChanged, Table
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.story.agenda import Agenda, Offer
from tracker.campaign.story.file import NO_CHAPTER
from tracker.campaign.story.night_tables import agreed_at
from tracker.campaign.story.progress import CLUB, Story, story_of
from tracker.campaign.story.rules import StoryRules
from tracker.engine.questions.forms import fill_inputs
from tracker.errors import TrackerError
from tracker.i18n import _, joined
from tracker.scenario.problems import suggest_or_list
from tracker.scenario.steps import Input
from tracker.scenario.story import ALLEGIANCE, MAX_VALUE
from tracker.text import squash


def id_of(name: str, titles: Mapping[str, str], rules: StoryRules, missing: str) -> str:
    """`name` is an id, or a title in any language. `missing` says that it is neither."""
    for id, title in titles.items():
        spellings = (id, title, *(texts.get(title, title) for texts in rules.translations.values()))
        if squash(name) in map(squash, spellings):
            return id
    raise TrackerError(joined(" ", filter(None, [missing, suggest_or_list(name, titles)])))


def chapter_named(rules: StoryRules, name: str) -> str:
    games = {id: each.title for id, each in rules.file.chapters.items() if not each.is_interlude}
    missing = _("No chapter with a game is called {name}.", name=name[:80])
    return id_of(name, {**games, NO_CHAPTER: NO_CHAPTER}, rules, missing)


def holding_named(rules: StoryRules, name: str) -> str:
    titles = {id: place.title for id, place in rules.file.holdings.items()}
    return id_of(name, titles, rules, _("There is no holding called {name}.", name=name[:80]))


def fitting(
    agenda: Agenda,
    sides: Sequence[int],
    day: date,
    scenario: str | None,
    chapter: str | None = None,
    stake: str | None = None,
) -> list[Offer]:
    """The offers that a game could be. What game night has planned for its table comes first."""
    if chapter == NO_CHAPTER or (not (chapter or stake) and is_planned_outside(agenda, sides, day, scenario)):
        return []

    def fits(offer: Offer) -> bool:
        is_named = chapter is not None or stake is not None
        return (
            chapter in (None, offer.chapter)
            and stake in (None, offer.stake)
            and (is_named or scenario in (None, offer.scenario))
        )

    offers = [offer for offer in _planned(agenda, sides, day) if fits(offer)] or list(
        filter(fits, agenda.offers(sides))
    )
    return [offer for offer in offers if offer.scenario == scenario] or offers


def is_planned_outside(agenda: Agenda, sides: Sequence[int], day: date, scenario: str | None) -> bool:
    return any(
        (each.chapter, each.scenario) == (NO_CHAPTER, scenario) for each in _tables(agenda, sides, day)
    )


def _planned(agenda: Agenda, sides: Sequence[int], day: date) -> Iterator[Offer]:
    return filter(None, (agreed_at(agenda, table) for table in _tables(agenda, sides, day)))


def _tables(agenda: Agenda, sides: Sequence[int], day: date) -> list[Table]:
    plan = agenda.story.season.nights.get(day)
    return [table for table in plan.tables if set(table.players) == set(sides)] if plan else []


def named_for(season: Season, game: Result) -> ChapterNamed:
    named = [fact for _place, fact in season.facts_of(ChapterNamed) if fact.game == game.uid]
    return named[-1] if named else ChapterNamed(game=game.uid)


def candidates(agenda: Agenda, game: Result) -> list[Offer | None]:
    """What a paper game may have been. None is a game outside the story. With several, players are asked."""
    named, sides = named_for(agenda.story.season, game), agenda.story.players_of(game)
    found = fitting(agenda, sides, game.day, game.scenario, named.chapter, named.stake)
    if len(found) == 1:
        return [found[0]]
    is_wanted = named.chapter != NO_CHAPTER and bool(named.chapter or named.stake)
    return [*(found or (agenda.offers(sides) if is_wanted else ())), None]


def enlisting(story: Story, sides: Sequence[int]) -> list[StoryChanged]:
    """Whoever sits down to a chapter with no faction gets one that is not yet at the table."""
    entries = []
    taken = [story.allegiance(player) for player in sides]
    sizes = [story.allegiance(player) for player in story.players]
    for player in (each for each in sides if story.file.factions and not story.allegiance(each)):
        taken.append(faction := min(story.file.factions, key=lambda id: (taken.count(id), sizes.count(id))))
        entries.append(StoryChanged(change=StoryChange(player=player, name=ALLEGIANCE, to=faction)))
    return entries


def beginning(agenda: Agenda, game: str, sides: Sequence[int], offer: Offer | None) -> list[Entry]:
    if offer is None:
        return [ChapterBegan(game=game)]
    story, chapter = agenda.story, agenda.story.file.chapters[offer.chapter]
    if enlisted := enlisting(story, sides):
        agenda = Agenda(story_of(story.season.after(enlisted)))
    context = agenda.context(sides)
    scope = context.scope.plus(**context.chapter_names(offer.chapter, offer.stake, offer.chooser))
    told = scope.message(chapter.story) if chapter.story and not chapter.before else None
    began = ChapterBegan(
        game=game, chapter=offer.chapter, stake=offer.stake, chooser=offer.chooser, told=told
    )
    return [*enlisted, began]


def placed_unasked(season: Season) -> list[Entry]:
    """The entries for the paper games whose turn has come, as far as there is no doubt about them."""
    entries: list[Entry] = []
    agenda = Agenda(story_of(season))
    while due := next((each for each in agenda.due() if each.kind == "placing"), None):
        offer, *others = candidates(agenda, game := agenda.story.games[due.key.game or ""])
        if others:
            break
        entries += beginning(agenda, game.uid, due.sides, offer)
        agenda = Agenda(story_of(season.after(entries)))
    # Once the story has ended, a game is nothing to it, and stays so if the ending is taken back.
    return entries + [ChapterBegan(game=game.uid) for game in agenda.unplaced if agenda.story.ending]


def naming(
    story: Story, game: Result, chapter: str | None, stake: str | None, outcome: Mapping[str, object]
) -> ChapterNamed:
    """What was typed with a paper result, checked against the file and added to what was typed before."""
    rules, chapters, earlier = story.rules, story.file.chapters, named_for(story.season, game)
    chapter, stake = chapter and chapter_named(rules, chapter), stake and holding_named(rules, stake)
    if chapter and stake and not (chapter in chapters and chapters[chapter].stake):
        raise TrackerError(_("The chapter {chapter} is not played for a stake.", chapter=chapter))
    playing = story.playing_of(game.uid)
    chapter = chapter or (playing.chapter if playing else earlier.chapter)
    possible = (
        id for id in chapters if chapter == id or (not chapter and game.scenario in rules.scenarios_of(id))
    )
    lines = {name: line for id in possible for name, line in chapters[id].outcome.items()}
    scope = Agenda(story).context(thread=CLUB).scope
    values = {name: value for name, value in earlier.outcome.items() if name in lines}
    for name, typed in outcome.items():
        if name not in lines:
            cause = _("This game's outcome has no value called {name}.", name=name[:80])
            raise TrackerError(joined(" ", filter(None, [cause, suggest_or_list(name, lines)])))
        value = fill_inputs(scope, {name: _without_formulas(name, lines[name])}, {name: typed})[name]
        values[name] = value if isinstance(value, int) else str(value)
    return ChapterNamed(game=game.uid, chapter=chapter, stake=stake or earlier.stake, outcome=values)


def _without_formulas(name: str, line: Input) -> Input:
    """Limits that are formulas may depend on games that are still to be entered. The scene applies them."""
    limits = {"min": str(-MAX_VALUE), "max": None}
    unknown = {
        key: free for key, free in limits.items() if not (getattr(line, key) or "0").lstrip("-").isdecimal()
    }
    return line.model_copy(update={"default": None, "text": name, **unknown})
