"""The yardstick for a command: a script that opens one SQLModel table, and prints its end."""

import sys

from sqlmodel import Field, Session, SQLModel, col, create_engine, select


class Note(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    text: str


if __name__ == "__main__":
    with Session(create_engine(f"sqlite:///{sys.argv[1]}")) as session:
        for note in session.exec(select(Note).order_by(col(Note.id).desc()).limit(20)):
            print(note.id, note.text)
