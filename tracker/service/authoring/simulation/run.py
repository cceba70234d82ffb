"""Plays many games, on several cores if that pays, and sums them up."""

import os
import signal
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from operator import eq
from statistics import fmean, median
from typing import TypeVar

from tracker.i18n import language, set_language
from tracker.scenario.fields import Holds
from tracker.scenario.formula import placeholders
from tracker.scenario.program import KeyPath, Program
from tracker.scenario.walk import walk
from tracker.service.authoring.simulation.player import play_at_random
from tracker.service.authoring.simulation.trial import Playthrough

Played = TypeVar("Played")

GAMES_IN_A_BATCH = 10
BATCHES_FOR_A_CORE = 3


@dataclass(frozen=True)
class Spread:
    min: int
    median: float
    mean: float
    max: int
    counts: dict[int, int]
    """How often each value came up."""

    @classmethod
    def of(cls, values: list[int]) -> "Spread | None":
        if not values:
            return None
        counts = dict(sorted(Counter(values).items()))
        return cls(min(values), median(values), round(fmean(values), 2), max(values), counts)


@dataclass(frozen=True)
class DeadEnd:
    step: str
    cause: str
    seed: int
    """Of the first game that met it."""
    games: int
    log: list[str]
    formula: str = ""
    """The one that failed, if one did."""


@dataclass(frozen=True)
class Report:
    games: int
    finished: int
    steps: int
    unreached: list[str]
    never_offered: list[str]
    """Inherited actions for which this scenario has no use. Their steps are not counted."""
    dead_ends: list[DeadEnd]
    length: Spread | None
    score: Spread | None


def play_games(
    program: Program, seeds: range, cores: int | None = None, sides: int | None = None
) -> Iterator[Playthrough]:
    return on_several_cores(partial(play_at_random, program, sides=sides), seeds, cores)


def on_several_cores(
    play: Callable[[int], Played], seeds: range, cores: int | None = None
) -> Iterator[Played]:
    """`play` is given each seed. It must be something that pickle can send to another process."""
    batches = [seeds[start : start + GAMES_IN_A_BATCH] for start in range(0, len(seeds), GAMES_IN_A_BATCH)]
    cores = min(cores or os.cpu_count() or 1, len(batches) // BATCHES_FOR_A_CORE, 8)
    pool = None
    # Some sandboxes have no means for processes to talk to each other.
    with suppress(OSError, NotImplementedError):
        pool = (
            ProcessPoolExecutor(cores, initializer=_start_worker, initargs=(language(),))
            if cores > 1
            else None
        )
    if pool is None:
        yield from map(play, seeds)
        return
    try:
        for games in pool.map(partial(_play_batch, play), batches):
            yield from games
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(language: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    set_language(language)


def _play_batch(play: Callable[[int], Played], seeds: range) -> list[Played]:
    return list(map(play, seeds))


def summarise(program: Program, games: Iterable[Playthrough]) -> Report:
    reached: set[str] = set()
    offered: set[str] = set()
    lengths: list[int] = []
    scores: list[int] = []
    stuck: dict[tuple[str, str], list[Playthrough]] = defaultdict(list)
    for game in games:
        reached |= game.reached
        offered |= game.offered
        if game.dead_end:
            stuck[game.last_step, game.dead_end].append(game)
        else:
            lengths.append(game.turns)
            scores += game.scores
    unused = [id for id in program.scenario.actions if not (id in offered or program.is_own(("actions", id)))]
    steps = steps_to_reach(program, unused)
    return Report(
        games=len(lengths) + sum(map(len, stuck.values())),
        finished=len(lengths),
        steps=len(steps),
        unreached=[id for id in steps if id not in reached],
        never_offered=unused,
        dead_ends=[
            DeadEnd(*where, met[0].seed, len(met), met[0].log, met[0].formula) for where, met in stuck.items()
        ],
        length=Spread.of(lengths),
        score=Spread.of(scores),
    )


def place_of_formula(program: Program, formula: str, last_step: str) -> KeyPath | None:
    """Where a formula that failed is written. Of several places, the nearest to the last step to run."""
    paths = [
        found.path
        for found in (walk(program.scenario) if formula else ())
        if formula in (found.text, *(placeholders(found.text) if found.holds is not Holds.FORMULA else ()))
    ]
    last = program.paths.get(last_step, ())

    def nearness(path: KeyPath) -> tuple[int, bool]:
        return sum(takewhile(bool, map(eq, path, last))), program.is_own(path)

    return max(paths, key=nearness, default=None)


def steps_to_reach(program: Program, unused_actions: list[str]) -> list[str]:
    """The system's rule helpers are played too, but they are no part of any one scenario."""
    counted = (
        block
        for path, block in program.entry_blocks()
        if not (path[0] == "actions" and path[1] in unused_actions)
        and (path[0] != "helpers" or program.is_own(path))
        and not (program.last_turn == 0 and str(path[0]).startswith("turn") and not program.is_own(path))
    )
    return list(program.reachable([step for block in counted for step in block]))
