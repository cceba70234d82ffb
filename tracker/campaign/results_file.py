"""Past results, read from a spreadsheet."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache

from tracker.campaign import results_cells as words
from tracker.campaign.dates import AmbiguousDate, DateOrder, date_within, evident_order, parse_date
from tracker.campaign.fingerprints import UndatedResult, scenario_key
from tracker.campaign.fingerprints import fingerprint as fingerprint
from tracker.campaign.fingerprints import not_yet_in as not_yet_in
from tracker.campaign.results import NO_SCENARIO, Contender, Result, check_names, check_sides, parse_number
from tracker.campaign.results_columns import LAYOUT, sides_in
from tracker.engine.events import Status
from tracker.engine.places import even_teams
from tracker.engine.results import STATUSES
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, joined, later, translate
from tracker.spreadsheet import TOTALS, BadCells, Row, Table, read_table
from tracker.text import clean_name, encoding_note, fold, mixed_alphabets, squash

MAX_FILE_SIZE = 16 * 1024 * 1024
MAX_ROWS = 50_000
MAX_PROBLEMS_NAMED = 10

TOTAL, BYE, UNPLAYED = N_("a total"), N_("a bye"), N_("no result yet")
NO_PLAYERS, DATE_HEADING = N_("not a game"), N_("the date of the games below")


@dataclass(frozen=True)
class ScenarioName:
    id: str
    title: str
    sides: tuple[int, int] | None = field(default=None, compare=False)
    """The least and the most, if the scenario is known."""
    teams: int = field(default=0, compare=False)

    def takes(self, count: int) -> bool:
        return self.sides is None or self.sides[0] <= count <= self.sides[1]

    def in_teams(self, sides: tuple[Contender, ...]) -> tuple[Contender, ...]:
        """Sides that name no teams form the scenario's in their order, as they would in the app."""
        if any(side.team for side in sides) or not self.takes(len(sides)):
            return sides
        teams = even_teams(self.teams, len(sides))
        return tuple(replace(side, team=team) for side, team in zip(sides, teams, strict=True))

    def remarks_on(self, count: int) -> list[str]:
        """A club may play any scenario by its own rules, so another number of sides is not refused."""
        if self.sides is None or self.takes(count):
            return []
        text = _(
            "{scenario} is written for {sides} {most:side|sides}, and this game has {count}.",
            scenario=self.title,
            sides="–".join(map(str, dict.fromkeys(self.sides))),
            most=self.sides[1],
            count=count,
        )
        return [text]


class Scenarios:
    """Finds a scenario by its id or by its title in any language. One that is not known keeps its name."""

    def __init__(self, known: Mapping[ScenarioName, Iterable[str]]) -> None:
        self.titles = {scenario.id: scenario.title for scenario in known}
        self._by_key = {
            scenario_key(name): scenario
            for scenario, names in known.items()
            for name in (*names, scenario.title, scenario.id)
        }

    def find(self, name: str) -> ScenarioName | None:
        return self._by_key.get(scenario_key(name))

    def for_table(self, count: int) -> dict[str, str]:
        """The titles of those that `count` players can play in the app."""
        return {id: title for id, title in self.titles.items() if self.named(id).takes(count)}

    def title(self, scenario: str) -> str:
        return self.titles.get(scenario, scenario)

    def named(self, name: str) -> ScenarioName:
        return self.find(name) or ScenarioName(clean_name(name), clean_name(name))


@dataclass
class ResultsSheet:
    table: Table
    results: list[Result] = field(default_factory=list)
    statuses: Counter[tuple[str, Status]] = field(default_factory=Counter)
    """How often each word was read as a status."""
    dated_from_above: list[int] = field(default_factory=list)
    assumed_encoding: str | None = None

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(side.name for result in self.results for side in result.sides))

    def notes(self) -> list[Message]:
        """Everything that was passed over or assumed."""
        notes = [encoding_note(self.assumed_encoding, self.names)] if self.assumed_encoding else []
        notes += [*self.table.sheet_notes(), *self.table.column_notes()]
        notes += [later("Skipped: {what}", what=note) for note in self.table.row_notes()]
        notes += [
            later(
                "Status “{word}” is read as {status}: {count} {count:game|games}.",
                word=word,
                status=Message(STATUSES[status]),
                count=count,
            )
            for (word, status), count in self.statuses.items()
            if fold(word) not in ("played", translate(STATUSES["played"]))
        ]
        if rows := self.dated_from_above:
            notes.append(
                later(
                    "{rows:Row|Rows} {rows}: the date is taken from above, as is an empty scenario.",
                    rows=[*rows],
                )
            )
        if undated := [result for result in self.results if isinstance(result, UndatedResult)]:
            notes.append(
                later(
                    "{count} {count:game has|games have} no date, so {day} is used.",
                    count=len(undated),
                    day=str(undated[0].day),
                )
            )
        return notes + mixed_alphabets(self.names)


def read_results(text: str, scenarios: Scenarios, order: DateOrder | None = None) -> list[Result]:
    """The results in CSV text, each of which must have a date."""
    return read_sheet(read_table(text, LAYOUT), scenarios, order).results


def read_sheet(
    table: Table, scenarios: Scenarios, order: DateOrder | None = None, today: date | None = None
) -> ResultsSheet:
    """Every row's result, or an error that names the bad rows. A game with no date was played `today`."""
    if len(table.rows) > MAX_ROWS:
        raise TrackerError(_("A file can have at most {limit} results. Split it.", limit=MAX_ROWS))
    order = order or evident_order(map(_date_in, table.rows))
    reader = _Reader(ResultsSheet(table), scenarios, order, today)
    problems: list[tuple[int, TrackerError]] = []
    for row in table.rows:
        try:
            reader.read(row)
        except TrackerError as error:
            problems.append((row.number, error))
    if problems:
        raise _refusal(problems)
    return reader.sheet


def _date_in(row: Row) -> str:
    """The date column, or else the time at which a form was sent."""
    cells = (row.cells["date"], row.cells["timestamp"])
    return next((cell for cell in cells if cell.strip('"»〃') and not words.is_blank(cell)), "")


class _Reader:
    """Reads rows from the top down, since a row may leave its date and scenario to the one above."""

    def __init__(
        self, sheet: ResultsSheet, scenarios: Scenarios, order: DateOrder | None, today: date | None
    ) -> None:
        self.sheet = sheet
        self.scenario_named = cache(scenarios.named)
        self.order = order
        self.today = today
        header = sheet.table.header
        self.sides = sides_in(header.places)
        self.side_by_heading = {
            fold(header.headings[place]): side
            for side in self.sides
            for place in header.places.get(f"player {side}", ())
        }
        self.date = self.scenario = ""

    def read(self, row: Row) -> None:
        if own_date := _date_in(row):
            self.date, self.scenario = own_date, ""
        # A scenario is carried down only with a date, as when both cells are merged over a night's games.
        self.scenario = row.cells["scenario"] or (self.scenario if self.date else "")
        outcome = self._result(row)
        if isinstance(outcome, str):
            self.sheet.table.pass_over(row, outcome)
            if outcome in (TOTAL, NO_PLAYERS) and not date_within(self.date):
                self.date = ""
            return
        self.sheet.results.append(outcome)
        if self.date and not own_date:
            self.sheet.dated_from_above.append(row.number)

    def _result(self, row: Row) -> Result | str:
        """The row's game, or else the reason why it is none."""
        cells = row.cells
        names = {side: cells.get(f"player {side}", "") for side in self.sides}
        if cells["players"] and not any(names.values()):
            names |= dict(enumerate(words.players_in(cells["players"]), 1))
        playing = {side: name for side, name in names.items() if not words.is_nobody(name)}
        together = words.joint_verdict(cells["result"]) if playing else None
        if together:
            row = replace(row, cells=cells | {"result": "", "winner": ""})
        elif reason := self._why_no_game(row, names, playing):
            return reason
        row = self._with_plain_winner(row, playing)
        status, status_word, verdicts = _status_and_verdicts(row, list(playing.values()))
        scores = _scores(row, list(playing), verdicts)
        if cells["scores"] in verdicts and not words.scores_in(cells["scores"]):
            raise TrackerError(_("“{text}” is not two scores, such as 3-1.", text=cells["scores"][:40]))
        winners = _winners(verdicts, list(playing.values()))
        places = [_place(cells.get(f"place {side}", "")) for side in playing]
        if scores is None and winners is None and not (together or any(places)):
            if status == "forfeit":
                raise _nothing_for(["winner"])
            return UNPLAYED
        sides = tuple(
            Contender(clean_name(name), score, team=_alliance(cells.get(f"alliance {side}", "")))
            for (side, name), score in zip(playing.items(), scores or [0] * len(playing), strict=True)
        )
        if status == "adjourned" and not together and all(side.team == sides[0].team != "" for side in sides):
            return UNPLAYED
        (check_names if together else check_sides)(sides)
        scenario = self.scenario_named(NO_SCENARIO if words.is_blank(self.scenario) else self.scenario)
        if (day := parse_date(self.date, self.order) if self.date else self.today) is None:
            raise _nothing_for(["date"])
        if self.today and day > self.today and not (any(scores or ()) or winners is not None or status_word):
            return UNPLAYED
        if status_word:
            self.sheet.statuses[status_word, status] += 1
        result = (Result if self.date else UndatedResult)(
            day, scenario.id, scenario.title, scenario.in_teams(sides), None, status
        )
        return result.together(together) if together else _decided(result, winners, places)

    def _with_plain_winner(self, row: Row, playing: Mapping[int, str]) -> Row:
        """The winner may be given by a side's heading, as `Attacker wins`, or by W and L under the scores."""
        changed = {}
        if words.are_verdicts([row.cells["score 1"], row.cells["score 2"]]):
            changed = {"score 1": "", "score 2": "", "winner": row.cells["winner"] or row.cells["score 1"]}
        for column in ("winner", "result"):
            cell = row.cells[column]
            side = self.side_by_heading.get(words.without_wins(cell), 0) if cell else 0
            if side in playing and cell not in playing.values():
                changed[column] = playing[side]
        return replace(row, cells=row.cells | changed) if changed else row

    def _why_no_game(self, row: Row, names: Mapping[int, str], playing: Mapping[int, str]) -> str | None:
        label = row.texts[0] if row.texts else ""
        if len({fold(name) for name in playing.values()} - TOTALS) < 2 and TOTALS & set(
            fold(label).replace(":", " ").split()
        ):
            return TOTAL
        if len(row.texts) == 1 and len(playing) < 2 and (day := date_within(label)):
            self.date, self.scenario = day, ""
            return DATE_HEADING
        if not playing or len(row.texts) == 1 == len(playing):
            return NO_PLAYERS
        if any(map(words.is_undecided, names.values())):
            return UNPLAYED
        if len(playing) > 1:
            return None
        absent = 2 if 1 in playing else 1
        if not names[absent] and (row.cells["scores"] or row.cells[f"score {absent}"]).strip("0-–— "):
            raise _nothing_for([f"player {absent}"])
        return UNPLAYED if words.status_in(row.cells["status"]) == "adjourned" else BYE


def _decided(result: Result, winners: Sequence[int] | None, places: Sequence[int]) -> Result:
    if any(places):
        placed = result.in_places(places)
        return placed.won_by(winners) if winners else placed
    if winners is None and len(result.teams) == 1:
        raise _nothing_for(["result"])
    return result.by_score() if winners is None else result.won_by(winners)


def _place(cell: str) -> int:
    """`2`, `=2` and `2nd` are all second."""
    digits = re.fullmatch(r"'?=?(\d+)(?:st|nd|rd|th|\.|=|-?[ейя])?", fold(cell))
    return 0 if words.is_blank(cell) else parse_number(digits[1] if digits else cell)


def _alliance(cell: str) -> str:
    return "" if words.is_blank(cell) else clean_name(cell)


def _status_and_verdicts(row: Row, names: Sequence[str]) -> tuple[Status, str, list[str]]:
    """The status, the word that gave it, and the other cells that tell how the game ended."""
    verdicts = [row.cells[column] for column in ("winner", "result", "scores")]
    verdicts = [cell for cell in verdicts if not words.is_blank(cell)]
    if not words.is_blank(word := row.cells["status"]):
        if (status := words.status_in(word)) is None:
            raise words.unknown_status(word)
    else:
        status, word = "played", ""
    for cell in list(verdicts):
        if words.winners_in(cell, names) is None and (said := words.status_in(cell)):
            verdicts.remove(cell)
            if status == "played":
                status, word = said, cell
    return status, word, verdicts


def _scores(row: Row, sides: Sequence[int], verdicts: Sequence[str]) -> list[int] | None:
    cells = {f"score {side}": row.cells.get(f"score {side}", "") for side in sides}
    empty = [column for column, cell in cells.items() if words.is_blank(cell)]
    if not empty:
        return list(map(parse_number, cells.values()))
    if len(empty) < len(cells):
        raise _nothing_for(empty)
    return next((pair for pair in map(words.scores_in, verdicts) if pair and len(sides) == 2), None)


def _winners(verdicts: Sequence[str], names: Sequence[str]) -> list[int] | None:
    """None if the scores are left to decide."""
    winners = None
    for cell in verdicts:
        named = words.winners_in(cell, names)
        if named is None and squash(cell) and not (words.scores_in(cell) and len(names) == 2):
            known = [*names, _("draw")]
            raise TrackerError(_("There is no {name} here. There are: {names}.", name=cell[:40], names=known))
        winners = named if winners is None else winners
    return winners


def _nothing_for(columns: Sequence[str]) -> TrackerError:
    return TrackerError(_("Nothing is given for {columns}.", columns=list(columns)))


def _refusal(problems: Sequence[tuple[int, TrackerError]]) -> TrackerError:
    lines = [
        _("Row {row}: {problem}", row=row, problem=error) for row, error in problems[:MAX_PROBLEMS_NAMED]
    ]
    if more := len(problems) - len(lines):
        lines.append(_("{count} more {count:row has|rows have} problems.", count=more))
    ambiguous = any(isinstance(error, AmbiguousDate) for _row, error in problems)
    return (AmbiguousDate if ambiguous else BadCells)(joined("\n", [*lines, _("Nothing was imported.")]))
