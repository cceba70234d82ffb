from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tests.support import helpers
from tests.support.games import Players, scenario
from tests.support.manual import examples, read
from tracker.engine.commands import StartAction
from tracker.errors import TrackerError
from tracker.i18n import set_language
from tracker.service.helpers import Consultation, all_cards, cards_of, search, system_cards


def found(query):
    return [(card.program.scenario.system, card.id) for card in search(all_cards(), query)]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("unstable", ("ninth-age", "unstable")),
        ("НЕСТАБИЛЬНОСТЬ", ("ninth-age", "unstable")),
        ("налет", ("ninth-age", "sweeping-attack")),
        ("налёт", ("ninth-age", "sweeping-attack")),
        ("верный ш", ("ninth-age", "strider")),
        ("пикир", ("bitvy-fantasy", "dive")),
        ("bloodbath", ("trench-crusade", "injury")),
        ("trench charge", ("trench-crusade", "charge")),
    ],
)
def test_search_finds_a_rule_in_either_language(language, query, best):
    set_language(language)
    assert found(query)[0] == best


def test_one_russian_name_finds_the_rules_of_two_games():
    assert found("ужас")[:2] == [("ninth-age", "terror"), ("skirmish", "terror")]


def any_value(line, rng):
    if line.kind == "yes-no":
        return rng.random() < 0.5
    if line.options:
        return rng.choice(line.options).id
    return rng.choice([line.least, line.default, line.most])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_helper_answers_whatever_its_form_allows(seed):
    rng = Random(seed)
    for card in all_cards():
        helper = Consultation(card)
        helper.values = {line.id: any_value(line, rng) for line in helper.inputs}
        while roll := helper.view.roll:
            helper.roll([rng.randint(1, sides) for sides in roll.dice])
        assert helper.view.answer
        assert "{" not in "".join([helper.view.answer, *helper.view.working])
        assert sum(each.chance for each in helper.odds) == bool(helper.odds)


def by_typing_every_face(system, rule, inputs, rolls=()):
    view = helpers.ask(system, rule, inputs, *rolls)
    if view.roll is None:
        return Counter({view.outcome or str(view.result): Fraction(1)})
    throws = list(product(*(range(1, sides + 1) for sides in view.roll.dice)))
    chances = Counter()
    for throw in throws:
        for outcome, chance in by_typing_every_face(system, rule, inputs, (*rolls, throw)).items():
            chances[outcome] += chance / len(throws)
    return chances


@pytest.mark.parametrize(
    "case",
    [
        ("ninth-age", "stupidity", "leadership=10"),
        ("ninth-age", "toxic-attacks", "hits=2 toughness=4"),
        ("bitvy-fantasy", "melee", "warrior=3 armour=1"),
        ("skirmish", "terror", "level=2"),
    ],
)
def test_odds_agree_with_typing_every_face(case):
    assert {name: p for name, p in helpers.odds(*case).items() if p} == by_typing_every_face(*case)


@pytest.fixture
def game(save):
    return Players("dont-breathe", "Anselm, 4", "4", save=save).until("play")


def test_looking_at_the_odds_writes_nothing(game):
    position = game.view.position
    helper = helpers.in_game(game, "injury", "Anselm", "dice=1")
    assert helper.odds
    assert helper.view.roll.notation == "3D6kh2"
    with pytest.raises(TrackerError, match="shows 1 to 6"):
        helper.roll([7, 1, 1])
    assert game.reopen().view.position == position


def test_an_answer_is_logged_and_can_be_undone(game):
    helpers.apply(game, "injury", "Anselm", "", [5, 4])
    assert game.reopen().log[-4:-1] == [
        "Injury Roll: Anselm (Anna)",
        "Injury Roll: Boris rolls 5 4 → 9 on 2D6 (real dice)",
        "The model is Out of Action",
    ]
    assert (game.prompt.id, game.states(0)[0]) == ("play", "out")
    assert (game.undo(2).prompt.id, game.states(0)[0]) == ("play", "standing")


def test_an_answer_that_is_left_stays_in_the_log_and_changes_nothing(game):
    helper = helpers.in_game(game, "injury", "Anselm")
    helper.roll([6, 6])
    helper.leave()
    assert (game.prompt.id, game.states(0)[0], game.log[-1]) == (
        "play",
        "standing",
        "The model is Out of Action",
    )


def test_a_helper_is_an_action_whose_prompts_any_client_can_answer(game):
    game.send(StartAction("rule-injury")).answer("injury.unit", ["1.1"]).fill("injury.inputs", modifier=-1)
    assert game.reopen().prompt.notation == "2D6-1"
    game.answer(game.prompt.id, [4, 4]).answer("injury.answer", True)
    assert game.states(0)[0] == "down"


def test_in_the_middle_of_an_action_a_helper_is_only_for_looking(game):
    helper = helpers.in_game(game.send(StartAction("note")), "injury")
    helper.roll([6, 6])
    assert (helper.in_game, helper.view.outcome, game.prompt.id) == (False, "out", "note-text")


@pytest.fixture
def own_system(tmp_path):
    def write(helper):
        folder = tmp_path / "scenarios" / "club"
        folder.mkdir(parents=True)
        (folder / "system.yaml").write_text(
            f"helpers:\n  luck: {{title: Luck, text: Ours., {helper}}}", encoding="utf-8"
        )

    return write


@pytest.mark.parametrize(
    ("helper", "cause"),
    [
        ("do: []", "needs outcomes, or a result"),
        ("outcomes: {a: {title: A, when: no}}", "last outcome"),
        ("outcomes: {a: {title: A}}, do: [{ask: Why}]", "only these steps"),
        ("outcomes: {a: {title: A}}, inputs: {from: {text: From}}", "Name it with as"),
    ],
)
def test_a_faulty_helper_is_named_and_hides_no_other(own_system, helper, cause):
    own_system(helper)
    with pytest.raises(TrackerError, match=cause):
        system_cards("club")
    assert found("unstable")


@pytest.mark.slow
def test_rolls_without_end_get_no_odds(own_system):
    own_system("result: 1, answer: Done, do: [{while: yes, do: {roll: D100}}]")
    with pytest.raises(TrackerError, match="too many for exact odds"):
        helpers.odds("club", "luck")


def test_the_manuals_helper_works(tmp_path):
    folder = tmp_path / "scenarios" / "club"
    folder.mkdir(parents=True)
    example = examples(read("writing-helpers.md"))[0]
    (folder / "system.yaml").write_text(example)
    assert helpers.odds("club", "nerve", "pinned=yes") == {
        "holds": Fraction(15, 36),
        "pinned": Fraction(21, 36),
    }


def test_each_games_page_lists_its_helpers():
    for card in all_cards():
        assert f"| `{card.id}` |" in read(f"{card.program.scenario.system}.md")


def test_a_search_keeps_the_same_rule_of_two_scenarios_apart():
    cards = [*cards_of(scenario("dont-breathe")), *cards_of(scenario("relic-hunt"))]
    found = [card.program.scenario.id for card in search(cards, "morale") if card.title == "Morale Check"]
    assert found == ["dont-breathe", "relic-hunt"]
