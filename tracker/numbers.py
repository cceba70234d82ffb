"""Whole numbers as people type them and as spreadsheets format them."""

import re
from decimal import Decimal
from functools import lru_cache

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.text import clean_line

MAX_NUMBER = 1_000_000

_SCIENTIFIC = re.compile(r"[+-]?\d(?:[.,]\d{1,15})?[eE]\+?\d{1,3}")
_WHOLE = re.compile(r"([+-]?)(\d+|\d{1,3}([ ,.'’])\d{3}(?:\3\d{3})*)(?:[.,]00?)?")


@lru_cache(maxsize=1024)
def whole_number(text: str, *, price: bool = False) -> int:
    """`1,250` and `1.250` may be fractions, so they are refused. In a `price` they can only be 1250."""
    bare = in_digits(clean_line(text))
    match = _WHOLE.fullmatch(bare)
    if match is None:
        raise TrackerError(_("“{text}” is not a whole number.", text=bare[:40]))
    if match[3] in (",", ".") and not price:
        raise TrackerError(
            _("“{text}” is not a whole number. Write thousands with no comma or dot.", text=bare[:40])
        )
    # Unlike `int`, Decimal takes any number of digits.
    number = Decimal(match[1] + re.sub(r"\D", "", match[2]))
    if number.copy_abs() > MAX_NUMBER:
        raise TrackerError(_("That is too large. A number can be at most {limit}.", limit=MAX_NUMBER))
    return int(number)


def in_digits(cell: str) -> str:
    """A number without a spreadsheet's formatting: `'12` is `12`, and `1.25E+03` is `1250`."""
    bare = cell.lstrip("'").replace("−", "-")
    if _SCIENTIFIC.fullmatch(bare) and (number := Decimal(bare.replace(",", "."))) == int(number):
        return str(int(number))
    return bare
