"""Writes scenario files for tests."""

import os
from pathlib import Path
from textwrap import dedent

from tracker.scenario.library import is_campaign_file
from tracker.service.authoring.checking import check_file
from tracker.service.authoring.story_files import check_campaign_file
from tracker.service.scenarios import library

HEADING = "system: trench-crusade\ntitle: Raid\nturns: 3\n"


def own_folder():
    return Path(os.environ["TRACKER_SCENARIOS"])


def write(name, text, folder=None):
    path = (folder or own_folder()) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text), encoding="utf-8")
    return path


def raid(body):
    """A three-turn scenario with `body` from its fourth line on."""
    return write("raid.yaml", HEADING + dedent(body).lstrip("\n"))


def problems_in(path):
    return check_campaign_file(path) if is_campaign_file(path) else check_file(path, library())[1]


def duel(body, turns="2"):
    """A scenario of a system that adds nothing."""
    write(
        "bare/system.yaml",
        "title: Bare\nsetup: {mark: units, state: standing}\nturn: {id: play, tell: Play}\n",
    )
    return write("bare/duel.yaml", f"title: Duel\nturns: {turns}\n" + dedent(body).lstrip("\n"))


def checked_duel(body, turns="1"):
    path = duel(body, turns)
    assert problems_in(path) == []
    return path
