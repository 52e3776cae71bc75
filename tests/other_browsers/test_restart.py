"""The save and the offline copy outlast the browser's process."""

import queue

import pytest

from tests.browser.harness import START_TIMEOUT_MS, Host, running
from tests.other_browsers.browsers import firefox_showing, webkit_showing

# With no driver, the page plays by itself and tells the server what is on the table.
PLAYER = b"""<script type="module">
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const table = document.documentElement.dataset;
while (table.status === "loading") await pause(100);
document.getElementById("pile-d").click();
await navigator.serviceWorker.ready;
await pause(2000); // Browsers write their storage a moment late.
fetch(`/report/${table.deal}/${table.moves}`);
</script>"""


class Listener(Host):
    def __init__(self, folder):
        super().__init__(folder)
        self.rules = {}  # The policy would forbid the player.
        self.reports = queue.Queue()

    def respond(self, path, request):
        if path.startswith("/report/"):
            self.reports.put(path.removeprefix("/report/"))
        return super().respond(path, {})

    def next_report(self):
        return self.reports.get(timeout=START_TIMEOUT_MS / 1000)


@pytest.mark.parametrize("showing", [firefox_showing, webkit_showing])
def test_a_hole_goes_on_after_a_restart_with_the_site_down(showing, site, tmp_path):
    with running(Listener(site)) as host:
        host.faults = {"/": lambda status, headers, page: (status, headers, page + PLAYER)}
        with showing(host.url + "?deal=617", tmp_path):
            assert host.next_report() == "617/d"
        host.faults = {"*": lambda *_: (503, {}, b"")}
        with showing(host.url, tmp_path):
            assert host.next_report() == "617/dd"
