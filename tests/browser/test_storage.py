"""What a real storage does with packs, and with an upgrade when it has no room left."""

import json

from playwright.sync_api import expect

from golf_core.store.packs import read_pack
from tests.benchmarks.keen_player import long_history
from tests.browser.harness import (
    UNOPTIMISED,
    WITHOUT_GPU,
    launch_options,
    reload,
    wait_until_playable,
)
from tests.browser.storage import (
    DAMAGED_KEY,
    EVERY_CHARACTER,
    MOVED_KEY,
    fill_storage,
    store,
    stored,
)
from tests.browser.table import button, choose, expect_table
from tests.core.test_released_saves import assert_is_whole, visit
from tests.support import DATA, MemoryStorage, export, open_session, saved


def packs_in(page):
    return {key: text for key, text in stored(page).items() if key.startswith("golf.tries.")}


def exported(page):
    choose(page, "Settings")
    with page.expect_download() as download:
        button(page, "Export").last.click()
    return download.value.path().read_bytes()


def test_packs_come_back_byte_for_byte_after_a_reload_and_a_restart(
    browser, host, console, tmp_path
):
    def start():
        options = {"service_workers": "block", "reduced_motion": "reduce"}
        options |= launch_options(UNOPTIMISED, WITHOUT_GPU, bare=True)
        context = browser.browser_type.launch_persistent_context(tmp_path / "profile", **options)
        console.watch(context)
        return context

    def arrive(context):
        page = context.pages[0]
        page.goto(host.url + "?deal=2")
        wait_until_playable(page)
        return page

    def assert_nothing_changed(page):
        assert packs_in(page) == packs
        assert stored(page)[MOVED_KEY] == EVERY_CHARACTER
        assert json.loads(exported(page))["entries"]["tries"] == written

    storage, file = MemoryStorage(long_history(400)), tmp_path / "save.json"
    file.write_bytes(export(open_session(storage)))
    written = json.loads(file.read_bytes())["entries"]["tries"]
    with start() as context:
        page = arrive(context)
        choose(page, "Settings")
        page.set_input_files("#import", file)
        expect(page.locator("#dialog-note")).to_contain_text("400 games", timeout=60_000)
        packs = packs_in(page)
        tries = {each for text in packs.values() for each in read_pack(text)}
        assert tries == saved(storage).shelf.history.tries
        store(page, {DAMAGED_KEY: EVERY_CHARACTER})
        reload(page)
        assert_nothing_changed(page)
    with start() as context:  # Only now does the text come from the disk.
        assert_nothing_changed(arrive(context))


def test_a_full_storage_of_version_3_is_upgraded_with_nothing_lost(new_context, host):
    context = new_context(timezone_id="Europe/Berlin", is_cold=True)
    context.clock.set_fixed_time("2026-12-25T20:00:00+01:00")
    page = context.new_page()
    page.goto(host.url + "rules.html")  # It has no script, so the save is in place before Golf.
    store(page, json.loads((DATA / "saves/rich-storage-3.json").read_text(encoding="utf-8")))
    fill_storage(page)
    neighbours = len(stored(page)["neighbour"])
    page.goto(host.url + "?lang=en")
    wait_until_playable(page)
    pinned = json.loads((DATA / "saves/rich-figures-3.json").read_text(encoding="utf-8"))
    deal, _, moves = pinned["table"]
    expect_table(page, deal=deal, moves=moves)
    expect(page.locator("#talk")).not_to_contain_text("Storage is full")
    after = stored(page)
    assert (after["golf.version"], len(after.pop("neighbour"))) == ("4", neighbours)
    assert not [key for key in after if key.startswith(("golf.record.", "golf.hole."))]
    storage = MemoryStorage(after)
    assert_is_whole(storage, visit(storage), 3)
    reload(page)
    expect_table(page, deal=deal, moves=moves)
    choose(page, "Statistics")
    games = pinned["statistics"]["putt-putt"]["all"]["games"]
    expect(page.locator("#statistics-dialog dt:text-is('Games') + dd")).to_have_text(str(games))
