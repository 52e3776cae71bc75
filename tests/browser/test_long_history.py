"""What keeps the page quick with a long history must not make it wrong."""

import re

from playwright.sync_api import expect

from tests.benchmarks.keen_player import long_history
from tests.browser.harness import wait_until_playable
from tests.browser.storage import store
from tests.browser.table import button, choose, play
from tests.support import LOSS

# A page is not told of its own writes, as a frozen one is not told of another's.
RENAME_UNHEARD = """([old, id]) => {
    localStorage[`golf.open.${id}`] = localStorage[`golf.open.${old}`].replaceAll(old, id);
    delete localStorage[`golf.open.${old}`];
}"""


def expect_unfinished(page, *deals):
    choose(page, "More")
    names = [re.compile(f"^Deal {deal} ") for deal in deals]
    expect(page.get_by_role("dialog").locator("[data-command=resume]")).to_have_text(names)


def begin(open_game, deal, **options):
    page = open_game(f"?deal={deal}", **options)
    page.keyboard.type("d")
    return page


def test_the_menu_follows_other_tabs(open_game):
    page = open_game("?deal=1")
    expect_unfinished(page)
    other = begin(open_game, 2, context=page.context)
    expect_unfinished(page, 2)
    play(other, "u" + LOSS)
    begin(open_game, 3, context=page.context)
    expect_unfinished(page, 3)


def test_the_menu_follows_a_storage_that_was_cleared_and_filled_again(open_game):
    other = begin(open_game, 2)
    page = open_game("?deal=1", context=other.context)
    expect_unfinished(page, 2)
    other.evaluate("localStorage.clear()")
    other.close()
    begin(open_game, 3, context=page.context)
    expect_unfinished(page, 3)


def test_a_tab_that_slept_notices_a_key_that_took_the_place_of_another(open_game):
    page = begin(open_game, 2)
    page.keyboard.type("n")
    expect_unfinished(page, 2)
    hole = page.locator("[data-command=resume]").last.get_attribute("data-hole")
    page.evaluate(RENAME_UNHEARD, [hole, "1a2ac6dc60815b"])
    page.evaluate("document.dispatchEvent(new Event('resume'))")
    expect_unfinished(page, 2)
    expect(page.locator("[data-command=resume]").last).to_have_attribute(
        "data-hole", "1a2ac6dc60815b"
    )


def test_the_button_that_turns_the_page_keeps_its_place_and_the_focus(open_game, host):
    page = open_game("rules.html", wait=False)
    store(page, long_history(440))
    page.goto(host.url)
    wait_until_playable(page)
    choose(page, "Statistics")
    earlier = button(page, "Rounds · Earlier ones")
    earlier.focus()
    place = earlier.bounding_box()
    for course in (11, 21):  # The last page has one row.
        page.keyboard.press("Enter")
        expect(page.locator("[data-command=open-past-round]").first).to_contain_text(
            f"Course {course} "
        )
        expect(earlier).to_be_focused()
        assert earlier.bounding_box() == place
