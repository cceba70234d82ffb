"""Each side's post-game: starting it, paying it out, and the changes that it made."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqlmodel import Session, col, select

from tracker.campaign.ledger import Entry, PointsAwarded, WarbandChanged
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.warband import sequence
from tracker.campaign.warband.changes import Conclude
from tracker.campaign.warband.history import aftermath
from tracker.campaign.warband.of_season import batches
from tracker.campaign.warband.owed import awaited, concluded
from tracker.engine.commands import NO_INPUTS
from tracker.engine.events import Entry as LogEntry
from tracker.engine.events import Logged, Settled
from tracker.engine.forces import SideSetup
from tracker.engine.results import standing_result
from tracker.engine.start import Setup, laid_out
from tracker.engine.state import State
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario.values import Value
from tracker.service import logs
from tracker.service.campaign import campaigns, logged_results, seasons
from tracker.service.campaign.house_rules import rules_in_force
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.history.undone_rolls import undone_app_rolls
from tracker.service.new_games import start_in
from tracker.service.save import Save
from tracker.service.scenarios import find_scenario
from tracker.service.summaries import GameSummary, game_row, summary_of
from tracker.storage.tables import Campaign, Game


def begin(save: Save, campaign: str, warband: int, game_id: int, seed: int | None = None) -> int:
    """The id of this side's post-game of that game: the one under way, or else a new one."""
    with save.write() as session:
        return _begin(session, campaign, warband, game_id, seed)


def restart(save: Save, campaign: str, warband: int, game_id: int, seed: int | None = None) -> int:
    """Like `begin`, but one that is under way is given up first. Its log stays in the save."""
    with save.write() as session:
        running = _under_way(session, campaigns.campaign_row(session, campaign))
        if (old := running.get((game_id, warband))) is not None:
            _give_up(session, old, later("Given up, to start again"))
        return _begin(session, campaign, warband, game_id, seed)


def _give_up(session: Session, id: int, label: Message) -> None:
    timeline = logs.read_timeline(session, id)
    void = replace(standing_result(timeline.state), status="void")
    entry = LogEntry("result", label, (Settled(void), Logged(label)))
    logs.append_entry(session, id, timeline.length, entry, timeline.then(entry).state)


def give_up_spares(session: Session, campaign: Campaign, finishing: int | None = None) -> None:
    """A merge can leave a post-game under way that another laptop has begun too, and that is now done."""
    if spares := [each for each in _unfinished(session, campaign) if each.id != finishing]:
        season = campaigns.load_in(session, campaign)
        for each in spares:
            warband = season.aliases.resolve(int(each.result.sides[0].member))
            done = concluded(season, warband) if warband in season.warbands else ()
            if each.follows_id in map(season.game_ids.get, filter(None, done)):
                _give_up(session, each.id, later("Given up, since it is done already"))


def _begin(session: Session, campaign: str, warband: int, game_id: int, seed: int | None) -> int:
    row = campaigns.campaign_row(session, campaign)
    sheet = WarbandSheet(campaigns.load_in(session, row), warband)
    game = game_of(sheet, game_id)
    running = _running(sheet, _under_way(session, row))
    if game_id in running:
        return running[game_id]
    if sheet.rules.sequence is None:
        raise TrackerError(_("This system has no post-game."))
    if game.uid in concluded(sheet.season, warband):
        raise TrackerError(_("{player} has already done this post-game.", player=sheet.player))
    if game not in awaited(sheet.season, warband):
        raise TrackerError(_("Only a game that was fought to its result, and counts, has a post-game."))
    if running:
        raise TrackerError(
            _(
                "{player} must first finish the post-game of game {number}.",
                player=sheet.player,
                number=min(running),
            )
        )
    in_force = rules_in_force(sheet.season, sheet.season.number_of(game))
    in_force.refuse_slips_in_post_game()
    report = _report(session, game, warband)
    setup = sequence.setup_for(sheet.season, game, warband, in_force.warband_rules, report)
    program = in_force.warband_rules.sequence_naming([deed["title"].text for deed in report.deeds])
    if sheet.season.has_story:
        from tracker.service.story.games import post_game_in_story

        program, setup = post_game_in_story(sheet.season, game, warband, program, setup)
    return start_in(session, program, setup, seed, row.id, follows_id=game_id)


def under_way(save: Save, campaign: str) -> dict[tuple[int, int], int]:
    """The ids of the unfinished post-games, by the game that each follows and its warband."""
    with save.read() as session:
        return _under_way(session, campaigns.campaign_row(session, campaign))


def _unfinished(session: Session, campaign: Campaign) -> list[GameSummary]:
    query = select(Game).where(
        Game.campaign_id == campaign.id, col(Game.finished).is_(False), col(Game.follows_id).is_not(None)
    )
    return list(map(summary_of, session.exec(query)))


def _under_way(session: Session, campaign: Campaign) -> dict[tuple[int, int], int]:
    running = _unfinished(session, campaign)
    return {(each.follows_id or 0, int(each.result.sides[0].member)): each.id for each in running}


def _running(sheet: WarbandSheet, running: dict[tuple[int, int], int]) -> dict[int, int]:
    """A warband's own, by game. One whose game has since been voided holds nothing up."""
    keys = ((game.id, sheet.id) for game in awaited(sheet.season, sheet.id))
    return {key[0]: running[key] for key in keys if key in running}


def next_game(save: Save, sheet: WarbandSheet) -> int:
    """The game whose post-game is under way, or else the oldest that is owed."""
    running = list(_running(sheet, under_way(save, sheet.season.name)))
    if waiting := running or [game.id for game in awaited(sheet.season, sheet.id)]:
        return waiting[0]
    raise TrackerError(_("{player} owes no post-game.", player=sheet.player))


def game_of(sheet: WarbandSheet, game_id: int) -> Result:
    for game in sheet.season.games:
        if game.id == game_id and any(side.warband == sheet.id for side in game.sides):
            return game
    raise TrackerError(
        _("The warband of {player} did not play game {number}.", player=sheet.player, number=game_id)
    )


def _report(session: Session, game: Result, warband: int) -> sequence.Report:
    logged = sequence.Report()
    if (row := game_row(session, game.id)).scenario_digest is not None:
        timeline = logs.read_timeline(session, game.id)
        models = sequence.models_on_the_board(timeline, logs.read_program(session, row), str(warband))
        logged = replace(sequence.report_of(timeline.state, str(warband)), models=models)
        if timeline.done[0].state.started.scenario == game.scenario:
            return logged
    # The game was played on paper, or its scenario was corrected, so no log tells of its deeds.
    return replace(logged, claimed=None, deeds=_deeds_of(game))


def _deeds_of(game: Result) -> Sequence[Mapping[str, Value]]:
    try:
        sides = tuple(SideSetup(side.name, ()) for side in game.sides)
        bare = laid_out(find_scenario(game.scenario), Setup(sides, game.day), NO_INPUTS)
    except TrackerError:
        # A paper game may be of a scenario that is only a name here.
        return []
    return sequence.report_of(bare.state, "nobody").deeds


def pay_out(session: Session, row: Game, state: State) -> None:
    """Write what a battle, post-game or scene changes in its campaign, in the transaction that ends it."""
    campaign, is_battle = session.get_one(Campaign, row.campaign_id), row.follows_id is None
    # A battle needs the other games only for a recruit, which takes its card from the warbands.
    if is_battle and not any(record.kind == "recruit" for record in state.records):
        season = seasons.load_in_part(session, campaign, row)
    else:
        season = campaigns.load_in(session, campaign)
    if is_battle:
        entries = logged_results.battle_entries(session, season, row.id or 0, state)
        campaigns.append_in(session, season, entries)
        return
    if row.follows_id == row.id:
        from tracker.service.story.scenes import record_scene

        record_scene(session, season, row)
        return
    game = next(game for game in season.games if game.id == row.follows_id)
    attempts = session.exec(select(Game).where(Game.follows_id == row.follows_id))
    member = state.things[state.sides[0]]["member"]
    own = (each.id for each in map(summary_of, attempts) if each.result.sides[0].member == member)
    undone = sum(len(undone_app_rolls(session, attempt)) for attempt in own)
    campaigns.append_in(session, season, sequence.outcome(season, game, state, row.uid, undone))
    give_up_spares(session, campaign, finishing=row.id)


def waive(save: Save, sheet: WarbandSheet, games: Sequence[Result]) -> None:
    """Note that these post-games were done on paper, so that they are no longer owed."""

    def entries(season: Season) -> list[Entry]:
        waiting = awaited(season, sheet.id)
        done = Conclude(on_paper=True)
        return [WarbandChanged(warband=sheet.id, change=done, game=g.uid) for g in games if g in waiting]

    campaigns.append(save, sheet.season.name, entries)


def changes_to_copy(sheet: WarbandSheet, game_id: int) -> list[str]:
    """What a game did to the warband, as the ledger now has it, for the player's own army builder."""
    uid, player = game_of(sheet, game_id).uid, sheet.season.owner(sheet.id).id
    points = [
        later("Campaign points: {points} ({reason}).", points=f"{award.points:+}", reason=Message(award.note))
        for _place, award in sheet.season.facts_of(PointsAwarded)
        if (award.game, award.player) == (uid, player)
    ]
    return list(map(sheet.rules.say, [*points, *aftermath(batches(sheet.season, sheet.id), game_id)]))
