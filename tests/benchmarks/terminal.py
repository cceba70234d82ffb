"""A Python program on a pseudo-terminal, timed by what it writes there."""

import os
import pty
import re
import select
import subprocess
import sys
import termios
from time import perf_counter

ROWS, COLUMNS = 24, 80
QUIET = 0.08
"""Seconds without output after which a screen is taken to be complete."""
PATIENCE = 60
MINIMAL = "minimal"
ENTER, ESCAPE = "\r", "\x1b[27u"
"""A bare escape byte would make the app wait to see whether a sequence follows."""

_ESCAPE_CODE = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[a-zA-Z]")


def minimal_on(path):
    return Terminal("-m", "tests.benchmarks.minimal", path)


def tracker_on(path):
    return Terminal("-m", "tracker", "--save", path)


class Terminal:
    def __init__(self, *arguments):
        self._terminal, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
        surroundings = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self._since = perf_counter()
        self._process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=surroundings | {"LINES": str(ROWS), "COLUMNS": str(COLUMNS)},
            start_new_session=True,
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._process.kill()
        self._process.wait()
        os.close(self._terminal)

    def press(self, key, until=""):
        self._since = perf_counter()
        os.write(self._terminal, key.encode())
        return self.drawn(until)

    def drawn(self, until=""):
        """Milliseconds from the last key, or the launch, to the last byte of a screen that shows `until`.

        None if nothing was drawn.
        """
        output, last = b"", None
        while True:
            shown = _ESCAPE_CODE.sub(b"", output).decode(errors="replace")
            is_shown = until in shown
            wait = PATIENCE if not is_shown else QUIET if output else 4 * QUIET
            if not select.select([self._terminal], [], [], wait)[0]:
                assert is_shown, f"{until!r} never appeared in {shown[-2000:]}"
                return last and (last - self._since) * 1000
            output += os.read(self._terminal, 2**16)
            last = perf_counter()

    def megabytes(self):
        """Resident memory."""
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self._process.pid)])) / 1024
