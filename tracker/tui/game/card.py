"""A model's card: the strip under the board, the page with all of it, and the form that types one in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from tracker.engine.card import CardLine, LineKind
from tracker.engine.card_view import CardView, LineView
from tracker.engine.commands import WriteCard
from tracker.engine.game_view import UnitView
from tracker.i18n import N_, _, later, live
from tracker.service.play import Play
from tracker.tui.card_fields import card_fields
from tracker.tui.form import Form, Values
from tracker.tui.game.controls import Control
from tracker.tui.keys import key_name
from tracker.tui.screens.text_page import TextPage
from tracker.tui.theme import ACCENT, COOL, MUTED
from tracker.tui.widgets.painted import Line, Painted
from tracker.tui.words import fitted, hanging, packed

CARD_KEY = "tab"
_HEADINGS: dict[LineKind, str] = {
    "weapon": N_("Weapons"),
    "kit": N_("Kit"),
    "ability": N_("Abilities"),
    "skill": N_("Skills"),
    "injury": N_("Injuries"),
}


class CardStrip(Painted):
    """The keys for the model under the cursor, then as much of its card as there is room for."""

    @dataclass
    class Pressed(Message):
        key: str

    _shown: tuple[UnitView, CardView, Sequence[Control], str] | None = None

    def show(self, unit: UnitView, card: CardView, controls: Sequence[Control], first_press: str) -> None:
        """`first_press` is the key without which the controls answer only to the mouse, if there is one."""
        if (unit, card, controls, first_press) != self._shown:
            self._shown = unit, card, controls, first_press
            self.redraw()

    def least_height(self, width: int) -> int:
        return len(self._keys(width)) + 1

    def _keys(self, width: int) -> list[Text]:
        if self._shown is None:
            return []
        _unit, _card, controls, first_press = self._shown
        lead = [Text(_("{key}, then:", key=key_name(first_press)), MUTED)] if first_press and controls else []
        return packed([*lead, *map(_chip, controls)], "  ", width)

    def paint(self, width: int, height: int) -> list[Line]:
        if self._shown is None:
            return []
        unit, card = self._shown[:2]
        keys = self._keys(width)
        if len(keys) >= height and self._shown[3]:
            return []
        room = max(1, height - len(keys))
        lines = (
            _if_it_fits(_in_full(unit, card), width, room)
            or _if_it_fits(_summary(unit, card), width, room)
            or _in_brief(unit, card, width, room)
        )
        for line in lines:
            line.stylize(Style(meta={"key": CARD_KEY}))
        return self.lines_of([*keys, *lines])

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.post_message(self.Pressed(key))


def _if_it_fits(texts: Iterable[Text], width: int, room: int) -> list[Text]:
    lines = list(islice((line for text in texts for line in hanging("", text, width)), room + 1))
    return lines if len(lines) <= room else []


def _chip(control: Control) -> Text:
    """A click on the label does what the first key does."""
    keys = [
        Text(f"{key_name(key)} ", Style(color=ACCENT, bold=True, meta={"key": key}))
        for key in control.changes
    ]
    return Text.assemble(*keys, Text(control.label, Style(meta={"key": next(iter(control.changes))})))


def _title(unit: UnitView, card: CardView) -> Text:
    about = ", ".join(filter(None, (card.type if card.type != unit.name else "", *unit.tags)))
    return Text.assemble((unit.name, "bold"), (f" ({about})" if about else "", MUTED))


def _stats(profile: Mapping[str, str]) -> Text:
    filled = ((name, value) for name, value in profile.items() if value not in ("", "-"))
    return Text("  ").join(Text.assemble((f"{name} ", MUTED), value) for name, value in filled)


def _about(line: LineView) -> Text:
    return Text("  ").join(filter(None, (_stats(line.profile), Text(line.text))))


def _of_kind(card: CardView) -> Iterator[tuple[LineKind, list[LineView]]]:
    for kind in _HEADINGS:
        if lines := [line for line in card.lines if line.kind == kind]:
            yield kind, lines


def _heading(unit: UnitView, card: CardView) -> Text:
    is_blank = not (card.profile or card.lines)
    hint = Text(_("No card yet. Tab, then e, types one in."), MUTED)
    return Text.assemble(_title(unit, card), "  ", hint if is_blank else _stats(card.profile))


def _in_full(unit: UnitView, card: CardView) -> Iterator[Text]:
    yield Text()
    yield _heading(unit, card)
    for line in card.lines:
        if line.profile or line.text:
            yield Text.assemble((line.name, COOL), "  ", _about(line))
    if bare := [line.name for line in card.lines if not (line.profile or line.text)]:
        yield Text(", ".join(bare), COOL)
    yield from (Text.assemble((rule.title, COOL), "  ", (rule.text, MUTED)) for rule in card.rules)


def _summary(unit: UnitView, card: CardView) -> Iterator[Text]:
    yield _heading(unit, card)
    for kind, lines in _of_kind(card):
        if kind == "weapon":
            yield from (Text.assemble((line.name, COOL), "  ", _stats(line.profile)) for line in lines)
        else:
            yield Text.assemble((f"{_(_HEADINGS[kind])}: ", MUTED), ", ".join(line.name for line in lines))


def _in_brief(unit: UnitView, card: CardView, width: int, room: int) -> list[Text]:
    """Names alone. With two lines or more, the profile has the first to itself."""
    first = Text.assemble((unit.name, "bold"), "  ", _stats(card.profile))
    names = Text(", ".join(line.name for line in card.lines), COOL)
    if room > 1 and card.profile:
        lines = [fitted(first, width), *hanging("", names, width)]
    else:
        lines = hanging("", Text.assemble(first, "  " * bool(card.profile), names), width)
    return [*lines[: room - 1], fitted(Text(" ").join(lines[room - 1 :]), width)]


def card_page(unit: UnitView, card: CardView) -> Text:
    lines = [_title(unit, card), _stats(card.profile)]
    for kind, of_kind in _of_kind(card):
        lines += [Text(), Text(_(_HEADINGS[kind]), f"bold {ACCENT}")]
        for line in of_kind:
            lines.append(Text.assemble((line.name, "bold"), "  ", _about(line)))
    if not (card.profile or card.lines):
        lines.append(Text(_("This model has no card. Press e to type one in."), MUTED))
    if card.rules:
        lines += [Text(), Text(_("Keywords and special rules"), f"bold {ACCENT}")]
        lines += (Text.assemble((rule.title, "bold"), "  ", rule.text) for rule in card.rules)
    return Text("\n").join(lines)


class CardPage(TextPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "edit", N_("Edit")),
        Binding(CARD_KEY, "back", show=False),
    ]

    def __init__(self, play: Play, unit_id: str) -> None:
        super().__init__(later("Card"), lambda: card_page(play.view.unit(unit_id), play.card(unit_id)))
        self._play = play
        self._unit_id = unit_id

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "edit" or self._play.view.result is None

    def action_edit(self) -> None:
        self.app.push_screen(card_form(self._play, self._unit_id), self._show_afresh)

    def _show_afresh(self, _values: Values | None) -> None:
        self.call_later(self.retranslate)


def card_form(play: Play, unit_id: str) -> Form:
    """What is typed lasts for this game. The roster's own card is edited on the warband's screen."""
    from tracker.campaign.warband.editing import typed_card
    from tracker.rosters.card import Ability, Weapon

    old = play.card(unit_id).stored

    def submit(values: Values) -> None:
        typed = typed_card(values["profile"], values["weapons"], values["abilities"])
        card = old.copy()
        card["profile"] = dict(typed["profile"])
        card["lines"] = [
            *(
                CardLine(kind="weapon", name=w.name, profile=dict(w.profile), text="")
                for w in typed["weapons"]
            ),
            *(CardLine(kind="ability", name=a.name, profile={}, text=a.text) for a in typed["abilities"]),
            *(line for line in old["lines"] if line["kind"] not in ("weapon", "ability")),
        ]
        play.submit(WriteCard(unit_id, card))

    fields = card_fields(
        old["profile"] or dict.fromkeys(play.program.scenario.profile, "-"),
        [
            Weapon(name=each["name"], profile=each["profile"])
            for each in old["lines"]
            if each["kind"] == "weapon"
        ],
        [Ability(name=each["name"], text=each["text"]) for each in old["lines"] if each["kind"] == "ability"],
    )
    title = later("The card of {name}", name=live(lambda: play.view.unit(unit_id).name))
    return Form(title, fields, submit, done=later("Save")).add_class("card")
