"""The ledger, results and settings in words."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date

from tracker.campaign.ledger import (
    Correction,
    Fact,
    GameSetAside,
    HouseRulesAdopted,
    NightPlanned,
    PlayerJoined,
    PlayerReturned,
    PlayersMerged,
    PlayerWithdrew,
    PointsAwarded,
    PricesListed,
    Record,
    ResultsImported,
    RulesAgreed,
    WarbandChanged,
    WarbandFounded,
    WarbandResumed,
    in_written_order,
)
from tracker.campaign.night import Fixture
from tracker.campaign.results import Result, scenario_title
from tracker.campaign.season import Season
from tracker.campaign.settings import TIE_BREAK_NAMES, Settings
from tracker.campaign.standings import Standing
from tracker.campaign.warband.changes import apply
from tracker.campaign.warband.describe import describe, money
from tracker.campaign.warband.state import Warband
from tracker.engine import verdicts
from tracker.engine.verdicts import COUNTED, STATUSES
from tracker.i18n import Translate, _, translate


@dataclass(frozen=True)
class Line:
    """An entry as the ledger shows it."""

    position: int
    day: date
    text: str
    state: str
    """Says so when the entry has been voided or corrected."""
    game: int | None

    @property
    def with_state(self) -> str:
        return f"[{self.state}] {self.text}" if self.state else self.text


def ledger_lines(season: Season) -> list[Line]:
    """Every entry as it was written, oldest first, but for the drafts of each night's plan."""
    reader = _Reader(season)
    lines = [reader.line(record) for record in in_written_order(season.records)]
    drafts = {place for place, _plan in season.facts_of(NightPlanned)} - season.rounds.keys()
    return [line for line in lines if line.position not in drafts]


def score_line(season: Season, game: Result) -> str:
    return verdicts.score_line(game, season.names_in(game))


def verdict(season: Season, game: Result) -> str:
    if game.struck:
        return _("struck out")
    if game.status not in COUNTED:
        return translate(STATUSES[game.status])
    if not game.finished:
        return _("in progress")
    names = season.names_in(game)
    winners = [names[index] for index in game.winners]
    if game.status == "forfeit":
        if winners:
            return _("{name} by forfeit", name=", ".join(winners))
        return _("both forfeit") if len(names) == 2 else _("all forfeit")
    if len(game.teams) == 1 and game.verdict_for(0) == "lost":
        return _("a defeat")
    if len(winners) > 1 and list(game.winners) == game.team_of(game.winners[0]):
        return _("{names} won", names=" + ".join(winners))
    if len(winners) > 1:
        return _("a shared win: {names}", names=winners)
    if winners:
        return _("{name} won", name=winners[0])
    level = [name for index, name in enumerate(names) if game.verdict_for(index) == "drawn"]
    return _("draw") if level == names else _("a tie for first: {names}", names=level)


def game_line(season: Season, game: Result) -> str:
    parts = str(game.day), scenario_title(game.title), score_line(season, game), verdict(season, game)
    return ", ".join(filter(None, parts))


def warband_name(season: Season, warband: int) -> str:
    founded = season.warbands.get(warband)
    return (founded and founded.name) or _("the warband of entry {entry}", entry=warband)


def remarks(row: Standing) -> str:
    """What the figures of a line in the table leave unsaid."""
    found = []
    if row.decided_by:
        found.append(_("on {tie_break}", tie_break=translate(TIE_BREAK_NAMES[row.decided_by])))
    if row.player.withdrawn:
        found.append(_("struck out") if row.player.struck else _("withdrawn"))
    if row.in_hand:
        found.append(_("{count} in hand", count=row.in_hand))
    if row.awarded:
        found.append(_("{points} awarded", points=f"{row.awarded:+}"))
    return ", ".join(found)


def table_line(season: Season, fixture: Fixture, title: Callable[[str], str]) -> str:
    """Who plays, and which scenario if that is settled."""
    table = fixture.table
    pair = " – ".join(season.players[player].name for player in table.players)
    if table.scenario:
        return f"{pair}: {title(table.scenario)}"
    return f"{pair}: {who_chooses(season, fixture)}" if table.face else pair


def who_chooses(season: Season, fixture: Fixture) -> str:
    if fixture.chooser is None:
        return _("The winner of a roll-off chooses")
    return _("{player} chooses, having fewer games", player=season.players[fixture.chooser].name)


def fixture_limits(season: Season, fixture: Fixture) -> str:
    """One line for the table, or a line for each player if their limits differ."""
    before = season.without(fixture.game) if fixture.game and fixture.game.counts else season
    limits = {}
    for player in (season.players[each] for each in fixture.table.players):
        number, parts = before.limits_number(player.warband, fixture.number), []
        if (threshold := season.settings.threshold(number)) is not None:
            parts.append(_("Threshold {threshold}.", threshold=threshold))
        if (strength := season.settings.field_strength(number, fixture.table.scenario)) is not None:
            parts.append(_("Up to {count} {count:model|models}.", count=strength))
        limits[player.name] = " ".join(parts)
    game = _("Game {number}.", number=fixture.number)
    if len(alike := set(limits.values())) == 1:
        return f"{game} {alike.pop()}".strip()
    return "\n".join([game, *(f"{name}: {own}" for name, own in limits.items())])


def rules_in_words(settings: Settings, terms: Translate, title: Callable[[str], str] = str) -> dict[str, str]:
    scoring = settings.scoring
    points = _("win {win}, draw {draw}, loss {loss}", win=scoring.win, draw=scoring.draw, loss=scoring.loss)
    forfeit_win = scoring.win if scoring.forfeit_win is None else scoring.forfeit_win
    stages = (f"{stage.from_game}: {_listed(map(title, stage.scenarios))}" for stage in settings.schedule)
    has_limits = settings.thresholds or settings.field_strengths
    return {
        _("Edition"): settings.edition or "—",
        _("Games each"): str(settings.length or "—"),
        _("Points"): _("{points}, plus the game's score", points=points) if scoring.add_score else points,
        **({_("Points by place"): _listed(scoring.places)} if scoring.places else {}),
        _("Forfeit"): _("win {win}, loss {loss}", win=forfeit_win, loss=scoring.forfeit_loss),
        _("Bye"): str(scoring.bye),
        _("Tie-breaks"): _listed(translate(TIE_BREAK_NAMES[name]) for name in settings.tie_breaks),
        _("A restart keeps points"): _("yes") if settings.restart_keeps_points else _("no"),
        _("Starting funds"): money(settings.starting_funds()).render(terms),
        _("Catch-up experience"): str(settings.catch_up.experience_per_game),
        _("Thresholds"): _listed(settings.thresholds),
        _("Field strengths"): _listed(settings.field_strengths),
        **(
            {_("Both sides use the higher limits"): _("yes") if settings.shared_limits else _("no")}
            if has_limits
            else {}
        ),
        _("Schedule"): "\n".join(stages) or "—",
        _("Notes"): settings.house_rules or "—",
    }


def adoption_line(fact: HouseRulesAdopted) -> str:
    return _("From game {game} the campaign plays by {rules}.", game=fact.from_game, rules=fact.title)


def rule_changes(old: Settings, new: Settings, terms: Translate) -> list[str]:
    before, after = rules_in_words(old, terms), rules_in_words(new, terms)
    # This rule is listed only while it has a value.
    optional = {_("Points by place"): "—"}
    before, after = optional | before, optional | after
    return [f"{rule}: {before[rule]} → {now}" for rule, now in after.items() if now != before.get(rule, now)]


def _listed(values: Iterable[object]) -> str:
    return ", ".join(map(str, values)) or "—"


class _Reader:
    """Goes through the ledger in order, since a change is worded by what it changed."""

    def __init__(self, season: Season) -> None:
        self.season = season
        self.warbands: dict[int, Warband] = {}
        self.settings: Settings | None = None
        self.context: dict[int, tuple[Warband, Settings | None]] = {}
        """What each entry found when its turn came."""
        self.readings: dict[int, str] = {}
        """How each entry reads, as far as the corrections have been gone through."""

    def line(self, record: Record) -> Line:
        entry, place = record.entry, record.position
        if isinstance(entry, Correction):
            return Line(place, record.day, self._correction(entry), "", None)
        warband = self.warbands.get(entry.warband, Warband()) if entry.kind == "warband" else Warband()
        self.context[place] = (warband, self.settings)
        self.readings[place] = self._noted(entry, place)
        in_force = self.season.facts.get(place)
        if isinstance(in_force, WarbandChanged):
            self.warbands[in_force.warband] = apply(warband, in_force.change)
        elif isinstance(in_force, RulesAgreed):
            self.settings = in_force.settings
        state = _("void") if in_force is None else "" if in_force == entry else _("corrected")
        game = self.season.game_ids.get(getattr(entry, "game", None) or "")
        return Line(place, record.day, self.readings[place], state, game)

    def _correction(self, correction: Correction) -> str:
        place, reason = correction.target, correction.note
        old = self.readings[place]
        if correction.replacement is None:
            self.readings[place] = _("void")
            return _("Entry {entry} voided ({reason}): {old}", entry=place, reason=reason, old=old)
        new = self.readings[place] = self._noted(correction.replacement, place)
        return _(
            "Entry {entry} corrected ({reason}): {old} → {new}", entry=place, reason=reason, old=old, new=new
        )

    def _noted(self, fact: Fact, place: int) -> str:
        text = self._fact(fact, place)
        # The notes that a post-game writes are the system's words; one that was typed has no translation.
        return f"{text} ({self.season.terms(fact.note)})" if fact.note else text

    def _fact(self, fact: Fact, place: int) -> str:
        warband, settings = self.context[place]
        match fact:
            case RulesAgreed():
                return self._rules(fact, settings)
            case HouseRulesAdopted():
                return adoption_line(fact)
            case PlayerJoined() | PlayerWithdrew() | PlayerReturned() | WarbandFounded():
                return self._membership(fact)
            case WarbandResumed():
                return _(
                    "{player} takes up {warband} again.",
                    player=self._owner(fact.warband),
                    warband=warband_name(self.season, fact.warband),
                )
            case PlayersMerged():
                return _(
                    "{player} and {other} are one player: {other}.",
                    player=self._name(fact.player),
                    other=self._name(fact.into),
                )
            case WarbandChanged():
                return f"{self._owner(fact.warband)}: {self.season.say(describe(warband, fact.change))}"
            case PointsAwarded():
                return _(
                    "{player}: campaign points {points}.",
                    player=self._name(fact.player),
                    points=f"{fact.points:+}",
                )
            case GameSetAside():
                game = self.season.game_ids.get(fact.game, "?")
                return _(
                    "Game {game} does not count for {player}.", game=game, player=self._name(fact.player)
                )
            case NightPlanned():
                tables = [" – ".join(map(self._name, table.players)) for table in fact.tables]
                bye = self._name(fact.bye) if fact.bye else "—"
                return _("Pairings for {day}: {tables}. Bye: {bye}.", day=fact.day, tables=tables, bye=bye)
            case PricesListed():
                return _("A price list of {count} {count:entry|entries}.", count=len(fact.prices))
            case ResultsImported():
                return _("{count} {count:result|results} imported.", count=len(fact.fingerprints))
            case _:
                # A story's file is slow to load, and most campaigns have none.
                from tracker.campaign.story.wording import entry_in_words

                return entry_in_words(self.season, fact)

    def _rules(self, fact: RulesAgreed, earlier: Settings | None) -> str:
        if earlier is None:
            return _("The rules are agreed.")
        changes = "; ".join(rule_changes(earlier, fact.settings, self.season.terms)) or "—"
        if fact.from_game > 1 and fact.settings.scoring != earlier.scoring:
            return _("New rules from game {game}. {changes}", game=fact.from_game, changes=changes)
        return _("New rules. {changes}", changes=changes)

    def _membership(self, fact: PlayerJoined | PlayerWithdrew | PlayerReturned | WarbandFounded) -> str:
        if isinstance(fact, PlayerJoined):
            if fact.replaces:
                return _(
                    "{player} takes the place of {other}.", player=fact.name, other=self._name(fact.replaces)
                )
            return _("{player} joins.", player=fact.name)
        player = self._name(fact.player)
        if isinstance(fact, PlayerReturned):
            return _("{player} is back.", player=player)
        if isinstance(fact, PlayerWithdrew):
            if fact.struck:
                return _("{player} withdraws, and their games count for nobody.", player=player)
            if fact.remainder == "forfeit":
                return _("{player} withdraws and forfeits the remaining games.", player=player)
            return _("{player} withdraws.", player=player)
        if fact.name:
            sentences = [_("{player} starts {warband}.", player=player, warband=fact.name)]
        else:
            sentences = [_("{player} starts a warband.", player=player)]
        if funds := {currency: amount for currency, amount in fact.funds.items() if amount}:
            sentences.append(_("Funds: {funds}.", funds=money(funds).render(self.season.terms)))
        if fact.experience:
            sentences.append(_("Catch-up experience: {experience}.", experience=fact.experience))
        return " ".join(sentences)

    def _owner(self, warband: int) -> str:
        founded = self.season.warbands.get(self.season.aliases.resolve(warband))
        return self._name(founded.player if founded else 0)

    def _name(self, player: int) -> str:
        if player in self.season.players:
            return self.season.players[player].name
        voided = self.season.records[player - 1].entry
        return voided.name if player and isinstance(voided, PlayerJoined) else "?"
