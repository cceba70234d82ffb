"""The panel that shows one prompt and takes its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.text import Text
from textual import events
from textual.message import Message

from tracker.engine.prompt_view import PromptView
from tracker.errors import TrackerError
from tracker.tui.keys import KeyHint
from tracker.tui.map.ground import MarkerKey
from tracker.tui.prompt.dice import DiceEditor
from tracker.tui.prompt.editor import Editor, Submit
from tracker.tui.prompt.inputs import InputsEditor
from tracker.tui.prompt.lists import ListEditor, YesNoEditor
from tracker.tui.prompt.offers import OffersEditor
from tracker.tui.screens.base import preferences_of
from tracker.tui.theme import BAD, COOL, FAINT
from tracker.tui.widgets.painted import Line, Painted
from tracker.tui.words import as_text, hanging

MOST_NEWS_ROWS = 14
_EDITORS: dict[str, type[Editor]] = {
    "roll": DiceEditor,
    "choose": ListEditor,
    "pick": ListEditor,
    "yes-no": YesNoEditor,
    "form": InputsEditor,
    "number": InputsEditor,
    "write": InputsEditor,
}


def _editor_for(prompt: PromptView) -> Editor:
    return OffersEditor(prompt) if prompt.offers else _EDITORS.get(prompt.kind, Editor)(prompt)


class PromptPanel(Painted, can_focus=True):
    DEFAULT_CSS = "PromptPanel { height: 1fr; }"

    @dataclass(repr=False)
    class Answered(Message):
        answer: object

    class Edited(Message):
        """The answer changed, and with it perhaps `hints` and `marks`."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.editor: Editor | None = None
        self._asked: PromptView | None = None
        self._news: Sequence[str] = ()
        self._body: Sequence[Text] = ()
        self._problem = ""
        self._scrolled: int | None = None
        self._top = 0
        self._questions: dict[int, tuple[list[Text], int]] = {}

    def redraw(self) -> None:
        self._questions.clear()
        super().redraw()

    def ask(
        self,
        prompt: PromptView | None,
        news: Sequence[str] = (),
        body: Sequence[Text] = (),
        draft: Editor | None = None,
        take_focus: bool = True,
    ) -> None:
        """Show what has just happened, the prompt, and any more lines.

        The same prompt keeps its typing. `draft` is what was typed when it was last shown.
        """
        if prompt != self._asked:
            draft = draft or self.editor
            self._asked = prompt
            self.editor = _editor_for(prompt) if prompt else None
            if self.editor:
                self.editor.preferences = preferences_of(self)
            self._problem, self._scrolled = "", None
            self._take_over(draft)
        self._news = [line for line in news if not (prompt and line in (prompt.text, *prompt.details))]
        self._body = body
        if take_focus and not self.has_focus:
            self.screen.set_focus(self)
        self.redraw()

    def carry_on_from(self, old: "PromptPanel") -> None:
        """Take over a half-made answer from the panel that asked the same in another language."""
        if self._take_over(old.editor):
            self._problem = str(old._problem)
            self.redraw()
            self.post_message(self.Edited())

    def _take_over(self, draft: Editor | None) -> bool:
        editor = self.editor
        if not (editor and draft and type(editor) is type(draft) and editor.prompt.id == draft.prompt.id):
            return False
        editor.carry_on_from(draft)
        return True

    def forget_typing(self) -> None:
        self._asked = self.editor = None

    def refuse(self, problem: str) -> None:
        self._problem, self._scrolled = problem, None
        if self.editor:
            self.editor.refused()
        self.redraw()

    def hints(self) -> list[KeyHint]:
        return self.editor.hints() if self.editor else []

    @property
    def is_typing(self) -> bool:
        return self.editor is not None and self.editor.is_typing

    @property
    def marks(self) -> tuple[MarkerKey | None, list[MarkerKey]]:
        return self.editor.marks if self.editor else (None, [])

    def pick_marker(self, marker: MarkerKey) -> None:
        editor = self.editor
        markers = [option.marker for option in editor.prompt.options] if editor else []
        if editor and marker in markers:
            self._edit(lambda: editor.click(markers.index(marker)))

    def on_key(self, event: events.Key) -> None:
        editor = self.editor
        if event.key in ("pageup", "pagedown"):
            self._scroll(self.size.height - 2, up=event.key == "pageup")
        elif not (editor and self._edit(lambda: editor.press(event.key, event.character or ""))):
            return
        event.stop()
        event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        if editor := self.editor:
            self._edit(lambda: editor.paste(event.text))

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.is_typing and character is not None and character.isprintable()

    def on_click(self, event: events.Click) -> None:
        editor, index = self.editor, event.style.meta.get("item")
        if editor and index is not None:
            self._edit(lambda: editor.click(index))

    def on_mouse_scroll_up(self) -> None:
        self._scroll(2, up=True)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(2, up=False)

    def _scroll(self, lines: int, *, up: bool) -> None:
        self._scrolled = self._top + (-lines if up else lines)
        self.redraw()

    def _edit(self, change: Callable[[], Submit | bool]) -> bool:
        try:
            outcome = change()
        except TrackerError as error:
            self.refuse(str(error))
            return True
        if isinstance(outcome, Submit):
            self.post_message(self.Answered(outcome.answer))
        elif outcome:
            self._problem, self._scrolled = "", None
            self.redraw()
            self.post_message(self.Edited())
        return bool(outcome)

    def question_rows(self, width: int) -> int:
        problem = hanging("", Text(self._problem), width) if self._problem else []
        return len(self._question(width)[0]) + len(problem)

    def news_rows(self, width: int, room: int) -> int:
        return len(self._latest_news(width, min(room, MOST_NEWS_ROWS)))

    def paint(self, width: int, height: int) -> list[Line]:
        return self.lines_of(self._lay_out(width, height))

    def _lay_out(self, width: int, height: int) -> list[Text]:
        problem = hanging("", Text(self._problem, BAD), width)[: height // 2] if self._problem else []
        room = height - len(problem)
        lines, cursor = self._question(width)
        if len(lines) <= room:
            return [*self._latest_news(width, room - len(lines)), *lines, *problem]
        wanted = cursor + 2 - room if self._scrolled is None else self._scrolled
        self._top = max(0, min(wanted, len(lines) - room))
        shown = lines[self._top : self._top + room]
        if self._top + room < len(lines):
            shown[-1] = Text("… PgDn", FAINT)
        if self._top:
            shown[0] = Text("… PgUp", FAINT)
        return [*shown, *problem]

    def _question(self, width: int) -> tuple[list[Text], int]:
        """Its lines, and the one with the cursor. They are needed to make room, and again to paint."""
        if width not in self._questions:
            self._questions[width] = self._wrap_question(width)
        return self._questions[width]

    def _wrap_question(self, width: int) -> tuple[list[Text], int]:
        lines: list[Text] = []
        cursor = 0
        if self.editor:
            prompt, drawn = self.editor.prompt, self.editor.draw(width)
            lines += hanging("", Text.assemble(as_text(prompt.text), style="bold"), width)
            lines += [line for detail in prompt.details for line in hanging("• ", as_text(detail), width)]
            if drawn.lines:
                cursor = len(lines) + 1 + drawn.cursor
                lines += [Text(), *drawn.lines]
        if self._body:
            lines += [Text()] if lines else []
            lines += [line for text in self._body for line in hanging("", text, width)]
        return lines, cursor

    def _latest_news(self, width: int, room: int) -> list[Text]:
        """As many whole lines of news as the question leaves room for."""
        lines: list[Text] = []
        for news in reversed(self._news):
            wrapped = hanging("", Text.assemble(as_text(news), style=COOL), width)
            if len(lines) + len(wrapped) >= room:
                break
            lines[:0] = wrapped
        return [*lines, Text()] if lines else []
