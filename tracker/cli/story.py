"""The commands of `tracker campaign` for stories."""

from collections.abc import Iterator, Sequence
from textwrap import fill
from typing import TYPE_CHECKING, Any, get_args

import click

from tracker.campaign.ledger import Entry, StoryRemedy
from tracker.campaign.proposals import Proposal
from tracker.campaign.season import Season
from tracker.cli.changes import reason_option, write_entries
from tracker.cli.common import Options, dry_run_option, json_option, pass_options, print_json, print_table
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.text import printable

if TYPE_CHECKING:
    from tracker.campaign.story.story_view import StoryView, ValueView

WIDTH = 78
STORY_REMEDY_IDS = get_args(StoryRemedy)


@click.command()
@json_option
def files(as_json: bool) -> None:
    """List the campaign files that a campaign can start from."""
    from tracker.service.story.files import list_files

    found = list_files()
    usable = [info for info in found if not info.problem]
    if as_json:
        print_json([{"id": i.id, "system": i.system, "title": i.title, "file": str(i.file)} for i in usable])
    else:
        rows = ([info.id, info.system, info.players, info.title] for info in usable)
        print_table([_("Id"), _("System"), _("Players"), _("Title")], rows)
    for info in found:
        if info.problem:
            click.echo(printable(info.problem), err=True)


@click.command()
@click.argument("name")
@json_option
@pass_options
def story(options: Options, name: str, as_json: bool) -> None:
    """Print the story so far, what is open now, and the values and holdings."""
    from tracker.service.story import stories

    view = stories.view(campaigns.load(options.open_save(), name))
    if as_json:
        print_json(_story_data(view))
    else:
        click.echo("\n".join([*_chronicle(view), *_standing(view), *_to_come(view)]).strip())
    if view.problem:
        click.echo(view.problem, err=True)


@click.command("next")
@click.argument("name")
@click.option("--player", "players", multiple=True, help="Only this player's steps. Repeat it for a table.")
@click.option("--seed", type=int, help="Make the app's dice repeatable.")
@json_option
@pass_options
def next_(options: Options, name: str, players: tuple[str, ...], seed: int | None, as_json: bool) -> None:
    """Play the story's steps that are due between games."""
    from tracker.cli.play import converse
    from tracker.service.games import open_game
    from tracker.service.play import Play
    from tracker.service.protocol import NO_GAME
    from tracker.service.story import scenes

    save = options.open_save()

    def following() -> Play | None:
        game_id = scenes.begin(save, name, table=players, seed=seed)
        return None if game_id is None else open_game(save, game_id)

    if (play := following()) and as_json:
        converse(save, play, following)
    elif play:
        from tracker.tui.app import TrackerApp

        TrackerApp(save, play.id, story=campaigns.load(save, name).name).run()
    elif as_json:
        print_json(NO_GAME)
    else:
        click.echo(_("No steps of the story are due."))


@click.command("set")
@click.argument("name")
@click.argument("value", metavar="NAME=VALUE")
@click.option("--player", help="The player whose value it is.")
@click.option("--faction", help="The faction whose value it is.")
@click.option("--holding", metavar="HOLDING", help="The holding whose value it is.")
@reason_option
@dry_run_option
@json_option
@pass_options
def set_(
    options: Options,
    name: str,
    value: str,
    reason: str,
    dry_run: bool,
    as_json: bool,
    player: str | None,
    faction: str | None,
    holding: str | None,
) -> None:
    """Change one of the story's values by hand."""
    from tracker.campaign.story.by_hand import setting

    id, text = name_and_value(value)
    whose = {"player": player, "faction": faction, "holding": holding}
    write_entries(options, name, lambda season: setting(season, id, text, reason, **whose), dry_run, as_json)


@click.command("hand-over")
@click.argument("name")
@click.argument("holding")
@click.option("--to", "holders", multiple=True, help="A player or a faction. Without it, nobody holds it.")
@reason_option
@dry_run_option
@json_option
@pass_options
def hand_over(
    options: Options,
    name: str,
    holding: str,
    holders: tuple[str, ...],
    reason: str,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Say by hand who has a holding."""
    from tracker.campaign.story.by_hand import handing_over

    write_entries(
        options, name, lambda season: handing_over(season, holding, holders, reason), dry_run, as_json
    )


@click.command("end-story")
@click.argument("name")
@reason_option
@dry_run_option
@json_option
@pass_options
def end_story(options: Options, name: str, reason: str, dry_run: bool, as_json: bool) -> None:
    """End the story where it stands. Then campaign next plays its ending."""
    from tracker.campaign.story.by_hand import closing

    write_entries(options, name, lambda season: closing(season, reason), dry_run, as_json)


@click.command()
@click.argument("name")
@click.argument("game", type=int)
@click.argument("remedy", type=click.Choice(STORY_REMEDY_IDS))
@reason_option
@dry_run_option
@json_option
@pass_options
def mend(
    options: Options, name: str, game: int, remedy: StoryRemedy, reason: str, dry_run: bool, as_json: bool
) -> None:
    """Keep the story after a corrected game, do that game's steps again, or also take back later chapters."""
    from tracker.service.story.stories import with_remedy

    def entries(season: Season) -> list[Entry]:
        return list(with_remedy(season, Proposal(reason=reason), game, remedy).entries)

    write_entries(options, name, entries, dry_run, as_json)


def name_and_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise TrackerError(_("Write a name and a value, such as supplies=3, not “{text}”.", text=text[:80]))
    return name.strip(), value


def _story_data(view: "StoryView") -> dict[str, Any]:
    def by_id(values: "tuple[ValueView, ...]") -> dict[str, object]:
        return {each.id: each.value for each in values}

    return {
        "open": list(dict.fromkeys(each.id for each in view.open)),
        "done": view.done,
        "values": by_id(view.values),
        "holdings": {each.id: each.holder_ids for each in view.holdings},
        "ending": view.ending and view.ending.id,
        "winners": view.ending.winners if view.ending else [],
        "players": {
            each.name: {"faction": each.faction_id, "values": by_id(each.values)} for each in view.players
        },
        "factions": {
            each.id: {"points": each.points, "values": by_id(each.values)} for each in view.factions
        },
        "due": [{"kind": each.kind, "title": each.title, "players": each.players} for each in view.due],
        "diverged": [{"game": d.game, "lines": d.lines, "remedies": d.remedies} for d in view.divergences],
    }


def _paragraphs(text: str) -> Iterator[str]:
    return (fill(paragraph, WIDTH) for paragraph in text.splitlines() if paragraph.strip())


def _chronicle(view: "StoryView") -> Iterator[str]:
    for entry in view.chronicle:
        table = f" ({', '.join(entry.table)})" if entry.table else ""
        yield from ("", f"== {entry.title}{table}", *_paragraphs(entry.text))
        if entry.game:
            yield f"{_('Game {number}', number=entry.game)}, {entry.day}: {entry.result}"
        if entry.ending:
            yield from (f"-- {entry.ending}", *_paragraphs(entry.closing_text))
        yield from (f"  * {change}" for change in entry.changes)


def _standing(view: "StoryView") -> Iterator[str]:
    def shown(values: "tuple[ValueView, ...]") -> list[str]:
        return [f"{each.title}: {each.text}" for each in values if each.title]

    yield from ("", *shown(view.values))
    for faction in view.factions:
        points = _("{points} {points:point|points}", points=faction.points)
        yield "; ".join(
            [f"{faction.title} ({', '.join(faction.players) or '—'}): {points}", *shown(faction.values)]
        )
    yield from (
        f"{each.name}: {'; '.join(shown(each.values))}" for each in view.players if shown(each.values)
    )
    for holding in view.holdings:
        yield "; ".join([f"{holding.title}: {', '.join(holding.holders) or '—'}", *shown(holding.values)])


def _to_come(view: "StoryView") -> Iterator[str]:
    yield ""
    for chapter in view.open:
        table = f" ({', '.join(chapter.table)})" if chapter.table else ""
        yield _("Open: {chapter}. {why}", chapter=f"{chapter.title} [{chapter.id}]{table}", why=chapter.why)
    for scene in view.due:
        yield _("To play with campaign next: {scene} ({players})", scene=scene.title, players=scene.players)
    for divergence in view.divergences:
        yield from (*divergence.in_words, how_to_mend(divergence.game, divergence.remedies))


def how_to_mend(game: int, remedies: Sequence[str] = STORY_REMEDY_IDS) -> str:
    return _(
        "To settle it: tracker campaign mend NAME {game} {remedies} --reason TEXT",
        game=game,
        remedies="|".join(remedies),
    )


STORY_COMMANDS = [files, story, next_, set_, hand_over, end_story, mend]
