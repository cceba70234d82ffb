"""The words of a replay."""

from collections.abc import Iterator

from rich.console import Group
from rich.table import Table
from rich.text import Text

from tracker.engine.clock_view import as_time
from tracker.engine.game_view import ACTIVATED, GameView, UnitView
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
    lines, first_new = replay.log(step), replay.run_start(step)
    for line in lines:
        mark, style = (
            ("✗", f"strike {MUTED}") if line.undone else NEW if line.position >= first_new else ("", "")
        )
        grid.add_row(texts.turn_tag(line), mark, Text(line.text, style))
    if not lines or lines[-1].position != step:
        grid.add_row("", NEW[0], Text(replay.label(step), NEW[1]))
    accounts = replay.accounts if step == replay.last else []
    return Group(
        grid, *(Text.assemble("\n", (each.author, f"bold {ACCENT}"), "\n", each.text) for each in accounts)
    )


def forces(view: GameView) -> Iterator[Text]:
    """Each side's models, by state. Those whose state is only guessed from a count are not named."""
    for side in view.forces:
        yield Text(side.name, "bold")
        for state, title in {unit.exact_state: unit.state_title for unit in side.units}.items():
            units = [unit for unit in side.units if unit.exact_state == state]
            names = [_model(unit, view) for unit in units if not unit.guessed]
            if unnamed := len(units) - len(names):
                names.append(_("{count} not named", count=unnamed))
            if state != "benched":
                yield Text.assemble((f"{title}: ", MUTED), ", ".join(names))


def _model(unit: UnitView, view: GameView) -> str:
    words = [unit.name]
    for tracker in view.trackers if unit.state != "out" else ():
        if value := unit.trackers.get(tracker.id):
            symbol = "✓" if tracker.id == ACTIVATED else tracker.symbol
            words.append(f"{symbol}{value}" if tracker.is_counter else symbol)
    return " ".join(words)


def standing(view: GameView) -> Iterator[Text]:
    yield from map(texts.counts, view.sides)
    if clock := view.clock:
        times = (
            f"{texts.short(side)} {as_time(left)}" for side, left in clock.left(clock.since or 0).items()
        )
        yield Text.assemble((_("Clock") + ": ", MUTED), ", ".join(times))
    for secret in view.secrets:
        shown = secret.value or (_("sealed") if secret.code else _("kept on the table"))
        yield Text.assemble((f"{secret.title} ({texts.short(secret.owner)}): ", MUTED), shown)
