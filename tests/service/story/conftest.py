from functools import cache
from textwrap import dedent

import pytest

from tests.support.authoring import write
from tests.support.story import StoryClub
from tracker.service.scenarios import find_scenario

# Quick to check and to play: the system has no post-game, and the scenario no steps of its own.
BARE_SYSTEM = "title: Bare\nsetup: {mark: units, state: standing}\nturn: {id: play, tell: Play}\n"
COINS = "campaign:\n  currencies: [{id: coins, name: coins}]\n"
found_once = cache(find_scenario)


@pytest.fixture
def laptop(tmp_path):
    """Makes laptops, and closes their saves afterwards."""
    made = []

    def another():
        made.append(StoryClub(tmp_path / f"laptop-{len(made)}.sqlite"))
        return made[-1]

    yield another
    for each in made:
        each.save.close()


@pytest.fixture
def story_file(monkeypatch):
    """Writes a campaign file, whose body starts at line 3. Its system has the scenarios duel and siege."""
    monkeypatch.setattr("tracker.service.story.loading.find_scenario", found_once)
    write("bare/system.yaml", BARE_SYSTEM)
    write("bare/parts/campaign.yaml", COINS)
    write("bare/duel.yaml", "title: Duel\nturns: 1\noptions: {fog: {text: Fog, kind: yes-no}}\n")
    write("bare/siege.yaml", "title: Siege\nturns: 1\nsides: 2-4\n")

    def written(body):
        return write("campaigns/saga.yaml", "system: bare\ntitle: Saga\n" + dedent(body).lstrip("\n"))

    return written
