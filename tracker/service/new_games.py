"""A new game's first entry, written to a save or only tried."""

from collections.abc import Callable
from functools import partial

from sqlmodel import Session

from tracker.engine.commands import Inputs
from tracker.engine.events import Entry
from tracker.engine.start import Setup, start
from tracker.engine.timeline import Timeline
from tracker.engine.view import view
from tracker.scenario.program import Program
from tracker.service import logs
from tracker.service.play import NoJournal, Play, dice_for


def start_in(
    session: Session,
    program: Program,
    setup: Setup,
    seed: int | None = None,
    campaign_id: int | None = None,
    follows_id: int | None = None,
) -> int:
    create = (
        logs.create_scene if program.scenario.is_scene else partial(logs.create_game, follows_id=follows_id)
    )
    return create(
        session,
        _first_entry(program, setup),
        scenario_digest=logs.store_scenario(session, program.copy),
        seed=None if seed is None else str(seed),
        campaign_id=campaign_id,
    )


def try_game(
    program: Program, setup: Setup, seed: int | None = None, trace: Callable[[str], None] | None = None
) -> Play:
    """A game that touches no save."""
    timeline = Timeline.of([_first_entry(program, setup, trace)])
    return Play(
        0,
        program,
        timeline,
        NoJournal(),
        None if seed is None else str(seed),
        trace=trace,
        seeds_secrets=True,
    )


def _first_entry(program: Program, setup: Setup, trace: Callable[[str], None] | None = None) -> Entry:
    entry = start(program, setup, Inputs(dice_for(None, 0), trace=trace))
    # A game whose first prompt cannot be shown is refused here, before it is saved.
    view(program, Timeline.of([entry]))
    return entry
