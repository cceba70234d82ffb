"""A battle told in sentences, a chapter for each turn. It tells only what both players have seen."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from tracker.engine import events as e
from tracker.engine import results
from tracker.engine.card import FELLED_BY
from tracker.engine.counting import named_casualties
from tracker.engine.scope import Scope
from tracker.engine.secrecy import VERDICTS, as_read, secret_title
from tracker.engine.state import TEAM, State, evolve
from tracker.engine.timeline import Timeline
from tracker.engine.verdicts import score_line, team_scores
from tracker.i18n import N_, Message, _, fill, translate
from tracker.scenario.program import KeyPath, Program
from tracker.scenario.steps import Log, Use
from tracker.scenario.values import Ref, formula_name
from tracker.service.history.charts import AFTER_THE_TURNS

ON_TABLE = ("standing", "down")
_FIRST_SENTENCE = re.compile(r".+?[.!?](?=\s+[^\sa-zа-яё])|.+", re.DOTALL)


@dataclass(frozen=True)
class Chapter:
    turn: int
    title: str
    sentences: list[str]
    news: list[str]
    """Those of the sentences that a short report keeps: casualties and deeds."""


@dataclass
class _Stretch:
    """The set-up, a turn, or what follows the last turn."""

    before: State
    after: State
    is_ending: bool = False
    lines: list[Message] = field(default_factory=list)


def tell(program: Program, timeline: Timeline) -> list[Chapter]:
    """What was undone is left out, and so is a turn in which nothing was recorded."""
    chapters = (_Teller(program, each, timeline.state).chapter() for each in _stretches(program, timeline))
    return [chapter for chapter in chapters if chapter.sentences]


def _stretches(program: Program, timeline: Timeline) -> list[_Stretch]:
    """Of the scenario's own log lines, two kinds are passed over.

    A line that follows a change on the board repeats the story or is too slight for it. One that follows
    another line, with nothing done in between, explains a rule.
    """
    narration = _narration(program)
    on_board = {"state", *map(formula_name, program.scenario.trackers)}
    stretches = [now := _Stretch(State(), State())]
    for moment in timeline.done:
        is_news = True
        for event in moment.entry.events:
            if isinstance(event, e.PhaseBegan | e.Settled) and not now.is_ending:
                is_ending = isinstance(event, e.Settled) or event.phase in AFTER_THE_TURNS
                if is_ending or (isinstance(event, e.PhaseBegan) and event.turn != now.after.turn):
                    stretches.append(now := _Stretch(now.after, now.after, is_ending))
            now.after = evolve(now.after, event)
            if isinstance(event, e.Logged):
                is_own = event.message.text in narration
                now.lines += [event.message] if is_own and is_news else []
                is_news = not is_own
            elif isinstance(event, e.Changed):
                is_news = event.ref.kind != "unit" or on_board.isdisjoint(event.fields)
            elif isinstance(event, e.Added | e.Counted | e.Removed):
                is_news = not isinstance(event, e.Counted)
    return stretches


def _narration(program: Program) -> set[str]:
    """The texts of the scenario's `log` steps, but for those that show a rule helper's working."""
    working: list[KeyPath] = [("helpers",)]
    steps = {program.paths[id]: step for id, step in program.steps.items()}
    for root in working:
        inside = [steps.pop(path) for path in list(steps) if path[: len(root)] == root]
        working += [("procedures", step.use) for step in inside if isinstance(step, Use)]
    return {step.log for step in steps.values() if isinstance(step, Log)}


class _Teller:
    def __init__(self, program: Program, stretch: _Stretch, final: State) -> None:
        self._program, self._stretch, self._final = program, stretch, final
        self._before, self._after = stretch.before, stretch.after
        # The result's names are the corrected ones.
        names = (side.name for side in results.standing_result(final).sides)
        self._sides = dict(zip(final.sides, names, strict=True))
        self._scope = Scope(program, stretch.after)
        self._words = self._scope.words

    def chapter(self) -> Chapter:
        turn, is_ending = self._after.turn, self._stretch.is_ending
        lines = list(dict.fromkeys(map(self._first_sentence, self._stretch.lines)))
        news = [
            *(each for side in self._sides for each in self._losses(side)),
            *self._fallen_neutrals(),
            *self._deeds(),
            *self._departures(),
        ]
        if not self._before.sides:
            return Chapter(0, _("Set-up"), [*lines, *self._deployment(), *news, *self._scores()], news)
        sentences = [
            *self._arrivals(),
            *lines,
            *news,
            *self._secrets(),
            *self._scores(),
            *(self._ending() if is_ending else ()),
        ]
        return Chapter(turn, _("The end") if is_ending else _("Turn {turn}", turn=turn), sentences, news)

    def _departures(self) -> Iterator[str]:
        for side in self._before.sides:
            was_playing, is_playing = side in self._before.playing, side in self._after.playing
            if was_playing != is_playing:
                line = N_("{side} is back in the game") if is_playing else N_("{side} is out of the game")
                yield self._words(Message(line, {"side": self._sides[side]})) + "."

    def _first_sentence(self, line: Message) -> str:
        """The rest of a line tells the players what to do."""
        template = self._program.translate(line.text).strip()
        first = _FIRST_SENTENCE.match(template)
        text = fill(first[0] if first else "", line.values, self._program.translate)
        return text if text.endswith((".", "!", "?", "…")) else f"{text}."

    def _states(self, side: Ref) -> dict[Ref, tuple[str, str]]:
        """Each unit's state as the chapter began, and as it ended."""
        return {
            unit: (self._before.things.get(unit, {}).get("state", ""), self._after.things[unit]["state"])
            for unit in self._after.all("unit", side=side)
        }

    def _deployment(self) -> Iterator[str]:
        for side, name in self._sides.items() if self._final.turn else ():
            counts = Counter(now for _old, now in self._states(side).values())
            placed, held = sum(counts[state] for state in ON_TABLE), counts["reserve"]
            if held:
                yield _(
                    "{side} deploys {placed} and keeps {held} in reserve.",
                    side=name,
                    placed=placed,
                    held=held,
                )
            else:
                yield _("{side} deploys a force of {placed}.", side=name, placed=placed)

    def _arrivals(self) -> Iterator[str]:
        arrived = {}
        for side, name in self._sides.items():
            states = self._states(side).values()
            came = sum(old == "reserve" and now in (*ON_TABLE, "out") for old, now in states)
            arrived[name] = came - sum(old in ON_TABLE and now == "reserve" for old, now in states)
        if len(arrived) > 1 and min(arrived.values()) == max(arrived.values()) > 0:
            yield _("Each side brings on {count} from reserve.", count=max(arrived.values()))
            return
        for name, count in arrived.items():
            if count > 0:
                yield _("{side} brings on {count} from reserve.", side=name, count=count)

    def _losses(self, side: Ref) -> Iterator[str]:
        """A unit that is out only by a guess from a count is counted, and never named."""
        name, states = self._sides[side], self._states(side)
        were_out, are_out = _known_out(self._before, side), _known_out(self._after, side)
        fell = [unit for unit in are_out if unit not in were_out]
        back = [unit for unit in were_out if states[unit][1] != "out"]
        groups: dict[tuple[Ref | None, bool], list[str]] = {}
        for unit in fell:
            killer = self._final.things[unit].get(FELLED_BY) or self._after.things[unit].get(FELLED_BY)
            may_be_earlier = not killer and self._before.things.get(unit, {}).get("guessed", False)
            groups.setdefault((killer, may_be_earlier), []).append(self._words(unit))
        for (killer, may_be_earlier), names in groups.items():
            units = listed(names)
            if killer:
                yield _(
                    "{side} loses {units} to {killer}.", side=name, units=units, killer=self._called(killer)
                )
            elif may_be_earlier:
                yield _("By now {side} has lost {units}.", side=name, units=units)
            else:
                yield _("{side} loses {units}.", side=name, units=units)
        if back:
            yield _("{side} has {units} back in play.", side=name, units=listed(list(map(self._words, back))))
        others = (pair for unit, pair in states.items() if unit not in fell and unit not in back)
        if (unnamed := sum((now == "out") - (old == "out") for old, now in others)) > 0:
            yield _("{side} takes {count} unnamed {count:casualty|casualties}.", side=name, count=unnamed)

    def _fallen_neutrals(self) -> Iterator[str]:
        for unit in self._after.neutrals:
            fields = self._after.things[unit]
            if fields["state"] != "out" or self._before.things.get(unit, {}).get("state") == "out":
                continue
            if killer := fields.get(FELLED_BY):
                yield _("{unit} falls to {killer}.", unit=self._words(unit), killer=self._called(killer))
            else:
                yield _("{unit} is out of the game.", unit=self._words(unit))

    def _called(self, unit: Ref) -> str:
        name, side = Scope(self._program, self._final).words(unit), self._final.things[unit]["side"]
        return _("{unit} ({side})", unit=name, side=self._sides[side]) if side else name

    def _deeds(self) -> Iterator[str]:
        for deed in self._after.all("deed"):
            side, last = self._after.things[deed]["side"], self._final.things[deed]
            if side and side == last["side"] != self._before.things.get(deed, {}).get("side"):
                who = self._called(last["unit"]) if last["unit"] else self._sides[side]
                yield _("{who} earns the deed “{deed}”.", who=who, deed=self._words(deed))

    def _secrets(self) -> Iterator[str]:
        for key, secret in self._after.secrets.items():
            earlier, opened = self._before.secrets.get(key), secret.opened
            if opened and opened.value is not None and not (earlier and earlier.opened):
                sealed = secret.sealed
                told = {
                    "title": self._words(secret_title(self._scope, sealed)),
                    "value": self._words(as_read(self._scope, sealed, opened.value)),
                    "verdict": translate(VERDICTS[opened.verdict]),
                }
                if sealed.owner is None:
                    yield _("The secret “{title}” comes to light: {value} ({verdict}).", **told)
                else:
                    owner = [self._sides[side] for side in sealed.owners]
                    yield _(
                        "{owner} {owner:opens|open} the secret “{title}”: {value} ({verdict}).",
                        owner=owner,
                        **told,
                    )

    def _scores(self) -> Iterator[str]:
        scores = self._after.scores[len(self._before.scores) :]
        for side, name in self._sides.items():
            sources: Counter[str] = Counter()
            for scored in scores:
                if scored.side == side:
                    sources[self._words(scored.reason)] += scored.points
            if sources:
                yield _score_sentence(name, sources)
        if scores and not self._stretch.is_ending:
            totals = team_scores(
                (name, self._after.score(side), self._after.things[side].get(TEAM, ""))
                for side, name in self._sides.items()
            )
            yield _("The score is {score}.", score=results.scoreboard(totals))

    def _ending(self) -> Iterator[str]:
        if not (result := self._final.result):
            return
        if len(self._final.results) > 1:
            yield _("The result was corrected afterwards.")
        yield _("{verdict} ({scores})", verdict=results.verdict(result), scores=score_line(result)) + "."
        yield from map(self._words, results.score_notes(Scope(self._program, self._final)))
        kills = self._final.kills
        if (most := max(kills.values(), default=0)) > 1:
            best = [self._called(unit) for unit, count in kills.items() if count == most]
            yield _("The most kills on record, {count}, went to {units}.", count=most, units=listed(best))


def listed(names: list[str]) -> str:
    *others, last = names
    return _("{others} and {last}", others=others, last=last) if others else last


def _known_out(state: State, side: Ref) -> list[Ref]:
    return [unit for unit, casualty in named_casualties(state, side).items() if casualty == "out"]


def _score_sentence(side: str, sources: Counter[str]) -> str:
    total = sum(sources.values())
    why = "; ".join(
        sources if len(sources) == 1 else (f"{reason} {points:+}" for reason, points in sources.items())
    )
    if total < 0:
        return _("{side} drops {count} {count:point|points} ({why}).", side=side, count=-total, why=why)
    return _("{side} scores {count} {count:point|points} ({why}).", side=side, count=total, why=why)
