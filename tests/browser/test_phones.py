"""The browser's Back, an installed iOS app, and audio that sleeps."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.table import button, choose, expect_table

SHOW_AUDIO_STATE = """
window.AudioContext = class extends AudioContext {
    constructor() {
        super();
        this.onstatechange = () => (document.documentElement.dataset.audio = this.state);
    }
};
"""


def test_back_and_escape_go_up_one_level_and_then_back_leaves(open_game, console):
    console.expect(r"favicon\.ico")  # The page of licences is plain text, and names no icon.
    page = open_game("licences.txt", wait=False)
    page.goto(page.url.replace("licences.txt", "?deal=2"))
    expect(page.locator("html")).to_have_attribute("data-status", "playing", timeout=60_000)
    title = page.locator("#dialog-title")
    for go_up in (lambda: page.keyboard.press("Escape"), lambda: page.evaluate("history.back()")):
        choose(page, "How to play", "Keyboard keys")
        for left, above in pairwise(("Keyboard keys", "How to play", "More", "Menu")):
            go_up()
            expect(title).to_have_text(above)
            expect(button(page, left)).to_be_focused()
        go_up()
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect_table(page, deal=2)
    choose(page, "Settings")
    button(page, "Close").click()
    page.evaluate("history.back()")
    page.wait_for_url("**/licences.txt")


def test_a_dialog_that_is_opened_again_does_not_begin_on_its_last_button(open_game):
    page = open_game("?deal=2")
    choose(page, "Settings", "Erase my games")
    button(page, "Erase them now").focus()
    for key in ("Escape", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Erase my games")).to_be_focused()


def test_an_installed_ios_app_is_not_told_to_install_trapped_or_zoomed(open_game):
    standalone = "Object.defineProperty(navigator, 'standalone', { value: true })"
    page = open_game("?deal=2", viewport=(375, 667), init_script=standalone)
    choose(page, "Settings")
    page.get_by_text("More", exact=True).click()
    settings = page.locator("#settings-dialog")
    expect(settings).to_contain_text("export a file now and then")
    expect(settings).not_to_contain_text("Add to Home Screen")
    expect(settings.locator("a")).to_have_count(0)
    size = settings.locator("select").evaluate("(field) => getComputedStyle(field).fontSize")
    assert float(size.removesuffix("px")) >= 16


def test_the_audio_sleeps_after_a_silence_and_wakes_for_the_next_card(open_game):
    page = open_game("?deal=2", init_script=SHOW_AUDIO_STATE)
    for move in "3d":
        page.keyboard.type(move)
        for state in ("running", "suspended"):
            expect(page.locator("html")).to_have_attribute("data-audio", state, timeout=10_000)
