"""Challenges and the streak on a small phone, and what they take from the browser."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from golf_core import Game
from tests.browser.harness import wait_until_playable
from tests.browser.table import choose, game_on, play
from tests.browser.test_languages import SURVEY
from tests.browser.test_layout import CLASHES
from tests.support import LOSS, WIN, hasty_line

NAME = "W" * 24
LEFT, LEFT_LATER = ("-".join([moves] * 9) for moves in ("x", "dx"))
OTHER_LOSS = "d" + hasty_line(Game(2, moves="d").position)


def test_a_long_name_fits_everywhere_and_the_moves_leave_the_address(open_game, host):
    page = open_game(f"?deal=2&rival={NAME}&rival-moves={WIN}", viewport=(320, 568))
    assert page.url == f"{host.url}?deal=2"
    assert page.evaluate(SURVEY)[1] == []
    play(page, LOSS)
    assert (page.evaluate(SURVEY)[1], page.evaluate(CLASHES)) == ([], [])
    choose(page, "Statistics")
    expect(page.locator("#statistics-dialog")).to_contain_text(NAME)
    assert page.evaluate(SURVEY)[1] == []
    for query in (
        f"deal=2&reply-to={LOSS}&rival-moves={OTHER_LOSS}",
        f"course=1&reply-to={LEFT}&reply-to-name={NAME}&rival-moves={LEFT_LATER}",
    ):
        page.goto(f"{host.url}?rival={NAME}&{query}")
        wait_until_playable(page)
        expect(page.locator("#challenge-dialog")).to_contain_text(NAME)
        assert (page.evaluate(SURVEY)[1], "moves" in page.url) == ([], False)


def test_an_ending_has_room_for_the_streak_and_the_menu_has_its_mark(new_context, host):
    page = new_context(viewport=(320, 568)).new_page()
    for day, query in ((24, "daily=today"), (25, "deal=2")):
        page.clock.set_fixed_time(datetime(2026, 12, day, 9))
        page.goto(f"{host.url}?{query}")
        wait_until_playable(page)
        play(page, hasty_line(game_on(page).position))
    expect(page.locator("#talk")).to_contain_text("your 1-day streak")
    expect(page.locator("#talk button").last).to_have_text("Today’s deal")
    expect(page.locator("#menu")).to_have_accessible_description("Your streak needs a daily deal.")
    assert page.evaluate(CLASHES) == []


@pytest.mark.parametrize(("locale", "first"), [("en-US", "Su"), ("en-GB", "Mo")])
def test_the_week_starts_on_the_visitors_own_day(open_game, locale, first):
    page = open_game("?deal=2", locale=locale)
    choose(page, "Daily deals")
    expect(page.locator(".calendar > small").first).to_have_text(first)


@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        (["zh-TW", "zh", "en-US"], "en"),
        (["zh-Hant-HK", "ja"], "ja"),
        (["zh-TW", "zh-CN", "en"], "zh-Hans"),
        (["zh-TW", "xx"], "zh-Hans"),
        (["zh-Hans-HK", "en"], "zh-Hans"),
    ],
)
def test_a_reader_of_traditional_chinese_gets_their_next_language_first(open_game, asked, shown):
    script = f"Object.defineProperty(navigator, 'languages', {{ value: {asked} }})"
    page = open_game("?deal=2", init_script=script, is_cold=True, wait=False)
    assert page.evaluate("golfLanguages.atStart") == shown
