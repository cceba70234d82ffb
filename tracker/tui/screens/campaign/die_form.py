"""The form that asks for one die outside a game."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Input

from tracker.i18n import N_, later
from tracker.service.campaign.campaigns import roll_die
from tracker.tui.fields import NumberField
from tracker.tui.form import Form
from tracker.tui.words import Words


class DieForm(Form):
    """Gives `take` the face, typed or rolled."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+r", "roll", N_("Roll"))]

    def __init__(
        self, title: Words, faces: int, take: Callable[[int], None], *, text: Words, real_dice: bool
    ) -> None:
        hint = later("Type the die") if real_dice else later("Type the die, or press Enter to roll")
        field = NumberField("face", f"D{faces}", required=real_dice, minimum=1, maximum=faces, hint=hint)
        super().__init__(title, [field], lambda values: take(values["face"] or roll_die(faces)), text=text)
        self._faces = faces

    def action_roll(self) -> None:
        self.query_one(Input).value = str(roll_die(self._faces))
        self.action_submit()
