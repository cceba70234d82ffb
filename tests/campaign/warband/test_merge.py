from itertools import count

import pytest

from tests.rosters import files
from tests.support.seasons import season_of
from tracker.campaign.season import Season
from tracker.campaign.warband.changes import Gain, Mark, Remove, Serve, apply_all
from tracker.campaign.warband.merge import merge
from tracker.campaign.warband.state import Warband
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
