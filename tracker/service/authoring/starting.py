"""Getting an author started: a copy to edit, and a schema for the editor."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

import polib

from tracker.campaign.settings import SettingsFile
from tracker.campaign.story.schema import with_campaign_files
from tracker.campaign.warband.rules import BuildersFile
from tracker.errors import TrackerError
from tracker.files import write_text
from tracker.i18n import LANGUAGES, _
from tracker.scenario.catalogue import catalogue_path, catalogue_text, read_catalogue
from tracker.scenario.library import CAMPAIGNS_FOLDER, SUFFIXES, composed, is_scenario
from tracker.scenario.merging import Merger
from tracker.scenario.reader import MAX_FILE_BYTES, read_yaml
from tracker.scenario.schema import json_schema
from tracker.service.preferences import own_scenario_folder
from tracker.service.scenarios import library
from tracker.service.story.files import campaign_file, campaign_files
from tracker.text import decode, read_bytes

SCHEMA_FILE = "tracker.schema.json"
_SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
# Tells the copy from the original in the list of scenarios, in any language.
_COPY_MARK = " (2)"


def schema_text() -> str:
    schema = with_campaign_files(json_schema(SettingsFile, BuildersFile))
    return json.dumps(schema, ensure_ascii=False, indent=1) + "\n"


def copy_scenario(scenario: str, name: str | None = None) -> Path:
    """Copy a scenario or a campaign file with its translations, to a path or under a new id."""
    story = campaign_file(scenario)
    source = story or library().find(scenario)
    if not (story or is_scenario(source)):
        raise TrackerError(_("{path} is a system or a part of one, not a scenario.", path=source))
    system, title = Merger(library()).heading(source)
    target = _target(name or f"my-{composed(source.stem)}", source, CAMPAIGNS_FOLDER if story else "")
    own, text = read_yaml(source), decode(read_bytes(source, MAX_FILE_BYTES)).removeprefix(_SCHEMA_LINE)
    text = text.replace(f"title: {title}\n", f"title: {title}{_COPY_MARK}\n", 1)
    if "system" not in own and "extends" not in own:
        text = _with_first_key(text, f"system: {system}")
    catalogues = {language: read_catalogue(catalogue_path(source, language)) for language in LANGUAGES}
    with suppress(OSError):
        target.parent.mkdir(parents=True, exist_ok=True)
    write_text(target, _SCHEMA_LINE + text)
    write_text(target.with_name(SCHEMA_FILE), schema_text())
    for language, entries in catalogues.items():
        known = {entry.msgid: entry for entry in entries}
        if title in known and known[title].translated():
            known[title + _COPY_MARK] = polib.POEntry(
                msgid=title + _COPY_MARK, msgstr=known[title].msgstr + _COPY_MARK
            )
        if known and not catalogue_path(target, language).exists():
            write_text(catalogue_path(target, language), catalogue_text(known, known, language))
    return target


def _with_first_key(text: str, entry: str) -> str:
    """The file may begin with comments and `---`, and its keys may be indented or stand in braces."""
    before, keys = re.split(r"\A((?:\s|[#%].*|---)*\{?)", text)[1:]
    indent = before.rpartition("\n")[2]
    return before + entry + (", " if before.endswith("{") else f"\n{indent}") + keys


def _target(name: str, source: Path, folder: str) -> Path:
    """An id is a file in the user's own folder, or in `folder` inside it."""
    if re.fullmatch(r"\w[\w-]{0,79}", name):
        files = (*library().files(), *campaign_files())
        if taken := next((file for file in files if composed(file.stem) == name), None):
            raise TrackerError(_("The id {id} is taken by {path}.", id=name, path=taken))
        target = own_scenario_folder().absolute() / folder / f"{name}.yaml"
    else:
        target = Path(name).absolute()
        # Path's own methods would raise for a name that is too long or out of reach.
        target = target / f"my-{source.stem}.yaml" if os.path.isdir(target) else target  # noqa: PTH112
    if target.suffix.lower() not in SUFFIXES or not (is_scenario(target) or target.parent.name == folder):
        raise TrackerError(_("Name the copy with an id such as night-raid, or a path such as raid.yaml."))
    if os.path.exists(target):  # noqa: PTH110
        raise TrackerError(_("{path} already exists.", path=target))
    return target
