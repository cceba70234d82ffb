"""In each sample, `# <- words` marks the lines that must be blamed, and no other line may be."""

import re
from textwrap import dedent

import pytest

from tests.support.authoring import HEADING, problems_in, raid, write
from tests.support.commands import tracker

MINES = """
markers:
  mine: {title: Mine, at: [[1, 1], [2, 2]], states: {hidden: {title: Hidden}, dud: {title: Dud}}}
"""
SECRET = '{id: duds, pick: 1, from: markers.mine, by: "sides[0]", secret: yes}'

SAMPLES = {
    "misspelt keys": """
        sumary: A raid  # <- Did you mean summary?
        setup:
          - id: luck
            rol: D6  # <- Did you mean roll?
            outcoms:  # <- Did you mean outcomes?
              1-6: {txt: fine}  # <- Did you mean text?
          - log: "{luck}"
          - {tell: Hello, world}  # <- put quotes round that text
          - {pick: {mn: 1}, from: sides}  # <- Did you mean min?
        zones:
          title: {titel: North, rect: [0, 0, 1, 1]}  # <- Did you mean title?
    """,
    "malformed steps": """
        setup:
          - Set up the table.  # <- put it after tell
          - {when: turn > 1, do: []}  # <- write if and then
          - {id: idle}  # <- does not say what it does
          - {roll: D6, log: Rolled}  # <- A step does one thing
          - {score: 1, to: sides}  # <- The key for is missing
          - {end: later}  # <- There are: now, after-this-turn
          - log: {turn}  # <- Put quotes round it
          - {roll: 2D, id: luck}  # <- 2D
          - {tell: Hi, always-ask: maybe}  # <- always-ask must be yes or no
          - {for-each: sides}  # <- The key do is missing
          - {tell: Hi, secret: yes}  # <- can be secret
          - log: "{luck} {lcuk}"  # <- Did you mean luck?
    """,
    "wrong values": """
        sides: 7  # <- from 1 to 6
        table:
          width: wide  # <- width must be a number
          depth: 0  # <- depth must be at least 1
        zones:
          north: {title: North, rect: [0, 0, 1]}  # <- too few numbers
        values: [a, b]  # <- must hold keys and values
        deeds:
          my deed: {title: Deed}  # <- is not an id
        status:
          - "{nothing}"  # <- Nothing is called nothing
    """,
    "bad formulas hide nothing": """
        setup:
          - id: wind
            when: turn = 3  # <- not with a single =
            roll: D6
            outcomes:  # <- nothing covers 3
              1-2: calm
              4-6: gale
          - log: "{wind +}"  # <- cannot be read
          - log: "{wnid}"  # <- Did you mean wind?
    """,
    "names": """
        values: {wind-speed: 1}
        setup:
          - log: "{wind-speed}"  # <- it is written wind_speed
          - log: "{side}"  # <- Nothing is called side
          - {for-each: sides, as: side, do: {log: "{side.scroe}"}}  # <- Did you mean score?
          - log: "{sides.name}"  # <- is a list
          - log: "{len(sides)}"  # <- Did you mean count?
          - log: "{count(sides, 2)}"  # <- does not take 2 values
          - {when: "has(units[0], 'elit')", log: Elite}  # <- Did you mean elite?
          - set: {turn: 2}  # <- belongs to the game
          - set: {wind_sped: 2}  # <- Did you mean wind_speed?
          - {id: count, form: {near: {text: Near}}}
          - log: "{count.naer}"  # <- Did you mean near?
          - {id: plan, choose: {attack: Attack, wait: Wait}}
          - {when: plan == 'atack', log: Charge}  # <- Did you mean attack?
          - log: "{bet}"  # <- ends with it
          - use: trench-points  # <- needs a value called sections
        actions:
          bet: {title: Bet, do: {id: bet, number: {max: 3}}}
    """,
    "what a newcomer writes": MINES
    + dedent("""\
          crate: {title: Crate}  # <- such as {add: crate, count: 3}
        name: Raid  # <- Did you mean title?
        setup:
          - {tell: Hello, by: both}  # <- write by: each
          - {score: 1, to: each, for: luck}  # <- write to: sides
          - {score: 1, to: sides, for: luck, when: side.out}  # <- in a score's points and reason
          - {pick: one, from: mines}  # <- Did you mean markers.mine?
          - {when: "markers.mine[0].state == dud", log: Quiet}  # <- Did you mean 'dud'?
          - {when: turn == 4 or 5, log: Late}  # <- always holds. To allow several values, list them: turn in
          - {when: turn == 4-5, log: Late}  # <- The hyphen in 4-5 is read as a minus
          - {when: turn == 4 or turn == 5 - 1, log: "{turn or 1}"}
          - {number: 0-3}  # <- as in {min: ...}. There are: min, max
    """),
    "references": MINES
    + dedent("""\
          crate: {title: Crate, at: [[3, 3]], limits: [{zone: middle}]}  # <- no zone called middle
        setup:
          - add: mien  # <- Did you mean mine?
          - {mark: markers.mine, state: dudd}  # <- Did you mean dud?
          - {mark: markers.mines, state: dud}  # <- Did you mean mine?
          - {when: "markers.mine[0].state == 'hiden'", log: Quiet}  # <- Did you mean hidden?
          - assign: {atacker: "sides[0]"}  # <- Did you mean attacker?
          - use: moral  # <- Did you mean morale?
          - consult: injry  # <- Did you mean injury?
          - reveal: duds  # <- no secret called duds
          - {claim: snipr, to: "sides[0]"}  # <- Did you mean sniper?
        options: {reserves-cont: remove}  # <- Did you mean reserves-count?
    """),
    "attributes that the game keeps for itself": """
        side-values: {reserves: 3, supplies: 3}  # <- Warning: side.reserves belongs to the game
        unit-values: {state: 0}  # <- Warning: unit.state belongs to the game
        deeds:
          feat: {title: Feat, values: {points: 2}}  # <- Warning: deed.points belongs to the game
        markers:
          crate: {title: Crate, values: {number: 7}}  # <- Warning: marker.number belongs to the game
        setup:
          - {id: score, by: each, number: {}}  # <- Warning: side.score belongs to the game
          - {id: name, by: each, write: Your warband?}  # <- Warning: side.name belongs to the game
          - {id: out, by: each, tell: Go out.}
          - {id: role, by: each, ask: Ready?, as: ready}
          - {add: crate, with: {title: 1}}  # <- Warning: marker.title belongs to the game
          - set: {"sides[0].standing": 3}  # <- Warning: sides[0].standing belongs to the game
        actions:
          turncoat: {title: Desert, do: {set: {"units[0].side": "sides[1]"}}}  # <- .side belongs to the game
    """,
    "ids that are not quoted or not known": """
        setup:
          - {id: size, choose: {1: Small, 2: Large}}
          - {when: size == 1, log: Small}  # <- Warning: size is never “1”. Did you mean '1'?
          - {when: "size in [1, '2']", log: Any}  # <- Did you mean '1'?
          - {when: size == '2', retag: units, tag: "'elit'"}  # <- Did you mean elite?
    """,
    "repeats": """
        setup:
          - {id: look, tell: Look}
          - {id: look, tell: Look again}  # <- here and at line 5
          - id: play  # <- used twice
            tell: One
            tell: Two  # <- already on line 8
    """,
    "rolls": """
        setup:
          - roll: 2D6
            outcomes:  # <- nothing covers 11-12
              1: never  # <- never gives 1
              2-7: low
              7-10: high  # <- 2-7 and 7-10 overlap
          - {roll: D66, outcomes: {11-36: low, 41+: high}}
          - {roll: D6, outcomes: {6: {when: turn > 1, text: late}, 1-6: any}}
          - {roll: "{turn + 1}D6", outcomes: {3 or less: low, 5+: high}}  # <- nothing covers 4
    """,
    "secrets": MINES
    + dedent(f"""\
        status:
          - "Duds: {{duds}}"  # <- public text shows the secret duds
          - {{when: turn > 2, text: "Duds: {{duds}}"}}
        setup:
          - {SECRET}
          - {{id: plan, choose: {{a: A, b: B}}, by: each, secret: yes}}
          - log: "The dud is {{duds}}"  # <- public text shows the secret duds
          - {{when: "sides[0].plan == 'a'", tell: Hurry}}  # <- steers this public step
        turn-end:
          - {{when: "markers.mine[0] in duds", log: Quiet}}  # <- steers this public step
          - reveal: duds
          - log: "The dud is {{duds}}"
    """),
    "loops": """
        values: {n: 0}
        setup:
          - {while: yes, do: {tell: Again}}  # <- This loop cannot end
          - {while: n < 3, do: {tell: Again}}  # <- This loop cannot end
          - {while: not tired, do: {id: tired, ask: Tired?}}
          - use: again
        turn-end:
          - end: after-next-turn  # <- every turn adds another
        procedures:
          again:
            - use: again  # <- uses itself
          idle: {log: Idle}  # <- Nothing uses the procedure idle
    """,
    "keys": """
        actions:
          dig: {title: Dig, key: d, do: {log: Dug}}  # <- already starts deed
          run: {title: Run, key: r, do: {log: Ran}}  # <- game screen itself
          hop: {title: Hop, key: ctrl+h, do: {log: Hop}}  # <- one small Latin letter
    """,
    "yaml traps": """
        setup:
          - tell: Take Hill #3  # <- takes “#3” for a comment
          - tell: "Take Hill #3"
          - tell: Turn {turn  # <- no partner
          - tell: !!python/name:os.getcwd Hello  # <- tags
    """,
    "a fault that only playing shows": """
        setup:
          - log: "{1 / turn}"  # <- divides by zero
    """,
    "a fault inside a shared procedure": """
        setup:
          - use: capped-deployment  # <- of something that has no value yet
    """,
    "a default that is refused": """
        setup:
          - {roll: D6, default: 7}  # <- shows 1 to 6
    """,
}


@pytest.mark.parametrize("name", SAMPLES)
def test_every_problem_is_reported_at_its_line(name):
    path = raid(SAMPLES[name])
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    expected = {number: line.partition("# <- ")[2] for number, line in lines if "# <- " in line}

    problems = problems_in(path)

    report = "\n".join(map(str, problems))
    assert {(p.origin.file, p.origin.line) for p in problems} == {(path, n) for n in expected}, report
    for number, words in expected.items():
        assert re.search(rf":{number}: .*{re.escape(words)}", report), report


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("setup:\n\t- tell: Hi\n", 5, "tab"),
        ("setup:\n  - tell: Note: this\n", 5, "colon"),
        ('setup:\n  - tell: "Open\n  - tell: Next\n', 5, "not closed"),
        ("setup:\n  - {tell: Open\n  - tell: Next\n", 5, "not closed"),
        ("setup:\n  - tell: {turn} begins\n", 5, "starts with a brace"),
        ("setup:\n  - tell: One\n - tell: Two\n", 6, "indentation"),
        ("summary A raid\nsetup: []\n", 4, "no colon"),
        ('summary: "\\UFFFFFFFF"\n', 4, "not valid YAML"),
        ("summary: *bold*\n", 4, "starts with *"),
        ("---\ntitle: Other\n", 5, "second document"),
    ],
)
def test_broken_yaml_is_explained(body, line, words):
    (problem,) = problems_in(raid(body))
    assert (problem.origin.line, words in str(problem)) == (line, True), problem


@pytest.mark.parametrize(
    ("turns", "ending", "can_end"),
    [
        ("", "", False),
        ("turns: 3+", "turn-end: {when: no, end: now}", False),
        ("turns: 3+", "turn-end: {when: turn == 4, end: now}", True),
        ("turns: 1000000", "", False),
    ],
)
def test_a_game_needs_an_end(turns, ending, can_end):
    path = write("raid.yaml", HEADING.replace("turns: 3", turns) + ending)
    assert (problems_in(path) == []) == can_end


def test_check_goes_through_every_file_and_fails_if_one_does():
    path = raid("setup: {use: moral}")

    result = tracker("check", path, "no-such", "dont-breathe")

    assert result.exit_code == 1
    assert f"{path}:4: There is no procedure called moral. Did you mean morale?" in result.stderr
    assert "no scenario called no-such" in result.stderr
    assert result.stdout == "dont-breathe: no errors.\n"


def test_a_file_that_notepad_named_is_pointed_out():
    path = write("raid.yaml.txt", HEADING)
    assert f"{path}:1: The file's name ends in .txt." in tracker("scenarios").stderr


def test_a_warning_stops_neither_check_nor_play():
    path = raid("setup:\n  - tell: Take Hill #3")
    checked = tracker("check", path)
    assert (checked.exit_code, "Warning" in checked.stderr) == (0, True)
    assert tracker("play", path, "--side", "A:3", "--side", "B:3", "--json", input="").exit_code == 0


def test_play_refuses_what_check_refuses(tmp_path):
    result = tracker("play", raid("game-end: {log: '{wnd}'}"), "--side", "A:3", "--side", "B:3", "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "raid.yaml:4: Nothing is called wnd" in result.stderr
    assert not (tmp_path / "save.sqlite").exists()
