"""Plays the demo's season through the same service as the screens use."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from random import Random

from tracker.campaign.membership import grant, join
from tracker.campaign.proposals import adding, correcting
from tracker.campaign.results import Contender, Result, higher_score
from tracker.campaign.warband.changes import Amend, Detail, Recruit
from tracker.campaign.warband.force import fit_to_fight
from tracker.engine.board import marker_views
from tracker.engine.scope import Scope
from tracker.engine.start import Setup
from tracker.i18n import _, translate
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.campaign.games import start_campaign_game
from tracker.service.demo.club import HEADER, MEMBERS, profile_of
from tracker.service.demo.players import Players, Quartermaster
from tracker.service.demo.territories import play_territories
from tracker.service.games import played_at_once
from tracker.service.history.replay import write_account
from tracker.service.save import Save
from tracker.service.scenarios import find_scenario

SYSTEM = "trench-crusade"
SEED = 1914
FEATURED = "dont-breathe"
# Each night's tables: the scenario and its two players.
NIGHTS = (
    (("claim-no-mans-land", "Anna", "Boris"), ("the-high-ground", "Clara", "Dmitri")),
    (("relic-hunt", "Anna", "Clara"), ("claim-no-mans-land", "Boris", "Dmitri")),
    (("trench-warfare", "Dmitri", "Anna"), ("hunt-for-heroes", "Boris", "Clara")),
    ((FEATURED, "Clara", "Dmitri"),),
)
ON_PAPER = ("supply-raid", {"Anna": 6, "Boris": 7})
TURN_IN_PROGRESS = 3
MINES = 12
STEPS = sum(map(len, NIGHTS)) + 2


def play_season(save: Save, today: date, progress: Callable[[], object] = lambda: None) -> str:
    """Fill an empty save, telling `progress` of each of `STEPS`, and give the league's name."""
    club = _Club(save)
    for number, tables in enumerate(NIGHTS):
        day = today - timedelta(weeks=len(NIGHTS) - number)
        for scenario, *names in tables:
            game_id = club.play(scenario, names, day)
            progress()
    club.tell_the_story(game_id)
    club.enter_and_correct(day)
    club.leave_in_progress(today)
    progress()
    play_territories(save, today - timedelta(weeks=len(NIGHTS) + 1), Random(SEED))
    # The home screen starts on the campaign in which something last happened.
    club.reward_painting()
    progress()
    return club.campaign


class _Club:
    def __init__(self, save: Save) -> None:
        self.campaign = _("Winter League")
        self._save = save
        self._rng = Random(SEED)
        self._scenario = cache(find_scenario)
        self._spare_names = {
            name: iter(translate(member.spare_names).split(", ")) for name, member in MEMBERS.items()
        }
        campaigns.create(save, self.campaign, SYSTEM)
        self._warbands = {name: self._muster(name) for name in MEMBERS}

    def _muster(self, name: str) -> int:
        member, player = MEMBERS[name], translate(name)
        season = campaigns.append(
            self._save, self.campaign, lambda season: join(season, player, translate(member.warband))
        )
        sheet = warbands.WarbandSheet(season, season.player_named(player).warband)
        changes = sheet.merged(warbands.read_roster(HEADER + translate(member.models), SYSTEM)).changes
        recruits = (change.model for change in changes if isinstance(change, Recruit))
        cards = [Amend(model=model.id, profile=profile_of(model.tags)) for model in recruits]
        warbands.change(self._save, sheet, [*changes, *cards, Detail(name="faction", value=member.faction)])
        return sheet.id

    def _seed(self) -> int:
        return self._rng.randrange(2**32)

    @contextmanager
    def _table(self, scenario: str, names: list[str], day: date) -> Iterator[Players]:
        program, season = self._scenario(scenario), campaigns.load(self._save, self.campaign)
        sheets = [warbands.WarbandSheet(season, self._warbands[name]) for name in names]
        strength = season.settings.field_strength(season.game_number(*(sheet.id for sheet in sheets)))
        sides = tuple(
            sheet.side([model.id for model in fit_to_fight(sheet.warband, sheet.rules)][:strength], program)
            for sheet in sheets
        )
        game_id = start_campaign_game(self._save, self.campaign, program, Setup(sides, day), self._seed()).id
        own = [id for id in program.scenario.actions if program.origin(("actions", id)).file.stem == scenario]
        with played_at_once(self._save, game_id) as play:
            yield Players(play, self._rng, own)

    def play(self, scenario: str, names: list[str], day: date) -> int:
        with self._table(scenario, names, day) as players:
            players.go_on()
        for name in names:
            self._post_game(name, players.play.id)
        return players.play.id

    def _post_game(self, name: str, game_id: int) -> None:
        sequence = post_game.begin(self._save, self.campaign, self._warbands[name], game_id, self._seed())
        with played_at_once(self._save, sequence) as play:
            Quartermaster(play, self._rng, MEMBERS[name].recruit, self._spare_names[name]).go_on()

    def tell_the_story(self, game_id: int) -> None:
        text = _("I counted every mine twice and still guessed wrong. Next time we bring gas masks.")
        write_account(self._save, game_id, translate(NIGHTS[-1][-1][1]), text)

    def enter_and_correct(self, day: date) -> None:
        """Its post-games are left owing, for the newcomer to try."""
        scenario, scores = ON_PAPER
        first, second = (Contender(translate(name), score) for name, score in scores.items())
        result = Result(day, scenario, scenario, (first, second), higher_score((first, second)))
        (game_id,) = campaigns.carry_out(self._save, self.campaign, lambda s: adding(s, [result])).game_ids
        sides = replace(first, score=first.score + 2), second
        reason = _("two casualties were missed in the count")
        campaigns.carry_out(
            self._save,
            self.campaign,
            lambda s: correcting(
                s, replace(s.game(game_id), sides=sides, winner=higher_score(sides)), reason
            ),
        )

    def reward_painting(self) -> None:
        player, reason = translate("Clara"), _("a fully painted warband")
        campaigns.append(
            self._save, self.campaign, lambda s: grant(s, s.player_named(player), 0, {"glory": 1}, reason)
        )

    def leave_in_progress(self, day: date) -> None:
        with self._table(FEATURED, ["Anna", "Dmitri"], day) as players:
            players.go_on(until=lambda view: (view.turn, view.phase) == (TURN_IN_PROGRESS, "turn"))
            # Duds are secret even here, so mines are tripped until the map shows both a dud and a cloud.
            play = players.play
            for _mine in range(MINES):
                players.act("reveal-mine")
                if {"dud", "cloud"} <= {
                    marker.state for marker in marker_views(Scope(play.program, play.timeline.state))
                }:
                    break
            players.track_half_a_turn()
