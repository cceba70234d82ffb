"""A small roster in each format."""

import io
import json
import zipfile
from xml.sax.saxutils import quoteattr


def selection(name, kind="upgrade", ducats=0, categories=(), inside=(), **more):
    node = {"name": name, "type": kind, "number": 1, **more}
    if ducats:
        node["costs"] = [{"name": " Ducats", "value": ducats}]
    if categories:
        node["categories"] = [{"name": name, "primary": not index} for index, name in enumerate(categories)]
    return node | ({"selections": list(inside)} if inside else {})


def tree(*selections, costs=(), forces=()):
    force = {"catalogueName": "New Antioch", "selections": list(selections), "forces": list(forces)}
    return {"name": "Серые", "costs": list(costs), "forces": [force]}


TREE = tree(
    selection(
        "Campaign Rules",
        categories=["Configuration"],
        inside=[
            selection(
                "Enabled",
                inside=[
                    selection("Temporal Lord", group="Patron Selection"),
                    selection("Survivor [9]", group="Exploration Rewards::Common"),
                    selection("Re-roll", group="Exploration Skills", number=2),
                    selection("Unleveraged Glory", number=3),
                ],
            )
        ],
    ),
    selection("Warband Variant", categories=["Configuration"], inside=[selection("Papal States")]),
    selection("Pile of Stuff", "model", -5, ["Configuration"], [selection("Shovel", ducats=5)]),
    selection(
        "Lieutenant",
        "model",
        70,
        ["Elite", "Leader", "Tough"],
        [
            selection("Pistol", ducats=12, number=2),
            selection("Experience", group="Advancement", number=5),
            selection("Assassinate [4]", group="Advancement::Skills::Stealth"),
            selection("Leg Wound [31]", group="Advancement::Injuries"),
            selection("Scar(s)", group="Advancement", number=2),
        ],
        customName="Пётр",
        id="x1",
    ),
    selection("Yeoman", "model", 90, ["Troop"], [selection("Rifle", ducats=30, number=3)], number=3),
    selection("Faris", "unit", 0, ["Mercenary"], [selection("Faris", "model", 40)], customName="O'Brien"),
    costs=[{"name": " Ducats", "value": 242}],
)


def as_xml(tag, node):
    attributes = " ".join(f"{k}={quoteattr(str(v))}" for k, v in node.items() if not isinstance(v, list))
    lists = {key: value for key, value in node.items() if isinstance(value, list)}
    inner = "".join(f"<{k}>{''.join(as_xml('item', item) for item in v)}</{k}>\n" for k, v in lists.items())
    return f"<{tag} {attributes}>{inner}</{tag}>"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


NEW_RECRUIT = json.dumps({"roster": TREE}, ensure_ascii=False)
BATTLESCRIBE = '<?xml version="1.0" encoding="UTF-8"?>\n' + as_xml(
    "roster", TREE | {"xmlns": "http://www.battlescribe.net/schema/rosterSchema"}
)

COMPANION_EXPORT = json.dumps(
    {
        "warband-id": 1,
        "warband-name": "Серые",
        "ducat-bank": 15,
        "glory-bank": 9007199254740991,
        "ducat-rating": 82,
        "glory-rating": 4,
        "models": [
            {
                "model-name": "Lieutenant",
                "name": "Пётр",
                "cost": {"ducats": 82, "glory": 0},
                "equipment": [{"equipment-name": "Pistol", "equipment-type": "ranged weapon"}],
                "upgrades": [{"upgrade-name": "Swiss Guard"}],
                "advancements": [{"advancement-name": "Assassinate"}],
                "injuries": [{"injury-name": "Leg Wound"}],
                "keywords": [
                    {"keyword-id": "kw_elite"},
                    {"keyword-id": "kw_leader"},
                    {"keyword-id": "kw_tough"},
                ],
            },
            {"model-name": "Mamluk Faris", "name": "", "cost": {"ducats": 0, "glory": 4}},
        ],
    },
    ensure_ascii=False,
)


def purchase(value, **more):
    return {"cost_value": value, "cost_type": 0, "discount": 0, "count_cap": True, "custom_rel": []} | more


SHARE = {
    "name": "Серые",
    "ducat_bank": 900,
    "faction": {
        "faction_property": {"object_id": "fc_newantioch_fc_eirerangers"},
        "patron_id": "pt_temporallord",
    },
    "context": {
        "failed_promotions": 4,
        "stored_ratings": {"rating_ducat": 81, "rating_glory": 4, "spare_ducat": 15, "spare_glory": 1},
    },
    "exploration": {
        "explorationskills": [{"object_id": "es_reroll"}],
        "locations": [{"object_id": "el_survivor_cf"}],
    },
    "equipment": [{"purchase": purchase(5), "equipment": {"name": "Shovel"}}],
    "debts": [],
    "models": [
        {
            "purchase": purchase(70, custom_rel={"captain": True}),
            "model": {
                "name": "Пётр",
                "model": "md_lieutenant",
                "elite": True,
                "experience": 5,
                "equipment": [
                    {"purchase": purchase(6, discount=2), "equipment": {"name": "Pistol"}},
                    {"purchase": purchase(40, count_cap=False), "equipment": {"name": "Armour"}},
                ],
                "list_upgrades": [{"purchase": purchase(5), "upgrade": {"object_id": "up_guard"}}],
                "list_skills": [{"object_id": "sk_assassinate"}],
                "list_injury": [{"object_id": "in_lostaneye"}, {"object_id": "in_legwound"}],
                "scar_reserves": -1,
            },
        },
        {
            "purchase": purchase(4, cost_type=1, custom_rel={"mercenary": True}),
            "model": {"name": "Mamluk Faris", "model": "md_mamlukfaris", "active": "reserved"},
        },
        {"purchase": purchase(30), "model": {"name": "Ivan", "model": "md_yeoman", "active": "dead"}},
    ],
}
COMPANION_SHARE = json.dumps({"id": 1, "warband_data": json.dumps(SHARE)})

COMPANION_TEXT = """## Серые ##
\x20
Faction: New Antioch
Rating: 112 Ducats | 4 Glory
Patron: Temporal Lord

## Elites ##
\x20\x20
Пётр - Lieutenant
• Cost: 82 Ducats | 0 Glory
  Upgrades & Choices:\x20
    Swiss Guard
• Equipment: Pistol, Grenades (Gas, Frag)
• Skills: Assassinate
• Injuries: Leg Wound

## Troops ##
Yeoman
• Cost: 30 Ducats | 0 Glory

## Mercenaries ##
**O'Brien (Mamluk Faris)**
• Cost: 0 Ducats | 4 Glory
• Battlekit: Jezzail

## Dead ##
• Cost:\x20
Ivan - Yeoman
  30 Ducats | 0 Glory

## Stash ##
Stashed Ducats: 15
Unspent Glory: Unlimited
Shovel, Club

## Fireteams ##
Fireteam 1
• Yeoman

---
View online:
"""

NINTH_AGE = """Анна (Anya) - Dwarven Holds
300 - King, General, Hand Weapon (Rune of Fury, Rune of Might)
1020 - 25 Greybeards, Shield
Bring dice
1320
"""

NEW_RECRUIT_TEXT = """Orks - Да Бойз - [235 pts]
## Character [65 pts]
Warboss [65 pts]: Warlord, Big choppa
## Battleline [170 pts]
Boyz [170 pts]:
• 1x Boss Nob: Slugga
• 19x Boy: Choppa
Created with newrecruit.eu v30
"""

CSV = """name,type,count,ducats,glory,elite,kit,experience,injuries
Пётр,Lieutenant,1,1082,0,yes,"Pistol, Sword",5,Leg Wound
Yeoman,Yeoman,3,90,2,no,Rifle,0,
"""

TEXTS = {
    "new-recruit": NEW_RECRUIT,
    "battlescribe": BATTLESCRIBE,
    "companion-export": COMPANION_EXPORT,
    "companion-share": COMPANION_SHARE,
    "companion-text": COMPANION_TEXT,
    "ninth-age": NINTH_AGE,
    "new-recruit-text": NEW_RECRUIT_TEXT,
    "csv": CSV,
}
