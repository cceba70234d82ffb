"""Two laptops merge: the union, the four conflicts, and what each choice comes to.

A win is worth 15 points, a draw 10 and a loss 7. Each warband starts with 490 ducats left.
"""

import json
from datetime import timedelta

import pytest

from tests.support.commands import tracker
from tests.support.laptops import NAME, Laptop, club, long_ago
from tests.support.saves import on, refusal, rows, sql
from tracker.campaign.ledger import RulesAgreed, WarbandChanged
from tracker.campaign.warband.changes import Amend, Conclude, Funds, Recruit, Tally
from tracker.campaign.warband.owed import awaited
from tracker.campaign.warband.state import Model
from tracker.engine.commands import Answer
from tracker.service.history.replay import open_replay, write_account
from tracker.service.save import Save
from tracker.service.saves.importing import NeedsChoices, NeedsMerging, check_export, import_campaign
from tracker.service.summaries import unfinished_games
from tracker.storage.backups import list_backups
from tracker.storage.errors import SaveReplaced

KEEPS = ["here", "file", "both"]


@pytest.fixture
def pair(tmp_path):
    laptops = club(tmp_path)
    yield laptops
    for laptop in laptops:
        laptop.save.close()


def conflicts(laptop, other):
    before = rows(laptop.path)
    with pytest.raises(NeedsChoices) as refused:
        laptop.take(other)
    assert rows(laptop.path) == before
    return refused.value.conflicts


def settle(here, away, keep):
    """Choose here. The other laptop then follows unasked, the old file is harmless, and a backup is kept."""
    old_file, before = away.export("old"), rows(here.path)
    assert rows(here.take(old_file, keep).backup) == before
    assert not here.take(old_file).added
    away.take(here)
    assert not here.take(away).added
    assert here.state() == away.state()


def test_the_union_is_the_same_in_both_directions(pair):
    here, away = pair
    here.join("Vera")
    away.join("Gleb")
    away.recruit("Gleb", "Lev")
    here.paper(Vera=5, Anna=2)
    away.start("Gleb", "Boris").until("trenches").act("concede", "2", "concede").finish()
    here.grant("Anna", 2, ducats=10)
    away.grant("Anna", 3, ducats=25)
    numbered = {record.position: record.uid for record in here.season.records}
    files = here.export(), away.export()
    here.take(files[1])
    away.take(files[0])
    assert here.points == {"Vera": 15, "Gleb": 15, "Anna": 7 + 2 + 3, "Boris": 7}
    assert (here.ducats("Anna"), here.models("Gleb"), here.models("Vera")) == (525, ["Lev"], [])
    assert here.state() == away.state()
    assert numbered.items() <= {record.position: record.uid for record in here.season.records}.items()
    assert not here.take(away).added
    assert not list_backups(here.path)


def test_a_newcomers_half_played_game_and_post_game_go_on_under_another_number(pair):
    here, away = pair
    here.join("Vera")
    away.join("Gleb")
    away.recruit("Gleb", "Lev")
    away.post_game("Gleb", away.paper(Gleb=1, Anna=0))
    away.start("Gleb", "Boris").until("trenches")
    here.take(away)
    assert here.sheet("Gleb").id != away.sheet("Gleb").id
    here.resume(2).act("concede", "2", "concede").finish()
    here.resume(-1).finish()
    assert (here.points["Gleb"], here.points["Vera"]) == (30, 0)
    assert [game.id for game in awaited(here.season, here.sheet("Gleb").id)] == [2]
    assert not away.take(here).settled
    assert here.state() == away.state()


def test_a_log_is_the_same_as_if_it_had_been_played_here(pair):
    """Fails when the engine writes a warband's position somewhere that `renumbered_members` misses."""
    here, away = pair
    here.join("Vera")
    away.join("Gleb")
    here.take(away)
    for laptop in pair:
        laptop.start("Gleb", "Boris").until("trenches").act("concede", "2", "concede").finish()
        laptop.post_game("Gleb", 1).finish()
    here.take(away)
    # A seal has a random salt.
    log = "SELECT data FROM log_entry WHERE game_id = ? AND data NOT LIKE '%\"salt\"%' ORDER BY position"
    assert sql(here.path, log, 1) == sql(here.path, log, 2)
    assert sql(here.path, log, -1) == sql(here.path, log, -2)


def test_one_days_games_count_in_the_order_they_were_entered(pair):
    here, away = pair
    settings = here.season.settings
    dearer = settings.model_copy(update={"scoring": settings.scoring.model_copy(update={"win": 100})})
    here.write([RulesAgreed(settings=dearer, from_game=2)])
    away.paper(Anna=1, Boris=0)
    here.paper(Anna=0, Boris=1)
    here.take(away)
    away.take(here)
    assert here.points == away.points == {"Anna": 15 + 7, "Boris": 7 + 100}


def test_laptops_that_have_the_same_games_in_two_orders_come_to_agree(pair):
    """Saves that swapped games before they were upgraded can be so."""
    here, away = pair
    here.paper(Anna=1, Boris=0)
    here.paper(Anna=0, Boris=1)
    away.take(here)
    sql(away.path, "UPDATE game SET clock = 1 WHERE id = 2")
    assert here.state() != away.state()
    here.take(away)
    away.take(here)
    assert here.state() == away.state()


def test_what_is_written_in_one_step_keeps_its_order(pair):
    here, away = pair
    names = [f"Model {number}" for number in range(20)]
    here.edit("Anna", *(Recruit(model=Model(id=name, name=name)) for name in names))
    sheet = here.path.with_name("results.csv")
    lines = (f"2026-03-01,Raid,Anna,{score},Boris,0" for score in range(20))
    sheet.write_text("\n".join(["date,scenario,player 1,score 1,player 2,score 2", *lines]), encoding="utf-8")
    on(here.path, "result", "import", NAME, sheet)
    away.take(here)
    for laptop in pair:
        assert laptop.models("Anna")[4:] == names
        assert [game.sides[0].score for game in laptop.season.games] == list(range(20))


def test_a_laptop_whose_clock_is_behind_still_writes_after_what_it_has_seen(pair):
    here, away = pair
    place = here.grant("Anna", 2)
    here.paper(Anna=0, Boris=0)
    for table in ("ledger_entry", "game"):
        sql(
            here.path, f"UPDATE {table} SET clock = clock + ?", timedelta(days=1) // timedelta(microseconds=1)
        )
    away.take(here)
    away.correct(place, points=5)
    away.paper(Anna=1, Boris=0)
    here.take(away)
    assert here.points["Anna"] == 5 + 10 + 15
    assert [game.id for game in here.season.games] == [1, 2]


@pytest.mark.parametrize(
    ("keep", "points", "roster"),
    [
        ("here", {"Vera": 15 + 7 + 1}, "Mira"),
        ("file", {"Vera": 15 + 7 + 1}, "Lev"),
        ("both", {"Vera": 15, "vera 2": 7 + 1}, "Mira"),
    ],
)
def test_one_name_joined_twice(pair, keep, points, roster):
    here, away = pair
    here.paper(Vera=3, Anna=0)
    here.recruit("Vera", "Mira")
    away.paper(vera=0, Boris=3)
    away.recruit("vera", "Lev")
    away.grant("vera", 1)
    [conflict] = conflicts(here, away)
    assert (conflict.kind, conflict.what) == ("name", "Vera joined on both laptops.")
    assert not any("leaves" in line for line in here.take(away, keep, dry_run=True).changes)
    settle(here, away, keep)
    table = {name.lower(): total for name, total in here.points.items()}
    assert table == {"anna": 7, "boris": 15} | {name.lower(): total for name, total in points.items()}
    assert here.models("Vera") == [roster]


def pay_out(laptop, loot, ransom):
    """Anna's post-game of game 1, as its last answer writes it."""
    anna, boris, game = laptop.sheet("Anna").id, laptop.sheet("Boris").id, laptop.season.game(1).uid
    changes = [
        (boris, Funds(amounts={"ducats": ransom})),
        (anna, Funds(amounts={"ducats": loot})),
        (anna, Conclude()),
    ]
    laptop.write([WarbandChanged(warband=whose, change=change, game=game) for whose, change in changes])


@pytest.fixture
def post_game_twice(pair):
    here, away = pair
    here.paper(Anna=3, Boris=0)
    away.take(here)
    pay_out(here, 100, 1)
    pay_out(away, 50, 2)
    return pair


@pytest.mark.parametrize(("keep", "loot", "ransom"), [("here", 100, 1), ("file", 50, 2), ("both", 150, 3)])
def test_one_post_game_done_twice(post_game_twice, keep, loot, ransom):
    here, away = post_game_twice
    [conflict] = conflicts(here, away)
    assert conflict.what == "Anna did the post-game of game 1 on both laptops."
    assert ("+100" in conflict.ways["here"], "+50" in conflict.ways["file"]) == (True, True)
    settle(here, away, keep)
    assert (here.ducats("Anna"), here.ducats("Boris")) == (490 + loot, 490 + ransom)


def test_laptops_that_each_kept_their_own_post_game_are_asked_once_more(post_game_twice):
    here, away = post_game_twice
    files = here.export(), away.export()
    here.take(files[1], "here")
    away.take(files[0], "here")
    assert [conflict.kind for conflict in conflicts(here, away)] == ["post-game"]
    settle(here, away, "file")
    assert here.ducats("Anna") == 490 + 50


@pytest.mark.slow
@pytest.mark.parametrize("is_done_first", [True, False])
def test_a_post_game_begun_on_both_laptops_is_listed_no_more_once_it_is_done(pair, is_done_first):
    here, away = pair
    here.paper(Anna=3, Boris=0)
    away.take(here)
    here.post_game("Anna", 1)
    begun = away.post_game("Anna", 1)
    if is_done_first:
        begun.finish()
    here.take(away)
    if not is_done_first:
        here.post_game("Anna", 1).finish()

    assert not away.take(here).settled
    assert (unfinished_games(here.save), unfinished_games(away.save)) == ([], [])
    assert here.state() == away.state()
    assert not here.take(away).added


def test_each_side_may_do_its_post_game_on_its_own_laptop(pair):
    here, away = pair
    here.paper(Anna=3, Boris=0)
    away.take(here)
    here.post_game("Anna", 1).finish()
    away.post_game("Boris", 1).finish()
    expected = here.sheet("Anna").warband, away.sheet("Boris").warband
    assert not here.take(away).settled
    assert (here.sheet("Anna").warband, here.sheet("Boris").warband) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keep", "hired"), [("here", ["Mira"]), ("file", ["Lev II"]), ("both", ["Mira", "Lev II"])]
)
def test_one_post_game_played_on_in_two_ways_keeps_its_recruits_apart(pair, keep, hired):
    here, away = pair
    here.post_game("Anna", here.paper(Anna=3, Boris=0))
    away.take(here)
    [(uid,)] = sql(here.path, "SELECT uid FROM game WHERE id = -1")
    for laptop, name in ((here, "Mira"), (away, "Lev")):
        players = laptop.resume(-1)
        if laptop is away:
            players.send(Answer(players.prompt.example)).undo()
        players.finish()
        laptop.edit("Anna", Recruit(model=Model(id=f"{uid[:8]}-1", name=name)))
    away.edit("Anna", Amend(model=f"{uid[:8]}-1", name="Lev II"))
    once = here.ducats("Anna") - 490
    assert [conflict.kind for conflict in conflicts(here, away)] == ["post-game"]
    settle(here, away, keep)
    assert here.models("Anna")[4:] == hired
    assert here.ducats("Anna") == 490 + once * len(hired)


@pytest.mark.parametrize(("keep", "points"), [("here", 4), ("file", 0), ("both", 0)])
def test_two_corrections_of_one_entry(pair, keep, points):
    here, away = pair
    place = here.grant("Anna", 2)
    away.take(here)
    here.correct(place, points=4)
    away.correct(place)
    [conflict] = conflicts(here, away)
    assert "campaign points +2" in conflict.what
    assert "campaign points +4" in conflict.ways["here"]
    assert conflict.ways["file"] == "The entry is void. Reason: misread"
    settle(here, away, keep)
    assert here.points["Anna"] == points


def test_a_choice_comes_after_all_that_it_settles(post_game_twice):
    """With equal clocks, their random uids would put them in order."""
    here, away = post_game_twice
    latest = max(record.clock for laptop in (here, away) for record in laptop.season.records)
    here.take(away, "here")
    assert min(record.clock for record in here.season.records if record.entry.kind == "correction") > latest


def test_the_same_correction_on_both_is_no_conflict(pair):
    here, away = pair
    place = here.grant("Anna", 2)
    here.paper(Anna=3, Boris=0)
    away.take(here)
    for laptop in pair:
        laptop.correct(place, points=4)
        laptop.correct_result(1, 0, 3)
    assert not here.take(away).settled
    assert here.points == {"Anna": 7 + 4, "Boris": 15}


@pytest.mark.parametrize(("keep", "points"), [("here", 10), ("file", 7), ("both", 7)])
def test_two_corrections_of_one_result_leave_its_post_game(pair, keep, points):
    here, away = pair
    here.paper(Anna=3, Boris=0)
    away.take(here)
    with long_ago():
        here.correct_result(1, 3, 3)
    away.correct_result(1, 0, 3)
    pay_out(away, 50, 0)
    [conflict] = conflicts(here, away)
    assert (conflict.kind, "Anna 0 : 3 Boris" in conflict.ways["file"]) == ("correction", True)
    settle(here, away, keep)
    assert (here.points["Anna"], here.ducats("Anna")) == (points, 540)


@pytest.fixture
def game_twice(pair):
    """Boris concedes here. Away, Anna finds a mine, concedes and does her post-game."""
    here, away = pair
    here.start().until("trenches")
    away.take(here)
    here.resume(1).act("concede", "2", "concede").finish()
    away.resume(1).act("reveal-mine", ["12"]).act("concede", "1", "concede").finish()
    pay_out(away, 50, 0)
    return pair


@pytest.mark.slow
@pytest.mark.parametrize(("keep", "points", "loot"), [("here", 15, 0), ("file", 7, 50), ("both", 22, 50)])
def test_one_game_played_on_in_both_places(game_twice, keep, points, loot):
    here, away = game_twice
    [conflict] = conflicts(here, away)
    assert conflict.what == "Game 1, Don't Breathe, was played on both laptops."
    assert "Anna wins" in conflict.ways["here"]
    assert "Boris wins" in conflict.ways["file"]
    settle(here, away, keep)
    assert (here.points["Anna"], here.ducats("Anna")) == (points, 490 + loot)
    owed = awaited(here.season, here.sheet("Anna").id)
    assert [game.winner for game in owed] == ([] if keep == "file" else [0])


def test_a_version_that_gives_way_leaves_a_public_line_and_a_backup(game_twice):
    here, away = game_twice
    here.take(away, "here")
    before = rows(away.path)
    with pytest.raises(NeedsMerging):
        import_campaign(away.save, check_export(here.export()))
    with Save(away.path) as other_terminal:
        assert rows(away.take(here).backup) == before
        with pytest.raises(SaveReplaced), other_terminal.read() as session:
            session.connection()
    for laptop in (here, away):
        log = laptop.resume(1).log
        assert sum(line.startswith("An import took back") for line in log) == 1
        assert any(line.startswith("Seen before it was taken back") and "12" in line for line in log)


@pytest.mark.slow
@pytest.mark.parametrize(("keeps", "games"), [(("here", "file"), 1), (("both", "both"), 2)])
def test_laptops_that_choose_alike_at_the_same_time_agree(game_twice, keeps, games):
    here, away = game_twice
    files = here.export(), away.export()
    here.take(files[1], keeps[0])
    away.take(files[0], keeps[1])
    here.take(away)
    away.take(here)
    assert here.state() == away.state()
    assert len(here.season.games) == games


def test_laptops_that_each_kept_their_own_game_are_asked_once_more(game_twice):
    here, away = game_twice
    files = here.export(), away.export()
    here.take(files[1], "here")
    away.take(files[0], "here")
    assert [conflict.kind for conflict in conflicts(here, away)] == ["game"]
    settle(here, away, "file")
    assert (here.points["Anna"], here.ducats("Anna")) == (7, 540)


def test_a_battle_that_ends_alike_on_both_counts_its_kills_once(pair):
    here, away = pair
    here.start().until("trenches")
    away.take(here)
    for laptop in pair:
        laptop.resume(1).act("concede", "2", "concede").finish()
        anna, game = laptop.sheet("Anna"), laptop.season.game(1).uid
        kills = Tally(model=anna.warband.models[0].id, counter="kills", amount=2)
        laptop.write([WarbandChanged(warband=anna.id, change=kills, game=game, in_battle=True)])
    files = here.export(), away.export()
    here.take(files[1])
    away.take(files[0])
    assert not here.take(away).settled
    for laptop in pair:
        assert laptop.sheet("Anna").warband.models[0].counters == {"kills": 2}


def test_a_post_game_after_a_version_that_has_given_way_elsewhere_goes_with_it(game_twice):
    here, away = game_twice
    here.take(away, "here")
    boris = away.sheet("Boris").id
    away.write(
        [WarbandChanged(warband=boris, change=Funds(amounts={"ducats": 9}), game=away.season.game(1).uid)]
    )
    away.take(here)
    here.take(away)
    assert here.ducats("Boris") == away.ducats("Boris") == 490


def test_accounts_of_one_battle_are_no_conflict(pair):
    here, away = pair
    here.paper(Anna=3, Boris=0)
    away.take(here)
    with long_ago():
        write_account(away.save, 1, "Anna", "A first draft.")
    write_account(away.save, 1, "Boris", "Mud everywhere.")
    write_account(here.save, 1, "Anna", "We held the line.")
    away.correct_result(1, 3, 3)
    here.take(away)
    away.take(here)
    for laptop in pair:
        told = {account.author: account.text for account in open_replay(laptop.save, 1).accounts}
        assert told == {"Anna": "We held the line.", "Boris": "Mud everywhere."}
        assert laptop.points["Anna"] == 10


def test_what_may_have_been_entered_twice_is_kept_with_a_warning(pair):
    here, away = pair
    for laptop in pair:
        laptop.paper(Anna=3, Boris=0)
        laptop.recruit("Boris", "Lev")
        laptop.write([RulesAgreed(settings=laptop.season.settings)])
    result, rules, models = here.take(away).warnings
    assert "Anna 3 : 0 Boris" in result
    assert "void game 2" in result
    assert "rules were changed on both" in rules
    assert "Boris added models on both" in models
    assert here.models("Boris")[4:] == ["Lev", "Lev 2"]


def test_the_command_names_each_conflict_and_takes_a_choice_for_each(post_game_twice):
    here, away = post_game_twice
    here.join("Vera")
    away.join("Vera")
    file, before = away.export(), rows(here.path)
    told = refusal(here.path, "import", file, "--merge")
    assert (
        told.index("Anna did the post-game") < told.index("Vera joined on both") < told.index("--keep here")
    )
    stopped = tracker("--save", here.path, "import", file, "--merge", "--json")
    listed = [(each["kind"], each["kept"]) for each in json.loads(stopped.stdout)["conflicts"]]
    assert (stopped.exit_code, listed) == (1, [("post-game", None), ("name", None)])
    assert "3 times, for 2 conflicts" in refusal(here.path, "import", file, *["--keep", "here"] * 3)
    choices = ("import", file, "--merge", "--keep", "file", "--keep", "both")
    assert "Vera 2 joins the table" in on(here.path, *choices, "--dry-run")
    assert (rows(here.path), list_backups(here.path)) == (before, [])
    report = json.loads(on(here.path, *choices, "--json"))
    assert [each["kept"] for each in report["conflicts"]] == ["file", "both"]
    assert rows(report["backup"]) == before
    assert (here.ducats("Anna"), len(here.points)) == (540, 4)


def test_a_merged_campaign_reaches_a_new_laptop_whole(post_game_twice, tmp_path):
    here, away = post_game_twice
    here.take(away, "file")
    third = Laptop(tmp_path / "third.sqlite")
    third.take(here)
    assert rows(third.path) == rows(here.path)
    assert "already has all" in on(third.path, "import", here.export(), "--as", NAME)
