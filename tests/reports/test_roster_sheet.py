import csv
import io
import json
import random

import pytest

from tests.rosters import files
from tests.rosters.test_builders import CARDED
from tests.support.commands import tracker, tracker_json
from tests.support.warbands import anna, league
from tracker.campaign.warband.changes import Detail, Equip, Funds, Hold, Mark, Recruit, apply_all
from tracker.campaign.warband.state import Item, Model
from tracker.reports.roster_formats import roster_formats
from tracker.rosters.card import Ability, Weapon
from tracker.service.campaign import campaigns, warbands
from tracker.text import clean_line

GUNNER = json.dumps({"roster": CARDED})


def assert_comes_back(save, text):
    """Into the warband that it came from, and into an empty one."""
    own, empty = anna(save), warbands.sheet_of(save, "League", "Boris")
    roster = warbands.read_roster(text, "trench-crusade")
    assert (own.merged(roster).changes, roster.skipped) == ([], [])
    copy = apply_all(empty.warband, empty.merged(roster).changes)
    for part in ("strongbox", "arsenal", "holdings"):
        assert getattr(copy, part) == getattr(own.warband, part)
    assert copy.details == own.warband.details
    assert [model.model_copy(update={"id": ""}) for model in copy.models] == [
        model.model_copy(update={"id": ""}) for model in own.warband.models
    ]


@pytest.mark.parametrize("form", ["csv", "csv-semicolon"])
@pytest.mark.parametrize(
    "roster", [files.NEW_RECRUIT, files.COMPANION_SHARE, GUNNER], ids=["new recruit", "companion", "cards"]
)
def test_the_csv_imports_again_with_no_change(save, roster, form):
    assert_comes_back(save, roster_formats(league(save, roster))[form].make())


def test_the_csv_keeps_any_text(save):
    dice = random.Random(4)
    scraps = [*",;|:\\()[]\"'=+-@ n", "Total", "ELITES", "(10)", " (2 glory)", "\\n", "Ёж", "😀", "7"]

    def text():
        return clean_line("".join(dice.choices(scraps, k=dice.randint(1, 5)))) or "x"

    def name():
        return f"{text()}{dice.randrange(10**6)}{text()}"

    def model(name_):
        return Model(
            id=name_,
            name=name_,
            type=text(),
            base_cost={"ducats": dice.randint(1, 99)},
            kit=tuple(
                Item(name=name(), cost={"ducats": dice.choice([0, 5, -2]), "glory": n}) for n in (0, 1)
            ),
            tags=(name(),),
            skills=(name(), name()),
            injuries=(name(),),
            profile={text(): text(), "Empty": ""},
            weapons=(Weapon(name=text(), profile={text(): text()}), Weapon(name=name())),
            abilities=(Ability(name=name(), text=f"{text()}\n{text()}"), Ability(name=name())),
            counters={"kills": 3},
        )

    changes = [
        *(
            Recruit(model=model(each))
            for each in ["Total", "Strongbox", "ELITES", *(name() for _ in range(60))]
        ),
        Equip(item=Item(name=name(), cost={"glory": 2})),
        Funds(amounts={"ducats": -705}),
        Detail(name="patron", value=name()),
        Hold(topic="locations", name="Ruined Church, Masjid or Synagogue"),
    ]
    warbands.change(save, league(save, roster=None), changes)
    assert_comes_back(save, roster_formats(anna(save))["csv"].make())


@pytest.mark.parametrize("form", ["html", "md"])
def test_the_page_has_the_whole_card_and_each_rule_once(save, form):
    sheet = league(save, json.dumps({"roster": files.tree(*CARDED["forces"][0]["selections"] * 2)}))
    warbands.change(save, sheet, [Mark(model=sheet.warband.models[0].id, what="skills", name="Parry")])
    page = roster_formats(anna(save))[form].make()
    assert all(text in page for text in ("Серые", "Gunner 2", "Armour", "Cannon", "HEAVY", "ducats 700"))
    assert page.count("Holds fast.") == page.count("melee attacks on it have -1 DICE") == 1


def test_names_stay_text(save):
    evil = Model(id="e", name="=<b>@all</b>", abilities=(Ability(name="*x*", text="<script>"),))
    warbands.change(save, league(save, roster=None), [Recruit(model=evil)])
    html, markdown, table = (roster_formats(anna(save))[form].make() for form in ("html", "md", "csv"))
    assert "<script>" not in html
    assert "&lt;b&gt;@all" in html
    assert "@all" not in markdown
    assert next(csv.DictReader(io.StringIO(table)))["name"] == "'=<b>@all</b>"


def test_the_commands(save, tmp_path):
    league(save, GUNNER)
    command = ["--save", str(save.path), "roster"]
    tracker(*command, "sheet", "League", "Anna", "--output", str(path := tmp_path / "anna.csv"))
    assert "already matches" in tracker(*command, "import", "League", "Anna", str(path)).stdout
    assert tracker(*command, "sheet", "League", "Anna").stdout.startswith("# Серые\n")
    shown = tracker_json(*command, "show", str(path))["models"][0]
    listed = tracker_json(*command, "list", "League", "Anna")["models"][0]
    for model in (shown, listed):
        assert model["profile"] == {"Movement": '6"', "Armour": "-1"}
        assert model["weapons"] == [{"name": "Cannon", "profile": {"Keywords": "HEAVY"}}]
        assert model["abilities"][0] == {"name": "Steady", "text": "Holds fast.\nNever runs."}


def test_an_army_has_no_strongbox_experience_or_scars(save, tmp_path):
    campaigns.create(save, "Cup", "ninth-age", ["Anna"])
    (path := tmp_path / "list.txt").write_text(files.NINTH_AGE, encoding="utf-8")
    command = ["--save", str(save.path), "roster"]
    said = tracker(*command, "import", "Cup", "Anna", str(path)).stdout
    said += "".join(tracker(*command, name, "Cup", "Anna").stdout for name in ("list", "sheet"))
    assert "Worth: points 1320." in said
    assert not any(word in said for word in ("Strongbox", "XP", "scar", "Not paid", "Note"))
