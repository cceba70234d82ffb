"""A game as it stood after each entry of its log."""

from dataclasses import replace
from itertools import pairwise
from math import isqrt

from tracker.engine.accounts import Account, account_entry, accounts
from tracker.engine.events import Entry
from tracker.engine.game_view import PUBLIC, GameView, LogLine, Viewer
from tracker.engine.map_view import MapView, MarkerView
from tracker.engine.timeline import Timeline
from tracker.engine.view import log_lines, view
from tracker.i18n import _, translate
from tracker.scenario.program import Program
from tracker.service import logs
from tracker.service.history.battle_story import Chapter, tell
from tracker.service.history.fallen import Fallen, fallen_in_post_games, with_fallen_named
from tracker.service.save import Save
from tracker.service.summaries import GameSummary, game_row, summary_of


class Replay:
    """Steps count from 0, the start, to `last`. A game from paper has a log but no views."""

    def __init__(
        self,
        summary: GameSummary,
        program: Program | None,
        entries: list[Entry],
        fallen: Fallen | None = None,
    ) -> None:
        self.summary = summary
        self.last = len(entries) - 1
        self._program = program
        self._translate = program.translate if program else translate
        self._entries = entries
        self._fallen = fallen or {}
        # Each timeline lists all that came before it, so keeping every one would cost the square of the log.
        self._stride = isqrt(len(entries)) or 1
        self._kept: dict[int, Timeline] = {}
        timeline = Timeline()
        for step in (*range(0, self.last, self._stride), self.last):
            self._kept[step] = timeline = timeline.extended(entries[timeline.length : step + 1])
        self._final = self._latest = self._kept[self.last]

    @property
    def accounts(self) -> list[Account]:
        return accounts(self._final.state)

    @property
    def turn_steps(self) -> list[int]:
        """The first step, the last, and each that began a turn and was not taken back."""
        moments = pairwise(self._final.done)
        changes = (after.position for before, after in moments if before.state.turn != after.state.turn)
        return sorted({0, *changes, self.last})

    @property
    def has_opened_secrets(self) -> bool:
        return bool(self._knowing(self.last).secrets)

    @property
    def premise(self) -> str:
        """What the scenario says that it is about."""
        return self._translate(self._program.scenario.summary).strip() if self._program else ""

    def story(self) -> list[Chapter]:
        return tell(self._program, self._final) if self._program and not self.summary.follows_id else []

    def final_map(self, shown: GameView) -> MapView | None:
        """A marker that nobody touched, and that an opened secret names, is drawn as part of that secret."""
        if not (self._program and shown.map):
            return None
        kinds = self._program.scenario.markers
        secrets = {key: secret for secret in shown.secrets if shown.result for key in secret.markers}

        def opened(marker: MarkerView) -> MarkerView:
            secret = secrets.get((marker.kind, marker.label))
            if not secret or marker.state != next(iter(kinds[marker.kind].all_states)):
                return marker
            legend = _("{secret}, still hidden at the end", secret=secret.title)
            return replace(marker, state=f"secret {secret.key}", legend=legend, symbol=f"[{marker.label}]")

        return replace(shown.map, markers=tuple(map(opened, shown.map.markers)))

    def step_from(self, step: int, by: int) -> int:
        """The step before or after. A run of changes on the board is passed in one go."""
        step = max(0, min(step + by, self.last))
        while 0 < step < self.last and self._is_on_board(step) and self._is_on_board(step + 1):
            step += by
        return step

    def run_start(self, step: int) -> int:
        """The first of the run of changes on the board that this step is in, or else the step itself."""
        while self._is_on_board(step) and self._is_on_board(step - 1):
            step -= 1
        return step

    def _is_on_board(self, step: int) -> bool:
        entry = self._entries[step]
        return entry.kind == "track" or entry.is_of_the_clock

    def label(self, step: int) -> str:
        return self._entries[step].label.render(self._translate)

    def log(self, step: int = -1) -> list[LogLine]:
        return log_lines(self._timeline(step), self._translate)

    def view_at(self, step: int, with_secrets: bool = False) -> GameView | None:
        if self._program is None:
            return None
        timeline = self._timeline(step)
        if timeline.state.result:
            timeline = with_fallen_named(timeline, self._fallen)
        return view(self._program, timeline, self._knowing(step) if with_secrets else PUBLIC)

    def _timeline(self, step: int) -> Timeline:
        step = range(self.last + 1)[step]
        if self._latest.length != step + 1:
            start = self._kept.get(step) or self._kept[step - step % self._stride]
            self._latest = start.extended(self._entries[start.length : step + 1])
        return self._latest

    def _knowing(self, step: int) -> Viewer:
        """What a finished game has opened. A secret that was replaced was never opened, and stays shut."""
        final, then = self._final.state, self._timeline(step).state
        return Viewer(
            {
                key: secret.opened.value
                for key, secret in final.secrets.items()
                if final.result and secret.opened and secret.opened.value is not None
                if key in then.secrets and (secret.sealed.deck or then.secrets[key].sealed == secret.sealed)
            }
        )


def open_replay(save: Save, game_id: int) -> Replay:
    with save.read() as session:
        game = game_row(session, game_id)
        program = logs.read_program(session, game) if game.scenario_digest else None
        fallen = fallen_in_post_games(session, game_id) if program else {}
        return Replay(summary_of(game), program, logs.read_entries(session, game_id), fallen)


def story_of(save: Save, game_id: int) -> list[Chapter]:
    """Quicker than a replay, for the report of a whole season."""
    with save.read() as session:
        game = game_row(session, game_id)
        if not game.scenario_digest:
            return []
        return tell(logs.read_program(session, game), logs.read_timeline(session, game_id))


def write_account(save: Save, game_id: int, author: str, text: str) -> None:
    with save.write() as session:
        timeline = logs.read_timeline(session, game_id)
        entry = account_entry(timeline.state, author, text)
        logs.append_entry(session, game_id, timeline.length, entry, timeline.then(entry).state)
