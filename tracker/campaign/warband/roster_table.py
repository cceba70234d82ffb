"""Reads `tables.roster`, the first release's form of the roster section, whose counters are fixed."""

from collections.abc import Callable, Mapping, Sequence

from tracker.i18n import N_
from tracker.rosters.roster import LEADER
from tracker.scenario.roster import Counter, Fact, Holding, Roster
from tracker.scenario.traits import Trait
from tracker.scenario.values import Value
from tracker.text import squash

Table = Mapping[str, Value]
KEYS = (
    *("single-models", "marks", "most", "share-experience", "threshold-changes"),
    *("details", "holdings", "reminders", "injuries", "scars"),
)


def roster_in(table: Table) -> Roster:
    counters = {
        "experience": Counter.model_construct(title=N_("Experience"), short=N_("XP"), phrase=N_("{n} XP")),
        "scars": Counter.model_construct(title=N_("Scars"), phrase=N_("{n} {n:scar|scars}")),
    }
    holdings = {
        topic: Holding.model_construct(title=topic, remind=topic == table.get("reminders"))
        for topic in table.get("holdings", [])
    }
    return Roster.model_construct(
        counters=counters,
        details={name: Fact.model_construct(title=name) for name in table.get("details", ["faction"])},
        holdings=holdings,
        single_models=table.get("single-models", False),
        marks=table.get("marks", [LEADER]),
        most=table.get("most", {}),
        share_experience=table.get("share-experience", []),
        threshold_changes=table.get("threshold-changes", {}),
    )


def traits_in(table: Table) -> dict[str, Trait]:
    """By their squashed names."""
    return {
        squash(name): Trait.model_construct(
            title=name,
            text=effect["text"].text if "text" in effect else "",
            benches=bool(effect.get("benched")),
            remind=True,
        )
        for name, effect in table.get("injuries", {}).items()
    }


def implied_by(table: Table) -> dict[str, Callable[[Sequence[str]], int]]:
    rule = table.get("scars", {})
    harmless = set(map(squash, rule.get("except", [])))
    each = rule.get("each-injury", 0)
    return {"scars": lambda injuries: sum(each for injury in injuries if squash(injury) not in harmless)}
