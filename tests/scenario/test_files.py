"""Finding, merging and copying files, as people really save them."""

import shutil

import pytest

from tests.support.authoring import HEADING, duel, own_folder, problems_in, raid, write
from tests.support.commands import tracker, tracker_json
from tests.support.games import Players
from tracker.i18n import set_language
from tracker.scenario.library import BUILT_IN
from tracker.service.scenarios import find_scenario, system_titles

RUSSIAN = "system: skirmish\ntitle: Ночной набег\nturns: 2\nsummary: |\n  Взять высоту.\n  И удержать её.\n"


def listed():
    return {row["id"]: row for row in tracker_json("scenarios")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_encoding_reads_the_same(tmp_path, encoding, line_end):
    path = tmp_path / "набег.YML"
    path.write_bytes(RUSSIAN.replace("\n", line_end).encode(encoding))
    scenario = find_scenario(str(path)).scenario
    assert (scenario.id, scenario.title) == ("набег", "Ночной набег")
    assert scenario.summary == "Взять высоту.\nИ удержать её.\n"


def test_a_file_pasted_from_a_web_page_reads_the_same():
    pasted = "```yaml\n" + RUSSIAN.replace(": ", ":\xa0").replace("  ", "\xa0\xa0") + "```\n"
    assert find_scenario(str(write("a.yaml", pasted))).scenario.summary == "Взять высоту.\nИ удержать её.\n"


def test_scalars_stay_text_and_anchors_work():
    path = duel("""
        deeds:
          one: &deed {title: 3:1, text: no, points: 2}
          two: {<<: *deed, title: "\\e[31mRed"}
    """)
    deeds = find_scenario(str(path)).scenario.deeds.values()
    assert [(deed.title, deed.text, deed.points) for deed in deeds] == [("3:1", "no", 2), ("Red", "no", 2)]


def test_a_system_of_ones_own_is_listed_and_played():
    duel("game-end: {score: side.number, to: sides, for: luck}")
    assert (listed()["duel"]["system"], system_titles()["bare"]) == ("bare", "Bare")
    assert Players(own_folder() / "bare/duel.yaml").finish().scores == (1, 2)


def test_a_system_works_from_a_path_too(tmp_path):
    folder = shutil.move(duel("").parent, tmp_path / "elsewhere")
    assert find_scenario(f"{folder}/duel.yaml").scenario.system == "elsewhere"


def test_a_folder_named_after_a_built_in_system_adds_to_it():
    write("skirmish/ambush.yaml", "title: Ambush\nturns: 1")
    assert listed()["ambush"]["system"] == "skirmish"


def test_broken_files_hide_no_others():
    raid("")
    write("broken.yaml", "title: [")
    write("empty.yaml", "")
    write("stray.yaml", "shopping: [milk]")
    write("dont-breathe.yaml", HEADING)
    write("odd/system.yaml", "\x00\x01")
    (own_folder() / "folder.yaml").mkdir()
    (own_folder() / "picture.yaml").write_bytes(bytes(range(256)) * 9)

    result = tracker("scenarios", "--json")

    shipped = (file for system in BUILT_IN.glob("*/system.yaml") for file in system.parent.glob("*.yaml"))
    assert set(listed()) == {"raid", *(file.stem for file in shipped)} - {"system"}
    assert listed()["dont-breathe"]["title"] == "Don't Breathe"
    assert all(
        f"{name}.yaml:" in result.stderr for name in ("broken", "empty", "stray", "dont-breathe", "picture")
    )
    assert system_titles()["odd"]


@pytest.mark.parametrize(("replacement", "score"), [("{score: 5, to: sides, for: dash}", 5), ("remove", 0)])
def test_a_branch_keeps_its_text_and_condition_when_the_step_beside_them_is_replaced(replacement, score):
    duel("""
        setup:
          id: plan
          choose:
            attack: {text: Attack, id: charge, score: 1, to: sides, for: dash}
            flee: {text: Flee, when: turn > 0, id: flight, log: Gone}
            wait: Wait
    """)
    game = Players(write("bolder.yaml", f"extends: duel\nreplace: {{charge: {replacement}, flight: remove}}"))
    assert [option.label for option in game.prompt.options] == ["Attack", "Wait"]
    assert game.answer("plan", "attack").scores == (score, score)


def test_a_variant_replaces_steps_wherever_they_are():
    duel("""
        turn-end: {id: hill, score: 1, to: sides, for: the hill}
        game-end:
          - {if: yes, then: [{id: bonus, score: 10, to: sides, for: a bonus}]}
          - {id: toll, score: -1, to: sides, for: the toll}
    """)
    write("longer.yaml", "extends: duel\nturns: 3")
    variant = write(
        "richer.yaml",
        """
        extends: longer
        replace:
          hill: {score: 2, to: sides, for: the hill}
          bonus: [{score: 100, to: "sides[0]", for: a bonus}, {score: 200, to: "sides[1]", for: a bonus}]
          toll: remove
    """,
    )
    assert Players(variant).finish().scores == (106, 206)
    assert (listed()["richer"]["system"], listed()["richer"]["title"]) == ("bare", "Duel")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "extends: duel\nreplace: {pley: remove}",
            ":2: There is no step called pley to replace. Did you mean play?",
        ),
        ("extend: duel", "Did you mean extends?"),
        ("extends: dule", "Did you mean duel?"),
        ("extends: variant", "in a circle"),
        ("extends: duel\nsystem: skirmish", "belongs to bare"),
        ("system: skirmsh", "Did you mean skirmish?"),
        ("title: Lost", "names no system"),
    ],
)
def test_a_variants_mistakes(text, words):
    duel("")
    (problem,) = problems_in(write("variant.yaml", text))
    assert words in str(problem)


def test_an_edited_file_is_read_again():
    duel("summary: One")
    assert find_scenario("duel").scenario.summary == "One"
    duel("summary: Two")
    assert find_scenario("duel").scenario.summary == "Two"


def test_a_broken_translation_is_located():
    write("bare/duel.ru.po", 'msgid "Duel"\nmsgstr "Дуэль"\n\nmsgid "Play\nnonsense\n')
    (problem,) = problems_in(duel(""))
    assert (problem.origin.file.name, problem.origin.line) == ("duel.ru.po", 4)


def test_a_copy_is_listed_beside_its_original_in_both_languages():
    assert tracker("copy", "dont-breathe", "gas").stdout.strip() == str(own_folder() / "gas.yaml")

    assert listed()["gas"]["title"] == "Don't Breathe (2)"
    assert (own_folder() / "tracker.schema.json").is_file()
    set_language("ru")
    copy, original = find_scenario("gas"), find_scenario("dont-breathe")
    assert (
        copy.translate(copy.scenario.title)
        == original.translate("Don't Breathe") + " (2)"
        != "Don't Breathe (2)"
    )
    assert list(copy.steps) == list(original.steps)


def test_a_copy_elsewhere_keeps_its_system_and_parts(tmp_path):
    write("bare/parts/rain.yaml", "summary: Wet")
    duel("include: [rain]")
    tracker("copy", "duel", tmp_path / "out" / "wet.yaml")
    assert find_scenario(str(tmp_path / "out" / "wet.yaml")).scenario.summary == "Wet"


@pytest.mark.parametrize(
    "text",
    [
        "# A duel\n---\ntitle: Duel\nturns: 1\n",
        "%YAML 1.2\n--- {title: Duel, turns: 1}\n",
        "# A duel\n\n  title: Duel\n  turns: 1\n",
    ],
)
def test_a_copy_gets_its_system_however_the_file_begins(text):
    duel("").write_text(text, encoding="utf-8")
    tracker("copy", "duel")
    assert problems_in(own_folder() / "my-duel.yaml") == []


@pytest.mark.parametrize(
    "command", [("copy", "dont-breathe", "{}.yaml"), ("check", "{}/parts/post-game.yaml")]
)
def test_a_path_that_is_too_long_is_refused(command, tmp_path):
    assert tracker(*(word.format(tmp_path / ("x" * 300)) for word in command)).exit_code == 1


@pytest.mark.parametrize(
    "name", ["duel", "relic-hunt", "{own}/bare/duel.yaml", "{own}/system.yaml", "a b", "x.txt"]
)
def test_copying_overwrites_nothing(name):
    path = duel("")
    before = path.read_bytes(), sorted(own_folder().rglob("*"))
    assert tracker("copy", "dont-breathe", name.format(own=own_folder())).exit_code == 1
    assert (path.read_bytes(), sorted(own_folder().rglob("*"))) == before
