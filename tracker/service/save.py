"""An open save."""

from pathlib import Path

from sqlmodel import Session, SQLModel, create_engine

from tracker.service.preferences import LANGUAGE_SETTING
from tracker.storage.tables import Setting


class Save:
    def __init__(self, path: Path) -> None:
        self.path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        self._engine = create_engine(f"sqlite:///{path}")
        SQLModel.metadata.create_all(self._engine)

    def set_language(self, code: str) -> None:
        with Session(self._engine) as session, session.begin():
            session.merge(Setting(name=LANGUAGE_SETTING, value=code))

    def close(self) -> None:
        self._engine.dispose()
