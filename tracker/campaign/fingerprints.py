"""Telling which imported results a season already has."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tracker.campaign.ledger import ResultsImported
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.text import fold, squash


@dataclass(frozen=True, slots=True)
class UndatedResult(Result):
    """Its sheet has no date for it. It gets the day of the import, and is recognised again without a date."""


def not_yet_in(season: Season, results: Sequence[Result]) -> list[Result]:
    """The results that the season lacks. Two equal rows are two games, and each game answers for one row."""
    games: defaultdict[str, list[str]] = defaultdict(list)
    unfinished: defaultdict[str, list[str]] = defaultdict(list)
    for game in season.games:
        (games if game.finished else unfinished)[fingerprint(game, season.names_in(game))].append(game.uid)
    # Ledgers may hold the fingerprint of a 0:0 win without its winner. It must not be that of a real draw.
    wins: defaultdict[str, list[str]] = defaultdict(list)
    draws = {game.uid for game in season.games if not (game.winners or game.corrected)}
    for _place, imported in season.facts_of(ResultsImported):
        for uid, original in imported.fingerprints.items():
            games[original].append(uid)
            if uid not in draws:
                wins[original].append(uid)
    matched: set[str] = set()
    new = []
    for result in results:
        players = [(season.find_player(side.name) or side).name for side in result.sides]
        keys = fingerprint(result), fingerprint(result, players)
        # A season's report lists the games in progress too.
        pools = [
            pool[key]
            for pool in ((unfinished, games) if result.status == "adjourned" else (games,))
            for key in keys
        ]
        if result.winners and not any(side.score for side in result.sides):
            pools.append(wins[fingerprint(result.won_by(()))])
        candidates = (uid for pool in pools for uid in _taken_from(pool))
        if (match := next((uid for uid in candidates if uid not in matched), None)) is None:
            new.append(result)
        else:
            matched.add(match)
    return new


def _taken_from(uids: list[str]) -> Iterator[str]:
    """Each is looked at once, however many equal rows there are."""
    while uids:
        yield uids.pop()


def fingerprint(result: Result, names: Sequence[str] = ()) -> str:
    names = [fold(name) for name in names or [side.name for side in result.sides]]
    sides = sorted((name, side.score) for name, side in zip(names, result.sides, strict=True))
    day = "" if isinstance(result, UndatedResult) else result.day.isoformat()
    facts: list[object] = [day, scenario_key(result.scenario), sides]
    if not any(side.score for side in result.sides):
        facts += sorted(names[index] for index in result.winners)
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def scenario_key(name: str) -> str:
    return squash(name) or fold(name)
