"""Every text has a current Russian translation. After changing a text, see docs/translating.md."""

import re

import pytest
from babel.messages import Catalog

from tests import translate
from tests.support.commands import tracker
from tracker.cli.main import COMMANDS, cli
from tracker.scenario.catalogue import read_catalogue
from tracker.scenario.library import BUILT_IN
from tracker.service.authoring.translations import translation_status

SCENARIO_FILES = sorted(BUILT_IN.rglob("*.yaml"))
MINES = "{count} {count:mine|mines} left"


@pytest.mark.parametrize("language", translate.TRANSLATED)
def test_the_apps_catalogue_is_complete_current_and_compiled(language):
    texts, catalogue = translate.extract(), translate.read(language)
    assert translate.faults(texts, catalogue, language) == []
    compiled = translate.po_path(language).with_suffix(".mo").read_bytes()
    assert compiled == translate.mo_bytes(catalogue), "run python -m tests.translate"


@pytest.mark.parametrize("file", SCENARIO_FILES, ids=lambda file: file.relative_to(BUILT_IN).as_posix())
def test_every_shipped_file_is_translated(file):
    status = translation_status(file)
    assert (status.missing, status.stale, status.mismatched) == ([], [], [])
    translations = (entry.msgstr for entry in read_catalogue(status.catalogue))
    assert [text for text in translations if translate.lacks_plural_forms(text, "ru")] == []


def test_no_translation_has_outlived_its_file():
    translated = {path.with_suffix("").with_suffix(".yaml") for path in BUILT_IN.rglob("*.po")}
    assert translated <= set(SCENARIO_FILES)


@pytest.mark.parametrize(
    ("entries", "flags", "expected"),
    [
        ({MINES: "ещё {count} {count:мина|мины|мин}"}, (), []),
        ({MINES: "осталось мин: {count}"}, (), []),
        ({}, (), ["missing"]),
        ({MINES: ""}, (), ["missing"]),
        ({MINES: "мин: {count}", "Old": "Старое"}, (), ["stale"]),
        ({MINES: "мин: {count}"}, ("fuzzy",), ["fuzzy"]),
        ({MINES: "мин: {число}"}, (), ["other placeholders"]),
        ({MINES: "ещё {count} {count:мина|мины}"}, (), ["not 3 plural forms"]),
    ],
)
def test_each_kind_of_fault_is_found(entries, flags, expected):
    catalogue = Catalog(locale="ru")
    for text, translation in entries.items():
        catalogue.add(text, translation, flags=flags)
    found = translate.faults({MINES: []}, catalogue, "ru")
    assert [fault.partition(":")[0] for fault in found] == expected


def test_texts_are_found_however_they_are_marked():
    source = (
        '_("a {x}", x=later("b")); N_("c"); Message("d" if flag else "e"); i18n._("f"); _(name); len("g")'
    )
    assert list(translate.marked_texts(source)) == ["a {x}", "b", "c", "d", "e", "f"]


def english_sentences(text):
    clicks_words = "Usage|Options|Commands|Error|required|default|integer|range"
    placeholders = set(re.findall(r"\b[A-Z]{3,}\b", text)) - {"JSON", "CSV"}
    return [*re.findall(rf"\b[A-Z][a-z]+ [a-z]+|\b(?:{clicks_words})\b", text), *placeholders]


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_is_in_russian(name):
    subcommands = getattr(cli.get_command(None, name), "commands", {})
    for words in (name.split(), *([name, subcommand] for subcommand in subcommands)):
        page = tracker("--lang", "ru", *words, "--help").stdout
        assert "Показать эту справку" in page
        assert english_sentences(page) == []


def test_help_follows_the_saved_language_unless_another_is_asked_for(save):
    save.set_language("ru")
    assert "Файл сохранения" in tracker("--help").stdout
    assert "--save PATH     The save file" in tracker("--help", "--lang", "en").stdout


@pytest.mark.parametrize(
    "words",
    [
        "plya",
        "--sav",
        "odds",
        "odds 1 2",
        "odds 1 --json=1",
        "play --seed",
        "play --seed x",
        "simulate relic-hunt --games 0",
        "simulate relic-hunt --games x",
        "result correct x --reason y",
        "result add League",
        "report --format doc",
        "roster inspect nowhere.csv",
    ],
)
def test_mistakes_on_the_command_line_are_explained_in_russian(words):
    result = tracker("--lang", "ru", *words.split())
    assert result.exit_code != 0
    assert re.search("[а-я]", result.stderr.splitlines()[-1])
    assert english_sentences(result.stderr) == []
