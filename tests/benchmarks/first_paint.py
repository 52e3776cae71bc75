"""How soon there is something to play: `python3 -m tests.benchmarks.first_paint OLDER_SITE`.

OLDER_SITE is a folder that an earlier commit built. The two sites take turns, with the processor
slowed by two and the network throttled.
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

from golf_core.deals.opening import OPENING_MOVES
from tests.benchmarks.startup import SETTLE_MS, without_policy
from tests.browser.harness import (
    built_site,
    launch_options,
    serve,
    wait_until_kept_offline,
    wait_until_playable,
)

MEGABITS = (9, 1.6)
LATENCY_MS = 150
SLOWDOWN = 2

# As a player with no reaction time: it taps as soon as a frame with cards has been drawn.
WATCH = """(move) => {
    window.times = {};
    const frame = () => new Promise(requestAnimationFrame);
    const drawn = () => new Promise((resolve) => setTimeout(resolve));
    (async () => {
        do await frame(); while (!document.querySelector(".card .drawing"));
        const begun = performance.now();
        await drawn();
        times.cards = [begun, performance.now()];
        document.getElementById(`pile-${move}`).click();
        if (document.documentElement.dataset.moves !== move) return;
        await frame();
        const moved = performance.now();
        await drawn();
        times.move = [moved, performance.now()];
    })();
}"""
TIME_UNTIL = """async (name) => {
    const painted = () => performance.getEntriesByName("first-contentful-paint")[0];
    while (!(painted() && times[name])) await new Promise((go) => setTimeout(go, 50));
    const paint = painted().startTime, [begun, ended] = times[name];
    // A frame that was begun before the first paint is in it. Any other counts from its end.
    return name === "cards" && begun < paint ? paint : Math.max(ended, paint);
}"""


def open_slowly(context, url, megabits):
    page = context.pages[0]
    page.wait_for_timeout(SETTLE_MS)
    tools = context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    speed = megabits * 1e6 / 8
    conditions = {"latency": LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", {"offline": False, **conditions})
    context.add_init_script(f"({WATCH})('{OPENING_MOVES[0]}')")
    page.goto(url, wait_until="commit")
    return page


def open_browser(playwright, profile):
    options = {"viewport": {"width": 375, "height": 667}, **launch_options()}
    return playwright.chromium.launch_persistent_context(profile, **options)


def measure(playwright, url):
    """Yield the name of each moment, and the milliseconds until it."""
    for megabits in MEGABITS:
        with tempfile.TemporaryDirectory() as profile, open_browser(playwright, profile) as context:
            page = open_slowly(context, url, megabits)
            yield f"cards at {megabits} Mbit/s", page.evaluate(TIME_UNTIL, "cards")
            yield f"first move at {megabits} Mbit/s", page.evaluate(TIME_UNTIL, "move")
    with tempfile.TemporaryDirectory() as profile:
        with open_browser(playwright, profile) as context:
            page = context.pages[0]
            page.goto(url)
            wait_until_playable(page)
            wait_until_kept_offline(page)
            page.wait_for_timeout(SETTLE_MS)
        with open_browser(playwright, profile) as context:
            page = open_slowly(context, url, MEGABITS[0])
            yield "cards on a return visit", page.evaluate(TIME_UNTIL, "cards")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("older_site", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    times = defaultdict(lambda: defaultdict(list))
    with built_site() as site, serve(site) as host, serve(options.older_site) as older:
        older.faults["*"] = without_policy
        with sync_playwright() as playwright:
            for turn in range(options.rounds):
                for each in (older, host) if turn % 2 else (host, older):
                    for name, time in measure(playwright, each.url):
                        times[name][each].append(time)
    for name, runs in times.items():
        time, base = statistics.median(runs[host]), statistics.median(runs[older])
        print(f"{name}: {time:.0f} ms against {base:.0f} ms, ratio {time / base:.2f}")


if __name__ == "__main__":
    main()
