"""What real catalogues and exports do that a tidy file does not."""

import io
import json
import zipfile

import pytest

from tests.rosters import files
from tests.rosters.files import purchase, selection, tree
from tracker.errors import TrackerError
from tracker.rosters.read import read_file, read_text
from tracker.rosters.roster import remark
from tracker.service.campaign.warbands import read_roster


def profile(name, kind, **values):
    said = [{"name": key, "$text": text} for key, text in values.items()]
    return {"name": name, "typeName": kind, "characteristics": said}


def body(name, kind="Unit"):
    return {"profiles": [profile(name, kind, Move="5")]}


def read(*selections):
    return read_roster(json.dumps({"roster": tree(*selections)}), "trench-crusade")


def remarks(roster):
    return list(map(remark, roster.skipped))


GUN = {"profiles": [profile("Swivel Gun", "Weapon", Range="12")]}
UNITS = {
    "troopers typed as upgrades": (
        selection(
            "Pikes",
            "unit",
            inside=[
                selection("Ensign", "model", 12, **body("Ensign")),
                selection("Pikeman", ducats=48, number=6, **body("Pikeman")),
            ],
        ),
        [("Ensign", 1), ("Pikeman", 6)],
    ),
    "no model at all, and the profiles on the unit": (
        selection(
            "Watch",
            "unit",
            inside=[selection("Warden", ducats=20), selection("Guard w/ bow", ducats=40, number=4)],
            profiles=[profile("Warden", "Model"), profile("Guard", "Model")],
        ),
        [("Warden", 1), ("Guard w/ bow", 4)],
    ),
    "kit typed as a model": (
        selection("Ranger", "model", inside=[selection("Sling", "model", 60)], **body("Ranger", "Model")),
        [("Ranger", 1)],
    ),
    "two weapons typed as models": (
        selection("Cart", "model", 40, inside=[selection("Swivel Gun", "model", 20, number=2, **GUN)]),
        [("Cart", 1)],
    ),
    "a unit typed as a model": (
        selection("Mob", "model", inside=[selection("Thug", "model", 60, number=5, **body("Thug"))]),
        [("Thug", 5)],
    ),
    "the size in a name, taken twice": (
        selection("Reavers", "unit", inside=[selection("5 Reavers", ducats=60, number=2)], **body("Reavers")),
        [("Reavers", 10)],
    ),
    "the size in a misspelt name": (
        selection("Bog Lurkers", "model", inside=[selection("3 Bog Lurchers", "unit", 60)]),
        [("Bog Lurkers", 3)],
    ),
    "a number of weapons in a name": (
        selection("Duellist", "unit", 50, inside=[selection("2 Swords", ducats=10)], **body("Duellist")),
        [("Duellist", 1)],
    ),
    "a mount": (
        selection(
            "Baron", "unit", 50, inside=[selection("Horse", ducats=10, **body("Horse"))], **body("Baron")
        ),
        [("Baron", 1)],
    ),
    "a mount beside its riders": (
        selection(
            "Lancers",
            inside=[selection("Rider", "model", 60, number=3), selection("Horse", **body("Horse"))],
            **body("Lancer"),
        ),
        [("Rider", 3)],
    ),
    "hounds typed as upgrades": (
        selection(
            "Huntsman",
            "model",
            40,
            inside=[selection("Hound", ducats=20, number=2, **body("Hound"))],
            **body("Huntsman"),
        ),
        [("Huntsman", 1), ("Hound", 2)],
    ),
    "a retinue of single upgrades": (
        selection(
            "Retinue", "unit", 60, inside=[selection(name, **body(name)) for name in ("Medic", "Scribe")]
        ),
        [("Medic", 1), ("Scribe", 1)],
    ),
    "a companion": (
        selection(
            "Witch", "model", 50, inside=[selection("Cat", "model", 10, **body("Cat"))], **body("Witch")
        ),
        [("Witch", 1), ("Cat", 1)],
    ),
}


@pytest.mark.parametrize("case", UNITS)
def test_models_are_counted_whatever_type_the_catalogue_gives_them(case):
    unit, expected = UNITS[case]
    roster = read(unit)
    assert [(entry.name, entry.count) for entry in roster.models] == expected
    assert roster.costs == {"Ducats": 60}


def test_the_stash_holds_items_and_no_switches():
    shelves = [
        selection("I Understand 👍", group="Disclaimer"),
        selection("Equipment Storage", inside=[selection("Gas Mask", ducats=10, number=2)]),
    ]
    roster = read(
        selection("Pile of Stuff", "model", -10, ["Configuration"], shelves), selection("Azeb", "model")
    )
    assert [(item.name, item.costs) for item in roster.stash] == [("Gas Mask", {"Ducats": 5})] * 2


def test_campaign_settings_are_read_or_listed():
    settings = [
        selection("Unleveraged Glory", number=1),
        selection("Warchest of Ducats", number=120),
        selection("Sniper Nest: Scope", group="Exploration Rewards"),
        selection("Trench Shrine: Shrine", group="Exploration Rewards"),
        selection("Glass Mountain", group="Exploration Rewards"),
        selection("Night Fighting"),
    ]
    rules = selection(
        "Campaign Rules", categories=["Configuration"], inside=[selection("Enabled", inside=settings)]
    )
    roster = read(rules, selection("Azeb", "model"))
    assert roster.unspent == {"Glory Points": 1, "Ducats": 120}
    assert roster.holdings == {"locations": ["Sniper's Lair", "Trench Shrine", "Glass Mountain"]}
    assert remarks(roster) == [
        "Skipped: Night Fighting: a setting of the army builder.",
        "Note: The app does not know these names, so no rule follows from them: Glass Mountain.",
    ]


@pytest.mark.parametrize("nested", [True, False])
def test_the_enemy_behind_an_injury_is_no_second_injury(nested):
    enemy = selection("Haunted by the Grail", group="Advancement::Injuries")
    injury = selection("Dark Memory [24]", group="Advancement::Injuries", inside=[enemy] * nested)
    (entry,) = read(selection("Azeb", "model", inside=[injury] + [enemy] * (not nested))).models
    assert (entry.injuries, entry.kit) == (["Dark Memory"], [])


CARDED = tree(
    selection(
        "Gunner",
        "model",
        profiles=[
            profile("Gunner", "Unit", Movement='6"', Armour="-1"),
            profile("Steady", "Ability", Description="Holds fast.\nNever runs."),
        ],
        rules=[{"name": "Tough", "description": "Hard to kill."}, {"name": "Heavy"}],
        inside=[
            selection("Cannon", number=2, profiles=[profile("Cannon", "Ranged Weapons", Keywords="HEAVY")]),
            selection(
                "Mask", profiles=[profile("Mask", "Battlekit", Type="Gear", Range="-", Rules="No gas.")]
            ),
        ],
    )
)
CARDED_XML = """<roster xmlns="http://www.battlescribe.net/schema/rosterSchema"><forces><force><selections>
<selection name="Gunner" type="model">
<rules><rule name="Tough"><description>Hard to kill.</description></rule>
<rule name="Heavy"/></rules><profiles><profile name="Gunner" typeName="Unit"><characteristics>
<characteristic name="Movement">6&quot;</characteristic><characteristic name="Armour" value="-1"/>
</characteristics></profile><profile name="Steady" profileTypeName="Ability"><characteristics>
<characteristic name="Description">Holds fast.
Never runs.</characteristic></characteristics></profile></profiles><selections>
<selection name="Cannon" number="2"><profiles><profile name="Cannon" typeName="Ranged Weapons">
<characteristics><characteristic name="Keywords">HEAVY</characteristic></characteristics></profile>
</profiles></selection>
<selection name="Mask"><profiles><profile name="Mask" typeName="Battlekit"><characteristics>
<characteristic name="Type">Gear</characteristic><characteristic name="Range"/>
<characteristic name="Rules">No gas.</characteristic></characteristics></profile></profiles></selection>
</selections></selection></selections></force></forces></roster>"""


@pytest.mark.parametrize("text", [json.dumps({"roster": CARDED}), CARDED_XML], ids=["json", "xml"])
def test_a_model_keeps_its_card(text):
    assert read_text(text).models[0].model_dump(include={"profile", "weapons", "abilities"}) == {
        "profile": {"Movement": '6"', "Armour": "-1"},
        "weapons": [{"name": "Cannon", "profile": {"Keywords": "HEAVY"}}],
        "abilities": [
            {"name": "Steady", "text": "Holds fast.\nNever runs."},
            {"name": "Mask", "text": "Type: Gear\nRules: No gas."},
            {"name": "Tough", "text": "Hard to kill."},
        ],
    }


def test_models_take_their_cards_from_their_unit():
    profiles = [
        profile("Sergeant", "Unit", Attacks="2"),
        profile("Trooper", "Unit", Attacks="1"),
        profile("Drilled", "Unit Abilities", Details="Turns freely."),
    ]
    inside = [selection("Trooper", "model", number=4), selection("Sergeant", "model")]
    models = read(selection("Squad", "unit", inside=inside, profiles=profiles)).models
    assert [entry.profile for entry in models] == [{"Attacks": "1"}, {"Attacks": "2"}]
    assert [entry.abilities[0].name for entry in models] == ["Drilled"] * 2


def test_companions_export_gives_a_card():
    export = json.loads(files.COMPANION_EXPORT)
    export["models"][0] |= {
        "stat-move": '6"',
        "stat-armour": -2,
        "abilities": [{"ability-name": "Hold Fire"}],
    }
    entry = read_text(json.dumps(export)).models[0]
    assert entry.profile == {"Movement": '6"', "Armour": "-2"}
    assert [part.name for part in entry.weapons + entry.abilities] == ["Pistol", "Hold Fire"]


def share(model, locations=(), faction="fc_hereticlegion"):
    warband = {
        "ducat_bank": 0,
        "faction": {"faction_property": {"object_id": faction}},
        "exploration": {"locations": [{"object_id": id} for id in locations]},
        "models": [{"purchase": purchase(50, discount=50), "model": model}],
    }
    return read_roster(json.dumps(warband), "trench-crusade")


def test_companions_ids_become_the_games_names():
    model = {
        "name": "Lord of Tumors",
        "model": "md_lordoftumors",
        "list_upgrades": [{"upgrade": {"object_id": "up_goetic_greed_blackheart"}}],
        "list_skills": [{"object_id": id} for id in ("sk_exoticwares", "sk_snipersnest")],
        "list_injury": [{"object_id": "in_facialscar"}],
    }
    places = ["el_highrankingcaptain", "el_highrankingcaptain_ransom", "el_snipersnest_cf"]
    roster = share(model, places, "fc_newantioch_fv_redbrigade")
    (entry,) = roster.models
    assert (entry.name, entry.type, entry.costs) == ("Lord of Tumours", "Lord of Tumours", {"Ducats": 50})
    assert [entry.kit[0].name, *entry.skills] == ["Black Heart", "Imported Wares", "Sniper's Nest"]
    assert entry.injuries == ["Prominent Scar"]
    assert roster.holdings["locations"] == ["High-Ranking Captive", "Sniper's Lair"]
    assert (roster.faction, roster.details["variant"], roster.skipped) == (
        "New Antioch",
        "The Red Brigade",
        [],
    )


def test_an_id_that_nobody_knows_is_listed():
    roster = share({"model": "md_azeb_mv_diver", "list_skills": [{"object_id": "sk_juggling"}]})
    assert (roster.models[0].type, roster.models[0].skills) == ("Azeb", ["Juggling"])
    assert remarks(roster)[0].endswith("md_azeb_mv_diver, sk_juggling.")


RESERVES = {
    "share": json.dumps(files.SHARE)
    .replace('"rating_glory": 4', '"rating_glory": 0')
    .replace('"cost_value": 4, "cost_type": 1', '"cost_value": 40, "cost_type": 0'),
    "export": files.COMPANION_EXPORT.replace('"ducats": 0', '"ducats": 40'),
    "text": files.COMPANION_TEXT.replace(
        "## Dead", "## Reserves ##\nAzeb\n• Cost: 40 Ducats | 0 Glory\n## Dead"
    ),
}


@pytest.mark.parametrize("form", RESERVES)
def test_companions_rating_leaves_out_reserves(form):
    roster = read_text(RESERVES[form])
    assert roster.reserves["Ducats"] == 40
    assert not any("add up" in line for line in remarks(roster))


TEXT_LISTS = {
    "ducats": """New Antioch - Greys - [172 Ducats, 4 Glory Points]

# ++ Warband ++ [172 Ducats, 4 Glory Points]
## Configuration
Warband Variant: Eire Rangers

## Elite [82 Ducats]
Lieutenant [82 Ducats]: 2x Pistol [12 Ducats], 3x Experience, Parry [4], Leg Wound [31]

## Troop [90 Ducats]
3x Yeoman [90 Ducats]: Rifle
## Mercenary [4 Glory Points]
Observer [4 Glory Points]
""",
    "tournament": """+++++++++++++++++++++++++++++
+ FACTION KEYWORD: New Antioch
+ TOTAL ARMY POINTS: 172pts
+++++++++++++++++++++++++++++

Char1: 1x Lieutenant (82 pts): Warlord, Pistol
Enhancement: Sabre (+10 pts)
3x Yeoman (90 pts)
• 1x Yeoman: Flamer
• 2x Yeoman: 2 with Rifle

Created with newrecruit.eu v35
""",
    "bare title": """Greys (250 Points)

Patrol (250 Points)

Lieutenant (160 pts)
• 1x Pistol
• 1x Sabre
Yeomen (90 pts)
• 3x Yeoman
""",
}


def test_new_recruit_text_in_ducats():
    roster = read_text(TEXT_LISTS["ducats"])
    assert (roster.name, roster.costs, roster.skipped) == ("Greys", {"Ducats": 172, "Glory Points": 4}, [])
    assert [(e.name, e.count, e.tags) for e in roster.models] == [
        ("Lieutenant", 1, ["elite"]),
        ("Yeoman", 3, []),
        ("Observer", 1, ["mercenary"]),
    ]
    officer = roster.models[0]
    assert [(item.name, item.costs) for item in officer.kit] == [("Pistol", {"Ducats": 6})] * 2
    assert (officer.experience, officer.skills, officer.injuries) == (3, ["Parry"], ["Leg Wound"])


@pytest.mark.parametrize(("layout", "total"), [("tournament", 172), ("bare title", 250)])
def test_new_recruit_text_with_round_brackets(layout, total):
    roster = read_text(TEXT_LISTS[layout])
    assert [(e.count, e.costs["Points"]) for e in roster.models] == [(1, total - 90), (3, 90)]
    assert [item.name for item in roster.models[0].kit] == ["Pistol", "Sabre"]
    assert roster.costs == {"Points": total}


def test_a_first_unit_is_not_taken_for_a_title():
    assert read_text("Lieutenant (80 pts)\nYeoman (40 pts)\nYeoman (40 pts)").size == 3


def test_a_first_unit_with_all_the_glory_is_not_taken_for_the_size_of_the_game():
    text = "New Antioch - Greys - [120 Ducats, 3 Glory]\nLieutenant [90 Ducats, 3 Glory]\nYeoman [30 Ducats]"
    assert [entry.name for entry in read_text(text).models] == ["Lieutenant", "Yeoman"]


def test_each_currency_may_have_brackets_of_its_own():
    officer = read_text("Lieutenant [90 Ducats] [3 Glory]: Pistol\nYeoman [30 Ducats]").models[0]
    assert officer.costs == {"Ducats": 90, "Glory Points": 3}
    assert [item.name for item in officer.kit] == ["Pistol"]


def test_a_ninth_age_list_may_give_its_size_in_brackets():
    assert read_text("Club night (1320 pts)\n" + files.NINTH_AGE).size == 26


def test_a_damaged_lzma_archive_is_refused(tmp_path):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("a.ros", files.BATTLESCRIBE)
    content = bytearray(buffer.getvalue())
    content[39:60] = b"\xff" * 21
    (path := tmp_path / "a.rosz").write_bytes(content)
    with pytest.raises(TrackerError, match="archive is damaged"):
        read_file(path)
