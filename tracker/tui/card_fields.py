"""The fields in which a model's card is typed."""

from collections.abc import Sequence

from tracker.i18n import later
from tracker.rosters import notation
from tracker.rosters.card import Ability, Profile, Weapon
from tracker.tui.fields import Field, LinesField, TextField


def card_fields(profile: Profile, weapons: Sequence[Weapon], abilities: Sequence[Ability]) -> list[Field]:
    return [
        TextField(
            "profile", later("Profile"), notation.profile_text(profile), hint=later('Move: 6"; Armour: -1')
        ),
        LinesField(
            "weapons",
            later("Weapons"),
            notation.weapons_text(weapons, "\n"),
            hint=later('One on each line. Rifle; Range: 24"'),
        ),
        LinesField(
            "abilities",
            later("Abilities"),
            notation.abilities_text(abilities, "\n"),
            hint=later("One on each line. Name: what it does"),
        ),
    ]
