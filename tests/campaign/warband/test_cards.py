from tracker.campaign.ledger import WarbandChanged, dump_entry, load_entry
from tracker.campaign.warband.changes import Amend, Equip, Recruit, Tally, apply_all
from tracker.campaign.warband.describe import describe_all
from tracker.campaign.warband.state import Item, Model, Warband
from tracker.rosters.card import Ability, Weapon

MORTAR, SHIELD = Item(name="Mortar", cost={"ducats": 25}), Item(name="Shield")
SHELLS = (Weapon(name="Mortar (gas)", profile={"Range": '36"'}), Weapon(name="Mortar (frag)"))
FISTS, BLOCK = Weapon(name="Fists"), Ability(name="Shield", text="Blocks a blow.")
OLGA = Model(
    id="o",
    name="Olga",
    kit=(MORTAR, SHIELD),
    profile={"Melee": "+1", "Armour": "0"},
    weapons=(*SHELLS, FISTS),
    abilities=(BLOCK,),
)
BAND = apply_all(Warband(), [Recruit(model=OLGA), Recruit(model=Model(id="i", name="Ivan"))])


def test_a_profile_follows_its_item_through_the_arsenal():
    moves = [
        Equip(model=holder, item=item, lost=lost)
        for item in (MORTAR, SHIELD)
        for holder, lost in (("o", True), (None, False), (None, True), ("i", False))
    ]
    olga, ivan = apply_all(BAND, moves).models
    assert (olga.weapons, olga.abilities) == ((FISTS,), ())
    assert (ivan.weapons, ivan.abilities) == (SHELLS, (BLOCK,))


def test_a_profile_stays_while_the_model_has_another_such_item():
    changes = [Equip(model="o", item=MORTAR), Equip(model="o", item=MORTAR, lost=True)]
    assert apply_all(BAND, changes).models[0].weapons == OLGA.weapons


def test_counters_add_up_and_stop_at_nothing():
    changes = [Tally(model="o", counter="kills", amount=amount) for amount in (2, 1, -5)]
    assert apply_all(BAND, changes[:2]).models[0].counters == {"kills": 3}
    assert apply_all(BAND, changes).models[0].counters == {}
    assert describe_all(BAND, changes)[1].render() == "Olga: kills +1, now 3."


def test_an_edit_of_the_card_names_only_what_differs():
    edit = Amend(model="o", profile={"Melee": "+1", "Armour": "-2"}, abilities=(Ability(name="Shield"),))
    assert (
        describe_all(BAND, [edit])[0].render() == "Olga. Profile: Armour 0 → Armour -2, Abilities: updated."
    )


def test_the_ledger_keeps_a_card_and_reads_an_entry_without_one():
    entry = WarbandChanged(warband=1, change=Recruit(model=OLGA))
    assert load_entry(dump_entry(entry)) == entry
    bare = '{"kind":"warband","warband":1,"change":{"kind":"recruit","model":{"id":"i","name":"Ivan"}}}'
    model = load_entry(bare).change.model
    assert (model.profile, model.weapons, model.abilities, model.counters) == ({}, (), (), {})
