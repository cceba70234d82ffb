"""Between a campaign's results and the games' own logs, where they are kept."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlmodel import Session

from tracker.campaign import bridge
from tracker.campaign.ledger import Entry
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.engine import events
from tracker.engine.results import correction, on_paper, standing_result
from tracker.engine.state import State
from tracker.service import logs
from tracker.service.campaign.seasons import result_of as result_of
from tracker.service.campaign.system_files import titles_of
from tracker.service.summaries import game_row
from tracker.storage.tables import Campaign, new_uid

PROGRESS_STEP = 200
Progress = Callable[[int, int], None]
"""Is told how many are done, and out of how many."""


def write_paper_games(
    session: Session, campaign: Campaign, games: Sequence[Result], progress: Progress | None
) -> list[int]:
    titles = {scenario: titles_of(scenario) for scenario in {game.scenario for game in games}}

    def first_entry(game: Result) -> events.Entry:
        known = titles[game.scenario] or {"en": game.title}
        return on_paper(campaign.system, game.scenario, known, game.day, _logged(game))

    ids: list[int] = []
    for done in range(0, len(games), PROGRESS_STEP):
        if progress:
            progress(done, len(games))
        batch = [
            (first_entry(game), {"campaign_id": campaign.id, "uid": game.uid or new_uid()})
            for game in games[done : done + PROGRESS_STEP]
        ]
        ids += logs.create_games(session, batch)
    return ids


def battle_entries(session: Session, season: Season, game_id: int, state: State) -> list[Entry]:
    """The ledger's entries for a battle that was played in the app and has just got its result."""
    program = logs.read_program(session, game_row(session, game_id))
    return list(bridge.battle_entries(season, season.game(game_id), state, program))


def write_correction(session: Session, game: Result, reason: str) -> None:
    timeline = logs.read_timeline(session, game.id)
    old, new = standing_result(timeline.state), _logged(game)
    sides = tuple(replace(side, role=was.role) for side, was in zip(new.sides, old.sides, strict=True))
    # A side that fled still fled when only a score is put right.
    same_ending = (
        new.winners == old.winners and "forfeit" not in (new.status, old.status) and old.reason != "points"
    )
    new = replace(new, sides=sides, reason=old.reason if same_ending else new.reason)
    started = replace(timeline.state.started, played_on=game.day.isoformat())
    if game.scenario != started.scenario:
        started = replace(
            started, scenario=game.scenario, titles=titles_of(game.scenario) or {"en": game.title}
        )
    entry = correction(timeline.state, new, reason, started)
    logs.append_entry(session, game.id, timeline.length, entry, timeline.then(entry).state)


def _logged(game: Result) -> events.Result:
    sides = tuple(
        events.SideResult(
            side.name, side.score, member=str(side.warband or ""), team=side.team, place=side.place
        )
        for side in game.sides
    )
    if game.status == "forfeit":
        reason = "forfeit"
    elif len(game.teams) == 1 and game.verdict_for(0) != "drawn":
        reason = "agreed"
    elif not game.winners:
        reason = "draw"
    else:
        reason = "points" if game.winners == game.by_score().winners else "agreed"
    return events.Result(sides, game.winner, reason, game.status, game.shared_by)
