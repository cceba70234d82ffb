"""The report of a campaign."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from tracker.campaign import wording
from tracker.campaign.ledger import Correction
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.standings import standings
from tracker.i18n import _, per_language
from tracker.reports.document import Block, Document, Item, Items, Quote, Section, filled
from tracker.reports.season_rows import season_rows
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.history.charts import Figure, TableRow
from tracker.service.history.figures import Figures
from tracker.service.history.game_notes import notes_by_game
from tracker.service.save import Save


class SeasonReport:
    def __init__(self, save: Save, campaign: str) -> None:
        self._save = save
        self._read = per_language(lambda: Figures(save, campaign))
        self._table = standings(self._season)
        self.name = self._season.name

    @property
    def _figures(self) -> Figures:
        return self._read()

    @property
    def _season(self) -> Season:
        return self._figures.season

    def document(self, *, short: bool = False) -> Document:
        season = self._season
        played = [game for game in season.games if game.counts]
        days = list(dict.fromkeys(str(game.day) for game in played[:1] + played[-1:]))
        context = [
            _("{count} {count:player|players}", count=len(season.players)),
            _("{count} {count:game|games}", count=len(played)),
            " – ".join(days),
        ]
        latest = (game for game in played if game.day == played[-1].day)
        rest = [Section(_("Latest games"), self._nights(latest))] if short else self._story()
        return Document(
            title=season.name,
            context=list(filter(None, context)),
            verdict=self._verdict() if played else _("No game has been finished yet."),
            sections=filled(Section(_("Standings"), [self._standings()]), *rest),
        )

    def rows(self) -> list[TableRow]:
        """A row for each game, under the headings that `tracker result import` reads."""
        return season_rows(self._season)

    def standings_rows(self) -> list[TableRow]:
        return [["rank", "player", "played", "won", "drawn", "lost", "points"], *self._standings().rows]

    def _verdict(self) -> str:
        season = self._season
        leaders = [line.player.name for line in self._table if line.rank == 1]
        values = {"names": leaders, "points": self._table[0].points}
        if all(season.games_left(player) == 0 for player in season.players):
            return _("{names} {names:wins|share} the season with {points} {points:point|points}", **values)
        return _("{names} {names:leads|lead} with {points} {points:point|points}", **values)

    def _standings(self) -> Figure:
        remarks = ((line.player.name, wording.remarks(line)) for line in self._table)
        return Figure(
            _("Standings"),
            ["№", _("Player"), _("Games"), _("Won"), _("Drawn"), _("Lost"), _("Points")],
            [[s.rank, s.player.name, s.played, s.won, s.drawn, s.lost, s.points] for s in self._table],
            self._figures.points().chart,
            note=" ".join(f"{name}: {remark}." for name, remark in remarks if remark),
        )

    def _nights(self, games: Iterable[Result]) -> list[Block]:
        return [
            Items(str(day), list(map(self._game, own))) for day, own in groupby(games, lambda game: game.day)
        ]

    def _game(self, game: Result) -> Item:
        score, verdict = wording.score_line(self._season, game), wording.verdict(self._season, game)
        return Item(f"{score} — {verdict}", game.title)

    def _veterans(self) -> Figure:
        """Most models have nothing to tell but their number of games."""
        careers = self._figures.careers()
        rows = [row for row in careers.rows if any(row[3:])]
        note = _("Only models with a deed, an injury or a skill are listed.")
        if any(str(row[0]).startswith("†") for row in rows):
            note = f"{note} {careers.note}"
        return replace(careers, rows=rows, note=note, details=[])

    def _story(self) -> list[Section]:
        season, figures = self._season, self._figures
        added = notes_by_game(self._save, season.name)
        accounts: list[Block] = [
            Quote(f"{account.author}, {game.title}, {game.day}", account.text)
            for game in season.games
            if game.id in added
            for account in added[game.id].accounts
        ]
        corrected = [
            Item(line, f"{game.title}, {game.day}")
            for game in season.games
            if game.id in added
            for line in added[game.id].corrections
        ]
        agreed = wording.rules_in_words(season.settings, season.terms, scenarios_of(season.system).title)
        rules = [Item("; ".join(text.splitlines()), rule) for rule, text in agreed.items() if text != "—"]
        return [
            Section(_("Games"), self._nights(season.games), in_columns=True),
            Section(_("In the players' words"), accounts),
            Section(_("Corrections"), [Items("", [*corrected, *self._ledger_corrections()])]),
            Section(
                _("Warbands"), [figures.warband_value(), self._veterans(), figures.fallen()], in_columns=True
            ),
            Section(
                _("Statistics"),
                [figures.head_to_head(), figures.scenarios(), figures.dice()],
                in_columns=True,
            ),
            Section(_("Rules of the campaign"), [Items("", rules)], in_columns=True),
        ]

    def _ledger_corrections(self) -> Iterator[Item]:
        for line in wording.ledger_lines(self._season):
            if isinstance(self._season.records[line.position - 1].entry, Correction):
                yield Item(line.text, str(line.day))
