"""Who plays whom tonight."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from sys import maxsize

from tracker.campaign.season import Season

BYE = 0
"""The seat opposite whoever sits out. No player has this id."""
EXACT_UP_TO = maxsize
"""Byes and rematches are the fewest possible for any number of players."""
_PAIRED_AT_ONCE = 16
"""Tables. The time to find the cheapest pairs grows with the cube of their number."""
_BITS_A_CONCERN = 40

Pair = tuple[int, int]
Cost = Callable[[int, int], int]
"""Of two seats, given in the order of the seats."""


@dataclass(frozen=True)
class Pairing:
    pairs: tuple[Pair, ...]
    bye: int | None


def meetings(season: Season, player: int) -> Counter[int]:
    """How often a player has met each other. A substitute takes over the fixtures of the one replaced."""
    met = Counter(opponent for outcome in season.outcomes[player] for opponent in outcome.opponents)
    replaced = season.players[player].replaces
    inherits = replaced in season.players and season.came_before(replaced, player)
    return met + meetings(season, replaced) if replaced and inherits else met


def not_met(season: Season) -> list[Pair]:
    met = {
        player.id: meetings(season, player.id) for player in season.players.values() if not player.withdrawn
    }
    return [(one, other) for one, other in combinations(met, 2) if not met[one][other]]


def suggest(season: Season, present: Collection[int]) -> Pairing:
    seats = [BYE] * (len(present) % 2) + [player for player in season.players if player in present]
    pairs = _best_pairs(seats, _costs(season, seats)) if seats else []
    bye = next((other for one, other in pairs if one == BYE), None)
    return Pairing(tuple(pair for pair in pairs if BYE not in pair), bye)


def with_large_table(season: Season, pairing: Pairing, largest: int) -> list[tuple[int, ...]]:
    """The tables, once the player on the bye and whole pairs have come together at one of up to `largest`.

    It takes those who have met its players least, and then those who have had the fewest large games.
    """
    pairs, table = list(pairing.pairs), [pairing.bye] if pairing.bye else []

    def cost(pair: Pair) -> tuple[int, int]:
        met = sum(meetings(season, one)[other] for one in pair for other in table)
        return met, sum(len(each.game.sides) > 2 for one in pair for each in season.outcomes[one])

    while pairs and len(table) + 2 <= largest:
        pairs.remove(joining := min(pairs, key=cost))
        table += joining
    if len(table) <= 2:
        return list(pairing.pairs)
    return [*pairs, _in_seating_order(season, [player for player in season.players if player in table])]


def _in_seating_order(season: Season, table: Sequence[int]) -> tuple[int, ...]:
    """Neighbours form a scenario's teams, so in a story each faction sits together."""
    if not season.has_story:
        return tuple(table)
    from tracker.campaign.story.progress import story_of

    faction_of = story_of(season).allegiance
    factions = [faction_of(player) for player in table]
    return tuple(sorted(table, key=lambda player: factions.index(faction_of(player))))


def _costs(season: Season, seats: Sequence[int]) -> Cost:
    met = {player: meetings(season, player) for player in seats if player != BYE}
    last = {player: season.outcomes[player][-1].opponents for player in met if season.outcomes[player]}
    place = {player: index for index, player in enumerate(seats)}
    mismatch = _story_mismatch(season)

    def cost(one: int, other: int) -> int:
        # Choosing each night on its own can leave only repeats for later. Following a round robin cannot.
        turn = _round_robin_turn(place[one], place[other], len(place))
        if one == BYE:
            return _weigh(len(season.byes[other]), 0, season.most_games - season.games_used(other), 0, turn)
        just_met = other in last.get(one, ()) or one in last.get(other, ())
        return _weigh(mismatch(one, other), 0, max(met[one][other], met[other][one]) ** 2, 0, just_met, turn)

    return cost


def _story_mismatch(season: Season) -> Callable[[int, int], int]:
    if not season.has_story:
        return lambda _one, _other: 0
    from tracker.campaign.story.night_tables import mismatch_in

    return mismatch_in(season)


def _weigh(*concerns: int) -> int:
    """One number in which each concern outweighs all that come after it."""
    return sum(concern << _BITS_A_CONCERN * rank for rank, concern in enumerate(reversed(concerns)))


def _round_robin_turn(one: int, other: int, seats: int) -> int:
    """The round in which two seats meet when the last seat stays put and the others rotate."""
    return (2 * one if other == seats - 1 else one + other) % (seats - 1)


def _best_pairs(seats: Sequence[int], cost: Cost) -> list[Pair]:
    """A large field plays a round of the round robin, and only as much of it is paired afresh as must be."""

    def drawback(pair: Pair) -> int:
        """Its cost without the last concern, the turn."""
        return cost(*pair) >> _BITS_A_CONCERN

    best_bye = min(((BYE, seat) for seat in seats[1:]), key=drawback) if seats[0] == BYE else None

    def is_flawless(pair: Pair) -> bool:
        return drawback(pair) == (drawback(best_bye) if best_bye and BYE in pair else 0)

    def may_stay(pair: Pair) -> bool:
        return is_flawless(pair) and not (best_bye and set(pair) & set(best_bye))

    tables = sorted(_next_round(seats, cost), key=may_stay)
    count = max(_PAIRED_AT_ONCE, sum(not may_stay(pair) for pair in tables))
    while True:
        open_seats, kept = {seat for pair in tables[:count] for seat in pair}, tables[count:]
        choices = combinations([seat for seat in seats if seat in open_seats], 2)
        afresh = _cheapest({pair: cost(*pair) for pair in choices})
        if not kept or all(map(is_flawless, afresh)):
            return sorted([*afresh, *kept])
        count *= 2


def _next_round(seats: Sequence[int], cost: Cost) -> list[Pair]:
    """The round of the round robin in which the last seat has its cheapest opponent."""
    *rotating, last = seats
    facing = min(range(len(rotating)), key=lambda place: cost(rotating[place], last))
    opposite = ((place, (2 * facing - place) % len(rotating)) for place in range(len(rotating)))
    return [(seats[facing], last), *((seats[one], seats[other]) for one, other in opposite if one < other)]


def _cheapest(costs: dict[Pair, int]) -> list[Pair]:
    """The pairs that seat everybody at the lowest total cost."""
    favourites: dict[int, Pair] = {}
    for pair in sorted(costs, key=costs.__getitem__):
        for seat in pair:
            favourites.setdefault(seat, pair)
    if 2 * len(chosen := set(favourites.values())) == len(favourites):
        # Everybody has their cheapest opponent, as in a round robin, so the slow import is not needed.
        return sorted(chosen)
    import networkx

    graph = networkx.Graph((one, other, {"weight": -cost}) for (one, other), cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.max_weight_matching(graph, maxcardinality=True))
