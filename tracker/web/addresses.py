"""Where phones can find the laptop, and an address as a QR code."""

from ipaddress import ip_address

import ifaddr
import segno

QUIET_ZONE = 2


def reachable_at(listening_on: str) -> list[str]:
    """The likeliest first: home routers and hotspots give out 192.168, and Docker takes 172.17."""
    if listening_on not in ("0.0.0.0", "::"):
        return [f"[{listening_on}]" if ":" in listening_on else listening_on]
    own = (
        ip_address(each.ip) for card in ifaddr.get_adapters() for each in card.ips if isinstance(each.ip, str)
    )
    usable = [str(address) for address in own if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda address: (not address.startswith("192.168."), address.startswith("172.17.")))
    return usable or ["127.0.0.1"]


def qr_lines(url: str) -> list[str]:
    """Two rows of the code to a line, to be shown black on white."""
    rows = [list(row) for row in segno.make_qr(url, error="l").matrix_iter(border=QUIET_ZONE)]
    rows.append([0] * len(rows))
    return [
        "".join(" ▄▀█"[2 * upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]
