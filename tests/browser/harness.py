"""Builds the site, serves it and drives Chromium, for the tests and the benchmarks alike.

    with built_site() as site, serve(site) as host, chromium() as browser:
        page = browser.new_page()
        page.goto(host.url + "?deal=2")
        wait_until_playable(page)

The site's policy forbids eval, so wait with locators or `expect`, not `wait_for_function`.
"""

import re
import shutil
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Frame, FrameLocator, Page, expect, sync_playwright

from web.build import build
from web.build.server import SiteServer

START_TIMEOUT_MS = 60_000
SNAPSHOT_CACHE = "golf-snapshot /"
CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"]
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Chromium profiles the memory of a few pages at random, and those pages sometimes crash in Pyodide.
# This flag replaces Playwright's own, so it names that one's feature too.
CHROMIUM_FLAGS.append(
    "--enable-features=CDPScreenshotNewSurface,"
    "HeapProfilerReporting:stable-probability/0/nonstable-probability/0"
)
# A test's page is too short-lived to repay optimising the runtime, which takes a core.
UNOPTIMISED = "--js-flags=--liftoff-only"
# A whole Chromium with no GPU imitates one, which costs more than drawing without it.
WITHOUT_GPU = "--disable-gpu"
# The last such flag wins, so this one brings back the partitioned storage that players have.
PARTITIONED = "--disable-features=Translate,OptimizationHints,MediaRouter"


class Transfer(NamedTuple):
    path: str
    status: int
    size: int


class Host(SiteServer):
    """The site's own server, which also logs its transfers and can be told to misbehave."""

    def __init__(self, folder: Path) -> None:
        self._connections = []
        super().__init__(folder)
        self.transfers: list[Transfer] = []
        self.faults = {}
        """By a pattern of paths: a function from the right response to the one to send."""

    def get_request(self):
        connection, address = super().get_request()
        self._connections.append(connection)
        return connection, address

    def server_close(self):
        """A browser opens spare connections, over which a stopped server would still answer."""
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        super().server_close()

    def respond(self, path, request):
        response = super().respond(path, request)
        for pattern, fault in self.faults.items():
            if fnmatchcase(path, pattern):
                response = fault(*response)
        self.transfers.append(Transfer(path, response[0], len(response[2])))
        return response


@contextmanager
def built_site() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        yield Path(folder)


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def serve(folder: Path):
    """Serve `folder` on loopback under the site's headers, for a `with` block."""
    return running(Host(folder))


def launch_options(*flags: str, bare: bool = False) -> dict:
    """Options for a Chromium on PATH if there is one, and otherwise for Playwright's own.

    With `bare`, the headless shell comes first. It opens a page for much less work, since it builds
    no window around it. It also has no back/forward cache, and never denies a frame storage.
    """
    names = ["chromium-headless-shell", *CHROMIUM_NAMES] if bare else CHROMIUM_NAMES
    path = next(filter(None, map(shutil.which, names)), None)
    program = {"executable_path": path} if path else {"channel": "chromium"}
    return program | {"args": [*CHROMIUM_FLAGS, *flags]}


@contextmanager
def chromium(*flags: str, bare: bool = False) -> Iterator[Browser]:
    options = launch_options(*flags, bare=bare)
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        yield browser


def wait_for_start(page: Page | Frame | FrameLocator) -> str:
    """Wait until loading has ended, well or badly, and return the page's status."""
    started = page.locator("html[data-status]:not([data-status=loading])")
    return started.get_attribute("data-status", timeout=START_TIMEOUT_MS)


def wait_until_playable(page: Page | Frame | FrameLocator) -> None:
    assert wait_for_start(page) != "error", page.locator("#loading-text").text_content()


def wait_until_kept_offline(page: Page | Frame) -> None:
    page.evaluate(f"""() => new Promise((resolve, reject) => {{
        navigator.serviceWorker.ready.then(() => resolve());
        setTimeout(() => reject(new Error("No service worker became active")), {START_TIMEOUT_MS});
    }})""")


def wait_for_snapshot(page: Page, name: str = "") -> None:
    """Wait until the page has kept a snapshot of Python's memory, with `name` in its address."""
    page.evaluate(f"""async () => {{
        for (let waited = 0; waited < {START_TIMEOUT_MS}; waited += 50) {{
            const kept = await (await caches.open("{SNAPSHOT_CACHE}")).keys();
            if (kept.some(({{ url }}) => url.includes("{name}"))) return;
            await new Promise((resolve) => setTimeout(resolve, 50));
        }}
        throw new Error("No snapshot was kept");
    }}""")


def reload(page: Page) -> None:
    page.reload()
    wait_until_playable(page)


def forget_http_cache(page: Page) -> None:
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def draw_a_card(page: Page | Frame | FrameLocator) -> None:
    """Click the stock, and check that the engine made the move."""
    moves = page.locator("html").get_attribute("data-moves")
    page.get_by_role("button", name=re.compile("^Stock")).click()
    expect(page.locator("html")).to_have_attribute("data-moves", moves + "d")
