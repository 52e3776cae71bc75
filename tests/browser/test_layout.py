"""The table fits every window, and its marks do not rely on colour."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from golf_core.deals.puzzles import puzzle_setup
from tests.browser.table import (
    DIALOGS,
    SIZES,
    ask_for,
    button,
    centre,
    choose,
    expect_table,
    pile,
    play,
    wait_until_still,
)
from tests.support import LOSS, WIN, best_line

# The ink of each rank in the columns, and where the card that covers it begins.
RANKS = """() => {
    const pen = document.createElement("canvas").getContext("2d");
    const cards = [...document.querySelectorAll(".card")];
    return cards.slice(0, 35).map((card, slot) => {
        const text = card.querySelector("text");
        const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
        pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        const ink = pen.measureText(text.textContent), { d, f } = text.getScreenCTM();
        const baseline = f + d * text.y.baseVal[0].value;
        const { top, bottom } = (slot < 28 ? cards[slot + 7] : card).getBoundingClientRect();
        const hidden = baseline + d * ink.actualBoundingBoxDescent - (slot < 28 ? top : bottom);
        return { height: d * ink.actualBoundingBoxAscent, hidden };
    });
}"""
# Pairs of things that overlap, and things that stick out of the window.
CLASHES = """() => {
    // An ending hides the piles, and may use the room that cleared cards have left.
    const playing = document.documentElement.dataset.status === "playing";
    const columns = playing ? "#columns, #pile-d" : "[data-place=column]:not([data-covered])";
    const shown = `.tool, #heading, #goal, #counter, ${columns}, #talk :is(p, button, ol, small)`;
    const measure = (node) => node.getBoundingClientRect();
    const boxes = [...document.querySelectorAll(shown)].map((node) => [node, measure(node)]);
    const waste = [...document.querySelectorAll("[data-place=waste]")].map(measure);
    const left = Math.min(...waste.map((box) => box.left));
    const right = Math.max(...waste.map((box) => box.right));
    const { top, bottom } = waste[0];
    if (playing) boxes.push([{ id: "waste" }, { left, right, top, bottom }]);
    const name = (node) => node.id || node.textContent;
    const found = [];
    boxes.forEach(([node, a], index) => {
        if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
            found.push(`${name(node)} sticks out`);
        for (const [other, b] of boxes.slice(index + 1))
            if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
                Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
                found.push(`${name(node)} overlaps ${name(other)}`);
    });
    const { scrollWidth, scrollHeight } = document.body;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");
    return found;
}"""


def at_each(page, sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        wait_until_still(page)
        yield width, height


def set_switches(page, *labels):
    choose(page, "Settings")
    for label in labels:
        page.locator("#settings-dialog").get_by_label(label).check()
    button(page, "Close").click()


@pytest.mark.parametrize(
    ("address", "sizes", "switches"),
    [
        ("", [*SIZES, (568, 320), (800, 280), (600, 600), (1024, 768)], []),
        ("", SIZES, ["Left-handed layout", "Card counter"]),
        ("embed=1&", [(320, 360), (480, 360), (640, 400), (360, 640)], []),
    ],
    ids=["plain", "left-handed with the counter", "embedded"],
)
def test_everything_fits_with_every_rank_readable(open_game, address, sizes, switches):
    page = open_game(f"?{address}deal=2")
    set_switches(page, *switches)
    page.evaluate("document.fonts.ready")
    for size in at_each(page, sizes):
        ranks = page.evaluate(RANKS)
        assert min(rank["height"] for rank in ranks) >= 14, size
        assert max(rank["hidden"] for rank in ranks) <= 0.5, size

    def assert_nothing_clashes():
        for size in at_each(page, sizes):
            assert page.evaluate(CLASHES) == [], size

    play(page, WIN[:8])
    ask_for(page, "Solution")
    expect(button(page, "Next move")).to_be_visible()
    assert_nothing_clashes()
    for line in (WIN, LOSS):
        play(page, "r" + line)
        assert_nothing_clashes()


def test_on_a_phone_the_stock_is_under_the_thumb_and_far_from_undo(open_game):
    page = open_game()
    for left_handed in (False, True):
        set_switches(page, *["Left-handed layout"] * left_handed)
        for width, height in at_each(page, SIZES[:3]):
            stock, undo = pile(page, "d").bounding_box(), button(page, "Undo").bounding_box()
            assert stock["y"] > height * 0.6
            assert (stock["x"] < width * 0.1) if left_handed else (stock["x"] > width * 0.7)
            gaps = abs(stock["x"] - undo["x"]) - stock["width"], stock["y"] - undo["y"] - 50
            assert max(gaps) > 44


# The brightness of each pixel of a PNG, as a string for each row, which is quick to pass back.
GREYS = """async (png) => {
    const bytes = Uint8Array.from(png, (byte) => byte.charCodeAt());
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.filter = "grayscale(1)";
    pen.drawImage(picture, 0, 0);
    const row = (y) => [...pen.getImageData(0, y, width, 1).data].filter((_, at) => at % 4 === 0);
    return Array.from({ length: height }, (_, y) => String.fromCharCode(...row(y)));
}"""


def greys_around(page, box, margin=24):
    """The brightness of the pixels near a box but clear of its blurred edge, by their place."""
    x, y, width, height = (round(box[side]) for side in ("x", "y", "width", "height"))
    clip = {"x": x - margin, "y": y - margin}
    clip |= {"width": width + 2 * margin, "height": height + 2 * margin}
    rows = page.evaluate(GREYS, page.screenshot(clip=clip).decode("latin-1"))
    return {
        (across, down): ord(grey)
        for down, row in enumerate(rows, -margin)
        for across, grey in enumerate(row, -margin)
        if not (-1 <= across <= width and -1 <= down <= height)
    }


def test_marks_differ_in_shape(open_game):
    page = open_game("?deal=2")
    card = page.locator(".card").nth(30)
    box = card.bounding_box()
    unmarked = greys_around(page, box)

    def shape():
        """Which pixels the mark changes, whatever their shade. Tinting the card changes none."""
        assert card.bounding_box() == box
        greys = greys_around(page, box)
        return {place for place, grey in greys.items() if abs(grey - unmarked[place]) > 8}

    pile(page, "2").focus()
    page.keyboard.press("Tab")
    expect(pile(page, "3")).to_be_focused()
    shapes = {"focus": shape()}
    ask_for(page, "Solution")
    expect(card).to_have_attribute("data-mark", "hint")
    shapes["hint"] = shape()
    button(page, "Hide").click()
    set_switches(page, "Mark playable cards")
    expect(card).to_have_attribute("data-mark", "playable")
    shapes["playable"] = shape()

    for name, pixels in shapes.items():
        assert len(pixels) > 2 * box["width"], f"The {name} mark is too slight to see"
    for (name, pixels), (other, others) in combinations(shapes.items(), 2):
        overlap = len(pixels & others) / len(pixels | others)
        assert overlap < 0.5, f"The {name} and {other} marks have much the same shape"


def test_themes_and_the_four_colour_deck(open_game):
    page = open_game("?deal=2", color_scheme="dark")
    felt = "getComputedStyle(document.documentElement).backgroundColor"
    inks = """() => {
        const drawings = [...document.querySelectorAll(".drawing")];
        return new Set(drawings.map((drawing) => getComputedStyle(drawing).color)).size;
    }"""
    dark = page.evaluate(felt)
    page.emulate_media(color_scheme="light")
    assert (page.evaluate(felt) != dark, page.evaluate(inks)) == (True, 2)
    set_switches(page, "Dark", "Four-colour deck")
    page.keyboard.type("3d1")
    assert (page.evaluate(felt), page.evaluate(inks)) == (dark, 4)


@pytest.mark.parametrize(("scheme", "viewport"), [("light", (320, 568)), ("dark", (1280, 800))])
def test_every_dialog_fits_passes_axe_and_keeps_the_game(open_game, axe, scheme, viewport):
    page = open_game("?course=1&level=easy", color_scheme=scheme, viewport=viewport)
    set_switches(page, "Card counter")
    assert axe(page) == []
    play(page, "d" * 16 + "1234567" * 3)
    root = page.locator("html")
    expect(root).to_have_attribute("data-status", "lost")
    moves = root.get_attribute("data-moves")
    assert axe(page) == []
    for names in DIALOGS:
        choose(page, *names)
        if names == ["Review"]:
            expect(button(page, "Try it").first).to_be_visible(timeout=60_000)
        body = page.locator("#dialog-body")
        assert body.evaluate("(body) => body.scrollWidth - body.clientWidth") == 0, names
        assert axe(page) == [], names
    page.keyboard.type("u")
    for title in ("Keys", "How to play", "More", "Menu"):
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        page.keyboard.press("Escape")
    expect(root).to_have_attribute("data-moves", moves)
    expect(button(page, "Menu")).to_be_focused()
    page.keyboard.type("u")
    expect(root).to_have_attribute("data-moves", moves[:-1])
    expect(page.locator("#subtitle")).to_contain_text("Hole 1 of 9")


def test_on_a_phone_on_its_side_a_days_deals_show_beside_the_calendar(open_game, new_context):
    context = new_context(viewport=(667, 375))
    context.clock.set_fixed_time("2026-08-31T12:00:00")  # The month takes six rows.
    page = open_game("?deal=2", context=context)
    choose(page, "Daily deals", "30 Aug")
    expect(button(page, "Medium")).to_be_in_viewport(ratio=1)


def test_a_wide_table_is_centred_and_a_tall_one_uses_its_height(open_game):
    page = open_game("?deal=2")
    label = "parseFloat(getComputedStyle(document.querySelector('#undo span')).fontSize)"
    for _, height in at_each(page, [(390, 844), (820, 1180)]):
        assert page.locator("#columns").bounding_box()["height"] > height / 3
    assert page.evaluate(label) > 16
    play(page, LOSS)
    for width, _ in at_each(page, [(1024, 768), (1280, 800), (1920, 1080)]):
        for part in ("#columns", "#fairway", "#talk"):
            assert centre(page.locator(part))[0] == pytest.approx(width / 2, abs=2), part


def test_the_focus_ring_is_for_the_keyboard_and_keeps_out_of_the_winning_picture(open_game):
    page = open_game("?deal=2")
    ring = "[document.activeElement.id, getComputedStyle(document.activeElement).outlineStyle]"
    pile(page, "3").click()
    page.keyboard.press("d")
    assert page.evaluate(ring) == ["pile-3", "none"]
    page.keyboard.press("Tab")
    assert page.evaluate(ring) == ["pile-4", "dashed"]
    play(page, WIN[2:-1])
    page.keyboard.press(WIN[-1])
    assert page.evaluate(ring) == ["talk", "none"]
    page.keyboard.press("Shift+Tab")
    assert page.evaluate(ring)[0] == "menu"


def test_a_newcomer_sees_the_piles_named_a_run_counted_and_the_goal(open_game):
    page = open_game("?deal=2", viewport=(375, 667))
    for name in ("Waste", "Stock"):
        expect(page.locator("#felt").get_by_text(name, exact=True)).to_be_visible()
    page.keyboard.type(WIN[:7])
    expect(page.locator("#talk .run")).to_have_text("3 in a row!")
    page.locator("#goal").click()
    expect(page.get_by_role("dialog", name="Your goal")).to_contain_text("Par is 5.")


@pytest.mark.parametrize("viewport", [(320, 568), (390, 844), (1280, 800)])
def test_no_control_moves_under_the_finger_that_works_it(new_context, open_game, viewport):
    context = new_context(viewport=viewport)
    context.clock.set_fixed_time("2026-09-30T12:00:00")  # It takes five rows, and August six.
    page = open_game("?deal=2", context=context)
    play(page, LOSS)
    controls = page.locator("#dialog-body :is(label:has([type]):not(.pill), .strip *, .pager *)")
    for names in (["Difficulty", "Rules"], ["Play a round"], ["Statistics"], ["Daily deals"]):
        choose(page, *names)
        expect(page.locator("#dialog-body")).not_to_contain_text("Adding up")
        pressed = controls.and_(page.locator("label, button:not([aria-disabled])")).all()
        assert pressed
        for control in pressed:
            control.evaluate("(node) => node.scrollIntoView({ block: 'center' })")
            before = control.bounding_box()
            control.click()
            assert control.bounding_box() == before, (names, control.inner_text())


def test_a_small_puzzles_cards_are_large(open_game):
    page = open_game("?puzzle=3", viewport=(390, 844))
    position = puzzle_setup(3).game().position
    for width, _ in at_each(page, SIZES):
        cards = page.locator(".card[data-place=column]").all()
        assert all(0 <= each.bounding_box()["x"] < width for each in cards)
    page.set_viewport_size({"width": 390, "height": 844})
    enlarged = pile(page, "3").bounding_box()["width"]
    for move in best_line(position):
        page.mouse.move(*centre(pile(page, move)))
        page.mouse.down()
        page.mouse.move(*centre(page.locator("#waste")), steps=3)
        page.mouse.up()
    expect(page.locator("#talk")).to_contain_text("Solved!")
    choose(page, "Choose a deal")
    page.keyboard.type("2\n")
    expect_table(page, deal=2, status="playing")
    assert enlarged > 2 * pile(page, "3").bounding_box()["width"]


def test_a_new_deal_is_dealt_briefly_and_takes_a_move_at_once(open_game):
    page = open_game("?deal=2", reduced_motion="no-preference")
    ends = page.evaluate("""() => {
        document.querySelector("#new").click();
        const dealt = document.getAnimations().filter((each) => /^deal/.test(each.animationName));
        const ends = dealt.map((each) => each.effect.getComputedTiming().endTime);
        document.querySelector("#pile-d").click();
        return ends;
    }""")
    assert (len(ends), max(ends) < 500) == (35, True)
    expect(page.locator("html")).to_have_attribute("data-moves", "d")
