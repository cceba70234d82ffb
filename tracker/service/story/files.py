"""The campaign files that a campaign can start from. Listing them loads none of the format's classes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from os.path import isfile
from pathlib import Path

from tracker.errors import TrackerError
from tracker.i18n import _, in_language, joined
from tracker.scenario.catalogue import read_translations
from tracker.scenario.library import CAMPAIGNS_FOLDER, SUFFIXES, composed, is_campaign_file, path_of
from tracker.scenario.problems import suggest_or_list
from tracker.scenario.reader import read_yaml
from tracker.service.scenarios import library
from tracker.text import printable


@dataclass(frozen=True)
class CampaignFileInfo:
    id: str
    file: Path
    system: str = ""
    players: str = ""
    """How many it is written for, such as 2 or 4-8."""
    titles: dict[str, str] = field(default_factory=dict)
    summaries: dict[str, str] = field(default_factory=dict)
    problem: str = ""
    """Why the file cannot be read, if it cannot."""

    @property
    def title(self) -> str:
        return in_language(self.titles) if self.titles else self.id

    @property
    def summary(self) -> str:
        return in_language(self.summaries) if self.summaries else ""


def campaign_files() -> Iterator[Path]:
    """Those in the campaigns folders, and any that lie among the user's scenarios."""
    found = library()
    for folder in found.folders:
        files = (*folder.glob(f"{CAMPAIGNS_FOLDER}/[!.]*"), *folder.glob(f"*/{CAMPAIGNS_FOLDER}/[!.]*"))
        yield from sorted(file for file in files if file.suffix.lower() in SUFFIXES and file.is_file())
    yield from filter(is_campaign_file, found.files())


def list_files() -> list[CampaignFileInfo]:
    """The built-in ones come first, and keep their ids. One broken file hides no other."""
    found: dict[Path, CampaignFileInfo] = {}
    holders: dict[str, Path] = {}
    for file in campaign_files():
        id = printable(composed(file.stem))
        try:
            if (holder := holders.setdefault(id, file)) != file:
                cause = _("The id {id} is taken by {path}.", id=id, path=holder)
                raise TrackerError(joined(" ", [f"{file}:", cause, _("Rename this file.")]))
            found[file] = _info(id, file)
        except TrackerError as error:
            found[file] = CampaignFileInfo(id, file, problem=str(error))
    return list(found.values())


def _info(id: str, file: Path) -> CampaignFileInfo:
    own, catalogues = read_yaml(file), read_translations([file])

    def in_every_language(key: str) -> dict[str, str]:
        text = str(own.get(key, ""))
        translated = {code: texts[text] for code, texts in catalogues.items() if text in texts}
        return {"en": text, **translated} if text else {}

    system, players = str(own.get("system", "")), str(own.get("players", ""))
    return CampaignFileInfo(
        id, file, system, players, in_every_language("title"), in_every_language("summary")
    )


def campaign_file(id_or_path: str) -> Path | None:
    """The campaign file that is meant, if one is."""
    by_id = (file for file in campaign_files() if composed(file.stem) == composed(id_or_path))
    if file := next(by_id, None):
        return file
    path = path_of(id_or_path)
    return path if isfile(path) and is_campaign_file(path) else None  # noqa: PTH113 (a name may be too long)


def find_file(id_or_path: str) -> Path:
    if file := campaign_file(id_or_path):
        return file
    if Path(id_or_path).suffix or Path(id_or_path).name != id_or_path:
        read_yaml(path := path_of(id_or_path))
        raise TrackerError(_("{path} is not a campaign file: it has no chapters.", path=path))
    cause = _("There is no campaign file called {name}.", name=id_or_path[:200])
    hint = suggest_or_list(id_or_path, (composed(file.stem) for file in campaign_files()))
    raise TrackerError(joined(" ", filter(None, [cause, hint])))
