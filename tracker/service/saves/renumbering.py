"""Putting an exported campaign into the numbering of the save that takes it in."""

import json
import re
from itertools import count
from typing import Any

from tracker.campaign.ledger import dump_entry, load_entry
from tracker.campaign.references import Renumber
from tracker.service.saves.export_file import CampaignCopy


def renumbered(file: CampaignCopy, here: CampaignCopy) -> CampaignCopy:
    """The file's entries and games, with each reference to a position as it will be here.

    An entry that is already here has its position, and the others follow in the file's order.
    """
    known = {uid: position for position, (uid, _clock) in enumerate(here.stamps, start=1)}
    free = count(len(known) + 1)
    positions = {old: known.get(uid) or next(free) for old, (uid, _clock) in enumerate(file.stamps, start=1)}
    if all(old == new for old, new in positions.items()):
        return file

    def renumber(position: int) -> int:
        return positions.get(position, 0)

    ledger = [(at, dump_entry(load_entry(data), renumber)) for at, data in file.ledger]
    games = [
        game.model_copy(update={"log": [(at, renumbered_members(data, renumber)) for at, data in game.log]})
        for game in file.games
    ]
    return file.model_copy(update={"ledger": ledger, "games": games})


def renumbered_members(data: str, renumber: Renumber) -> str:
    """One entry of a game's log. A side's `member` is the position of its warband in the ledger."""

    def change(part: dict[str, Any]) -> dict[str, Any]:
        is_new_side = part.get("$") == "Added" and part["ref"]["kind"] in ("side", "player")
        side = part["fields"] if is_new_side else part if part.get("$") == "SideResult" else {}
        if re.fullmatch("[0-9]{1,18}", str(side.get("member"))):
            side["member"] = str(renumber(int(side["member"])))
        return part

    if '"member"' not in data:
        return data
    return json.dumps(json.loads(data, object_hook=change), ensure_ascii=False, separators=(",", ":"))
