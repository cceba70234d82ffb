"""What differs on Windows and macOS, and what every command shares."""

import io
import json
import locale
import sys
from unicodedata import normalize

import pytest

from tests.support.authoring import HEADING, duel, write
from tests.support.commands import tracker, tracker_json
from tracker.cli import main, play
from tracker.cli.common import print_table
from tracker.service.preferences import preferred_language
from tracker.service.protocol import MAX_LINE_LENGTH


def test_a_mistyped_command_gets_a_suggestion():
    assert "Did you mean 'history'?" in tracker("histroy").stderr
    assert "'restore'" in tracker("--lang", "ru", "restor").stderr


def test_on_windows_only_paths_are_expanded(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("a.yaml", "b [2].yaml"):
        write(name, HEADING, tmp_path)
    monkeypatch.setattr(main, "collect_rarely", lambda: None)
    monkeypatch.setattr("tracker.cli.paths.sys", type("Windows", (), {"platform": "win32"}))
    for arguments in (["campaign", "new", "Ca$$h *", "--system", "trench-crusade"], ["check", "*.yaml"]):
        monkeypatch.setattr(sys, "argv", ["tracker", "--save", "~/club.sqlite", *arguments])
        with pytest.raises(SystemExit, match="0"):
            main.main()
    assert "a.yaml: no errors.\nb [2].yaml: no errors." in capsys.readouterr().out
    assert "Ca$$h *" in tracker("--save", tmp_path / "club.sqlite", "campaign", "list").stdout


@pytest.mark.parametrize(("name", "code"), [("ru-RU", "ru"), ("Russian_Russia.1251", "ru"), ("pl-PL", "en")])
def test_the_language_follows_a_windows_locale(monkeypatch, tmp_path, name, code):
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(locale, "setlocale", lambda _category: name)
    assert preferred_language(tmp_path / "none") == code


def test_a_name_that_macos_has_decomposed_is_found_as_it_is_typed():
    write(normalize("NFD", "parts/бой.yaml"), "values: {fog: 1}")
    path = write(normalize("NFD", "ночной-налёт.yaml"), HEADING + "include: [бой]")
    assert "ночной-налёт" in [each["id"] for each in tracker_json("scenarios")]
    assert tracker("check", "ночной-налёт", path.with_name("ночной-налёт.yaml")).exit_code == 0
    assert "is taken" in tracker("copy", "dont-breathe", "ночной-налёт").stderr


@pytest.mark.parametrize("line", ['msgstr "Налёт', "msgstr Налёт", "msgstr «Налёт»", 'msgstr "Налёт\\"'])
def test_a_translation_with_a_quote_missing_is_named_by_its_line(line):
    write("raid.ru.po", f'# Ours\n\nmsgid "Raid"\n{line}\n')
    result = tracker("check", write("raid.yaml", HEADING))
    assert result.exit_code == 1
    assert "raid.ru.po:4" in result.stderr


def test_a_translation_survives_a_word_processor():
    write("raid.yaml", HEADING.replace("Raid", "Tom's night - raid"))
    write("raid.ru.po", 'msgid "Tom’s\xa0night – raid"\nmsgstr "Том – налёт"\n')
    assert "Том – налёт" in [each["title"] for each in tracker_json("--lang", "ru", "scenarios")]


def test_a_shared_deed_is_taken_however_a_phone_capitalises_the_word():
    assert tracker("check", write("raid.yaml", HEADING + "deeds: {death-from-above: Shared.}")).exit_code == 0


def test_an_endless_line_is_refused_without_being_held(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("x" * 5 * MAX_LINE_LENGTH + "\nnext\n"))
    assert list(map(len, play._lines())) == [MAX_LINE_LENGTH + 1, len("next\n")]


def test_the_game_goes_on_after_a_line_that_is_too_long():
    lines = "x" * 3 * MAX_LINE_LENGTH + '\n{"skip": true}\n'
    result = tracker("play", "dont-breathe", "--side", "A:9", "--side", "B:9", "--json", input=lines)
    _first, refused, accepted = (json.loads(line)["error"] for line in result.stdout.splitlines())
    assert ("at most" in refused, accepted) == (True, None)


def test_a_table_lines_up_wide_letters_and_leaves_numbers_as_they_are(capsys):
    print_table(["Name", "Score"], [["武士", "007"], ["Ян", "1e3"]])
    assert capsys.readouterr().out == "Name  Score\n武士  007\nЯн    1e3\n"


@pytest.mark.skipif(sys.platform == "win32", reason="its file names cannot hold control characters")
@pytest.mark.parametrize("command", ["check", "translate", "simulate --games 1"])
def test_a_control_character_in_a_path_does_not_reach_the_terminal(command, tmp_path):
    duel("")
    path = write("a\a/raid.yaml", "system: bare\ntitle: Raid\nturns: 1\nsetup: {when: no, tell: x}", tmp_path)
    output = tracker(*command.split(), path).output
    assert (str(tmp_path) in output, "\a" in output) == (True, False)
