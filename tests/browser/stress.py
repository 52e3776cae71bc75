"""Random actions in the real page, checking after each that screen, engine and save agree.

python3 -m tests.browser.stress [ACTIONS] [SEED]
"""

import sys
from collections import Counter
from datetime import datetime, timedelta
from random import Random

from golf_core import Game
from tests.browser.harness import built_site, chromium, serve, wait_until_playable
from tests.browser.table import SIZES, assert_cards_lie_as_in
from tests.support import DATA, WIN, MemoryStorage, saved

LINKS = [
    "",
    "?deal=2",
    f"?deal=2&moves={WIN[:-3]}",
    f"?deal=2&moves={WIN}&replay=1",
    "?deal=971&rules=dead-king&must-play=1",
    "?daily=2026-12-25",
    "?course=7&rules=putt-putt",
    "?daily=2026-12-24&level=easy",
    f"?deal=2&rival=Sam&rival-moves={WIN}",
    "?puzzle=40",
    "?daily=today&advice=0",
    "?deal=nonsense",
]
TYPED = ["617", "0", "", "<b>", (DATA / "boards/24.txt").read_text()]

_SNAPSHOT = """() => ({
    ...document.documentElement.dataset,
    storage: { ...localStorage },
    hole: history.state.hole,
    counts: ["cards-left", "stock-left", "run"].map((id) => +window[id].textContent),
    busy: /…|Pause/.test(document.getElementById("talk").textContent),
    lesson: /Back to review/.test(document.getElementById("talk").textContent),
    dialog: document.querySelector("dialog").open,
})"""
# The middle of a control that a player could press, chosen by a number from 0 to 1.
_PICK = """([selector, share]) => {
    const shown = [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const node = shown[Math.floor(share * shown.length)];
    node?.scrollIntoView({ block: "nearest" });
    const box = node?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Monkey:
    def __init__(self, page, site, seed):
        self.page, self.site, self.random = page, site, Random(seed)
        self.done = Counter()
        self.other_page = None
        self.now = datetime.now()
        self.check()

    def run(self, actions):
        on_table = {
            self.legal_move: 50,
            self.any_pile: 5,
            self.undo_or_redo: 10,
            self.tool: 3,
            self.offered_action: 6,
            self.hint: 2,
            self.menu: 7,
        }
        in_dialog = {self.dialog_control: 60, self.type_text: 8, self.escape: 15}
        anywhere = {self.resize: 2, self.reload: 0.6, self.link: 0.8}
        anywhere |= {self.other_tab: 2, self.next_day: 2}
        for _ in range(actions):
            weights = (in_dialog if self.in_dialog else on_table) | anywhere
            (action,) = self.random.choices(list(weights), list(weights.values()))
            action()
            self.done[action.__name__] += 1
            self.check()

    def check(self):
        seen = self.page.evaluate(_SNAPSHOT)
        save = saved(MemoryStorage(seen["storage"]))
        hole = save.hole(seen["hole"])
        if hole is None:  # The other tab has left it with nothing to keep. A move saves it again.
            assert self.other_page
            self.in_dialog = seen["dialog"]
            return
        game = self.game = hole.game
        if seen["lesson"]:  # Its position is on the screen alone.
            game = self.game = Game(game.deal, game.rules, seen["moves"])
        position = game.position
        self.in_dialog = seen["dialog"]
        assert save.entries.take_troubles() == []
        assert (seen["moves"], seen["status"]) == (game.moves, position.status)
        assert seen["deal"] == str(game.deal.number or "board")
        assert seen["counts"] == [position.cards_left, len(position.stock), game.run]
        if not seen["busy"]:  # Otherwise the table may change while it is being measured.
            assert_cards_lie_as_in(self.page, position)

    def press(self, selector):
        if point := self.page.evaluate(_PICK, [selector, self.random.random()]):
            self.page.mouse.click(*point)

    def legal_move(self):
        position = self.game.position
        self.page.keyboard.press(
            self.random.choice(position.plays * 4 + position.legal_moves or "n")
        )

    def any_pile(self):
        self.press(".column, #pile-d")

    def undo_or_redo(self):
        self.page.keyboard.press(self.random.choice("uy"))

    def tool(self):
        self.press(".tool, #heading")

    def offered_action(self):
        self.press("#talk button")

    def hint(self):
        self.page.keyboard.press("h")

    def menu(self):
        self.press("#menu")

    def dialog_control(self):
        self.press("#dialog-body :is(button, [type=radio], [type=checkbox]), #dialog-back")

    def type_text(self):
        fields = self.page.locator("#dialog-body :is([inputmode], textarea):visible")
        if fields.count():
            fields.first.fill(self.random.choice(TYPED))

    def escape(self):
        self.page.keyboard.press("Escape")

    def resize(self):
        width, height = self.random.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.page.reload()
        wait_until_playable(self.page)

    def other_tab(self):
        if self.other_page is None:
            self.other_page = self.page.context.new_page()
            self.other_page.goto(self.site)
            wait_until_playable(self.other_page)
        self.page, self.other_page = self.other_page, self.page
        self._come_back()

    def next_day(self):
        self.now += timedelta(days=1)
        self.page.context.clock.set_system_time(self.now)
        self._come_back()

    def _come_back(self):
        """A headless browser never hides a tab, so it is told that it is in view again."""
        self.page.bring_to_front()
        self._wait_for_writes()
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def _wait_for_writes(self):
        """Each tab has its own copy of the storage, which the other's writes reach late."""
        for _ in range(200):
            self.page.wait_for_timeout(50)
            mine, *others = [
                tab.evaluate("({ ...localStorage })") for tab in self.page.context.pages
            ]
            if all(theirs == mine for theirs in others):
                return
        raise AssertionError("The tabs never saw the same storage")

    def link(self):
        self.page.goto(self.site + self.random.choice(LINKS))
        wait_until_playable(self.page)


def main(actions=5000, seed=1):
    errors = []
    with built_site() as site, serve(site) as host, chromium() as browser:
        context = browser.new_context(reduced_motion="reduce")
        page = context.new_page()
        context.on(
            "console", lambda message: message.type == "error" and errors.append(message.text)
        )
        context.on("weberror", lambda event: errors.append(event.error))
        page.goto(host.url)
        wait_until_playable(page)
        monkey = Monkey(page, host.url, seed)
        try:
            monkey.run(actions)
        finally:
            print(*errors, f"{monkey.done.total()} actions: {dict(monkey.done)}", sep="\n")
    print(f"{len(errors)} console errors")
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
