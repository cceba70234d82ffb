import pytest

from tests.support.warbands import elite, item, troop
from tracker.campaign.warband.editing import (
    kit_text,
    model_changes,
    names_text,
    parse_kit,
    parse_names,
    typed_card,
)
from tracker.campaign.warband.state import Warband
from tracker.errors import TrackerError
from tracker.i18n import set_language
from tracker.service.campaign.warbands import rules_of

CURRENCIES = ["ducats", "glory"]
KIT = (item("Rifle", 10), item("Scope", glory=2), item("Relic", 5, 1), item("Grenades (Gas, Frag)"))


@pytest.fixture
def rules():
    return rules_of("trench-crusade")


def test_kit_is_typed_as_it_is_shown(rules):
    text = "Rifle (10), Scope (2 glory), Relic (5 + 1 glory), Grenades (Gas, Frag)"
    assert (kit_text(KIT, CURRENCIES, rules), parse_kit(text, CURRENCIES, rules)) == (text, KIT)
    assert parse_kit("Rifle(10 ducats);Scope (2G),", CURRENCIES, rules) == KIT[:2]


def test_a_price_in_no_known_currency_is_refused(rules):
    with pytest.raises(TrackerError, match="no price in ducats, glory"):
        parse_kit("Rifle (10 roubles)", CURRENCIES, rules)


def test_terms_typed_in_russian_are_kept_under_their_english_names(rules):
    set_language("ru")
    assert parse_names("позер, ранение в ногу, Своё", rules) == ("Show Off", "Leg Wound", "Своё")
    assert parse_kit("Лопата (1 слава)", CURRENCIES, rules) == (item("Shovel", glory=1),)
    assert names_text(["Show Off"], rules) == "Позёр"


def test_a_name_with_a_comma_survives_an_edit_of_its_list(rules):
    known = ["Once, remove a scar", "Luck"]
    assert parse_names("Once, remove a scar, Pluck", rules, known) == ("Once, remove a scar", "Pluck")


def test_two_models_cannot_be_given_one_name():
    warband = Warband(models=(troop("Ivan"), troop("Olga")))
    with pytest.raises(TrackerError, match="already called OLGA"):
        model_changes(warband, troop("Ivan").model_copy(update={"name": "OLGA"}), pay=False)


@pytest.mark.parametrize(
    ("system", "sharers"), [("trench-crusade", ["Olga"]), ("skirmish", ["Olga", "Ivan"])]
)
def test_the_system_says_who_shares_a_latecomers_experience(system, sharers):
    warband = Warband(models=(elite("Olga"), troop("Ivan")))
    assert [model.name for model in rules_of(system).sharers_of_experience(warband)] == sharers


def test_a_price_below_zero_is_refused():
    with pytest.raises(TrackerError, match="below zero"):
        parse_kit("Rifle (-15)", CURRENCIES, rules_of("trench-crusade"))


@pytest.mark.parametrize(
    ("profile", "cause"),
    [("Move: 6; fast", "“fast” needs a name and a value"), ("x" * 201 + ": 1", "limit of 200")],
)
def test_a_card_that_cannot_be_read_is_refused(profile, cause):
    with pytest.raises(TrackerError, match=cause):
        typed_card(profile, "", "")
