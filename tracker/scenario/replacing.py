"""A variant's `replace`: puts its own steps in the place of inherited ones, wherever those are.

A campaign file can also put steps before or after them.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from tracker.i18n import _
from tracker.scenario.problems import Origin, Problem, suggest
from tracker.scenario.source import Items, Section, copied

_KEYS_OF_BRANCHES = ("choose", "outcomes")
_ITSELF = object()
"""Among the steps that replace one, it stands for that step."""


def replace_steps(base: Section, replacements: object, origin: Origin) -> list[Problem]:
    """Changes `base`, and returns what could not be done."""
    if not isinstance(replacements, Section):
        return [Problem(origin, _("replace takes step ids, each with the steps that replace it."))]
    seen: set[str] = set()
    for key in base:
        if key != "tables":
            base[key] = _replaced(base[key], replacements, seen)
    return [
        Problem(written, _("There is no step called {id} to replace.", id=id), suggest(id, seen))
        for id, written in replacements.origins.items()
        if id not in seen
    ]


def insert_steps(base: Section, blocks: Collection[str], insertions: Section, after: bool) -> list[Problem]:
    """`insertions` has steps by the id of a step, or by the name of a procedure or of one of `blocks`."""
    problems = []
    for id, origin in insertions.origins.items():
        new = list(_steps_in(copied(insertions[id]), origin))
        holder = base if id in blocks else base.get("procedures", {})
        is_block = id in blocks or (id in holder and not _has_step(base, id))
        old = list(_steps_in(holder.get(id), origin)) if is_block else [(_ITSELF, origin)]
        steps = Items([*old, *new] if after else [*new, *old])
        if is_block:
            holder.put(id, steps, holder.origins.get(id, origin))
            continue
        (replacement := Section(origin)).put(id, steps, origin)
        cause = _("There is no step, procedure or phase called {id}.", id=id)
        problems += [replace(each, cause=cause) for each in replace_steps(base, replacement, origin)]
    return problems


def _steps_in(block: object, origin: Origin) -> Iterable[tuple[object, Origin]]:
    return block.located() if isinstance(block, Items) else [(block, origin)] if block else []


def _has_step(node: object, id: str) -> bool:
    if isinstance(node, Section):
        return node.get("id") == id or any(_has_step(child, id) for child in node.values())
    return isinstance(node, Items) and any(_has_step(child, id) for child in node)


def _replaced(node: object, replacements: Section, seen: set[str]) -> object:
    """`node` with its steps replaced. `seen` gathers the ids of all steps."""
    if isinstance(node, Section):
        if str(node.get("id")) in replacements:
            # A lone step, written without a dash.
            return _replaced(Items([(node, node.origin)]), replacements, seen)
        seen.add(str(node.get("id", "")))
        for branches in map(node.get, _KEYS_OF_BRANCHES):
            for branch in branches.values() if isinstance(branches, Section) else ():
                if isinstance(branch, Section) and str(branch.get("id")) in replacements:
                    _spell_out(branch)
        node.update({key: _replaced(value, replacements, seen) for key, value in node.items()})
    if not isinstance(node, Items):
        return node
    steps: list[tuple[object, Origin]] = []
    for step, written in node.located():
        id = str(step.get("id")) if isinstance(step, Section) else None
        if id is None or id not in replacements:
            steps.append((_replaced(step, replacements, seen), written))
            continue
        seen.add(id)
        if isinstance(new := replacements[id], Items):
            steps.extend((step, written) if each is _ITSELF else (each, at) for each, at in new.located())
        elif new != "remove":
            steps.append((new, replacements.origins[id]))
    return Items(steps)


def _spell_out(branch: Section) -> None:
    """Move a step that stands beside a branch's text under `do`, so that the text and `when` outlive it."""
    step = Section(branch.origin)
    for key in [key for key in branch if key not in ("text", "when")]:
        step.put(key, branch.pop(key), branch.origins[key])
    branch.put("do", step, branch.origin)
