"""A frame that would lose its games carries them to Golf's own tab, and nowhere else.

Chromium stands in for WebKit here. tests/other_browsers has the real one.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PARTITIONED, reload, serve, wait_until_playable
from tests.browser.table import button, choose, expect_table, pile, play
from tests.support import LOSS

AS_WEBKIT = "window.WebKitPoint = class {};"
HOST_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script>heard = []; onmessage = (event) => heard.push(event.data.type)</script>
<iframe src="{address}?embed=1&deal=2" width="640" height="520" {extra}></iframe>"""
TRIES = "() => Object.keys(localStorage).filter((key) => key.startsWith('golf.try.')).length"


@pytest.fixture
def finish_in_frame(host, tmp_path, own_browser, new_context):
    """Finishes a game in a frame on another site, whose storage is apart from Golf's own."""
    browser = own_browser(PARTITIONED, bare=True)
    with serve(tmp_path) as other:

        def finish_in_frame(extra="", script=AS_WEBKIT, headers=()):
            markup = HOST_PAGE.format(address=host.url, extra=extra).encode()
            other.faults["/"] = lambda *_: (200, dict(headers), markup)
            page = new_context(browser=browser, init_script=script).new_page()
            page.goto(other.url.replace("127.0.0.1", "localhost"))
            game = page.frame_locator("iframe")
            wait_until_playable(game)
            pile(game, LOSS[0]).click()
            play(page.frames[1], LOSS[1:])
            expect_table(game, status="lost")
            return page, game

        yield finish_in_frame


def test_one_tap_carries_the_games_and_the_host_learns_nothing(finish_in_frame, host):
    page, game = finish_in_frame()
    with page.context.expect_page() as opened:
        button(game, "Keep my games").click()
    tab = opened.value
    wait_until_playable(tab)
    expect(tab.locator("#talk")).to_contain_text("Your games are here now")
    assert (tab.url, tab.evaluate(TRIES)) == (host.url, 1)
    assert set(page.evaluate("heard")) == {"golf:ready", "golf:move", "golf:finished"}
    choose(tab, "Settings", "Erase my games", "Erase them now")
    expect(tab.locator("#talk")).to_contain_text("erased")
    reload(tab)
    assert tab.evaluate(TRIES) == 0


def test_a_tab_takes_nothing_from_an_opener_of_another_origin(finish_in_frame, host):
    page, game = finish_in_frame()
    with page.context.expect_page() as opened:
        button(game, "Keep my games").click()
    opened.value.close()
    save = game.locator("html").evaluate("() => golfCarried")
    with page.context.expect_page() as opened:
        page.evaluate("([save, url]) => { golfCarried = save; open(url); }", [save, host.url])
    tab = opened.value
    wait_until_playable(tab)
    choose(tab, "Settings")
    assert tab.evaluate(TRIES) == 0


@pytest.mark.parametrize(
    "host_page",
    [
        {"extra": 'sandbox="allow-scripts allow-same-origin"'},
        {"headers": {"Cross-Origin-Opener-Policy": "same-origin"}},
    ],
    ids=["no pop-ups", "no opener"],
)
def test_a_host_that_forbids_it_leaves_the_export(finish_in_frame, console, host_page):
    console.expect("Blocked opening")
    _, game = finish_in_frame(**host_page)
    button(game, "Keep my games").click()
    expect(game.locator("#talk")).to_contain_text("does not let Golf move your games")
    expect(button(game, "Export my games")).to_be_visible()


@pytest.mark.parametrize(
    "options", [{"script": ""}, {"extra": 'sandbox="allow-scripts"'}], ids=["lasting", "no origin"]
)
def test_it_is_not_offered_where_it_is_needless_or_cannot_work(finish_in_frame, options):
    _, game = finish_in_frame(**options)
    expect(game.locator("#talk button").first).to_be_visible()
    expect(button(game, "Keep my games")).to_have_count(0)
