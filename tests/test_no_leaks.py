"""Two games that differ only in their secrets look the same from outside, until a reveal tells them apart."""

import re
from random import Random

import pytest

from tests.support.commands import tracker
from tests.support.every_secret import ENTERED, every_secret
from tests.support.fumbling import any_command, attempt
from tests.support.games import Players
from tests.support.screens import screen_state
from tests.support.table import at_the_table, type_keys
from tracker.engine.commands import Answer
from tracker.engine.seats import Seat
from tracker.service.protocol import Conversation
from tracker.service.save import Save

SEAL = re.compile(r"\b\w{4}-\w{4}-\w{4}\b")
MINES = [str(number) for number in range(1, 13)]


def without_seals(output):
    return SEAL.sub("", str(output))


def different_duds(rng):
    """Two sets with two mines in common, so that some reveals agree."""
    six = rng.sample(MINES, 6)
    return six[:4], six[2:]


@pytest.fixture
def saves(tmp_path):
    saves = [Save(tmp_path / folder / "save.sqlite") for folder in ("one", "two")]
    yield saves
    for save in saves:
        save.close()


def printed(save, *arguments):
    result = tracker("--save", save.path, *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_frames_logs_undo_labels_errors_history_and_reports(saves, seed):
    rng = Random(seed)
    secrets = different_duds(rng)
    telling = set(secrets[0]) ^ set(secrets[1])
    games = [
        Players(save=save, seed=seed).answer("duds", duds) for save, duds in zip(saves, secrets, strict=True)
    ]
    talks = [Conversation(game.play) for game in games]
    for _step in range(120):
        prompt, command = games[0].prompt, any_command(games[0].view, rng)
        if prompt.id == "confirm-result":
            break
        commands = [command, command]
        if isinstance(command, Answer) and prompt.id == "duds":
            commands = [Answer(duds) for duds in secrets]
        elif isinstance(command, Answer) and prompt.id == "mines" and command.value != "auto":
            commands = [Answer([mine for mine in command.value if mine not in telling])] * 2
        errors = [attempt(game.play, each) for game, each in zip(games, commands, strict=True)]
        public = [
            (talk.frame(error), game.view, game.play.log())
            for talk, game, error in zip(talks, games, errors, strict=True)
        ]
        assert without_seals(public[0]) == without_seals(public[1])
    assert_the_same_is_printed(saves)


@pytest.mark.parametrize("seed", range(2))
def test_hands_rolls_numbers_positions_and_secrets_that_nobody_knows(saves, seed):
    rng, path = Random(seed), every_secret()
    games = [Players(path, save=save, seed=seed) for save in saves]
    seats = [[Conversation(game.play), Conversation(game.play, Seat("1"))] for game in games]
    for step in range(60):
        prompt = games[0].prompt
        command = any_command(games[0].view, rng) if step > 11 else Answer(prompt.example)
        is_entered = isinstance(command, Answer) and prompt.id in ENTERED and not prompt.about
        commands = map(Answer, ENTERED[prompt.id]) if is_entered else [command] * 2
        errors = [attempt(game.play, each) for game, each in zip(games, commands, strict=True)]
        public = [
            ([talk.frame(error) for talk in talks], game.view, game.play.view_for(Seat("1")), game.play.log())
            for talks, game, error in zip(seats, games, errors, strict=True)
        ]
        assert without_seals(public[0]) == without_seals(public[1])
    one, two = (game.play.own_answers(Seat("2")) for game in games)
    assert one.keys() == {"ploys.hand:2", *ENTERED}
    assert one != two
    assert_the_same_is_printed(saves)


def assert_the_same_is_printed(saves):
    for arguments in (
        ["history"],
        ["history", "--json"],
        *(["report", "--game", 1, "--format", f] for f in ("md", "csv", "html")),
    ):
        assert without_seals(printed(saves[0], *arguments)) == without_seals(printed(saves[1], *arguments))


def test_the_comparison_notices_a_reveal_that_tells_the_games_apart():
    games = [Players().answer("duds", duds).until("play") for duds in (MINES[:4], MINES[1:5])]
    assert without_seals(games[0].act("reveal-mine", ["2"]).view) == without_seals(
        games[1].act("reveal-mine", ["2"]).view
    )
    assert without_seals(games[0].act("reveal-mine", ["1"]).view) != without_seals(
        games[1].act("reveal-mine", ["1"]).view
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_screens_with_their_styles_and_cursors(saves, seed):
    rng = Random(seed)
    secrets = different_duds(rng)
    same = secrets[0][2], next(mine for mine in MINES if mine not in secrets[0] + secrets[1])
    wandering = rng.sample(["v", "f", "l", "r", "a", "k", "?", "m", "c"], 5)
    script = ["⏎", "u", "⏎", "⎋", "U", "2⏎", "⏎", f"m{same[0]}⏎", f"m{same[1]}⏎", "u", "⎋"]
    script += [key for page in wandering for key in (page, "⎋")]
    seen = []
    for save, duds in zip(saves, secrets, strict=True):
        game = Players(save=save, seed=seed).until("mine-positions")
        game.send(Answer(game.prompt.default))
        async with at_the_table(game) as pilot:
            await type_keys(pilot, f"⏎{' '.join(duds)}⏎")
            states = [screen_state(pilot.app)]
            for keys in script:
                await type_keys(pilot, keys)
                await pilot.pause()
                states.append(screen_state(pilot.app))
        assert game.reopen().markers("mine")[same[0]] == "dud"
        seen.append(without_seals(states))
    assert seen[0] == seen[1]
