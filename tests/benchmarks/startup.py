"""Start-up against a stock PyScript "hello" page: `python3 -m tests.benchmarks.startup`.

Both pages come from one server, under the same compression and caching, and take turns. A first
visit uses a new browser profile. A return visit restarts the browser on that profile.
"""

import argparse
import shutil
import statistics
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

from tests.browser.harness import (
    Host,
    Transfer,
    built_site,
    launch_options,
    serve,
    wait_until_playable,
)
from web.build.node import node_modules

HELLO = """<!doctype html>
<html data-status="loading">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/pyscript/core.css">
<script type="module" src="assets/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./assets/pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("hello")
document.documentElement.dataset.status = "playing"
</script>
"""

# The observer runs once Python has handed the thread back, which is when a move can be made.
NOTE_START = """
new MutationObserver(() => {
  if (document.documentElement.dataset.status !== "loading") window.startedAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-status"] });
"""
SETTLE_MS = 2000  # For the browser to finish starting, and later to finish filling its caches.
VISITS = ["first visit", "second visit", "third visit"]


def write_hello(folder: Path) -> None:
    shutil.copytree(node_modules() / "@pyscript/core/dist", folder / "assets/pyscript")
    shutil.copytree(node_modules() / "pyodide", folder / "assets/pyodide")
    (folder / "index.html").write_text(HELLO, encoding="utf-8")


def without_policy(status, headers, body):
    """Stock PyScript needs eval, which Golf's policy forbids."""
    return status, {k: v for k, v in headers.items() if k != "Content-Security-Policy"}, body


def visit(
    playwright: Playwright, profile: str, host: Host, locale: str
) -> tuple[float, list[Transfer]]:
    """Milliseconds from navigation to a playable page, and what the server sent for the visit."""
    host.transfers.clear()
    options = {"locale": locale, **launch_options()}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.add_init_script(NOTE_START)
        page = context.pages[0]
        page.wait_for_timeout(SETTLE_MS)
        page.goto(host.url)
        wait_until_playable(page)
        page.keyboard.press("n")  # In Golf, so that the next visit opens on cards of its own.
        page.wait_for_timeout(SETTLE_MS)
        return page.evaluate("startedAt"), [sent for sent in host.transfers if sent.size]


def measure(hosts: dict[str, Host], rounds: int) -> tuple[dict, dict]:
    times, transfers = defaultdict(list), {}
    with sync_playwright() as playwright:
        for turn in range(rounds):
            # Each follows the other as often, in case one browser's end slows the next one's start.
            order = list(hosts.items())[:: -1 if turn % 2 else 1]
            with tempfile.TemporaryDirectory() as profiles:
                for kind in VISITS:
                    for name, host in order:
                        locale = "de" if name == "German" else "en"
                        elapsed, sent = visit(playwright, f"{profiles}/{name}", host, locale)
                        times[name, kind].append(elapsed)
                        transfers[name, kind] = sent
    return times, transfers


def report(times: dict, transfers: dict) -> None:
    # Other work on the machine only ever adds time, so the fastest runs are the least disturbed.
    for summary, label in [(statistics.median, "Median"), (min, "Fastest")]:
        print(f"{label:14}{'hello':>10}{'Golf':>10}{'ratio':>8}{'German to English':>20}")
        for kind in VISITS:
            hello, golf = summary(times["hello", kind]), summary(times["golf", kind])
            german = summary(times["German", kind]) / golf
            print(f"  {kind:12}{hello:7.0f} ms{golf:7.0f} ms{golf / hello:8.2f}{german:20.2f}")
    print("Sent, gzipped")
    for kind in VISITS:
        hello, golf = (sum(t.size for t in transfers[name, kind]) for name in ("hello", "golf"))
        print(f"  {kind:12}{hello / 1e6:7.2f} MB{golf / 1e6:7.2f} MB")
    counts = Counter(sent.path for kind in VISITS for sent in transfers["golf", kind])
    print("Sent twice:", ", ".join(path for path, n in counts.items() if n > 1) or "nothing")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with built_site() as site, tempfile.TemporaryDirectory() as folder:
        write_hello(Path(folder))
        with serve(site) as golf, serve(Path(folder)) as hello:
            hello.faults["*"] = without_policy
            report(*measure({"hello": hello, "golf": golf, "German": golf}, rounds))


if __name__ == "__main__":
    main()
