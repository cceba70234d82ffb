"""The union of two copies of a campaign. It touches no save."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from uuid import UUID, uuid5

from tracker.campaign.conflicts import (
    OTHER,
    Choose,
    Conflict,
    Keep,
    Laptop,
    Ledgers,
    both_corrections,
    both_scenes,
    local_time,
    scene_played_twice,
)
from tracker.campaign.corrections import announcements, preview
from tracker.campaign.ledger import Record, dump_entry, load_entry
from tracker.campaign.results import scenario_title
from tracker.campaign.results_file import fingerprint
from tracker.campaign.season import Season
from tracker.campaign.wording import game_line
from tracker.i18n import _, joined
from tracker.service.campaign.seasons import result_of
from tracker.service.save import timestamp
from tracker.service.saves.differences import Difference, extras
from tracker.service.saves.export_file import CampaignCopy, GameCopy
from tracker.service.saves.two_logs import TwoLogs
from tracker.service.saves.validation import check_season
from tracker.service.summaries import GameSummary, summary_of
from tracker.storage.tables import Game, new_uid

DOUBLES_NAMED = 5


@dataclass
class Merged:
    campaign: CampaignCopy
    """In this save's numbering."""
    changes: list[str] = field(default_factory=list)
    """To the standings and the warbands."""
    warnings: list[str] = field(default_factory=list)


class Merge:
    """`file` must be in the numbering of `here`. `row_of` gives a game the number that it will have."""

    def __init__(self, here: CampaignCopy, file: CampaignCopy, row_of: Callable[[GameCopy], Game]) -> None:
        self._copies: dict[Laptop, CampaignCopy] = {"here": here, "file": file}
        self._row_of = row_of
        self._held = {laptop: {uid for uid, _clock in copy.stamps} for laptop, copy in self._copies.items()}
        self._ledger, self._stamps = list(here.ledger), list(here.stamps)
        for line, stamp in zip(file.ledger, file.stamps, strict=True):
            if stamp[0] not in self._held["here"]:
                self._ledger.append(line)
                self._stamps.append(stamp)
        self._games = {game.uid: game for game in here.games}
        self._forks: dict[str, TwoLogs] = {}
        self._gave_way: dict[str, tuple[Laptop, str]] = {}
        """Games settled by an earlier choice: whose version lost, and its uid if it was kept apart."""
        for game in file.games:
            self._games[game.uid] = self._joined(self._games.get(game.uid, game), game)

    def only_here(self) -> Difference:
        here, file = self._copies.values()
        found, logs = extras(here, file), {game.uid: game.log for game in file.games}
        for game in here.games:
            # The same entries at other times, or with their notices in another order, are nothing new.
            if game.uid in found.continued:
                both = TwoLogs(logs[game.uid], game.log)
                if not both.diverge and both.joined() == logs[game.uid]:
                    del found.continued[game.uid]
        return found

    @property
    def has_forks(self) -> bool:
        """Whether a game went two ways, and nobody has chosen between them."""
        return bool(self._forks)

    def union(self) -> Merged:
        """All that there is to do when only one of the copies has anything new."""
        here, file = self._copies.values()
        contents = {
            "ledger": self._ledger,
            "stamps": self._stamps,
            "scenarios": file.scenarios | here.scenarios,
            "games": list(self._games.values()),
        }
        return Merged(here.model_copy(update=contents))

    def settled(self, before: Season, choose: Choose) -> Merged:
        """`before` is the season as this save has it."""
        check_season(union := self._season(before))
        ledgers = Ledgers(union, self._held, choose)
        for uid, (laptop, apart) in self._gave_way.items():
            ledgers.give_way(uid, laptop, apart if apart in self._games else None)
        for uid, logs in self._forks.items():
            if self._games[uid].follows == uid:
                self._settle_scene(self._games[uid], logs, ledgers, choose)
            elif self._games[uid].follows:
                self._settle_post_game(self._games[uid], logs, ledgers)
            else:
                self._settle_battle(self._games[uid], logs, ledgers, choose)
        clocks, now = count(max((clock for _uid, clock in self._stamps), default=0) + 1), timestamp()
        for entry in ledgers.settle():
            self._ledger.append((now, dump_entry(entry)))
            self._stamps.append((new_uid(), next(clocks)))
        after = self._season(before)
        found = preview(before, after)
        warnings = [*self._doubles(after), *ledgers.warnings(), *found.warnings]
        if after.has_story:
            from tracker.campaign.story.conflicts import unfounded_warnings

            warnings += unfounded_warnings(before, after)
        choices = set(announcements(union, after))
        return Merged(
            self.union().campaign, [line for line in found.changes if line not in choices], warnings
        )

    def _joined(self, here: GameCopy, file: GameCopy) -> GameCopy:
        # Saves that had merged games before they were upgraded can disagree on a clock.
        game = here if here.clock <= file.clock else here.model_copy(update={"clock": file.clock})
        if here.log == file.log:
            return game
        logs = TwoLogs(here.log, file.log)
        if not logs.diverge:
            return game.model_copy(update={"log": logs.joined()})
        if kept := logs.already_chosen():
            if not logs.was_over:
                self._gave_way[game.uid] = OTHER[kept], _uid_apart(game.uid, logs, OTHER[kept])
            return game.model_copy(update={"log": logs.joined(kept)})
        self._forks[game.uid] = logs
        return game

    def _summarise(self, game: GameCopy) -> GameSummary:
        return summary_of(self._row_of(game))

    def _season(self, before: Season) -> Season:
        news = zip(count(1), self._ledger, self._stamps)
        records = [
            before.records[place - 1]
            if place <= len(before.records)
            else Record(place, at, load_entry(data), clock, uid)
            for place, (at, data), (uid, clock) in news
        ]
        battles = (game for game in self._games.values() if game.follows is None)
        results = [replace(result_of(self._row_of(game)), clock=game.clock) for game in battles]
        return Season(before.name, before.system, records, results, before.terms)

    def _settle_battle(self, game: GameCopy, logs: TwoLogs, ledgers: Ledgers, choose: Choose) -> None:
        summary = self._summarise(game)
        ways: dict[Keep, str] = {laptop: self._version_in_words(game, logs, laptop) for laptop in OTHER}
        if logs.was_over:
            what = _(
                "Game {number}, {title}, was corrected on both laptops.",
                number=summary.id,
                title=scenario_title(summary.title) or summary.score_line,
            )
            ways["both"] = both_corrections(logs.later)
            keep = choose(Conflict(game.uid, "correction", what, ways))
            self._keep(game, logs, logs.later if keep == "both" else keep)
            return
        what = _(
            "Game {number}, {title}, was played on both laptops.", number=summary.id, title=summary.title
        )
        ways["both"] = _("They become two games, and both count.")
        self._keep_one_or_both(game, logs, ledgers, choose(Conflict(game.uid, "game", what, ways)))

    def _settle_post_game(self, game: GameCopy, logs: TwoLogs, ledgers: Ledgers) -> None:
        post_game = int(self._summarise(game).result.sides[0].member or 0), game.follows or ""
        under_way = {laptop: joined(" ", [_("Not finished."), _activity(logs, laptop)]) for laptop in OTHER}
        self._keep_one_or_both(game, logs, ledgers, ledgers.settle_post_game(post_game, under_way))

    def _settle_scene(self, game: GameCopy, logs: TwoLogs, ledgers: Ledgers, choose: Choose) -> None:
        title = self._summarise(game).title
        ways: dict[Keep, str] = {laptop: f"{title}. {_activity(logs, laptop)}" for laptop in OTHER}
        ways["both"] = both_scenes(logs.earlier)
        keep = choose(Conflict(game.uid, "story", scene_played_twice(), ways))
        self._keep_one_or_both(game, logs, ledgers, logs.earlier if keep == "both" else keep)

    def _keep(self, game: GameCopy, logs: TwoLogs, laptop: Laptop) -> None:
        self._games[game.uid] = game.model_copy(update={"log": logs.chosen(laptop)})

    def _keep_one_or_both(self, game: GameCopy, logs: TwoLogs, ledgers: Ledgers, keep: Keep) -> None:
        """The ledger is told too, since it has entries that followed from each version."""
        if keep != "both":
            self._keep(game, logs, keep)
            ledgers.give_way(game.uid, OTHER[keep])
            return
        # Neither the uids nor the order depend on which laptop chooses this, so both laptops may.
        moved = OTHER[logs.earlier]
        uid = _uid_apart(game.uid, logs, moved)
        self._games[game.uid] = game.model_copy(
            update={"log": logs.chosen(logs.earlier, other_is_kept_apart=True)}
        )
        self._games.setdefault(uid, game.model_copy(update={"uid": uid, "log": logs.apart(moved)}))
        ledgers.give_way(game.uid, moved, uid)

    def _version_in_words(self, game: GameCopy, logs: TwoLogs, laptop: Laptop) -> str:
        summary = self._summarise(game.model_copy(update={"log": logs.apart(laptop)}))
        state = _(
            "{day}, {score}. {verdict}.",
            day=summary.played_on,
            score=summary.score_line,
            verdict=summary.verdict,
        )
        return joined(" ", [state, _activity(logs, laptop)])

    def _doubles(self, season: Season) -> Iterator[str]:
        """Warnings of games that look as if each laptop had entered them."""
        here, file = ({game.uid for game in copy.games} for copy in self._copies.values())
        prints = {game.uid: fingerprint(game, season.names_in(game)) for game in season.games if game.counts}
        only_here = {prints[uid] for uid in here - file if uid in prints}
        doubles = [
            game for game in season.games if game.uid not in here and prints.get(game.uid) in only_here
        ]
        for game in doubles[:DOUBLES_NAMED]:
            yield _(
                "Both laptops entered this result: {game}. If it is one game, void game {number}.",
                game=game_line(season, game),
                number=game.id,
            )
        if len(doubles) > DOUBLES_NAMED:
            yield _("And {count} more.", count=len(doubles) - DOUBLES_NAMED)


def _uid_apart(uid: str, logs: TwoLogs, laptop: Laptop) -> str:
    return uuid5(UUID(uid), logs.digests(laptop)[-1]).hex


def _activity(logs: TwoLogs, laptop: Laptop) -> str:
    moves = logs.own_moves(laptop)
    return _(
        "Last changed {time}, with {count} {count:entry|entries} that the other lacks.",
        count=len(moves),
        time=local_time(moves[-1][0]),
    )
