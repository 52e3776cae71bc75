"""Time the page on a phone's screen, with real clicks and keys, for a new and a keen player."""

import json
import subprocess
import sys
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Error

from tests.benchmarks.startup import NOTE_START, without_policy
from tests.benchmarks.waits.commands import run
from tests.benchmarks.waits.inputs import in_turn
from tests.benchmarks.waits.scenes import SCENES
from tests.browser.harness import chromium, serve, wait_for_snapshot, wait_until_playable
from tests.browser.storage import store
from tests.browser.table import play

PHONE = {"width": 375, "height": 667}
SLOWDOWN = 4
LANDING_MS = 220  # The last card has landed by then.
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1}
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? startedAt"
STARTS = {"first paint": FIRST_PAINT, "start": "startedAt"}
COMMANDS_SHOWN = "[...document.querySelectorAll('[data-command]')].map((e) => e.dataset.command)"
FIND_CENTRE = """(control) => {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
WRITE_HISTORY = """import json, sys
from tests.benchmarks.keen_player import long_history
print(json.dumps(long_history(int(sys.argv[1]))))"""


class Player:
    """Someone who plays one checkout's page. A control that the page lacks is passed over."""

    def __init__(self, checkout, browser, url):
        self.checkout, self.name, self.url, self.entries = checkout, "new player", url, {}
        self.page = browser.new_context(viewport=PHONE).new_page()
        self.page.add_init_script(NOTE_START)
        self.page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        self.tools = self.page.context.new_cdp_session(self.page)
        self.tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.slowdown, self.shown, self.tapped = 1, set(), set()
        self.tools.send("Network.enable")
        self.tools.send("Network.emulateNetworkConditions", NETWORK)
        self.visit("", "on a first visit, at 9 Mbit/s")
        self.tools.send("Network.disable")
        wait_for_snapshot(self.page)

    def leave(self):
        """Leave the game, and put the storage back as it was."""
        self.page.goto(self.url + "licences.txt")
        self.page.evaluate("localStorage.clear()")
        store(self.page, self.entries)

    def visit(self, query, kind="from a link"):
        self.page.goto(f"{self.url}?{query}")
        wait_until_playable(self.page)
        self.page.evaluate("idle()")
        for what, time in STARTS.items():
            self.checkout.note(f"{what} {kind}; {self.name}", complete=self.page.evaluate(time))

    def type(self, keys):
        """Press keys without timing them."""
        play(self.page, keys)
        self.page.evaluate("idle()")

    def tap(self, *commands, on=""):
        for command in commands:
            self.click(command + on, f"[data-command={command}]")

    def open(self, *dialogs, on=""):
        for dialog in dialogs:
            self.click(f"open {dialog}{on}", f"[data-dialog={dialog}]")

    def find(self, selector):
        scope = "dialog " if self.page.locator("dialog[open]").count() else ""
        found = self.page.locator(f"{scope}{selector}:visible:not([aria-disabled=true], :disabled)")
        return found.last if found.count() else None

    def click(self, wait, selector):
        self.page.wait_for_timeout(LANDING_MS)
        if control := self.find(selector):
            self.tapped.add(control.get_attribute("data-command"))
            self.page.mouse.move(*control.evaluate(FIND_CENTRE))
            self.page.mouse.down()
            self.time(wait, "click", self.page.mouse.up)

    def time(self, wait, event, act, until=""):
        """Time what `act` begins. A slowed page gets its full speed back once it has answered."""
        self.page.evaluate("(given) => startWatch(...given)", [event, until])
        used = self.processor_time()
        self.tools.send("Emulation.setCPUThrottlingRate", {"rate": self.slowdown})
        act()
        answer = self.page.evaluate("answered")
        self.tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        figures = self.page.evaluate("completed") | {"processor": self.processor_time() - used}
        figures = {"answer": answer} if self.slowdown > 1 else figures
        self.checkout.note(f"{wait}; {self.name}", **figures)
        self.shown.update(self.page.evaluate(COMMANDS_SHOWN))

    def processor_time(self):
        metrics = self.tools.send("Performance.getMetrics")["metrics"]
        return next(1000 * each["value"] for each in metrics if each["name"] == "TaskDuration")


def players(checkout, browser, games, stack):
    """Yield a checkout's players. Each checkout writes the long history in its own format."""
    folder = stack.enter_context(TemporaryDirectory())
    run(checkout, "golf-web build --out {folder}", folder=folder)
    host = stack.enter_context(serve(Path(folder)))
    host.faults["*"] = without_policy  # Another checkout's script has another hash.
    for count in sorted({0, games}):
        player = Player(checkout, browser, host.url)
        if count:
            command = [sys.executable, "-c", WRITE_HISTORY, str(count)]
            player.entries = json.loads(subprocess.check_output(command, cwd=checkout.folder))
            player.name = f"{count:,} games"
        try:
            player.leave()
            yield player
        except Error:
            print(f"{player.name} do not fit in {checkout.folder}. Try fewer, with --games.")


def measure(checkouts, options):
    with chromium() as browser, ExitStack() as stack:
        everyone = [p for each in checkouts for p in players(each, browser, options.games, stack)]
        everyone.sort(key=lambda player: player.name)
        turns = product(options.seeds, (1, SLOWDOWN), options.scenes)
        for turn, (seed, slowdown, scene) in enumerate(turns):
            print(f"Playing the scene {scene} at 1/{slowdown} speed...", file=sys.stderr)
            for player in in_turn(everyone, turn):
                player.slowdown = slowdown
                SCENES[scene](player, seed)
                player.leave()
    own = [player for player in everyone if player.checkout is checkouts[0]]
    missed = set().union(*(p.shown for p in own)).difference(*(p.tapped for p in own))
    print("Buttons that were shown and not timed:", ", ".join(sorted(missed)) or "none")
