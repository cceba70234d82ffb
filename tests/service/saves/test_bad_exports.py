"""A damaged or hostile export gets a clear refusal, and nothing of it reaches the save or the screen."""

import hashlib
import json
import random
import re

import pytest

from tests.support.commands import tracker
from tests.support.games import scenario
from tests.support.saves import NAME, campaign_game, found_campaign, on, refusal, rows
from tracker.engine import codec
from tracker.engine.events import Entry
from tracker.errors import TrackerError
from tracker.i18n import Message
from tracker.service.authoring.simulation import player, trial
from tracker.service.games import try_game
from tracker.service.save import Save, timestamp
from tracker.service.saves import export_file
from tracker.service.saves.export_file import CampaignCopy
from tracker.service.saves.importing import read_arrival
from tracker.service.saves.validation import sound_game
from tracker.service.scenarios import list_scenarios


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    found_campaign(folder / "save.sqlite")
    with Save(folder / "save.sqlite") as save:
        campaign_game(save).until("attacker-extra")
    on(folder / "save.sqlite", "export", NAME, folder / "league.json")
    return (folder / "league.json").read_text(encoding="utf-8")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "league.json"


def forge(file, text, change):
    """Change the campaign as somebody would who knows how to mend the checksum."""
    document = json.loads(text)
    change(document["campaign"])
    document["checksum"] = CampaignCopy.model_validate(document["campaign"]).checksum()
    file.write_text(json.dumps(document), encoding="utf-8")


def swap(lines, old, new):
    line = next(line for line in lines if old in line[1])
    line[1] = line[1].replace(old, new)


def in_scenario(old, new):
    def change(campaign):
        [copy] = campaign["scenarios"].values()
        assert old in copy
        copy = copy.replace(old, new, 1)
        campaign["games"][1]["scenario"] = digest = hashlib.sha256(copy.encode()).hexdigest()
        campaign["scenarios"] = {digest: copy}

    return change


def in_paper_game(old, new):
    return lambda campaign: swap(campaign["games"][0]["log"], old, new)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    ],
)
def test_a_file_saved_again_by_another_program_is_the_same(file, text, resave):
    file.write_bytes(resave(text))
    assert read_arrival(file).campaign == CampaignCopy(**json.loads(text)["campaign"])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "not a campaign written by tracker export"),
        (lambda text: '{"roster": []}', "not a campaign written by tracker export"),
        (lambda text: '["tracker-campaign"]', "not a campaign written by tracker export"),
        (lambda text: "SQLite format 3\0", "tracker restore"),
        (lambda text: text[:-200], "cut short"),
        (lambda text: text.replace('score\\":12', 'score\\":13'), "edited"),
        (lambda text: text.replace('"version": 2', '"version": 3'), "newer tracker"),
        (lambda text: text.replace('"version": 2', '"version": "x"'), "damaged"),
        (lambda text: text.replace(NAME, "\\ud800"), "damaged"),
        (lambda text: '["tracker-campaign",' + "[" * 200_000, "damaged"),
    ],
)
def test_a_damaged_file(save, file, text, spoil, cause):
    file.write_text(spoil(text), encoding="utf-8")
    assert cause in refusal(save.path, "import", file)


FORGERIES = {
    "escape in a game": (in_paper_game("Anna", "\\u001b[2JAnna"), "game 1: entry 1"),
    "escape in the ledger": (lambda c: swap(c["ledger"], "Anna", "\\u009b2JAnna"), "entry 2 of its ledger"),
    "escape in a scenario": (in_scenario("Don't Breathe", "\\u001b[2J"), "its scenario"),
    "escape in a formula": (in_scenario("Don't Breathe", "{'\\\\x1b[2J'}"), "its scenario"),
    "code in a formula": (in_scenario("Don't Breathe", "{turn.__class__}"), "its scenario"),
    "text for a score": (in_paper_game('"score":12', '"score":"12"'), "game 1: entry 1"),
    "a third side wins": (in_paper_game('"winner":0', '"winner":2'), "game 1: entry 1"),
    "endless name": (in_paper_game("Anna", "A" * 201), "game 1"),
    "empty log": (lambda c: c["games"][0]["log"].clear(), "game 1"),
    "no start": (lambda c: c["games"][1]["log"].pop(0), "game 2"),
    "no scenario": (lambda c: c["scenarios"].clear(), "game 2: its scenario"),
    "a game twice": (lambda c: c["games"].append(c["games"][0]), "game 3: it is repeated"),
    "follows itself": (lambda c: c["games"][0].update(follows=c["games"][0]["uid"]), "out of place"),
    "no time": (lambda c: c["ledger"][0].__setitem__(0, "soon"), "entry 1 of its ledger"),
    "endless log": (lambda c: c["games"][0].update(log=[["", ""]] * 100_001), "game 1 is too long"),
    "a bad entry": (
        lambda c: c["games"][1]["log"].append(["", ""]),
        "(Don't Breathe, 2026-03-14, Anna – Boris)",
    ),
    "a side that is no side": (
        lambda c: swap(c["games"][1]["log"], '"key":"1"', '"key":1'),
        "game 2: entry 1",
    ),
    "a uid twice": (lambda c: c["stamps"].__setitem__(1, c["stamps"][0]), "damaged"),
    "a uid short": (lambda c: c["stamps"].pop(), "damaged"),
}


@pytest.mark.parametrize(("change", "cause"), FORGERIES.values(), ids=FORGERIES)
def test_a_forged_file(save, file, text, change, cause):
    forge(file, text, change)
    assert cause in refusal(save.path, "import", file)


def test_a_campaigns_name_is_cleaned(save, file, text):
    forge(file, text, lambda campaign: campaign.update(name="Red\x1b[31m\nLeague"))
    assert on(save.path, "import", file).startswith("Red League is a new campaign")
    assert rows(save.path)["campaign"][0][2] == "Red League"


def test_a_file_past_the_limit(save, file, text, monkeypatch):
    file.write_text(text, encoding="utf-8")
    on(save.path, "import", file)
    monkeypatch.setattr(export_file, "MAX_BYTES", 2048)
    assert "limit of 2 KB" in refusal(save.path, "import", file)
    assert "too large to export" in refusal(save.path, "export", NAME, file)


def test_a_log_of_over_ten_thousand_entries_is_read_and_one_past_the_limit_is_not_written(
    save, file, text, monkeypatch
):
    def lengthen(campaign):
        look = codec.dumps(Entry("aside", Message("Anna looked"), ()))
        campaign["games"][1]["log"] += [[timestamp(), look]] * 10_002

    forge(file, text, lengthen)
    on(save.path, "import", file)
    on(save.path, "export", NAME, file)
    assert "already has all" in on(save.path, "import", file)
    monkeypatch.setattr(export_file, "MAX_LOG_LENGTH", 10_000)
    assert "Don't Breathe, 2026-03-14, Anna – Boris is too long" in refusal(save.path, "export", NAME, file)


def test_a_laptop_with_a_dead_battery_can_still_export(save, file, text):
    forge(
        file,
        text,
        lambda campaign: campaign["games"][0]["log"][0].__setitem__(0, "1970-01-01T00:05:00+00:00"),
    )
    assert "New games: 2" in on(save.path, "import", file)


@pytest.mark.slow
def test_any_value_in_the_place_of_another_is_refused_or_gives_a_campaign_that_can_be_shown(file, text):
    rng, outcomes = random.Random(8), []
    values = ["null", "-1", "1e999", "true", '""', '"x"', "[]", "{}", "9" * 30, '{"$":"Ref"}']

    def mutate(campaign):
        line = rng.choice(rng.choice([campaign["ledger"], *(game["log"] for game in campaign["games"])]))
        found = rng.choice(
            list(re.finditer(r'(?<=[:,\[])("[^"]*"|[\d.]+|true|false|null)(?=[,}\]])', line[1]))
        )
        line[1] = line[1][: found.start()] + rng.choice(values) + line[1][found.end() :]

    for attempt in range(40):
        forge(file, text, mutate)
        try:
            read_arrival(file)
        except TrackerError:
            outcomes.append("refused")
            continue
        path = file.with_name(f"{attempt}.sqlite")
        on(path, "import", file)
        on(path, "standings", NAME)
        tracker("--save", path, "play", "--resume", 2, "--json", input='{"answer": [2]}\n{"undo": true}\n')
        outcomes.append("shown")
    assert set(outcomes) == {"refused", "shown"}


@pytest.mark.slow
@pytest.mark.parametrize("id", [info.id for info in list_scenarios()])
def test_the_checks_pass_whatever_the_engine_writes(id, monkeypatch):
    entries = []

    def recorded_game(program, setup, seed, trace):
        play = try_game(program, setup, seed, trace)
        entries.append(play._timeline.done[0].entry)
        play._journal.append = lambda entry, after: entries.append(entry)
        return play

    monkeypatch.setattr(trial, "try_game", recorded_game)
    game = player.play_at_random(scenario(id), seed=3)
    state = sound_game([(timestamp(), codec.dumps(entry)) for entry in entries], scenario(id))
    assert tuple(side.score for side in state.result.sides) == game.scores
