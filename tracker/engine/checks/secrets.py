"""A secret that is shown, or steers a step, before its reveal. In play it would have no value yet."""

from collections.abc import Iterator

from tracker.engine.checks.findings import Finding
from tracker.engine.checks.formulas import free_names
from tracker.engine.checks.survey import Place, Site, Survey
from tracker.i18n import _
from tracker.scenario import steps
from tracker.scenario.fields import Holds


class SecretCheck:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._secrets: dict[str, steps.Asking] = {}
        self._reveals: dict[str, list[tuple[int, Place]]] = {}
        public = set(survey.vocabulary.declared)
        for order, (step, place) in enumerate(survey.steps):
            if isinstance(step, steps.Reveal) and step.for_ is None and not step.as_:
                self._reveals.setdefault(step.reveal, []).append((order, place))
            elif isinstance(step, steps.Asking) and step.secret:
                self._secrets[step.name] = step
            elif isinstance(step, steps.NamedStep):
                public.add(step.name)
        self._secrets = {name: step for name, step in self._secrets.items() if name not in public}

    def findings(self, site: Site) -> Iterator[Finding]:
        names, attributes = free_names(site.written)
        for name, secret in self._secrets.items():
            # Only its owner reads the outcome of a secret roll.
            if any(holder is secret and key == "outcomes" for holder, key in site.written.holders):
                continue
            is_used = name in names - set(site.place.bound) or (
                secret.by == steps.EACH and name in attributes
            )
            reveals = self._reveals.get(secret.id, [])
            if is_used and not any(_can_precede(order, place, site) for order, place in reveals):
                if site.written.holds is Holds.TEXT:
                    cause = _("This public text shows the secret {name} before its reveal.", name=name)
                else:
                    cause = _("The secret {name} steers this public step before its reveal.", name=name)
                fix = _("Put the step reveal: {id} before it, with for to reveal only a part.", id=secret.id)
                yield Finding(site.written.path, cause, fix, missing=name)


def _can_precede(order: int, reveal: Place, site: Site) -> bool:
    """Where the order is not fixed, a condition round the use is trusted to wait for the reveal."""
    use = site.place
    if use.root == reveal.root or (use.in_flow and reveal.in_flow):
        is_next_turn = all(str(place.root[0]).startswith("turn") for place in (use, reveal))
        return order < site.order or (is_next_turn and use.guarded)
    if reveal.root == ("setup",) and use.root[0] in ("actions", "after-action", "helpers"):
        return True
    return use.guarded and use.root != ("setup",)
