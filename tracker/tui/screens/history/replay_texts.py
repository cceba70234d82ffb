"""The words of a replay."""

from collections.abc import Iterator

from rich.console import Group
from rich.table import Table
from rich.text import Text

from tracker.engine.game_view import GameView
from tracker.i18n import _
from tracker.service.history.replay import Replay
from tracker.tui.game import texts
from tracker.tui.theme import ACCENT, MUTED

NEW = ("›", "bold")


def story(replay: Replay, step: int) -> Group:
    """The log up to `step`, and after its last step the players' accounts."""
    grid = Table.grid()
    grid.add_column(no_wrap=True)
    grid.add_column(no_wrap=True, style=ACCENT, min_width=2)
    grid.add_column(overflow="fold")
    lines = replay.log(step)
    for line in lines:
        mark, style = ("✗", f"strike {MUTED}") if line.undone else NEW if line.position == step else ("", "")
        grid.add_row(texts.turn_tag(line), mark, Text(line.text, style))
    if not lines or lines[-1].position != step:
        grid.add_row("", NEW[0], Text(replay.label(step), NEW[1]))
    accounts = replay.accounts if step == replay.last else []
    return Group(
        grid, *(Text.assemble("\n", (each.author, f"bold {ACCENT}"), "\n", each.text) for each in accounts)
    )


def standing(view: GameView) -> Iterator[Text]:
    yield from map(texts.counts, view.sides)
    for secret in view.secrets:
        shown = secret.value or (_("sealed") if secret.code else _("kept on the table"))
        yield Text.assemble((f"{secret.title} ({texts.short(secret.owner)}): ", MUTED), shown)
