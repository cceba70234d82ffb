"""The figures that come from a season's rosters."""

from collections.abc import Iterator
from itertools import groupby

from tracker.campaign.corrections import REFUNDED
from tracker.campaign.results import Result, scenario_title
from tracker.campaign.season import Season
from tracker.campaign.warband import history
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.merge import NOT_IN_FILE
from tracker.campaign.warband.of_season import batches, warband_of
from tracker.campaign.warband.state import Money
from tracker.i18n import N_, _
from tracker.service.campaign.house_rules import latest_rules
from tracker.service.history.charts import Chart, Figure, Series, TableRow


def value(season: Season) -> Figure:
    """In the system's main currency, by the number of games that each warband had played."""
    currency = season.settings.roster_currencies[0]
    rules = latest_rules(season)
    series = []
    rows: list[TableRow] = []
    for warband in season.warbands:
        values = _values_by_games_played(season, warband)
        if any(values.values()):
            name = _warband_name(season, warband)
            points = [(games, amounts.get(currency.id, 0)) for games, amounts in sorted(values.items())]
            series.append(Series(name, points))
            rows.append(
                [name, points[0][1], points[-1][1], rules.say(money(warband_of(season, warband).value))]
            )
    most = max((each.points[-1][0] for each in series), default=0)
    return Figure(
        _("Warband value after each game ({currency})", currency=rules.translate(currency.name)),
        [_("Warband"), _("At first"), _("Now"), _("In all currencies")],
        rows,
        Chart([_("Start"), *map(str, range(1, most + 1))], series),
        empty=_("No warband has a roster with costs yet."),
    )


def careers(season: Season) -> Figure:
    games, rules = {game.id: game for game in season.games}, latest_rules(season)
    rows: list[TableRow] = []
    details = []
    for warband, career in _careers(season):
        model, player = career.model, season.owner(warband).name
        name = model.name if career.fate is None else f"† {model.name}"
        rows.append([name, player, model.games, len(model.deeds), len(model.injuries), len(model.skills)])
        gained = {
            N_("Deeds: {names}"): model.deeds,
            N_("Injuries: {names}"): model.injuries,
            N_("Skills: {names}"): model.skills,
        }
        lines = [_(line, names=list(map(rules.translate, names))) for line, names in gained.items() if names]
        for game, events in groupby(career.events, lambda event: event[0]):
            lines += [_heading(season, games[game], warband)] if game in games else []
            lines += [("  " if game in games else "") + rules.say(event) for _game, event in events]
        details.append(lines)
    return Figure(
        _("Careers"),
        [_("Model"), _("Player"), _("Games"), _("Deeds"), _("Injuries"), _("Skills")],
        rows,
        note=_("† No longer on the roster.") if any(str(row[0]).startswith("†") for row in rows) else "",
        empty=_("No warband has a roster yet."),
        details=details,
    )


def fallen(season: Season) -> Figure:
    days, rules = _days(season), latest_rules(season)
    rows: list[TableRow] = [
        [
            loss.model.name,
            season.owner(warband).name,
            days.get(loss.game, "—"),
            loss.model.games,
            len(loss.model.deeds),
            rules.translate(loss.fate),
        ]
        for warband in season.warbands
        for loss in warband_of(season, warband).fallen
        if loss.fate not in (NOT_IN_FILE, REFUNDED)
    ]
    return Figure(
        _("The roll of the fallen"),
        [_("Model"), _("Player"), _("Date"), _("Games"), _("Deeds"), _("Fate")],
        sorted(rows, key=lambda row: str(row[2])),
        empty=_("Nobody has fallen yet."),
    )


def _values_by_games_played(season: Season, warband: int) -> dict[int, Money]:
    """A game that changed nothing keeps the value level."""
    after = dict(history.value_over_time(batches(season, warband)))
    values = {0: after[None]}
    games = season.games_of_warband(warband)
    for number, game in enumerate(games, 1):
        values[number] = after.get(game.id, values[number - 1])
    # Steps may be done out of order, or follow a game that was voided; the roster has the last word.
    return values | {len(games): warband_of(season, warband).value}


def _careers(season: Season) -> Iterator[tuple[int, history.Career]]:
    for warband in season.warbands:
        for career in history.careers(batches(season, warband)):
            yield warband, career


def _heading(season: Season, game: Result, warband: int) -> str:
    sides = zip(game.sides, season.names_in(game), strict=True)
    opponents = [name for side, name in sides if side.warband != warband]
    if not scenario_title(game.title):
        return _("{day}  Against {opponents}", day=game.day, opponents=opponents)
    return _("{day}  {scenario}, against {opponents}", day=game.day, scenario=game.title, opponents=opponents)


def _warband_name(season: Season, warband: int) -> str:
    player, name = season.owner(warband).name, season.warbands[warband].name
    return f"{player} · {name}" if name and name != player else player


def _days(season: Season) -> dict[int | None, str]:
    return {game.id: str(game.day) for game in season.games}
