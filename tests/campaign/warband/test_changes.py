from pydantic import TypeAdapter

from tracker.campaign.warband.changes import (
    Amend,
    Change,
    Detail,
    Equip,
    Funds,
    Gain,
    Hold,
    Mark,
    Recruit,
    Remove,
    Revive,
    Serve,
    amendment,
    apply,
    apply_all,
    obstacle,
)
from tracker.campaign.warband.describe import describe_all, differences
from tracker.campaign.warband.history import careers, problems, rebuild, value_over_time
from tracker.campaign.warband.state import Item, Model, Warband

RIFLE = Item(name="Rifle", cost={"ducats": 10})
CLUB = Item(name="Club", cost={"ducats": 3})
OLGA = Model(id="a", name="Olga", base_cost={"ducats": 70}, kit=(RIFLE, CLUB), tags=("elite",))
IVAN = Model(id="b", name="Ivan[/]", base_cost={"ducats": 30, "glory": 1})
FOUNDING = [Recruit(model=OLGA), Recruit(model=IVAN), Funds(amounts={"ducats": 20})]
AFTER_GAME = [
    Serve(model="a", deeds=("Sniper",)),
    Gain(model="a", what="experience", amount=2),
    Mark(model="a", what="injuries", name="Leg Wound"),
    Remove(model="b", fate="dead"),
    Equip(model="a", item=CLUB, lost=True),
    Equip(item=CLUB),
    Funds(amounts={"ducats": -50, "glory": 1}, reason="shopping"),
    Detail(name="patron", value="Mammon"),
    Hold(topic="locations", name="Survivor"),
    Amend(model="a", name="Olga the Lame", scars=1),
]
START = apply_all(Warband(), FOUNDING)


def test_changes_build_the_warband():
    warband = apply_all(START, AFTER_GAME, game=7)
    (olga,) = warband.models
    assert (olga.name, olga.experience, olga.scars, olga.games) == ("Olga the Lame", 2, 1, 1)
    assert (warband.value, warband.arsenal) == ({"ducats": 80}, (CLUB,))
    assert (warband.strongbox, warband.shortfall) == ({"ducats": -30, "glory": 1}, {"ducats": 30})
    assert [(f.model.name, f.fate, f.game) for f in warband.fallen] == [("Ivan[/]", "dead", 7)]
    assert (warband.details, warband.holdings) == ({"patron": "Mammon"}, {"locations": ("Survivor",)})


def test_every_change_reads_as_a_sentence():
    assert [line.render() for line in describe_all(START, AFTER_GAME)] == [
        "Olga took part, with deeds: Sniper.",
        "Olga: experience +2, now 2.",
        "Olga is injured: Leg Wound.",
        "Ivan[/] leaves the roster (dead).",
        "Olga gives up Club.",
        "Into the arsenal: Club.",
        "Strongbox: ducats -50, glory +1 (shopping).",
        "The warband's patron: Mammon.",
        "Added to its locations: Survivor.",
        "Olga. Name: Olga → Olga the Lame, Scars: 0 → 1.",
    ]


def test_changes_survive_json():
    adapter = TypeAdapter(list[Change])
    changes = FOUNDING + AFTER_GAME
    assert adapter.validate_json(adapter.dump_json(changes, exclude_none=True)) == changes


def test_a_change_that_lost_its_subject_does_nothing_and_says_why():
    warband = apply(START, Remove(model="b", fate="dead"))
    late = Gain(model="b", what="experience", amount=1)
    assert apply(warband, late) == warband
    assert obstacle(warband, late).render() == "Ivan[/] is no longer on the roster."
    assert problems([(None, FOUNDING), (1, [Remove(model="b", fate="dead"), late])]) == [
        obstacle(warband, late)
    ]


def test_a_revived_model_gets_back_the_kit_that_was_not_sold():
    changes = [
        Remove(model="a", fate="retired", leaves_kit=True),
        Equip(item=RIFLE, lost=True),
        Revive(model="a"),
    ]
    warband = apply_all(START, changes)
    assert (warband.model("a").kit, warband.arsenal, warband.fallen) == ((CLUB,), (), ())


def test_models_of_one_name_are_numbered():
    warband = apply(START, Recruit(model=Model(id="c", name="OLGA")))
    assert warband.model("c").name == "OLGA 2"


def test_an_amendment_holds_only_what_differs():
    assert amendment(OLGA, OLGA) == []
    assert amendment(OLGA, OLGA.model_copy(update={"kit": (), "games": 3})) == [Amend(model="a", kit=())]


def test_history():
    batches = [(None, FOUNDING), (7, AFTER_GAME), (None, [Equip(model="a", item=RIFLE)])]
    assert value_over_time(batches) == [(None, {"ducats": 113, "glory": 1}), (7, {"ducats": 90})]
    olga, ivan = careers(batches)
    assert olga.model == rebuild(batches).model("a")
    assert (ivan.fate, [game for game, _line in ivan.events]) == ("dead", [None, 7])


def test_differences_between_two_states():
    after = apply_all(START, [Remove(model="b", fate="dead"), Equip(item=CLUB), Funds(amounts={"ducats": 5})])
    assert [line.render() for line in differences(after, START)] == [
        "Ivan[/] is back on the roster.",
        "Strongbox: ducats -5.",
        "Out of the arsenal: Club.",
    ]
