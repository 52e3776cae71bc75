"""Fixtures for tests of the built site in Chromium.

    def test_on_a_phone(open_game, axe):
        page = open_game("?deal=2", viewport=(375, 667), touch=True, color_scheme="dark")
        assert axe(page) == []

A test fails on any console error or uncaught exception, unless it has called
`console.expect(pattern)`. A start takes a second or two, so make each page do some work.

Python starts from a snapshot, as on a return visit, though the visitor's storage is empty. It
starts cold for a visitor with `is_cold=True` or a service worker, and on any server but `host`.
"""

import re
from contextlib import ExitStack
from urllib.parse import urljoin

import pytest

from tests.browser.harness import (
    SNAPSHOT_CACHE,
    UNOPTIMISED,
    WITHOUT_GPU,
    built_site,
    chromium,
    launch_options,
    serve,
    wait_for_snapshot,
    wait_until_playable,
)
from web.build.node import node_modules

DOWNLOAD_SNAPSHOT = f"""async () => {{
    const [kept] = await (await caches.open("{SNAPSHOT_CACHE}")).matchAll();
    const href = URL.createObjectURL(await kept.blob());
    Object.assign(document.createElement("a"), {{ href, download: "snapshot" }}).click();
    return Object.fromEntries(kept.headers);
}}"""
# Describing what has passed would take axe longer than checking it.
RUN_AXE = """axe.run({ preload: false, iframes: false, resultTypes: ["violations"] })
    .then(({ violations }) => violations)"""


class Console:
    """The errors of every page and frame in a test."""

    def __init__(self):
        self.errors = []
        self._expected = []

    def watch(self, context):
        context.on("console", self._note_message)
        context.on("weberror", lambda event: self.errors.append(str(event.error)))

    def expect(self, pattern):
        """Allow errors that match this regular expression."""
        self._expected.append(pattern)

    def unexpected(self):
        return [e for e in self.errors if not any(re.search(p, e) for p in self._expected)]

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")


@pytest.fixture(scope="session")
def site():
    """The folder of the built site. Copy it before changing it."""
    with built_site() as folder:
        yield folder


@pytest.fixture(scope="session")
def browser():
    with chromium(UNOPTIMISED, WITHOUT_GPU, bare=True) as browser:
        yield browser


@pytest.fixture(scope="session")
def snapshot(browser, site):
    """The headers and the bytes of the snapshot that a first visit keeps."""
    with serve(site) as host, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.url)
        wait_until_playable(page)
        wait_for_snapshot(page)
        with page.expect_download() as download:
            headers = page.evaluate(DOWNLOAD_SNAPSHOT)
        return headers, download.value.path().read_bytes()


@pytest.fixture
def own_browser(browser, host):
    """Starts a Chromium with flags of its own. It is a whole one, unless `bare` is given."""
    with ExitStack() as started:  # `host` is named above so that it outlives the browser.

        def own_browser(*flags, bare=False, **options):
            options |= launch_options(UNOPTIMISED, WITHOUT_GPU, *flags, bare=bare)
            return started.enter_context(browser.browser_type.launch(**options))

        yield own_browser


@pytest.fixture
def host(site):
    """The site's server, under the headers in netlify.toml. Its address is `host.url`."""
    with serve(site) as host:
        yield host


@pytest.fixture
def console():
    console = Console()
    yield console
    assert console.unexpected() == []


@pytest.fixture
def new_context(browser, own_browser, snapshot, host, console):
    """Makes a visitor with empty storage. Other options are those of `Browser.new_context`."""
    contexts = []  # `own_browser` is named above so that it outlives them.

    def new_context(
        *,
        browser=browser,
        viewport=(1280, 800),
        touch=False,
        init_script=None,
        is_cold=False,
        **options,
    ):
        # Filling the offline cache costs time, and only the offline tests need it.
        options.setdefault("service_workers", "block")
        # So does animating without a GPU.
        options.setdefault("reduced_motion", "reduce")
        width, height = viewport
        context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=touch, **options
        )
        if not is_cold and options["service_workers"] == "block":
            host.faults["/snapshot"] = lambda *_: (200, *snapshot)
            context.add_init_script(f"""if (location.href.startsWith("{host.url}")) {{
                CacheStorage.prototype.match = () => fetch("/snapshot", {{ cache: "no-store" }});
            }}""")
        if init_script:
            context.add_init_script(f"if (location.href !== 'about:blank') {{ {init_script}\n}}")
        console.watch(context)
        contexts.append(context)
        return context

    yield new_context
    for context in contexts:
        context.close()


@pytest.fixture
def open_game(new_context, host):
    """Opens an address such as "?deal=2", and waits until the game is playable.

    It takes the options of `new_context`, or `context=page.context` for a second tab.
    """

    def open_game(address="", *, context=None, wait=True, **options):
        page = (context or new_context(**options)).new_page()
        page.goto(urljoin(host.url, address))
        if wait:
            wait_until_playable(page)
        return page

    return open_game


@pytest.fixture(scope="session")
def axe():
    """Lists axe-core's violations in a page as it stands."""
    source = (node_modules(dev=True) / "axe-core/axe.min.js").read_text(encoding="utf-8")

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {source} }}")  # The policy would forbid a script tag.
        found = page.evaluate(RUN_AXE)
        return [
            f"{violation['id']} at {node['target']}: {node.get('failureSummary')}"
            for violation in found
            for node in violation["nodes"]
        ]

    return violations
