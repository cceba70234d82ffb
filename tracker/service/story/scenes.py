"""A story's scenes in the save. Each is a short game, which `Play` runs like any other."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from sqlmodel import Session, col, select

from tracker.campaign.season import Season
from tracker.campaign.story.agenda import Agenda, Due
from tracker.campaign.story.chapter_games import placed_unasked
from tracker.campaign.story.progress import SceneKey, Story, story_in, story_of
from tracker.campaign.story.scene_programs import GOAL
from tracker.campaign.story.scene_setup import FromLogs, outcome_of, scene_for
from tracker.campaign.story.scenes import is_outdated, key_in, scene_entries
from tracker.campaign.story.views import due_id
from tracker.engine.events import Entry, Logged, Settled
from tracker.engine.results import standing_result
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.service import logs
from tracker.service.campaign import seasons
from tracker.service.new_games import start_in
from tracker.service.save import Save
from tracker.service.summaries import game_row
from tracker.storage.tables import Campaign, Game


def begin(
    save: Save,
    name: str,
    scene: str | None = None,
    *,
    player: str | None = None,
    table: Sequence[str] = (),
    seed: int | None = None,
) -> int | None:
    """The game id of the scene that is due first, or None if none is. One that is under way is taken up.

    `scene` is the id of a `DueScene`. With `player` or `table`, only the scenes of those players count.
    """
    with save.write() as session:
        campaign = seasons.campaign_row(session, name)
        story = story_of(catch_up(session, campaign))
        agenda = Agenda(story)
        whose = [story.season.player_named(each).id for each in ([player] if player else table)]
        waiting = agenda.due_at(whose) if whose else agenda.due()
        if (due := next((each for each in waiting if scene in (None, due_id(story, each))), None)) is None:
            return None
        for row, timeline in _under_way(session, campaign):
            if key_in(story, timeline.state) == due.key:
                return row.id
        program, setup = scene_for(agenda, due, date.today(), _from_logs(session, story, due))
        # With one seed for them all, every scene would roll the same dice.
        own_seed = None if seed is None else seed + len(story.scenes)
        return start_in(session, program, setup, own_seed, campaign.id)


def begin_after(save: Save, name: str, game_id: int | None = None) -> int | None:
    """Like `begin`, for the scene that follows this game or else the one that was entered last."""
    story = story_of(season := seasons.load(save, name))
    uid = season.game(game_id or max((game.id for game in season.games), default=0)).uid
    due = next((each for each in Agenda(story).due() if each.key.game == uid), None)
    return begin(save, name, due_id(story, due)) if due else None


def goal_log(save: Save, name: str, player: str) -> int | None:
    """The id of the game in which a player's goal is sealed. `Play.look` shows the secret `GOAL` in it."""
    with save.read() as session:
        story = story_of(seasons.load_in(session, seasons.campaign_row(session, name)))
        row = _joining_log(session, story, story.season.player_named(player).id)
        return row.id if row and story.file.goals else None


def catch_up(session: Session, campaign: Campaign) -> Season:
    """Give up the scenes that are out of date, and say which chapters the paper games were."""
    season = seasons.load_in(session, campaign)
    if (story := story_in(season)) is None:
        return season
    # A formula that fails must not cost a result. The story's view reports it.
    with suppress(TrackerError):
        for row, timeline in _under_way(session, campaign):
            if is_outdated(story, timeline.state):
                _give_up(session, row, timeline)
        return seasons.append_in(session, season, placed_unasked(season))
    return season


def record_scene(session: Session, season: Season, row: Game) -> None:
    """Write a scene into the ledger, in the transaction that finishes it."""
    story, timeline = story_of(season), logs.read_timeline(session, row.id or 0)
    if is_outdated(story, timeline.state):
        raise TrackerError(
            _("The story has changed since these steps began. Leave them, and go on with the story.")
        )
    program, first = logs.read_program(session, row), timeline.done[0].state
    seasons.append_in(session, season, scene_entries(story, program, first, timeline.state, row.uid))
    catch_up(session, session.get_one(Campaign, row.campaign_id))


def _under_way(session: Session, campaign: Campaign) -> Iterator[tuple[Game, Timeline]]:
    scenes = select(Game).where(Game.campaign_id == campaign.id, Game.follows_id == Game.id)
    rows = session.exec(scenes.where(col(Game.finished).is_(False)).order_by(col(Game.clock))).all()
    return ((row, logs.read_timeline(session, row.id or 0)) for row in rows)


def _give_up(session: Session, row: Game, timeline: Timeline) -> None:
    label, void = (
        later("Given up, because the story has changed"),
        replace(standing_result(timeline.state), status="void"),
    )
    entry = Entry("result", label, (Settled(void), Logged(label)))
    logs.append_entry(session, row.id or 0, timeline.length, entry, timeline.then(entry).state)


def _joining_log(session: Session, story: Story, player: int) -> Game | None:
    joined = story.scene(SceneKey("joining", table=frozenset([player])))
    return session.exec(select(Game).where(Game.uid == joined.log)).first() if joined else None


def _from_logs(session: Session, story: Story, due: Due) -> FromLogs:
    if due.kind == "goal" and (row := _joining_log(session, story, due.sides[0])):
        secret = logs.read_timeline(session, row.id or 0).state.secrets.get(GOAL)
        return FromLogs(goal=secret.sealed if secret else None)
    if (
        due.kind == "closing"
        and (row := game_row(session, story.games[due.key.game or ""].id)).scenario_digest
    ):
        state = logs.read_timeline(session, row.id or 0).state
        return outcome_of(story.file.chapters[due.subject], logs.read_program(session, row), state)
    return FromLogs()
