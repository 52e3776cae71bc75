"""How long a player waits for advice: `python3 -m tests.benchmarks.advice [--browser]`.

With `--browser`, this file and the engine run in Pyodide in Chromium.
"""

import sys
from functools import partial
from itertools import pairwise
from pathlib import Path
from time import perf_counter

from golf_core import Game, Position, Rules, RuleSet, Sight
from golf_core.advice.caddie import advising, advising_greedily, autoplaying
from golf_core.advice.review import reviewing
from golf_core.search.solver import solving
from golf_core.steps import Steps, finish

RUN_IN_PYODIDE = """async files => {
    const {loadPyodide} = await import("./pyodide.mjs");
    const pyodide = await loadPyodide();
    for (const [name, text] of Object.entries(files)) {
        const path = `${pyodide.FS.cwd()}/${name}`;
        pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        pyodide.FS.writeFile(path, text);
    }
    return pyodide.runPython("import advice; advice.report()");
}"""


def finding_first_hint(position: Position) -> Steps[object]:
    """Advice on the hole's first real choice."""
    while not position.plays:
        position = position.after("d")
    return advising(Sight.from_position(position))


def reviewing_greedy_play(position: Position) -> Steps[object]:
    return reviewing(position, finish(autoplaying(position, advising_greedily)))


def time_steps(steps: Steps[object]) -> list[float]:
    """The milliseconds that each step takes."""
    times = [perf_counter(), *(perf_counter() for _ in steps), perf_counter()]
    return [1000 * (end - start) for start, end in pairwise(times)]


def report() -> str:
    lines = []
    for task, deals in [(solving, 200), (reviewing_greedy_play, 20), (finding_first_hint, 20)]:
        for rule_set in RuleSet:
            starts = (Game(deal + 1, Rules(rule_set)).position for deal in range(deals))
            runs = [time_steps(task(start)) for start in starts]
            totals = list(map(sum, runs))
            lines.append(
                f"{task.__name__}, {rule_set}, deals 1-{deals}: mean {sum(totals) / deals:.1f} ms,"
                f" slowest {max(totals):.0f} ms, longest step {max(map(max, runs)):.1f} ms"
            )
    return "\n".join(lines)


def report_from_browser() -> str:
    # Imported here because Pyodide, which also loads this file, has no use for them.
    from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

    from tests.browser.harness import chromium, running
    from web.build.node import node_modules
    from web.build.sources import ROOT

    engine = (ROOT / "golf_core").rglob("*.py")
    sources = {path.relative_to(ROOT).as_posix(): path for path in engine}
    sources["advice.py"] = Path(__file__)
    handler = partial(SimpleHTTPRequestHandler, directory=node_modules() / "pyodide")
    with running(ThreadingHTTPServer(("127.0.0.1", 0), handler)) as server, chromium() as browser:
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        files = {name: path.read_text(encoding="utf-8") for name, path in sources.items()}
        return f"Chromium {browser.version}\n" + page.evaluate(RUN_IN_PYODIDE, files)


if __name__ == "__main__":
    print(report_from_browser() if "--browser" in sys.argv else report())
