"""Shares out the game screen's room between the prompt, the board, the card, the map and the log."""

from dataclasses import dataclass

WIDE = 100
"""From this many columns on, the map and the log stay beside the board."""
FRAME = 2
"""The rows of a panel's border."""
FEWEST_BOARD_ROWS = 3


@dataclass(frozen=True)
class Heights:
    """With their borders. A board of 0 rows is hidden, and its card with it."""

    prompt: int
    board: int


def main_width(width: int, has_side_column: bool) -> int:
    return width * 3 // 5 if has_side_column else width


def share_rows(room: int, question: int, news: int, models: int, card: int, *, board_first: bool) -> Heights:
    """The question gets all that it needs. What has just happened comes next, unless `board_first`.

    The card has `card` rows if the board can spare them, and whatever is left.
    """
    spare = room - (question + FRAME) - FRAME
    fewest = min(models, FEWEST_BOARD_ROWS)
    if spare < fewest or not models:
        return Heights(room, 0)
    spare = max(fewest, spare - card)
    news = max(0, min(news, spare - (models if board_first else fewest)))
    return Heights(question + news + FRAME, min(models, spare - news) + FRAME)
