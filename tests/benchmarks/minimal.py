"""The yardstick: a Textual app that shows the end of one SQLModel table, and adds a row on Enter."""

import sys

from sqlmodel import Field, Session, SQLModel, col, create_engine, select
from textual.app import App
from textual.widgets import Static


class Note(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    text: str


class Minimal(App):
    def __init__(self, path):
        super().__init__()
        self.engine = create_engine(f"sqlite:///{path}")
        SQLModel.metadata.create_all(self.engine)

    def compose(self):
        yield Static(self.latest(), markup=False)

    def latest(self):
        with Session(self.engine) as session:
            notes = session.exec(select(Note).order_by(col(Note.id).desc()).limit(20))
            return "\n".join(["Notes", *(f"{note.id} {note.text}" for note in notes)])

    def key_enter(self):
        with Session(self.engine) as session:
            session.add(Note(text="An answer"))
            session.commit()
        self.query_one(Static).update(self.latest())


if __name__ == "__main__":
    Minimal(sys.argv[1]).run()
