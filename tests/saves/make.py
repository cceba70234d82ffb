"""Writes version-N.sql: a populated save of the current format, which later versions must open whole.

Run `python -m tests.saves.make` once for each new format version, and never again after its release.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.support import warbands
from tests.support.saves import NAME, campaign_game, found_campaign, locked_game, on, resumed
from tracker.service.campaign import post_game
from tracker.service.campaign.warbands import sheet_of
from tracker.service.save import Save
from tracker.storage.connection import pragma


def save_of_version(version, path):
    """The save as that version wrote it, not yet opened."""
    script = Path(__file__).with_name(f"version-{version}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path


def populate(path):
    """Games 1 (on paper, corrected), 2 (finished) and 3 (locked secret); post-games -1, -2 (unfinished)."""
    found_campaign(path)
    on(path, "result", "correct", 1, "--side", "Anna:5", "--side", "Пётр:7", "--reason", "misread")
    roster = path.with_name("roster.csv")
    roster.write_text(warbands.ROSTER, encoding="utf-8")
    on(path, "campaign", "join", NAME, "Boris", "--warband", "The Grail", "--roster", roster)
    with Save(path) as save:
        players = campaign_game(save).skip("trenches").undo().act("reveal-mine", ["12"])
        players.act("concede", "2", "concede").finish()
        boris, anna = (
            post_game.begin(save, NAME, sheet_of(save, NAME, who).id, 2, 1) for who in ("Boris", "Anna")
        )
        resumed(save, boris).finish()
        assert resumed(save, anna).prompt
        locked_game(save)


def main():
    # The scenarios' translations would double the file's size.
    with TemporaryDirectory() as folder, patch("tracker.scenario.loader.read_translations", return_value={}):
        populate(Path(folder, "save.sqlite"))
        with closing(sqlite3.connect(Path(folder, "save.sqlite"))) as db:
            header = [f"PRAGMA {name} = {pragma(db, name)};" for name in ("application_id", "user_version")]
            target = Path(__file__).with_name(f"version-{pragma(db, 'user_version')}.sql")
            target.write_text("\n".join([*header, *db.iterdump(), ""]), encoding="utf-8", newline="\n")
    print(target)


if __name__ == "__main__":
    main()
