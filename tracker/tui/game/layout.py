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


def share_rows(room: int, prompt: int, models: int, card: int) -> Heights:
    """The prompt gets all that it needs. The board comes next, and the card has what is left."""
    for_models = room - (prompt + FRAME) - FRAME - card
    if for_models < min(models, FEWEST_BOARD_ROWS) or not models:
        return Heights(room, 0)
    return Heights(prompt + FRAME, min(models, for_models) + FRAME)
