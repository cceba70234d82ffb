"""Keeps a scenario file's translation in step with its texts."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tracker.campaign.settings import SettingsFile
from tracker.errors import TrackerError
from tracker.files import write_text
from tracker.i18n import _
from tracker.scenario.catalogue import (
    catalogue_path,
    catalogue_text,
    placeholders_differ,
    read_catalogue,
    translatable,
)
from tracker.scenario.library import is_campaign_file
from tracker.scenario.loader import draft_of, playable
from tracker.scenario.merging import Merger
from tracker.scenario.problems import Origin, refuse_errors
from tracker.scenario.reader import read_yaml
from tracker.service.scenarios import library


@dataclass(frozen=True)
class TranslationStatus:
    catalogue: Path
    texts: list[str]
    missing: list[str]
    stale: list[str]
    """Translated, but no longer in the file."""
    mismatched: list[str]
    """Translated with other placeholders than the original's."""


def own_texts(file: Path) -> list[str]:
    """The texts written in this very file, in order, without those that it inherits."""
    if is_campaign_file(file):
        from tracker.service.authoring.story_files import campaign_texts

        return _written_in(file, campaign_texts(file))
    if "campaign" in (own := read_yaml(file)):
        from tracker.service.authoring.checking import data_problems

        refuse_errors(data_problems(file, SettingsFile))
        return list(dict.fromkeys(each.name for each in SettingsFile.model_validate(own).campaign.currencies))
    if "builders" in own:
        return []
    merger = Merger(library())
    draft = draft_of(merger.any_file(file), merger)
    program = playable(draft.program, draft.problems)
    return _written_in(file, ((draft.source.locate(path), text) for path, text in translatable(program)))


def _written_in(file: Path, located: Iterable[tuple[Origin, str]]) -> list[str]:
    in_order = sorted(located, key=lambda found: found[0])
    return list(dict.fromkeys(text for origin, text in in_order if origin.file == file))


def translation_status(file: Path, language: str = "ru") -> TranslationStatus:
    texts, path = own_texts(file), catalogue_path(file, language)
    done = {entry.msgid: entry.msgstr for entry in read_catalogue(path) if entry.translated()}
    return TranslationStatus(
        path,
        texts,
        missing=[text for text in texts if text not in done],
        stale=[text for text in done if text not in texts],
        mismatched=[text for text in texts if text in done and placeholders_differ(text, done[text])],
    )


def update_translation(file: Path, language: str = "ru") -> TranslationStatus:
    """Rewrite the catalogue with the file's texts, and say how it stood."""
    status = translation_status(file, language)
    path = status.catalogue
    if path.is_symlink():
        raise TrackerError(_("{path} is a link. A translation must be a file of its own.", path=path))
    known = {entry.msgid: entry for entry in read_catalogue(path)}
    if status.texts or known:
        write_text(path, catalogue_text(status.texts, known, language))
    return status
