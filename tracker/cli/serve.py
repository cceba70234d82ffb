"""`tracker serve` and `tracker seats`."""

import signal
from contextlib import suppress
from threading import Event

import click

from tracker.cli.common import Options, json_option, pass_options, print_json, print_outcome
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.host import GameHost
from tracker.service.phones import seats
from tracker.service.preferences import phones_address
from tracker.service.save import Save
from tracker.service.saves.reloading import reload_save


@click.command("serve")
@click.option("--host", help="The address to listen on. The default is all of this computer's.")
@click.option("--port", type=click.IntRange(0, 65535), help="The default is 8765, and 0 picks a free one.")
@json_option
@pass_options
def serve_command(options: Options, host: str | None, port: int | None, as_json: bool) -> None:
    """Serve the save to phones on this network, until interrupted."""
    from tracker.web.addresses import qr_lines
    from tracker.web.server import PhoneServer

    save, replaced = options.open_save(), Event()
    save.on_replaced = replaced.set
    server = PhoneServer(save, GameHost(save), *phones_address(host, port))
    options.keeps_empty_save = True
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            url, *others = server.urls
            if as_json:
                print_json({"url": url})
            else:
                for line in qr_lines(url):
                    click.secho(line, fg=(0, 0, 0), bg=(255, 255, 255))
                click.echo("\n".join([url, *others]))
                click.echo(_("Scan the code with a phone on the same Wi-Fi. Ctrl+C stops serving."))
            _reload_when_replaced(save, replaced)
    finally:
        server.stop()


def _reload_when_replaced(save: Save, replaced: Event) -> None:
    told = ""
    while True:
        # Windows does not interrupt a wait that has no end.
        if replaced.wait(1):
            try:
                save.warn(reload_save(save).news)
                told = ""
            except TrackerError as error:
                if told != str(error):
                    save.warn(told := str(error))
            replaced.clear()


@click.command("seats")
@click.option("--free", "player", metavar="PLAYER", help="Free this player's seat.")
@click.option("--renew", is_flag=True, help="Change the phones' address, and free every seat.")
@json_option
@pass_options
def seats_command(options: Options, player: str | None, renew: bool, as_json: bool) -> None:
    """List the players who are seated at phones."""
    save = options.open_save()
    if player is not None:
        seats.free_seat(save, player)
    seating = seats.renew(save) if renew else seats.seating(save)
    lines = seating.players or [_("Nobody has taken a seat.")]
    if renew:
        lines.append(_("The address now ends in /{key}/.", key=seating.key))
    print_outcome("\n".join(lines), {"key": seating.key or None, "players": seating.players}, as_json)
