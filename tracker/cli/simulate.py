"""`tracker simulate`: playtests the flow of a scenario, a post-game or a campaign file."""

import random
import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from tracker.cli.common import json_option, print_json, say
from tracker.engine.teams import check_count
from tracker.errors import TrackerError
from tracker.files import shell_word
from tracker.i18n import _
from tracker.scenario.program import Program
from tracker.service.authoring.simulation.run import (
    Played,
    Report,
    Spread,
    place_of_formula,
    play_games,
    summarise,
)
from tracker.service.authoring.systems import playtest_post_game
from tracker.service.scenarios import find_scenario
from tracker.service.story.files import campaign_file

if TYPE_CHECKING:
    from tracker.service.authoring.simulation.season_report import SeasonReport

MAX_GAMES = 100_000
DEAD_ENDS_SHOWN = 10


@click.command("simulate")
@click.argument("scenario")
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=300, help="How many games to play.")
@click.option("--seed", type=int, help="The first game's seed. Each later game takes the next number.")
@click.option("--post-game", is_flag=True, help="Play the post-game of the system that is named.")
@click.option(
    "--sides", type=int, help="How many sides play. Without it, each number that the scenario takes."
)
@json_option
def simulate_command(
    scenario: str,
    games: int,
    seed: int | None,
    as_json: bool,
    post_game: bool = False,
    sides: int | None = None,
) -> None:
    """Play many games with random legal answers, to find dead ends and unreached steps.

    Of a campaign file it plays whole campaigns.
    """
    seed = random.randrange(1_000_000) if seed is None else seed
    if not post_game and campaign_file(scenario):
        _simulate_story(scenario, range(seed, seed + games), sides, as_json)
        return
    if post_game:
        program, playing = playtest_post_game(scenario, range(seed, seed + games))
    else:
        program = find_scenario(scenario)
        if sides is not None:
            check_count(program.scenario, sides)
        playing = play_games(program, range(seed, seed + games), sides=sides)
    report = summarise(program, _with_progress(playing, games))
    if as_json:
        print_json({**asdict(report), "seed": seed, "note": _note()})
    else:
        say("\n".join(_lines(report, program, scenario, seed, post_game, sides)))
    if report.dead_ends:
        sys.exit(1)


def _with_progress(playing: Iterable[Played], count: int) -> Iterator[Played]:
    with click.progressbar(
        playing, count, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    ) as bar:
        yield from bar


def _simulate_story(name: str, seeds: range, players: int | None, as_json: bool) -> None:
    from tracker.service.authoring.simulation.season_report import play_seasons, summarise_seasons
    from tracker.service.authoring.simulation.seasons import MOST_PLAYERS
    from tracker.service.story.loading import load_file

    if players is not None and not 2 <= players <= MOST_PLAYERS:
        raise TrackerError(_("A simulated campaign has from 2 to {limit} players.", limit=MOST_PLAYERS))
    loaded = load_file(name)
    report = summarise_seasons(
        loaded.rules.file, _with_progress(play_seasons(loaded, seeds, players), len(seeds))
    )
    if as_json:
        print_json({**asdict(report), "seed": seeds.start, "note": _note()})
    else:
        subject = shell_word(name) + (f" --sides {players}" if players else "")
        say("\n".join(_story_lines(report, subject, seeds.start)))
    if report.dead_ends:
        sys.exit(1)


def _story_lines(report: "SeasonReport", subject: str, seed: int) -> Iterator[str]:
    yield _(
        "{finished} of {games} {games:campaign|campaigns} finished (seed {seed}).",
        finished=report.finished,
        games=report.games,
        seed=seed,
    )
    if report.length:
        yield _("Games: {spread}", spread=_spread(report.length))
    counts = {_("Chapters"): report.chapters, _("Endings"): report.endings, _("Goals achieved"): report.goals}
    for heading, found in counts.items():
        yield from ("", heading) if found else ()
        yield from (f"{count:>6} {count / report.games:>4.0%}  {id}" for id, count in found.items())
    if report.unreached:
        yield from ("", _("Never reached: {ids}.", ids=report.unreached))
    for end in report.dead_ends[:DEAD_ENDS_SHOWN]:
        cause = f"{end.place}: {end.cause}"
        yield from (
            "",
            _("Dead end in {count} {count:campaign|campaigns}: {cause}", count=end.games, cause=cause),
        )
        yield "  " + _(
            "To see it again: {command}", command=f"tracker simulate {subject} --games 1 --seed {end.seed}"
        )
    yield from _last_lines(len(report.dead_ends))


def _last_lines(dead_ends: int) -> Iterator[str]:
    if (more := dead_ends - DEAD_ENDS_SHOWN) > 0:
        yield _("{count} more {count:dead end is|dead ends are} listed with --json.", count=more)
    yield from ("", _note())


def _note() -> str:
    return _("This tests the flow. Random answers cannot tell whether a scenario is fair.")


def _lines(
    report: Report, program: Program, scenario: str, seed: int, post_game: bool, sides: int | None
) -> Iterator[str]:
    yield _(
        "{finished} of {games} {games:game|games} finished (seed {seed}).",
        finished=report.finished,
        games=report.games,
        seed=seed,
    )
    if report.length and report.score and not post_game:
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
        if path := place_of_formula(program, end.formula, end.step):
            yield "  " + _("{place}: the formula is here.", place=program.origin(path))
        elif end.step:
            place = program.origin(program.paths[end.step])
            yield "  " + _("{place}: step {id} was the last to run.", place=place, id=end.step)
        # A post-game's warband comes from those before it, so they are played again too.
        first, count = (seed, end.seed - seed + 1) if post_game else (end.seed, 1)
        subject = shell_word(scenario) + (
            " --post-game" if post_game else f" --sides {sides}" if sides else ""
        )
        command = f"tracker simulate {subject} --games {count} --seed {first}"
        yield "  " + _("To see it again: {command}", command=command)
        yield from (f"  | {line}" for line in (end.log if report.games == count else ()))
    yield from _last_lines(len(report.dead_ends))


def _spread(spread: Spread) -> str:
    return _("{least} to {most}, median {median}", least=spread.min, most=spread.max, median=spread.median)
