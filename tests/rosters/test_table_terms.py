"""A sheet's columns for its system's own profile, currencies and tags."""

import pytest

from tracker.service.campaign.warbands import read_roster
from tracker.table_header import Choices

CLUB = """Warband name:;The Altdorf Rats
Warband type:;Reiklanders
Name;Type;Qty;M;WS;BS;S;T;W;I;A;Ld;Equipment;Exp;Gold
Heroes
Kurt;Captain;1;4;4;4;3;3;1;4;1;8;Sword, Helmet;20;80 gc
Henchmen
Spears;Warrior;3;4;3;3;3;3;1;3;1;7;Spear;0;105
Treasury;;;;;;;;;;;;;;315
Wyrdstone;2
Rating;40
"""
RUSSIAN = """Имя,Герой,Движение,ББ,Лидерство,Золото
Курт,да,4,4,8,80
Копейщик,,4,3,7,35
"""


@pytest.mark.parametrize("system", ["mordheim", None])
def test_a_clubs_sheet_keeps_its_profiles_gold_and_heroes(system):
    roster = read_roster(CLUB, system)
    kurt, spears = roster.models
    assert list(kurt.profile.items()) == list(
        zip(["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"], "444331418", strict=True)
    )
    assert (kurt.tags, kurt.costs, spears.tags, spears.costs) == (["hero"], {"gold": 80}, [], {"gold": 105})
    assert (roster.faction, roster.unspent) == ("Reiklanders", {"gold": 315, "shards": 2})
    assert [line.render(str) for line in roster.skipped] == ["Row 10 (Rating, 40): not a model."]


def test_headings_may_be_titles_in_either_language():
    kurt, spearman = read_roster(RUSSIAN, "mordheim").models
    assert (kurt.profile, kurt.tags, kurt.costs) == ({"M": "4", "WS": "4", "Ld": "8"}, ["hero"], {"gold": 80})
    assert spearman.tags == []


def test_a_column_of_kit_gives_a_characteristic_only_where_it_holds_a_number():
    text = 'Name,Movement,Armour,Ducats\nOlga,"6""",-1,80\nIvan,6,Standard Armour,40\n'
    roster = read_roster(text, "trench-crusade")
    assert [(each.profile, [item.name for item in each.kit]) for each in roster.models] == [
        ({"Movement": '6"', "Armour": "-1"}, []),
        ({"Movement": "6"}, ["Standard Armour"]),
    ]
    assert roster.skipped == []


def test_a_characteristic_can_be_pointed_out():
    roster = read_roster("Name,Nerve\nKurt,8\n", "mordheim", choices=Choices(columns=[("Ld", "Nerve")]))
    assert roster.models[0].profile == {"Ld": "8"}
