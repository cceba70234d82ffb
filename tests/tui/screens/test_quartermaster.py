from tests.support.screens import screen_text, showing
from tests.support.warbands import anna, league, paper_game
from tracker.campaign.warband.catalogue import price_list
from tracker.service.campaign import post_game
from tracker.service.history.warband_figures import careers
from tracker.tui import routes
from tracker.tui.screens.warband.roster import RosterScreen

ROSTER = """name,type,ducats,tags,kit
Olga,Lieutenant,80,elite;leader,Pistol
Pyotr,Trench Cleric,60,elite,
Ivan,Yeoman,30,,
Fyodor,Yeoman,30,,
Gleb,Yeoman,30,,
"""


async def with_prices(save, tmp_path):
    (path := tmp_path / "prices.csv").write_text("name,ducats\nShotgun,10\nSniper Rifle,35\nSword,4\n")
    async with showing(RosterScreen("League", league(save, ROSTER).id), save) as pilot:
        await pilot.press("l")
        pilot.app.focused.value = str(path)
        await pilot.press("ctrl+s")
        assert "Sniper Rifle: ducats 35" in screen_text(pilot.app)
        await pilot.press("enter")
    assert len(price_list(anna(save).season)) == 3
    return routes.game(post_game.begin(save, "League", anna(save).id, paper_game(save)))


async def test_a_whole_post_game_with_real_dice_takes_35_keys_and_a_name(save, tmp_path):
    """After a paper game, which asks the most."""
    before_the_name = [
        *("enter",),  # everybody played
        *("1", "space", "3", "space", "4", "enter"),  # three casualties
        *("enter",),  # no deeds
        *("1", "enter", "5", "enter", "3", "1", "enter"),  # one dies, one lives, and a leg wound
        *("4", "6", "enter"),  # a promotion
        *("n", "6", "4", "1", "enter", "1", "1"),  # the Trench Merchant, for 2 Glory
        *("2", "1"),  # hire a Yeoman
    ]
    after_it = ["tab", "enter", "3", "2", "enter", "5", "1"]
    async with showing(await with_prices(save, tmp_path), save) as pilot:
        await pilot.press(*before_the_name, *"Lev", *after_it)
        assert "Ivan leaves the roster: dead" in screen_text(pilot.app)
        await pilot.press("enter")
    assert len(before_the_name) + len(after_it) + 1 <= 35
    warband = anna(save).warband
    assert [(m.name, m.type, m.tags, m.injuries, m.cost["ducats"]) for m in warband.models] == [
        ("Olga", "Lieutenant", ("elite", "leader"), ("Leg Wound",), 80),
        ("Pyotr", "Trench Cleric", ("elite",), (), 60),
        ("Fyodor", "Yeoman", ("elite",), (), 30),
        ("Gleb", "Yeoman", (), (), 30),
        ("Lev", "Yeoman", (), (), 30 + 10),
    ]
    assert warband.strongbox == {"ducats": 700 - 230 + 110 - 40, "glory": 2}
    olga = "\n".join(careers(anna(save).season).details[0])
    told = ("Don't Breathe, against Boris", "was put out of action", "rolled 31 on D66: Leg Wound")
    assert [words for words in told if words not in olga] == []


async def test_offers_are_searched_by_typing_and_an_unlisted_item_can_be_typed(save, tmp_path):
    async with showing(await with_prices(save, tmp_path), save) as pilot:
        await pilot.press("enter", "enter", "enter", "3", "1", "enter", "n", *"111", "enter", "1")
        await pilot.press("3", *"rif")
        assert ["Sniper Rifle" in (text := screen_text(pilot.app)), "Shotgun" in text] == [True, False]
        await pilot.press("down", "enter", "enter", "2")
        await pilot.press("3", *"Sw", "tab", "7", "enter", "2", "1", "enter")
    assert [(item.name, item.cost) for item in anna(save).warband.models[1].kit] == [
        ("Sniper Rifle", {"ducats": 35}),
        ("Sw", {"ducats": 7}),
    ]
