import pytest

from tests.support.commands import tracker
from tracker.i18n import set_language
from tracker.scenario.catalogue import placeholders_differ
from tracker.service.authoring.translations import own_texts, translation_status
from tracker.service.scenarios import find_scenario

SCENARIO = """\
system: trench-crusade
title: Raid
turns: 1
status:
  - Night has fallen.
tables:
  loot: {1: {title: Gold, worth: much}}
turn:
  - {tell: "Play turn {turn}.", title: "{turn}", when: turn > 0}
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "raid.yaml").write_text(SCENARIO, encoding="utf-8")
    return tmp_path / "raid.yaml"


def test_only_the_files_own_words_are_offered(file):
    assert own_texts(file) == ["Raid", "Night has fallen.", "Gold", "Play turn {turn}."]


def test_updating_keeps_translations_and_drops_stale_ones(file):
    catalogue = file.with_suffix(".ru.po")
    catalogue.write_text('msgid "Raid"\nmsgstr "Набег"\n\nmsgid "Old"\nmsgstr "Старое"\n', encoding="cp1251")
    assert translation_status(file).stale == ["Old"]

    output = tracker("translate", file).stdout

    assert "1 of 4 translated" in output
    assert "Missing: Gold" in output
    assert "Old" not in catalogue.read_text(encoding="utf-8")
    set_language("ru")
    assert find_scenario(str(file)).translate("Raid") == "Набег"


@pytest.mark.parametrize("settings", ["3", "{currencies: [gold]}", "{currencies: [{id: gold}]}"])
def test_a_slip_in_a_campaigns_settings_is_reported_with_its_line(file, settings):
    file.write_text(f"campaign: {settings}\n", encoding="utf-8")
    assert tracker("translate", file).stderr.startswith(f"{file}:1: ")


def test_a_name_that_two_currencies_share_is_offered_once(file):
    file.write_text("campaign: {currencies: [{id: a, name: Gold}, {id: b, name: Gold}]}", encoding="utf-8")
    assert own_texts(file) == ["Gold"]


@pytest.mark.parametrize(
    ("translation", "differs"),
    [("{n} {n:мина|мины|мин}", False), ("мин: {n}", False), ("{n:мина|мины|мин}", True), ("{n} {m}", True)],
)
def test_placeholders_are_compared(translation, differs):
    assert placeholders_differ("{n} {n:mine|mines}", translation) == differs
