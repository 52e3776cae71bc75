"""A framed game and its host: messages, the keyboard and the player's own hole."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import draw_a_card, serve, wait_until_playable
from tests.browser.table import button, choose, expect_table, pile, play
from tests.support import DATA, LOSS, WIN

MANUAL = DATA.parent.parent / "docs/embedding.md"

HOST_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script>heard = []; onmessage = (event) => heard.push(event.data)</script>
<input><iframe id="game" src="{address}" width="320" height="360" {extra}></iframe>
<iframe id="other" srcdoc=""></iframe><div style="height: 300vh"></div><script>{script}</script>
"""
ASK = """(message) => new Promise((resolve) => {
    addEventListener("message", (event) => resolve(event.data), { once: true });
    game.contentWindow.postMessage(message, "*");
})"""


@pytest.fixture
def embed(open_game, host, tmp_path):
    with serve(tmp_path) as other:

        def embed(query, extra="", script="", **options):
            markup = HOST_PAGE.format(address=host.url + query, extra=extra, script=script).encode()
            other.faults["/"] = lambda *_: (200, {"Content-Type": "text/html"}, markup)
            page = open_game(other.url, wait=False, **options)
            game = page.frame_locator("#game")
            wait_until_playable(game)
            return page, game

        yield embed


def test_a_sandboxed_game_plays_talks_and_says_once_that_it_cannot_save(embed):
    page, game = embed("?embed=1&deal=2&theme=dark", 'sandbox="allow-scripts"')
    expect(game.locator("#talk")).to_contain_text("won’t let Golf save")
    expect_table(game, theme="dark")
    page.locator("input").click()
    pile(game, WIN[0]).click()
    page.keyboard.type(WIN[1:3])
    play(page.frames[1], WIN[3:])
    expect_table(game, status="won")
    expect(game.locator("#talk")).not_to_contain_text("save")
    assert page.evaluate(ASK, {"type": "golf:get-state"})["status"] == "won"
    ready, *moves, finished, _ = page.evaluate("heard")
    assert (ready, len(moves)) == ({"type": "golf:ready"}, len(WIN))
    promised = {"deal": 2, "rules": "standard", "score": -5, "won": True, "moves": WIN}
    assert finished.items() >= {"type": "golf:finished", **promised}.items()

    game.locator("#felt").click(position={"x": 2, "y": 2})
    for key in ("ArrowDown", "PageDown", "End", "Space"):
        page.keyboard.press(key)
    choose(game, "Choose a deal")
    page.keyboard.type("617\n")
    expect_table(game, deal=617)
    assert page.evaluate("scrollY") == 0


def test_only_the_parent_is_obeyed_and_the_players_hole_stays(open_game, embed):
    own = open_game("?deal=5")
    own.keyboard.type("dd")
    page, game = embed("?embed=1&deal=2&rules=putt-putt", context=own.context)
    sibling = page.locator("#other").element_handle().content_frame()
    sibling.evaluate("parent.game.contentWindow.postMessage({ type: 'golf:new', deal: 9 }, '*')")
    assert page.evaluate(ASK, {"type": "golf:get-state"})["deal"] == 2
    for junk in ("null", "undefined", "'golf:new'", "{ type: 'golf:new', deal: 2n }", "[]"):
        assert page.evaluate(f"({ASK})({junk})")["type"] == "golf:error"
    dealt = page.evaluate(ASK, {"type": "golf:new", "deal": 617})
    assert (dealt["deal"], dealt["rules"]) == (617, "putt-putt")
    button(game, "Stock").click()
    expect_table(game, moves="d")
    page.evaluate("game.contentWindow.postMessage({ type: 'golf:restart' }, '*')")
    expect_table(game, deal=617, moves="")
    expect_table(open_game(context=own.context), deal=5, moves="dd")


def test_the_manuals_script_lets_a_hole_go_on_when_the_host_is_reloaded(embed):
    script = re.search(r"```js\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    page, game = embed("?embed=1", script=script)
    expect_table(game, deal=617)
    for _ in range(3):
        draw_a_card(game)
    page.reload()
    page.wait_for_function("heard.some((message) => message.type === 'golf:move')")
    expect_table(game, deal=617, moves="ddd")
    keys = game.locator("html").evaluate("() => Object.keys(localStorage)")
    assert not [key for key in keys if key.startswith(("golf.try.", "golf.tries."))]


def test_the_demo_writes_a_snippet_that_fits_a_phone_and_its_own_size(open_game, host, tmp_path):
    demo = open_game("embed.html", wait=False)
    snippet = demo.locator("#snippet")
    manuals = re.search(r"```html\n(.*?)\n```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert snippet.input_value().partition(" title=")[2] == manuals.partition(" title=")[2]
    demo.get_by_label("Cards").select_option("daily")
    demo.get_by_label("Hints").select_option("0")
    expect(snippet).to_have_value(
        re.compile("embed=1&amp;daily=today&amp;level=easy&amp;rules=standard&amp;advice=0")
    )
    demo.get_by_label("Cards").select_option("deal")
    markup = f'<!doctype html><link rel="icon" href="data:,">{snippet.input_value()}'
    demo.close()
    with serve(tmp_path) as other:
        other.faults["/"] = lambda *_: (200, {"Content-Type": "text/html"}, markup.encode())
        page = open_game(other.url, wait=False)
        game = page.frame_locator("iframe")
        wait_until_playable(game)
        expect(button(game, "Hint")).to_have_count(0)
        pile(game, LOSS[0]).click()
        play(page.frames[1], LOSS[1:])
        expect_table(game, status="lost")
        # The buttons may change until the ending has its sentence.
        expect(game.locator("#talk-words span")).not_to_be_empty(timeout=60_000)
        for width in (1280, 375):
            page.set_viewport_size({"width": width, "height": 667})
            boxes = [each.bounding_box() for each in game.locator("#talk button").all()]
            assert (len(boxes), len({box["y"] for box in boxes})) == (3, 1)
            assert page.evaluate("document.documentElement.scrollWidth") == width


def test_on_android_a_dialog_does_not_scroll_the_host(embed):
    # Chrome there ignores `preventScroll`, and so does this stand-in.
    ignoring = """const { focus } = HTMLElement.prototype;
        HTMLElement.prototype.focus = function () { focus.call(this); };"""
    page, game = embed(
        "?embed=1&deal=2", user_agent="Mozilla/5.0 (Linux; Android 15)", init_script=ignoring
    )
    choose(game, "Choose a deal")
    expect(game.get_by_label("Deal number")).to_be_focused()
    page.evaluate("scrollTo(0, 500)")
    game.locator("#dialog-back").dispatch_event("click")
    expect(game.get_by_role("dialog", name="More")).to_be_visible()
    # The frame would take the focus when its observer reports, which is within a frame or two.
    page.evaluate(
        "async () => { for (const _ of Array(5)) await new Promise(requestAnimationFrame); }"
    )
    assert page.evaluate("scrollY") == 500
