"""Reading and writing a real page's storage, for the tests and the benchmarks."""

import json
from array import array

from golf_core.store.packs import _as_text

# No real pack holds all that a pack may hold. The page moves this damaged entry to another key,
# which takes every such character through the page's Python and back into the storage.
EVERY_CHARACTER = _as_text(array("H", range(2**16)).tobytes())
DAMAGED_KEY, MOVED_KEY = "golf.try.0", "golf.damaged.1.try.0"

# Playwright is slow with thousands of values, so each way they travel as one text.
_STORE = "(text) => { Object.assign(localStorage, JSON.parse(text)); }"
_FILL = """() => {
    localStorage.removeItem("golf-picture");  // It would give way to the save.
    let text = localStorage.neighbour ??= "";
    for (let size = 2 ** 23; size >= 1; size /= 2)
        try { text = localStorage.neighbour = text + "x".repeat(size); } catch {}
}"""


def stored(page):
    return json.loads(page.evaluate("JSON.stringify({ ...localStorage })"))


def store(page, entries):
    page.evaluate(_STORE, json.dumps(entries))


def fill_storage(page):
    """Take all the room that is left, as another site on the same origin may."""
    page.evaluate(_FILL)
