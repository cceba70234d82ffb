"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal, get_args

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.text import fold

DateOrder = Literal["dmy", "mdy"]

YEARS = range(1970, 2200)
SPREADSHEET_EPOCH = date(1899, 12, 30)
MONTHS = (
    ("january", "января", "январь"),
    ("february", "февраля", "февраль"),
    ("march", "марта"),
    ("april", "апреля", "апрель"),
    ("may", "мая", "май"),
    ("june", "июня", "июнь"),
    ("july", "июля", "июль"),
    ("august", "августа"),
    ("september", "сентября", "сентябрь"),
    ("october", "октября", "октябрь"),
    ("november", "ноября", "ноябрь"),
    ("december", "декабря", "декабрь"),
)

_TIME = re.compile(
    r"(?:t|,? (?:at "
    r"|в )?)\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]\.?m\.?)? ?[a-zа-я]{0,4}(?:[+-]\d\d?(?::?\d\d)?)?$"
)
_WEEKDAY = re.compile(
    r"\(?\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|пн|вт|ср|чт|пт|сб|вс|понедельник|вторник|среда|четверг"
    r"|пятница"
    r"|суббота|воскресенье)\b\.?\)?"
)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")


class AmbiguousDate(TrackerError):
    """The day and the month could be either way round."""


def parse_date(text: str, order: DateOrder | None = None) -> date:
    try:
        day = _parse(_bare(text), order)
    except ValueError:
        day = None
    if day is None or day.year not in YEARS:
        raise TrackerError(_("“{text}” is not a date. Write it as 2026-12-25 or 25.12.2026.", text=text[:40]))
    return day


def date_within(heading: str) -> str | None:
    """The part of a heading such as `Round 2, 11.12.2026` that is a date."""
    patterns = (r"\d+[-/.]\d+[-/.]\d+", r"\d+\w* \w+\.?,? \d{4}", r"\w+\.? \d+\w*,? \d{4}", r"^\d{5}$")
    for text in (match[0] for pattern in patterns if (match := re.search(pattern, heading[:100]))):
        for order in get_args(DateOrder):
            with suppress(TrackerError):
                parse_date(text, order)
                return text
    return None


def evident_order(texts: Iterable[str]) -> DateOrder | None:
    """The order of a column of dates, if some can be read one way only and none the other way only."""
    orders: set[DateOrder] = set()
    for text in texts:
        if (match := _YEAR_LAST.fullmatch(_bare(text))) and match[2] != ".":
            if int(match[1]) > 12:
                orders.add("dmy")
            if int(match[3]) > 12:
                orders.add("mdy")
    return orders.pop() if len(orders) == 1 else None


@lru_cache(maxsize=1024)
def _bare(text: str) -> str:
    text = _WEEKDAY.sub("", _TIME.sub("", fold(text[:100])))
    return re.sub(r" ?(?:г\.?|года)$", "", text.strip("' ,")).rstrip(".")


def _parse(text: str, order: DateOrder | None) -> date | None:
    if match := _YEAR_FIRST.fullmatch(text):
        return date(*(int(part) for part in match.groups() if part))
    if match := _SERIAL.fullmatch(text):
        return SPREADSHEET_EPOCH + timedelta(int(match[1]))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), _year(match[4])
        if order is None and match[2] != "." and max(first, second) <= 12 and first != second:
            one, other = date(year, second, first), date(year, first, second)
            raise AmbiguousDate(
                _("The date {text} is ambiguous: {one} or {other}.", text=text, one=one, other=other)
            )
        month_first = match[2] != "." and (order == "mdy" if order else second > 12)
        return date(year, first, second) if month_first else date(year, second, first)
    words = [word for word in re.findall(r"[^\W\d]+", text) if len(word) > 2]
    months = [number for number, names in enumerate(MONTHS, 1) for word in words if _abbreviates(word, names)]
    numbers = re.findall(r"\d+", text)
    if len(months) != 1 or len(numbers) != 2 or max(map(len, numbers)) > 4:
        return None
    day, year_text = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return date(_year(year_text), months[0], int(day))


def _abbreviates(word: str, names: Iterable[str]) -> bool:
    return any(name.startswith(word) for name in names)


def _year(text: str) -> int:
    return int(text) + (2000 if len(text) == 2 else 0)
