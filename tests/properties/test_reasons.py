"""Every sentence that the coach shows is true of the position. Each is read back from its words."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from golf_core import Game, Rank, Rules, judge_move
from golf_core.advice.advisers import Caddie, HabitAdviser, Solver, Turn
from golf_core.advice.coach import find_tip, lessons_in, play_by, review_choices, turn_at
from golf_core.advice.reasons import find_reason
from golf_core.deals.questions import questions_of
from golf_core.deals.tour import TOUR
from golf_core.dice import Dice
from golf_core.game.drawing import SUIT_SIGNS
from golf_core.game.rules import ALL_RULES
from golf_core.search.solver import best_score
from golf_core.simulated.habit_players import HabitPlayer
from golf_core.simulated.habits import Habit
from golf_core.simulated.players import CLUB
from golf_core.simulated.simulation import Simulation
from golf_core.steps import finish
from tests.plain_search import wander
from web.app.model.advice import Hint
from web.app.model.exercises import Retry

pytestmark = pytest.mark.slow

RANKS = {rank.word: rank for rank in Rank} | {str(rank.value): rank for rank in Rank}
CARD = r"((?:10|[2-9JQKA])[♣♦♥♠])"
RANK = r"an? (\w+)"


def sign(card):
    return card.rank.letter.replace("T", "10") + SUIT_SIGNS[card.suit]


def follow(position, names):
    """Play the cards of a run as it is written. Each name must fit just one playable card."""
    for name in names.split(", "):
        (position,) = (
            after
            for after in map(position.after, position.plays)
            if name == sign(after.top) or RANKS.get(name) is after.top.rank
        )
    return position


def in_columns(position):
    return {sign(card): card for column in position.columns for card in column}


def outs(end):
    return sum(bool(replace(end, waste=(card,)).plays) for card in end.stock)


def helpful_ranks(end):
    return sum(any(c[-1].rank in end.rules.ranks_after(r) for c in end.columns if c) for r in Rank)


def has_pair(end, ranks):
    fits = end.rules.ranks_after
    showing = combinations((column[-1] for column in end.columns if column), 2)
    pairs = [
        *(p for a, b in showing for p in ((a, b), (b, a))),
        *(c[:-3:-1] for c in end.columns if c[1:]),
    ]
    return any({a.rank, b.rank} == ranks and b.rank in fits(a.rank) for a, b in pairs)


def bases(end, card):
    return [
        each
        for each in (*in_columns(end).values(), *end.stock)
        if card.rank in end.rules.ranks_after(each.rank)
    ]


def claims(start, better, other):
    """Each sentence that may be shown, with a check of what it says."""

    def played(end):
        return len(end.waste) - len(start.waste)

    def is_rid_of(name):
        return name in in_columns(other) and name not in in_columns(better)

    def height(name):
        return next(
            row for c in start.columns for row, card in enumerate(c, 1) if sign(card) == name
        )

    def more(count):
        return lambda a, b: count(better) == int(a) > int(b or 0) == count(other)

    def goes_only_on(name, base):
        return is_rid_of(name) and start.rules.ranks_before(in_columns(other)[name].rank) == (
            RANKS[base],
        )

    def keeps(name, needy):
        ours = in_columns(better)
        return (
            name not in in_columns(other)
            and better.stock
            and ours[name] in bases(better, ours[needy])
        )

    def pair(*names):
        ranks = {RANKS[name] for name in names}
        return better.stock and has_pair(better, ranks) and not has_pair(other, ranks)

    return {
        r"Longest run: It plays (\d+) cards?\. The other way plays (?:none|(\d+))\.": more(played),
        r"Longest run: It clears the table\.": lambda: other.cards_left > better.cards_left == 0,
        rf"It takes the {CARD} from a column of (\d) cards?\. The other way leaves it there\.": (
            lambda name, count: is_rid_of(name) and height(name) == int(count)
        ),
        r"Then (\d+) .*ranks? will give you a play\. The other way, only (\d+)\.": more(
            helpful_ranks
        ),
        rf"It leaves {RANK} and {RANK} ready to play together\.": pair,
        rf"It gets rid of the {CARD}, which goes only on {RANK}\.": goes_only_on,
        rf"It gets rid of the {CARD}\. The other way leaves it, with (\d+) cards?"
        r" to play it on\.": (
            lambda name, count: (
                is_rid_of(name) and len(bases(other, in_columns(other)[name])) == int(count)
            )
        ),
        rf"It keeps the {CARD}\. You may need it for the {CARD}\.": keeps,
        r"Then (\d+) cards? in the stock will help you\. The other way, only (\d+)\.": more(outs),
        r"Then (\d+) of the (\d+) cards in the stock will help you\.": (
            lambda count, size: (outs(better), len(better.stock)) == (int(count), int(size))
        ),
        r"No card in the stock will help you yet\.": lambda: not outs(better),
        r"The last card in the stock will (not )?help you\.": lambda no: outs(better) == (not no),
        r"That clears the table\.": lambda: not better.cards_left,
        r"With the stock empty, that leaves (\d+) cards?\.": (
            lambda count: (better.cards_left, better.is_over) == (int(count), True)
        ),
        r"": lambda: True,
    }


def assert_is_true(text, start):
    """Check a hint or a lesson, from its words alone. Return which sort of reason it gave."""
    plan = r"(?:Play (.*?)(?:, then draw|(?=\. [TW]))|Draw|No card fits, so draw)\. ?"
    plan += r"(?:Keep the (.*?) for later\. )?"
    run, saved, is_compared, other_run, rest = re.fullmatch(
        plan + r"(That beats (?:drawing now|(.*?))\. )?(.*)", text.replace("\ufe0e", "")
    ).groups()
    better = follow(start, run) if run else start
    other = (follow(start, other_run) if other_run else start) if is_compared else None
    if better.stock and better.cards_left:
        assert re.findall(CARD, saved or "") == [
            sign(better.after(move).top) for move in better.plays
        ]
    habit, _, fact = rest.partition(": ")
    assert bool(fact) is bool(is_compared), text
    assert habit != "Holding back" or (better.plays and other.cards_left < better.cards_left)
    for pattern, holds in claims(start, better, other).items():
        if found := re.fullmatch(pattern, rest) or (fact and re.fullmatch(pattern, fact)):
            assert holds(*found.groups()), text
            return pattern
    raise AssertionError(f"No check for: {text}")


def club_game(deal, rules):
    return Game(deal, rules, Simulation(Game(deal, rules).position, CLUB).play(Dice(deal)).moves)


def test_thousands_of_hints_and_lessons_are_true_as_they_are_shown():
    seen = Counter()
    for deal in range(1, 121):
        game = club_game(deal, ALL_RULES[deal % 6 if deal % 4 else 0])
        adviser = HabitAdviser(list(Habit)[deal // 6 % len(Habit)]) if deal > 3 else Caddie()
        for count, position in enumerate(game.positions[:-1]):
            if position.plays:
                tip = finish(find_tip(adviser, turn_at(game, count)))
                seen[assert_is_true(Hint(*tip).words(position), position)] += 1
        for lesson in lessons_in(finish(review_choices(adviser, game))):
            start = Game(deal, game.rules, game.line[: lesson.move_index])
            shown = Retry(lesson, start, 0, 1, is_shown=True).words(start.position)
            seen[assert_is_true(shown, start.position)] += 1
    for course in TOUR[1:]:  # These have the rarer reasons.
        for question in questions_of(course):
            position = question.game(course).position
            reason = find_reason(
                position, question.better, question.other, HabitPlayer(course.habit)
            )
            seen[
                assert_is_true(
                    Hint(question.better, reason, question.other).words(position), position
                )
            ] += 1
    unseen = claims(None, None, None).keys() - seen.keys()
    assert (seen.total() > 3000, unseen) == (True, {"", r"Longest run: It clears the table\."})


@pytest.mark.parametrize(
    ("deal", "rules", "moves"),
    [
        (114, "standard", "ddd"),
        (1982, "standard", "35d554d7dd73dd5d53dd47dd27626d431d2d2d66d216"),
        (52, "dead-king", "dd3d5356d166364dd426d25ddddd142425d7d7d253d347"),
        (1, "standard", "d4d5457d74ddd5dd"),
    ],
    ids=lambda value: str(value)[:9],
)
def test_the_caddies_words_are_true_where_they_were_once_false(deal, rules, moves):
    game, caddie = Game(deal, rules, moves), Caddie()
    for count, position in enumerate(game.positions[:-1]):
        assert_is_true(
            Hint(*finish(find_tip(caddie, turn_at(game, count)))).words(position), position
        )
    for lesson in lessons_in(finish(review_choices(caddie, game))):
        start = Game(deal, rules, moves[: lesson.move_index])
        assert_is_true(
            Retry(lesson, start, 0, 1, is_shown=True).words(start.position), start.position
        )


@pytest.mark.parametrize("habit", Habit)
def test_a_hint_needs_no_sight_of_the_stock(habit):
    random = Random(1)
    for deal in range(1, 60):
        start = wander(deal, ALL_RULES[deal % 6], stock_left=1 + deal % 14)
        shuffled = replace(start, stock=tuple(random.sample(start.stock, len(start.stock))))
        if not start.is_over:
            tips = [finish(find_tip(HabitAdviser(habit), Turn(each))) for each in (start, shuffled)]
            assert tips[0] == tips[1]


@pytest.mark.parametrize(
    ("make", "deals"),
    [(Caddie, [28]), (Solver, [28, 2]), (lambda: HabitAdviser(Habit.HOLD_BACK), range(1, 30))],
    ids=["caddie", "solver", "habits"],
)
def test_asking_again_never_reverses_a_hint_and_a_hinted_move_is_never_a_mistake(make, deals):
    for deal in deals:
        start = Game(deal, Rules("putt-putt"))
        game = Game(deal, start.rules, finish(play_by(make(), start.position)))
        adviser = make()
        runs = [
            finish(find_tip(adviser, turn_at(game, count))).run for count in range(len(game.line))
        ]
        assert runs == [game.line[count:].partition("d")[0] for count in range(len(game.line))]
        assert all(after == run[1:] for run, after in pairwise(runs) if run)
        assert all(each.is_right for each in finish(review_choices(make(), game)))


def test_a_clear_mistake_is_one_even_if_the_stock_forgave_it():
    game = Game(141, moves="ddd16735d22ddd515215131d724d25ddd4ddd77d67")
    wrong = {
        each.move_index: each
        for each in finish(review_choices(Caddie(), game))
        if not each.is_right
    }
    assert judge_move(game.positions[5], game.line[5])
    assert wrong[5].cost == 0


def test_a_lesson_costs_only_what_its_better_run_would_have_saved():
    game = Game(13, moves="2d12272357614d4dddddd26d116dd67d1dd5dd")
    lessons = lessons_in(finish(review_choices(Caddie(), game)))
    assert lessons[0].cost > 0
    for lesson in lessons:
        ends = map(game.positions[lesson.move_index].after, (lesson.other, lesson.better))
        played, better = (best_score(end.after("d") if end.stock else end) for end in ends)
        assert lesson.cost == max(0, played - better)
