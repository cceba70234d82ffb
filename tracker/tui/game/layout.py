"""Shares out the game screen's room between the prompt, the board, the card, the map and the log."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from textual.geometry import NULL_REGION, Region, Size

WIDE = 100
"""From this many columns on, the map and the log stay beside the board."""
FRAME = 2
"""The rows of a panel's border."""
FEWEST_BOARD_ROWS = 3
FULL_PANEL = 26
"""If the board's panels cannot all be this wide, the one with the cursor is. The others share the rest."""


@dataclass(frozen=True)
class Heights:
    """With their borders. A board of 0 rows is hidden, and its card with it."""

    prompt: int
    board: int


def main_width(width: int, has_side_column: bool) -> int:
    return width * 3 // 5 if has_side_column else width


def share_rows(
    room: int, question: int, news: Callable[[int], int], models: int, card: int, *, board_first: bool
) -> Heights:
    """The question gets all that it needs. What has just happened comes next, unless `board_first`.

    `news` says how many of some rows whole lines of news would fill.
    The card has `card` rows if the board can spare them, and whatever is left.
    """
    spare = room - (question + FRAME) - FRAME
    fewest = min(models, FEWEST_BOARD_ROWS)
    if spare < fewest or not models:
        return Heights(room, 0)
    spare = max(fewest, spare - card)
    told = news(max(0, spare - (models if board_first else fewest)))
    return Heights(question + told + FRAME, min(models, spare - told) + FRAME)


def map_and_log(column: Region, *, has_map: bool, has_log: bool) -> tuple[Region, Region]:
    if has_map and has_log:
        return column.split_horizontal(column.height * 3 // 5)
    return column if has_map else NULL_REGION, column if has_log else NULL_REGION


def side_by_side(room: Size, count: int, current: int) -> list[Region]:
    """The board's panels."""
    if count > 2 and room.width < FULL_PANEL * count:
        rest = max(0, room.width - FULL_PANEL)
        edges = [
            rest * (edge - (edge > current)) // (count - 1) + FULL_PANEL * (edge > current)
            for edge in range(count + 1)
        ]
    else:
        edges = [room.width * edge // count for edge in range(count + 1)]
    return [Region(left, 0, right - left, room.height) for left, right in pairwise(edges)]
