"""The columns that a system adds to a roster kept in a spreadsheet."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from pathlib import Path

from tracker.campaign.warband.rules import WarbandRules
from tracker.rosters.table_columns import Terms
from tracker.scenario.library import SYSTEM_FILE
from tracker.scenario.loader import load_system
from tracker.scenario.program import Program
from tracker.service.campaign.system_files import rules_of
from tracker.service.scenarios import library


def sheet_terms(*systems: str, rules: WarbandRules | None = None) -> Terms:
    """What their roster sections declare. One system alone also adds the characteristics of its cards.

    `rules` are a campaign's, which may be house rules.
    """
    folders = library().systems()
    terms = [_of_roster(rules or rules_of(system)) for system in systems]
    if len(systems) == 1 and (folder := folders.get(systems[0])):
        terms.insert(0, _of_cards(folder, (folder / SYSTEM_FILE).stat().st_mtime_ns))
    return reduce(or_, terms, Terms())


def _of_roster(rules: WarbandRules) -> Terms:
    if (program := rules.program) is None:
        return Terms()
    roster, tags = rules.roster, program.scenario.tags
    return Terms(
        profile={id: _names(program, each.title, each.aka) for id, each in roster.profile.items()},
        currencies={id: _names(program, each.title, each.aka) for id, each in roster.currencies.items()},
        tags={id: _names(program, tags[id].title, tags[id].aka) for id in roster.marks if id in tags},
    )


@lru_cache(maxsize=8)
def _of_cards(folder: Path, _last_edited: int) -> Terms:
    program = load_system(folder.name, library())
    return Terms(profile={name: _names(program, name) for name in program.scenario.profile})


def _names(program: Program, title: str, others: Iterable[str] = ()) -> list[str]:
    return [title, *program.in_every_language(title).values(), *others]
