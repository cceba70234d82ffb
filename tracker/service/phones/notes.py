"""Small JSON values in the save's settings. They belong to this laptop, so no export or merge has them."""

import json
from typing import Any

from sqlmodel import Session

from tracker.storage.tables import Setting


def read_note(session: Session, name: str) -> dict[str, Any]:
    row = session.get(Setting, f"phones.{name}")
    return dict(json.loads(row.value)) if row else {}


def write_note(session: Session, name: str, note: dict[str, Any]) -> None:
    session.merge(Setting(name=f"phones.{name}", value=json.dumps(note, ensure_ascii=False)))
