"""A club's season of twelve rounds, checked against a tally that the test keeps for itself."""

from collections import Counter
from dataclasses import replace

from sqlmodel import select

from tests.support.commands import tracker, tracker_json
from tests.support.games import scenario, setup_for
from tests.support.seasons import week
from tracker.campaign import night
from tracker.campaign.corrections import correct
from tracker.campaign.proposals import Proposal
from tracker.campaign.warband.changes import Funds, Remove
from tracker.engine.commands import Answer
from tracker.service.campaign import campaigns, post_game
from tracker.service.campaign.games import start_campaign_game
from tracker.service.campaign.warbands import sheet_of
from tracker.service.games import open_game
from tracker.service.saves.doctor import diagnose
from tracker.storage.tables import Game

ROSTER = "name,type,ducats,tags\nCaptain,Officer,200,elite\nPriest,Cleric,150,elite\n"
EVERYONE = ("Anna", "Boris", "Clara", "Dmitri", "Eva", "Fyodor")
KEEP_THEIR_BOOKS = {"Anna", "Fyodor"}
POINTS = {"won": 15, "drawn": 10, "lost": 7}


def run(*command):
    done = tracker(*command)
    assert done.exit_code == 0, done.stderr


def finish(play, answers):
    while prompt := play.view.prompt:
        play.submit(Answer(answers.get(prompt.id, lambda prompt: prompt.example)(prompt)))


def do_post_game(save, player, game, priest_dies=False):
    """Three dice explore to 3 and more dice to 7, where no table has a location: 30 or 70 ducats."""

    def explore(prompt):
        dice = len(prompt.example)
        return [1] * (dice - 1) + [1 if dice == 3 else 8 - dice]

    answers = {"exploration": explore, "trauma": lambda prompt: [1, 1]}
    if priest_dies:
        answers["fell"] = lambda prompt: [each.id for each in prompt.options if "Priest" in each.label]
    finish(
        open_game(save, post_game.begin(save, "League", sheet_of(save, "League", player).id, game)), answers
    )


def loot(games):
    return 30 * min(games, 2) + 70 * max(games - 2, 0)


def correct_entry(save, player, matches, change):
    """Replace or void the player's first change that matches."""
    sheet = sheet_of(save, "League", player)
    place, entry = next(found for found in sheet.season.changes(sheet.id) if matches(found[1].change))
    replacement = change and entry.model_copy(update={"change": change})
    campaigns.carry_out(
        save, "League", lambda season: Proposal(correct(season, place, replacement, "a slip"))
    )


def play_round(save, number, verdicts):
    """The name that comes first in the alphabet wins, but every third round is drawn."""
    season = campaigns.load(save, "League")
    plan = night.plan_for(season, week(number))
    campaigns.append(save, "League", [plan])
    for table in plan.tables:
        one, other = sorted(season.players[player].name for player in table.players)
        drawn = number % 3 == 0
        if number == 6 and not {one, other} & KEEP_THEIR_BOOKS:
            # With quiet answers nobody scores.
            program = scenario("dont-breathe")
            setup = replace(setup_for(program, names=(one, other)), played_on=week(number))
            finish(play := start_campaign_game(save, "League", program, setup, seed=1), {})
            game = play.id
        else:
            sides = ["--side", f"{one}:{4 if drawn else 9}", "--side", f"{other}:4"]
            game = tracker_json(
                "result", "add", "League", "--scenario", "Raid", "--date", week(number), *sides
            )["game"]
        verdicts[game] = {one: "drawn", other: "drawn"} if drawn else {one: "won", other: "lost"}
        for player in {one, other} & KEEP_THEIR_BOOKS:
            do_post_game(save, player, game, priest_dies=(player, number) == ("Anna", 7))


def state(save):
    return tracker_json("standings", "League"), [sheet_of(save, "League", name).warband for name in EVERYONE]


def test_a_season_with_a_latecomer_a_dropout_and_corrections(save, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text(ROSTER, encoding="utf-8")
    run("campaign", "new", "League", "--system", "trench-crusade")
    for name in EVERYONE[:5]:
        run("campaign", "join", "League", name, "--roster", roster)
    verdicts = {}
    for number in range(1, 13):
        if number == 4:
            run("campaign", "join", "League", "Fyodor", "--roster", roster)
        play_round(save, number, verdicts)
        if number == 5:
            game = list(verdicts)[1]
            winner, loser = verdicts[game]
            run(
                "result",
                "correct",
                game,
                "--side",
                f"{winner}:1",
                "--side",
                f"{loser}:4",
                "--reason",
                "misread",
            )
            verdicts[game] = {winner: "lost", loser: "won"}
        if number == 6:
            correct_entry(
                save,
                "Anna",
                lambda change: getattr(change, "reason", "") == "loot",
                Funds(amounts={"ducats": 10}),
            )
            run(
                "campaign",
                "grant",
                "League",
                "Boris",
                "--funds",
                "ducats:20",
                "--points",
                5,
                "--reason",
                "handicap",
            )
        if number == 7:
            correct_entry(save, "Anna", lambda change: isinstance(change, Remove), None)
        if number == 8:
            run("campaign", "withdraw", "League", "Eva")
            evas_games = sum("Eva" in sides for sides in verdicts.values())
    voided = [game for game, sides in verdicts.items() if not KEEP_THEIR_BOOKS & set(sides)][-1]
    run("result", "correct", voided, "--status", "void", "--reason", "wrong warband")
    del verdicts[voided]

    tally = {name: Counter(sides[name] for sides in verdicts.values() if name in sides) for name in EVERYONE}
    points = {
        name: sum(POINTS[verdict] * count for verdict, count in tally[name].items()) for name in EVERYONE
    }
    points["Boris"] += 5
    table, warbands = state(save)
    assert len(verdicts) == 3 * 2 + 5 * 3 + 4 * 2 - 1
    assert tally["Eva"].total() == evas_games
    assert table == [
        {
            "rank": 1 + sum(other > points[name] for other in points.values()),
            "player": name,
            "played": tally[name].total(),
            **{verdict: tally[name][verdict] for verdict in POINTS},
            "points": points[name],
        }
        for name in sorted(EVERYONE, key=lambda name: -points[name])
    ]

    anna, boris, *untouched, fyodor = warbands
    annas, fyodors = tally["Anna"].total(), tally["Fyodor"].total()
    assert anna.strongbox == {"ducats": 700 - 350 + loot(annas) - 20}
    # The priest was dead when that game's experience was given.
    assert [(model.name, model.games, model.experience) for model in anna.models] == [
        ("Captain", annas, annas),
        ("Priest", annas, annas - 1),
    ]
    # Fyodor came after three games: the fourth game's threshold, and 4 experience for each.
    assert fyodor.strongbox == {"ducats": 1000 - 350 + loot(fyodors)}
    assert fyodor.details["unshared experience"] == 12
    assert [len(model.skills) for model in fyodor.models] == [sum(fyodors >= at for at in (2, 4, 7, 10))] * 2
    assert [each.strongbox["ducats"] for each in (boris, *untouched)] == [370, 350, 350, 350]

    with save.write() as session:
        for row in session.exec(select(Game)):
            row.sqlmodel_update({"summary": "", "finished": False, "played_on": week(0)})
    assert diagnose(save).problems == []
    assert state(save) == (table, warbands)
