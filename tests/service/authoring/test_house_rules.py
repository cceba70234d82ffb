"""A system that extends another, with the files of docs/house-rules.md."""

import shutil

import pytest

from tests.support.authoring import own_folder, write
from tests.support.commands import tracker, tracker_json
from tests.support.laptops import club
from tests.support.manual import examples, read, write_files
from tracker.campaign.ledger import WarbandChanged
from tracker.campaign.warband.catalogue import price_list
from tracker.campaign.warband.changes import Adjust, Recruit
from tracker.campaign.warband.state import Model
from tracker.engine.commands import Answer
from tracker.i18n import speaking
from tracker.service.authoring.adopting import adoption
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.games import open_game
from tracker.service.history.warband_figures import careers
from tracker.service.save import Save


def run(*arguments):
    result = tracker(*arguments)
    assert result.exit_code == 0, result.stderr


def survives_a_two(save, game):
    warband = campaigns.load(save, "L").player_named("Anna").warband
    play = open_game(save, post_game.begin(save, "L", warband, game))
    while prompt := play.view.prompt:
        answers = {"fell": [option.id for option in prompt.options], "survival": [2]}
        play.submit(Answer(answers.get(prompt.id, prompt.example)))
    return any("fit for the next game" in line.text for line in play.log())


@pytest.mark.slow
def test_the_manuals_rule_holds_from_its_game_on_and_travels_with_an_export(save, tmp_path):
    write_files(read("house-rules.md"))
    run("campaign", "new", "L", "--system", "trench-crusade")
    for day in ("2026-03-01", "2026-03-08"):
        run(
            "result",
            "add",
            "L",
            "--scenario",
            "relic-hunt",
            "--side",
            "Anna:5",
            "--side",
            "Boris:1",
            "--date",
            day,
        )
    run("campaign", "adopt", "L", "club", "--from-game", 2)
    warband = campaigns.load(save, "L").player_named("Anna").warband
    campaigns.append(
        save, "L", [WarbandChanged(warband=warband, change=Recruit(model=Model(id="1", name="Odo")))]
    )
    run("export", "L", tmp_path / "league.json")
    shutil.rmtree(own_folder())
    run("--save", tmp_path / "other.sqlite", "import", tmp_path / "league.json")

    other = Save(tmp_path / "other.sqlite")
    season = campaigns.load(other, "L")
    assert [outcome.points for outcome in season.outcomes[season.player_named("Anna").id]] == [15, 20]
    assert [survives_a_two(other, game.id) for game in reversed(season.games)] == [True, False]
    other.close()


@pytest.mark.slow
def test_a_rule_adopted_on_one_laptop_holds_on_the_other_after_a_merge(tmp_path):
    here, away = club(tmp_path)
    write("club/system.yaml", examples(read("house-rules.md"))[0])
    away.write(lambda season: adoption(season, "club", from_game=2))
    shutil.rmtree(own_folder())
    games = [here.paper(Anna=3, Boris=0), here.paper(Anna=0, Boris=3)]

    assert [*here.take(away).settled, *away.take(here).settled] == []

    assert here.state() == away.state()
    # Anna's two troops roll a 2: both live by the club's rule, and both die in the game before it.
    for game, models in zip(reversed(games), (4, 2), strict=True):
        steps = here.post_game("Anna", game).until("fell")
        steps.answer("fell", [option.id for option in steps.prompt.options[2:]])
        steps.answer("survival", [2]).answer("survival", [2]).finish()
        assert len(here.models("Anna")) == models


def test_adopted_terms_reach_imports_prices_and_reports(save, tmp_path):
    bare()
    roster = "roster:\n  counters: {fame: Fame}\n  profile: {Wit: {title: Wit, aka: [Brains]}}\n"
    write("club/system.yaml", f"extends: bare\n{roster}traits: {{net: {{kind: skill, title: Net}}}}\n")
    write("club/system.ru.po", 'msgid "Net"\nmsgstr "Сеть"\n\nmsgid "Wit"\nmsgstr "Ум"\n')
    (tmp_path / "roster.csv").write_text("name,Brains,skills\nOdo,3,Сеть\n", encoding="utf-8")
    (tmp_path / "prices.csv").write_text("name,cost\nСеть,5\n", encoding="utf-8")
    run("campaign", "new", "L", "--system", "bare")
    run("campaign", "adopt", "L", "club")
    shutil.rmtree(own_folder() / "club")

    run("campaign", "join", "L", "Anna", "--roster", tmp_path / "roster.csv")
    run("roster", "prices", "L", tmp_path / "prices.csv")

    sheet = warbands.sheet_of(save, "L", "Anna")
    [odo] = sheet.warband.models
    assert (odo.profile, odo.skills[0], price_list(sheet.season)[0].name) == ({"Wit": "3"}, "Net", "Net")
    warbands.change(save, sheet, [Adjust(model=odo.id, characteristic="Wit", amount=1)])
    with speaking("ru"):
        season = campaigns.load(save, "L")
        assert (season.terms("Net"), "Ум +1" in str(careers(season).details)) == ("Сеть", True)


def test_an_id_in_a_traits_values_is_checked():
    traits = "".join(f"  {id}: {{kind: skill, title: {id}}}\n" for id in ("north", "south"))
    values = "  net: {kind: item, title: Net, values: {for: [north, south, soth]}}\n"
    bare()
    write(
        "club/system.yaml",
        f"extends: bare\nroster: {{}}\ntrait-values: {{for: []}}\ntraits:\n{traits}{values}",
    )

    assert (
        "system.yaml:7: There is no trait called soth. Did you mean south?" in tracker("check", "club").stderr
    )


def bare():
    write(
        "bare/system.yaml",
        "title: Bare\nsetup: {mark: units, state: standing}\nturn: {id: play, tell: Play}\n",
    )
    write("bare/duel.yaml", "title: Duel\nturns: 1\ngame-end: {id: prize, score: 1, to: sides, for: x}\n")
    write(
        "bare/parts/post-game.yaml", "kind: post-game\nsetup: {use: rest}\nprocedures: {rest: {log: Rest}}\n"
    )


def test_a_campaign_of_an_extending_system_plays_its_bases_scenario_with_the_step_replaced(save):
    bare()
    write("club/system.yaml", "extends: bare\nreplace: {prize: {score: 7, to: sides, for: x}}\n")
    run("campaign", "new", "L", "--system", "club")

    run("play", "duel", "--campaign", "L", "--side", "A:1", "--side", "B:1", "--json")
    play = open_game(save, 1)
    while prompt := play.view.prompt:
        play.submit(Answer(prompt.example))

    assert [side.score for side in play.view.sides] == [7, 7]
    assert tracker_json("check", "club") == [{"scenario": "club", "errors": 0}]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("club/system.yaml", "extends: bair\n", "Did you mean bare?"),
        ("club/system.yaml", "extends: club\n", "in a circle"),
        ("club/system.yaml", "system: bare\n", "write extends: bare"),
        ("club/system.yaml", "extends: bare\nreplace: {price: remove}\n", "no step called price"),
        ("club/system.yaml", "extends: bare\nprocedures: {rest: {log: Sleep}}\n", "under a line post-game:"),
        ("club/parts/postgame.yaml", "setup: []\n", "Did you mean post-game.yaml?"),
        ("club/parts/weather.yaml", "setup: []\n", "No file includes"),
    ],
)
def test_a_change_that_would_do_nothing_is_an_error(name, text, cause):
    bare()
    write("club/system.yaml", "extends: bare\n")
    write(name, text)

    result = tracker("check", "club")

    assert (result.exit_code, cause in result.stderr) == (1, True), result.stderr


def test_a_copy_of_a_built_in_campaign_file_stops_only_that_systems_new_campaigns():
    path = write("skirmish/parts/campaign.yaml", "campaign: {scoring: {win: 42}}\n")

    assert "extends: skirmish" in tracker("check", path).stderr
    assert "is ignored" in tracker("campaign", "new", "L", "--system", "skirmish").stderr
    run("campaign", "new", "M", "--system", "ninth-age")


def test_a_misspelt_scenario_in_a_schedule_is_a_warning():
    bare()
    write("bare/parts/campaign.yaml", "campaign:\n  schedule:\n    - {from-game: 1, scenarios: [dual]}\n")

    result = tracker("check", "bare")

    assert "campaign.yaml:3: Warning: There is no scenario called dual. Did you mean duel?" in result.stderr
    assert result.exit_code == 0


def test_a_dry_run_says_from_which_game_and_an_unrelated_system_is_refused():
    bare()
    write("club/system.yaml", "extends: bare\ntitle: Tuesdays\n")
    run("campaign", "new", "L", "--system", "bare")

    assert (
        "From game 1 the campaign plays by Tuesdays"
        in tracker("campaign", "adopt", "L", "club", "--dry-run").stdout
    )
    assert "does not extend bare" in tracker("campaign", "adopt", "L", "skirmish").stderr
