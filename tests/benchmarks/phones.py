"""Measures the server for phones beside a minimal one: python -m tests.benchmarks.phones"""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import click

from tests.benchmarks import minimal_server
from tests.support.games import Players
from tests.support.phones import Client, kill_while_tapping, serve_command
from tracker.service.save import Save

TABLES = range(1, 7)
TARGET = 3
PAUSE = 0.03


def seat_everybody(stack, process, url, *, with_seats):
    """For each table, a phone that taps and the streams of both boards, the opponent's first."""
    stack.callback(process.wait)
    stack.callback(process.kill)
    tables = {}
    for game in TABLES:
        phones = [stack.enter_context(Client(url)) for _side in "AB"]
        for phone, side in zip(phones, "AB", strict=True) if with_seats else ():
            phone.sit(f"{side}{game}")
        streams = [stack.enter_context(phone.events(f"games/{game}/board")) for phone in reversed(phones)]
        list(map(next, streams))
        tables[game] = phones[0], streams
    return tables


def tap(game, phone, streams, number):
    """Milliseconds until the opponent's page has arrived."""
    line = json.dumps({"unit": "1.1", "set": {"activated": number % 2 == 0}})
    began = perf_counter()
    answer = phone.post(f"games/{game}/board", data={"line": line}, headers={"X-Tap": str(number)})
    next(streams[0])
    took = perf_counter() - began
    assert answer.status_code == 303
    next(streams[1])
    sleep(PAUSE)
    return took * 1000


def latencies(folder, rounds):
    with Save(folder / "club.sqlite") as save:
        for game in TABLES:
            Players(save=save, names=(f"A{game}", f"B{game}")).until("standing", turn=1)
    with ExitStack() as stack:
        minimal = subprocess.Popen(
            [sys.executable, minimal_server.__file__, folder / "rows"], stdout=subprocess.PIPE
        )
        servers = {
            "minimal": seat_everybody(
                stack, minimal, json.loads(minimal.stdout.readline())["url"], with_seats=False
            ),
            "tracker": seat_everybody(stack, *serve_command(save.path), with_seats=True),
        }
        times = {name: [] for name in servers}
        for number in range(rounds):
            for game in TABLES:
                for name, tables in servers.items():
                    times[name].append(tap(game, *tables[game], number))
        return times


@click.command()
@click.option("--rounds", default=50, help="Taps at each table.")
@click.option("--kills", default=200, help="How many times to kill the server.")
def main(rounds, kills):
    with TemporaryDirectory() as folder:
        slow = {}
        for name, times in latencies(Path(folder), rounds).items():
            slow[name] = quantiles(times, n=20)[-1]
            click.echo(f"{name}: median {median(times):.1f} ms, 95th percentile {slow[name]:.1f} ms")
        ratio = slow["tracker"] / slow["minimal"]
        click.echo(f"Ratio {ratio:.1f}, target {TARGET}, load {os.getloadavg()[0]:.1f}")
        sent, saved = kill_while_tapping(Path(folder, "killed.sqlite"), kills)
        click.echo(
            f"{kills} kills, {len(sent)} taps: {'each saved once' if sent == saved else 'LOST OR DOUBLED'}"
        )
    sys.exit(ratio > TARGET or sent != saved)


if __name__ == "__main__":
    main()
