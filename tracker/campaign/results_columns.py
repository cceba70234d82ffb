"""The columns of a results sheet, and the headings that clubs give them."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from tracker.i18n import N_
from tracker.table_header import Layout, Places, heading_words
from tracker.text import squash

MAX_SIDES = 99

TITLES = {
    "date": N_("Date"),
    "scenario": N_("Scenario"),
    "player 1": N_("Player 1"),
    "score 1": N_("Score 1"),
    "player 2": N_("Player 2"),
    "score 2": N_("Score 2"),
    "players": N_("Both players, as A vs B"),
    "scores": N_("Both scores, as 3-1"),
    "winner": N_("Winner"),
    "result": N_("Result"),
    "status": N_("Status"),
    "timestamp": N_("Timestamp"),
}
# Where a sheet has two headings for one column, the one that is listed first is read.
HEADINGS = {
    "date": "date, date played, game date, match date, date of game, дата, дата игры, дата партии, "
    "дата матча, "
    "played on, played, day, день, when, когда",
    "timestamp": "timestamp, отметка времени, время создания, submitted at, completion time",
    "scenario": "scenario, mission, сценарий, миссия, scenario played, mission played, scenario name, "
    "battleplan",
    "players": "players, fixture, pairing, matchup, игроки, пара, соперники",
    "winner": "winner, winners, победитель, победители, won by, who won, victor, кто победил, победил",
    "result": "result, outcome, game result, результат, итог, исход",
    "scores": "scores, final score, итоговый счёт",
    "status": "status, game status, статус, статус игры, состояние, сыграна, сыграно",
}
_ROLE_WORDS = {
    "player": "player p игрок игрока участник участника coach тренер name имя team команда команды side "
    "сторона стороны",
    "score": "score счет vp vps victory points pts очки очков баллы по победные td tds touchdowns goals "
    "голы результат result",
    "alliance": "alliance союз",
    "place": "place место",
}
_SIDE_WORDS = {
    1: "a а one first home your attacker первый первого первая первой хозяева хозяев хозяин атакующий "
    "атакующего ваш ваше ваши",
    2: "b б two second away opponent opp visitor defender второй второго вторая гости гостей гость соперник "
    "соперника "
    "противник противника оппонент оппонента защитник защитника",
}
_WINNER = ("winner", "победитель", "победителя")
_LOSER = ("loser", "проигравший", "проигравшего")
_FILLERS = {"s", "of", "the", "for", "no", "st", "nd", "total", "final", "й", "го"}

_IDS = {
    squash(heading): (column, rank)
    for column, headings in HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}
_ROLES = {
    word: (role, rank) for role, words in _ROLE_WORDS.items() for rank, word in enumerate(words.split())
}
_SIDES = {word: side for side, words in _SIDE_WORDS.items() for word in words.split()}
_SIDES |= {str(side): side for side in range(1, MAX_SIDES + 1)}


def sides_in(columns: Collection[str]) -> list[int]:
    return [side for side in range(1, MAX_SIDES + 1) if side <= 2 or f"player {side}" in columns]


def _recognise(headings: Sequence[str]) -> Places:
    keys = list(map(squash, headings))
    # A sheet may name its two sides Winner and Loser.
    by_outcome = any(key in _LOSER for key in keys)
    sides = _SIDES | dict.fromkeys(_WINNER, 1) | dict.fromkeys(_LOSER, 2) if by_outcome else _SIDES
    ranked: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    for place, heading in enumerate(headings):
        for words in heading_words(heading):
            if meanings := [found for found in (_whole(words), _of_a_side(words, sides)) if found]:
                for column, rank in meanings[: 1 + by_outcome]:
                    ranked[column].append((rank, place))
                break
    if "played" in keys and ("?" in headings[played := keys.index("played")] or len(ranked["date"]) > 1):
        # It then holds yes or no, not the date.
        ranked["date"] = [(rank, place) for rank, place in ranked["date"] if place != played]
        ranked["status"].append((len(_IDS), played))
    places = {column: [min(found)[1]] for column, found in ranked.items() if found}
    if "winner" in ranked:
        places["winner"] = [place for _rank, place in ranked["winner"]]
    for role in ("player", "score"):
        places.pop(role, None)
        # Headings with no number, as in Player, Score, Player, Score, take the free sides in order.
        alike = [place for rank, place in ranked[role] if rank == min(ranked[role])[0]]
        wanted = range(1, max(2, len(alike)) + 1) if role == "player" else sides_in(places)
        free = [f"{role} {side}" for side in wanted if f"{role} {side}" not in places]
        if role == "player" or len(alike) >= len(free):
            places |= {column: [place] for column, place in zip(free, alike, strict=False)}
        elif alike and "score 1" in free and keys[alike[0]] in ("score", "счет"):
            places.setdefault("scores", alike[:1])
    return places


def _whole(words: list[str]) -> tuple[str, int] | None:
    if len(words) == 2 and words[0] in _WINNER and words[1].isdigit():
        return "winner", 0
    return _IDS.get("".join(words))


def _of_a_side(words: list[str], sides: dict[str, int]) -> tuple[str, int] | None:
    """Such as `score 2` for Away TD or for Player 2's score, and how good a heading it is for that."""
    words = [word for word in words if word not in _FILLERS]
    numbers = {sides[word] for word in words if word in sides}
    roles = sorted((_ROLES[word] for word in words if word in _ROLES), key=lambda r: (r[0] == "player", r[1]))
    if len(numbers) > 1 or any(word not in sides and word not in _ROLES for word in words):
        return None
    if roles:
        role, rank = roles[0]
    elif numbers and len(words[0]) > 2:
        role, rank = "player", len(_ROLES)
    else:
        return None
    if numbers:
        return f"{role} {numbers.pop()}", rank
    return None if role in ("alliance", "place") else (role, rank)


def _missing(found: Collection[str]) -> list[str]:
    players = [] if "players" in found else [f"player {side}" for side in (1, 2)]
    scores = [f"score {side}" for side in (1, 2)]
    if not any(column in found for column in scores) and {"scores", "winner", "result"} & set(found):
        scores = []
    return [column for column in (*players, *scores) if column not in found]


LAYOUT = Layout(TITLES, _recognise, _missing)
