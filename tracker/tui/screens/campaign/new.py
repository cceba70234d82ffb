"""Starting, renaming and discarding a campaign."""

import re
from collections import Counter
from collections.abc import Callable

from tracker.i18n import later
from tracker.service.campaign import campaigns
from tracker.service.save import Save
from tracker.service.scenarios import library, system_titles
from tracker.tui.dialogs import Confirm
from tracker.tui.fields import ChoiceField, TextField
from tracker.tui.form import Form, Values
from tracker.tui.words import live_titles


def new_campaign_form(save: Save, like: str | None = None) -> Form:
    """Closes with the new campaign's name under `name`. `like` is a campaign whose rules it starts with."""

    def submit(values: Values) -> None:
        players = [name for name in re.split(r"[,;]", values["players"]) if name.strip()]
        values["name"] = campaigns.create(save, values["name"], values.get("system"), players, like=like).name

    name = TextField("name", later("Title"), required=True)
    players = TextField("players", later("Players"), hint=later("Anna, Boris (more can join later)"))
    if like:
        text = later("It starts with the rules of {campaign}, and none of its results.", campaign=like)
        return Form(later("New season"), [name, players], submit, text=text, done=later("Create"))
    scenarios = Counter(file.parent.name for file in library().files())
    systems = sorted(live_titles(system_titles).items(), key=lambda system: -scenarios[system[0]])
    system = ChoiceField("system", later("Game"), systems)
    return Form(later("New campaign"), [name, system, players], submit, done=later("Create"))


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
