"""A story laid out for formulas: in a chapter's conditions, and at the start of a game or a scene."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from tracker.campaign.ledger import ScenePlayed
from tracker.campaign.story.progress import CLUB, Holder, Story, Thread
from tracker.campaign.story.scene_programs import scene_program
from tracker.engine.events import Added, Assigned, Event
from tracker.engine.scope import Scope
from tracker.engine.state import Groups, State
from tracker.engine.story_things import HAS_LEFT, HOLDERS, members_of
from tracker.i18n import Message
from tracker.scenario.story import ALLEGIANCE, Owner
from tracker.scenario.values import Choice, Ref, Value, formula_name

CAMPAIGN = Ref("campaign", "campaign")


class FormulaContext:
    """`sides` are the players at the table. Every other player is there too, to be read."""

    def __init__(self, story: Story, sides: Sequence[int], thread: Thread = CLUB) -> None:
        self.story = story
        self.sides = sides
        self.thread = thread
        others = [id for id in story.season.players if id not in sides]
        self.refs: dict[Holder, Ref] = {
            **{id: Ref("side", str(number)) for number, id in enumerate(sides, 1)},
            **{id: Ref("player", str(number)) for number, id in enumerate(others, len(sides) + 1)},
            **{id: Ref("faction", id) for id in story.file.factions},
        }

    def events(self, **given: Value) -> tuple[Event, ...]:
        """What a game with these sides starts with, besides their `side_values`."""
        things = (Added(ref, own) for ref, own in self._things.items() if ref.kind != "side")
        return (*things, *(Assigned(name, value) for name, value in (self._names | given).items()))

    def side_values(self, player: int) -> dict[str, Value]:
        return self._things[self.refs[player]]

    @cached_property
    def scope(self) -> Scope:
        things, groups = dict(self._things), Groups()
        for number, id in enumerate(self.sides, 1):
            enemy = self.refs[self.sides[number % 2]] if len(self.sides) == 2 else None
            things[self.refs[id]] = (
                things[self.refs[id]] | self._identity(id) | {"enemy": enemy, "number": number}
            )
        for ref in things:
            groups[ref.kind, None] = (*groups.get((ref.kind, None), ()), ref)
        state = State(things=things, groups=groups, values=self._names)
        return Scope(scene_program(self.story.rules, "choice"), state)

    def in_chapter(self, chapter: str, stake: str | None = None) -> Scope:
        """With the names that a chapter's texts and formulas have."""
        chooser = self.players_in(self.story.file.chapters[chapter].chooser)[:1]
        return self.scope.plus(**self.chapter_names(chapter, stake, next(iter(chooser), None)))

    def chapter_names(self, chapter: str, stake: str | None, chooser: int | None) -> dict[str, Value]:
        return {
            "chapter": Choice(chapter, self.story.rules.title_of(chapter)),
            "stake": self._holding(stake),
            "chooser": self.refs.get(self.story.heir(chooser or 0)),
        }

    def players_in(self, formula: str | None, scope: Scope | None = None) -> list[int]:
        """Those whom a formula gives. A faction stands for its players."""
        scope = scope or self.scope
        named = scope.things(formula, *HOLDERS) if formula else ()
        refs = [
            each
            for ref in named
            for each in (members_of(scope.state, ref) if ref.kind == "faction" else [ref])
        ]
        ids = {ref: id for id, ref in self.refs.items() if isinstance(id, int)}
        return [ids[ref] for ref in dict.fromkeys(refs)]

    def players(self, ids: Iterable[int]) -> list[Ref]:
        return [self.refs[heir] for id in ids if (heir := self.story.heir(id)) in self.refs]

    def _holding(self, id: str | None) -> Ref | None:
        return Ref("holding", id) if id in self.story.holders else None

    @cached_property
    def _names(self) -> dict[str, Value]:
        file = self.story.file
        factions = {id: self.refs[id] for id in file.factions}
        holdings = {id: Ref("holding", id) for id in file.holdings}
        return {
            "campaign": CAMPAIGN,
            "players": [self.refs[id] for id in self.story.players],
            "factions": factions,
            "all_factions": list(factions.values()),
            "holdings": holdings,
            "all_holdings": list(holdings.values()),
            "chapters": {id: self._chapter(id) for id in file.chapters},
            "underdog": self.refs[min(self.sides, key=self._strength)] if self.sides else None,
            **dict.fromkeys(("chapter", "stake", "chooser")),
        }

    def _strength(self, player: int) -> tuple[int, int, str]:
        """The name settles a tie, so that it does not matter which side was entered first."""
        story = self.story
        held = story.held_by(player, story.allegiance(player))
        return len(held), story.standings[player].points, story.season.players[player].name

    def _chapter(self, id: str) -> dict[str, Value]:
        chapter = self.story.file.chapters[id]
        closed = [each for each in self.story.playings_of(id, self.thread) if each.closed]
        last = (closed[-1].closed if closed else None) or _NOT_PLAYED
        game, stake = (closed[-1].game, closed[-1].stake) if closed else (None, None)
        winners = self.players(last.winners)
        losers = [
            each for each in self.players(self.story.players_of(game) if game else ()) if each not in winners
        ]
        ending = chapter.endings.get(last.chosen)
        return {
            "title": Message(chapter.title),
            "played": len(closed),
            "winners": winners,
            "winner": next(iter(winners), None),
            "loser": next(iter(losers), None) if winners else None,
            "ending": Choice(last.chosen, Message(ending.title)) if ending else "",
            "outcome": {name: last.outcome.get(name, 0) for name in chapter.outcome},
            "stake": self._holding(stake),
        }

    @cached_property
    def _things(self) -> dict[Ref, dict[str, Value]]:
        story, file = self.story, self.story.file
        things = {CAMPAIGN: self._values("campaign", None) | {"name": Message(file.title)}}
        for id, faction in file.factions.items():
            things[self.refs[id]] = self._values("faction", id) | _named(id, faction.title, faction.text)
        for player in story.season.players:
            ref = self.refs[player]
            things[ref] = self._player(player) | ({} if ref.kind == "side" else self._identity(player))
        for id, place in file.holdings.items():
            things[Ref("holding", id)] = {
                **self._values("holding", id),
                **_named(id, place.title, place.text),
                "holders": [self.refs[holder] for holder in story.holders[id]],
                "links": [Ref("holding", link) for link in story.rules.links[id]],
                "shared": place.shared,
                "of factions": file.held_by == "faction",
            }
        # The sides come in their own order, whatever the order in which they joined.
        return {self.refs[id]: {} for id in self.sides} | things

    def _identity(self, id: int) -> dict[str, Value]:
        player = self.story.season.players[id]
        return {"name": player.name, "member": str(player.warband)}

    def _player(self, id: int) -> dict[str, Value]:
        story, row = self.story, self.story.standings[id]
        return self._values("player", id) | {
            ALLEGIANCE: self.refs.get(story.allegiance(id) or ""),
            "campaign_points": row.points,
            "rank": row.rank,
            "wins": row.won,
            "games": row.played,
            HAS_LEFT: id not in story.players,
        }

    def _values(self, owner: Owner, whose: Holder | None) -> dict[str, Value]:
        return {
            formula_name(id): declared.for_formulas(self.story.value(owner, whose, id))
            for id, declared in self.story.rules.values[owner].items()
        }


_NOT_PLAYED = ScenePlayed.model_construct(scene="closing")


def _named(id: str, title: str, text: str) -> dict[str, Value]:
    """An answer names a thing by its label."""
    return {"id": id, "label": id, "name": Message(title), "text": Message(text)}
