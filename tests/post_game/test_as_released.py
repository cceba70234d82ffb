"""Seeded post-games ask and end as they did in the first release, where `seeded.py` recorded them."""

import gzip
import json
from pathlib import Path
from random import Random

import pytest

from tests.post_game import seeded
from tracker.engine.commands import Answer, Skip

RELEASED = json.loads(gzip.decompress(Path(__file__).with_name("released.json.gz").read_bytes()))
BOOK_NAMES = {
    "Saint's Reliquary": "Saintly Relic",
    "Skull of a Saint": "Skull Relic",
    "Unholy Skull of a Saint": "Screaming Skull",
}


def corrected(outcome, sin):
    text = json.dumps(outcome)
    for old, new in BOOK_NAMES.items():
        text = text.replace(f'"name": "{old}"', f'"name": "{new}"')
    outcome = json.loads(text)
    outcome["details"]["variant"] += sin
    return outcome


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(seeded.GAMES))
def test_the_same_prompts_and_answers_give_the_same_warband(seed):
    outcome = RELEASED[seed]["outcome"]
    # Only a Court of Greed is offered Mammon.
    sin = " Greed" if outcome["details"]["faction"].startswith("Court") else ""
    steps = seeded.begun(Random(seed), sin)
    for id, kind, options, answer in RELEASED[seed]["asked"]:
        prompt = steps.prompt
        offered = [option.id for option in prompt.options]
        # Recruits may form a fireteam, and the Fruit offers more skills.
        offered = offered[: len(options)] if id in ("spend", "any-skill") else offered
        assert (prompt.id, prompt.kind, offered) == (id, kind, options)
        steps.send(Skip() if answer is None else Answer(answer))
    assert steps.prompt.kind == "confirm"
    assert seeded.summary(steps) == corrected(outcome, sin)
