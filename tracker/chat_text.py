"""Users' text on its way into Markdown or a chat, where it must stay plain text."""

import re

from tracker.text import clean_line

# Markup anywhere in a line, entities, and what chats turn into links or emoji.
_INLINE = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)|:(?=//|[\w+-]+:)|(?<=www)\.", re.IGNORECASE)
_LINE_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")


def escape(text: object) -> str:
    # A backslash does not stop a chat from calling @everyone; a zero-width space does.
    return _INLINE.sub(r"\\\g<0>", clean_line(str(text))).replace("@", "@\u200b")


def escape_line(text: str) -> str:
    """Text that begins a line, where a dash or a number would start a list."""
    return _LINE_START.sub(r"\1\\", escape(text))
