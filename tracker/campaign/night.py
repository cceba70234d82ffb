"""A game night: who came, who plays whom, and which scenario."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from tracker.campaign.ledger import LARGEST_TABLE, NightPlanned, Table
from tracker.campaign.pairings import meetings, suggest, with_large_table
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.settings import Stage
from tracker.campaign.warband.owed import Owed, owed_line
from tracker.errors import TrackerError
from tracker.i18n import _


@dataclass(frozen=True)
class Fixture:
    """A table of the plan, with what the organiser needs to know about it."""

    table: Table
    number: int
    """Which game of the season it is."""
    stage: Stage | None
    chooser: int | None
    """Who picks when the roll leaves the choice open: the one with fewer games. None calls for a roll-off."""
    game: Result | None


def invited(season: Season) -> list[int]:
    """Those who can be paired. One who forfeits the rest of the season still takes up fixtures."""
    return [player.id for player in season.players.values() if player.withdrawn in (None, "forfeit")]


def plan_for(season: Season, day: date) -> NightPlanned:
    """The saved plan, or else a suggestion in which everyone with games left has come."""
    plan = _seated_plan(season, day)
    if not season.has_story:
        return plan
    from tracker.campaign.story.night_tables import with_chapters

    # A formula that fails must not cost the pairings. The story's view reports it.
    with suppress(TrackerError):
        plan = with_chapters(season, plan, waiting_tables(season, plan))
    return plan


def waiting_tables(season: Season, night: NightPlanned) -> list[Table]:
    return [table for table in night.tables if not _game_at(season, night, table)]


def _seated_plan(season: Season, day: date) -> NightPlanned:
    everyone = invited(season)
    if saved := season.nights.get(day):
        return saved if _still_fits(season, saved) else paired(season, saved)
    length = season.settings.length
    done = tuple(player for player in everyone if length and season.games_used(player) >= length)
    return paired(season, NightPlanned(day=day, absent=done if len(done) < len(everyone) else ()))


def next_round(season: Season, night: NightPlanned) -> NightPlanned:
    earlier = (*night.earlier_games, *(game.uid for game in season.games_in(night)))
    following = NightPlanned(day=night.day, earlier_games=earlier, absent=night.absent, largest=night.largest)
    return paired(season, following)


def is_over(season: Season, night: NightPlanned) -> bool:
    """Whether every table has its result."""
    games = [_game_at(season, night, table) for table in night.tables]
    return bool(games) and all(game and game.finished for game in games)


def paired(
    season: Season, night: NightPlanned, fixed: Sequence[tuple[int, ...]] = (), bye: int | None = None
) -> NightPlanned:
    """`night` with fresh pairings, but for the `fixed` tables and the `bye` that the organiser has chosen.

    Tables that have begun stay, as does an unchanged pair's scenario.
    """
    begun = _begun(season, night)
    busy = _seated(begun)
    fixed = [pair for pair in fixed if all(set(pair) != set(table.players) for table in begun)]
    free = set(invited(season)) - set(night.absent) - busy
    for player in (*(player for pair in fixed for player in pair), *filter(None, [bye])):
        if player not in free:
            name = season.players[player].name
            raise TrackerError(_("{player} is absent, has withdrawn or already has a place.", player=name))
        free.remove(player)
    pairing = suggest(season, free)
    has_large_table = any(len(players) > 2 for players in (*fixed, *(table.players for table in begun)))
    suggested = with_large_table(season, pairing, 2 if has_large_table else night.largest)
    left_over = free.difference(*suggested)
    if bye and left_over:
        raise TrackerError(_("Everybody has an opponent, so there is no bye."))
    earlier = {frozenset(table.players): table for table in night.tables}
    # At a large table the order forms the teams, so the one that the organiser gives counts.
    for each in fixed:
        if len(each) > 2 and (table := earlier.get(frozenset(each))):
            earlier[frozenset(each)] = table.model_copy(update={"players": each})
    tables = (
        *begun,
        *(earlier.get(frozenset(each)) or _table(season, *each) for each in (*fixed, *suggested)),
    )
    absent = tuple(player for player in night.absent if player not in busy)
    return night.model_copy(
        update={"tables": tables, "bye": bye or min(left_over, default=None), "absent": absent}
    )


def with_largest(season: Season, night: NightPlanned, largest: int) -> NightPlanned:
    return paired(season, night.model_copy(update={"largest": largest}))


def table_sizes(season: Season, night: NightPlanned) -> list[int]:
    """The sizes that one table can have, if all others who are free to play are in pairs or on the bye."""
    begun = _begun(season, night)
    free = len(set(invited(season)) - set(night.absent) - _seated(begun))
    if any(len(table.players) > 2 for table in begun):
        return [2]
    return [2, *range(4 - free % 2, min(free, LARGEST_TABLE) + 1, 2)]


def toggled(season: Season, night: NightPlanned, player: int) -> NightPlanned:
    _refuse_if_playing(season, night, player)
    return paired(season, night.model_copy(update={"absent": tuple(sorted(set(night.absent) ^ {player}))}))


def swapped(season: Season, night: NightPlanned, one: int, other: int) -> NightPlanned:
    """`night` with two players in each other's place, be it at a table, on the bye or absent."""
    _refuse_if_playing(season, night, one)
    _refuse_if_playing(season, night, other)
    swap = {one: other, other: one}
    tables = []
    for table in night.tables:
        players = [swap.get(player, player) for player in table.players]
        tables.append(table if set(players) == set(table.players) else _table(season, *players))
    absent = tuple(swap.get(player, player) for player in night.absent)
    bye = swap.get(night.bye or 0, night.bye)
    return night.model_copy(update={"tables": tuple(tables), "absent": absent, "bye": bye})


def with_scenario(
    night: NightPlanned,
    table: Table,
    scenario: str | None,
    face: int | None = None,
    *,
    chapter: str | None = None,
    stake: str | None = None,
) -> NightPlanned:
    chosen = Table(players=table.players, scenario=scenario, face=face, chapter=chapter, stake=stake)
    return night.model_copy(
        update={"tables": tuple(chosen if each == table else each for each in night.tables)}
    )


def rolled(stage: Stage, face: int) -> str | None:
    """The scenario for a face of the stage's die, or None when a player chooses."""
    if not 1 <= face <= stage.faces:
        raise TrackerError(_("A D{faces} cannot show {face}.", faces=stage.faces, face=face))
    return stage.scenarios[face - 1] if face <= len(stage.scenarios) else None


def rolled_for_all(season: Season, night: NightPlanned, roll_die: Callable[[int], int]) -> NightPlanned:
    """`night` with a roll for every table that has neither a scenario nor a roll."""
    for fixture in fixtures(season, night):
        if fixture.stage and not (fixture.game or fixture.table.scenario or fixture.table.face):
            face = roll_die(fixture.stage.faces)
            night = with_scenario(night, fixture.table, rolled(fixture.stage, face), face)
    return night


def fixtures(season: Season, night: NightPlanned) -> list[Fixture]:
    found = []
    for table in night.tables:
        game = _game_at(season, night, table)
        before = season.without(game) if game and game.counts else season
        number = _number(before, *table.players)
        games = {player: before.games_used(player) for player in table.players}
        fewest = [player for player, count in games.items() if count == min(games.values())]
        chooser = fewest[0] if len(fewest) == 1 else None
        found.append(Fixture(table, number, _stage(season, number, table.players), chooser, game))
    return found


def cautions(
    season: Season, fixture: Fixture, titles: Mapping[str, str], owed: Sequence[Owed] = ()
) -> list[str]:
    """What speaks against a table. None of it stops the game."""
    if fixture.game:
        return []
    oldest = {season.owner(each.warband).id: each for each in reversed(owed)}
    found = [owed_line(season, oldest[player]) for player in fixture.table.players if player in oldest]
    one, other, *more = fixture.table.players
    if not more and (times := meetings(season, one)[other]):
        found.append(_("A rematch: they have met {count} {count:time|times}.", count=times))
    scenario, length = fixture.table.scenario, season.settings.length
    players = [season.players[player] for player in fixture.table.players]
    repeating = [p.name for p in players if any(o.game.scenario == scenario for o in season.outcomes[p.id])]
    if scenario and repeating:
        title = titles.get(scenario, scenario)
        found.append(_("{scenario} is a repeat for {names}.", scenario=title, names=repeating))
    for player in players:
        if player.withdrawn:
            found.append(_("{player} has withdrawn and forfeits this game.", player=player.name))
        elif season.games_left(player.id) == 0:
            found.append(
                _("This is an extra game for {player}, who may count it or the last.", player=player.name)
            )
    if fixture.number == length and (behind := _with_earlier_games(season)):
        found.append(
            _("This is the final, but {names} {names:has|have} earlier games to play.", names=behind)
        )
    return found


def _with_earlier_games(season: Season) -> list[str]:
    """The names of those who have more than the final to play."""
    return [player.name for player in season.players.values() if (season.games_left(player.id) or 0) > 1]


def _number(season: Season, *players: int) -> int:
    return season.game_number(*(season.players[player].warband for player in players))


def _stage(season: Season, number: int, players: Sequence[int]) -> Stage | None:
    """The schedule is for games of two. A larger table chooses its own scenario, and a story has chapters."""
    return season.settings.stage(number) if len(players) == 2 and not season.has_story else None


def _table(season: Season, *players: int) -> Table:
    if not 2 <= len(players) <= LARGEST_TABLE:
        raise TrackerError(_("A table seats from 2 to {most} players.", most=LARGEST_TABLE))
    stage = _stage(season, _number(season, *players), players)
    return Table(players=players, scenario=stage.scenarios[0] if stage and stage.faces == 1 else None)


def _seated(tables: Iterable[Table]) -> set[int]:
    return {player for table in tables for player in table.players}


def _still_fits(season: Season, night: NightPlanned) -> bool:
    """Whether nobody has joined, left or begun a game outside the plan since it was made."""
    begun = _begun(season, night)
    expected = set(invited(season)) - set(night.absent) | _seated(begun)
    placed = _seated(night.tables) | ({night.bye} if night.bye else set())
    # Merging two players leaves one of them in two places.
    once_each = len(placed) == sum(len(table.players) for table in night.tables) + bool(night.bye)
    return once_each and placed == expected and set(begun) <= set(night.tables)


def _games_in(season: Season, night: NightPlanned) -> list[Result]:
    return [game for game in season.games_in(night) if game.struck or game.status not in ("void", "practice")]


def _game_at(season: Season, night: NightPlanned, table: Table) -> Result | None:
    games = reversed(_games_in(season, night))
    return next((game for game in games if set(season.players_of(game)) == set(table.players)), None)


def _begun(season: Season, night: NightPlanned) -> list[Table]:
    """The tables that have a game, be it one that was not started from the plan."""
    tables = [table for table in night.tables if _game_at(season, night, table)]
    for game in _games_in(season, night):
        players = season.players_of(game)
        if len(set(players) - _seated(tables)) == len(players) and 2 <= len(players) <= LARGEST_TABLE:
            tables.append(Table(players=tuple(players), scenario=game.scenario))
    return tables


def _refuse_if_playing(season: Season, night: NightPlanned, player: int) -> None:
    if any(player in table.players and _game_at(season, night, table) for table in night.tables):
        raise TrackerError(
            _("{player} has already begun a game tonight.", player=season.players[player].name)
        )
