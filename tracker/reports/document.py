"""A report before it has a format. Every string in it is plain text, which each format escapes."""

import re
from dataclasses import dataclass, field, replace

from tracker.engine.map_view import MapView
from tracker.reports.holdings_map import HoldingsMap
from tracker.service.history.charts import Figure


@dataclass(frozen=True)
class Contestant:
    name: str
    role: str
    score: int
    won: bool
    shows_score: bool = True
    """Not if all that is known is who won."""
    standing: str = ""
    """Its place among three or more enemies, or its allies."""


@dataclass(frozen=True)
class Item:
    text: str
    lead: str = ""
    struck: bool = False
    """Taken back, but still on record."""
    link: str = ""
    """The anchor of a section that says more."""


@dataclass(frozen=True)
class Items:
    title: str
    items: list[Item]


@dataclass(frozen=True)
class Quote:
    author: str
    text: str


@dataclass(frozen=True)
class Passage:
    title: str
    text: str


@dataclass(frozen=True)
class Episode:
    """One part of a campaign's story."""

    title: str
    opening: list[str]
    result: str
    ending: str
    closing: list[str]
    changes: list[str]
    game: int | None


Block = Figure | MapView | HoldingsMap | Items | Quote | Passage | Episode


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list[Block]
    in_columns: bool = False
    """Its blocks are narrow enough to stand side by side."""
    anchor: str = ""
    folded: bool = False
    """A page shows only its title until it is opened."""


@dataclass(frozen=True)
class Document:
    title: str
    context: list[str]
    verdict: str
    sections: list[Section]
    contestants: list[Contestant] = field(default_factory=list)


def filled(*sections: Section) -> list[Section]:
    """These sections, without the blocks and then the sections that have nothing to say."""
    kept = (replace(each, blocks=list(filter(_has_content, each.blocks))) for each in sections)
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
