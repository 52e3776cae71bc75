"""This engine's time against an older one's: `python3 -m tests.benchmarks.against FOLDER`.

FOLDER holds the older `golf_core`, as `git archive COMMIT golf_core | tar -xC FOLDER` leaves it.
The engines take turns on each deal in one process, so a busy machine slows both alike.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from time import process_time
from types import ModuleType

import golf_core

SOLVES_PER_HINT = 5

Task = Callable[[ModuleType, str, int], Callable[[], object]]


def load_engine(folder: Path) -> ModuleType:
    """Import another copy of the engine, under a name of its own."""
    spec = spec_from_file_location("older_golf_core", folder / "golf_core/__init__.py")
    assert spec
    assert spec.loader
    engine = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(engine)
    return engine


def first_hint(engine: ModuleType, rules: str, deal: int) -> Callable[[], object]:
    position = engine.Game(deal, engine.Rules(rules)).position
    while not position.plays:
        position = position.after("d")
    return lambda: engine.advise(engine.Sight.from_position(position)).run


def solution(engine: ModuleType, rules: str, deal: int) -> Callable[[], object]:
    position = engine.Game(deal, engine.Rules(rules)).position
    return lambda: engine.solve(position).moves


def race(older: ModuleType, task: Task, rules: str, deals: int) -> str:
    seconds = {older: 0.0, golf_core: 0.0}
    alike = 0
    for deal in range(1, deals + 1):
        answers = set()
        # Each engine goes first on every other deal.
        for engine in (older, golf_core) if deal % 2 else (golf_core, older):
            work = task(engine, rules, deal)
            start = process_time()
            answers.add(work())
            seconds[engine] += process_time() - start
        alike += len(answers) == 1
    before, now = (1000 * total / deals for total in seconds.values())
    return (
        f"{task.__name__}, {rules}, deals 1-{deals}: {now:.1f} ms against {before:.1f} ms,"
        f" ratio {now / before:.2f}, the same moves on {alike}"
    )


def report(folder: str, deals: int) -> None:
    racing = partial(race, load_engine(Path(folder)))
    for task, count in [(first_hint, deals), (solution, deals * SOLVES_PER_HINT)]:
        for rule_set in golf_core.RuleSet:
            print(racing(task, rule_set.value, count), flush=True)


def report_from_pyodide(folder: Path, deals: int) -> None:
    # Imported here because Pyodide, which also loads this file, has no use for them.
    from web.build.node import run_in_pyodide
    from web.build.sources import ROOT

    code = (
        "import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/project')\n"
        f"from tests.benchmarks.against import report; report('/older', {deals})"
    )
    print(run_in_pyodide(code, {"/project": ROOT, "/older": folder.resolve()}), end="")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, default=20, help="how many first hints to time")
    parser.add_argument("--pyodide", action="store_true", help="run in Pyodide under Node")
    options = parser.parse_args()
    if not (options.folder / "golf_core/__init__.py").is_file():
        parser.error(f"{options.folder} holds no golf_core")
    if options.deals < 1:
        parser.error("--deals must be at least 1")
    (report_from_pyodide if options.pyodide else report)(options.folder, options.deals)


if __name__ == "__main__":
    main()
