"""Whatever stops the page from starting, the visitor is told, and is never left waiting."""

import gzip
from functools import partial
from queue import Queue

import pytest
from playwright.sync_api import expect

from golf_core.deals.opening import OPENING_MOVES
from tests.browser.harness import (
    Host,
    draw_a_card,
    reload,
    running,
    serve,
    wait_for_start,
    wait_until_kept_offline,
    wait_until_playable,
)
from tests.browser.table import button, expect_table
from web.build import build, runtime
from web.build.sources import ROOT, game_sources

NOTE_PROGRESS = """() => new MutationObserver(() => {
    window.showedProgress ||= document.getElementById("progress").checkVisibility()
        && !document.getElementById("retry").checkVisibility();
}).observe(document.getElementById("loading"), { attributes: true, subtree: true })"""
BAD_FILE = (
    "Could not load|Failed to fetch|404|Unexpected identifier|WebAssembly|supported stylesheet"
)


@pytest.fixture
def new_context(new_context):
    return partial(new_context, is_cold=True)


def missing(status, headers, body):
    return 404, {"Cache-Control": headers["Cache-Control"]}, b""


def damaged(status, headers, body):
    headers.pop("Content-Encoding", None)
    return status, headers, b"{ not what was asked for"


def zeroed(status, headers, body):
    """The right size, so that only compiling it shows the damage."""
    size = len(gzip.decompress(body) if headers.pop("Content-Encoding", None) else body)
    return status, headers, bytes(size)


def expect_failure(page, words):
    assert wait_for_start(page) == "error"
    expect(page.locator("#loading-text")).to_be_visible()
    expect(page.locator("#loading-text")).to_contain_text(words)
    expect(page.locator("#retry")).to_be_visible()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("boot-*.js", missing),
        ("boot-*.js", damaged),
        ("*/core.js", damaged),
        ("*/error-*.js", missing),
        ("*/pyodide.mjs.js", missing),
        ("*/pyodide.asm.mjs.js", damaged),
        ("*.wasm", missing),
        ("python_stdlib-*", damaged),
        ("golf-*", missing),
    ],
)
def test_a_bad_file_gives_a_message_and_a_retry(open_game, host, console, file, fault):
    console.expect("")  # What Pyodide says of it depends on how far it had got.
    host.faults[f"/assets/{file}"] = fault
    expect_failure(open_game(wait=False), "Golf could not")


@pytest.mark.parametrize(("file", "fault"), [("style-*", missing), ("*.wasm", zeroed)])
def test_a_retry_gets_past_a_failure_that_the_browser_has_cached(
    open_game, host, console, file, fault
):
    console.expect(BAD_FILE)
    host.faults[f"/assets/{file}"] = fault
    page = open_game(wait=False)
    expect_failure(page, "Golf could not")
    host.faults.clear()
    with page.expect_navigation():
        page.locator("#retry").click()
    wait_until_playable(page)
    draw_a_card(page)


def test_it_plays_offline_too_without_the_files_that_it_can_spare(
    site, new_context, open_game, console
):
    console.expect("ERR_BLOCKED_BY_CLIENT|ERR_FAILED|ERR_CONNECTION|anifest")
    context = new_context(service_workers="allow")
    for blocked in ("*.{woff2,png,svg,webmanifest,txt}", "embed*"):
        context.route(f"**/{blocked}", lambda route: route.abort("blockedbyclient"))
    with serve(site) as host:
        page = open_game(host.url + "?deal=2", context=context)
        wait_until_kept_offline(page)
    reload(page)
    draw_a_card(page)


def test_another_scripts_failure_or_a_broken_speaker_does_not_stop_it(open_game, console):
    console.expect("An extension's own")
    faults = """
        addEventListener("DOMContentLoaded", () => Promise.reject(Error("An extension's own")));
        AudioContext = function () { throw new DOMException("", "NotSupportedError"); };
        localStorage["golf.settings"] = '{"sound": true}';
    """
    page = open_game("?deal=2", init_script=faults)
    draw_a_card(page)
    draw_a_card(page)


class FalteringHost(Host):
    """Sends half of the WebAssembly, then waits to be told whether to send the rest or hang up."""

    def __init__(self, folder):
        super().__init__(folder)
        self.verdicts = Queue()

    def send_body(self, path, body, connection):
        if path.endswith(".wasm"):
            connection.write(body[: len(body) // 2])
            body = body[len(body) // 2 :] if self.verdicts.get(timeout=120) == "send" else b""
        connection.write(body)


@pytest.fixture
def faltering(site, new_context):
    """A newcomer who has made three guided moves, and the host that holds their download up."""
    context = new_context(viewport=(375, 667))
    context.clock.install()
    page = context.new_page()
    with running(FalteringHost(site)) as host:
        page.goto(host.url)
        expect_table(page, moves="")
        page.keyboard.type(OPENING_MOVES[:3])
        yield page, host
        host.verdicts.put("hang up")


def stall(page):
    """Let time pass until the page finds that nothing more has arrived."""
    for _ in range(100):
        page.clock.run_for("00:31")
        page.wait_for_timeout(100)
        if page.locator("#stalled").get_attribute("hidden") is None:
            return
    raise AssertionError("The page never noticed the stall")


def test_a_stall_leaves_the_guide_and_the_cards_and_passes_when_the_download_goes_on(faltering):
    page, host = faltering
    stall(page)
    expect(page.locator("#talk")).to_contain_text("Then the red 5.")
    expect(page.locator("#loading")).to_be_hidden()
    page.keyboard.type(OPENING_MOVES[3:])
    expect(page.locator("#stalled")).to_be_visible()
    expect(page.locator("#retry")).to_be_in_viewport(ratio=1)
    expect(page.locator(".card:visible")).not_to_have_count(0)
    page.evaluate(NOTE_PROGRESS)
    host.verdicts.put("send")
    wait_until_playable(page)
    assert page.evaluate("showedProgress")
    expect_table(page, moves=OPENING_MOVES)


@pytest.mark.parametrize("is_skipped", [False, True], ids=["guided", "skipped"])
def test_a_cut_download_names_the_connection_and_keeps_the_moves(faltering, console, is_skipped):
    console.expect("Could not load pyodide.asm.wasm|ERR_CONTENT_LENGTH_MISMATCH")
    page, host = faltering
    page.set_viewport_size({"width": 667, "height": 375})
    if is_skipped:
        button(page, "Skip").click()
        page.keyboard.type("1234567")  # The marks of noted taps must not cover Try again.
    host.verdicts.put("hang up")
    expect_failure(page, "Check your connection")
    for _ in ("Try again's own fetch", "the page's"):
        host.verdicts.put("send")
    with page.expect_navigation():
        page.locator("#retry").click()
    wait_until_playable(page)
    expect_table(page, moves=OPENING_MOVES[:3])
    assert ("Then the red" in page.locator("#talk").inner_text()) is not is_skipped


def test_an_exception_in_the_app_is_shown_with_its_traceback(
    open_game, console, monkeypatch, tmp_path
):
    console.expect("a bug|drew no table")
    bug = {"golf_app/main.py": b"def start():\n    raise ValueError('a bug')"}
    monkeypatch.setattr(runtime, "game_sources", lambda: game_sources() | bug)
    build(tmp_path)
    with serve(tmp_path) as host:
        expect_failure(open_game(host.url, wait=False), "could not start")
    assert any('main.py", line 2, in start' in error for error in console.errors)


def test_without_javascript_there_is_a_message_and_no_loader(open_game):
    page = open_game(java_script_enabled=False, wait=False)
    expect(page.locator("noscript p")).to_be_visible()
    expect(page.locator("#progress")).to_be_hidden()


def test_a_page_whose_loading_ends_half_way_starts_nothing(open_game, host, site, console):
    half = (site / "index.html").read_bytes().partition(b"<main")[0]
    host.faults["/"] = lambda *_: (200, {"Content-Type": "text/html"}, half)
    page = open_game("?deal=2", wait=False)
    page.wait_for_load_state("networkidle")
    assert page.evaluate("golfBooting")
    assert console.errors == []


def test_the_unbuilt_page_says_how_to_build_it(open_game, console):
    console.expect("ERR_FILE_NOT_FOUND|CORS policy|woff2|places/")  # A file may load no mask.
    page = open_game((ROOT / "index.html").as_uri(), wait=False)
    expect(page.get_by_text("python3 -m web serve")).to_be_visible()
    expect(page.locator("#progress")).to_be_hidden()
