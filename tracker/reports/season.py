"""The report of a campaign."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from tracker.campaign import wording
from tracker.campaign.ledger import Correction
from tracker.campaign.results import Result, scenario_title
from tracker.campaign.season import Season
from tracker.campaign.standings import standings
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.editing import names_text
from tracker.i18n import _, per_language
from tracker.reports.chronicle import story_sections, story_verdict
from tracker.reports.document import Block, Document, Item, Items, Quote, Section, filled
from tracker.reports.season_rows import season_rows
from tracker.reports.story import aftermath_blocks, chapter_blocks, game_title
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.history.aftermath import aftermaths
from tracker.service.history.charts import Figure, TableRow
from tracker.service.history.figures import Figures
from tracker.service.history.game_notes import notes_by_game
from tracker.service.history.replay import story_of
from tracker.service.save import Save

MOST_STORIES = 60
"""Only the latest games are told, which keeps a large season's page quick to make and to open."""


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
            verdict=(story_verdict(season) or self._verdict())
            if played
            else _("No game has been finished yet."),
            sections=filled(
                Section(_("Standings"), [self._standings()]), *story_sections(season, short=short), *rest
            ),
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

    def _nights(self, games: Iterable[Result], told: Collection[str] = ()) -> list[Block]:
        days = groupby(games, lambda game: game.day)
        return [Items(str(day), [self._game(game, told) for game in own]) for day, own in days]

    def _game(self, game: Result, told: Collection[str]) -> Item:
        score, verdict = wording.score_line(self._season, game), wording.verdict(self._season, game)
        link = _anchor(game) if _anchor(game) in told else ""
        return Item(f"{score} — {verdict}", scenario_title(game.title), link=link)

    def _game_report(self, game: Result) -> Section:
        blocks = [
            *chapter_blocks(story_of(self._save, game.id)),
            *aftermath_blocks(aftermaths(self._season, game)),
        ]
        title = f"{game_title(game.id, game.title)} · {wording.score_line(self._season, game)}"
        return Section(title, blocks, anchor=_anchor(game))

    def _roster(self, warband: int) -> Items:
        sheet = WarbandSheet(self._season, warband)
        rules, items = sheet.rules, []
        for model in sheet.warband.models:
            kind = [] if model.name.startswith(model.type) else [model.type]
            groups = (
                [*kind, *model.tags],
                [item.name for item in model.kit],
                [*model.skills, *model.injuries],
            )
            parts = [names_text(names, rules) for names in groups if names]
            parts += [rules.say(money(model.cost))] if model.cost else []
            items.append(Item(" · ".join(parts), model.label) if parts else Item(model.label))
        return Items(sheet.title, items)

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
            Quote(f"{account.author}, {_dated(game)}", account.text)
            for game in season.games
            if game.id in added
            for account in added[game.id].accounts
        ]
        corrected = [
            Item(line, _dated(game))
            for game in season.games
            if game.id in added
            for line in added[game.id].corrections
        ]
        agreed = wording.rules_in_words(season.settings, season.terms, scenarios_of(season.system).title)
        rules = [Item("; ".join(text.splitlines()), rule) for rule, text in agreed.items() if text != "—"]
        reports = filled(*map(self._game_report, season.games[-MOST_STORIES:]))
        rosters: list[Block] = [self._roster(player.warband) for player in season.players.values()]
        return [
            Section(
                _("Games"), self._nights(season.games, {each.anchor for each in reports}), in_columns=True
            ),
            Section(_("In the players' words"), accounts),
            Section(_("Corrections"), [Items("", [*corrected, *self._ledger_corrections()])]),
            Section(
                _("Warbands"), [figures.warband_value(), self._veterans(), figures.fallen()], in_columns=True
            ),
            Section(_("Rosters"), rosters, in_columns=True),
            Section(
                _("Statistics"),
                [figures.head_to_head(), figures.scenarios(), figures.dice()],
                in_columns=True,
            ),
            Section(_("Rules of the campaign"), [Items("", rules)], in_columns=True),
            *reports,
        ]

    def _ledger_corrections(self) -> Iterator[Item]:
        for line in wording.ledger_lines(self._season):
            if isinstance(self._season.records[line.position - 1].entry, Correction):
                yield Item(line.text, str(line.day))


def _anchor(game: Result) -> str:
    return f"game-{game.id}"


def _dated(game: Result) -> str:
    return ", ".join(filter(None, [scenario_title(game.title), str(game.day)]))
