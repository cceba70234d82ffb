"""Typing real dice, or leaving the roll to the app."""

from functools import cached_property

from rich.text import Text

from tracker.dice.notation import parse, read_faces
from tracker.dice.odds import distribution
from tracker.engine.commands import AUTO
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.fields import span
from tracker.tui.keys import KeyHint
from tracker.tui.prompt.editor import CURSOR, Drawn, Editor, Submit
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.words import fitted, hanging

MAX_TYPED = 400
ROLL_KEY = "ctrl+r"


class DiceEditor(Editor):
    typed = ""
    _start_over = False

    def carry_on_from(self, old: "DiceEditor") -> None:
        if self.prompt.dice == old.prompt.dice:
            self.typed, self._start_over = old.typed, old._start_over

    def refused(self) -> None:
        self._start_over = len(self._faces) >= len(self.prompt.dice)

    @property
    def _faces(self) -> list[int]:
        return read_faces(self.typed, self.prompt.dice)

    @cached_property
    def _chances(self) -> list[str]:
        if not self.prompt.outcomes:
            return []
        odds = distribution(parse(self.prompt.notation))
        spans = (span(totals) for totals, _text in self.prompt.outcomes)
        return [
            f"{float(sum(p for total, p in odds.items() if low <= total <= high)):.0%}" for low, high in spans
        ]

    def draw(self, width: int) -> Drawn:
        outcomes = self.prompt.outcomes
        table: list[Text] = []
        for (totals, text), chance in zip(outcomes, self._chances, strict=True):
            lead = Text(f" {totals.rjust(max(len(totals) for totals, _text in outcomes))}  ", ACCENT)
            first, *rest = hanging(lead, Text(text), min(width, 60) - 5)
            table += [Text.assemble(fitted(first, min(width, 60) - 5), (chance.rjust(5), MUTED)), *rest]
        boxes = hanging("", self._boxes(), width)
        advice = hanging("", Text(self._advice(), MUTED), width)
        if len(table) > 8:
            return Drawn([*boxes, *advice, Text(), *table], len(boxes))
        lines = [*table, *([Text()] if table else []), *boxes, *advice]
        return Drawn(lines, len(lines) - 1)

    @property
    def _to_reroll(self) -> list[int]:
        """The faces of a whole first throw that must be thrown again. A roll-off is typed as it lies."""
        prompt, faces = self.prompt, self._faces
        if prompt.rollers or len(faces) < len(prompt.dice):
            return []
        return [faces[index] for index in parse(prompt.notation).to_reroll(faces)]

    def _advice(self) -> str:
        count = len(self.prompt.dice)
        if (again := self._to_reroll) and len(self._faces) == count:
            return _("Re-roll {faces} and type the new dice. If you already have, press Enter.", faces=again)
        if self.preferences.real_dice:
            return _("Type {count:the die|each die} and press Enter. Ctrl+R rolls here.", count=count)
        return _("Type {count:the die|each die}, or press Enter to roll here.", count=count)

    def _boxes(self) -> Text:
        prompt, faces = self.prompt, self._faces
        owners = prompt.rollers or (prompt.notation,)
        share = len(prompt.dice) // len(owners)
        boxes = Text()
        for index in range(max(len(prompt.dice) + len(self._to_reroll), len(faces))):
            if index % share == 0 and index < len(prompt.dice):
                owner = Text(owners[index // share], "bold")
                boxes.append_text(fitted(owner, min(owner.cell_len, 24))).append(" ")
            elif index == len(prompt.dice) and self._to_reroll:
                boxes.append(f"{_('Re-roll')} ", "bold")
            face = str(faces[index]) if index < len(faces) else "_"
            boxes.append(f"[{face}]", CURSOR if index == len(faces) else f"bold {ACCENT}")
            boxes.append("   " if (index + 1) % share == 0 else " ")
        return boxes

    def hints(self) -> list[KeyHint]:
        if self.typed.strip():
            return [KeyHint("enter", _("Accept"))]
        return [KeyHint(ROLL_KEY if self.preferences.real_dice else "enter", _("Roll"))]

    def press(self, key: str, character: str) -> Submit | bool:
        if key == ROLL_KEY:
            return Submit(AUTO)
        if key == "enter":
            if self.preferences.real_dice and not self._faces:
                raise TrackerError(_("Nothing was rolled: you play with real dice."))
            return Submit(self._faces or AUTO)
        if key == "backspace":
            self.typed = self.typed.rstrip()[:-1]
        elif key.isdecimal() or character in (" ", ","):
            self.typed = (("" if self._start_over else self.typed) + character.replace(",", " "))[:MAX_TYPED]
        else:
            return False
        self._start_over = False
        return True
