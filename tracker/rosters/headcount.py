"""Which selections are models. A file's `type` is only a hint: catalogues' authors set it as they please."""

import re

from tracker.rosters.roster import resembles
from tracker.rosters.selections import Selection
from tracker.text import fold, squash

_SIZED = re.compile(r"(\d{1,3}) ?x? (\D.*)")
_NOT_MORE_MODELS = re.compile("mount|steed|command|champion")


def retyped(selection: Selection, priced: bool) -> Selection:
    """A force's `selection`, in which the models, and nothing else, have the type `model`.

    Some games have no model inside a unit. Where fighters have prices, a free one is scenery.
    """
    if selection.has_models:
        return _retyped(selection, selection.type == "model")
    if priced and not selection.total:
        return selection
    return _retyped(selection, selection.type == "unit" or bool(selection.bodies))


def _retyped(selection: Selection, may_be_model: bool) -> Selection:
    is_model = may_be_model and not _is_group(selection)
    children = []
    for child in selection.selections:
        if size := _size(child, selection):
            child = child.model_copy(update={"name": selection.name, "number": size * child.number})
        counts = _is_companion(child, selection) if is_model else _is_in_unit(child, selection)
        children.append(_retyped(child, bool(size) or counts))
    kind = "model" if is_model else "upgrade" if selection.type == "model" else selection.type
    return selection.model_copy(update={"type": kind, "selections": tuple(children)})


def _is_group(selection: Selection) -> bool:
    """Whether it only holds models, and is not one itself."""
    children = selection.selections
    if any(_is_member(child, selection) for child in children):
        return True
    bodied = [child for child in children if child.bodies and not _is_extra(child)]
    if selection.type != "model":
        return selection.has_models or (not selection.bodies and len(bodied) > 1)
    is_blank = not selection.bodies and not any(cost.value for cost in selection.costs)
    return is_blank and any(child.type == "model" for child in bodied)


def _is_member(child: Selection, parent: Selection) -> bool:
    """Whether `child` is one of the models that `parent` consists of, and not its kit or its companion."""
    if _size(child, parent):
        return True
    if _is_weapon(child) or _is_extra(child):
        return False
    has_figures = bool(child.bodies) or _has_body_in(child, parent)
    is_someone = any(resembles(body.name, parent.name) for body in parent.bodies)
    if is_someone and has_figures and not resembles(child.name, parent.name):
        return False
    if _has_body_in(child, parent) and (child.type == "model" or parent.type != "model"):
        return True
    return child.number > parent.number and (child.type == "model" or has_figures)


def _is_companion(child: Selection, model: Selection) -> bool:
    """Whether `child` is a further model, such as a hound, under one that is a model too."""
    if _is_weapon(child) or _is_extra(child):
        return False
    has_figures = bool(child.bodies) or _has_body_in(child, model)
    if child.type == "model":
        return has_figures or not model.bodies
    return has_figures and child.number > model.number


def _is_in_unit(child: Selection, unit: Selection) -> bool:
    if child.type == "model":
        return not _is_weapon(child)
    if _is_extra(child) or not (child.bodies or _has_body_in(child, unit)):
        return False
    if child.number > 1 or _has_body_in(child, unit) or any(part.weapons for part in child.walk()):
        return True
    # A single set of figures with no weapon is a mount, if the others have none or the unit has its own.
    return not unit.bodies and all(other.bodies for other in unit.selections if other.type == "model")


def _size(child: Selection, parent: Selection) -> int:
    """10 for `10 Spearmen` under `Spearmen`, and 0 for `2 Swords`."""
    sized = _SIZED.fullmatch(child.name)
    if not sized or _is_weapon(child):
        return 0
    names = [parent.name, "models", *(body.name for body in (*parent.bodies, *child.bodies))]
    return int(sized[1]) if any(resembles(sized[2], name) for name in names) else 0


def _has_body_in(child: Selection, unit: Selection) -> bool:
    """A unit often holds the profiles of its members: `Trooper` for `Trooper w/ flamer`."""
    name = squash(re.split(r" w/| with ", child.name)[0]).removesuffix("s")
    return any(squash(body.name).removesuffix("s") == name for body in unit.bodies)


def _is_weapon(selection: Selection) -> bool:
    name = squash(selection.name)
    weapons = (profile for profile in selection.profiles if profile.kind == "weapon")
    return not selection.bodies and any(squash(profile.name).startswith(name) for profile in weapons)


def _is_extra(selection: Selection) -> bool:
    """A mount or a champion has figures of its own, but adds no model to its unit."""
    return selection.type != "model" and bool(_NOT_MORE_MODELS.search(fold(selection.group)))
