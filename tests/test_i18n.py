import copy
import errno
import pickle
import sqlite3
from pathlib import Path

import pytest

from tracker.errors import TrackerError
from tracker.i18n import Message, _, fill, joined, later, per_language, set_language
from tracker.storage.errors import DAMAGED, UnusableSave, explanation


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (1, "мина"),
        (2, "мины"),
        (4, "мины"),
        (5, "мин"),
        (0, "мин"),
        (11, "мин"),
        (12, "мин"),
        (21, "мина"),
        (112, "мин"),
        (1.5, "мины"),
    ],
)
def test_russian_plurals(count, expected):
    assert fill("{n:мина|мины|мин}", {"n": count}) == expected


@pytest.mark.parametrize(("count", "expected"), [(0, "mines"), (1, "mine"), (21, "mines"), (["4"], "mine")])
def test_english_plurals(count, expected):
    assert fill("{n:mine|mines}", {"n": count}) == expected


def test_a_message_translates_its_own_text_and_nested_messages_but_not_users_text():
    catalogue = {"{who} holds {what}": "{who} держит {what}", "trench": "траншею"}
    message = Message("{who} holds {what}", {"who": "trench", "what": Message("trench")})
    assert message.render(lambda text: catalogue[text]) == "trench держит траншею"


@pytest.mark.parametrize(
    ("refuse", "russian"),
    [
        (lambda: TrackerError("as it was written"), "as it was written"),
        (lambda: TrackerError(_("Fill in “{field}”.", field=_("Date"))), "Заполните поле «Дата»."),
        (lambda: TrackerError(later("Turn {turn}", turn=3).render()), "Ход 3"),
        (lambda: TrackerError(joined(": ", ["Date", TrackerError(_("No games."))])), "Date: Игр нет."),
        (
            lambda: UnusableSave(DAMAGED, Path("a"), _("No games.")),
            "Файл a повреждён или записан не до конца.\nИгр нет.",
        ),
        (lambda: explanation(OSError(errno.EISDIR, "Is a directory"), Path("a")), ": это папка."),
        (lambda: explanation(OSError(errno.EMFILE, "Too many"), Path("a")), "система сообщает: «Too many»"),
        (lambda: explanation(sqlite3.IntegrityError("failed"), Path("a")), "SQLite сообщает: «failed»"),
    ],
)
def test_an_error_is_read_in_the_language_of_the_moment(refuse, russian):
    error = refuse()
    english = str(error)
    set_language("ru")
    assert russian in str(error)
    set_language("en")
    assert str(error) == english


def test_a_translated_text_is_copied_and_pickled_as_an_ordinary_string():
    text = _("Turn {turn}", turn=3)
    copies = [copy.deepcopy(text), pickle.loads(pickle.dumps(text))]
    assert [(type(each), each) for each in copies] == [(str, "Turn 3")] * 2


def test_what_cannot_be_made_again_stays_in_its_first_language():
    stock = ["first"]

    def make():
        if not stock:
            raise TrackerError("gone")
        return stock.pop()

    words = per_language(make)
    set_language("ru")
    assert words() == "first"
