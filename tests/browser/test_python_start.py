"""PyScript runs the game as it would any script, and a snapshot only ever makes that quicker."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    SNAPSHOT_CACHE,
    START_TIMEOUT_MS,
    draw_a_card,
    reload,
    wait_for_snapshot,
    wait_until_playable,
)
from tests.browser.table import expect_table

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1"
)
NOTE_GLOBALS = """
const globals = () => [fetch, indexedDB, WebAssembly.instantiateStreaming];
const before = globals();
window.areGlobalsUnchanged = () => globals().every((value, place) => value === before[place]);
"""
# Notes how PyScript's Pyodide was loaded, and how often the page was.
NOTE_SNAPSHOT_USE = """
sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1;
let loadPython;
Object.defineProperty(window, "golfLoadPython", {
    set: (given) => { loadPython = given; },
    get: () => (load, options) => loadPython((chosen) => {
        window.usedSnapshot = Boolean(chosen._loadSnapshot);
        return load(chosen);
    }, options),
});
"""
HANG_SECOND_START = """if (sessionStorage.loads === "2") {
    WebAssembly.instantiateStreaming = () => new Promise(() => console.log("hanging"));
}"""
ADD_SCRIPT = """(textContent) => document.body.append(
    Object.assign(document.createElement("script"), { type: "py", textContent }))"""
AWAITING_SCRIPT = """
import asyncio
from pyscript import document
await asyncio.sleep(0.01)
document.body.dataset.awaited = "yes"
"""
# Zeroes part of the snapshot. With `isDisguised`, its hash is made to match again.
DAMAGE_SNAPSHOT = f"""async ([start, end, isDisguised]) => {{
    const cache = await caches.open("{SNAPSHOT_CACHE}");
    const [request] = await cache.keys();
    const kept = await cache.match(request);
    const bytes = new Uint8Array(await kept.arrayBuffer()).fill(0, start, end);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const headers = new Headers(kept.headers);
    if (isDisguised) headers.set("Golf-Hash", btoa(String.fromCharCode(...digest)));
    await cache.put(request, new Response(bytes, {{ headers }}));
}}"""


@pytest.fixture
def new_context(new_context):
    return partial(new_context, is_cold=True)


@pytest.fixture
def returning(open_game):
    """A page that has drawn a card on deal 2, and kept a snapshot."""
    page = open_game("?deal=2", init_script=NOTE_SNAPSHOT_USE)
    draw_a_card(page)
    wait_for_snapshot(page)
    return page


def test_the_browsers_globals_are_put_back_and_python_can_await(open_game):
    page = open_game(init_script=NOTE_GLOBALS)
    wait_for_snapshot(page)
    for has_snapshot in (False, True):
        if has_snapshot:
            reload(page)
        page.evaluate(ADD_SCRIPT, AWAITING_SCRIPT)
        expect(page.locator("body")).to_have_attribute("data-awaited", "yes")
        assert page.evaluate("areGlobalsUnchanged()")


def test_later_visits_start_from_a_snapshot_that_freezes_no_chance(open_game):
    page = open_game("?level=any", init_script=NOTE_SNAPSHOT_USE)
    assert page.evaluate("usedSnapshot") is False
    wait_for_snapshot(page)
    deals = set()
    for _ in range(2):
        page.evaluate("localStorage.clear()")
        reload(page)
        assert page.evaluate("usedSnapshot") is True
        deals.add(page.get_attribute("html", "data-deal"))
        draw_a_card(page)
    assert len(deals) == 2


def test_it_starts_with_and_without_a_snapshot_while_the_clock_stands_still(new_context, open_game):
    context = new_context()
    context.clock.set_fixed_time("2026-12-24T11:00:00Z")
    page = open_game("?deal=2", context=context)
    wait_for_snapshot(page)
    reload(page)
    draw_a_card(page)


def test_an_iphone_ignores_a_desktops_snapshot_and_starts_from_its_own(returning):
    tools = returning.context.new_cdp_session(returning)
    tools.send("Emulation.setUserAgentOverride", {"userAgent": IPHONE})
    reload(returning)
    assert returning.evaluate("[usedSnapshot, sessionStorage.loads]") == [False, "2"]
    draw_a_card(returning)
    wait_for_snapshot(returning, name="iPhone")
    reload(returning)
    assert returning.evaluate("usedSnapshot") is True
    draw_a_card(returning)
    expect_table(returning, moves="ddd")


def test_a_damaged_snapshot_is_never_loaded(returning):
    returning.evaluate(DAMAGE_SNAPSHOT, [10**6, 10**7, False])
    reload(returning)
    assert returning.evaluate("[usedSnapshot, sessionStorage.loads]") == [False, "2"]
    expect_table(returning, moves="d")


def test_a_snapshot_whose_last_start_never_ended_is_made_again(returning):
    returning.add_init_script(HANG_SECOND_START)
    with returning.expect_console_message(lambda message: message.text == "hanging"):
        returning.reload()
    reload(returning)
    assert returning.evaluate("usedSnapshot") is False


def test_a_snapshot_that_fails_all_the_same_is_dropped_with_no_message(returning, console):
    console.expect("Snapshot has invalid magic number")
    returning.evaluate(DAMAGE_SNAPSHOT, [0, 4, True])
    returning.reload()
    playing = returning.locator("html[data-status=playing]")
    expect(playing).to_have_attribute("data-moves", "d", timeout=START_TIMEOUT_MS)
    assert returning.evaluate("[usedSnapshot, sessionStorage.loads]") == [False, "3"]


@pytest.mark.parametrize(
    "fault",
    [
        "caches.match = () => new Promise(() => {})",
        "Cache.prototype.put = async () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    ids=["never answers", "is full"],
)
def test_the_game_plays_when_the_browsers_cache_does_not_work(open_game, fault):
    page = open_game("?deal=2", init_script=fault, wait=False)
    wait_until_playable(page)
    draw_a_card(page)
