"""The report of one game. It is built from the public view, so it holds no secret that is still shut."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from tracker.campaign.results import scenario_title
from tracker.engine.game_view import NEUTRALS, GameView, LogLine, SecretView, SideView
from tracker.engine.map_view import MapView
from tracker.engine.results import winner_names
from tracker.engine.secrecy import VERDICTS
from tracker.engine.verdicts import Result
from tracker.i18n import _, per_language, translate
from tracker.reports.chronicle import chapter_sections
from tracker.reports.document import Block, Contestant, Document, Item, Items, Passage, Quote, Section, filled
from tracker.reports.story import aftermath_blocks, chapter_blocks
from tracker.service.campaign import campaigns
from tracker.service.history.aftermath import Aftermath, aftermaths
from tracker.service.history.battle_story import listed
from tracker.service.history.charts import Figure, TableRow, score_by_turn
from tracker.service.history.game_notes import notes_on_game
from tracker.service.history.present_players import is_struck
from tracker.service.history.replay import open_replay
from tracker.service.history.undone_rolls import undone_in_post_games
from tracker.service.save import Save
from tracker.service.summaries import campaign_names


class GameReport:
    def __init__(self, save: Save, game_id: int) -> None:
        self._replay = open_replay(save, game_id)
        self._game = replace(self._replay.summary, struck=is_struck(save, self._replay.summary))
        self._final_view = per_language(lambda: self._replay.view_at(self._replay.last))
        self._corrections = notes_on_game(save, game_id).corrections
        self._undone_rolls = undone_in_post_games(save, game_id)
        self._campaign = campaign_names(save).get(self._game.campaign_id or 0, "")
        self._season = campaigns.load(save, self._campaign) if self._campaign else None

    @property
    def name(self) -> str:
        game = self._game
        return " ".join(filter(None, [str(game.played_on), scenario_title(game.title), str(game.id)]))

    @property
    def _view(self) -> GameView | None:
        return self._final_view()

    def document(self, *, short: bool = False) -> Document:
        game, view = self._game, self._view
        accounts: list[Block] = [Quote(each.author, each.text) for each in self._replay.accounts]
        story = chapter_blocks(self._replay.story(), short=short)
        sections = [
            Section(_("The battle"), story if short or not story else [Passage("", self._opening), *story]),
            *([] if game.follows_id or short else chapter_sections(self._season, game.id)),
            Section(_("What followed"), aftermath_blocks(self._aftermaths, short=short), in_columns=True),
            Section(_("In the players' words"), accounts),
            Section(_("Corrections"), [Items("", [Item(str(line)) for line in self._corrections])]),
            Section(_("Rolls undone in the post-game"), [Items("", list(self._undone_items()))]),
        ]
        if view and short:
            sections += [Section(_("Score"), [_score_notes(view), _points(view)])]
        elif view and not game.follows_id:
            sections += _play(view, self._replay.final_map(view))
        if game.follows_id or not short:
            sections.append(
                Section(_("Log"), list(_log(self._replay.log())), in_columns=True, folded=bool(story))
            )
        number = "" if game.is_scene else _("Game {number}", number=game.follows_id or game.id)
        context = [self._campaign, str(game.played_on), number]
        return Document(
            title=scenario_title(game.title) or game.score_line,
            context=[*filter(None, context), *([_("played on paper")] if game.on_paper else [])],
            verdict=self._verdict,
            sections=filled(*sections),
            contestants=self._contestants,
        )

    def rows(self) -> list[TableRow]:
        """One row for each fact. The points of a player's `score` rows add up to their `total` row."""
        game = self._game
        return [
            ["game", "date", "scenario", "kind", "turn", "player", "points", "text"],
            *([game.id, str(game.played_on), game.title, *fact] for fact in self._facts()),
        ]

    def _facts(self) -> Iterator[Sequence[str | int]]:
        view, result = self._view, self._game.result
        winner = ", ".join(winner_names(result)) if self._game.finished else ""
        yield ["result", "", winner, "", self._verdict]
        yield from (("total", "", side.name, side.score, side.role) for side in self._contestants)
        if self._game.finished and len(result.sides) > 2:
            yield from (("place", "", s.name, "", result.place_of(i)) for i, s in enumerate(result.sides))
        yield from (("team", "", side.name, "", side.team) for side in result.sides if side.team)
        if view:
            for side in view.sides:
                yield from (("score", each.turn, side.name, each.points, each.reason) for each in side.scores)
            yield from (["deed", "", deed.side, "", deed.title] for deed in view.deeds if deed.side)
        yield from (("story", each.turn, "", "", " ".join(each.sentences)) for each in self._replay.story())
        for aftermath in self._aftermaths:
            texts = (": ".join(filter(None, [topic.title, topic.text])) for topic in aftermath.topics)
            yield from (["aftermath", "", aftermath.player, "", text] for text in texts)
        yield from (["account", "", each.author, "", each.text] for each in self._replay.accounts)
        yield from (["undone rolls", "", item.lead, "", item.text] for item in self._undone_items())
        yield from (
            ["undone" if each.undone else "log", each.turn, "", "", each.text] for each in self._replay.log()
        )

    @property
    def _aftermaths(self) -> list[Aftermath]:
        season = self._season
        played = next((each for each in season.games if each.id == self._game.id), None) if season else None
        return aftermaths(season, played) if season and played else []

    @property
    def _opening(self) -> str:
        """Who fought, and over what."""
        warbands = {each.player: each.warband for each in self._aftermaths if each.warband != each.player}
        names = []
        for side in self._contestants:
            about = ", ".join(filter(None, [warbands.get(side.name), side.role]))
            names.append(f"{side.name} ({about})" if about else side.name)
        met = _(
            "{sides} {count:plays|meet in} “{title}”.",
            sides=listed(names),
            count=len(names),
            title=self._game.title,
        )
        return f"{met} {self._replay.premise}".strip()

    def _undone_items(self) -> Iterator[Item]:
        for player, rolls in self._undone_rolls:
            text = _(
                "undid {count} {count:roll|rolls} made by the app: {faces}",
                count=len(rolls),
                faces="; ".join(" ".join(map(str, roll.faces)) for roll in rolls),
            )
            yield Item(text, player)

    @property
    def _verdict(self) -> str:
        game = self._game
        if game.is_scene and game.finished:
            return game.score_line
        if game.follows_id and game.finished:
            return _("{player}, after game {number}", player=game.score_line, number=game.follows_id)
        return game.verdict if game.finished else _("Not finished: {stage}", stage=game.verdict)

    @property
    def _contestants(self) -> list[Contestant]:
        if self._game.follows_id:
            return []
        result = self._game.result
        roles = [side.role_title for side in self._view.sides] if self._view else [""] * len(result.sides)
        has_winner = self._game.finished and result.status not in ("void", "adjourned")
        return [
            Contestant(
                side.name,
                role,
                side.score,
                won=has_winner and result.verdict_for(index) == "won",
                shows_score=result.has_scores,
                standing=_standing(result, index, has_winner),
            )
            for index, (side, role) in enumerate(zip(result.sides, roles, strict=True))
        ]


def _standing(result: Result, index: int, has_ended: bool) -> str:
    allies = [result.sides[ally].name for ally in result.team_of(index) if ally != index]
    parts = [_("place {place}", place=result.place_of(index))] * (has_ended and len(result.teams) > 2)
    return ", ".join(parts + [_("with {allies}", allies=allies)] * bool(allies and len(result.teams) > 1))


def _play(view: GameView, battlefield: MapView | None) -> list[Section]:
    has_points = any(side.scores for side in view.sides)
    figures = [score_by_turn(view), _points(view)] if has_points else []
    return [
        Section(_("Score"), list(figures)),
        Section(_("Battlefield"), [battlefield] if battlefield else []),
        _deeds(view),
        Section(_("Secrets"), [Items("", list(map(_secret, view.secrets)))]),
        Section(_("Forces"), list(map(_force, view.forces)), in_columns=True),
    ]


def _score_notes(view: GameView) -> Items:
    return Items("", list(map(Item, view.score_notes)))


def _points(view: GameView) -> Figure:
    reasons = dict.fromkeys(score.reason for side in view.sides for score in side.scores)
    rows: list[TableRow] = [
        [reason, *(sum(each.points for each in side.scores if each.reason == reason) for side in view.sides)]
        for reason in reasons
    ]
    return Figure(_("Where the points came from"), [_("For"), *(side.name for side in view.sides)], rows)


def _deeds(view: GameView) -> Section:
    claims = [
        Item(f"{deed.unit} ({deed.side})" if deed.unit else deed.side, deed.title)
        for deed in view.deeds
        if deed.side
    ]
    return Section(_("Deeds"), [Items("", claims)])


def _secret(secret: SecretView) -> Item:
    if secret.verdict is None:
        text = _("sealed") if secret.code else _("kept on the table")
    else:
        text = f"{secret.value or _('not known to the app')}; {translate(VERDICTS[secret.verdict])}"
    return Item(text, f"{secret.title} ({secret.owner})")


def _force(side: SideView) -> Items:
    """Models whose state was only inferred from a headcount are counted, but not named."""
    counts = Counter(unit.state_title for unit in side.units)
    is_named = side.id == NEUTRALS or not all(
        unit.name.endswith(f" {number}") for number, unit in enumerate(side.units, 1)
    )
    items = []
    for state, count in counts.items():
        names = [unit.name for unit in side.units if unit.state_title == state and not unit.guessed]
        names += ["…"] * (0 < len(names) < count)
        items.append(Item(f"{count} ({', '.join(names)})" if names and is_named else str(count), state))
    if kills := [f"{unit.name} {unit.kills}" for unit in side.units if unit.kills]:
        items.append(Item(", ".join(kills), _("Kills")))
    return Items(side.name, items)


def _log(lines: list[LogLine]) -> Iterator[Items]:
    for turn, own in groupby(lines, lambda line: line.turn):
        heading = _("Turn {turn}", turn=turn) if turn else _("Set-up") if lines[-1].turn else ""
        opening = _("Turn {turn} begins", turn=turn)
        yield Items(heading, [Item(line.text, struck=line.undone) for line in own if line.text != opening])
