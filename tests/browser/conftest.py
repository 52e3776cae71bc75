"""Fixtures for tests of the built site in Chromium.

    def test_on_a_phone(open_game, axe):
        page = open_game("?deal=2", viewport=(375, 667), touch=True, color_scheme="dark")
        assert axe(page) == []

A test fails on any console error or uncaught exception, unless it has called
`console.expect(pattern)`. A start takes a second or two, so make each page do some work.
"""

import re
from contextlib import ExitStack
from urllib.parse import urljoin

import pytest

from tests.browser.harness import built_site, chromium, launch_options, serve, wait_until_playable
from web.build.node import node_modules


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
    # A test's page is too short-lived to repay optimising the runtime, which takes a core.
    with chromium("--js-flags=--liftoff-only", bare=True) as browser:
        yield browser


@pytest.fixture
def whole_browser(browser, host):
    """Starts a Chromium for one test, which needs its own flags or more than the headless shell."""
    with ExitStack() as started:  # `host` is named above so that it outlives the browser.
        yield lambda *flags, **options: started.enter_context(
            browser.browser_type.launch(**launch_options(*flags), **options)
        )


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
def new_context(browser, host, console):
    """Makes a visitor with empty storage. Other options are those of `Browser.new_context`."""
    contexts = []  # `host` is named above so that it outlives them.

    def new_context(*, viewport=(1280, 800), touch=False, init_script=None, **options):
        # Filling the offline cache costs time, and only the offline tests need it.
        options.setdefault("service_workers", "block")
        # So does animating without a GPU.
        options.setdefault("reduced_motion", "reduce")
        width, height = viewport
        context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=touch, **options
        )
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
        page.evaluate(f"() => {{ {source} }}")  # Unlike a script tag, this is not under the policy.
        found = page.evaluate("axe.run({ preload: false, iframes: false })")["violations"]
        return [
            f"{violation['id']} at {node['target']}: {node.get('failureSummary')}"
            for violation in found
            for node in violation["nodes"]
        ]

    return violations
