"""Drags, held keys, resting fingers and pinches."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.table import button, centre, choose, expect_table, pile, wait_until_still


def touch(tools, steps, seconds_apart):
    """Send touches that carry their own times, so that a slow machine cannot stretch them."""
    start = time.time()
    for number, (kind, points) in enumerate(steps):
        event = {"type": kind, "touchPoints": points, "timestamp": start + number * seconds_apart}
        tools.send("Input.dispatchTouchEvent", event)


def test_a_drag_that_is_brought_back_cancelled_or_dropped_elsewhere_is_no_move(open_game):
    page = open_game("?deal=2")
    waste = centre(page.locator("#waste"))

    def drag(move, *offsets, key=None, drop_at=None):
        box = pile(page, move).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 80
        page.mouse.move(x, y)
        page.mouse.down()
        for across, down in offsets:
            page.mouse.move(x + across, y + down, steps=2)
        if drop_at:
            page.mouse.move(*drop_at, steps=2)
        if key:
            page.keyboard.press(key)
        page.mouse.up()
        expect(page.locator("[data-dragged]")).to_have_count(0)

    for move in "3d":
        drag(move, (-150, 0), (0, 0))
        drag(move, (150, -60))
        drag(move, key="Escape", drop_at=waste)
        drag(move, key="Escape")
    expect_table(page, moves="")
    drag("3", (14, 9))  # An unsteady tap.
    drag("d", drop_at=waste)
    expect_table(page, moves="3d")


def test_a_card_dropped_on_the_left_of_the_fanned_waste_is_played(open_game):
    page = open_game("?deal=2&moves=3d2d", viewport=(375, 667))
    fanned = page.locator("[data-place=waste]").all()
    page.mouse.move(*centre(page.locator(".card").nth(33)))
    page.mouse.down()
    page.mouse.move(*min(map(centre, fanned)), steps=4)
    page.mouse.up()
    expect_table(page, moves="3d2d6")


def test_a_puzzle_drags_the_card_of_the_column_that_is_pressed(open_game):
    page = open_game("?puzzle=2")
    column = page.locator(".column:visible").last
    assert page.locator(".column:visible").count() < int(column.get_attribute("data-move"))
    x, y = centre(column)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 40, steps=2)
    assert centre(page.locator("[data-dragged]"))[0] == pytest.approx(x, abs=2)


def test_a_tap_plays_while_another_finger_rests_on_the_felt(open_game):
    page = open_game("?deal=2", viewport=(375, 667), touch=True, is_mobile=True)
    tools = page.context.new_cdp_session(page)
    resting = {"x": 8, "y": 560, "id": 0}
    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [resting]})
    for move in "3d":
        x, y = centre(pile(page, move))
        tap = {"x": x, "y": y, "id": 1}
        for kind, points in (("touchStart", [resting, tap]), ("touchEnd", [tap])):
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_table(page, moves="3d")


@pytest.mark.parametrize("lifted", [(0, 1), (1, 0)], ids=["first up first", "last up first"])
def test_two_thumbs_that_overlap_both_play_in_the_order_that_they_came_down(open_game, lifted):
    page = open_game("?deal=2", viewport=(375, 667), touch=True, is_mobile=True)
    tools = page.context.new_cdp_session(page)
    places = (centre(pile(page, move)) for move in "3d")
    thumbs = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)]
    steps = [("touchStart", thumbs[:1]), ("touchStart", thumbs)]
    steps += [("touchEnd", [thumbs[number]]) for number in lifted]
    touch(tools, steps, seconds_apart=0.04)
    expect_table(page, moves="3d")


def test_a_thumb_that_rests_on_a_column_plays_nothing(open_game):
    page = open_game("?deal=2", viewport=(375, 667), touch=True, is_mobile=True)
    tools = page.context.new_cdp_session(page)
    places = (centre(pile(page, move)) for move in "3d")
    resting, tap = ({"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places))
    steps = [("touchStart", [resting]), ("touchStart", [resting, tap])]
    touch(tools, [*steps, ("touchEnd", [tap]), ("touchEnd", [resting])], seconds_apart=0.6)
    expect_table(page, moves="d")


def test_a_held_key_acts_once_but_for_undo_and_redo(open_game):
    page = open_game("?deal=2")

    def hold(key):
        for _ in range(5):
            page.keyboard.down(key)
        page.keyboard.up(key)

    pile(page, "d").focus()
    for key in ("Enter", "Space", "d"):
        hold(key)
    expect_table(page, moves="ddd")
    button(page, "Undo").focus()
    hold("Enter")
    expect_table(page, moves="")
    hold("y")
    expect_table(page, moves="ddd")
    choose(page, "Choose a deal")
    page.keyboard.insert_text("\uff16\uff11\uff17")
    hold("Enter")
    expect_table(page, deal=617)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_pinch_on_the_cards_zooms_and_plays_nothing(open_game):
    page = open_game("?deal=2", viewport=(375, 667), touch=True, is_mobile=True)
    tools = page.context.new_cdp_session(page)
    x, y = centre(pile(page, "3"))
    for kind, gaps in (("touchStart", [20]), ("touchMove", range(25, 120, 5)), ("touchEnd", [0])):
        for gap in gaps:
            points = [{"x": x, "y": y + side * gap, "id": side + 1} for side in (-1, 1) if gap]
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert page.evaluate("visualViewport.scale") > 1.5
    expect_table(page, moves="")


# What a browser reports for a key, and the name that the game should give it.
KEYS = [
    ("3", "Numpad3", "", "3"),
    ("\u0663", "Numpad3", "", "3"),
    ("PageDown", "Numpad3", "", "pagedown"),
    ('"', "Digit3", "", "3"),
    ("3", "Digit3", "shift", "shift+3"),
    ("#", "Digit3", "shift", "shift+3"),
    ("?", "Digit7", "shift", "shift+7"),
    ("?", "Digit0", "shift", "?"),
    ("?", "KeyM", "shift", "?"),
    ("л", "KeyK", "", "k"),
    ("'", "KeyW", "", "w"),
    ("Process", "KeyH", "", "h"),
    ("D", "KeyD", "shift", "d"),
    ("y", "KeyY", "ctrl", "ctrl+y"),
    ("н", "KeyY", "ctrl", "ctrl+y"),
    ("z", "KeyY", "meta", "ctrl+z"),
    ("Z", "KeyZ", "ctrl shift", "ctrl+shift+z"),
    ("1", "Digit1", "ctrl", "ctrl+1"),
]
NAME_KEY = """([key, code, held]) => {
    let name;
    addEventListener("golf-key", ({ detail }) => { name = detail.name; }, { once: true });
    const modifiers = Object.fromEntries(held.split(" ").map((each) => [`${each}Key`, true]));
    const event = new KeyboardEvent("keydown", { key, code, bubbles: true, ...modifiers });
    document.body.dispatchEvent(event);
    return name;
}"""


def test_a_key_has_the_same_name_on_any_layout(new_context, open_game):
    context = new_context()
    context.route("**/*.wasm", lambda route: None)  # It needs no Python.
    page = open_game(context=context, wait=False)
    expect_table(page, moves="")
    assert [page.evaluate(NAME_KEY, key) for key in KEYS] == [name for *_, name in KEYS]


def test_a_button_looks_pressed_before_it_is_let_go(open_game):
    page = open_game("?deal=2")
    for name in "Menu", "Puzzles", "Close":
        control = button(page, name).last
        control.hover()
        wait_until_still(page)
        before = control.screenshot()
        page.mouse.down()
        assert control.screenshot() != before
        page.mouse.up()
    count = page.locator("#stock-left")
    before = count.screenshot()
    pile(page, "d").hover()
    page.mouse.down()
    assert count.screenshot() == before
