"""Translation: gettext catalogues, `{name}` placeholders and plurals.

A plural is written where it is used, `{count:game|games}`, and a translation gives as many forms as its
language has. Scenario files use the same notation.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from tracker.errors import TrackerError

LANGUAGES = {"en": "English", "ru": "Русский"}
LOCALE_FOLDER = Path(__file__).with_name("locale")
PLACEHOLDER = re.compile(r"\{([^{}]+?)(?::([^{}:|]*\|[^{}:]*))?\}")
_SUM = "{what} {amount}"
_SIGNED = re.compile(r"[-+][0-9]{1,18}")

Translate = Callable[[str], str]
Made = TypeVar("Made")

# Not a context variable: each of Textual's tasks copies its context, so F2 would not reach them.
_default_language = "en"
_spoken: ContextVar[str | None] = ContextVar("language", default=None)


def set_language(code: str) -> None:
    """The language of the whole process, outside any `speaking` block."""
    global _default_language
    _default_language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use this language in the block, for this thread or task alone."""
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def language() -> str:
    return _spoken.get() or _default_language


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("tracker", LOCALE_FOLDER, [code], fallback=True)


def in_language(versions: Mapping[str, str]) -> str:
    """Of a text that is kept by language, the present language's version, or else the English."""
    return versions.get(language(), versions["en"])


def translate(text: str) -> str:
    # gettext keeps the catalogue's header under the empty id.
    return _catalogue(language()).gettext(text) if text else ""


class _Phrase(str):
    """A translated text that remembers how it was made: `str()` of it is in the language of that moment.

    So an error, or a line given to a dialog, follows a change of language. Any string operation gives an
    ordinary string, which does not.
    """

    __slots__ = ("language", "say")
    language: str
    say: Callable[[], str]

    def __str__(self) -> str:
        return self if self.language == language() else _phrase(self.say)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """A copy, or another process, gets the words alone."""
        return str, (super().__str__(),)


def _phrase(say: Callable[[], str]) -> str:
    phrase = _Phrase(say())
    phrase.language, phrase.say = language(), say
    return phrase


def _(text: str, /, **values: object) -> str:
    """Translate `text` now and fill its placeholders."""
    return _phrase(lambda: fill(translate(text), values))


def joined(separator: str, parts: "Iterable[str | Message | TrackerError]") -> str:
    """Like `str.join`, but the whole follows a change of language as its parts do."""
    kept = list(parts)
    return _phrase(lambda: separator.join(_show(part, translate) for part in kept))


def N_(text: str) -> str:
    """Mark `text` for the catalogue; whoever shows it translates it."""
    return text


@dataclass(frozen=True)
class Message:
    """A sentence kept as its id and values, so that it can be read later in any language."""

    text: str
    values: "dict[str, MessageValue]" = field(default_factory=dict)

    def render(self, using: Translate = translate) -> str:
        return _phrase(lambda: fill(self._wording(using), self.values, using))

    def _wording(self, using: Translate) -> str:
        if self.text == _SUM and isinstance(what := self.values.get("what"), Message):
            declined = what.text + " {amount}"
            if (own := using(declined)) != declined:
                return own
        return using(self.text)


MessageValue = int | float | str | Message | list[int | float | str | Message]


def later(text: str, /, **values: MessageValue) -> Message:
    """Like `_`, for a sentence that is stored."""
    return Message(text, values)


# Sums that no game's files translate.
N_("points {amount}")
N_("campaign points {amount}")


def sum_of(what: str, amount: int, *, signed: bool = False) -> Message:
    """Such as `ducats 70`. A translation may decline it, under an id such as `ducats {amount}`."""
    return Message(_SUM, {"what": Message(what), "amount": f"{amount:+}" if signed else amount})


@dataclass(frozen=True)
class _Live(Message):
    say: Callable[[], str] = str

    def render(self, using: Translate = translate) -> str:
        return self.say()


def live(say: Callable[..., str], *arguments: object) -> Message:
    """Words from outside the app's catalogue, worked out whenever they are drawn. It cannot be stored."""
    return _Live("", say=partial(say, *arguments))


def per_language(make: Callable[[], Made]) -> Callable[[], Made]:
    """`make`, called now and then once for each other language in which it is asked for."""
    first = make()
    made = {language(): first}

    def current() -> Made:
        if language() not in made:
            try:
                made[language()] = make()
            except TrackerError:
                # Another terminal has changed the save, so the text stays in its first language.
                return first
        return made[language()]

    return current


def has_words(template: str) -> bool:
    """One with none, such as `{side}`, needs no translation."""
    return any(map(str.isalpha, PLACEHOLDER.sub(lambda match: match[2] or "", template)))


def fill(template: str, values: Mapping[str, object], using: Translate = translate) -> str:
    """Fill placeholders in one pass, so that braces in a value stay text."""

    def replace(match: re.Match[str]) -> str:
        name, forms = match.groups()
        if name not in values:
            return match[0]
        return _plural(values[name], forms.split("|")) if forms else _show(values[name], using)

    return PLACEHOLDER.sub(replace, template) if values else template


def _show(value: object, using: Translate) -> str:
    if isinstance(value, Message):
        return value.render(using)
    if isinstance(value, list | tuple):
        return ", ".join(_show(item, using) for item in value) or "—"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _plural(value: object, forms: list[str]) -> str:
    """Two forms follow the English rule and three the Russian; a list counts as its length."""
    amount = len(value) if isinstance(value, list | tuple) else value
    if isinstance(amount, str) and _SIGNED.fullmatch(amount):
        amount = int(amount)
    count = abs(amount) if isinstance(amount, int | float) else 0
    if len(forms) == 2:
        return forms[count != 1]
    if count % 1:
        return forms[1]
    if 11 <= count % 100 <= 14:
        return forms[2]
    return forms[0] if count % 10 == 1 else forms[1] if 2 <= count % 10 <= 4 else forms[2]
