"""Where the ledgers of two laptops disagree, and the entries that settle it.

A choice is written as ordinary entries. They travel with the next export, so nobody is asked again.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, combinations, takewhile
from typing import Literal, cast

from tracker.campaign.ledger import (
    Correction,
    Entry,
    Fact,
    HouseRulesAdopted,
    PlayerJoined,
    PointsAwarded,
    RulesAgreed,
    ScenePlayed,
    StoryAdopted,
    StoryChanged,
    WarbandChanged,
    dump_entry,
    facts_in_force,
    in_written_order,
    load_entry,
)
from tracker.campaign.membership import merge_players
from tracker.campaign.results import player_key
from tracker.campaign.season import Player, Season
from tracker.campaign.warband.changes import Conclude, Recruit, subject
from tracker.campaign.warband.history import aftermath
from tracker.campaign.warband.of_season import batches, warband_of
from tracker.campaign.warband.state import free_name
from tracker.campaign.wording import ledger_lines
from tracker.errors import TrackerError
from tracker.i18n import N_, _, joined

Laptop = Literal["here", "file"]
Keep = Literal["here", "file", "both"]
OTHER: dict[Laptop, Laptop] = {"here": "file", "file": "here"}
SETTLED = N_("settled in a merge")
CHANGES_QUOTED = 4


@dataclass(frozen=True)
class Conflict:
    key: str
    """The same each time that the same file meets the same save."""
    kind: Literal["name", "post-game", "correction", "game", "story"]
    what: str
    ways: Mapping[Keep, str]
    """What each choice comes to."""


Choose = Callable[[Conflict], Keep]
PostGame = tuple[int, str]
"""A warband, and the uid of the game that it played."""


class Ledgers:
    """Two ledgers read as one season, and the corrections that the choices made so far call for."""

    def __init__(self, union: Season, held: Mapping[Laptop, Collection[str]], choose: Choose) -> None:
        """`held` has the uids of each laptop's entries."""
        self._union, self._held, self._choose = union, held, choose
        records = {laptop: [each for each in union.records if each.uid in held[laptop]] for laptop in OTHER}
        self._facts = {laptop: facts_in_force(records[laptop]) for laptop in OTHER}
        self._last_correction = {
            laptop: {
                record.entry.target: record
                for record in in_written_order(records[laptop])
                if isinstance(record.entry, Correction)
            }
            for laptop in OTHER
        }
        self._done = {laptop: self._post_games(self._facts[laptop]) for laptop in OTHER}
        self._wanted: dict[int, Fact | None] = {}
        self._settled: set[PostGame] = set()
        self._logs_settled: set[str] = set()

    def settle(self) -> list[Entry]:
        """Ask about every conflict that is left, and give the entries for all the choices."""
        for post_game in self._done_twice():
            self.settle_post_game(post_game)
        self._count_each_battle_once()
        self._settle_corrections()
        entries = self._corrections(self._wanted)
        while namesakes := next(self._namesakes(season := self._union.after(entries)), None):
            entries += self._settle_name(season, *namesakes)
        return [*entries, *(self._settle_story(season) if season.has_story else ())]

    def _settle_story(self, season: Season) -> Iterator[Entry]:
        """A scene counts once. If the laptops disagree on one, the players choose."""
        from tracker.campaign.story.conflicts import recorded_twice, version_in_words

        here, file = ([place for place, _fact in self._only_on(laptop)] for laptop in OTHER)
        for twice in recorded_twice(season, here, file):
            if (voided := twice.repeats) is None:
                versions: dict[Laptop, list[int]] = {"here": twice.here, "file": twice.file}
                ways: dict[Keep, str] = {
                    laptop: version_in_words(season, versions[laptop]) for laptop in OTHER
                }
                first: Laptop = "here" if season.came_before(twice.here[0], twice.file[0]) else "file"
                ways["both"] = both_scenes(first)
                key = f"{self._uid(twice.here[0])} {self._uid(twice.file[0])}"
                keep = self._choose(Conflict(key, "story", scene_played_twice(), ways))
                voided = versions[OTHER[first if keep == "both" else keep]]
            for place in voided:
                paid = fact.paid if isinstance(fact := season.facts[place], ScenePlayed) else ()
                yield from (
                    Correction(target=each, note=SETTLED) for each in (place, *paid) if each in season.facts
                )

    def warnings(self) -> Iterator[str]:
        """Of what is no conflict, but may be one change made twice."""
        news = [[fact for _place, fact in self._only_on(laptop)] for laptop in OTHER]
        if all(
            any(isinstance(fact, RulesAgreed | HouseRulesAdopted | StoryAdopted) for fact in facts)
            for facts in news
        ):
            yield _("The rules were changed on both laptops. The later change counts.")
        here, file = (
            {
                fact.warband
                for fact in facts
                if isinstance(fact, WarbandChanged) and isinstance(fact.change, Recruit) and not fact.game
            }
            for facts in news
        )
        for warband in self._union.warbands:
            if warband in here & file:
                yield _(
                    "{player} added models on both laptops. All are kept: check the roster for doubles.",
                    player=self._union.owner(warband).name,
                )

    def give_way(self, log: str, laptop: Laptop, moved_to: str | None = None) -> None:
        """Void what followed from that laptop's version of a log, or move it to a separate log.

        A log is a battle's or a post-game's, and is named by uid.
        """
        self._logs_settled.add(log)
        self._wanted |= {place: fact for place, fact in self._only_on(OTHER[laptop]) if _follows(fact, log)}
        for place, fact in self._only_on(laptop):
            if isinstance(fact, ScenePlayed) and log in (fact.game, fact.log):
                self._wanted |= dict.fromkeys((place, *fact.paid))
            elif _follows(fact, log):
                self._wanted[place] = None if moved_to is None else _moved(fact, log, moved_to)

    def settle_post_game(self, post_game: PostGame, under_way: Mapping[Laptop, str] | None = None) -> Keep:
        """`under_way` tells how far the post-game has got on a laptop that has not finished it."""
        warband, game = post_game = self._union.aliases.resolve(post_game[0]), post_game[1]
        ways: dict[Keep, str] = {
            laptop: self._post_game_in_words(post_game, laptop) or (under_way or {}).get(laptop, "—")
            for laptop in OTHER
        }
        ways["both"] = _("The warband gets the gains and losses of both.")
        what = _(
            "{player} did the post-game of game {number} on both laptops.",
            player=self._union.owner(warband).name if warband in self._union.warbands else "?",
            number=self._union.game_ids[game],
        )
        keep = self._choose(Conflict(f"{self._uid(warband)} {game}", "post-game", what, ways))
        self._wanted |= self._post_game_facts(post_game, keep)
        self._settled.add(post_game)
        return keep

    def _post_games(self, facts: Mapping[int, Fact]) -> dict[PostGame, set[int]]:
        """The positions of the entries that say that a post-game is done."""
        done = defaultdict(set)
        for place, fact in facts.items():
            if isinstance(fact, WarbandChanged) and _concludes(fact):
                done[self._union.aliases.resolve(fact.warband), fact.game or ""].add(place)
        return dict(done)

    def _done_twice(self) -> Iterator[PostGame]:
        in_union = self._post_games(self._union.facts)
        for post_game, here in self._done["here"].items():
            (warband, game), file = post_game, self._done["file"].get(post_game, here)
            if file == here or post_game in self._settled or game in self._logs_settled:
                continue
            # If the union is what one laptop has, that laptop has already seen the other's post-game.
            is_open = in_union.get(post_game) not in (here, file) or any(map(self._is_contested, here | file))
            if is_open and warband in self._union.warbands and game in self._union.game_ids:
                yield post_game

    def _post_game_facts(self, post_game: PostGame, keep: Keep) -> dict[int, Fact | None]:
        kept: dict[int, Fact | None] = {}
        every: dict[int, Fact | None] = {}
        for laptop in OTHER:
            for conclusion in self._done[laptop].get(post_game, ()):
                for place in self._written_with(conclusion):
                    every[place] = None
                    if keep in (laptop, "both"):
                        kept[place] = self._facts[laptop].get(place)
        return every | kept

    def _written_with(self, conclusion: int) -> list[int]:
        """The positions of one post-game's entries, which include what it paid to an opponent."""
        records = self._union.records
        last = records[conclusion - 1]
        earlier = takewhile(
            lambda record: (
                record.at == last.at
                and isinstance(record.entry, WarbandChanged | PointsAwarded | StoryChanged)
                and record.entry.game == getattr(last.entry, "game", "")
                and not (_concludes(record.entry) or _in_battle(record.entry))
            ),
            (records[index] for index in reversed(range(conclusion - 1))),
        )
        return [conclusion, *(record.position for record in earlier)]

    def _post_game_in_words(self, post_game: PostGame, laptop: Laptop) -> str:
        warband, game = post_game
        if post_game not in self._done[laptop] or warband not in self._union.warbands:
            return ""
        season = self._union.after(self._corrections(self._post_game_facts(post_game, laptop)))
        *changes, strongbox, _worth = map(
            season.say, aftermath(batches(season, warband), season.game_ids[game])
        )
        if len(changes) > CHANGES_QUOTED:
            changes[CHANGES_QUOTED:] = [_("And {count} more.", count=len(changes) - CHANGES_QUOTED)]
        return joined(" ", [*changes, strongbox])

    def _count_each_battle_once(self) -> None:
        """A battle that ended in the same way on both laptops wrote its kills and gains on both."""
        written: dict[Laptop, dict[str, list[int]]] = {laptop: defaultdict(list) for laptop in OTHER}
        for laptop, by_game in written.items():
            conclusions = chain.from_iterable(self._done[laptop].values())
            after_battle = set(chain.from_iterable(map(self._written_with, conclusions)))
            for place, fact in self._only_on(laptop):
                is_award = isinstance(fact, PointsAwarded) and place not in after_battle
                if (is_award or _in_battle(fact)) and (game := getattr(fact, "game", None)):
                    by_game[game].append(place)
        for game in (written["here"].keys() & written["file"].keys()) - self._logs_settled:
            here, file = (written[laptop][game] for laptop in OTHER)
            first, second = (here, file) if self._union.came_before(here[0], file[0]) else (file, here)
            if first[0] in self._union.facts:
                self._wanted |= dict.fromkeys(second)

    def _is_contested(self, place: int) -> bool:
        """Whether each laptop has corrected the entry in its own way, unseen by the other."""
        return self._facts["here"].get(place) != self._facts["file"].get(place) and all(
            place in last and last[place].uid not in self._held[OTHER[laptop]]
            for laptop, last in self._last_correction.items()
        )

    def _settle_corrections(self) -> None:
        places = [p for p in self._last_correction["here"] if p not in self._wanted and self._is_contested(p)]
        if not places:
            return
        original = {line.position: line.text for line in ledger_lines(self._union)}
        readings = {laptop: self._readings(places, laptop) for laptop in OTHER}
        for place in places:
            last = {laptop: self._last_correction[laptop][place] for laptop in OTHER}
            ways: dict[Keep, str] = {
                laptop: _(
                    "{entry} Reason: {reason}",
                    entry=readings[laptop].get(place) or _("The entry is void."),
                    reason=self._union.terms(last[laptop].entry.note),
                )
                for laptop in OTHER
            }
            later = max(OTHER, key=lambda laptop: last[laptop].order)
            ways["both"] = both_corrections(later)
            what = _(
                "Entry {entry} of the ledger was corrected on both laptops. It said: {old}",
                entry=place,
                old=original.get(place, "—"),
            )
            keep = self._choose(Conflict(self._uid(place), "correction", what, ways))
            self._wanted[place] = self._facts[later if keep == "both" else keep].get(place)

    def _readings(self, places: Collection[int], laptop: Laptop) -> dict[int, str]:
        """How those of the entries read that the laptop has not voided."""
        facts = {place: self._facts[laptop][place] for place in places if place in self._facts[laptop]}
        union = self._union
        records = [replace(each, entry=facts.get(each.position, each.entry)) for each in union.records]
        lines = ledger_lines(Season(union.name, union.system, records, union.games, union.terms))
        return {line.position: line.text for line in lines if line.position in facts}

    def _namesakes(self, season: Season) -> Iterator[tuple[Player, Player]]:
        """The one from this laptop comes first."""
        by_name = defaultdict(list)
        for player in season.players.values():
            by_name[player_key(player.name)].append(player)
        for key, players in by_name.items():
            for one, other in combinations(players, 2):
                known = {
                    laptop: [self._name_on(laptop, each) == key for each in (one, other)] for laptop in OTHER
                }
                # An old ledger can have both `Anna` and `Anna.`, who are two players already.
                if not any(map(all, known.values())):
                    yield (other, one) if known["here"][1] else (one, other)

    def _name_on(self, laptop: Laptop, player: Player) -> str | None:
        fact = self._facts[laptop].get(player.id)
        return player_key(fact.name) if isinstance(fact, PlayerJoined) else None

    def _settle_name(self, season: Season, here: Player, file: Player) -> Sequence[Entry]:
        # Whoever joined later gives way, so that two laptops that both choose this agree.
        newer = file if season.came_before(here.id, file.id) else here
        plans: dict[Keep, tuple[Entry, str]] = {
            "here": _one_player(season, here, file),
            "file": _one_player(season, file, here),
            "both": _two_players(season, newer),
        }
        what = _("{player} joined on both laptops.", player=here.name)
        ways = {keep: words for keep, (_entry, words) in plans.items()}
        keep = self._choose(Conflict(f"{self._uid(here.id)} {self._uid(file.id)}", "name", what, ways))
        return [plans[keep][0]]

    def _corrections(self, wanted: Mapping[int, Fact | None]) -> list[Entry]:
        return [
            Correction(target=place, replacement=wanted[place], note=SETTLED)
            for place in sorted(wanted)
            if wanted[place] != self._union.facts.get(place) or self._is_contested(place)
        ]

    def _only_on(self, laptop: Laptop) -> Iterator[tuple[int, Fact]]:
        """The facts that are in force there and not on the other laptop."""
        others = self._facts[OTHER[laptop]]
        return ((place, fact) for place, fact in self._facts[laptop].items() if place not in others)

    def _uid(self, place: int) -> str:
        return self._union.records[place - 1].uid


def both_corrections(later: Laptop) -> str:
    if later == "here":
        return _("Only one can count, so the later does: the one made here.")
    return _("Only one can count, so the later does: the one in the file.")


def scene_played_twice() -> str:
    return _("The same steps of the story were played on both laptops.")


def both_scenes(first: Laptop) -> str:
    if first == "here":
        return _("Only one can count, so the earlier does: the one played here.")
    return _("Only one can count, so the earlier does: the one in the file.")


def _follows(fact: Fact, log: str) -> bool:
    """The models that a log brings in have ids that begin as its uid does."""
    model = subject(fact.change) if isinstance(fact, WarbandChanged) else None
    return getattr(fact, "game", None) == log or (model or "").startswith(f"{log[:8]}-")


def _moved(fact: Fact, log: str, to: str) -> Fact:
    return cast(Fact, load_entry(dump_entry(fact).replace(log, to).replace(f'"{log[:8]}-', f'"{to[:8]}-')))


def _in_battle(entry: Entry) -> bool:
    return isinstance(entry, WarbandChanged | StoryChanged) and entry.in_battle


def _concludes(entry: Entry) -> bool:
    return isinstance(entry, WarbandChanged) and isinstance(entry.change, Conclude)


def _one_player(season: Season, kept: Player, other: Player) -> tuple[Entry, str]:
    try:
        [entry] = merge_players(season, other, kept)
    except TrackerError:
        # They have played each other, so they are two people.
        return _two_players(season, other)
    after = season.after([entry])
    models = [model.name for model in warband_of(after, after.players[kept.id].warband).models]
    return entry.model_copy(update={"note": SETTLED}), _(
        "One player, with the games and points of both. Roster: {models}.",
        models=[*models[:CHANGES_QUOTED], "…"] if len(models) > CHANGES_QUOTED else models,
    )


def _two_players(season: Season, renamed: Player) -> tuple[Entry, str]:
    name = free_name(renamed.name, (player.name for player in season.players.values()))
    joining = season.facts[renamed.id].model_copy(update={"name": name})
    return Correction(target=renamed.id, replacement=joining, note=SETTLED), _(
        "Two people. The one who joined at {time} becomes {name}.",
        time=local_time(season.records[renamed.id - 1].at),
        name=name,
    )


def local_time(at: str) -> str:
    return f"{datetime.fromisoformat(at).astimezone():%Y-%m-%d %H:%M}"
