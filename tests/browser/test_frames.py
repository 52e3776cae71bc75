"""The page starts in any kind of frame, and the demo host page talks to it."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    PARTITIONED,
    UNOPTIMISED,
    WITHOUT_GPU,
    draw_a_card,
    launch_options,
    serve,
    wait_until_kept_offline,
    wait_until_playable,
)
from tests.browser.table import button, centre, choose, expect_table

DENY_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    const get = () => { throw new DOMException("Access is denied", "SecurityError"); };
    Object.defineProperty(window, name, { get, configurable: true });
}
"""
HOST_PAGE = """<!doctype html><link rel="icon" href="data:,"><input autofocus>
<div style="height: 150vh"></div><iframe src="{address}" width="640" height="520" {extra}></iframe>
"""


@pytest.mark.parametrize(
    ("host_name", "extra", "init_script"),
    [
        pytest.param("127.0.0.1", "", None, id="same-site"),
        pytest.param("localhost", "", None, id="cross-site"),
        pytest.param("localhost", 'sandbox="allow-scripts"', None, id="sandboxed"),
        pytest.param("127.0.0.1", "", DENY_STORAGE, id="storage denied"),
    ],
)
def test_it_starts_in_a_frame_and_steals_no_focus(
    open_game, host, tmp_path, host_name, extra, init_script
):
    markup = HOST_PAGE.format(address=host.url + "?embed=1&deal=2", extra=extra)
    (tmp_path / "index.html").write_text(markup)
    with serve(tmp_path) as other:
        other.faults["/"] = lambda status, _, body: (status, {}, markup.encode())  # No policy.
        address = other.url.replace("127.0.0.1", host_name)
        page = open_game(address, wait=False, init_script=init_script, service_workers="allow")
        game = page.frame_locator("iframe")
        wait_until_playable(game)
        expect(page.locator("input")).to_be_focused()
        assert page.evaluate("scrollY") == 0
        draw_a_card(game)


@pytest.fixture
def framed_elsewhere(host, tmp_path):
    """The address of a page on another site, with the game in a frame."""
    markup = HOST_PAGE.format(address=host.url + "?embed=1&deal=2", extra="")
    (tmp_path / "index.html").write_text(markup)
    with serve(tmp_path) as other:
        other.rules = {}
        yield other.url.replace("127.0.0.1", "localhost")


def test_a_frame_lets_its_host_scroll_and_leaves_its_history_alone(open_game, framed_elsewhere):
    page = open_game(framed_elsewhere, wait=False, touch=True)
    game = page.frame_locator("iframe")
    wait_until_playable(game)
    entries = page.evaluate("history.length")
    page.locator("iframe").scroll_into_view_if_needed()
    choose(game, "Settings")
    button(game, "Close").click()
    assert page.evaluate("history.length") == entries
    tools = page.context.new_cdp_session(page)
    page.locator("body").evaluate("(body) => (body.style.paddingBottom = '100vh')")

    def swipe(x, y, by):
        steps = [("touchMove", y + by * step / 8) for step in range(1, 9)]
        for kind, height in (("touchStart", y), *steps):
            points = [{"x": x, "y": height}]
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_timeout(200)  # A finger that rests before it lifts starts no fling.
        tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def wheel(x, y, by):
        page.mouse.move(x, y)
        page.mouse.wheel(0, -by)
        page.wait_for_timeout(500)

    def scrolls(gesture, part, by):
        page.locator("iframe").evaluate("(frame) => frame.scrollIntoView({ block: 'center' })")
        before = page.evaluate("scrollY")
        gesture(*centre(game.locator(part)), by)
        return page.evaluate("scrollY") != before

    # On this deal the last card of column 3 can be played, and that of column 1 cannot.
    legal, covered, other = (f".card:nth-child({number})" for number in (31, 3, 29))
    for part in ("#waste", "#pile-d", covered, other):
        assert [scrolls(swipe, part, by) for by in (-90, 90)] == [True, True], part
    assert scrolls(wheel, legal, 90)
    assert not scrolls(swipe, legal, 40)  # That drags the card.
    for names in ([], ["Settings"]):  # The second is long enough to scroll itself.
        choose(game, *names)
        assert [scrolls(gesture, "#dialog-body", 90) for gesture in (swipe, wheel)] == [True, True]


def draw_and_come_back(page, address):
    """The frame after a draw and another visit to its host page."""
    game = page.frame_locator("iframe")
    page.goto(address)
    wait_until_playable(game)
    draw_a_card(game)
    page.reload()
    wait_until_playable(game)
    return game


def test_a_cross_site_frame_that_is_denied_storage_says_so_and_plays(
    browser, framed_elsewhere, console, tmp_path
):
    # This is the browser's own setting that lets no site save data.
    settings = tmp_path / "profile/Default/Preferences"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"profile": {"default_content_setting_values": {"cookies": 2}}}')
    options = launch_options(UNOPTIMISED, WITHOUT_GPU)
    with browser.browser_type.launch_persistent_context(settings.parents[1], **options) as context:
        console.watch(context)
        game = draw_and_come_back(context.pages[0], framed_elsewhere)
        expect(game.locator("#talk")).to_contain_text("won’t let Golf save")
        expect_table(game, deal=2, moves="")


def test_a_cross_site_frame_with_storage_of_its_own_saves_there(
    host, framed_elsewhere, own_browser, new_context
):
    partitioned = own_browser(PARTITIONED, bare=True)
    page = new_context(browser=partitioned, service_workers="allow").new_page()
    game = draw_and_come_back(page, framed_elsewhere)
    expect_table(game, deal=2, moves="d")
    wait_until_kept_offline(page.frames[1])
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html"))
    page.goto(host.url + "blank")
    assert page.evaluate("localStorage.length") == 0


def test_the_demo_page_gives_a_snippet_and_drives_its_frame(open_game, host, axe):
    page = open_game("embed.html", wait=False)
    game = page.frame_locator("iframe")
    wait_until_playable(game)
    assert (
        f'<iframe src="{host.url}index.html?embed=1&amp;deal=2&amp;rules=standard"'
        in page.locator("#snippet").input_value()
    )
    expect(page.locator("#messages")).to_contain_text("golf:ready")
    assert [each.path for each in host.transfers].count("/index.html") == 1
    page.get_by_role("button", name="Deal 617").click()
    expect(game.locator("html")).to_have_attribute("data-deal", "617")
    page.get_by_role("button", name="Ask for the state").click()
    expect(page.locator("#messages li").first).to_contain_text('"golf:state"')
    assert axe(page) == []
