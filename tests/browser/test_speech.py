"""A hole played as with a screen reader: keys in, announcements out, and no look at the table."""

import re

from playwright.sync_api import expect

from golf_core import Game
from tests.browser.table import button, choose, expect_table, game_on, pile, play
from tests.support import LOSS, WIN, best_line


def hear(page, key):
    page.keyboard.press(key)
    return page.locator("#announcer").text_content().strip()


def live_text(page):
    """The text of the live regions that the browser shows to a screen reader."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    live = {n["nodeId"] for n in nodes for p in n.get("properties", ()) if p["name"] == "live"}
    return " ".join(n["name"]["value"] for n in nodes if n.get("parentId") in live and "name" in n)


def test_a_hole_can_be_played_from_the_announcements_alone(open_game):
    page = open_game("?deal=4")
    for number, cards in enumerate(Game(4).position.columns, 1):
        heard = re.findall(r"\w+ of \w+", hear(page, f"Shift+Digit{number}"))
        assert heard == [card.name for card in reversed(cards)]
    heard, moves = hear(page, "w"), ""
    while Game(4, moves=moves).position.legal_moves:
        offered = re.search(r"Playable: \w+ in column (\d)", heard)
        moves += offered[1] if offered else "d"
        heard = hear(page, moves[-1])
    end = Game(4, moves=moves).position
    announcer = page.locator("#announcer")
    expect(announcer).to_contain_text(re.compile(r"No more moves\. You beat par!.*Next deal"))
    expect_table(page, status=end.status, moves=moves)


def test_a_dialogs_hint_is_heard_and_nothing_old_is_left_when_it_closes(open_game):
    page = open_game("?deal=2")
    choose(page, "Choose a deal", "Type your own cards")
    page.get_by_role("textbox").fill(page.locator("dialog pre").last.inner_text())
    page.locator("dialog").get_by_role("button", name="Hint").click()
    button(page, "Make these moves").click(timeout=60_000)
    assert "Now draw" in live_text(page)
    button(page, "Close").click()
    assert not live_text(page).strip()
    page.keyboard.press("3")
    assert Game(2, moves="3").position.top.name in live_text(page)


def test_a_dialogs_picture_is_read_out_as_it_opens(open_game):
    page = open_game("?deal=2")
    choose(page, "All courses", "3. Dig")
    expect(page.get_by_role("dialog")).to_have_accessible_description(re.compile("tall columns"))


def test_after_a_hole_one_tab_reaches_the_next_step(open_game):
    page = open_game("?deal=2")
    pile(page, "1").focus()
    play(page, LOSS[:-1])
    page.keyboard.press(LOSS[-1])
    expect(page.locator("#talk")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#talk .primary")).to_be_focused()
    for key in ("Enter", "Shift+Tab"):
        page.keyboard.press(key)
    expect(pile(page, "7")).to_be_focused()


def test_enter_twice_on_a_question_draws_no_card_and_one_tab_reaches_the_answers_buttons(open_game):
    page = open_game(f"?deal=2&moves={WIN[:20]}")
    page.keyboard.press("h")
    button(page, "Can I still win?").press("Enter", timeout=60_000)
    expect(page.locator("#talk")).to_contain_text("Yes, you can still win.")
    for key in ("Enter", "Tab"):
        page.keyboard.press(key)
    expect_table(page, moves=WIN[:20])
    expect(button(page, "Solution")).to_be_focused()


def test_a_new_puzzle_puts_the_focus_on_a_card(open_game):
    page = open_game("?puzzle=2")
    page.keyboard.type(best_line(game_on(page).position))
    button(page, "Next puzzle").press("Enter")
    expect(pile(page, "3")).to_be_focused()


def test_the_piles_are_buttons_in_tab_order(open_game):
    page = open_game("?deal=2")
    page.keyboard.press("3")
    names = []
    for _ in range(15):
        page.keyboard.press("Tab")
        names.append(
            page.evaluate("document.activeElement.ariaLabel || document.activeElement.innerText")
        )
    starts = [re.match(r"Column \d|\w+", name)[0] for name in names]
    columns = [f"Column {number}" for number in range(1, 8)]
    assert starts == ["Random", "Restart", "New", "Menu", *columns, "Stock", "Undo", "Redo", "Hint"]
    for key in ("Shift+Tab", "Shift+Tab", "Shift+Tab", "Space", "Enter"):
        page.keyboard.press(key)
    expect_table(page, moves="3dd")
    page.keyboard.press("?")
    assert "Read a whole column" in page.get_by_role("dialog", name="Keys").inner_text()
