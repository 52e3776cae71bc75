"""Playing with real clicks, touches, drags and keys."""

import re
import time
from itertools import count

import pytest
from playwright.sync_api import expect

from golf_core import Game, Rules
from tests.browser.table import (
    ask_for,
    assert_cards_lie_as_in,
    button,
    centre,
    choose,
    expect_table,
    game_on,
    pile,
    play,
    wait_until_still,
)
from tests.support import DATA, LOSS, WIN, best_line, hasty_line


def tap(page, moves):
    places = {move: centre(pile(page, move)) for move in set(moves)}
    for move in moves:
        page.touchscreen.tap(*places[move])


def click(page, moves):
    places = {move: centre(pile(page, move)) for move in set(moves)}
    for move in moves:
        page.mouse.click(*places[move])


def type_keys(page, moves):
    page.keyboard.type(moves)


@pytest.mark.parametrize(
    ("rules", "make_moves", "viewport"),
    [
        (Rules("standard"), click, (1280, 800)),
        (Rules("putt-putt"), type_keys, (667, 375)),
        (Rules("standard", must_play=True), tap, (320, 568)),
    ],
    ids=["standard by mouse", "putt-putt by keys", "must-play by touch"],
)
def test_a_win_and_a_loss(open_game, rules, make_moves, viewport):
    address = f"?deal=2&rules={rules.rule_set}&must-play={rules.must_play:d}"
    page = open_game(address, viewport=viewport, touch=make_moves is tap)
    start = Game(2, rules).position
    # The win is made by hand from its first move, and the loss only at its end.
    for line, status, skipped in ((hasty_line(start), "lost", -3), (best_line(start), "won", 0)):
        button(page, "Restart").click()
        play(page, line[:skipped])
        make_moves(page, line[skipped:])
        expect_table(page, status=status, moves=line, deal=2)
        end = start.after(line)
        assert_cards_lie_as_in(page, end)
        headline = "You win" if status == "won" else "No more moves."
        expect(page.locator("#talk b")).to_contain_text(headline)
        expect(page.locator("#cards-left")).to_have_text(str(end.cards_left))
        button(page, "Undo").click()
        expect_table(page, status="playing", moves=line[:-1])
    assert page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_it_deals_at_once_and_the_controls_work(open_game):
    page = open_game()
    first = game_on(page).deal.number
    button(page, "New deal").click()
    assert game_on(page).deal.number != first
    choose(page, "Choose a deal")
    page.keyboard.type("2x\n")
    expect(page.locator("#dialog-note")).to_contain_text("Deal numbers run from 1")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect_table(page, deal=2, moves="")
    page.keyboard.type("3d2d64")
    for key, moves in (("u", 5), ("Control+z", 4), ("y", 5), ("Control+Shift+Z", 6)):
        page.keyboard.press(key)
        expect_table(page, moves=WIN[:moves])
    shown = [page.text_content(f"#{name}") for name in ("cards-left", "stock-left", "par")]
    assert shown == ["31", "14", "5"]
    choose(page, "Difficulty", "Rules")
    page.get_by_role("radio", name="Dead King").check()
    button(page, "Play by these rules").click()
    expect(page.locator("#heading")).to_have_text(re.compile(r"Easy Deal \d+ · Dead King"))


def test_the_whole_column_is_the_target_and_a_refusal_shakes(open_game):
    page = open_game("?deal=2", reduced_motion="no-preference")
    pile(page, "3").click(position={"x": 4, "y": 4})
    expect_table(page, moves="3")
    wait_until_still(page)
    shakes = page.evaluate("""() => {
        document.getElementById("pile-1").click();
        return document.querySelectorAll(".card")[28].getAnimations().length;
    }""")
    assert shakes == 1
    expect(page.locator("#talk")).to_have_text("Only a 2 goes on an Ace, not a 6.")


def test_dragging_to_the_waste_plays_and_dragging_elsewhere_does_not(open_game):
    page = open_game("?deal=2", reduced_motion="no-preference")
    drags = ("3", "#heading", ""), ("1", "#waste", ""), ("3", "#waste", "3"), ("d", "#waste", "3d")
    for move, target, moves in drags:
        box = pile(page, move).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] - 60)
        page.mouse.down()
        page.mouse.move(*centre(page.locator(target)), steps=4)
        page.mouse.up()
        expect_table(page, moves=moves)
        assert_cards_lie_as_in(page, game_on(page).position)
    pile(page, "d").click()
    expect_table(page, moves="3dd")


def test_a_finger_can_drag_too(open_game):
    page = open_game("?deal=2", viewport=(375, 667), touch=True)
    session = page.context.new_cdp_session(page)
    (x, y), (to_x, to_y) = centre(pile(page, "3")), centre(page.locator("#waste"))
    for kind, share in (("touchStart", 0), ("touchMove", 0.3), ("touchMove", 0.9)):
        point = {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_table(page, moves="3")
    assert page.evaluate("getComputedStyle(document.body).touchAction") == "manipulation"
    assert "user-scalable" not in page.get_attribute("meta[name=viewport]", "content")


def test_the_second_half_of_a_double_tap_hits_nothing_new(open_game):
    page = open_game("?deal=2", viewport=(375, 667), touch=True)
    session = page.context.new_cdp_session(page)
    clock = count(time.time() + 1)

    def double_tap(target):
        (x, y), start = centre(target), next(clock)
        for gap, touches in ((0, 1), (0.03, 0), (0.12, 1), (0.15, 0)):
            touch = {"type": ("touchEnd", "touchStart")[touches], "timestamp": start + gap}
            session.send(
                "Input.dispatchTouchEvent", touch | {"touchPoints": [{"x": x, "y": y}] * touches}
            )

    double_tap(button(page, "Menu"))
    double_tap(button(page, "Difficulty"))
    double_tap(button(page, "Rules"))
    double_tap(page.locator("label", has_text="Dead King"))
    expect(page.get_by_role("radio", name="Dead King")).to_be_checked()
    expect(page.get_by_role("switch", name="Must play")).not_to_be_checked()
    double_tap(button(page, "Close"))
    expect(page.get_by_role("dialog")).to_be_hidden()
    double_tap(pile(page, "d"))
    expect_table(page, moves="dd")
    button(page, "Menu").dblclick()
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    page.mouse.click(5, 5)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_card_shows_its_picture_once_it_is_uncovered(open_game):
    page = open_game("?deal=2")
    exposed = page.locator(".card:not([data-covered]) .picture:visible")
    expect(page.locator(".card .picture")).to_have_count(8)
    for keys in (WIN[:8], "uuu", "n"):
        play(page, keys)
        expect(exposed).to_have_count(8)


def test_fast_undo_strands_no_card_and_cards_glide_unless_asked_not_to(open_game):
    page = open_game(f"?deal=2&moves={WIN}", reduced_motion="no-preference")
    page.keyboard.type("u" * 30, delay=30)
    assert_cards_lie_as_in(page, Game(2, moves=WIN[:-30]).position)
    glides = """() => {
        document.getElementById("redo").click();
        const moving = document.getAnimations().filter((a) => a.transitionProperty === "transform");
        return moving.map((a) => a.effect.getTiming().duration);
    }"""
    assert set(page.evaluate(glides)) == {180}
    page.emulate_media(reduced_motion="reduce")
    wait_until_still(page)
    assert page.evaluate(glides) == []


def test_hint_best_line_and_review(new_context, open_game):
    context = new_context()
    context.clock.install()
    page = open_game("?deal=2", context=context)
    page.keyboard.press("h")
    expect(page.locator("[data-mark=hint]").first).to_be_visible(timeout=20_000)
    play(page, LOSS)
    expect(page.locator("[data-mark=hint]")).to_have_count(0)
    button(page, "Review").click()
    button(page, "Try it").first.click(timeout=60_000)
    expect(page.locator("#pile-d")).to_be_focused()  # The button that opened the review is gone.
    button(page, "Show the answer").click()
    expect(page.locator("#talk")).to_contain_text("Play 9♠")
    button(page, "Back to review").click()
    page.keyboard.press("Escape")
    expect_table(page, moves=LOSS)
    page.keyboard.type("r" + WIN[:4])
    ask_for(page, "Can I still win?")
    expect(page.locator("#talk")).to_contain_text("Yes, you can still win.")
    button(page, "Solution").click()
    before = len(game_on(page).moves)
    button(page, "Play it all").click()
    button(page, "Pause").hover()
    page.mouse.down()  # A press must outlast the moves that are made during it.
    expect(page.locator("html")).to_have_attribute("data-moves", re.compile(f".{{{before + 2}}}"))
    page.mouse.up()
    paused = game_on(page).moves
    page.clock.run_for(5000)
    expect_table(page, moves=paused)
    button(page, "Next move").focus()
    step = centre(button(page, "Next move"))
    # Every best line of a deal has the same length, so the last presses are too many.
    for _ in range(len(WIN) - len(paused) + 2):
        page.keyboard.press("Enter")
    page.mouse.click(*step)
    expect(page.locator("#talk")).to_contain_text("You win!")
    expect_table(page, deal=2, status="won")


def test_a_wide_screen_keeps_the_review_beside_a_lesson_and_back_returns_to_it(open_game):
    page = open_game("?deal=2", viewport=(1100, 700))
    play(page, LOSS)
    review = page.get_by_role("dialog", name="Review")

    def assert_is_beside_the_table(panel):
        expect(panel).to_contain_text("Move 7 cost you the win", timeout=60_000)
        rights = page.locator(".card, .tool, #talk button").evaluate_all(
            "(nodes) => nodes.map((node) => node.getBoundingClientRect().right)"
        )
        assert max(rights) <= panel.bounding_box()["x"] == 1100 - 384

    button(page, "Review").click()
    assert_is_beside_the_table(review)
    button(page, "Try it").first.click()
    expect_table(page, moves=LOSS[:6])
    assert_is_beside_the_table(page.locator("#review"))
    page.set_viewport_size({"width": 1099, "height": 700})
    expect(page.locator("#review")).to_be_hidden()
    for is_in_review in (True, False):
        page.evaluate("history.back()")
        expect(review).to_be_visible(visible=is_in_review)
        expect_table(page, moves=LOSS)


def test_a_pasted_board_is_solved_and_copied_out(open_game):
    page = open_game(permissions=["clipboard-read", "clipboard-write"])
    board = (DATA / "boards/1.txt").read_text()
    choose(page, "Choose a deal", "Type your own cards")
    page.get_by_label("Board", exact=True).fill(board.replace("KH", "<img src=x>"))
    button(page, "Solve").click()
    expect(page.locator("#dialog-note")).to_have_text('Line 3: "img" is not a card (missing: KH).')
    page.get_by_label("Board", exact=True).fill(board.lower().removesuffix("qh 4s\n"))
    page.keyboard.type("qh 4s")  # The cards are redrawn at each key, and the caret stays.
    expect(page.locator("#board-dialog")).to_contain_text("All 52 cards")
    button(page, "Solve").click()
    expect(page.locator("#talk")).to_contain_text("At best, 6 cards will be left.")
    choose(page, "Choose a deal", "Type your own cards")
    page.get_by_label("Board", exact=True).clear()
    button(page, "Copy the deal").click()
    expect(page.locator("#dialog-note")).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == board
