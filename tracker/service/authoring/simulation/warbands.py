"""Random warbands and battles for a post-game to follow, made from the words that its files use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import ceil
from random import Random

from tracker.campaign.settings import Settings
from tracker.campaign.warband import changes
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.sequence import Report, models_on_the_board, report_of
from tracker.campaign.warband.state import COUNTERS_AS_FIELDS, Item, Model, Money, Warband
from tracker.engine.commands import NO_INPUTS
from tracker.engine.events import Entry
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.start import laid_out
from tracker.engine.timeline import Timeline
from tracker.i18n import Message
from tracker.scenario.program import Program
from tracker.scenario.roster import ledger_name
from tracker.scenario.traits import KEPT_IN
from tracker.scenario.values import Value, formula_name
from tracker.service.authoring.simulation.answers import plain_setup

SIZES = (1, 2, 3, 4, 4, 6, 8, 8, 12)
MOST_WORDS_GIVEN = 8
ANYBODY = "1"


class Muster:
    """Makes warbands, and changes them between games as a player could in the roster's editor."""

    def __init__(self, rules: WarbandRules, settings: Settings, rng: Random) -> None:
        assert rules.sequence is not None
        self._rules, self._program, self._rng = rules, rules.sequence, rng
        self._currencies = [coin.id for coin in settings.currencies] or list(rules.roster.currencies)
        self._starting_funds = settings.starting_funds()
        self._traits = {trait.title: trait for trait in self._program.traits.values() if trait.kind}
        self._recruits = 0

    def plain(self) -> Warband:
        """Four models, two of them with the tags that the editor asks about."""
        tags = tuple(self._rules.marks[:2] or self._program.scenario.tags)
        models = (self._model(tags if number < 2 else ()) for number in range(4))
        return Warband(models=tuple(models), strongbox=self._starting_funds)

    def founded(self) -> Warband:
        return self.refilled(Warband(strongbox=self._starting_funds), self._rng.choice(SIZES))

    def refilled(self, warband: Warband, size: int) -> Warband:
        rng, tags = self._rng, self._program.scenario.tags
        share, age = rng.choice((0, 0.2, 0.5, 0.5, 0.9)), rng.choice((0, 2, 6, 20))
        best = rng.choice((0, 3, 6, 10, 10))
        common = [*self._rules.roster.share_experience, *self._rules.marks[:1]]
        while len(warband.models) < size:
            odds = {id: share if id in common else min(share, 0.15) for id in tags}
            model = self._model(tuple(id for id in tags if rng.random() < odds[id]))
            counts = {
                id: rng.randint(0, age if id == "experience" else min(age, 2)) for id in self._counters()
            }
            kit = tuple(Item(name=f"K{number}", cost=self._price()) for number in range(rng.randint(0, 2)))
            profile = {id: str(rng.randint(1, best)) for id in model.profile if best}
            model = model.with_counters(counts).model_copy(update={"kit": kit, "profile": profile})
            is_group = self._rules.roster.groups and not model.tags and rng.random() < 0.6
            for number in range(rng.randint(2, 3) if is_group else 1):
                own = {"id": f"{model.id}-{number}", "group": model.name if is_group else ""}
                warband = changes.apply(warband, changes.Recruit(model=model.model_copy(update=own)))
        return warband

    def _counters(self) -> list[str]:
        counters = self._rules.roster.counters
        ids = counters if self._program.scenario.kind else COUNTERS_AS_FIELDS
        return [
            id for id in ids if not (id in counters and counters[id].benches and self._rng.random() < 0.8)
        ]

    def _model(self, tags: tuple[str, ...]) -> Model:
        self._recruits += 1
        name, profile = f"M{self._recruits}", dict.fromkeys(self._rules.roster.profile, "3")
        cost = {id: abs(amount) for id, amount in self._price().items()}
        return Model(id=name, name=name, tags=tags, base_cost=cost, profile=profile)

    def _price(self) -> Money:
        """Rosters also have things with no price, and a few that make their owner cheaper."""
        return {id: self._rng.choice((-5, 0, 0, 0, 1, 5, 10, 15, 20, 30)) for id in self._currencies[:1]}

    def with_luck(self, warband: Warband, words: Sequence[str]) -> Warband:
        """With a new strongbox, and with each of the words as a skill, an item, a faction or the like.

        Where two words cannot both hold, the later one does.
        """
        rng, numbers = self._rng, self._rules.roster.details.items()
        funds = {id: rng.choice((0, rng.randint(1, 20), rng.randint(20, 1000))) for id in self._currencies}
        details = {ledger_name(id): rng.randint(0, 6) for id, each in numbers if each.kind == "number"}
        if rng.random() < 0.5:
            warband = warband.model_copy(update={"strongbox": funds, "details": warband.details | details})
        # A word that is no trait is only a guess, and must not take a trait's place.
        for word in sorted(words, key=self._traits.__contains__)[-MOST_WORDS_GIVEN:]:
            share = rng.choice((0.2, 0.6, 1, 1))
            for model in rng.sample(warband.models, ceil(share * len(warband.models))):
                warband = changes.apply_all(warband, self._gift(word, model, warband))
        return warband

    def _gift(self, word: str, model: Model, warband: Warband) -> Iterator[changes.Change]:
        """A trait goes where it is kept. Any other word could be meant for anything."""
        rules, rng, trait = self._rules, self._rng, self._traits.get(word) or self._rules.trait(word)
        kinds = ["type", "detail"] if self._program.traits else ["type", "detail", *KEPT_IN, *rules.holdings]
        kind = (trait and trait.kind) or ("tag" if word in self._program.scenario.tags else rng.choice(kinds))
        if kind not in KEPT_IN and ledger_name(kind) in rules.holdings and rng.random() < 0.2:
            # An imported roster may have any find among its kit.
            kind = "item"
        if kind == "type":
            yield changes.Amend(model=model.id, type=word)
        elif kind == "detail":
            yield from (changes.Detail(name=name, value=word) for name in rules.details if rng.random() < 0.6)
        elif ledger_name(kind) in rules.details:
            yield changes.Detail(name=ledger_name(kind), value=word)
        elif kind == "item":
            holder = model.id if rng.random() < 0.7 else None
            yield changes.Equip(model=holder, item=Item(name=word, cost=self._price()))
        elif kind in KEPT_IN:
            if word not in getattr(model, KEPT_IN[kind]):
                yield changes.Mark.model_validate({"model": model.id, "what": KEPT_IN[kind], "name": word})
        elif word not in warband.holdings.get(ledger_name(kind), ()):
            yield changes.Hold(topic=ledger_name(kind), name=word)


def battle_report(battle: Program | None, warband: Warband, rules: WarbandRules, rng: Random) -> Report:
    """What a game of this scenario might have told the post-game. Some were played on paper."""
    blank = _blank_report(battle) if battle else Report()
    if battle is None or rng.random() < 0.35:
        return Report(deeds=blank.deeds if rng.random() < 0.7 else ())
    played = [model.id for model in warband.models if rules.is_fit(model) and rng.random() < 0.9]
    losses, most = rng.choice((0, 0, 0.3, 0.6, 1)), rng.choice((1, 3, 8))
    fell = [id for id in played if rng.random() < losses]
    deeds = [deed for deed in blank.deeds if not deed.get("for_winner") and rng.random() < most / 10]

    def varied(values: dict[str, Value]) -> dict[str, Value]:
        return {
            name: type(value)(rng.randint(0, most))
            if isinstance(value, int) and rng.random() < 0.5
            else value
            for name, value in values.items()
        }

    counters = [formula_name(id) for id, each in battle.scenario.trackers.items() if each.kind == "counter"]
    return replace(
        blank,
        played=played,
        fell=fell,
        claimed=[{**deed, "member": rng.choice([None, *played])} for deed in deeds],
        values=varied(dict(blank.values)),
        side_values=varied(dict(blank.side_values or {})),
        models={
            id: varied(dict(blank.models[ANYBODY]))
            | dict.fromkeys(("state", "exact_state"), "out" if id in fell else "standing")
            | {"received": varied(dict.fromkeys(counters, 0))}
            for id in played
        },
    )


@cache
def _blank_report(battle: Program) -> Report:
    """Of a game that is only laid out. Its one model has the values that every unit starts with."""
    setup = plain_setup(battle)
    own = SideSetup(setup.sides[0].name, (UnitSetup(member=ANYBODY),), member=ANYBODY)
    machine = laid_out(battle, replace(setup, sides=(own, *setup.sides[1:])), NO_INPUTS)
    timeline = Timeline.of([Entry("start", Message(""), machine.emitted)])
    return replace(report_of(machine.state, ANYBODY), models=models_on_the_board(timeline, battle, ANYBODY))
