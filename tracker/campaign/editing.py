"""Which values of a ledger entry a person may retype, and the rules' lists as text to edit."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tracker.campaign.ledger import (
    Fact,
    HouseRulesAdopted,
    NightPlanned,
    ResultsImported,
    RulesAgreed,
    StoryEntry,
    WarbandChanged,
)
from tracker.campaign.results import parse_number
from tracker.campaign.results_file import Scenarios
from tracker.campaign.season import Season
from tracker.campaign.settings import Stage
from tracker.campaign.warband.of_season import warband_of
from tracker.errors import TrackerError
from tracker.i18n import N_, _, translate
from tracker.text import clean_name

M = TypeVar("M", bound=BaseModel)
Path = tuple[str, ...]

LABELS = {
    "name": N_("Name"),
    "model": N_("Model"),
    "points": N_("Points"),
    "amount": N_("Amount"),
    "value": N_("Value"),
    "count": N_("Count"),
    "experience": N_("Experience"),
    "scars": N_("Scars"),
    "fate": N_("Fate"),
}
MONEY = ("funds", "amounts", "cost", "base_cost")


@dataclass(frozen=True)
class Slot:
    path: Path
    label: str
    value: int | str
    options: Sequence[tuple[str, str]] = ()


def slots(season: Season, fact: Fact) -> list[Slot]:
    if isinstance(fact, RulesAgreed | HouseRulesAdopted | NightPlanned | ResultsImported | StoryEntry):
        return []
    models: list[tuple[str, str]] = []
    if isinstance(fact, WarbandChanged) and fact.warband in season.warbands:
        warband = warband_of(season, fact.warband)
        models = [
            (model.id, model.name) for model in (*warband.models, *(each.model for each in warband.fallen))
        ]
    found = []
    for path, value in _leaves(fact.model_dump(), ()):
        if len(path) > 1 and path[-2] in MONEY:
            found.append(Slot(path, season.terms(path[-1]).capitalize(), value))
        elif path[-1] in LABELS and (path[-1] != "model" or models):
            found.append(
                Slot(path, translate(LABELS[path[-1]]), value, models if path[-1] == "model" else ())
            )
    return found


def edited(original: M, values: Mapping[Path, Any]) -> M:
    """`original` with new values, checked as if it had been made with them."""
    data = original.model_dump()
    for (*parents, name), value in values.items():
        holder = data
        for parent in parents:
            holder = holder[parent]
        holder[name] = clean_name(value) if name == "name" and (value or holder[name]) else value
    try:
        return type(original).model_validate(data)
    except ValidationError as error:
        raise TrackerError(
            _("“{value}” is not allowed there.", value=str(error.errors()[0]["input"])[:40])
        ) from error


def _leaves(data: dict[str, Any], parents: Path) -> Iterator[tuple[Path, int | str]]:
    for name, value in data.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*parents, name))
        elif isinstance(value, int | str):
            yield (*parents, name), value


def parse_numbers(text: str) -> list[int]:
    return [parse_number(word) for word in re.findall(r"[^\s,;]+", text)]


def schedule_text(schedule: Sequence[Stage], scenarios: Scenarios) -> str:
    def name(id: str) -> str:
        """Its title, unless that would be read back as something else."""
        title = scenarios.title(id)
        return title if "," not in title and scenarios.named(title).id == id else id

    return "\n".join(
        f"{stage.from_game}{f' D{stage.die}' if stage.die else ''}: {', '.join(map(name, stage.scenarios))}"
        for stage in schedule
    )


def parse_schedule(text: str, scenarios: Scenarios) -> list[dict[str, object]]:
    stages: list[dict[str, object]] = []
    for number, line in enumerate(text.splitlines(), 1):
        if match := re.fullmatch(r"\s*(\d{1,4})\s*(?:[dDкКдД](\d{1,3}))?\s*:(.*\w.*)", line):
            names = [scenarios.named(name).id for name in match[3].split(",") if name.strip()]
            stages.append({"from_game": int(match[1]), "die": match[2] and int(match[2]), "scenarios": names})
        elif line.strip():
            raise TrackerError(
                _("Line {line} should read like “4 D6: Relic Hunt, Supply Raid”.", line=number)
            )
    return stages
