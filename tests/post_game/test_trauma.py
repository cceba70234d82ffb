import pytest

from tests.support.games import DAY
from tests.support.seasons import season_of
from tests.support.warbands import SETTINGS, Aftermath, elite, item, troop
from tracker.campaign.proposals import adding
from tracker.campaign.results import Contender, Result
from tracker.campaign.warband.of_season import warband_of
from tracker.errors import TrackerError

KIT = (item("Rifle", 10), item("Great Axe", 12))


def wounded(*rolls, **model):
    steps = Aftermath(elite("Olga", kit=KIT, **model), fell=["Olga"], ducats=50)
    for roll in rolls:
        steps.answer("trauma", [roll // 10, roll % 10])
    return steps


def fates(warband):
    return [(fallen.model.name, fallen.fate) for fallen in warband.fallen]


def test_troops_roll_first_and_die_with_their_kit_on_one_or_two():
    troops = [troop(name, kit=KIT) for name in "ABCD"]
    steps = Aftermath(elite("Olga"), *troops, fell=["Olga", "A", "B", "C"]).until("survival")
    for face in (1, 2, 3):
        assert steps.prompt.id == "survival"
        steps.answer("survival", [face])
    assert steps.prompt.id == "trauma"
    warband = steps.result()
    assert (fates(warband), warband.arsenal) == ([("A", "dead"), ("B", "dead")], ())


@pytest.mark.parametrize(
    ("roll", "injury", "scars"),
    [
        (13, "Severe Nerve Damage", 1),
        (14, "Hand Wound", 1),
        (15, "Lost an Eye", 1),
        (16, "Chest Wound", 1),
        (21, "Insomniac", 1),
        (22, "Head Wound", 1),
        (23, "Shell-shocked", 1),
        (24, "Dark Memory", 1),
        (25, "Paranoid", 1),
        (26, "Lost Arm", 1),
        (31, "Leg Wound", 1),
        (32, "Expensive Treatment", 1),
        (33, "Possessed", 1),
        (34, "Muscle Damage", 1),
        (35, "Minor Wound", 1),
        (41, None, 0),
        (63, None, 0),
        (64, "Hardened", 0),
        (66, "Prominent Scar", 0),
    ],
)
def test_the_trauma_table(roll, injury, scars):
    olga = wounded(roll).result().model("Olga")
    assert (olga.injuries, olga.scars, olga.kit) == ((injury,) if injury else (), scars, KIT)


def test_death_takes_the_kit_too():
    warband = wounded(11).result()
    assert (fates(warband), warband.arsenal) == ([("Olga", "dead")], ())


def test_a_repeated_injury_is_rolled_again():
    olga = wounded(31, 16, injuries=("leg wound",), scars=1).result().model("Olga")
    assert (olga.injuries, olga.scars) == (("leg wound", "Chest Wound"), 2)


def test_the_second_eye_is_not_rolled_again_and_a_sniper_priest_keeps_both():
    assert fates(wounded(15, injuries=("Lost an Eye",)).result()) == [("Olga", "blinded")]
    assert wounded(15, type="Sniper Priest").result().model("Olga").injuries == ()


def test_the_third_scar_removes_the_model_and_leaves_its_kit():
    warband = wounded(31, scars=2).result()
    assert (fates(warband), warband.arsenal) == ([("Olga", "too many scars")], KIT)
    assert wounded(31, scars=2, skills=("War-Luck",)).result().model("Olga").scars == 3


def test_a_ransom_goes_to_the_opponent():
    steps = wounded(12).answer("captive", "paid")
    with pytest.raises(TrackerError, match="0 to 50"):
        steps.answer("ransom", 51)
    warband = steps.answer("ransom", 35).skip("exploration").result()
    assert (warband.strongbox, warband.model("Olga").scars) == ({"ducats": 15}, 0)
    assert warband_of(steps.season, steps.boris).strongbox == {"ducats": 735}


def test_after_a_larger_game_a_ransom_goes_to_the_enemy_who_is_named_and_never_to_an_ally():
    season = season_of(("Anna", "Boris", "Vera", "Gleb"), SETTINGS)
    teams = {"Anna": "1", "Boris": "1", "Vera": "2", "Gleb": "2"}
    sides = tuple(Contender(name, 0, team=team) for name, team in teams.items())
    season = adding(season, [Result(DAY, "x", "x", sides, None, uid="x").won_by([2])]).applied(season)
    steps = Aftermath(elite("Olga"), fell=["Olga"], ducats=50, season=season).answer("trauma", [1, 2])
    assert steps.until("captor").labels == ["Vera", "Gleb"]
    steps.answer("captor", "2").answer("captive", "paid").answer("ransom", 35).skip("exploration").result()
    others = [steps.season.player_named(name).warband for name in ("Boris", "Vera", "Gleb")]
    assert [warband_of(steps.season, id).strongbox["ducats"] for id in others] == [700, 700, 735]


def test_a_captive_without_a_ransom_is_lost():
    assert fates(wounded(12).answer("captive", "unpaid").result()) == [("Olga", "captured")]


def test_kit_is_lost_to_robbers_and_to_muscle_damage():
    robbed = wounded(36).result().model("Olga")
    assert (robbed.kit, robbed.scars, robbed.cost) == ((), 0, {"ducats": 70})
    assert wounded(34).pick("kit-lost", "Great Axe").result().model("Olga").kit == KIT[:1]


def test_bitter_lessons_add_to_the_games_experience():
    assert wounded(65).answer("bitter-lessons", [2]).result().model("Olga").experience == 3


def test_a_skill_may_reroll_trauma_once():
    steps = wounded(11, skills=("'Tis But a Scratch",)).answer("trauma-again", True).answer("trauma", [3, 1])
    assert "trauma-again" not in steps.asked()
    assert steps.result().model("Olga").injuries == ("Leg Wound",)


def test_a_skipped_roll_does_no_harm():
    steps = Aftermath(elite("Olga"), troop("Ivan"), fell=["Olga", "Ivan"]).skip("survival").skip("trauma")
    assert steps.result().fallen == ()


def test_old_injuries_cost_ducats_or_a_game():
    dear = elite("Dear", injuries=("Expensive Treatment",))
    resting = elite("Resting", injuries=("Minor Wound", "Expensive Treatment"), scars=2)
    warband = Aftermath(dear, resting, benched=["Resting"], ducats=25).skip("exploration").result()
    rested = warband.model("Resting")
    assert (warband.strongbox, rested.injuries, rested.scars) == ({"ducats": 15}, ("Expensive Treatment",), 2)


@pytest.mark.parametrize(("faces", "scars"), [([1, 1], 2), ([3, 3], 1), ([3, 4], 0)])
def test_a_field_hospital(faces, scars):
    steps = Aftermath(elite("Olga", scars=1), arsenal=[item("Field Hospital")])
    assert steps.pick("patient", "Olga").answer("treatment", faces).result().model("Olga").scars == scars


def test_eternal_debt_saves_the_wretched():
    steps = Aftermath(elite("Olga", skills=("Eternal Debt",)), troop("Wretched"), fell=["Wretched"])
    assert "survival" not in steps.asked()
