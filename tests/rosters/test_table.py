"""Roster sheets as players keep them."""

import pytest

from tests.support.workbooks import ods, xlsx
from tracker.errors import TrackerError
from tracker.rosters.read import read_file, read_text
from tracker.table_header import Choices


def outline(roster):
    return [(entry.name, entry.type, entry.count, entry.costs) for entry in roster.models]


def said(roster):
    return [line.render() for line in (*roster.notes, *roster.skipped)]


@pytest.mark.parametrize(
    "text",
    [
        "Unit,Name,Ducat cost\nPriest,Ida,70\nPilgrim,Jo,35",
        "Боец;Имя;Стоимость, дукаты\nPriest;Ida;70\nPilgrim;Jo;35",
        "Number,Name,Class,Cost\n3,Ida,Priest,70 ducats\n7,Jo,Pilgrim,35 Ducats",
        "#,Name,Type,Ducats,Total (ducats)\n1,Ida,Priest,60,70\n2,Jo,Pilgrim,30,35",
        "Name,Type,Ducats\nHEAVY "
        "SUPPORT\nIda,Priest,70\nTotal,,70\nName,Ducats,Type\nJo,35,Pilgrim\nTotal,35",
        "Name,Type,Ducats\nIda,Priest,70\nJo,Pilgrim,35\n" + ",,\n" * 20_000,
    ],
    ids=["unit and name", "russian", "numbered", "two costs", "two tables", "empty rows"],
)
def test_layouts_that_give_the_same_models(text):
    roster = read_text(text)
    assert outline(roster) == [("Ida", "Priest", 1, {"Ducats": 70}), ("Jo", "Pilgrim", 1, {"Ducats": 35})]
    assert roster.costs == {"Ducats": 105}


@pytest.mark.parametrize(
    "data",
    [xlsx(S=[["Name", "Ducats"], ["Ida", 70]]), ods([["Name", "Ducats"], ["Ida", 70]])],
    ids=["xlsx", "ods"],
)
def test_a_workbook(tmp_path, data):
    (path := tmp_path / "band").write_bytes(data)
    assert outline(read_file(path)) == [("Ida", "", 1, {"Ducats": 70})]


def test_number_counts_models_unless_it_numbers_rows():
    roster = read_text("Number,Unit,Points\n1,Captain,90\n2,Snipers,80\n6,Militia,120")
    assert roster.size == 9
    assert "taken to count models" in said(roster)[0]
    numbered = "Number,Unit\n1,Captain\n2,Snipers"
    assert read_text(numbered).size == 2
    assert read_text(numbered, choices=Choices(columns=[("count", "Number")])).size == 3


def test_bare_sums_are_in_the_currency_that_the_models_name():
    roster = read_text("Name,Cost\nIda,70 ducats\nJo,35 ducats\nTotal,105\nStrongbox,595")
    assert (roster.costs, roster.unspent) == ({"Ducats": 105}, {"Ducats": 595})
    assert said(roster) == []


def test_kit_comes_from_every_kit_column_but_a_profile_does_not():
    roster = read_text('Name,Weapon 1,Weapon 2,Armour,Gear,Move\nIda,Maul,—,-1,"Rope, Lamp",6')
    assert [kit.name for kit in roster.models[0].kit] == ["Maul", "Rope", "Lamp"]
    assert said(roster) == [
        "The numbers in column D (Armour), which are not kit.",
        "Column F (Move): not read.",
    ]


def test_titles_sections_and_sums_in_russian():
    roster = read_text(
        "Название:;Пепел;Фракция:;Еретики\nИгрок: Зоя\n\nИмя;Тип;Дукаты;Слава\nЭлита\nИда;Жрец;70;\nИтого "
        "элита;;70\n"
        "Наёмники:\nЁж;Ведьма;;5\nПогибшие\nЛев;Солдат;30\nАрсенал\nЛопата;;5\nВсего;;70;5\nКазна;;630;2"
    )
    assert (roster.name, roster.faction, roster.unspent) == ("Пепел", "Еретики", {"Ducats": 630, "Glory": 2})
    assert [(entry.name, entry.tags) for entry in roster.models] == [
        ("Ида", ["elite"]),
        ("Ёж", ["mercenary"]),
    ]
    assert [(kit.name, kit.costs) for kit in roster.stash] == [("Лопата", {"Ducats": 5})]
    assert [int(line.split()[1]) for line in said(roster)] == [2, 5, 8, 10, 12, 7, 11]


def test_a_model_may_have_a_name_like_a_label():
    names = ["Total Carnage", "Leader", "Player"]
    roster = read_text("name,type,cost\n" + "".join(f"{name},Ogre,90\n" for name in names))
    assert [entry.name for entry in roster.models] == names


def test_kit_may_go_on_below_its_model_and_sums_are_no_models():
    roster = read_text("Name,Type,Kit,Cost\nIda,Priest,Maul,70\n,,Lamp,\nTotal models,,,1\nGlory,,,3")
    assert [(entry.name, [kit.name for kit in entry.kit]) for entry in roster.models] == [
        ("Ida", ["Maul", "Lamp"])
    ]
    assert said(roster) == ["Row 4 (Total models, 1): a total.", "Row 5 (Glory, 3): not a model."]


def test_each_line_of_a_kit_cell_is_an_item():
    [entry] = read_text('name,cost,kit,xp,scars\n"Big\nIda",70,Maul,1,1').models
    assert entry.name == "Big Ida"
    [entry] = read_text('name,cost,kit,xp,scars\nIda,70,"Maul\nLamp",1,1').models
    assert [kit.name for kit in entry.kit] == ["Maul", "Lamp"]


def test_a_stray_quote_is_named():
    with pytest.raises(TrackerError, match=r"Row 2 \(line 2\) has a quote"):
        read_text('name;kit;cost\nIda;"Maul;70\nJo;Club;35\n')


def test_an_assumed_encoding_is_told_with_the_names(tmp_path):
    (path := tmp_path / "band.csv").write_bytes("name,cost\nZoë,70".encode("mac-roman"))
    assert "cp1252 is assumed. Check these names: Zo‘." in said(read_file(path))[0]
    chosen = read_file(path, encoding="mac-roman")
    assert (chosen.models[0].name, said(chosen)) == ("Zoë", [])
