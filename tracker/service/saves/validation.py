"""Whether stored text is a game or a campaign that the app can show. Import and doctor both ask."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime

from tracker.campaign.ledger import Correction, Record, load_entry
from tracker.campaign.season import Season
from tracker.campaign.standings import standings
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.wording import ledger_lines
from tracker.engine import codec
from tracker.engine.events import Entry, Settled, Started
from tracker.engine.results import standing_result
from tracker.engine.state import State
from tracker.engine.timeline import Timeline
from tracker.engine.view import log_lines, view
from tracker.errors import TrackerError
from tracker.i18n import _, in_language, translate
from tracker.scenario.program import Program, program_from_copy
from tracker.service.campaign import logged_results
from tracker.service.saves.type_check import conforms
from tracker.service.summaries import summary_columns, summary_of
from tracker.storage.stamps import Stamp
from tracker.storage.tables import Game
from tracker.text import MAX_NAME_LENGTH, clean_line, printable

Line = tuple[str, str]
"""One entry of a log or a ledger as it is stored: its time, and its data."""


class InvalidExport(TrackerError):
    """The message says where, and never quotes the data: that could hold a secret or an escape code."""


Unsound = InvalidExport


def sound_scenario(digest: str, copy: str) -> Program:
    with _else(_("its scenario cannot be read")):
        _require(hashlib.sha256(copy.encode()).hexdigest() == digest)
        _check_printable(json.loads(copy))
        return program_from_copy(copy)


def sound_game(lines: Sequence[Line], program: Program | None) -> State:
    """The state that the log leads to. A game played on paper has no program."""
    timeline = Timeline()
    for number, line in enumerate(lines, start=1):
        with _else(_("entry {number} of its log cannot be read", number=number)):
            entry = codec.loads(_checked(line))
            _require(conforms(entry, Entry))
            for event in entry.events:
                _check_event(event)
            timeline = timeline.then(entry)
    with _else(_("its log does not make a game")):
        game = Game(**summary_columns(timeline.state))
        _require(all(0 < len(side.name) <= MAX_NAME_LENGTH for side in summary_of(game).result.sides))
        logged_results.result_of(game)
        log_lines(timeline, translate)
        if program:
            view(program, timeline)
        else:
            _require(game.finished)
    return timeline.state


def game_in_words(lines: Sequence[Line]) -> str:
    """Its scenario, day and sides, to name it in a refusal. Empty if its first entry is unfit to show."""
    with suppress(InvalidExport), _else(""):
        state = Timeline.of([codec.loads(_checked(lines[0]))]).state
        sides = " – ".join(side.name for side in standing_result(state).sides)
        return clean_line(f"{in_language(state.started.titles)}, {state.started.played_on}, {sides}")[
            :MAX_NAME_LENGTH
        ]
    return ""


def sound_ledger(lines: Sequence[Line], stamps: Sequence[Stamp] = ()) -> list[Record]:
    records = []
    for number, line in enumerate(lines, start=1):
        with _else(_("entry {number} of its ledger cannot be read", number=number)):
            entry = load_entry(_checked(line))
            _require(not isinstance(entry, Correction) or 0 < entry.target < number)
            uid, clock = stamps[number - 1] if stamps else ("", None)
            records.append(Record(number, line[0], entry, clock, uid))
    return records


def check_season(season: Season) -> None:
    with _else(_("its ledger and its games do not make a season")):
        _require(all(0 < len(player.name) <= MAX_NAME_LENGTH for player in season.players.values()))
        standings(season)
        list(ledger_lines(season))
        for warband in season.warbands:
            warband_of(season, warband)


@contextmanager
def _else(problem: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        # The readers trust their input, so bad data can make them fail in any way at all.
        raise InvalidExport(problem) from None


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


def _checked(line: Line) -> str:
    at, data = line
    # A laptop with a dead battery writes times in 1970, which can be 1969 here.
    _require(datetime.fromisoformat(at).astimezone().year >= 1969)
    # Most entries hold no JSON escape that could stand for a control character, and need no second reading.
    _check_printable([at, json.loads(data) if re.search(r"\\[bfru]", data) else data])
    return data


def _check_printable(value: object) -> None:
    if isinstance(value, str):
        _require(value.isprintable() or printable(value) == value)
    elif isinstance(value, list):
        for item in value:
            _check_printable(item)
    elif isinstance(value, dict):
        _check_printable([*value, *value.values()])


def _check_event(event: object) -> None:
    if isinstance(event, Started):
        _require("en" in event.titles)
    elif isinstance(event, Settled):
        result = event.result
        _require(bool(result.sides) and {*result.winners, *result.shared_by} <= set(range(len(result.sides))))
