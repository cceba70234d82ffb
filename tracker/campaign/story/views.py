"""Builds the views of a story."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tracker.campaign.ledger import ChapterBegan, ScenePlayed, StoryChange, StoryChanged
from tracker.campaign.story import story_view as v
from tracker.campaign.story.agenda import Agenda, Due, Offer
from tracker.campaign.story.corrections import divergences
from tracker.campaign.story.progress import CLUB, Holder, SceneKey, Story, Thread, story_from
from tracker.campaign.story.wording import Words
from tracker.campaign.wording import score_line, verdict
from tracker.errors import TrackerError
from tracker.i18n import Message, _
from tracker.scenario.story import Owner
from tracker.text import fold


class StoryViewer:
    def __init__(self, story: Story) -> None:
        self._story, self._rules, self._file = story, story.rules, story.file
        self._agenda = Agenda(story)
        self._words = Words(story.season, story.rules)

    def so_far(self) -> v.StoryView:
        """What has happened, with nothing of what is to come."""
        story, say = self._story, self._rules.say
        done = (each.chapter for each in story.playings if each.closed or (each.game and each.game.counts))
        return v.StoryView(
            title=say(self._file.title),
            summary=say(self._file.summary),
            chronicle=tuple(self._chronicle()),
            done=tuple(dict.fromkeys(done)),
            values=self._values("campaign", None),
            factions=tuple(map(self._faction, self._file.factions)),
            players=tuple(map(self._player, story.players)),
            holdings=tuple(map(self._holding, self._file.holdings)),
            ending=self._ending(),
        )

    def now(self) -> v.StoryView:
        """A formula that fails hides only what is to come."""
        view, agenda = self.so_far(), self._agenda
        try:
            due = tuple(map(self.scene, agenda.due()))
            view = replace(view, open=tuple(self._open(*each) for each in agenda.open), due=due)
            if agenda.is_over and not (due or view.ending):
                view = replace(view, problem=_("No chapter is left, and none of the file's endings holds."))
            return replace(view, divergences=tuple(divergences(self._story)))
        except TrackerError as error:
            return replace(view, problem=str(error))

    def offers(self, sides: Sequence[int]) -> list[v.OfferView]:
        return [self.offer(offer, sides) for offer in self._agenda.offers(sides)]

    def offer(self, offer: Offer, sides: Sequence[int]) -> v.OfferView:
        words, place = self._words, self._file.holdings.get(offer.stake or "")
        return v.OfferView(
            offer.chapter,
            offer.stake,
            offer.scenario,
            words.chapter(offer.chapter, offer.stake),
            self._rules.say(place.text if place else self._file.chapters[offer.chapter].summary),
            words.holder(offer.chooser) if offer.chooser else None,
            self._names(self._story.holders.get(offer.stake or "", ())),
            any(self._agenda.due_before(sides, [offer.chapter])),
            self._rules.say(place.title) if place else words.chapter(offer.chapter),
        )

    def _names(self, holders: Iterable[Holder]) -> tuple[str, ...]:
        return tuple(map(self._words.holder, holders))

    def _table(self, thread: Iterable[int]) -> tuple[str, ...]:
        return tuple(sorted(self._names(thread), key=fold))

    def _said(self, told: Message | None) -> str:
        return self._rules.say(told) if told else ""

    def _changes(self, changes: Iterable[StoryChange]) -> tuple[str, ...]:
        """That a holder lost what another took goes without saying."""
        shown = [change for change in changes if self._words.is_shown(change)]
        taken = {change.holding for change in shown if change.name is None and not change.lost}
        return tuple(self._words.change(each) for each in shown if not (each.lost and each.holding in taken))

    def _chronicle(self) -> Iterator[v.ChronicleEntry]:
        story, words, file = self._story, self._words, self._file
        if file.story:
            scope = Agenda(story_from(story.season, story.rules, ())).context(thread=CLUB).scope
            yield v.ChronicleEntry(
                "prologue", self._rules.say(file.title), self._said(scope.message(file.story))
            )
        entries: list[v.ChronicleEntry] = []
        openings: dict[tuple[str, Thread], int] = {}
        for place, fact in story.taken:
            day = story.season.records[place - 1].day
            if isinstance(fact, ChapterBegan) and (entry := self._game_entry(fact)):
                playing = story.playing_of(fact.game)
                if playing and (index := openings.pop((playing.chapter, playing.thread), None)) is not None:
                    entries[index] = replace(
                        entry, text=entries[index].text, changes=entries[index].changes + entry.changes
                    )
                else:
                    entries.append(entry)
            elif isinstance(fact, ScenePlayed) and fact.scene in ("opening", "choice"):
                chapter, is_choice = file.chapters.get(fact.subject), fact.scene == "choice"
                if not is_choice:
                    openings[fact.subject, story.key_of(fact).table] = len(entries)
                entries.append(
                    v.ChronicleEntry(
                        "choice"
                        if is_choice
                        else "interlude"
                        if chapter and chapter.is_interlude
                        else "chapter",
                        words.heading(fact) if is_choice else words.chapter(fact.subject),
                        self._said(fact.told),
                        fact.chosen or fact.subject,
                        day,
                        changes=self._changes(fact.changes),
                        table=self._table(fact.table),
                    )
                )
        yield from entries
        if goals := story.scenes_of("goal"):
            yield v.ChronicleEntry("goals", _("Secret goals"), changes=tuple(map(words.goal, goals)))
        if (ending := self._ending()) and story.ending:
            day = story.season.records[story.scenes[SceneKey("ending")] - 1].day
            won = [_("The campaign is won by {winners}", winners=ending.winners)] if ending.winners else []
            awards = map(_award_line, ending.awards)
            changes = (*won, *self._changes(story.ending.changes), *awards)
            yield v.ChronicleEntry("ending", ending.title, ending.text, day=day, changes=changes)

    def _game_entry(self, began: ChapterBegan) -> v.ChronicleEntry | None:
        story, playing = self._story, self._story.playing_of(began.game)
        if not (playing and playing.game and playing.stands):
            return None
        game, closed = playing.game, playing.closed
        others = (
            fact.change
            for _place, fact in story.taken
            if isinstance(fact, StoryChanged) and fact.game == game.uid
        )
        return v.ChronicleEntry(
            "chapter",
            self._words.chapter(playing.chapter, began.stake),
            self._said(began.told),
            playing.chapter,
            game.day,
            game.id,
            f"{score_line(story.season, game)}, {verdict(story.season, game)}",
            self._words.ending_of(closed) if closed else "",
            self._said(closed.told) if closed else "",
            self._changes([*others, *(closed.changes if closed else ())]),
            self._table(playing.thread),
            began.stake,
        )

    def _open(self, id: str, thread: Thread) -> v.OpenChapter:
        agenda, chapter = self._agenda, self._file.chapters[id]
        has_players = thread in agenda.threads
        # Who chooses a stake depends on the table, which is not known here.
        chooser = agenda.chooser_of(id, thread) if has_players and (thread or not chapter.stake) else None
        waits = has_players and agenda.scene_before(id, thread) is not None
        context, text = agenda.context(thread=thread), ""
        # A text that names players or a stake may read otherwise at the table that plays it.
        is_settled = "{" not in chapter.story or (len(context.sides) == 2 and not chapter.stake)
        if chapter.story and has_players and is_settled and not (waits or chapter.before):
            scope = context.scope.plus(**context.chapter_names(id, None, chooser))
            text = self._said(scope.message(chapter.story))
        return v.OpenChapter(
            id,
            self._words.chapter(id),
            self._rules.say(chapter.summary),
            self._why(id, thread),
            tuple(self._rules.scenarios_of(id)),
            self._words.holder(chooser) if chooser else None,
            waits,
            self._table(thread),
            text,
        )

    def _why(self, id: str, thread: Thread) -> str:
        chapter, words = self._file.chapters[id], self._words
        if chapter.because:
            return self._said(self._agenda.context(thread=thread).scope.message(chapter.because))
        if (earlier := self._agenda.leading_to(id, thread)) and earlier.closed and earlier.closed.chosen:
            names = {"chapter": words.chapter(earlier.chapter), "ending": words.ending_of(earlier.closed)}
            return _("It follows {chapter}, which ended with “{ending}”.", **names)
        if earlier:
            return _("It follows {chapter}.", chapter=words.chapter(earlier.chapter))
        if chapter.when:
            return _("Its condition holds: {formula}", formula=chapter.when)
        return _("It is open from the start.")

    def scene(self, due: Due) -> v.DueScene:
        whose = [due.chooser] if due.chooser and due.kind in ("choice", "opening") else due.sides
        story, game = self._story, self._story.season.game_ids.get(due.key.game or "")
        return v.DueScene(
            due_id(story, due),
            due.kind,
            due_title(story, due),
            self._names(whose),
            game,
            len(story.players) == len(whose) > 2,
        )

    def _values(self, owner: Owner, whose: Holder | None) -> tuple[v.ValueView, ...]:
        return tuple(
            v.ValueView(
                id,
                self._rules.say(declared.title),
                value := self._story.value(owner, whose, id),
                self._words.value(declared, value),
            )
            for id, declared in self._rules.values[owner].items()
        )

    def _faction(self, id: str) -> v.FactionView:
        story, faction, say = self._story, self._file.factions[id], self._rules.say
        members = [player for player in story.players if story.allegiance(player) == id]
        points = sum(
            row.points
            for player, row in story.standings.items()
            if story.allegiance(story.heir(player)) == id
        )
        values, holdings = self._values("faction", id), story.held_by(id, *members)
        return v.FactionView(
            id, say(faction.title), say(faction.text), self._names(members), points, values, holdings
        )

    def _player(self, id: int) -> v.PlayerView:
        story, faction = self._story, self._story.allegiance(id)
        joined, opened = (
            SceneKey(kind, table=frozenset([id])) in story.scenes for kind in ("joining", "goal")
        )
        return v.PlayerView(
            id,
            self._words.holder(id),
            faction and self._words.holder(faction),
            self._values("player", id),
            story.held_by(id, faction),
            "opened" if opened else "sealed" if joined and self._file.goals else "none",
            faction,
        )

    def _holding(self, id: str) -> v.HoldingView:
        story, place, say = self._story, self._file.holdings[id], self._rules.say
        return v.HoldingView(
            id,
            say(place.title),
            say(place.text),
            self._names(story.holders[id]),
            tuple(self._rules.links[id]),
            place.at,
            place.scenario,
            self._values("holding", id),
            id in self._agenda.at_stake,
            tuple(each if isinstance(each, str) else self._words.holder(each) for each in story.holders[id]),
        )

    def _ending(self) -> v.EndingView | None:
        if (fact := self._story.ending) is None:
            return None
        awards = (
            v.AwardView(self._rules.say(a.title), self._names(a.players), a.points) for a in fact.awards
        )
        title = self._words.ending_of(fact) or fact.subject
        return v.EndingView(
            fact.subject, title, self._said(fact.told), self._names(fact.winners), tuple(awards)
        )


def _award_line(award: v.AwardView) -> str:
    points = _("{points} {points:point|points}", points=award.points)
    return f"{award.title}: {', '.join(award.players)}" + (f" ({points})" if award.points else "")


def due_id(story: Story, due: Due) -> str:
    key = due.key
    game = story.season.game_ids.get(key.game or "")
    return ":".join(map(str, filter(None, [key.kind, key.subject, game, key.number, *sorted(key.table)])))


def due_title(story: Story, due: Due) -> str:
    words, game = Words(story.season, story.rules), story.season.game_ids.get(due.key.game or "")
    match due.kind:
        case "joining":
            return _("Entering the story")
        case "choice":
            return _("Choosing among {chapters}", chapters=list(map(words.chapter, due.among)))
        case "placing":
            return _("Which chapter game {game} was", game=game)
        case "closing":
            return _("After game {game}, {chapter}", game=game, chapter=words.chapter(due.subject))
        case "goal":
            return _("Opening the secret goal")
        case "ending":
            return _("The ending")
    return words.chapter(due.subject)
