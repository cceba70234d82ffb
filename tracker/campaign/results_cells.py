"""What clubs write in the cells of a results sheet: statuses, byes, winners and scores."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tracker.campaign.results import player_key
from tracker.engine.events import Status
from tracker.engine.places import SideVerdict
from tracker.engine.results import STATUSES
from tracker.errors import TrackerError
from tracker.i18n import _, translate
from tracker.numbers import whole_number
from tracker.text import fold, squash

# An expression for each, to allow for Russian endings. They are matched without spaces and punctuation.
_STATUS_WORDS: dict[Status, str] = {
    "played": "played|done|completed?|finished|final|ft|ok|yes|true|confirmed|reported|approved|official"
    "|conceded"
    "|(сыгран|завершен|[оза]+кончен|засчитан|подтвержден|проведен)[аоы]?|состоял(ась|ся)|да|ок|готово|истина",
    "forfeit": "forfeit(ed)?|ff|walkover|wo|noshow|default(ed)?|неявка|тп|техническ(ое|ая)(поражение|победа)?"
    "|тех(поражение|победа)",
    "adjourned": "adjourned|unfinished|postponed|rescheduled|suspended|abandoned|inprogress|ongoing|pending"
    "|scheduled|planned|upcoming|tb[acd]|(отложен|перенесен|прерван|запланирован|недоигран|не[оза]+кончен"
    "|незавершен)[аоы]?|перенос|идет|впроцессе",
    "practice": "practi[cs]e|friendly|casual|training|demo|exhibition|unranked|тренировка"
    "|(тренировочн|товарищеск|дружеск|учебн)(ая|[иы]й)|внезачета",
    "void": "no|false|нет|ложь|void(ed)?|cancell?ed|annulled|invalid|notplayed|unplayed|calledoff|nocontest"
    "|отмена"
    "|(отменен|аннулирован|несыгран|незасчитан)[аоы]?|несостоял(ась|ся)",
}
_NOBODY = {
    "bye",
    "none",
    "nobody",
    "noopponent",
    "бай",
    "пропуск",
    "безпары",
    "турбезпары",
    "нет",
    "выходной",
}
_UNDECIDED = {"tba", "tbc", "tbd"}
_DRAWS = ("draw", "drawn", "tie", "tied", "d", "x", "ничья", "вничью", "н")
# A word such as “win” speaks of the first player.
_WINNING_WORDS = (
    (
        "1",
        "player 1",
        "p1",
        "team 1",
        "home",
        "win",
        "won",
        "w",
        "victory",
        "игрок 1",
        "п1",
        "победа",
        "хозяева",
    ),
    (
        "2",
        "player 2",
        "p2",
        "team 2",
        "away",
        "loss",
        "lost",
        "l",
        "defeat",
        "игрок 2",
        "п2",
        "поражение",
        "гости",
    ),
)
_JOINT_VERDICTS: dict[str, SideVerdict] = {
    "win": "won",
    "draw": "drawn",
    "loss": "lost",
    "победа": "won",
    "ничья": "drawn",
    "поражение": "lost",
}
_WINS = re.compile(
    r"^(?:победа|победила?|выиграла?|win for|winner)[: ]+| (?:wins?|won|victory|победила?|выиграла?)$"
)
# A spreadsheet takes 3:1 for a time, and saves it as 03:01:00.
_SCORES = re.compile(r"'?(-?\d+) ?[-–—:/] ?(-?\d+)(?::00)?")


def is_blank(cell: str) -> bool:
    """Empty, or only a dash or a question mark."""
    return not cell.strip("-–—−? ")


@lru_cache(maxsize=1024)
def is_nobody(cell: str) -> bool:
    return is_blank(cell) or squash(cell) in _NOBODY or fold(cell) == "n/a"


@lru_cache(maxsize=1024)
def is_undecided(cell: str) -> bool:
    return squash(cell) in _UNDECIDED or set(cell) == {"?"}


@lru_cache(maxsize=1024)
def status_in(cell: str) -> Status | None:
    word = re.sub(
        r"^(?:game|match|игра|партия|матч)|(?:game|match|игра|партия|матч)$", "", squash(cell[:100])
    )
    if cell in ("✓", "✔", "✅", "+"):
        return "played"
    return next((status for status, words in _STATUS_WORDS.items() if re.fullmatch(words, word)), None)


def unknown_status(cell: str) -> TrackerError:
    known = list(map(translate, STATUSES.values()))
    return TrackerError(
        _("The status “{text}” is not known. Write one of: {known}.", text=cell[:40], known=known)
    )


def joint_verdict(cell: str) -> SideVerdict | None:
    """How a solo or co-operative game ended, from `solo win` or `co-op loss`."""
    match = re.fullmatch("(?:solo|coop|cooperative|соло|кооп|кооператив)(.+)", squash(cell[:100]))
    return _JOINT_VERDICTS.get(match[1]) if match else None


def scores_in(cell: str) -> list[int] | None:
    """Both scores, from `3-1` or `3:1`."""
    match = _SCORES.fullmatch(cell)
    return list(map(whole_number, match.groups())) if match else None


def players_in(cell: str) -> list[str]:
    """From `Anna vs Boris`."""
    return re.split(r"(?i) (?:vs?\.?|против|[-–—]) ", cell)


def are_verdicts(cells: Sequence[str]) -> bool:
    """Whether two cells say W and L, or D and D, in place of scores."""
    if len(cells) != 2 or not all(map(str.isalpha, cells)):
        return False
    return [winners_in(cell, ()) for cell in cells] in ([[0], [1]], [[1], [0]], [[], []])


def without_wins(cell: str) -> str:
    """`anna` for `Anna wins`."""
    return _WINS.sub("", fold(cell))


def winners_in(cell: str, names: Sequence[str]) -> list[int] | None:
    """The sides that the cell names, none for a draw, or None if it says something else."""
    for key in (fold, player_key):
        sides = {key(name): index for index, name in enumerate(names)}
        for text in (cell, without_wins(cell)):
            if key(text) in sides:
                return [sides[key(text)]]
    if squash(cell) in _DRAWS:
        return []
    # The cells of several winner columns come joined by semicolons.
    for separator in ("; ", "[,;&+/]| and | и "):
        several = [player_key(part) for part in re.split(separator, cell)]
        if all(name in sides for name in several):
            return [sides[name] for name in several]
    word = squash(without_wins(cell))
    return next(([side] for side, words in enumerate(_WINNING_WORDS) if word in map(squash, words)), None)
