"""A report before it has a format. Every string in it is plain text, which each format escapes."""

import re
from dataclasses import dataclass, field

from tracker.engine.map_view import MapView
from tracker.service.history.charts import Figure


@dataclass(frozen=True)
class Contestant:
    name: str
    role: str
    score: int
    won: bool


@dataclass(frozen=True)
class Item:
    text: str
    lead: str = ""
    struck: bool = False
    """Taken back, but still on record."""


@dataclass(frozen=True)
class Items:
    title: str
    items: list[Item]


@dataclass(frozen=True)
class Quote:
    author: str
    text: str


Block = Figure | MapView | Items | Quote


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list[Block]
    in_columns: bool = False
    """Its blocks are narrow enough to stand side by side."""


@dataclass(frozen=True)
class Document:
    title: str
    context: list[str]
    verdict: str
    sections: list[Section]
    contestants: list[Contestant] = field(default_factory=list)


def filled(*sections: Section) -> list[Section]:
    """These sections, without the blocks and then the sections that have nothing to say."""
    kept = (
        Section(each.title, list(filter(_has_content, each.blocks)), each.in_columns) for each in sections
    )
    return [section for section in kept if section.blocks]


def _has_content(block: Block) -> bool:
    return bool(
        block.rows if isinstance(block, Figure) else block.items if isinstance(block, Items) else True
    )


def numeric_columns(figure: Figure) -> list[bool]:
    """Which columns hold figures, and so are set flush right."""
    return [
        all(isinstance(cell, int) or re.fullmatch(r"[\d.—]*", cell) for cell in column)
        for column in zip(*figure.rows, strict=True)
    ]
