"""The page's memory over a long sitting: `python3 -m tests.benchmarks.memory`."""

from tests.browser.harness import built_site, chromium, serve, wait_until_playable
from tests.browser.table import game_on
from tests.support import hasty_line

HOLES = 500
PLAY_OUT = """async (moves) => {
    for (const move of moves) document.getElementById(`pile-${move}`).click();
    document.getElementById("new").click();
    await new Promise((resolve) => setTimeout(resolve));
}"""
# The page keeps its interpreter to itself, so this notes Python's memory as it is created.
NOTE_HEAP = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    window.heap ??= result.instance.exports.memory;
    return result;
};
const register = FinalizationRegistry.prototype.register;
const unregister = FinalizationRegistry.prototype.unregister;
window.proxies = 0;
FinalizationRegistry.prototype.register = function (...args) {
    proxies++;
    return register.apply(this, args);
};
FinalizationRegistry.prototype.unregister = function (token) {
    const found = unregister.call(this, token);
    proxies -= found;
    return found;
};
"""


def memory(browser, url):
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script(NOTE_HEAP)
        page = context.new_page()
        page.goto(url)
        wait_until_playable(page)
        tools = context.new_cdp_session(page)
        for hole in range(1, HOLES + 1):
            page.evaluate(PLAY_OUT, hasty_line(game_on(page).position))
            if hole == 50 or hole % 250 == 0:
                tools.send("HeapProfiler.collectGarbage")
                script = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
                nodes = tools.send("Memory.getDOMCounters")["nodes"]
                heap, proxies = page.evaluate("[heap.buffer.byteLength / 1e6, proxies]")
                print(
                    f"after {hole} holes: Python {heap:.1f} MB, JavaScript {script:.1f} MB,"
                    f" {nodes} DOM nodes, {proxies} proxies"
                )


if __name__ == "__main__":
    with built_site() as site, serve(site) as host, chromium() as browser:
        memory(browser, host.url)
