"""Where things are kept, and the players' settings. Light enough for every command to import."""

import locale
import os
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from tracker.errors import TrackerError
from tracker.i18n import LANGUAGES, _
from tracker.storage.connection import connect

SAVE_NAME = "tracker.sqlite"
LANGUAGE_SETTING = "language"


@dataclass
class Preferences:
    """The app's switches. The save keeps each under its name here."""

    light_theme: bool = False
    real_dice: bool = False
    """Enter alone at a dice prompt rolls nothing."""


def data_folder() -> Path:
    return user_data_path("tracker", appauthor=False)


def default_save_path() -> Path:
    checkout = Path(__file__).resolve().parents[2]
    in_checkout = (checkout / "pyproject.toml").is_file() and (checkout / "saves").is_dir()
    return (checkout / "saves" if in_checkout else data_folder()) / SAVE_NAME


def own_scenario_folder() -> Path:
    return Path(os.environ.get("TRACKER_SCENARIOS") or data_folder() / "scenarios")


def phones_address(host: str | None = None, port: int | None = None) -> tuple[str, int]:
    """Where to listen for phones. The port is fixed so that they find a restarted laptop."""
    if port is None:
        setting = os.environ.get("TRACKER_PORT") or "8765"
        if not setting.isdecimal():
            raise TrackerError(_("TRACKER_PORT must be a number, not “{text}”.", text=setting))
        port = int(setting)
    return host or os.environ.get("TRACKER_HOST") or "0.0.0.0", port


def preferred_language(save_path: Path) -> str:
    saved = _saved_language(save_path)
    return saved if saved in LANGUAGES else _locale_language()


def _saved_language(save_path: Path) -> str:
    try:
        with closing(connect(save_path, patience=0.2)) as db:
            row = db.execute("SELECT value FROM setting WHERE name = ?", (LANGUAGE_SETTING,)).fetchone()
    except sqlite3.Error:
        # Whatever is wrong with the save is reported when it is opened, in the locale's language.
        return ""
    return str(row[0]) if row else ""


def _locale_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # With no locale to set, this call only asks. The answer begins alike in ru_RU, ru-RU and Russian_Russia.
    code = next(filter(None, names), locale.setlocale(locale.LC_CTYPE))[:2].lower()
    return code if code in LANGUAGES else "en"
