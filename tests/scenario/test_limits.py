"""A stranger's file is refused when it asks for too much, and reaches nothing outside its folder."""

import re
from random import Random

import pytest

from tests.support.authoring import duel, own_folder, problems_in, write
from tests.support.commands import tracker

ALIAS_BOMB = "tables:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30)
)
DEEP_ALIASES = "tables:\n  a0: &a0 x\n" + "".join(f"  a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))
BRANCHING = "game-end: {use: p0}\nprocedures:\n  p40: {set: {x: 1}}\n" + "".join(
    f"  p{n}: [{{use: p{n + 1}, with: {{a{n}: 1}}}}, {{use: p{n + 1}}}]\n" for n in range(40)
)
COSTLY = "count([1 for a in from_to(1, 300) for b in from_to(1, 100)])"
TOO_MUCH = {
    "size": ("summary: " + "x" * 300_000, "limit of 256 KB"),
    "nesting": ("tables: {a: " + "[" * 5000 + "]" * 5000 + "}", "deeper than 60"),
    "aliases": (ALIAS_BOMB, "over 50000 values"),
    "nested aliases": (DEEP_ALIASES, "deeper than 60"),
    "an alias of itself": ("tables: &a {b: *a}", "no anchor"),
    "markers": ("markers: {m: {title: M}}\ngame-end: {add: m, count: 999999999}", "at most 500 markers"),
    "a range": ("game-end: {for-each: 'from_to(1, 999999999)', do: {log: x}}", "at most 1000"),
    "a loop": ("values: {n: 1}\ngame-end: {while: n, do: {set: {n: n + 1}}}", "20000 steps"),
    "procedures": (BRANCHING, "20000 steps"),
    "a growing list": ("values: {n: [1]}\ngame-end: {while: n, do: {set: {n: [n, n]}}}", "operations"),
    "a growing text": ("values: {n: \"'a'\"}\ngame-end: {while: n, do: {set: {n: n + n}}}", "operations"),
    "a costly loop": (
        f"values: {{n: 1}}\ngame-end: {{while: n, do: {{set: {{n: '{COSTLY}'}}}}}}",
        "operations",
    ),
    "dice": ("game-end: {roll: 1000000D6}", "100"),
    "a deed that needs itself": (
        "deeds: {a: {title: A, when: 'deeds[0].claimants'}}\nstatus: ['{deeds[0].claimants}']",
        "itself",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused(name):
    body, words = TOO_MUCH[name]
    (problem,) = problems_in(duel(body))
    assert words in problem.cause
    assert not problem.warning


def test_a_python_tag_runs_nothing(tmp_path):
    proof = tmp_path / "made"
    assert tracker("check", duel(f"summary: !!python/object/apply:os.mkdir ['{proof}']")).exit_code == 1
    assert not proof.exists()


@pytest.mark.parametrize(
    "line",
    [
        "include: [../../../outside/private]",
        "include: ['{outside}/private']",
        "include: [link]",
        "extends: '{outside}/private.yaml'",
        "extends: ../../outside/private",
        "system: '{outside}'",
        "system: ../outside",
    ],
)
def test_no_file_outside_is_read(tmp_path, line):
    outside = tmp_path / "outside"
    for name in ("private.yaml", "system.yaml"):
        write(name, "hidden-word: 1", outside)
    path = duel(line.format(outside=outside))
    (own_folder() / "bare/parts").mkdir()
    if "link" in line:
        try:
            (own_folder() / "bare/parts/link.yaml").symlink_to(outside / "private.yaml")
        except OSError:
            pytest.skip("Windows lets only some users make a link")

    result = tracker("check", path)

    assert result.exit_code == 1
    assert "hidden-word" not in result.output


SOUND = """\
options: {fog: {text: Fog, options: {thin: Thin, thick: Thick}}}
values: {n: 0}
tables: {loot: {1: {title: Gold}}}
table: {width: 24, depth: 24}
zones: {all: {title: All, rect: [0, 0, 24, 24], owner: "sides[0]"}}
markers: {well: {title: Well, at: [[1, 2], [3, 4]], limits: [{zone: all}], states: {dry: {title: Dry}}}}
deeds: {brave: {title: Brave, points: 2}}
status: [{for-each: sides, text: "{item}"}]
actions:
  dig: {title: Dig, key: g, during: [turn], do: [{reveal: bell, for: markers.well, id: seen}]}
helpers:
  test: {title: T, text: R, inputs: {need: {text: N}}, do: {roll: D6, as: die}, result: die, answer: Done}
procedures:
  count: [{set: {n: n + 1}}, {when: n > 9, stop: procedure}]
turn-start:
  - {id: bell, pick: 1, from: markers.well, by: "sides[0]", secret: yes}
  - {id: plan, choose: {a: A, b: {text: B, use: count}}, default: a}
  - {id: size, form: {x: {text: X, max: 3}}, require: [{that: size.x < 3, else: Less}]}
  - {roll: 2D6, outcomes: {2-6: [{end: now}], 7+: {text: High, mark: markers.well, state: dry}}}
  - {for-each: sides, as: side, do: {score: n, to: side, for: "{tables.loot[1]}"}}
  - {place: markers.well}
"""
PIECES = [
    "",
    "[]",
    "{}",
    "x",
    "0",
    "-1",
    "1e999",
    "yes",
    "none",
    "remove",
    "shared",
    "[[1]]",
    "{a: b}",
    "'{x'",
    "each",
    "sides",
    "tables",
    "''",
    "[x, {a: 1}]",
    "do",
    "id",
    "when",
    "use",
    "roll",
    "й",
    "\n",
    "*a",
    "- ",
    ":",
    "1-2",
]
INTERNALS = re.compile(
    r"pydantic|Input should|Value error|Traceback|object\b|NoneType|Ref\b|<\w+>|instance|\bstr\b"
)


def test_the_sample_to_be_damaged_is_sound():
    assert problems_in(duel(SOUND)) == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_any_damage_gets_a_located_message_in_plain_words(seed):
    rng = Random(seed)
    for _ in range(40):
        text = SOUND
        for _ in range(rng.randint(1, 4)):
            start, end = rng.choice(
                [m.span() for m in re.finditer(rng.choice([r"[\w-]+", r"\{[^{}]*\}|\[[^][]*\]"]), text)]
            )
            text = text[:start] + rng.choice(PIECES) + text[end:]
        for problem in problems_in(duel(text)):
            assert (
                1 <= problem.origin.line <= len(problem.origin.file.read_text(encoding="utf-8").split("\n"))
            ), text
            assert not INTERNALS.search(problem.cause + problem.fix), text
