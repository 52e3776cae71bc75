"""The page with a long history: `python3 -m tests.benchmarks.history`."""

import json
from collections import defaultdict
from statistics import median

from tests.benchmarks.keen_player import long_history
from tests.benchmarks.page import TIME_WORK, open_page, time_hole
from tests.benchmarks.startup import NOTE_START
from tests.browser.harness import built_site, chromium, serve
from tests.browser.table import choose
from tests.support import size

HOLES = 20_000
VISITS = 15
# The button, and the dialog's text once it is open and once it is whole.
OPENINGS = {
    "menu": ("[data-dialog=menu]", "Statistics", "Statistics"),
    "calendar": ("[data-dialog=daily]", r"Best streak.*S[au]1 \S+2 ", r"S[au]1 \S+2 "),
    "statistics": (
        "[data-dialog=statistics]",
        r"Handicap\s*−?\d.*Average score",
        "Best round.*Rounds.*Challenges",
    ),
}

STORE = """(text) => {
    Object.assign(localStorage, JSON.parse(text));
    Object.keys(localStorage).filter((key) => key.startsWith("golf.summary."))
        .forEach((key) => delete localStorage[key]);
    return localStorage.length;
}"""
TIME_SUMMARY = """async () => {
    const began = performance.now();
    let last = began, longest = 0;
    while (!localStorage["golf.summary.standard"]) {
        await new Promise((resolve) => setTimeout(resolve));
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }
    return [last - began, longest];
}"""


def move_in(context, url, entries):
    """The first visit after an upgrade or an import summarises the history in the background."""
    context.add_init_script(NOTE_START)
    with open_page(context, url) as page:
        assert page.evaluate(STORE, json.dumps(entries)) >= len(entries)
    with open_page(context, url) as page:
        wait, pause = page.evaluate(TIME_SUMMARY)
    print(f"summarising {len(entries)} entries: {wait:.0f} ms, longest pause {pause:.0f} ms")


def time_opening(page, name):
    start, *texts = OPENINGS[name]
    if name != "menu":
        choose(page)
    page.wait_for_timeout(1000)
    return page.evaluate(TIME_WORK, [start, "#dialog-body", *texts])


def compare_play(empty, full, url):
    starts, moves = ([], []), ([], [])
    for deal in range(1, VISITS + 1):
        for side, context in enumerate((empty, full)):
            with open_page(context, url) as page:
                starts[side].append(page.evaluate("startedAt"))
                moves[side].extend(written for written, _ in time_hole(page, deal))
    for name, times in (("start-up", starts), ("a move", moves)):
        before, after = map(median, times)
        print(f"{name}: {before:.1f} ms, with {HOLES} holes {after:.1f} ms ({after / before:.2f})")


def report_openings(context, url):
    """Each is the first of its visit, as a player's would be."""
    runs = defaultdict(list)
    for _ in range(VISITS):
        with open_page(context, url) as page:
            for name in OPENINGS:
                runs[name].append(time_opening(page, name))
    for name, times in runs.items():
        columns = zip(("open", "whole", "longest pause"), zip(*times, strict=True), strict=True)
        figures = (f"{what} {median(ms):.0f} ms (worst {max(ms):.0f})" for what, ms in columns)
        print(f"{name}:", ", ".join(figures))


def main():
    entries = long_history(HOLES)
    print(f"stored: {size(entries) / 1e6:.2f} million characters")
    with built_site() as site, serve(site) as host, chromium() as browser:
        empty, full = (browser.new_context(reduced_motion="reduce") for _ in range(2))
        move_in(empty, host.url, {})
        move_in(full, host.url, entries)
        report_openings(full, host.url)
        compare_play(empty, full, host.url)


if __name__ == "__main__":
    main()
