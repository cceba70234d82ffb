"""The file that carries one campaign between saves. docs/file-formats.md describes it."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from tracker.errors import TrackerError
from tracker.files import SQLITE_HEADER, check_could_be_file, replacing
from tracker.i18n import _
from tracker.service.saves.validation import Line, game_in_words
from tracker.storage.stamps import clocks_for, stamps_for
from tracker.text import decode, read_bytes

FORMAT = "tracker-campaign"
VERSION = 2
MAX_BYTES = 256 * 2**20
MAX_LOG_LENGTH = 100_000
_HEAD_BYTES = 4096

Uid = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
Clock = Annotated[int, Field(ge=0, le=2**62)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class GameCopy(_Part):
    uid: Uid
    follows: Uid | None
    scenario: str | None
    """A key of the campaign's `scenarios`, or None for a game played on paper."""
    seed: Annotated[str, Field(pattern="^-?[0-9]+$")] | None
    log: list[Line] = Field(fail_fast=True)
    clock: Clock = 0


class CampaignCopy(_Part):
    """Entries and scenarios stay the exact text that the save holds, so that no JSON tool can change them."""

    uid: Uid
    name: str
    system: Annotated[str, Field(pattern=r"^[\w-]+$", max_length=80)]
    """The length is not in the pattern, where pydantic would need 100 kB for each letter."""
    ledger: list[Line] = Field(fail_fast=True)
    scenarios: dict[str, str]
    games: list[GameCopy] = Field(fail_fast=True)
    stamps: list[tuple[Uid, Clock]] = Field(default=[], fail_fast=True)
    """The uid and the clock of each entry of the ledger. A version 1 file has none."""

    def checksum(self) -> str:
        contents = json.dumps(self.model_dump(exclude_defaults=True), sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(contents.encode()).hexdigest()


def stamped(campaign: CampaignCopy) -> CampaignCopy:
    """A version 1 copy gets the uids and clocks that upgrading its save gives."""
    if campaign.stamps:
        return campaign
    began = {game.uid: game.log[0][0] for game in campaign.games if game.log and game.follows is None}
    clocks = dict(zip(began, clocks_for(began.values()), strict=True))
    games = [game.model_copy(update={"clock": clocks.get(game.uid, 0)}) for game in campaign.games]
    return campaign.model_copy(update={"stamps": stamps_for(campaign.ledger), "games": games})


def write_export(path: Path, campaign: CampaignCopy) -> None:
    _check_lengths(campaign)
    campaign = stamped(campaign)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "checksum": campaign.checksum(),
        "campaign": campaign.model_dump(),
    }
    data = (json.dumps(document, ensure_ascii=False, indent=1) + "\n").encode()
    if len(data) > MAX_BYTES:
        raise TrackerError(_("This campaign is too large to export. Move it with tracker backup."))
    with replacing(path) as draft:
        if path.exists() and path.stat().st_size and not _looks_like_export(path):
            raise TrackerError(_("{path} is not an earlier export, so it was left alone.", path=path))
        if _campaign_in(path) not in (None, campaign.uid):
            raise TrackerError(_("{path} holds another campaign, so it was left alone.", path=path))
        draft.write_bytes(data)


def _campaign_in(path: Path) -> object:
    """Its uid, or None if there is no file or it is too damaged to import."""
    with suppress(TrackerError):
        match _read_json(path):
            case {"campaign": {"uid": uid}}:
                return uid
    return None


def _looks_like_export(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return not head.startswith(SQLITE_HEADER) and f'"{FORMAT}"'.encode() in head


def read_export(path: Path) -> CampaignCopy:
    document = _read_json(path)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _not_an_export(path)
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise TrackerError(_("{path} comes from a newer tracker. Upgrade tracker to import it.", path=path))
    try:
        campaign = CampaignCopy.model_validate(document.get("campaign"))
    except ValidationError:
        raise _damaged(path) from None
    if version not in (1, VERSION) or campaign.checksum() != document.get("checksum"):
        raise _damaged(path)
    _check_lengths(campaign)
    campaign = stamped(campaign)
    if not len(dict(campaign.stamps)) == len(campaign.stamps) == len(campaign.ledger):
        raise _damaged(path)
    return campaign


def _check_lengths(campaign: CampaignCopy) -> None:
    """Both writing and reading ask, so that whatever is written can be read."""
    for number, game in enumerate(campaign.games, start=1):
        if len(game.log) > MAX_LOG_LENGTH:
            raise TrackerError(
                _(
                    "The log of {game} is too long for an export, which takes at most "
                    "{limit} entries a game. "
                    "Move the save with tracker backup.",
                    game=game_in_words(game.log) or _("game {number}", number=number),
                    limit=MAX_LOG_LENGTH,
                )
            )


def _read_json(path: Path) -> object:
    check_could_be_file(path)
    data = read_bytes(path, MAX_BYTES)
    if data.startswith(SQLITE_HEADER):
        raise TrackerError(
            _("{path} is a database, not an export. Backups go to tracker restore.", path=path)
        )
    text = decode(data)
    if f'"{FORMAT}"' not in text:
        raise _not_an_export(path)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise _damaged(path) from None


def _not_an_export(path: Path) -> TrackerError:
    return TrackerError(_("{path} is not a campaign written by tracker export.", path=path))


def _damaged(path: Path) -> TrackerError:
    return TrackerError(_("{path} is damaged, cut short or edited. Export the campaign again.", path=path))
