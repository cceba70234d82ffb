"""The one question before a rematch or a paired table: are these the forces?"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tracker.campaign.warband.editing import names_text
from tracker.engine.forces import SideSetup
from tracker.errors import TrackerError
from tracker.i18n import N_, _, later, live
from tracker.scenario.program import Program
from tracker.service import matches
from tracker.service.campaign import campaigns
from tracker.service.campaign.games import warnings_for
from tracker.service.campaign.system_files import post_games_owed
from tracker.service.campaign.warbands import WarbandSheet, with_roster
from tracker.service.matches import Match
from tracker.service.save import Save
from tracker.tui.dialogs import Confirm, Dialog
from tracker.tui.game.chapter_choice import UNNAMED, Choice, chapter_dialog
from tracker.tui.game.starting import forces_form, start
from tracker.tui.screens.warband.post_games import open_post_game
from tracker.tui.theme import ACCENT, BAD, MUTED
from tracker.tui.words import as_text, plain

_MOST_NAMES = 12


def table_start(
    save: Save,
    program: Program,
    campaign: str,
    names: Sequence[str],
    started: Callable[[int], None],
    day: date,
) -> Dialog[Any]:
    return _first_question(save, matches.paired(save, program, campaign, names, day), started)


def rematch(save: Save, game_id: int, started: Callable[[int], None]) -> Dialog[Any]:
    return _first_question(save, matches.rematch(save, game_id), started)


def _first_question(save: Save, match: Match, started: Callable[[int], None]) -> Dialog[Any]:
    sides = matches.usual_sides(save, match)
    if len(sides) == len(match.names) and all(_fielded(side) for side in sides.values()):
        return LineUpDialog(match, started)
    return forces_form(save, match, started)


class LineUpDialog(Confirm):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,y,ctrl+s", "accept", N_("Start")),
        Binding("f", "change", N_("Change the forces")),
        Binding("o", "post_game", N_("Post-game")),
    ]
    _owing: WarbandSheet | None = None

    def __init__(self, match: Match, started: Callable[[int], None]) -> None:
        super().__init__(live(match.program.translate, match.program.scenario.title), accept=self._start)
        self._match = match
        self._started = started

    def body(self) -> ComposeResult:
        yield Static(id="sides")

    def reload(self) -> None:
        """A post-game may have changed a roster meanwhile."""
        match, sides = self._match, matches.usual_sides(self.save, self._match)
        self._setup = replace(match.setup, sides=tuple(sides[name] for name in match.names if name in sides))
        parts = [Text(self._place(), MUTED), *(Text("\n").join(self._about(s)) for s in self._setup.sides)]
        if match.campaign:
            season = campaigns.load(self.save, match.campaign)
            warbands = (season.player_named(name).warband for name in match.names)
            self._owing = next(
                (WarbandSheet(season, id) for id in warbands if post_games_owed(season, id)), None
            )
            if warnings := list(warnings_for(self.save, match.campaign, match.program, self._setup)):
                parts.append(Text("\n", BAD).join(as_text(f"! {warning}") for warning in warnings))
        self.query_one("#sides", Static).update(Text("\n\n").join(parts))

    def _place(self) -> str:
        campaign = self._match.campaign
        if campaign and self._setup.practice:
            return plain(later("{name}, as practice", name=campaign))
        return plain(campaign or later("A one-off game"))

    def _about(self, side: SideSetup) -> Iterator[Text]:
        sheet = self._match.campaign and with_roster(self.save, self._match.campaign, side.name)
        count = _("{count} of {total}", count=len(_fielded(side)), total=len(side.units))
        totals = self._totals(sheet, side) if sheet else _("Fielded: {models}", models=count)
        team = _("Team {team}", team=side.team) + "  " if len(set(self._match.teams.values())) > 1 else ""
        yield Text.assemble((plain(side.name), f"bold {ACCENT}"), "  ", as_text(team), totals)
        if names := _names(side, fielded=True):
            yield as_text(names)
        if names := _names(side, fielded=False):
            yield Text.assemble(as_text(_("Left behind: {names}", names=names)), style=MUTED)
        if sheet and (boons := sheet.rules.to_remember(sheet.warband)):
            yield as_text(_("Remember: {boons}", boons=names_text(boons, sheet.rules)))

    def _totals(self, sheet: WarbandSheet, side: SideSetup) -> str:
        fielded = {unit.member for unit in side.units if unit.fielded}
        models = [model for model in sheet.warband.models if model.id in fielded]
        return matches.limits_of(sheet, self._match, self._setup.sides).totals(models)

    def _start(self, choice: Choice = UNNAMED) -> None:
        if not all(map(_fielded, self._setup.sides)):
            raise TrackerError(_("Tick at least one model."))
        self._started(start(self.save, self._match.program, self._match.campaign, self._setup, choice))

    def action_accept(self) -> None:
        match = self._match
        question = chapter_dialog(
            self.save, match.program, match.campaign, match.names, self._setup, self._start
        )
        if question and self.is_active:
            self.app.push_screen(question, lambda answer: self.close(True) if answer else None)
        else:
            super().action_accept()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "post_game" or self._owing is not None

    def action_post_game(self) -> None:
        if self._owing:
            open_post_game(self, self._owing)

    def action_change(self) -> None:
        form = forces_form(self.save, self._match, self._started)
        self.app.push_screen(form, lambda answer: self.close(True) if answer else None)


def _fielded(side: SideSetup) -> list[str]:
    return [unit.name for unit in side.units if unit.fielded]


def _names(side: SideSetup, *, fielded: bool) -> str:
    names = [unit.name for unit in side.units if unit.name and unit.fielded == fielded]
    return ", ".join(names[:_MOST_NAMES] + ["…"] * (len(names) > _MOST_NAMES))
