"""The 9th Age: what is awkward to write as a formula."""

from collections.abc import Callable


def share_wounds(wounds: int, troopers: int, champion: int, characters: list[int]) -> dict[str, object]:
    """Share out Unstable wounds: rank and file, then the Champion, then Characters as evenly as can be.

    Each group is given as the wounds that it has left. The owner decides who takes an odd wound; we suggest
    the Character with the most to spare.
    """
    on_troopers = min(wounds, troopers)
    on_champion = min(wounds - on_troopers, champion)
    left = wounds - on_troopers - on_champion
    taken = [0] * len(characters)
    frailest_first = sorted(range(len(characters)), key=lambda index: (characters[index], -index))
    for place, index in enumerate(frailest_first):
        taken[index] = min(characters[index], left // (len(characters) - place))
        left -= taken[index]
    return {"troopers": on_troopers, "champion": on_champion, "characters": taken, "spare": left}


FUNCTIONS: dict[str, Callable[..., object]] = {"share_wounds": share_wounds}
