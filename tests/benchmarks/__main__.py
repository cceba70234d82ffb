"""Measures tracker beside a minimal app: python -m tests.benchmarks"""

import os
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from tests.benchmarks import growth, keys, saves, visits
from tests.benchmarks.terminal import MINIMAL
from tracker.cli.common import print_table

SIZES = SMALL, LARGE, LARGEST = 100, 1_000, 10_000
LAUNCHES_IN_A_ROUND = 5
OUR_LAUNCH = "launch", LARGEST
# A figure and its subject, the figure and subject that it is divided by, and the most that the ratio may be.
TARGETS = (
    (OUR_LAUNCH, ("launch", MINIMAL), 1.15),
    *(((key, LARGEST), (key, MINIMAL), 2) for key in (keys.KEY, keys.HARDEST_KEY, keys.EVERY_PRESS)),
    (("new-game picker", LARGEST), OUR_LAUNCH, 0.35),
    (("rule helpers", LARGEST), OUR_LAUNCH, 0.35),
    (("campaign screen", LARGEST), OUR_LAUNCH, 0.5),
    (("standings", SMALL), ("standings", MINIMAL), 1.5),
    ((visits.MEMORY_AT_HOME, LARGEST), (visits.MEMORY_AT_HOME, MINIMAL), 1.5),
    ((visits.MEMORY, LARGEST), (visits.MEMORY, MINIMAL), 1.7),
    *(((name, LARGEST), (name, LARGE), 1.3) for name in (keys.KEY, "opening history", "resuming a game")),
    *(((name, LARGEST), (name, LARGE), 10) for name in ("standings", "export", "CSV import")),
)
MOST_GROWTH = 10


def visit_all(paths, rounds, quick):
    """Every subject takes its turn at each kind of visit, so that a busy spell falls on all alike."""

    def by(subject, visit, *arguments):
        return ((subject, *figure) for figure in visit(paths[subject], *arguments))

    sizes, key_times = [LARGEST] if quick else SIZES, []
    for number in range(rounds):
        click.echo(f"Round {number + 1} of {rounds}, load {os.getloadavg()[0]:.1f}", err=True)
        for _ in range(LAUNCHES_IN_A_ROUND):
            yield from by(MINIMAL, visits.launch_minimal)
            for size in sizes:
                yield from by(size, visits.launch)
            yield from by(MINIMAL, visits.minimal_script)
            yield from by(SMALL, visits.standings)
        key_times.append(keys.play({subject: paths[subject] for subject in (MINIMAL, *sizes)}))
        for size in sizes:
            yield from by(size, visits.look_around)
        for size in () if quick else (LARGE, LARGEST):
            yield from by(size, visits.run_commands, size)
    yield from keys.figures(key_times)
    yield from by(MINIMAL, visits.evening_with_minimal)
    yield from by(LARGEST, visits.tour)


def measure(paths, rounds, quick):
    samples = defaultdict(list)
    for subject, figure, value in visit_all(paths, rounds, quick):
        samples[figure, subject].append(value)
    return {measured: median(values) for measured, values in samples.items()}


def print_medians(figures):
    subjects = (MINIMAL, *SIZES)
    rows = (
        [
            name,
            *(f"{figures[name, subject]:.1f}" if (name, subject) in figures else "" for subject in subjects),
        ]
        for name in dict.fromkeys(name for name, _subject in figures)
    )
    print_table(["Medians, in ms or MB", *map(str, subjects)], rows)


def ratios(figures):
    for measured, base, limit in TARGETS:
        if measured in figures and base in figures:
            against = "our launch" if base == OUR_LAUNCH else base[1]
            yield f"{measured[0]} ({measured[1]} games)", against, figures[measured] / figures[base], limit


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=3, show_default=True)
@click.option("--quick", is_flag=True, help="One round, and no figures of growth.")
def main(rounds, quick):
    """Exits with 1 if a target is missed."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ |= {"TRACKER_SCENARIOS": str(folder / "scenarios"), "LC_ALL": "C.UTF-8"}
        os.environ |= {"TRACKER_HOST": "127.0.0.1", "TRACKER_PORT": "0"}
        # An installed program has its bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        paths = {subject: folder / f"{subject}.sqlite" for subject in (MINIMAL, *SIZES)}
        saves.play_ten_games(folder / "ten.sqlite")
        for size in SIZES:
            saves.build(folder / "ten.sqlite", paths[size], size)
        figures = measure(paths, 1 if quick else rounds, quick)
        found = list(ratios(figures))
        if not quick:
            grown = growth.ratios(folder, paths[LARGE], paths[LARGEST], rounds)
            found += [(what, "a tenth", ratio, MOST_GROWTH) for what, ratio in grown]
    print_medians(figures)
    click.echo()
    rows = [
        [*what, f"{ratio:.2f}", limit, "holds" if ratio <= limit else "MISSED"]
        for *what, ratio, limit in found
    ]
    print_table(["", "against", "ratio", "target", ""], rows)
    raise SystemExit(any(ratio > limit for *_what, ratio, limit in found))


if __name__ == "__main__":
    main()
