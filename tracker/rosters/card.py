"""What a model's card shows beside its kit: a profile, weapons and abilities."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tracker.text import MAX_NAME_LENGTH, MAX_TEXT_LENGTH, clean_line

MAX_CHARACTERISTICS = 50


def clean_lines(text: str) -> str:
    return "\n".join(map(clean_line, text.splitlines())).strip()


Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(clean_line)]
Profile = Annotated[
    dict[Name, Annotated[str, Field(max_length=MAX_TEXT_LENGTH), AfterValidator(clean_line)]],
    Field(max_length=MAX_CHARACTERISTICS),
]
"""Characteristics in the file's own words and order, such as `{"Armour": "-3"}`."""


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    name: Name


class Weapon(_Part):
    profile: Profile = {}

    @property
    def figures(self) -> dict[str, str]:
        """The profile without its blanks."""
        return {name: value for name, value in self.profile.items() if value not in ("", "-")}


class Ability(_Part):
    text: Annotated[str, Field(max_length=MAX_TEXT_LENGTH), AfterValidator(clean_lines)] = ""
