"""Measures tracker beside a minimal app: python -m tests.benchmarks"""

import os
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from tests.benchmarks import keys, saves, visits
from tests.benchmarks.terminal import MINIMAL
from tracker.cli.common import print_table

SIZES = (100, 1_000, 10_000)
LAUNCHES_IN_A_ROUND = 5
# A figure at 10,000 games, what it is divided by, and the most that the ratio may be.
TARGETS = (
    ("launch", MINIMAL, 1.25),
    (keys.KEY, MINIMAL, 2),
    (keys.HARDEST_KEY, MINIMAL, 2),
    (keys.EVERY_PRESS, MINIMAL, 2),
    (keys.KEY, 1_000, 1.3),
    ("opening history", 1_000, 1.3),
    ("resuming a game", 1_000, 1.3),
    ("standings", 1_000, 10),
    ("export", 1_000, 10),
    ("CSV import", 1_000, 10),
    (visits.MEMORY_AT_HOME, MINIMAL, 1.5),
    (visits.MEMORY, MINIMAL, 1.5),
)


def visit_all(paths, rounds):
    """Every subject takes its turn at each kind of visit, so that a busy spell falls on all alike."""

    def by(subject, visit, *arguments):
        return ((subject, *figure) for figure in visit(paths[subject], *arguments))

    key_times = []
    for number in range(rounds):
        click.echo(f"Round {number + 1} of {rounds}, load {os.getloadavg()[0]:.1f}", err=True)
        for _ in range(LAUNCHES_IN_A_ROUND):
            yield from by(MINIMAL, visits.launch_minimal)
            for size in SIZES:
                yield from by(size, visits.launch)
        key_times.append(keys.play(paths))
        for size in SIZES:
            yield from by(size, visits.look_around)
        for size in SIZES:
            yield from by(size, visits.run_commands, size)
    yield from keys.figures(key_times)
    yield from by(MINIMAL, visits.evening_with_minimal)
    for size in SIZES:
        yield from by(size, visits.evening)


def measure(folder, rounds):
    paths = {subject: folder / f"{subject}.sqlite" for subject in (MINIMAL, *SIZES)}
    saves.play_ten_games(folder / "ten.sqlite")
    for size in SIZES:
        saves.build(folder / "ten.sqlite", paths[size], size)
    samples = defaultdict(lambda: defaultdict(list))
    for subject, figure, value in visit_all(paths, rounds):
        samples[figure][subject].append(value)
    return {
        figure: {subject: median(values) for subject, values in by_subject.items()}
        for figure, by_subject in samples.items()
    }


def report(figures):
    """Whether every target holds."""
    subjects = (MINIMAL, *SIZES)
    rows = (
        [name, *(f"{found[subject]:.1f}" if subject in found else "" for subject in subjects)]
        for name, found in figures.items()
    )
    print_table(["Medians, in ms or MB", *map(str, subjects)], rows)
    click.echo()
    verdicts = []
    for name, base, limit in TARGETS:
        ratio = figures[name][SIZES[-1]] / figures[name][base]
        verdicts.append([name, base, f"{ratio:.2f}", limit, "holds" if ratio <= limit else "MISSED"])
    print_table([f"At {SIZES[-1]} games", "against", "ratio", "target", ""], verdicts)
    return all(verdict[-1] == "holds" for verdict in verdicts)


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=5, show_default=True)
def main(rounds):
    """Exits with 1 if a target is missed."""
    with TemporaryDirectory() as folder:
        os.environ |= {"TRACKER_SCENARIOS": str(Path(folder, "scenarios")), "LC_ALL": "C.UTF-8"}
        # An installed program has its bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        raise SystemExit(not report(measure(Path(folder), rounds)))


if __name__ == "__main__":
    main()
