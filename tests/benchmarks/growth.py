"""What ten times as much costs: each command runs on a save, and on one that is ten times its size."""

import json
from random import Random
from statistics import median

from tests.benchmarks import saves
from tests.benchmarks.processes import Cost, command_cost
from tests.benchmarks.saves import LARGEST, SYSTEM
from tests.support.games import Players
from tests.support.saves import on
from tracker.engine.commands import Track
from tracker.service.campaign import campaigns, post_game
from tracker.service.demo.players import Players as StandIns
from tracker.service.games import played_at_once
from tracker.service.save import Save

ROSTER = "name,type,ducats\n" + "".join(f"Model {number},Yeoman,30\n" for number in range(10))


def players(path, times):
    """The next round's pairings, after five rounds."""
    names, rng = [f"Player {number}" for number in range(12 * times)], Random(1)
    with Save(path, backups=False) as save:
        campaigns.create(save, LARGEST, SYSTEM, names)
    rows = ["date,player 1,score 1,player 2,score 2"]
    for day in saves.NIGHTS[:5]:
        rng.shuffle(names)
        pairs = zip(names[::2], names[1::2], strict=True)
        rows += [f"{day},{one},{rng.randrange(9)},{other},{rng.randrange(9)}" for one, other in pairs]
    path.with_suffix(".csv").write_text("\n".join(rows))
    on(path, "result", "import", LARGEST, path.with_suffix(".csv"))
    return lambda: command_cost(path, "campaign", "pairings", LARGEST)


def models(path, times):
    return _changes_on_the_board(path, 10 * times, 100)


def inputs(path, times):
    return _changes_on_the_board(path, 10, 100 * times)


def _changes_on_the_board(path, models, changes):
    """Each is saved, and answered with a frame."""
    sides = [f"--side={name}:{models}" for name in ("Anna", "Boris")]
    lines = "".join(
        json.dumps({"unit": "1.1", "add": {"blood": by}}) + "\n" for by in (1, -1) * (changes // 2)
    )
    return lambda: command_cost(path, "play", "dont-breathe", *sides, "--json", lines=lines)


def logged_inputs(path, times):
    """Resuming a game with a long log."""
    with Save(path, backups=False) as save:
        game = Players(save=save).until("standing", turn=1).play.id
        with played_at_once(save, game) as play:
            for by in (1, -1) * 100 * times:
                play.submit(Track("1.1", add={"blood": by}))
    return lambda: command_cost(path, "play", "--resume", game, "--json")


def post_games(path, times):
    """A warband that has been through many of them."""
    path.with_suffix(".csv").write_text(ROSTER)
    with Save(path, backups=False) as save:
        season = campaigns.create(save, LARGEST, SYSTEM, ["Anna", "Boris"])
    on(path, "roster", "import", LARGEST, "Anna", path.with_suffix(".csv"))
    for seed, day in enumerate(saves.NIGHTS[: 6 * times], start=1):
        on(
            path,
            "result",
            "add",
            LARGEST,
            "--scenario=relic-hunt",
            f"--date={day}",
            "--side=Anna:3",
            "--side=Boris:2",
        )
        with Save(path, backups=False) as save:
            sequence = post_game.begin(save, LARGEST, season.player_named("Anna").warband, seed, seed)
            with played_at_once(save, sequence) as play:
                StandIns(play, Random(seed)).go_on()
    return lambda: command_cost(path, "roster", "list", LARGEST, "Anna")


def ratios(folder, large, largest, rounds):
    pairs = {
        "games": [lambda path=path: command_cost(path, "standings", LARGEST) for path in (large, largest)]
    }
    for build in (players, models, inputs, logged_inputs, post_games):
        name = build.__name__.replace("logged_", "logged ").replace("_", "-")
        pairs[name] = [build(folder / f"{name}-{times}.sqlite", times) for times in (1, 10)]
    for name, commands in pairs.items():
        runs = [[command() for command in commands] for _round in range(rounds)]
        few, many = (Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*runs, strict=True))
        yield f"ten times the {name}, time", many.milliseconds / few.milliseconds
        yield f"ten times the {name}, memory", many.peak_memory / few.peak_memory
