"""The golf hole behind the cards: words stay readable on it, and it keeps still."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from golf_core.deals.tour import TOUR
from golf_core.looks import LOOKS
from tests.browser.table import button, choose, game_on, play, wait_until_still
from tests.browser.test_languages import SURVEY
from tests.support import LOSS, WIN, best_line

# Words are first painted magenta, to find the pixels that they cover, and are then made invisible.
METER = """() => {
    const sheet = new CSSStyleSheet();
    document.adoptedStyleSheets = [sheet];
    const paint = (ink) => sheet.replaceSync(`* { -webkit-text-fill-color: ${ink} }
        #pin text { fill-opacity: 0; stroke: ${ink}; stroke-width: .6 }`);
    const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d",
        { willReadFrequently: true });
    const pixels = async (png) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
        await image.decode();
        pen.drawImage(image, 0, 0);
        return pen.getImageData(0, 0, innerWidth, innerHeight).data;
    };
    const linear = (c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4);
    const light = (r, g, b) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    const words = [];
    paint("#f0f");
    return {
        async find(png) {
            const data = await pixels(png);
            const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
            for (let text; (text = texts.nextNode()); ) {
                const node = text.parentElement, range = new Range(), places = [];
                if (node.closest("#cards, .unseen, [aria-disabled=true]")) continue;
                range.selectNode(text);
                for (const { left, right, top, bottom } of range.getClientRects())
                    for (let y = Math.ceil(top); y < bottom; y++)
                        for (let x = Math.ceil(left); x < right; x++) {
                            const at = 4 * (y * innerWidth + x);
                            if (Math.min(data[at], data[at + 2]) - data[at + 1] > 90)
                                places.push(at);
                        }
                if (places.length) words.push({ node, places, id: node.closest("[id]").id });
            }
            paint("#0000");
            return words.map(({ id }) => id);
        },
        async faint(png) {
            const data = await pixels(png);
            return words.flatMap(({ node, places, id }) => {
                pen.clearRect(0, 0, 1, 1);
                pen.fillStyle = getComputedStyle(node)[node.ownerSVGElement ? "fill" : "color"];
                pen.fillRect(0, 0, 1, 1);
                const [r, g, b, alpha] = pen.getImageData(0, 0, 1, 1).data;
                const least = Math.min(...places.map((at) => {
                    const behind = [...data.subarray(at, at + 3)];
                    const ink = [r, g, b].map((c, i) => behind[i] + (c - behind[i]) * alpha / 255);
                    const ratio = light(...ink) / light(...behind);
                    return Math.max(ratio, 1 / ratio);
                }));
                return least < 4.5 ? [`#${id} ${node.textContent}: ${least.toFixed(2)}`] : [];
            });
        },
    };
}"""
SET_LIGHT = """([look, theme, hour]) => {
    document.body.dataset.look = look;
    document.documentElement.dataset.theme = theme;
    document.getElementById("sky").style.setProperty("--hour", hour);
}"""
MOVING = """() => document.getAnimations().filter((each) => each.playState === "running")
    .map((each) => each.effect.getComputedTiming().endTime)"""


@pytest.mark.parametrize("viewport", [(375, 667), (1100, 620)], ids=["phone", "desktop"])
@pytest.mark.parametrize("is_over", [False, True], ids=["in play", "ending"])
def test_every_word_has_contrast_on_every_look_at_every_hour(open_game, viewport, is_over):
    page = open_game("?tour=3", viewport=viewport)
    button(page, "Play the course").click()
    line = best_line(game_on(page).position)
    play(page, line if is_over else line[: line.rindex("d") + 1] + "h")
    expect(page.locator("#talk p > span")).not_to_be_empty(timeout=60_000)
    page.evaluate("document.fonts.ready")
    tools, meter = page.context.new_cdp_session(page), page.evaluate_handle(METER)

    def measure(method):
        png = tools.send("Page.captureScreenshot", {"optimizeForSpeed": True})["data"]
        return meter.evaluate(f"(meter, png) => meter.{method}(png)", png)

    expected = {"title", "subtitle", "menu", "talk-words", "rival-name", "flag-number", "sound"}
    expected |= {"talk-actions", "talk-standing"} if is_over else {"stock-left", "cards-left"}
    assert set(measure("find")) >= expected
    looks, faults = {*LOOKS, *(course.look for course in TOUR)}, {}
    for light in product(sorted(looks), ("light", "dark"), (0, 0.5, 1)):
        page.evaluate(SET_LIGHT, light)
        if faint := measure("faint"):
            faults[light] = faint
    assert faults == {}


@pytest.mark.parametrize(
    "rival", ["", f"&rival={'W' * 24}&rival-moves={WIN}"], ids=["par", "rival"]
)
def test_labels_never_overprint(open_game, rival):
    page = open_game(f"?deal=2&lang=fr{rival}")
    expect(page.locator("#rival-name" if rival else "#par-line")).to_be_visible()
    faults = {}
    for moves in ("", LOSS[:20], "1", LOSS[20:]):
        play(page, moves)
        for width, height in [(320, 568), (390, 844), (800, 280), (1440, 900)]:
            page.set_viewport_size({"width": width, "height": height})
            if clipped := page.evaluate(SURVEY)[1]:
                faults[width, height, moves] = clipped
    assert faults == {}


def test_the_scene_is_painted_before_python_unless_the_felt_is_plain(new_context, open_game):
    def before_python(context):
        context.route("**/*.wasm", lambda route: None)
        page = open_game(context=context, wait=False)
        expect(page.locator(".card:visible")).to_have_count(52)
        expect(page.locator("html")).to_have_attribute("data-status", "loading")
        return page

    page = before_python(new_context())
    for part in ("#sky", "#land", "#fairway", "#pin"):
        expect(page.locator(part)).to_be_in_viewport()
    expect(page.locator("#land")).to_have_css(
        "background-image", re.compile('^url."data:image/svg')
    )
    page.emulate_media(forced_colors="active")
    expect(page.locator("#scene")).to_be_hidden()

    page = open_game("?deal=2&moves=3")
    cards = page.locator("#columns").bounding_box()
    choose(page, "Settings")
    page.get_by_role("switch", name="Plain felt").check()
    expect(page.locator("#scene")).to_be_hidden()
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", "rgb(22, 92, 68)")
    assert page.locator("#columns").bounding_box() == cards
    expect(before_python(page.context).locator("#scene")).to_be_hidden()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_all_motion_is_brief_and_none_is_left_while_the_player_thinks(open_game, motion):
    page = open_game(f"?deal=2&rival-moves={LOSS}", reduced_motion=motion)
    for moves, longest in ((WIN[:7], 500), (WIN[7:-1], 1000), (WIN[-1], 2000)):
        page.keyboard.type(moves[:-1])
        play = f"document.getElementById('pile-{moves[-1]}').click()"
        ends = page.evaluate(f"{play}; ({MOVING})()")
        assert ends == [] if motion == "reduce" else 0 < max(ends) <= longest
        wait_until_still(page)
        assert page.evaluate(MOVING) == []
