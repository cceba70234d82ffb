"""Reads the manual, and does what a page tells its reader to do."""

import re
import shlex
from pathlib import Path

from tests.support.authoring import write
from tests.support.commands import tracker

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("README*.md"), *DOCS.rglob("*.md")])
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
# A command line, with the output that is shown under it.
COMMAND = re.compile(
    r"^(?:\$ )?(?:tracker|\./run(?! test))(?= |$)(.*)\n((?:(?!\$ |tracker|\./run).*\n)*)", re.M
)


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def examples(text, language="yaml"):
    return [body for kind, body in BLOCK.findall(text) if kind == language]


def prose(text):
    return BLOCK.sub("", text)


def quoted_in(text):
    """The word that each piece of code starts with."""
    return set(re.findall(r"`\{?([\w-]+)[^`]*`", text))


def command_lines(text):
    """The arguments of each command in the page's blocks, and the output that a `console` block shows."""
    return [
        (shlex.split(line, comments=True), output if kind == "console" else "")
        for kind, body in BLOCK.findall(text)
        for line, output in COMMAND.findall(body)
    ]


def write_files(text):
    """Puts the files that a page shows in the user's scenario folder.

    A block names its file in a comment on its first line. Otherwise it is the next piece of the last file
    of its kind that the text has named.
    """
    files = {}
    for block in BLOCK.finditer(text):
        kind, body = block.groups()
        if kind in ("yaml", "csv"):
            named = re.findall(rf"[`\[]([\w-]+\.{kind})[`\]]", prose(text[: block.start()]))
            for name in re.findall(r"\A# (\S+)\n", body) or named[-1:]:
                files[name] = files.get(name, "") + body
    return {name: write(name, body) for name, body in files.items()}


def run_commands(text):
    for arguments, shown in command_lines(text):
        result = tracker(*arguments)
        assert (result.exit_code, "Warning" in result.output) == (0, False), f"{arguments}: {result.output}"
        if shown:
            assert [line.rstrip() for line in result.stdout.splitlines()] == shown.splitlines()
