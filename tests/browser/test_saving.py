"""Saves, links and sharing in a real browser."""

import json

from playwright.sync_api import expect

from golf_core.session import MAX_SAVE_FILE_SIZE
from tests.browser.harness import wait_until_playable
from tests.browser.storage import fill_storage
from tests.browser.table import button, choose, expect_table, game_on, play
from tests.support import DATA, WIN, hasty_line


def reload(page):
    page.reload()
    wait_until_playable(page)


def expect_holes(page, count):
    choose(page, "Statistics")
    expect(page.locator("#statistics-dialog dt:text-is('Games') + dd")).to_have_text(str(count))


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def test_a_link_a_reload_and_a_closed_tab_lose_nothing(open_game):
    page = open_game("?deal=2")
    page.keyboard.type("3d2du")
    context = page.context
    page.close()
    page = open_game("?deal=5&moves=d&theme=dark", context=context)
    page.keyboard.type("dd")
    reload(page)
    expect_table(page, deal=5, moves="ddd")
    choose(page, "More", "Deal 2")
    assert page.url.endswith("/?theme=dark")
    page.close()
    page = open_game("?deal=2&moves=999", context=context)
    expect(page.locator("#talk")).to_contain_text("That link cannot be opened.")
    page.keyboard.type("y")
    expect_table(page, deal=2, moves="3d2d")


def test_two_tabs_each_keep_their_hole_and_both_results(open_game):
    first = open_game("?deal=2")
    play(first, WIN[:10])
    second = open_game("?deal=5", context=first.context)
    play(second, hasty_line(game_on(second).position))
    reload(first)
    play(first, WIN[10:] + "u" + WIN[-1] + "r" + WIN)
    expect_table(first, status="won")
    for page in (first, second):
        expect_holes(page, 2)


def test_the_daily_deal_goes_by_the_local_date(open_game, new_context):
    for zone, instant in (("Pacific/Kiritimati", "24T11"), ("Pacific/Pago_Pago", "26T09")):
        context = new_context(timezone_id=zone)
        context.clock.set_fixed_time(f"2026-12-{instant}:00:00Z")
        page = open_game(context=context)
        choose(page, "Daily deals", "Hard")
        expect_table(page, deal=195765)
    play(page, hasty_line(game_on(page).position))
    expect(page.locator("#talk")).to_contain_text("Streak: 1 day.")


def test_a_file_that_the_browser_cannot_read_gets_a_message(open_game):
    page = open_game()
    choose(page, "Settings")
    page.evaluate("() => { Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException()) }")
    page.set_input_files("#import", DATA / "saves/export-1.json")
    expect(page.locator("#dialog-note")).to_have_text("The file could not be read.")


def test_an_imports_report_outlasts_the_change_of_language_that_it_brings(open_game):
    page = open_game("?deal=2")
    choose(page, "Settings")
    page.set_input_files("#import", DATA / "saves/export-2.json")
    expect(page.locator("#dialog-title")).to_have_text("Einstellungen")
    for place in "#dialog-note", "#talk":
        expect(page.locator(place)).to_contain_text("Added to your history")


def test_export_and_import(open_game, tmp_path):
    page = open_game()
    (tmp_path / "cut.json").write_bytes((DATA / "saves/export-1.json").read_bytes()[:-9])
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(MAX_SAVE_FILE_SIZE + 1)
    (tmp_path / "deep.json").write_bytes(b"[" * 500_000)
    (tmp_path / "empty.json").write_bytes(b"")
    choose(page, "Settings")
    for name, cause in (
        ("empty", "The file is empty"),
        ("cut", "not JSON: see line"),
        ("huge", "200 MB"),
        ("deep", "not JSON that"),
    ):
        page.set_input_files("#import", tmp_path / f"{name}.json")
        expect(page.locator("#dialog-note")).to_contain_text(cause, timeout=30_000)
    for added in ("6 games", "no new games"):
        choose(page, "Settings")
        page.set_input_files("#import", DATA / "saves/export-1.json")
        expect(page.locator("#talk")).to_contain_text(added)
    expect_table(page, deal=511711, moves="d", theme="dark")
    choose(page, "Settings")
    exported = json.loads(downloaded(page, "Export").read_text())["entries"]
    imported = json.loads((DATA / "saves/export-1.json").read_text())["entries"]
    results = {(f"record.{each['game']}", each["moves"]) for each in exported["tries"]}
    assert results >= {(k, each[2]) for k, each in imported.items() if k.startswith("record.")}
    assert len(exported["tries"]) == 7  # One of the six records holds two finishes.
    assert exported.keys() == {
        *(name.replace("hole.", "open.") for name in imported if name.startswith("hole.")),
        *("friends", "kept-days", "met.easy/standard", "place", "settings", "tries"),
    }
    choose(page, "Statistics", "Deal 2", "To the end", "Review")
    expect(page.locator("dialog")).to_contain_text("Best possible", timeout=60_000)


def test_damaged_newer_and_full_storage(open_game):
    page = open_game("?deal=2")
    for key, text, told in (("settings", "{oops", "damaged"), ("version", "5", "newer Golf")):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"golf.{key}", text])
        reload(page)
        expect(page.locator("#talk")).to_contain_text(told)
        assert text in json.loads(downloaded(page, "Download it").read_text()).values()
    page.evaluate("localStorage.setItem('golf.version', '4')")
    reload(page)
    fill_storage(page)
    told = []
    for move in WIN:
        page.keyboard.press(move)
        told.append("Storage is full" in page.text_content("#talk"))
    assert sum(told) == 1
    expect_table(page, status="won")


def test_sharing_by_sheet_by_clipboard_and_by_hand(open_game, host):
    page = open_game("?deal=2", permissions=["clipboard-read", "clipboard-write"])
    link, note = f"\n{host.url}?deal=2&rules=standard", page.locator("#dialog-note")
    choose(page, "Share", "Share")
    expect(note).to_contain_text("Copied.")
    text = page.evaluate("navigator.clipboard.readText()")
    assert text.endswith(link)
    page.evaluate("() => { navigator.share = async (data) => { window.sheet = data.text; }; }")
    choose(page, "Share", "Share")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.evaluate("window.sheet") == text
    refuse = "(name) => { navigator.share = () => Promise.reject(new DOMException('', name)); }"
    page.evaluate(refuse, "NotAllowedError")
    choose(page, "Share", "Share")
    expect(note).to_contain_text("Copied.")
    page.evaluate(refuse, "AbortError")  # The player closes the sheet.
    choose(page, "Share", "Share")
    button(page, "Copy").click()
    expect(note).to_contain_text("Copied.")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    button(page, "Copy").click()
    expect(note).to_contain_text("The clipboard is blocked")
    page.locator(".post").click()
    assert page.evaluate("getSelection().toString()").split() == text.split()


def test_what_one_tab_does_the_other_follows_keeps_and_is_told(open_game):
    first = open_game("?course=1&theme=dark")
    second = open_game(context=first.context)
    first.keyboard.type("d")
    expect_table(second, deal=game_on(first).deal.number, moves="d")
    second.keyboard.type("d")
    expect_table(first, moves="dd")
    for page in (first, second):
        choose(page, "Settings")
    first.get_by_label("Light").check()
    expect(second.get_by_label("Light")).to_be_checked()
    second.get_by_role("switch", name="Sound").uncheck()
    reload(first)
    expect_table(first, theme="light", moves="dd")
    choose(first, "Settings")
    expect(first.get_by_role("switch", name="Sound")).not_to_be_checked()
    button(second, "Close").click()
    choose(second, "Daily deals", "Easy")
    choose(second, "More", "Give up Hole 1", "Give up")
    expect(first.locator("#talk")).to_contain_text("Your game was ended in another tab")


def test_play_and_an_export_go_on_during_a_long_import(open_game, tmp_path):
    record = json.loads((DATA / "saves/export-1.json").read_text())["entries"][
        "record.1a2ab80a9b125f"
    ]
    entries = {f"record.{number:x}": record for number in range(2000)}
    file = tmp_path / "long.json"
    file.write_text(json.dumps({"format": "golf-save", "version": 1, "entries": entries}))
    page = open_game("?deal=2")
    choose(page, "Settings")
    page.set_input_files("#import", file)
    expect(page.locator("#dialog-note")).to_have_text("Checking the file…")
    with page.expect_download(timeout=120_000) as download:
        button(page, "Export").click()
        button(page, "Close").click()
        page.keyboard.type("3d2")
    exported = json.loads(download.value.path().read_text())["entries"]
    assert {f"record.{each['game']}" for each in exported["tries"]} == entries.keys()
    reload(page)
    expect_table(page, deal=2, moves="3d2")


def test_a_page_left_open_overnight_offers_the_new_days_deal(open_game, new_context):
    context = new_context(timezone_id="Europe/London")
    context.clock.install(time="2026-12-24T23:50:00Z")
    page = open_game("?daily=2026-12-24", context=context)
    play(page, hasty_line(game_on(page).position))
    context.clock.fast_forward("20:00")
    expect(page.locator("#talk")).to_contain_text("Play today’s deal to keep your 1-day streak.")
    button(page, "Today’s deal").click()
    expect_table(page, deal=195765)
