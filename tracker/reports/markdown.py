"""Markdown that also reads well as it is, since many chats show tables as plain text."""

from collections.abc import Iterator

from tracker.chat_text import escape as escape
from tracker.chat_text import escape_line
from tracker.engine.map_view import MapView
from tracker.i18n import _
from tracker.reports.document import (
    Block,
    Contestant,
    Document,
    Episode,
    Item,
    Items,
    Passage,
    Quote,
    numeric_columns,
)
from tracker.reports.drawing import legend
from tracker.reports.holdings_map import HoldingsMap
from tracker.reports.holdings_text import TextMap
from tracker.service.history.charts import Figure

_MAP_WIDTH, _MAP_HEIGHT = 72, 60


def to_markdown(document: Document) -> str:
    parts = [f"# {escape(document.title)}", escape_line(" · ".join(document.context))]
    if document.contestants:
        parts.append("\n".join(map(_contestant, document.contestants)))
    parts.append(f"**{escape(document.verdict)}**")
    for section in document.sections:
        parts.append(f"## {escape(section.title)}")
        for block in section.blocks:
            if isinstance(block, Figure | Items | Episode) and block.title not in ("", section.title):
                parts.append(f"### {escape(block.title)}")
            parts += _block(block)
    return "\n\n".join(filter(None, parts)) + "\n"


def _contestant(side: Contestant) -> str:
    about = ", ".join(filter(None, [side.role, side.standing]))
    name = escape_line(side.name) + (f" ({escape(about)})" if about else "")
    return f"- {name}: **{side.score}**" if side.shows_score else f"- {name}"


def _block(block: Block) -> Iterator[str]:
    match block:
        case Figure():
            yield _table(block)
            yield escape_line(block.note)
        case Items():
            yield "\n".join(map(_item, block.items))
        case Passage():
            yield (
                f"**{escape(block.title)}.** {escape(block.text)}" if block.title else escape_line(block.text)
            )
        case Quote():
            lines = [
                *map(escape_line, filter(str.strip, block.text.splitlines())),
                f"— {escape(block.author)}",
            ]
            yield "\n>\n".join(f"> {line}" for line in lines)
        case Episode():
            yield from map(escape_line, [*block.opening, block.result])
            yield f"**{escape(block.ending)}**" if block.ending else ""
            yield from map(escape_line, block.closing)
            yield "\n".join(_item(Item(change)) for change in block.changes)
        case HoldingsMap():
            # No line can end the block early, since each begins with a frame, a link or a gap.
            yield f"```\n{TextMap(block, _MAP_WIDTH, _MAP_HEIGHT)}\n```"
            yield escape_line(
                " · ".join([*(f"{h.label}: {h.count}" for h in block.holders), *block.far_links])
            )
        case MapView():
            yield "\n".join(
                _item(Item(", ".join(marker.label for marker in entry.markers), entry.title))
                for entry in legend(block)
            ) or _("No markers.")


def _item(item: Item) -> str:
    text = f"**{escape(item.lead)}:** {escape(item.text)}" if item.lead else escape_line(item.text)
    return f"- ~~{text}~~" if item.struck else f"- {text}"


def _table(figure: Figure) -> str:
    from tabulate import tabulate

    return tabulate(
        [list(map(escape, row)) for row in figure.rows or [[""] * len(figure.headings)]],
        list(map(escape, figure.headings)),
        tablefmt="pipe",
        colalign=["right" if is_numeric else "left" for is_numeric in numeric_columns(figure)],
        disable_numparse=True,
    )
