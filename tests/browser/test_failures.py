"""Whatever stops the page from starting, the visitor is told, and is never left waiting."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.harness import draw_a_card, serve, wait_for_start, wait_until_playable
from web.build import build, runtime
from web.build.sources import ROOT, game_sources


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


@pytest.fixture(autouse=True)
def _errors_are_the_point(console):
    console.expect("")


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
def test_a_bad_file_gives_a_message_and_a_retry(open_game, host, file, fault):
    host.faults[f"/assets/{file}"] = fault
    expect_failure(open_game(wait=False), "Golf could not")


@pytest.mark.parametrize(("file", "fault"), [("style-*", missing), ("*.wasm", zeroed)])
def test_a_retry_gets_past_a_failure_that_the_browser_has_cached(open_game, host, file, fault):
    host.faults[f"/assets/{file}"] = fault
    page = open_game(wait=False)
    expect_failure(page, "Golf could not")
    host.faults.clear()
    with page.expect_navigation():
        page.locator("#retry").click()
    wait_until_playable(page)
    draw_a_card(page)


def test_an_exception_in_the_app_is_shown_with_its_traceback(
    open_game, console, monkeypatch, tmp_path
):
    bug = {"golf_app/main.py": b"def start():\n    raise ValueError('a bug')"}
    monkeypatch.setattr(runtime, "game_sources", lambda: game_sources() | bug)
    build(tmp_path)
    with serve(tmp_path) as host:
        expect_failure(open_game(host.url, wait=False), "could not start")
    assert any("line 2, in start\n    raise ValueError" in error for error in console.errors)


def test_without_javascript_there_is_a_message_and_no_loader(open_game):
    page = open_game(java_script_enabled=False, wait=False)
    expect(page.locator("noscript p")).to_be_visible()
    expect(page.locator("#progress")).to_be_hidden()


def test_the_unbuilt_page_says_how_to_build_it(open_game):
    page = open_game((ROOT / "index.html").as_uri(), wait=False)
    expect(page.get_by_text("python3 -m web serve")).to_be_visible()
    expect(page.locator("#progress")).to_be_hidden()
