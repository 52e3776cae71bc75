"""Large text, forced colours, recolouring, translation and the edges of a screen."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.table import DIALOGS, EASY_DEAL, button, choose, game_on, play
from tests.support import WIN, hasty_line

# What cannot be scrolled into the window whole, or is covered there by another control.
OUT_OF_REACH = """(selector) => [...document.querySelectorAll(selector)].flatMap((node) => {
    if (!node.checkVisibility({ opacityProperty: true })) return [];
    node.scrollIntoView({ block: "center" });
    const box = node.getBoundingClientRect();
    const { left, right, top, bottom, width, height } = box;
    const inside = Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1;
    const points = [0.25, 0.5, 0.75].map((share) => [left + width / 2, top + height * share]);
    const hits = points.map((point) => document.elementFromPoint(...point)?.closest("button"));
    return inside && hits.every((hit) => !hit || hit === node) ? [] : [node.id || node.textContent];
})"""
TOO_SMALL = """(selector) => [...document.querySelectorAll(selector)].flatMap((node) => {
    const { width, height } = node.getBoundingClientRect();
    const small = node.checkVisibility() && Math.min(width, height) < 43.5;
    return small ? [node.id || node.textContent] : [];
})"""
# The darkest and the lightest pixel of a picture, as luminance from 0 to 1.
EXTREMES = """async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const linear = (at) => (data[at] / 255) ** 2.2;
    const shades = Array.from({ length: data.length / 4 }, (_, n) =>
        0.2126 * linear(4 * n) + 0.7152 * linear(4 * n + 1) + 0.0722 * linear(4 * n + 2));
    return [Math.min(...shades), Math.max(...shades)];
}"""
ON_THE_TABLE = "header button, footer button, #felt button, #waste"


def assert_all_is_in_reach(page, sizes):
    for moves in ("", hasty_line(game_on(page).position)):
        play(page, moves)
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OUT_OF_REACH, ON_THE_TABLE) == [], (width, moves)
    for names in (names for names in DIALOGS if names != ["Scorecard"]):
        choose(page, *names)
        body = page.locator("#dialog-body")
        assert body.evaluate("(body) => body.scrollWidth - body.clientWidth") == 0, names
        assert page.evaluate(OUT_OF_REACH, "dialog button") == [], names


def test_all_is_in_reach_at_150_and_200_percent_zoom(open_game):
    assert_all_is_in_reach(open_game(EASY_DEAL), [(333, 187), (250, 445), (187, 333)])


@pytest.mark.parametrize("setting", ["minimumFontSize=24", "defaultFontSize=24"])
def test_text_follows_the_browsers_font_size_and_all_is_in_reach(own_browser, open_game, setting):
    large = own_browser(f"--blink-settings={setting}", bare=True)
    page = open_game(EASY_DEAL, browser=large)
    assert_all_is_in_reach(page, [(375, 667)])
    for text in ("#undo span", "#talk p", "#dialog-body dt"):
        size = page.locator(text).first.evaluate("(node) => getComputedStyle(node).fontSize")
        assert float(size.removesuffix("px")) >= 18, text


def test_buttons_are_large_enough_and_figures_are_whole(open_game):
    page = open_game("?course=1&holes=18", viewport=(320, 568))
    for _ in range(9):
        play(page, "d" * 16 + "1234567" * 3 + "n")
    play(page, "d" * 16 + "1234567" * 3)
    for size in ({"width": 667, "height": 375}, {"width": 320, "height": 568}):
        page.set_viewport_size(size)
        assert page.evaluate(TOO_SMALL, "#talk button, .tool, #goal, #heading") == []
        choose(page, "Scorecard")
        assert page.evaluate(TOO_SMALL, "dialog button") == []
        expect(page.locator(".scorecard").first).to_contain_text("+2")
        cut = """(nodes) => nodes.filter((node) =>
            node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight)"""
        assert page.locator(".scorecard td, .scrolls").evaluate_all(f"{cut}.length") == 0
        button(page, "Close").click()


def test_forced_colours_show_every_state_and_a_solid_playable_mark(open_game):
    page = open_game("?deal=2", forced_colors="active")
    look = """(node) => {
        const style = getComputedStyle(node);
        return [style.color, style.backgroundColor, style.borderTopWidth].join();
    }"""

    def differ(first, second):
        return page.locator(first).first.evaluate(look) != page.locator(second).first.evaluate(look)

    assert differ("#undo", "#hint")
    choose(page, "Settings")
    page.get_by_role("switch", name="Mark playable cards").check()
    button(page, "Close").click()
    box = page.locator("[data-mark=playable]").first.bounding_box()
    under = {"x": box["x"], "y": box["y"] + box["height"] + 2, "width": box["width"], "height": 12}
    dark, light = page.evaluate(EXTREMES, base64.b64encode(page.screenshot(clip=under)).decode())
    assert (light + 0.05) / (dark + 0.05) > 15
    play(page, WIN)
    assert differ("#talk .primary", "#talk .pill:not(.primary)")
    choose(page, "Play a round")
    assert differ(".segments :checked + span", ".segments :not(:checked) + span")
    choose(page, "Difficulty")
    assert differ(".levels [aria-current]", ".levels button:not([aria-current])")
    for edged in ("dialog", "#waste", "#pile-d"):
        expect(page.locator(edged)).not_to_have_css("border-top-width", "0px")


@pytest.mark.parametrize("recolouring", ["automatic dark mode", "forced colours"])
def test_black_suits_stay_dark_on_light_whatever_recolours_the_page(open_game, recolouring):
    forced = "active" if recolouring == "forced colours" else "none"
    page = open_game("?deal=2&theme=light", color_scheme="dark", forced_colors=forced)
    if forced == "none":
        tools = page.context.new_cdp_session(page)
        tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    box = page.locator(".card").nth(28).bounding_box()  # The Six of Spades.

    def extremes(top, height):
        clip = {
            "x": box["x"] + 8,
            "y": box["y"] + top,
            "width": box["width"] - 16,
            "height": height,
        }
        return page.evaluate(EXTREMES, base64.b64encode(page.screenshot(clip=clip)).decode())

    (ink, _), (paper, _) = extremes(8, 30), extremes(2, 2)
    assert (paper + 0.05) / (ink + 0.05) > 7
    # Dark Reader leaves a page alone that carries this.
    expect(page.locator("meta[name=darkreader-lock]")).to_have_count(1)


def test_a_browsers_translation_leaves_card_indices_and_key_names_alone(open_game):
    page = open_game("?deal=2")
    choose(page, "Settings")
    page.get_by_role("switch", name="Card counter").check()
    for names in (["How to play"], ["How to play", "Keyboard keys"]):
        choose(page, *names)
        protected = page.locator(".drawing, #counter dt, kbd").evaluate_all(
            "(nodes) => nodes.map((node) => Boolean(node.closest('[translate=no]')))"
        )
        assert (len(protected) > 50, all(protected)) == (True, True)


def test_a_tablets_safe_area_is_kept_clear(open_game):
    page = open_game("?deal=2", viewport=(820, 1180))
    insets = {"top": 24, "bottom": 20}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    top, undo = button(page, "Menu").bounding_box(), button(page, "Undo").bounding_box()
    assert (top["y"] >= 24, undo["y"] + undo["height"] <= 1160) == (True, True)


def test_a_hints_words_never_cover_its_cards(own_browser, open_game):
    large = own_browser("--blink-settings=defaultFontSize=32", bare=True)
    page = open_game("?deal=2", browser=large, viewport=(667, 375))
    expect(page.locator("html")).to_have_css("font-size", "32px")
    page.keyboard.type("h")
    hinted = page.locator("[data-mark=hint]")
    hinted.first.wait_for(timeout=60_000)
    words = page.locator("#talk p").bounding_box()
    assert all(
        box["y"] + box["height"] <= words["y"] for box in (c.bounding_box() for c in hinted.all())
    )
