from tests.support.seasons import play, season_of, week
from tracker.campaign import night
from tracker.campaign.outlook import briefing


def test_the_chat_text_has_the_latest_results_and_the_next_pairings():
    season = play(play(season_of(("Ada", "Bo", "Cy")), "Ada 9 1 Cy"), "Ada 4 2 Bo")
    text = briefing(season.after([night.plan_for(season, week(3))]), [])
    assert "Latest results\n- 2026-01-15, raid, Ada 4 : 2 Bo, Ada won\n\n" in text
    assert "Pairings for 2026-01-22\n- Bo – Cy\n- Bye: Ada" in text
    assert "=2. Bo" in text


def test_names_stay_text_in_a_chat():
    text = briefing(play(season_of(("@here", "**Bo**", "<@12>")), "@here 3 1 **Bo**"), ["_Cy_ is late."])
    assert not any(markup in text for markup in ("@here", "**", "<@1", " _Cy"))
    assert r"\*\*Bo\*\*" in text


def test_a_big_leagues_text_fits_one_message_and_says_what_is_left_out():
    names = [f"Player{number}" for number in range(300)]
    season = season_of(names)
    season = play(
        season, *(f"{a} 2 1 {b}" for a, b in zip(names[:80], names[80:160], strict=True)), day=week(1)
    )
    text = briefing(season, [f"{name} owes something." for name in names])
    standings = text.split("\n\n")[1].splitlines()
    assert len(text) <= 4096
    assert standings[-1] == f"And {300 - len(standings[1:-1])} more."
    assert f"{300 * 299 // 2 - 80} pairs" in text
