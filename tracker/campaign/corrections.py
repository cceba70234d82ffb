"""Changing the past: the entries that do it, what they would change, and remedies for money already spent."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from tracker.campaign.ledger import (
    ChapterBegan,
    Correction,
    Entry,
    Fact,
    PlayerJoined,
    ScenePlayed,
    WarbandChanged,
    WarbandFounded,
)
from tracker.campaign.outlook import over_length, over_top_score, result_warnings
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.standings import Standing, standings
from tracker.campaign.warband.changes import Change, Equip, Funds, Recruit, Remove, apply_all, obstacle
from tracker.campaign.warband.describe import describe_all, differences, money
from tracker.campaign.warband.history import problems
from tracker.campaign.warband.of_season import batches, warband_of
from tracker.campaign.warband.state import Money, Warband, negated, total
from tracker.campaign.wording import game_line, ledger_lines, rule_changes
from tracker.errors import TrackerError
from tracker.i18n import N_, _
from tracker.text import clean_line, clean_text

REFUNDED = N_("refunded")
Remedy = Literal["debt", "forgive", "refund"]
REMEDIES: dict[Remedy, str] = {
    "debt": N_("Carry the debt: later income pays it off"),
    "forgive": N_("Forgive it: grant what is missing"),
    "refund": N_("Give back the latest purchases at full price"),
}
ANNOUNCED = ("house-rules", "joined", "withdrew", "returned", "founded", "resumed", "merged", "set-aside")
"""The entries whose effect the figures do not show."""


@dataclass(frozen=True)
class Preview:
    changes: list[str]
    warnings: Sequence[str] = ()
    overspent: Sequence[int] = ()
    """The warbands that would owe more than they do now."""
    refunds: Sequence[str] = ()
    """What would be given back, if that is the remedy."""
    diverged: Sequence[int] = ()
    """The games after which the story would have gone otherwise. The warnings say how."""


def reason_given(reason: str) -> str:
    if not (reason := clean_line(clean_text(reason))):
        raise TrackerError(_("This needs a reason."))
    return reason


def original_fact(season: Season, position: int) -> Fact:
    if not 1 <= position <= len(season.records):
        raise TrackerError(_("{campaign} has no entry {entry}.", campaign=season.name, entry=position))
    entry = season.records[position - 1].entry
    if isinstance(entry, Correction):
        raise TrackerError(
            _("That is a correction. Correct entry {entry} again instead.", entry=entry.target)
        )
    return entry


def correct(season: Season, position: int, replacement: Fact | None, reason: str) -> list[Entry]:
    """Replace the entry at `position`, or void it."""
    original = original_fact(season, position)
    if replacement == season.facts.get(position):
        raise TrackerError(_("That changes nothing."))
    if replacement is None:
        _check_voidable(season, position, original)
    elif isinstance(replacement, PlayerJoined):
        namesake = season.find_player(replacement.name)
        if namesake and namesake.id != position:
            raise TrackerError(
                _("{player} already plays in {campaign}.", player=namesake.name, campaign=season.name)
            )
    with_it = depending_on(season, position) if replacement is None else []
    return [
        Correction(target=position, replacement=replacement, note=reason_given(reason)),
        *(Correction(target=place, note=reason_given(reason)) for place in with_it),
    ]


def depending_on(season: Season, position: int) -> list[int]:
    """The entries that are voided with this one: what a scene paid, and the scene after a chapter's game."""
    match season.facts.get(position):
        case ScenePlayed(paid=paid):
            return [place for place in paid if place in season.facts]
        case ChapterBegan(game=game):
            scenes = (place for place, scene in season.facts_of(ScenePlayed) if scene.game == game)
            return [each for place in scenes for each in (place, *depending_on(season, place))]
    return []


def _check_voidable(season: Season, position: int, fact: Fact) -> None:
    if position == 1:
        raise TrackerError(_("A campaign cannot be without rules. Change them instead."))
    if (
        isinstance(fact, WarbandFounded)
        and [other.player for other in season.warbands.values()].count(fact.player) == 1
    ):
        raise TrackerError(_("A player cannot be without a warband. Void their joining instead."))


def aftermath(season: Season, game: Result) -> list[int]:
    """The positions of what a game brought: payouts, injuries, purchases and awards."""
    return [
        place
        for place, fact in season.facts.items()
        if fact.kind in ("warband", "points", "story-change")
        and fact.game == game.uid
        and (fact.kind == "points" or not fact.in_battle)
    ]


def void_aftermath(season: Season, game: Result, reason: str) -> list[Entry]:
    return [Correction(target=place, note=reason_given(reason)) for place in aftermath(season, game)]


def announcements(before: Season, after: Season) -> list[str]:
    news = {
        record.position for record in after.records[len(before.records) :] if record.entry.kind in ANNOUNCED
    }
    return [line.text for line in ledger_lines(after) if line.position in news] if news else []


def preview(before: Season, after: Season) -> Preview:
    changes = rule_changes(before.settings, after.settings, after.terms) + announcements(before, after)
    warnings = [line for line in over_length(after) if line not in over_length(before)]
    old_games = {game.id: game for game in before.games}
    entered = [game for game in after.games if old_games.get(game.id) != game]
    added = [
        replace(game, status="played") if game.struck else game
        for game in entered
        if game.id not in old_games
    ]
    warnings += result_warnings(after, added) or over_top_score(after, entered)
    for game in after.games:
        if (old := old_games.get(game.id)) and _differs(before, old, after, game):
            changes += [
                _("Was: {game}", game=game_line(before, old)),
                _("Now: {game}", game=game_line(after, game)),
            ]
            if not old.finished and game.finished:
                warnings.append(_("Game {game} was still being played. This ends it.", game=game.id))
            warnings += _left_standing(after, game)
        if old and len(after.players_of(game)) < len(before.players_of(old)):
            warnings.append(_("Game {game} would have a side that belongs to no player.", game=game.id))
    changes += _table_changes(before, after)
    overspent: list[int] = []
    refunds: list[str] = []
    for warband in after.warbands:
        if warband not in before.warbands or batches(before, warband) == batches(after, warband):
            continue
        name, was, now = after.owner(warband).name, warband_of(before, warband), warband_of(after, warband)
        changes += [f"{name}: {after.say(line)}" for line in differences(was, now)]
        known = problems(batches(before, warband))
        lapsed = dict.fromkeys(
            after.say(each) for each in problems(batches(after, warband)) if each not in known
        )
        warnings += [
            _("A later entry of {player} would lapse: {cause}", player=name, cause=cause) for cause in lapsed
        ]
        if owed := _new_debt(was, now):
            overspent.append(warband)
            given_back = (change for change in _refunds(after, warband, was, now) if change.kind != "funds")
            refunds += map(after.say, describe_all(now, given_back))
            warnings.append(
                _(
                    "{player} has already spent this. Short: {funds}.",
                    player=name,
                    funds=after.say(money(owed)),
                )
            )
    if not after.has_story:
        return Preview(changes, warnings, overspent, refunds)
    # A story's file is slow to load, and most campaigns have none.
    from tracker.campaign.story.corrections import new_divergences, story_changes_in_words

    diverged = new_divergences(before, after)
    changes += story_changes_in_words(before, after)
    warnings += (line for each in diverged for line in each.in_words)
    return Preview(changes, warnings, overspent, refunds, [each.game for each in diverged])


def _differs(before: Season, old: Result, after: Season, game: Result) -> bool:
    """A game that only passes to a merged player's warband is the same game."""
    return old != game and (
        old.struck != game.struck or before.as_entered(old.id) != after.as_entered(game.id)
    )


def _left_standing(season: Season, game: Result) -> Iterator[str]:
    """What the post-games of a corrected game brought, which the correction does not reach."""
    facts = (season.facts[place] for place in aftermath(season, game))
    brought: defaultdict[int, list[Change]] = defaultdict(list)
    for fact in facts:
        if isinstance(fact, WarbandChanged) and fact.warband in season.warbands:
            brought[fact.warband].append(fact.change)
    for warband, changes in brought.items():
        payments = total(change.amounts for change in changes if isinstance(change, Funds))
        yield _(
            "{player}: the post-game stays as it was, with its dice, gains and kit. "
            "Models lost: {lost}. Strongbox: {funds}.",
            player=season.owner(warband).name,
            lost=sum(isinstance(change, Remove) for change in changes),
            funds=season.say(money(payments, signed=True)) or "0",
        )
    if brought:
        yield _("To change that, correct its entries in the ledger, or void the post-game and do it again.")


def remedied(before: Season, after: Season, remedy: Remedy, reason: str) -> list[Entry]:
    """The further entries that settle what a correction leaves owing."""
    entries: list[Entry] = []
    for warband in preview(before, after).overspent if remedy != "debt" else ():
        was, now = warband_of(before, warband), warband_of(after, warband)
        changes: list[Change] = [Funds(amounts=_new_debt(was, now), reason=N_("debt forgiven"))]
        if remedy == "refund":
            changes = list(_refunds(after, warband, was, now))
        entries += [WarbandChanged(warband=warband, change=change, note=reason) for change in changes]
    return entries


def _new_debt(was: Warband, now: Warband) -> Money:
    owed = {currency: amount - was.shortfall.get(currency, 0) for currency, amount in now.shortfall.items()}
    return {currency: amount for currency, amount in owed.items() if amount > 0}


def _refunds(season: Season, warband: int, was: Warband, now: Warband) -> Iterator[Change]:
    for bought in reversed(list(_purchases(season, warband))):
        giving_back: Change
        if isinstance(bought, Equip) and not bought.lost:
            giving_back, price = bought.model_copy(update={"lost": True}), bought.item.cost
        elif isinstance(bought, Recruit) and (model := now.model(bought.model.id)):
            giving_back, price = Remove(model=model.id, fate=REFUNDED), model.cost
        else:
            continue
        if price.keys() & _new_debt(was, now).keys() and not obstacle(now, giving_back):
            changes = (giving_back, Funds(amounts=price, reason=REFUNDED))
            now = apply_all(now, changes)
            yield from changes


def _purchases(season: Season, warband: int) -> Iterator[Change]:
    """What came with a payment, as opposed to being found or handed from one model to another."""
    changes = season.changes(warband)
    for _written, run in groupby(changes, lambda found: (season.records[found[0] - 1].at, found[1].game)):
        together = [entry.change for _place, entry in run]
        payments = (change.amounts.items() for change in together if isinstance(change, Funds))
        paid = total({currency: -amount for currency, amount in each if amount < 0} for each in payments)
        bought = []
        # Free finds come before purchases, so the money is matched to items from the last one back.
        for change in reversed(together):
            if isinstance(change, Recruit) or (isinstance(change, Equip) and not change.lost):
                price = change.model.cost if isinstance(change, Recruit) else change.item.cost
                if all(amount <= paid.get(currency, 0) for currency, amount in price.items()):
                    paid = total([paid, negated(price)])
                    bought.append(change)
        yield from reversed(bought)


def _table_changes(before: Season, after: Season) -> Iterator[str]:
    old_rows = {row.player.id: row for row in standings(before)}
    for player in list(old_rows):
        # Merged into a namesake from another laptop, a player keeps the same line of the table.
        if (into := after.aliases.resolve(player)) not in old_rows:
            old_rows[into] = old_rows.pop(player)
    for row in standings(after):
        name = row.player.name
        if (old := old_rows.pop(row.player.id, None)) is None:
            yield _(
                "{player} joins the table with {points} {points:point|points}.",
                player=name,
                points=row.points,
            )
            continue
        if old.player.name != name:
            yield f"{old.player.name} → {name}"
        figures = zip(
            (_("points"), _("place"), _("won-drawn-lost")), _figures(old), _figures(row), strict=True
        )
        if moved := [f"{label} {was} → {now}" for label, was, now in figures if was != now]:
            yield f"{name}: {', '.join(moved)}"
    for row in old_rows.values():
        yield _("{player} leaves the table.", player=row.player.name)


def _figures(row: Standing) -> tuple[int, int, str]:
    return row.points, row.rank, f"{row.won}-{row.drawn}-{row.lost}"
