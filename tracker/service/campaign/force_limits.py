"""The limits on a warband's force in one game: its own, cut down if its role allows it only a part."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tracker.campaign.warband.force import Limits
from tracker.engine.start import Setup
from tracker.i18n import Message, _, live
from tracker.scenario.program import Program
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.new_games import try_game


@dataclass(frozen=True)
class RoleLimits:
    percents: Mapping[str, int] = field(default_factory=dict)
    """The part of the threshold that a role may field, for the roles that have less than all."""
    titles: Mapping[str, Message] = field(default_factory=dict)
    roles: Mapping[str, str] = field(default_factory=dict)
    """By the side's `member`. A role is empty if the players settle it after the game has begun."""

    def limits(self, sheet: WarbandSheet, table_number: int, scenario: str) -> Limits:
        whole = _whole(sheet, table_number, scenario)
        role = self.roles.get(str(sheet.id), "")
        return replace(whole, threshold=self._threshold(whole, role))

    def notes(self, sheet: WarbandSheet, table_number: int, scenario: str) -> list[str]:
        """Why the threshold is lower, or how it may turn out to be."""
        whole, own = _whole(sheet, table_number, scenario), self.roles.get(str(sheet.id), "")
        if whole.threshold is None:
            return []
        if own in self.percents:
            return [
                _(
                    "Role: {role}, with {percent}% of the usual threshold of {threshold}.",
                    role=self.titles[own],
                    percent=self.percents[own],
                    threshold=whole.threshold,
                )
            ]
        return [
            _(
                "The roles are settled first. The {role} has a threshold of {threshold}.",
                role=self.titles[role],
                threshold=self._threshold(whole, role),
            )
            for role in (() if own else self.percents)
        ]

    def _threshold(self, whole: Limits, role: str) -> int | None:
        return whole.threshold and whole.threshold * self.percents.get(role, 100) // 100


def role_limits(program: Program, setup: Setup) -> RoleLimits:
    """The scenario's own first steps give the roles, in a game that is tried and thrown away."""
    scenario = program.scenario
    if not scenario.threshold_percent:
        return RoleLimits()
    titles = {role: live(program.translate, title) for role, title in scenario.roles.items()}
    roles = {side.member: side.role for side in try_game(program, setup).view.sides}
    return RoleLimits(scenario.threshold_percent, titles, roles)


def _whole(sheet: WarbandSheet, table_number: int, scenario: str) -> Limits:
    return sheet.limits(sheet.season.limits_number(sheet.id, table_number), scenario)
