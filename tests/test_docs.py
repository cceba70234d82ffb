"""The manual's commands run, its synopses are true, and its links lead somewhere."""

import re
import shlex
from functools import partialmethod
from pkgutil import resolve_name

import click
import pytest
from textual.app import App

from tests.support.authoring import own_folder
from tests.support.manual import PAGES, ROOT, command_lines, examples, prose, read, run_commands, write_files
from tracker.cli.main import cli

TEXTS = {page: read(page) for page in PAGES}
QUOTED_COMMAND = re.compile(r"`(?:tracker |\./run (?!test)|(?=(?:campaign|result|roster) ))([^`]+)`")
DEMO_CAMPAIGN = "Winter League"
SLOW_WORDS = {"check", "simulate", "play", "demo", "--from", DEMO_CAMPAIGN}


def pages_with_commands():
    for page, text in TEXTS.items():
        if words := [word for arguments, _shown in command_lines(text) for word in arguments]:
            marks = [pytest.mark.slow] if SLOW_WORDS.intersection(words) else []
            yield pytest.param(text, DEMO_CAMPAIGN in words, id=page.name, marks=marks)


async def look_and_leave(pilot):
    await pilot.pause(0)
    pilot.app.exit()


@pytest.mark.slow
@pytest.mark.parametrize(("text", "needs_the_demo"), list(pages_with_commands()))
def test_a_pages_commands_run_in_order(text, needs_the_demo, request, monkeypatch):
    if needs_the_demo:
        request.getfixturevalue("demo")
    monkeypatch.setattr(App, "run", partialmethod(App.run, headless=True, auto_pilot=look_and_leave))
    own_folder().mkdir()
    monkeypatch.chdir(own_folder())
    write_files(text)
    run_commands(text)


@pytest.mark.parametrize("lines", ["$ tracker odds 2D", "$ tracker odds 'D6>3' --json\n{}"])
def test_a_refused_command_or_other_output_is_found(lines):
    with pytest.raises(AssertionError):
        run_commands(f"```console\n{lines}\n```")


def commands(group):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield from commands(command) if isinstance(command, click.Group) else [command]


def quoted_commands(text):
    """The words of each command in the running text and the tables, without a synopsis's brackets."""
    for line in QUOTED_COMMAND.findall(prose(text)):
        yield shlex.split(re.sub(r"[][]|\.\.\.| \\\|(?= )", "", line.replace(" ...", " X")))


def parse(words):
    """The command that the words name, and the required parameters that they leave out."""
    command, given, words = cli, [], list(words)
    while words:
        word = words.pop(0)
        if word.startswith("--"):
            parameters = command.get_params(click.Context(command))
            options = [each for each in parameters if word in each.opts + each.secondary_opts]
            assert options, f"{command.name} has no option {word}"
            parameter = options[0]
            values = [] if parameter.is_flag else [words.pop(0) for _ in words[: parameter.nargs]]
        elif isinstance(command, click.Group):
            command = command.get_command(None, word)
            assert command, f"There is no command {word}"
            continue
        else:
            arguments = [each for each in command.params if isinstance(each, click.Argument)]
            free = [each for each in arguments if each.nargs == -1 or each not in given]
            assert free, f"{command.name} takes no argument {word}"
            parameter, values = free[0], [word]
        given.append(parameter)
        for value in values:
            assert not value.startswith("--"), f"{word} needs a value"
            if isinstance(parameter.type, click.Choice) and not value.isupper():
                assert set(value.split("|")) <= set(parameter.type.choices), f"{word} cannot be {value}"
    return command, [each.name for each in command.params if each.required and each not in given]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_quoted_commands_have_real_arguments_and_options(page):
    """A sentence may name a command by itself. A row of a table of commands must give all that it needs."""
    for words in quoted_commands(TEXTS[page].replace("tracker COMMAND", "tracker play")):
        parse(words)
    for words in quoted_commands("".join(re.findall(r"^\| `tracker [^`]*`", TEXTS[page], re.MULTILINE))):
        assert parse(words)[1] == [], words


def test_options_that_are_quoted_alone_belong_to_some_command():
    parameters = [each for command in (cli, *commands(cli)) for each in command.params]
    real = {option for each in parameters for option in each.opts + each.secondary_opts}
    quoted = set(re.findall(r"`(--[\w-]+)", prose("".join(TEXTS.values()))))
    assert quoted - real == {"--slow"}, "which is pytest's"


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("standing NAME", "no command standing"),
        ("standings NAME --jsn", "no option --jsn"),
        ("standings NAME PLAYER", "no argument PLAYER"),
        ("report --game --json", "needs a value"),
        ("--lang en|fr", "cannot be"),
    ],
)
def test_a_wrong_synopsis_is_found(line, fault):
    with pytest.raises(AssertionError, match=fault):
        parse(line.split())


def test_every_command_has_a_whole_synopsis_or_an_example():
    rows = "".join(re.findall(r"^\|.*", "".join(TEXTS.values()), re.MULTILINE))
    shown = [arguments for text in TEXTS.values() for arguments, _shown in command_lines(text)]
    whole = {command for command, lacks in map(parse, [*quoted_commands(rows), *shown]) if not lacks}
    assert [command.name for command in commands(cli) if command not in whole] == []


def links(page):
    """The file and the anchor of each link and picture."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(TEXTS[page]))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(TEXTS[page]), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    assert [path for path, _anchor in links(page) if not path.exists()] == []
    assert [
        (path.name, anchor) for path, anchor in links(page) if anchor and anchor not in anchors(path)
    ] == []


def test_every_page_is_in_a_table_of_contents_and_every_picture_is_shown():
    contents = (ROOT / "README.md", ROOT / "README.ru.md", ROOT / "docs/scenario-reference.md")
    assert set(PAGES) - {path for page in contents for path, _anchor in links(page)} == set()
    assert (
        set(ROOT.glob("docs/images/*")) - {path for page in PAGES for path, _anchor in links(page)} == set()
    )


def test_the_python_page_offers_real_names_and_its_example_runs(tmp_path, monkeypatch, capsys):
    page = read("python.md")
    rows = re.findall(r"^\| `(tracker[\w.]+)` \| (.*?) \|", page, re.MULTILINE)
    offered = [
        resolve_name(f"{module}:{name}") for module, names in rows for name in re.findall(r"[\w.]+", names)
    ]
    assert len(offered) > len(rows) > 0
    monkeypatch.chdir(tmp_path)
    exec(examples(page, "python")[0], {})
    assert capsys.readouterr().out == "Не дыши\n"
