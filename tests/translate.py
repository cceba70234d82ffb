"""Brings the app's catalogues in step with its code and compiles them: `python -m tests.translate`."""

import ast
import sys
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import click
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

import tracker
from tracker.cli.language import PLACEHOLDER_NAME, english_help, english_placeholders
from tracker.cli.main import cli
from tracker.i18n import LANGUAGES, LOCALE_FOLDER, PLACEHOLDER, has_words
from tracker.scenario.catalogue import placeholders_differ

PACKAGE = Path(tracker.__file__).parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]
MARKERS = {"_", "N_", "later", "Message"}
PLURAL_FORMS = {"ru": 3}
HEADER = 'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'

Texts = Mapping[str, list[str]]
"""Each English text, with the files that use it."""


def extract() -> Texts:
    found = [(text, "cli") for text in _help_texts(cli)]
    for file in sorted(PACKAGE.rglob("*.py"), key=Path.as_posix):
        place = file.relative_to(PACKAGE).as_posix()
        found += [(text, place) for text in marked_texts(file.read_text(encoding="utf-8"))]
    for file in sorted(PACKAGE.glob("web/templates/*.html")):
        place = file.relative_to(PACKAGE).as_posix()
        found += [(text, place) for text in _template_texts(file.read_text(encoding="utf-8"))]
    texts: dict[str, list[str]] = {}
    for text, place in dict.fromkeys(found):
        if has_words(text):
            texts.setdefault(text, []).append(place)
    return texts


def marked_texts(source: str) -> Iterator[str]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if getattr(call.func, "id", getattr(call.func, "attr", "")) in MARKERS and call.args:
            yield from _literals(call.args[0])


def _template_texts(source: str) -> Iterator[str]:
    for call in Environment().parse(source).find_all(nodes.Call):
        match call:
            case nodes.Call(node=nodes.Name(name="_"), args=[nodes.Const(value=str(text))]):
                yield text


def _literals(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.IfExp(body=first, orelse=second):
            yield from (*_literals(first), *_literals(second))


def _help_texts(command: click.Command) -> Iterator[str]:
    context = click.Context(command)
    yield from map(english_help, (command, *command.get_params(context)))
    for _owner, _attribute, english in english_placeholders(command):
        yield from PLACEHOLDER_NAME.findall(english)
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            if subcommand := command.get_command(context, name):
                yield from _help_texts(subcommand)


def po_path(language: str) -> Path:
    return LOCALE_FOLDER / language / "LC_MESSAGES" / "tracker.po"


def read(language: str) -> Catalog:
    path = po_path(language)
    return read_po(BytesIO(path.read_bytes() if path.exists() else b""), locale=language)


def faults(texts: Texts, catalogue: Catalog, language: str) -> list[str]:
    entries = {str(entry.id): entry for entry in catalogue if entry.id}
    found = [f"stale: {text!r}" for text in entries if text not in texts]
    for text in texts:
        if text not in entries or not entries[text].string:
            found.append(f"missing: {text!r}")
        elif entries[text].fuzzy:
            found.append(f"fuzzy: {text!r}")
        elif placeholders_differ(text, str(entries[text].string)):
            found.append(f"other placeholders: {text!r}")
        elif lacks_plural_forms(str(entries[text].string), language):
            found.append(f"not {PLURAL_FORMS[language]} plural forms: {text!r}")
    return found


def lacks_plural_forms(translation: str, language: str) -> bool:
    plurals = (forms.split("|") for _name, forms in PLACEHOLDER.findall(translation) if forms)
    return any(len(forms) != PLURAL_FORMS[language] for forms in plurals)


def updated(texts: Texts, old: Catalog, language: str) -> Catalog:
    catalogue = Catalog(locale=language, fuzzy=False)
    for text, places in texts.items():
        entry = catalogue.add(text, "", [(place, 0) for place in places])
        # Babel would take a placeholder for Python's formatting, and editors would then refuse the plurals.
        entry.flags.clear()
        if known := old.get(text):
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
    return catalogue


def po_bytes(catalogue: Catalog, language: str) -> bytes:
    """With no dates and no line numbers, so that the file changes only when its texts do."""
    entries = BytesIO()
    write_po(entries, catalogue, width=0, omit_header=True, include_lineno=False)
    return HEADER.format(language=language).encode() + entries.getvalue().rstrip() + b"\n"


def mo_bytes(catalogue: Catalog) -> bytes:
    # Babel writes the present time into the header otherwise.
    catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()


def main() -> None:
    texts, remaining = extract(), []
    for language in TRANSLATED:
        catalogue, path = updated(texts, read(language), language), po_path(language)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(po_bytes(catalogue, language))
        path.with_suffix(".mo").write_bytes(mo_bytes(catalogue))
        remaining += [f"{language}: {fault}" for fault in faults(texts, catalogue, language)]
    sys.exit("\n".join(remaining) or None)


if __name__ == "__main__":
    main()
