"""Random actions in the real page, checking after each that screen, engine and save agree.

python3 -m tests.browser.stress [ACTIONS] [SEED]
"""

import re
import sys
from collections import Counter
from datetime import datetime, timedelta
from random import Random

from golf_core import Deal, Game
from golf_core.deals.questions import questions_of
from golf_core.deals.tour import TOUR
from golf_core.session.rows import FRAMED_HOLES, HOLES
from golf_core.store.rows import ERASURES
from tests.app.support import STUCK
from tests.browser.harness import built_site, chromium, serve, wait_until_playable
from tests.browser.table import READ_LAYOUT, SIZES, assert_layout_shows, button, choose, play
from tests.support import DATA, LOSS, WIN, MemoryStorage, best_line, hasty_line, saved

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
    "?tour=3",
    "?tour=7&course=2&look=slate",
    "?deal=4&open=1",
    "?level=tricky&open=1",
    f"?deal=2&reply-to={LOSS}&rival=Al&rival-moves={WIN}",
    f"?deal=2&reply-to={LOSS}&reply-to-name=Bo&rival=Cy&rival-moves={STUCK}",
    "?course=3&reply-to=" + "-".join(["dx"] * 9) + "&rival-moves=" + "-".join(["ddx"] * 9),
]
ORDERS = [
    {"type": "golf:new"},
    {"type": "golf:new", "deal": 617, "open": True},
    {"type": "golf:new", "tour": 8},
    {"type": "golf:new", "daily": "today", "level": "easy"},
    {"type": "golf:new", "puzzle": 0},
    {"type": "golf:restart"},
    {"type": "golf:get-state"},
]
# A host's page that the frame fills, so that a point has the same place in both.
HOST_PAGE = """<link rel="icon" href="data:,"><body style="margin: 0; overflow: hidden">
<iframe src="./?embed=1&deal=5" style="width: 100vw; height: 100vh; border: 0"></iframe>"""
QUESTIONS = {
    (str(each.deal), each.moves): each.game(course)
    for course in TOUR
    for each in questions_of(course)
}
# What to press in the menu for the dialogs that chance alone seldom reaches.
ROUTES = {
    "share": ["[data-dialog=more]", "[data-dialog=share]"],
    "menu": [],
    "more": ["[data-dialog=more]"],
    "rules": ["[data-dialog=difficulty]", "[data-dialog=rules]"],
    "tour": ["[data-dialog=tour]"],
    "course": ["[data-dialog=tour]", "[data-command=open-course]"],
    "puzzles": ["[data-dialog=puzzles]"],
    "chapter": ["[data-dialog=puzzles]", "[data-command=play-puzzle]", "#heading"],
    "daily": ["[data-dialog=daily]"],
    "statistics": ["[data-dialog=statistics]"],
    "erase": ["[data-dialog=settings]", "[data-dialog=erase]"],
}
SAVES = [file.read_bytes() for file in sorted(DATA.glob("saves/*export-*.json"))]
TYPED = ["617", "0", "", "<b>", (DATA / "boards/24.txt").read_text()]

# All is read in one task, because work in the background can change the table between two.
_SNAPSHOT = f"""() => ({{
    ...document.documentElement.dataset,
    storage: {{ ...localStorage }},
    hole: history.state.hole,
    counts: ["cards-left", "stock-left"].map((id) => +window[id].textContent),
    layout: ({READ_LAYOUT})(),
    exercise: heading.textContent.match(/computer|(Lesson|Move|Question)(?= \\d)/)?.[0],
    dialog: document.querySelector("dialog[open] section")?.id.replace("-dialog", ""),
}})"""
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
        self.done, self.dialogs_seen = Counter(), Counter()
        self.other_page = None
        self.now = datetime.now()
        self.tries, self.erasures = set(), 0
        page.context.route(
            "**/host", lambda route: route.fulfill(content_type="text/html", body=HOST_PAGE)
        )
        self.check()

    @property
    def view(self):
        """The game's own document, which may be a frame in the page."""
        return self.page.frames[-1]

    @property
    def is_framed(self):
        return self.view != self.page.main_frame

    def run(self, actions):
        on_table = {
            self.legal_move: 50,
            self.any_pile: 5,
            self.undo_or_redo: 10,
            self.tool: 3,
            self.offered_action: 6,
            self.hint: 2,
            self.menu: 5,
            self.follow_route: 2,
            self.play_to_the_end: 4,
        }
        in_dialog = {self.dialog_control: 60, self.type_text: 8, self.escape: 15}
        anywhere = {self.resize: 2, self.reload: 0.6, self.link: 0.8}
        anywhere |= {self.other_tab: 2, self.next_day: 2, self.frame: 0.3, self.keep_streak: 0.1}
        anywhere |= {self.import_file: 0.3}
        for _ in range(actions):
            weights = (in_dialog if self.in_dialog else on_table) | anywhere
            weights |= {self.host_order: 4} if self.is_framed else {}
            (action,) = self.random.choices(list(weights), list(weights.values()))
            self.do(action)

    def do(self, action, *arguments):
        action(*arguments)
        self.done[action.__name__] += 1
        self.check()

    def check(self):
        seen = self.view.evaluate(_SNAPSHOT)
        self.in_dialog, self.in_exercise = seen["dialog"], seen["exercise"]
        self.dialogs_seen[self.in_dialog or "none"] += 1
        save = saved(MemoryStorage(seen["storage"]))
        # The history only grows, unless the player erases it, and each try's moves give its result.
        before, self.tries = self.tries, save.shelf.history.tries
        erasures, self.erasures = self.erasures, save.get(ERASURES)
        assert before <= self.tries or erasures < self.erasures
        assert all(each.is_true() for each in self.tries - before)
        hole = save.get(FRAMED_HOLES if self.is_framed else HOLES, seen["hole"])
        if hole is None:  # The other tab has left it with nothing to keep. A move saves it again.
            assert self.other_page
            return
        game = self.game = hole.game
        if seen["exercise"] == "Question":  # An exercise's position is on the screen alone.
            game = self.game = QUESTIONS[seen["deal"], seen["moves"]]
        elif seen["exercise"] == "computer":
            games = (each.opponents_game(Deal.from_number(int(seen["deal"]))) for each in TOUR)
            theirs = next(each for each in games if each.moves.startswith(seen["moves"]))
            game = self.game = Game(theirs.deal, theirs.rules, seen["moves"])
        elif seen["exercise"]:
            game = self.game = Game(game.deal, game.rules, seen["moves"])
        position = game.position
        assert save.entries.take_troubles() == []
        assert (seen["moves"], seen["status"]) == (game.moves, position.status)
        assert seen["deal"] == str(game.deal.number or "board")
        assert seen["counts"] == [position.cards_left, len(position.stock)]
        assert_layout_shows(seen["layout"], position)

    def press(self, selector):
        if point := self.view.evaluate(_PICK, [selector, self.random.random()]):
            self.page.mouse.click(*point)

    def legal_move(self):
        position = self.game.position
        self.page.keyboard.press(
            self.random.choice(position.plays * 4 + position.legal_moves or "n")
        )

    def play_to_the_end(self):
        """Chance alone seldom finishes a game, and so meets few endings, medals or reviews."""
        if not self.in_exercise:
            play(self.view, self.random.choice([hasty_line, best_line])(self.game.position))

    def import_file(self):
        if self.in_dialog:
            self.press("dialog [data-command=close]")
        self.menu()
        self.press("dialog [data-dialog=settings]")
        # These checks read English, so a file must not bring another language.
        data = re.sub(rb'"language":"[\w-]*"', b'"language":""', self.random.choice(SAVES))
        self.view.set_input_files("#import", {"name": "save", "mimeType": "", "buffer": data})
        self.view.locator("#dialog-note", has_text="Imported").wait_for(timeout=60_000)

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

    def follow_route(self, dialog=None):
        if self.in_dialog:
            self.press("dialog [data-command=close]")
        self.menu()
        for step in ROUTES[dialog or self.random.choice(list(ROUTES))]:
            self.press(step if step == "#heading" else f"dialog {step}")

    def dialog_control(self):
        self.press("#dialog-body :is(button, [type=radio], [type=checkbox]), #dialog-back")

    def type_text(self):
        fields = self.view.locator("#dialog-body :is([inputmode], textarea):visible")
        if fields.count():
            fields.first.fill(self.random.choice(TYPED))

    def escape(self):
        self.page.keyboard.press("Escape")

    def resize(self):
        width, height = self.random.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.page.reload()
        self._arrive()

    def frame(self):
        self.page.goto(self.site + "host")
        self._arrive()

    def host_order(self):
        self.page.evaluate("(order) => frames[0].postMessage(order)", self.random.choice(ORDERS))
        self.view.evaluate("new Promise((resolve) => setTimeout(resolve, 50))")

    def keep_streak(self, days=7):
        """Finish a daily deal on each of the next days. The streak must then cover them all."""
        self.link("")
        for _ in range(days):
            self.next_day()
            self.page.keyboard.press("m")
            for name in ("Daily deals", "Easy"):
                button(self.page, name).last.press("Enter")
            self.check()
            play(self.page, hasty_line(self.game.position))
        choose(self.page, "Daily deals")  # An ending may give an invitation in the streak's place.
        streak = re.search(r"(\d+) days? in a row", self.page.text_content("#daily-dialog"))
        assert int(streak[1]) >= days

    def _arrive(self):
        wait_until_playable(self.view)
        self.view.evaluate("focus()")

    def other_tab(self):
        if self.other_page is None:
            self.other_page = self.page.context.new_page()
            self.other_page.goto(self.site)
            wait_until_playable(self.other_page)
        self.page, self.other_page = self.other_page, self.page
        self._come_back()

    def next_day(self):
        # Setting the clock also moves events' times, which the page reads until its first press.
        self.page.keyboard.press("w", delay=50)
        self.page.keyboard.press("w")
        self.now += timedelta(days=1)
        self.page.context.clock.set_system_time(self.now)
        self._come_back()

    def _come_back(self):
        """A headless browser never hides a tab, so it is told that it is in view again."""
        self.page.bring_to_front()
        self._wait_for_writes()
        self.view.evaluate("focus(); document.dispatchEvent(new Event('visibilitychange'))")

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

    def link(self, query=None):
        self.page.goto(self.site + (self.random.choice(LINKS) if query is None else query))
        self._arrive()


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
            print(f"Checks by open dialog: {dict(monkey.dialogs_seen)}")
    print(f"{len(errors)} console errors")
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
