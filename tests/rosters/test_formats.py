import json

import pytest

from tests.rosters import files
from tests.rosters.files import selection, tree
from tests.support.commands import tracker, tracker_json
from tracker.rosters.read import read_file, read_text
from tracker.rosters.roster import Vocabulary


def outline(roster):
    return [(e.name, e.type, e.count, e.costs, e.tags) for e in roster.models]


def kit(items):
    return [(item.name, item.costs) for item in items]


def skipped(roster):
    return [line.render() for line in roster.skipped]


@pytest.mark.parametrize(
    "content",
    [files.NEW_RECRUIT.encode(), files.BATTLESCRIBE.encode(), files.zipped({"any.ros": files.BATTLESCRIBE})],
    ids=["json", "ros", "rosz"],
)
def test_battlescribe_is_recognised_by_content(tmp_path, content):
    (path := tmp_path / "roster.txt").write_bytes(content)
    roster = read_file(path)
    assert (roster.name, roster.faction, roster.costs) == ("Серые", "New Antioch", {"Ducats": 242})
    assert outline(roster) == [
        ("Пётр", "Lieutenant", 1, {"Ducats": 82}, ["elite", "leader"]),
        ("Yeoman", "Yeoman", 3, {"Ducats": 120}, []),
        ("O'Brien", "Faris", 1, {"Ducats": 40}, ["mercenary"]),
    ]
    peter = roster.models[0]
    assert (peter.experience, peter.skills, peter.injuries, peter.scars) == (
        5,
        ["Assassinate"],
        ["Leg Wound"],
        2,
    )
    assert kit(peter.kit) == [("Pistol", {"Ducats": 6})] * 2
    assert (kit(roster.stash), roster.unspent) == ([("Shovel", {"Ducats": 5})], {"Glory Points": 3})
    assert roster.details == {"patron": "Temporal Lord", "variant": "Papal States"}
    assert roster.holdings == {"locations": ["Survivor"], "exploration skills": ["Re-roll"] * 2}
    assert skipped(roster) == ["Pile of Stuff: not a model. What it holds is the arsenal."]


def test_battlescribe_of_other_games():
    orcs = selection(
        "Orc Warrior", inside=[selection("Warrior", "model", 30, number=6), selection("Spear", ducats=6)]
    )
    riders = [
        selection("Rider", "model", inside=[selection("General")]),
        selection("Rider", "model", number=2),
    ]
    nested = {"selections": [selection("Riders", "unit", 100, inside=riders)]}
    data = tree(selection("Hound", "unit", 150), selection("Altar", "unit"), orcs, forces=[nested])
    roster = read_text(json.dumps({"roster": data}))
    assert outline(roster) == [
        ("Hound", "Hound", 1, {"Ducats": 150}, []),
        ("Orc Warrior", "Orc Warrior", 6, {"Ducats": 36}, []),
        ("Rider", "Rider", 1, {"Ducats": 34}, ["leader"]),
        ("Rider", "Rider", 2, {"Ducats": 66}, []),
    ]
    assert (roster.costs, skipped(roster)) == ({"Ducats": 286}, ["Altar: not a model."])


def test_a_game_without_prices_keeps_its_units():
    roster = read_text(json.dumps({"roster": tree(selection("Boy", "unit"))}))
    assert (roster.size, roster.costs) == (1, {})


def test_companion_export():
    roster = read_text(files.COMPANION_EXPORT)
    assert outline(roster) == [
        ("Пётр", "Lieutenant", 1, {"Ducats": 82}, ["elite", "leader"]),
        ("Mamluk Faris", "Mamluk Faris", 1, {"Glory": 4}, []),
    ]
    assert kit(roster.models[0].kit) == [("Pistol", {}), ("Swiss Guard", {})]
    assert (roster.models[0].skills, roster.models[0].injuries) == (["Assassinate"], ["Leg Wound"])
    assert (roster.name, roster.faction, roster.unspent) == ("Серые", None, {"Ducats": 15})


@pytest.mark.parametrize("text", [files.COMPANION_SHARE, json.dumps(files.SHARE)], ids=["envelope", "bare"])
def test_companion_share(text):
    roster = read_text(
        text, Vocabulary(["New Antioch", "Temporal Lord", "Lost an Eye", "Leg Wound", "Re-roll"])
    )
    assert outline(roster) == [
        ("Пётр", "Lieutenant", 1, {"Ducats": 70 + 6 + 5}, ["elite", "leader"]),
        ("Mamluk Faris", "Mamluk Faris", 1, {"Glory": 4}, ["mercenary"]),
    ]
    peter = roster.models[0]
    assert (peter.experience, peter.injuries, peter.scars) == (5, ["Lost an Eye", "Leg Wound"], 1)
    assert (roster.faction, roster.unspent) == ("New Antioch", {"Ducats": 15, "Glory": 1})
    assert roster.details == {"missed promotions": 4, "patron": "Temporal Lord", "variant": "Eirerangers"}
    assert roster.holdings == {"locations": ["Survivor"], "exploration skills": ["Re-roll"]}
    assert (kit(roster.stash), skipped(roster)) == ([("Shovel", {"Ducats": 5})], ["Ivan: dead."])


def test_companion_text():
    roster = read_text(files.COMPANION_TEXT)
    assert (roster.name, roster.faction, roster.costs) == (
        "Серые",
        "New Antioch",
        {"Ducats": 112, "Glory": 4},
    )
    assert outline(roster) == [
        ("Пётр", "Lieutenant", 1, {"Ducats": 82}, ["elite"]),
        ("Yeoman", "Yeoman", 1, {"Ducats": 30}, []),
        ("O'Brien", "Mamluk Faris", 1, {"Glory": 4}, ["mercenary"]),
    ]
    assert [item.name for item in roster.models[0].kit] == ["Swiss Guard", "Pistol", "Grenades (Gas, Frag)"]
    assert (roster.unspent, kit(roster.stash)) == ({"Ducats": 15}, [("Shovel", {}), ("Club", {})])
    assert skipped(roster) == ["Dead: Ivan.", "The section Fireteams."]


def test_companion_text_with_the_type_first():
    text = files.COMPANION_TEXT.replace("Пётр - Lieutenant", "Lieutenant - Пётр")
    assert outline(read_text(text, Vocabulary(["Lieutenant"])))[0][:2] == ("Пётр", "Lieutenant")


@pytest.mark.parametrize(
    "text",
    [
        files.NINTH_AGE,
        "[Club] " + files.NINTH_AGE,
        "```\n" + files.NINTH_AGE.replace(" - ", " – ").replace("1320", "Total: 1 320 pts") + "```",
    ],
)
def test_ninth_age(text):
    roster = read_text(text)
    assert (roster.name, roster.faction, roster.costs) == (None, "Dwarven Holds", {"Points": 1320})
    assert outline(roster) == [
        ("King", "King", 1, {"Points": 300}, ["leader"]),
        ("Greybeards", "Greybeards", 25, {"Points": 1020}, []),
    ]
    assert kit(roster.models[0].kit) == [("Hand Weapon (Rune of Fury, Rune of Might)", {})]
    assert skipped(roster) == ["The line “Bring dice”."]


def test_a_total_that_does_not_add_up_is_named():
    roster = read_text(files.NINTH_AGE.replace("1320", "1400"))
    assert skipped(roster)[-1] == "Points: the roster's total is 1400, but its models add up to 1320."


@pytest.mark.parametrize("text", [files.NEW_RECRUIT_TEXT, files.COMPANION_TEXT, files.NINTH_AGE])
@pytest.mark.parametrize("dash", "–—")
def test_a_list_whose_dashes_a_word_processor_has_lengthened(text, dash):
    assert read_text(text.replace(" - ", f" {dash} ")) == read_text(text)


def test_new_recruit_text():
    roster = read_text(files.NEW_RECRUIT_TEXT)
    assert (roster.name, roster.faction, roster.costs, roster.skipped) == (
        "Да Бойз",
        "Orks",
        {"Points": 235},
        [],
    )
    assert [(e.name, e.count, e.tags) for e in roster.models] == [
        ("Warboss", 1, ["leader"]),
        ("Boyz", 20, []),
    ]


@pytest.mark.parametrize(
    "content",
    [
        files.CSV.encode(),
        f"```csv\n{files.CSV.replace('1082', '1.082E+03')}```".encode(),
        files.CSV.replace(",", "\t").encode("utf-16"),
        "Моя банда\r\n\r\nИМЯ;Тип;Кол-во;Дукаты;Слава;Элита;Снаряжение;Опыт;Травмы\r\n"
        "Пётр;Lieutenant;1;1 082,00;;да;Pistol, Sword;5;Leg Wound\r\n;;;;;;;;\r\n"
        "Yeoman;Yeoman;3;90;2;;Rifle;;\r\nИтого;;;1172;2\r\n".encode("cp1251"),
    ],
    ids=["clean", "from a chat", "utf-16 tabs", "russian spreadsheet"],
)
def test_csv(tmp_path, content):
    (path := tmp_path / "roster").write_bytes(content)
    roster = read_file(path)
    assert outline(roster) == [
        ("Пётр", "Lieutenant", 1, {"Ducats": 1082}, ["elite"]),
        ("Yeoman", "Yeoman", 3, {"Ducats": 90, "Glory": 2}, []),
    ]
    assert (roster.costs, roster.models[0].experience, roster.skipped) == (
        {"Ducats": 1172, "Glory": 2},
        5,
        [],
    )


def test_roster_show(tmp_path):
    (path := tmp_path / "list.txt").write_text(files.NINTH_AGE, encoding="utf-8")
    command = ["--save", str(tmp_path / "save"), "roster", "show", str(path)]
    shown = tracker_json("--lang", "ru", *command)
    assert (shown["name"], shown["faction"], shown["costs"]) == (None, "Dwarven Holds", {"Points": 1320})
    assert [(model["name"], model["count"]) for model in shown["models"]] == [("King", 1), ("Greybeards", 25)]
    assert shown["skipped"] == ["The line “Bring dice”."]
    assert "26 models. Total: 1320 Points" in tracker("--lang", "en", *command).stdout
