"""Time the library's documented functions. Each checkout's engine is loaded in this process."""

import sys
from collections import Counter
from datetime import date, timedelta
from importlib.util import module_from_spec, spec_from_file_location
from time import perf_counter, process_time

from golf_core import Deal, Game, format_board, pick_deals
from tests.benchmarks.waits.inputs import deals, in_turn
from tests.support import hasty_line

DEALS_OF_A_KIND = 3
# The calls are text, so that each is also its own name in the report. `names` gives their words.
QUICK = [
    "Game(deal).play(moves)",
    "str(start.after(moves))",
    "format_board(deal)",
    "parse_board(board)",
    "parse_table(table)",
    "par(deal)",
    "solve(start)",
    "best_score(start)",
]
SLOW = [
    "solve(Game(deal, 'dead-king'))",
    "solve(Game(deal, 'putt-putt'))",
    "solve(Game(deal, 'standard+must-play'))",
    "advise(Sight.from_position(choice))",
    "hint(choice)",
    "hint(choice, level='easy')",
    "judge_move(choice, 'd')",
    "review_line(start, moves)",
    "autoplay(start)",
    "[autoplay(start, PLAYERS[name]) for name in PLAYERS if name != 'caddie']",
]
WITHOUT_A_DEAL = [
    "Deal.from_number(seed + 1)",
    "parse_card('10♥'), parse_level('easy')",
    "graded_deals('medium')",
    "pick_deals('easy', seed=seed)",
    "pick_deals('any', count=1000, seed=seed)",
    "daily_deal(day)",
    "course_deals(seed % 1000 + 1, 18, 'tricky')",
    "read_link(f'course={seed % 1000 + 1}&holes=18')",
    "measure('greedy', [seed + 1])",
    "measure('greedy', range(seed + 1, seed + 1001))",
]


def load_engine(folder, name):
    spec = spec_from_file_location(name, folder / "golf_core/__init__.py")
    engine = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(engine)
    return engine


def names(engine, deal):
    """Return what the calls need to know about a deal, in an engine's own types."""
    board = format_board(deal)
    own = engine.Deal.from_number(deal.number) if deal.number else engine.parse_board(board)
    start = choice = engine.Game(own).position
    while choice.stock and not choice.plays:
        choice = choice.after("d")
    table, moves = f"Waste: {board.partition('Foundations:')[2]}", hasty_line(Game(deal).position)
    positions = {"start": start, "choice": choice}
    return positions | {"deal": own, "board": board, "table": table, "moves": moves}


def timed(call, engine, words):
    code, known = compile(call, call, "eval"), vars(engine) | words
    began, used = perf_counter(), process_time()
    eval(code, known)
    return {
        "complete": 1000 * (perf_counter() - began),
        "processor": 1000 * (process_time() - used),
    }


def measure(checkouts, options):
    engines = [(each, load_engine(each.folder, f"golf_{n}")) for n, each in enumerate(checkouts)]
    for seed in options.seeds:
        words = {"seed": seed, "day": date(2026, 1, 1) + timedelta(seed % 3000)}
        for turn, call in enumerate(WITHOUT_A_DEAL, seed):
            for checkout, engine in in_turn(engines, turn):
                checkout.note(call, **timed(call, engine, words))
        for turn in range(seed * DEALS_OF_A_KIND, (seed + 1) * DEALS_OF_A_KIND):
            for kind, deal in deals(turn).items():
                for call in QUICK + SLOW:
                    for checkout, engine in in_turn(engines, turn):
                        checkout.note(f"{call}, {kind}", **timed(call, engine, names(engine, deal)))
        measure_a_thousand(engines, seed)


def measure_a_thousand(engines, seed):
    totals = {(checkout, call): Counter() for checkout, _ in engines for call in QUICK}
    for turn, number in enumerate(pick_deals("any", count=1000, seed=seed)):
        for checkout, engine in in_turn(engines, turn):
            words = names(engine, Deal.from_number(number))
            for call in QUICK:
                totals[checkout, call].update(timed(call, engine, words))
    for (checkout, call), total in totals.items():
        checkout.note(f"{call}, a thousand shuffles", **total)
