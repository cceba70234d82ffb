"""A battlefield with one of everything."""

from tracker.engine.map_view import MapView, MarkerView, ZoneView


def band(title, west, east):
    return ZoneView(title, title, ((west, 0), (east, 0), (east, 48), (west, 48)))


def mine(label, at):
    return MarkerView("mine", str(label), "hidden", "Gas mine", str(label), at)


MINES = [mine(n + 1, (14 + n % 3 * 6, 42 - n // 3 * 12)) for n in range(12)]
BATTLEFIELD = MapView(
    48,
    48,
    (band("Attacker's zone", 0, 10), band("Mine area", 10, 30), band("Defender's zone", 30, 48)),
    (
        MarkerView("trench", "1", "laid", "Trench", "═", (34, 24), size=(2, 8)),
        MarkerView("bunker", "B1", "intact", "Bunker", "B1", (43, 15)),
        MarkerView("mine", "13", "cloud", "Gas cloud", "(13)", (40, 38), reach=6),
        *MINES,
    ),
    (("Anna", "west"), ("Boris", "east")),
    "The bunker's place is a guess.",
)
