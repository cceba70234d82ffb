"""The models that a warband takes into a game. The limits only warn: the table outranks the app."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass

from tracker.campaign.warband.describe import money
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Model, Money, Warband, total
from tracker.engine.forces import UnitSetup, parse_tag
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, later
from tracker.scenario.program import Program
from tracker.scenario.values import Value

UPKEEP = N_("upkeep")
"""The note on the ledger's entry that pays for a force."""


@dataclass(frozen=True)
class Limits:
    currency: str
    threshold: int | None
    field_strength: int | None

    def cost(self, models: Collection[Model]) -> int:
        return sum(model.cost.get(self.currency, 0) for model in models)

    def totals(self, models: Collection[Model]) -> str:
        return _(
            "Cost {cost} of {threshold} · Models {count} of {strength}",
            cost=self.cost(models),
            threshold="∞" if self.threshold is None else self.threshold,
            count=sum(model.count for model in models),
            strength="∞" if self.field_strength is None else self.field_strength,
        )

    def breaches(self, models: Collection[Model]) -> Iterator[Message]:
        size = sum(model.count for model in models)
        if self.threshold is not None and self.cost(models) > self.threshold:
            over = self.cost(models) - self.threshold
            yield later("Over the threshold of {limit} by {over}.", limit=self.threshold, over=over)
        if self.field_strength is not None and size > self.field_strength:
            over = size - self.field_strength
            yield later("Over the field strength of {limit} by {over}.", limit=self.field_strength, over=over)


def fit_to_fight(warband: Warband, rules: WarbandRules) -> list[Model]:
    """A model stays out if the strongbox cannot pay its upkeep, after that of the models before it."""
    fit: list[Model] = []
    for model in filter(rules.is_fit, warband.models):
        if not unpaid(warband, [*fit, model], rules):
            fit.append(model)
    return fit


def upkeep(force: Collection[Model], rules: WarbandRules) -> Money:
    return total(trait.upkeep for model in force for trait in rules.traits_of(model))


def unpaid(warband: Warband, force: Collection[Model], rules: WarbandRules) -> Message | None:
    """Why this force cannot be fielded, if the strongbox cannot pay its upkeep."""
    due = upkeep(force, rules)
    if all(amount <= warband.strongbox.get(currency, 0) for currency, amount in due.items()):
        return None
    return later(
        "The strongbox cannot pay the upkeep of {names} ({amounts}). Leave a model out, or add to it.",
        names=[model.name for model in force if upkeep([model], rules)],
        amounts=money(due),
    )


def warnings(force: Collection[Model], limits: Limits, rules: WarbandRules) -> list[Message]:
    unfit = [model.name for model in force if not rules.is_fit(model)]
    return [*limits.breaches(force), *(later("{name} should miss this game.", name=name) for name in unfit)]


def units(warband: Warband, fielded: Collection[str], program: Program) -> tuple[UnitSetup, ...]:
    """The whole roster, since a scenario may count those left behind. `fielded` are model ids."""
    return tuple(
        UnitSetup(model.name, game_tags(model, program), model.id in fielded, model.id, model.cost)
        for model in warband.models
    )


def game_tags(model: Model, program: Program) -> dict[str, Value]:
    """Those of its tags that mean something in this game."""
    known: list[tuple[str, Value]] = []
    for tag in model.tags:
        with suppress(TrackerError):
            known.append(parse_tag(tag, program))
    return dict(known)
