from itertools import count

import pytest

from tests.rosters import files
from tests.support.seasons import season_of, trench_crusade
from tracker.campaign.ledger import WarbandChanged
from tracker.campaign.season import Season
from tracker.campaign.warband.changes import Equip, Funds, Gain, Hold, Mark, Recruit, Remove, Serve, apply_all
from tracker.campaign.warband.merge import merge
from tracker.campaign.warband.state import Item, Model, Warband
from tracker.i18n import set_language
from tracker.rosters.read import read_text
from tracker.service.campaign.warbands import WarbandSheet

NEW = Warband(strongbox={"ducats": 700})
HEADER = "name,type,ducats,kit,injuries\n"
FIRST = HEADER + "Olga,Lieutenant,80,Pistol\nYeoman,Yeoman,40,Rifle\nYeoman,Yeoman,33,Club\n"


def imported(warband, text, **options):
    ids = (f"{len(warband.models) + len(warband.fallen)}.{number}" for number in count())
    result = merge(warband, read_text(text), ["ducats", "glory"], ids, **{"single_models": True} | options)
    return apply_all(warband, result.changes), result


def test_the_first_import_is_paid_from_the_starting_funds():
    warband, _ = imported(NEW, files.NEW_RECRUIT)
    assert [(m.name, m.cost["ducats"]) for m in warband.models] == [
        ("Пётр", 82),
        ("Yeoman", 40),
        ("Yeoman 2", 40),
        ("Yeoman 3", 40),
        ("O'Brien", 40),
    ]
    assert warband.strongbox == {"ducats": 700 - 242 - 5, "glory": 3}
    assert warband.details == {"faction": "New Antioch", "patron": "Temporal Lord", "variant": "Papal States"}
    assert imported(NEW, files.NEW_RECRUIT, pay=False)[0].strongbox == {"ducats": 700}


def test_a_files_unspent_sum_becomes_the_strongbox():
    assert imported(NEW, files.COMPANION_SHARE)[0].strongbox == {"ducats": 15, "glory": 1}


def test_units_stay_whole_and_what_cannot_be_paid_is_named():
    warband, result = imported(NEW, files.NINTH_AGE, single_models=False)
    assert ([model.count for model in warband.models], warband.strongbox) == ([1, 25], {})
    assert result.skipped[-1].render() == "Not paid, for lack of funds: ducats 620."


@pytest.mark.parametrize("name", files.TEXTS)
@pytest.mark.parametrize("single_models", [True, False])
def test_importing_twice_changes_nothing(name, single_models):
    warband, _ = imported(NEW, files.TEXTS[name], single_models=single_models)
    assert imported(warband, files.TEXTS[name], single_models=single_models)[1].changes == []


def test_importing_again_updates_models_and_keeps_their_history():
    warband, _ = imported(NEW, FIRST)
    olga, rifleman, clubman = (model.id for model in warband.models)
    history = [
        Serve(model=olga, deeds=("Sniper",)),
        Gain(model=olga, what="experience", amount=2),
        Mark(model=olga, what="injuries", name="Prominent Scar"),
        Mark(model=clubman, what="tags", name="elite"),
    ]
    second = (
        HEADER
        + "Ivan,Yeoman,33,Club\nOLGA,Lieutenant,95,Pistol;Armour,prominent scar;Leg Wound\nMonk,Monk,50\n"
    )
    warband, _ = imported(apply_all(warband, history), second)
    now = warband.model(olga)
    assert (now.cost, now.experience, now.deeds, now.games) == ({"ducats": 95}, 2, ("Sniper",), 1)
    assert (now.injuries, now.scars) == (("Prominent Scar", "Leg Wound"), 1)
    assert (warband.model(clubman).name, warband.model(clubman).tags) == ("Ivan", ("elite",))
    assert [fallen.model.id for fallen in warband.fallen] == [rifleman]
    assert warband.strongbox == {"ducats": 700 - 153 - 15 - 50}


def test_an_old_file_does_not_raise_the_dead():
    warband, _ = imported(NEW, FIRST)
    warband = apply_all(warband, [Remove(model=warband.models[0].id, fate="dead")])
    _, result = imported(warband, FIRST)
    assert (result.changes, result.skipped[0].values) == ([], {"name": "Olga"})


def test_a_dead_model_is_not_mistaken_for_its_living_twin():
    twins = [files.selection("Yeoman", "model", 30, id=id) for id in "ab"]
    text = files.json.dumps({"roster": files.tree(*twins)})
    warband, _ = imported(NEW, text)
    warband = apply_all(warband, [Remove(model=warband.models[0].id, fate="dead")])
    assert imported(warband, text)[1].changes == []


def test_a_format_without_prices_keeps_the_known_ones():
    warband, _ = imported(imported(NEW, files.NEW_RECRUIT)[0], files.COMPANION_EXPORT)
    peter = warband.models[0]
    assert ([item.cost for item in peter.kit], peter.cost) == ([{"ducats": 6}, {}], {"ducats": 82})


def test_a_dead_model_is_not_mistaken_for_a_living_one_of_its_type():
    warband, _ = imported(NEW, HEADER + "Ivan,Yeoman,30\nYeoman,Yeoman,30\n")
    warband = apply_all(warband, [Remove(model=warband.models[0].id, fate="dead")])
    assert imported(warband, HEADER + "Ivan,Yeoman,30\nYeoman,Yeoman,30\n")[1].changes == []
    assert imported(warband, HEADER + "Ivan,Yeoman,30\n")[0].models == ()


@pytest.mark.parametrize(
    ("system", "injuries", "scars"),
    [
        ("trench-crusade", "Leg Wound;Minor Wound", 2),
        ("trench-crusade", "Leg Wound;prominent scar;Hardened;Bitter Lessons", 1),
        ("skirmish", "Leg Wound", 0),
    ],
)
def test_the_system_says_which_imported_injuries_leave_a_scar(system, injuries, scars):
    season = Season("League", system, season_of(["Anna"]).records)
    sheet = WarbandSheet(season, season.player_named("Anna").warband)
    merged = sheet.merged(read_text(f"name,injuries\nOlga,{injuries}\n"))
    assert apply_all(sheet.warband, merged.changes).models[0].scars == scars


def from_tree(warband, *selections):
    return imported(warband, files.json.dumps({"roster": files.tree(*selections)}))


def test_items_that_only_some_models_have_are_dealt_out_at_full_price():
    flamer = {"profiles": [{"name": "Flamer", "typeName": "Weapon"}]}
    kit = [files.selection("Flamer", ducats=30, **flamer), files.selection("Club", ducats=6, number=2)]
    warband, _ = from_tree(NEW, files.selection("Sapper", "model", 90, inside=kit, number=3))
    assert [([item.name for item in m.kit], m.cost["ducats"], len(m.weapons)) for m in warband.models] == [
        (["Flamer"], 60, 1),
        (["Club"], 33, 0),
        (["Club"], 33, 0),
    ]


@pytest.mark.parametrize("stored_at", [30, 0], ids=["bought", "found"])
@pytest.mark.parametrize("stash", [[], [files.selection("Pile", "model", 0, ["Configuration"])]], ids=len)
def test_an_item_comes_back_from_the_arsenal_for_nothing(stored_at, stash):
    bare, _ = from_tree(NEW, files.selection("Sapper", "model", 30))
    stored = apply_all(bare, [Equip(item=Item(name="Flamer", cost={"ducats": stored_at}))])
    armed = files.selection("Sapper", "model", 30, inside=[files.selection("Flamer", ducats=30)])
    warband, _ = from_tree(stored, armed, *stash)
    assert (warband.arsenal, warband.value, warband.strongbox) == ((), {"ducats": 60}, {"ducats": 670})


def test_an_item_goes_back_to_the_twin_that_had_it():
    sappers = files.selection("Sapper", "model", 60, inside=[files.selection("Flamer", ducats=30)], number=2)
    armed, _ = from_tree(NEW, sappers)
    first = armed.models[0]
    stored = apply_all(armed, [Equip(model=first.id, item=first.kit[0], lost=True), Equip(item=first.kit[0])])
    warband, _ = from_tree(stored, sappers)
    assert [(model.name, len(model.kit)) for model in warband.models] == [("Sapper", 1), ("Sapper 2", 0)]
    assert (warband.arsenal, warband.strongbox) == ((), {"ducats": 610})


def test_a_spare_stays_in_the_arsenal_when_the_model_has_its_own():
    warband = apply_all(imported(NEW, FIRST)[0], [Equip(item=Item(name="Rifle", cost={"ducats": 10}))])
    assert imported(warband, FIRST)[1].changes == []


def test_a_file_without_cards_leaves_them_but_for_kit_that_is_gone():
    profiles = [{"name": "Olga", "typeName": "Unit", "characteristics": [{"name": "Melee", "$text": "+2"}]}]
    kit = [
        files.selection(name, profiles=[{"name": name, "typeName": "Weapon"}]) for name in ("Pistol", "Axe")
    ]
    warband, _ = from_tree(
        NEW, files.selection("Lieutenant", "model", 80, [], kit, customName="Olga", profiles=profiles)
    )
    olga = imported(warband, FIRST)[0].models[0]
    assert (olga.profile, [weapon.name for weapon in olga.weapons]) == ({"Melee": "+2"}, ["Pistol"])


def sheet_with(*changes):
    season = Season("League", "trench-crusade", season_of(["Anna"], trench_crusade()).records)
    warband = season.player_named("Anna").warband
    return WarbandSheet(season.after(WarbandChanged(warband=warband, change=c) for c in changes), warband)


def test_a_builders_spelling_in_the_ledger_is_put_right_and_not_doubled():
    olga = Model(id="o", name="Olga", skills=("Exoticwares",))
    sheet = sheet_with(Recruit(model=olga), Hold(topic="locations", name="Snipersnest"))
    roster = read_text("name,skills\nOlga,Imported Wares\n")
    roster.holdings = {"locations": ["Sniper's Lair"]}
    warband = apply_all(sheet.warband, sheet.merged(roster).changes)
    assert (warband.models[0].skills, warband.holdings) == (
        ("Imported Wares",),
        {"locations": ("Sniper's Lair",)},
    )


def test_a_roster_names_a_warband_that_has_no_name():
    sheet = sheet_with()
    named = sheet_with(*sheet.merged(read_text(files.NEW_RECRUIT)).changes)
    assert named.title == "Anna · Серые"
    assert named.merged(read_text(files.NEW_RECRUIT.replace("Серые", "Белые"))).changes == []


def test_the_preview_warns_of_another_game_and_of_glory_that_was_never_earned():
    sheet = sheet_with()
    other = files.tree(files.selection("Boy", "model")) | {"gameSystemName": "Star Raiders"}
    preview = sheet.import_preview(sheet.merged(read_text(files.json.dumps({"roster": other}))))
    assert preview[0] == "Note: The roster is for Star Raiders, but this campaign plays Trench Crusade."
    preview = sheet.import_preview(sheet.merged(read_text(files.COMPANION_SHARE)))
    assert [line for line in preview if line.startswith("Note")] == [
        "Note: The file has more than the warband could afford. The difference: glory 5."
    ]


def test_sums_are_declined_in_russian():
    sheet = sheet_with()
    set_language("ru")
    lines = sheet.lines([Funds(amounts={"ducats": -341, "glory": 2})])
    assert lines == ["Казна: -341 дукат, +2 очка славы."]
