"""A walk through the page's screens that works in any language, since it reads no words."""

from golf_core.deals.opening import OPENING_MOVES
from tests.browser.harness import wait_until_playable
from tests.browser.table import game_on, play
from tests.support import LOSS, WIN, best_line, hasty_line

# The sections that lead from the menu to each of the others.
PATHS = ["", "daily", "tour", "round", "puzzles", "more", "more deal", "more deal board"]
PATHS += ["difficulty", "difficulty rules", "statistics", "settings", "more help", "more help keys"]


def press(page, command, **data):
    selector = f"[data-command={command}]" + "".join(f"[data-{k}={v}]" for k, v in data.items())
    page.locator(f"{selector}:visible").last.click(timeout=60_000)


def walk(page, address):
    """Names each screen once it is showing. `address` ends where a parameter can follow."""
    page.goto(address)
    wait_until_playable(page)
    yield "opening"
    page.keyboard.type(OPENING_MOVES[:-1])
    yield "opening-goal"
    page.goto(f"{address}&deal=2")
    wait_until_playable(page)
    yield "start"
    page.keyboard.press("1")
    yield "refusal"
    page.keyboard.type(LOSS[:6] + "h")
    page.locator("[data-mark=hint]").first.wait_for(timeout=60_000)
    yield "hint"
    press(page, "ask-best-line")
    page.locator("[data-command=step]").wait_for()
    yield "best-line"
    play(page, LOSS[6:])
    yield "lost"
    press(page, "open-dialog", dialog="review")
    page.locator("#review-dialog .lesson").first.wait_for(timeout=120_000)
    yield "review"
    press(page, "try-lesson")
    press(page, "ask-hint")
    yield "lesson"
    press(page, "open-dialog", dialog="review")
    press(page, "walk-to")
    yield "step"
    press(page, "open-dialog", dialog="review")
    press(page, "close")
    play(page, "r" + WIN)
    yield "won"
    for section in ("menu", "more"):
        press(page, "open-dialog", dialog=section)
    press(page, "open-dialog", dialog="share")
    yield "share"
    press(page, "close")
    for path in PATHS:
        for section in ("menu", *path.split()):
            press(page, "open-dialog", dialog=section)
        if path == "statistics":
            page.locator("[data-command=open-replay]").first.wait_for()
        yield path.replace(" ", "-") or "menu"
        press(page, "close")
    page.keyboard.press("m")
    press(page, "open-dialog", dialog="round")
    press(page, "play-round")
    play(page, hasty_line(game_on(page).position))
    yield "round-hole"
    press(page, "open-heading")
    yield "scorecard"
    page.keyboard.press("Escape")
    page.keyboard.press("m")
    press(page, "open-dialog", dialog="puzzles")
    press(page, "play-puzzle", number='"1"')
    yield "puzzle"
    press(page, "open-heading")
    yield "chapter"
    press(page, "close")
    for section in ("menu", "more"):
        press(page, "open-dialog", dialog=section)
    yield "unfinished"
    page.goto(f"{address}&daily=today&level=easy")
    wait_until_playable(page)
    play(page, best_line(game_on(page).position))
    yield "daily-won"
    for name in ("1", "2"):
        page.goto(f"{address}&deal=2&reply-to={LOSS}&rival={name}&rival-moves={WIN}")
        wait_until_playable(page)
        yield f"reply-{name}"
    page.goto(f"{address}&tour=7")
    wait_until_playable(page)
    yield "course"
    press(page, "ask-question")
    yield "question"
    page.keyboard.press("h")
    yield "answer"
    page.goto(f"{address}&deal=2&open=1")
    wait_until_playable(page)
    yield "open-stock"
