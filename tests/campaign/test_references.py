"""Every kind of fact can be renumbered for another save. A new kind, or a new number, must be listed here."""

from datetime import date
from typing import Annotated, get_args, get_origin

import pytest
from pydantic import BaseModel

from tracker.campaign import ledger
from tracker.campaign.references import Position
from tracker.campaign.settings import Settings
from tracker.campaign.warband.changes import Gain
from tracker.i18n import Message

KINDS = [*get_args(get_args(ledger.Fact)[0]), ledger.Correction]
PLAIN_NUMBERS = {"Table.face", "StoryChange.to", "ChapterNamed.outcome", "ScenePlayed.outcome"}
"""The bare `int` fields of the ledger's classes that are not positions."""


def one_of_each(first, second):
    """An entry of every kind, which refers to the entries at these two positions."""
    day, table = date(2026, 3, 1), ledger.Table(players=(first, second), face=1)
    return [
        ledger.RulesAgreed(settings=Settings(length=2), from_game=1),
        ledger.HouseRulesAdopted(system="club", title="Club", from_game=2),
        ledger.PricesListed(prices=(ledger.Price(name="1", cost={"ducats": 2}),)),
        ledger.PlayerJoined(name="1", replaces=first),
        ledger.PlayerWithdrew(player=first),
        ledger.PlayerReturned(player=first),
        ledger.WarbandFounded(player=first, experience=1, head_start=2),
        ledger.WarbandResumed(warband=first),
        ledger.PlayersMerged(player=first, into=second, warband=first, absorbed=second),
        ledger.WarbandChanged(warband=first, change=Gain(model="1", what="scars", amount=1)),
        ledger.PointsAwarded(player=first, points=2),
        ledger.GameSetAside(player=first, game="1"),
        ledger.NightPlanned(day=day, absent=(first,), tables=(table,), bye=second),
        ledger.ResultsImported(fingerprints={"1": "2"}),
        ledger.StoryAdopted(id="1", data="2"),
        ledger.StoryChanged(change=ledger.StoryChange(player=first, name="1", to=2, add=1)),
        ledger.StoryClosed(),
        ledger.ChapterNamed(game="1", outcome={"1": 2}),
        ledger.ChapterBegan(game="1", chooser=first),
        ledger.ScenePlayed(
            scene="closing",
            table=(first, second),
            number=1,
            chooser=first,
            winners=(second,),
            sides=(first, second),
            result=(1, 2, 1),
            changes=(ledger.StoryChange(player=second, holding="1"),),
            awards=(ledger.AwardGiven(title=Message("1"), players=(first,), points=2),),
            paid=(first,),
            in_place_of=second,
        ),
        ledger.Correction(target=first, replacement=ledger.PointsAwarded(player=second, points=1)),
    ]


def test_every_kind_of_entry_is_covered():
    assert {type(entry) for entry in one_of_each(1, 2)} == set(KINDS)


def test_renumbering_changes_the_references_and_nothing_else():
    renumbered = [
        ledger.load_entry(ledger.dump_entry(entry, {1: 30, 2: 40}.get)) for entry in one_of_each(1, 2)
    ]
    assert renumbered == one_of_each(30, 40)


def unmarked(annotation, where):
    """The fields that hold a bare `int`, as opposed to a `Position`, an `Amount` or a `Count`."""
    if annotation is int:
        yield where
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        if annotation.__module__ == ledger.__name__:
            for name, field in annotation.model_fields.items():
                if not (field.annotation is int and field.metadata):
                    yield from unmarked(field.annotation, f"{annotation.__name__}.{name}")
    elif not (get_origin(annotation) is Annotated and get_args(annotation)[0] is int):
        for part in get_args(annotation):
            yield from unmarked(part, where)


@pytest.mark.parametrize("kind", KINDS)
def test_no_number_is_left_unmarked(kind):
    assert set(unmarked(kind, "")) <= PLAIN_NUMBERS


def test_an_unmarked_number_would_be_noticed():
    assert list(unmarked(dict[str, tuple[int | None, ...]], "Siege.holders")) == ["Siege.holders"]
    assert list(unmarked(dict[str, tuple[Position | None, ...]], "Siege.holders")) == []
    assert list(unmarked(ledger.NightPlanned, "")) == ["Table.face"]
