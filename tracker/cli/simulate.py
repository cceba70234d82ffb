"""`tracker simulate`: playtests a scenario's flow."""

import random
import sys
from collections.abc import Iterator
from dataclasses import asdict

import click

from tracker.cli.common import json_option, print_json
from tracker.files import shell_word
from tracker.i18n import _
from tracker.scenario.program import Program
from tracker.service.authoring.simulation.run import Report, Spread, play_games, summarise
from tracker.service.scenarios import find_scenario

MAX_GAMES = 100_000
DEAD_ENDS_SHOWN = 10


@click.command("simulate")
@click.argument("scenario")
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=300, help="How many games to play.")
@click.option("--seed", type=int, help="The first game's seed. Each later game takes the next number.")
@json_option
def simulate_command(scenario: str, games: int, seed: int | None, as_json: bool) -> None:
    """Play many games with random legal answers, to find dead ends and unreached steps."""
    program = find_scenario(scenario)
    seed = random.randrange(1_000_000) if seed is None else seed
    playing = play_games(program, range(seed, seed + games))
    with click.progressbar(
        playing, games, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    ) as bar:
        report = summarise(program, bar)
    if as_json:
        print_json({**asdict(report), "seed": seed, "note": _note()})
    else:
        click.echo("\n".join(_lines(report, program, scenario, seed)))
    if report.dead_ends:
        sys.exit(1)


def _note() -> str:
    return _("This tests the flow. Random answers cannot tell whether a scenario is fair.")


def _lines(report: Report, program: Program, scenario: str, seed: int) -> Iterator[str]:
    yield _(
        "{finished} of {games} {games:game|games} finished (seed {seed}).",
        finished=report.finished,
        games=report.games,
        seed=seed,
    )
    if report.length and report.score:
        yield _("Turns: {spread}", spread=_spread(report.length))
        yield _("A side's score: {spread}", spread=_spread(report.score))
    yield _(
        "Steps reached: {count} of {total}.", count=report.steps - len(report.unreached), total=report.steps
    )
    for id in report.unreached:
        yield "  " + _(
            "{place}: step {id} was never reached.", place=program.origin(program.paths[id]), id=id
        )
    for end in report.dead_ends[:DEAD_ENDS_SHOWN]:
        yield ""
        yield _("Dead end in {count} {count:game|games}: {cause}", count=end.games, cause=end.cause)
        if end.step:
            place = program.origin(program.paths[end.step])
            yield "  " + _("{place}: step {id} was the last to run.", place=place, id=end.step)
        command = f"tracker simulate {shell_word(scenario)} --games 1 --seed {end.seed}"
        yield "  " + _("To see it again: {command}", command=command)
        yield from (f"  | {line}" for line in (end.log if report.games == 1 else ()))
    if (more := len(report.dead_ends) - DEAD_ENDS_SHOWN) > 0:
        yield _("{count} more {count:dead end is|dead ends are} listed with --json.", count=more)
    yield ""
    yield _note()


def _spread(spread: Spread) -> str:
    return _("{least} to {most}, median {median}", least=spread.min, most=spread.max, median=spread.median)
