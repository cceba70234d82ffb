"""`tracker play`: a game on the screens, or over JSON lines."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from threading import Event

import click

from tracker.cli.common import Options, json_option, pass_options, print_json
from tracker.cli.repeats import last_of_each
from tracker.cli.teams import team_option, teams_of
from tracker.engine.forces import SideSetup, parse_force
from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.program import Program
from tracker.service.games import open_game, start_game
from tracker.service.play import Play
from tracker.service.protocol import MAX_LINE_LENGTH, Conversation
from tracker.service.save import Save
from tracker.service.saves.reloading import reload_save
from tracker.service.scenarios import find_scenario


@click.command("play")
@click.argument("scenario", required=False)
@click.option(
    "--side",
    "sides",
    multiple=True,
    metavar="NAME:MODELS",
    help="Anna:12, Anna:12/10 or Anna:NAMES. In a campaign, Anna alone fields her warband.",
)
@team_option
@click.option("--campaign", help="The campaign that the game belongs to.")
@click.option(
    "--option", "settings", multiple=True, metavar="NAME=VALUE", help="Set one of the scenario's options."
)
@click.option("--chapter", help="In a story, the chapter that the game is, or none.")
@click.option("--stake", metavar="HOLDING", help="In a story, what the game is played for.")
@click.option("--practice", is_flag=True, help="The game does not count in the standings.")
@click.option("--seed", type=int, help="Make the app's dice repeatable.")
@click.option("--resume", type=int, metavar="GAME", help="Continue a saved game.")
@json_option
@pass_options
def play_command(
    options: Options,
    scenario: str | None,
    sides: tuple[str, ...],
    campaign: str | None,
    settings: tuple[str, ...],
    practice: bool,
    seed: int | None,
    resume: int | None,
    as_json: bool,
    teams: tuple[str, ...] = (),
    chapter: str | None = None,
    stake: str | None = None,
) -> None:
    """Play a scenario, given by its id or its file, or resume a game."""
    if resume is not None:
        if scenario or sides or teams or campaign or settings or practice or chapter or stake:
            raise TrackerError(_("A resumed game already has its scenario, sides and campaign."))
        play = open_game(options.open_save(), resume)
        if seed is not None:
            play.reseed(seed)
    elif scenario is None:
        raise TrackerError(_("Name a scenario (tracker scenarios lists them), or give --resume."))
    else:
        program = find_scenario(scenario)
        chosen = last_of_each("--option", [setting.partition("=")[::2] for setting in settings])
        forces = tuple(_side(options, campaign, side, program) for side in sides)
        allied = zip(forces, teams_of([side.name for side in forces], teams), strict=True)
        setup = Setup(
            tuple(replace(side, team=team) for side, team in allied), date.today(), chosen, practice=practice
        )
        play = _start(options, campaign, program, setup, seed, chapter, stake)
    carry_on(options, play, as_json)


def carry_on(options: Options, play: Play, as_json: bool) -> None:
    if as_json:
        converse(options.open_save(), play)
    else:
        from tracker.tui.app import TrackerApp

        TrackerApp(options.open_save(), play.id).run()


def _start(
    options: Options,
    campaign: str | None,
    program: Program,
    setup: Setup,
    seed: int | None,
    chapter: str | None,
    stake: str | None,
) -> Play:
    save = options.open_save()
    if campaign is None:
        if chapter or stake:
            raise TrackerError(_("A chapter or a stake needs --campaign."))
        return start_game(save, program, setup, seed)
    from tracker.service.campaign import campaigns
    from tracker.service.campaign.games import start_campaign_game, warnings_for

    play = start_campaign_game(save, campaign, program, setup, seed, chapter=chapter, stake=stake)
    for warning in warnings_for(save, campaign, program, setup):
        click.echo(warning, err=True)
    if (season := campaigns.load(save, campaign)).has_story and not setup.practice:
        from tracker.cli.story_remarks import story_remarks

        click.echo("\n".join(story_remarks(season, play.id)), err=True)
    return play


def _side(options: Options, campaign: str | None, text: str, program: Program) -> SideSetup:
    name, colon, force = text.rpartition(":")
    if campaign is not None and not colon:
        from tracker.service.campaign.games import whole_warband

        return whole_warband(options.open_save(), campaign, text, program)
    if not colon:
        raise TrackerError(
            _("Write a side as a name and its models, such as Anna:12, not “{text}”.", text=text)
        )
    return SideSetup(name, parse_force(force, program))


def converse(save: Save, play: Play, following: Callable[[], Play | None] | None = None) -> None:
    """Play over JSON lines. `following` gives the game to go on with when one ends."""
    replaced = Event()
    save.on_replaced = replaced.set
    conversation = Conversation(play)
    print_json(conversation.frame())
    for line in _lines():
        frame = conversation.reply(line)
        if replaced.is_set():
            replaced.clear()
            try:
                reloaded = reload_save(save)
            except TrackerError as error:
                frame["error"] = str(error)
            else:
                if play.id not in reloaded.numbers:
                    raise TrackerError(reloaded.news)
                play = open_game(save, reloaded.numbers[play.id])
                conversation = Conversation(play)
                frame = conversation.frame(reloaded.news)
        if following and frame["prompt"] is None and (after := following()):
            play, conversation, last_lines = after, Conversation(after), frame["log"]
            frame = conversation.frame()
            frame["log"][:0] = last_lines
        print_json(frame)


def _lines() -> Iterator[str]:
    """Of a line that is too long, only enough is kept to have it refused."""
    while line := sys.stdin.readline(MAX_LINE_LENGTH + 1):
        yield line
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(MAX_LINE_LENGTH)
