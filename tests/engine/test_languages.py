"""One process serves two languages at once, and what it stores does not depend on either."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.authoring import duel
from tests.support.games import Players
from tracker.engine import codec
from tracker.i18n import language, speaking
from tracker.service.authoring.simulation.player import play_at_random
from tracker.service.campaign import campaigns
from tracker.service.campaign.system_files import rules_of
from tracker.service.play import NoJournal
from tracker.service.scenarios import find_scenario


def test_threads_read_one_game_each_in_its_own_language():
    game, together = Players(), Barrier(2)

    def title(code):
        with speaking(code):
            together.wait()
            return game.view.title

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(title, ["en", "ru"])) == ["Don't Breathe", "Не дыши"]
    assert language() == "en"


@pytest.mark.slow
@pytest.mark.parametrize("id", ["dont-breathe", "pitched-battle", "raid-on-the-tower", "post-game"])
def test_the_same_answers_store_the_same_log_in_either_language(id, monkeypatch):
    program = rules_of("trench-crusade").sequence if id == "post-game" else find_scenario(id)
    logs = {"en": [], "ru": []}
    monkeypatch.setattr("secrets.token_hex", lambda size: "salt")
    monkeypatch.setattr(
        NoJournal, "append", lambda _, entry, after: logs[language()].append(codec.dumps(entry))
    )
    for code in logs:
        with speaking(code):
            play_at_random(program, seed=3)
    assert len(logs["en"]) > 10
    assert logs["en"] == logs["ru"]


def test_a_marker_named_by_a_translated_text_has_one_label_and_a_name_in_each_language():
    path = duel("""
        markers: {flag: {title: Flag}}
        turn-start: [{add: flag, label: turn == 1, as: flags}, {log: "{flags}"}]
    """)
    with speaking("ru"):
        game = Players(path)
        assert (list(game.markers("flag")), game.log[-1]) == (["yes"], "да")
    assert game.log[-1] == "yes"


def test_two_languages_do_not_make_each_other_read_the_season_again(league):
    [name] = campaigns.listed(league)
    english = campaigns.load(league, name)
    with speaking("ru"):
        assert campaigns.load(league, name) is not english
    assert campaigns.load(league, name) is english
