"""Starting, renaming and discarding a campaign."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from tracker.i18n import _, later
from tracker.service.campaign import campaigns
from tracker.service.save import Save
from tracker.service.scenarios import library, system_titles
from tracker.service.story.files import list_files
from tracker.tui.dialogs import Confirm
from tracker.tui.fields import ChoiceField, PathField, TextField
from tracker.tui.form import Form, Values
from tracker.tui.words import live_titles

_ANOTHER_FILE = object()


def new_campaign_form(save: Save, like: str | None = None) -> Form:
    """Closes with the new campaign's name under `name`. `like` is a campaign whose rules it starts with."""

    def submit(values: Values) -> Form | None:
        def create(system: str | None, file: Path | None) -> None:
            players = [name for name in re.split(r"[,;]", values["players"]) if name.strip()]
            from_file = str(file) if file else None
            values["name"] = campaigns.create(
                save, values["name"], system, players, like=like, from_file=from_file
            ).name

        basis = values.get("system")
        if basis is _ANOTHER_FILE:
            field = PathField("file", later("File"))
            return Form(
                later("A story from a campaign file"),
                [field],
                lambda typed: create(None, typed["file"]),
                done=later("Create"),
            )
        create(*((None, basis) if isinstance(basis, Path) else (basis, None)))
        return None

    name = TextField("name", later("Title"), required=True)
    players = TextField("players", later("Players"), hint=later("Anna, Boris (more can join later)"))
    if like:
        text = later("It starts with the rules of {campaign}, and none of its results.", campaign=like)
        return Form(later("New season"), [name, players], submit, text=text, done=later("Create"))
    scenarios = Counter(file.parent.name for file in library().files())
    systems = sorted(live_titles(system_titles).items(), key=lambda system: -scenarios[system[0]])
    stories = [*live_titles(_story_titles).items(), (_ANOTHER_FILE, later("A story from a campaign file"))]
    system = ChoiceField("system", later("Game or story"), [*systems, *stories])
    text = later("Choose a game for a league, or a story, in which each game decides what comes next.")
    return Form(later("New campaign"), [name, system, players], submit, text=text, done=later("Create"))


def _story_titles() -> dict[Path, str]:
    """A file that cannot be read says why when it is chosen."""
    titles = {}
    for info in list_files():
        players = _("players: {count}", count=info.players) if info.players else ""
        note = _("broken") if info.problem else players
        titles[info.file] = _("Story: {title}", title=info.title) + (f" ({note})" if note else "")
    return titles


def rename_form(save: Save, campaign: str, renamed: Callable[[str], object]) -> Form:
    def submit(values: Values) -> None:
        renamed(campaigns.rename(save, campaign, values["name"]))

    return Form(later("Rename the campaign"), [TextField("name", later("Title"), campaign)], submit)


def discard_dialog(save: Save, campaign: str, discarded: Callable[[], object]) -> Confirm:
    def discard() -> None:
        campaigns.discard(save, campaign)
        discarded()

    text = later("Its players, rosters and rules are removed. This cannot be undone.")
    return Confirm(later("Discard the campaign"), text, yes=later("Discard"), accept=discard)
