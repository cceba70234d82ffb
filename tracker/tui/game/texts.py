"""A game's view as lines of text: counts, scores, forces, log and rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from tracker.engine.game_view import GameView, LogLine, PageView, SideView
from tracker.engine.prompt_view import PromptView
from tracker.engine.secrecy import VERDICTS
from tracker.engine.verdicts import scoreboard, team_scores
from tracker.i18n import _, translate
from tracker.tui.theme import ACCENT, BAD, FAINT, GOOD, MUTED
from tracker.tui.words import fitted

NAME_WIDTH = 14
_TITLE_GAPS = 6


def short(name: str, width: int = NAME_WIDTH) -> str:
    return fitted(name, width).plain.rstrip()


def stage(view: GameView) -> str:
    return view.stage


def score_line(view: GameView, width: int) -> str:
    if view.is_post_game:
        return ", ".join(side.name for side in view.sides)
    room = width // (3 + 2 * len(view.sides))
    return scoreboard(team_scores((short(side.name, room), side.score, side.team) for side in view.sides))


def title_bar(view: GameView, title: str, width: int) -> tuple[str, str, str]:
    """The title, the stage and the scores. With many sides, the names and the title are cut to fit."""
    if len(view.sides) <= 2 or view.is_post_game:
        return title, stage(view), score_line(view, width)
    room = width - cell_len(stage(view)) - _TITLE_GAPS
    for letters in range(NAME_WIDTH, 0, -1):
        scores = scoreboard(team_scores((side.name[:letters], side.score, side.team) for side in view.sides))
        if cell_len(scores) <= room - min(cell_len(title), NAME_WIDTH):
            break
    return short(title, room - cell_len(scores)), stage(view), scores


def who_answers(view: GameView, prompt: PromptView) -> str:
    """A side, or the several of which any may answer."""
    side = next((side for side in view.sides if side.id == prompt.owner), None)
    if side is None:
        return ""
    return with_role(replace(side, name=prompt.side) if prompt.side and side.team else side)


def with_role(side: SideView) -> str:
    return f"{short(side.name, 24)} ({side.role_title})" if side.role_title else side.name


def counts(side: SideView, *, briefly: bool = False) -> Text:
    text = _("{count} on the table", count=side.on_table)
    # Use the scenario's word for the reserve, since some keep escaped models there.
    if title := next((unit.state_title for unit in side.units if unit.state == "reserve"), None):
        text += f" (+{side.reserves})" if briefly else f", {side.reserves} {title}"
    return Text.assemble((short(side.name, 10), "bold"), " ", _("out of the game") if side.is_out else text)


def points(view: GameView) -> Iterator[Text]:
    """Where each point came from."""
    for side in () if view.is_post_game else sorted(view.sides, key=lambda side: (side.place, side.team)):
        place, out = (
            f"{side.place}. " if side.place else "",
            "  " + _("out of the game") if side.is_out else "",
        )
        yield Text.assemble(
            (place + with_role(side), "bold"), "  ", (str(side.score), f"bold {ACCENT}"), (out, MUTED)
        )
        for reason in dict.fromkeys(score.reason for score in side.scores):
            scores = [score for score in side.scores if score.reason == reason]
            in_turns = groupby(
                (score for score in scores if score.phase.startswith("turn")), lambda s: s.turn
            )
            turns = [
                _("T{turn} {points}", turn=turn, points=f"{sum(s.points for s in each):+}")
                for turn, each in in_turns
            ]
            total = f"{sum(score.points for score in scores):+4}"
            yield Text.assemble(
                (total, ACCENT), f" {reason}", (f" ({', '.join(turns)})" if turns else "", MUTED)
            )
    yield from map(Text, view.score_notes)


def seals(view: GameView) -> Iterator[Text]:
    for secret in view.secrets:
        heading = Text(f"{secret.title} ({short(secret.owner)}): ", "bold")
        if secret.verdict is None:
            yield heading + Text(
                _("seal {code}", code=secret.code) if secret.code else _("kept on the table")
            )
        else:
            style = {"intact": GOOD, "broken": f"bold {BAD}", "unchecked": MUTED}[secret.verdict]
            yield Text.assemble(heading, secret.value or _("not known to the app"))
            yield Text(f"  {secret.code} {translate(VERDICTS[secret.verdict])}", style)


def forces_page(view: GameView) -> Text:
    lines = [*points(view), *map(Text, view.status), Text()]
    for side in view.forces:
        lines.append(Text(with_role(side), f"bold {ACCENT}"))
        for unit in side.units:
            name = f"{unit.name} ({', '.join(unit.tags)})" if unit.tags else unit.name
            state = (
                _("{state}, going by the counts", state=unit.state_title)
                if unit.guessed
                else unit.state_title
            )
            lines.append(
                Text.assemble(
                    "  ", fitted(name, 36), " ", (state, "" if unit.exact_state == "standing" else MUTED)
                )
            )
        lines.append(Text())
    lines += [
        Text(f"{deed.title}: {deed.side}" + (f" ({deed.unit})" if deed.unit else ""))
        for deed in view.deeds
        if deed.side
    ]
    return Text("\n").join([*lines, *seals(view)])


def turn_tag(line: LogLine) -> Text:
    return Text((_("T{turn}", turn=line.turn) if line.turn else "").ljust(3), FAINT)


def log_page(lines: Iterable[LogLine]) -> Text:
    """The newest first, since that is what players come to check."""
    return Text("\n").join(
        turn_tag(line)
        + (Text(_("(undone) {line}", line=line.text), f"strike {MUTED}") if line.undone else Text(line.text))
        for line in reversed(list(lines))
    )


def rules_page(pages: Iterable[PageView]) -> Text:
    return Text("\n\n").join(Text.assemble((page.title, f"bold {ACCENT}"), "\n", page.text) for page in pages)
