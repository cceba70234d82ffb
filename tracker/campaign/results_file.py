"""Past results, read from a spreadsheet."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tracker.campaign.dates import AmbiguousDate, DateOrder, evident_order, parse_date
from tracker.campaign.ledger import ResultsImported
from tracker.campaign.results import Contender, Result, check_sides, higher_score, parse_number, player_key
from tracker.campaign.season import Season
from tracker.engine.events import Status
from tracker.engine.results import STATUSES
from tracker.errors import TrackerError
from tracker.i18n import _, joined
from tracker.spreadsheet import Row, read_rows
from tracker.text import clean_name, fold, squash

MAX_FILE_SIZE = 16 * 1024 * 1024
MAX_ROWS = 50_000
MAX_PROBLEMS_NAMED = 10

_PLAYER = ("player", "name", "side", "игрок", "имя", "участник", "сторона")
_SCORE = ("score", "points", "vp", "счёт", "очки", "баллы", "результат")
COLUMNS = {
    "date": ("date", "day", "played", "date played", "дата", "день", "дата игры"),
    "scenario": ("scenario", "mission", "сценарий", "миссия"),
    **{f"player {n}": tuple(f"{word} {n}" for word in _PLAYER) for n in (1, 2)},
    **{f"score {n}": tuple(f"{word} {n}" for word in _SCORE) for n in (1, 2)},
}
# A season's own CSV report has these too, so that its forfeits and practice games come back as they were.
OPTIONAL_COLUMNS = {"winner": ("winner", "победитель"), "status": ("status",)}
_DRAWS = ("draw", "tie", "ничья")
_STATUS_CELLS: dict[str, Status] = {**{status: status for status in STATUSES}, "unfinished": "adjourned"}


@dataclass(frozen=True)
class ScenarioName:
    id: str
    title: str


class Scenarios:
    """Finds a scenario by its id or by its title in any language. One that is not known keeps its name."""

    def __init__(self, known: Mapping[ScenarioName, Iterable[str]]) -> None:
        self.titles = {scenario.id: scenario.title for scenario in known}
        self._by_key = {
            _key(name): scenario
            for scenario, names in known.items()
            for name in (*names, scenario.title, scenario.id)
        }

    def find(self, name: str) -> ScenarioName | None:
        return self._by_key.get(_key(name))

    def title(self, scenario: str) -> str:
        return self.titles.get(scenario, scenario)

    def named(self, name: str) -> ScenarioName:
        return self.find(name) or ScenarioName(clean_name(name), clean_name(name))


def read_results(text: str, scenarios: Scenarios, order: DateOrder | None = None) -> list[Result]:
    """Every row's result, or an error that names the bad rows."""
    columns = COLUMNS | OPTIONAL_COLUMNS
    if text.count("\n") > 2 * MAX_ROWS or len(rows := read_rows(text, columns, COLUMNS)) > MAX_ROWS:
        raise TrackerError(_("A file can have at most {limit} results. Split it.", limit=MAX_ROWS))
    order = order or evident_order(row.cells["date"] for row in rows)
    results = []
    problems: list[tuple[int, TrackerError]] = []
    for row in rows:
        try:
            results.append(_result(row, scenarios, order))
        except TrackerError as error:
            problems.append((row.number, error))
    if problems:
        raise _refusal(problems)
    return results


def not_yet_in(season: Season, results: Sequence[Result]) -> list[Result]:
    """The results that the season lacks. Two equal rows are two games, and each game answers for one row."""
    games: defaultdict[str, list[str]] = defaultdict(list)
    unfinished: defaultdict[str, list[str]] = defaultdict(list)
    for game in season.games:
        (games if game.finished else unfinished)[fingerprint(game, season.names_in(game))].append(game.uid)
    for _place, imported in season.facts_of(ResultsImported):
        for uid, original in imported.fingerprints.items():
            games[original].append(uid)
    matched: set[str] = set()
    new = []
    for result in results:
        players = [(season.find_player(side.name) or side).name for side in result.sides]
        keys = fingerprint(result), fingerprint(result, players)
        # A season's report lists the games in progress too.
        pools = (unfinished, games) if result.status == "adjourned" else (games,)
        candidates = (uid for pool in pools for key in keys for uid in _taken_from(pool[key]))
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
    names = names or [side.name for side in result.sides]
    sides = sorted((fold(name), side.score) for name, side in zip(names, result.sides, strict=True))
    facts = json.dumps([result.day.isoformat(), _key(result.scenario), sides])
    return hashlib.sha256(facts.encode()).hexdigest()[:16]


def _key(name: str) -> str:
    return squash(name) or fold(name)


def _result(row: Row, scenarios: Scenarios, order: DateOrder | None) -> Result:
    cells = row.cells
    if empty := [column for column in COLUMNS if not cells[column]]:
        raise TrackerError(_("Nothing is given for {columns}.", columns=empty))
    sides = tuple(
        Contender(clean_name(cells[f"player {n}"]), parse_number(cells[f"score {n}"])) for n in (1, 2)
    )
    check_sides(sides)
    scenario = scenarios.named(cells["scenario"])
    winner = _winner(cells["winner"], sides)
    status = _STATUS_CELLS.get(fold(cells["status"]), "played")
    return Result(parse_date(cells["date"], order), scenario.id, scenario.title, sides, winner, status)


def _winner(cell: str, sides: tuple[Contender, ...]) -> int | None:
    for key in (fold, player_key):
        winners = dict.fromkeys(_DRAWS) | {key(side.name): index for index, side in enumerate(sides)}
        if key(cell) in winners:
            return winners[key(cell)]
    if squash(cell):
        known = [*(side.name for side in sides), _("draw")]
        raise TrackerError(_("There is no {name} here. There are: {names}.", name=cell[:40], names=known))
    return higher_score(sides)


def _refusal(problems: Sequence[tuple[int, TrackerError]]) -> TrackerError:
    lines = [
        _("Row {row}: {problem}", row=row, problem=error) for row, error in problems[:MAX_PROBLEMS_NAMED]
    ]
    if more := len(problems) - len(lines):
        lines.append(_("{count} more {count:row has|rows have} problems.", count=more))
    ambiguous = any(isinstance(error, AmbiguousDate) for _row, error in problems)
    return (AmbiguousDate if ambiguous else TrackerError)(joined("\n", [*lines, _("Nothing was imported.")]))
