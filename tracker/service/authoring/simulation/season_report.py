"""Plays many seasons of a campaign file, and counts what came up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from tracker.campaign.story.file import StoryFile
from tracker.service.authoring.simulation.run import Spread, on_several_cores
from tracker.service.authoring.simulation.seasons import PlayedSeason, play_season
from tracker.service.story.loading import LoadedFile


@dataclass(frozen=True)
class StoppedSeasons:
    place: str
    cause: str
    seed: int
    """Of the first."""
    games: int
    """How many seasons stopped so."""


@dataclass(frozen=True)
class SeasonReport:
    games: int
    """How many seasons were played. Each count below is of seasons too."""
    finished: int
    unreached: list[str]
    """Chapters, their endings as `raid/burnt`, and the story's as `endings/peace`."""
    chapters: dict[str, int]
    """Each is followed by its endings."""
    endings: dict[str, int]
    goals: dict[str, int]
    dead_ends: list[StoppedSeasons]
    length: Spread | None
    """The games of a finished season."""


def play_seasons(
    loaded: LoadedFile, seeds: range, players: int | None = None, cores: int | None = None
) -> Iterator[PlayedSeason]:
    return on_several_cores(partial(play_season, loaded, players=players), seeds, cores)


def summarise_seasons(file: StoryFile, seasons: Iterable[PlayedSeason]) -> SeasonReport:
    played = list(seasons)
    reached = Counter(id for season in played for id in season.reached)
    stopped: dict[tuple[str, str], list[int]] = defaultdict(list)
    for season in (each for each in played if each.dead_end):
        stopped[str(season.origin), season.dead_end].append(season.seed)
    chapters = [
        key for id, each in file.chapters.items() for key in (id, *(f"{id}/{name}" for name in each.endings))
    ]
    lengths = [season.games for season in played if not season.dead_end]
    return SeasonReport(
        games=len(played),
        finished=len(lengths),
        unreached=[key for key in (*chapters, *(f"endings/{id}" for id in file.endings)) if not reached[key]],
        chapters={key: reached[key] for key in chapters},
        endings={id: reached[f"endings/{id}"] for id in file.endings},
        goals={id: sum(id in season.goals for season in played) for id in file.goals},
        dead_ends=[StoppedSeasons(*where, seeds[0], len(seeds)) for where, seeds in stopped.items()],
        length=Spread.of(lengths),
    )
