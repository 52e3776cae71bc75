"""Every reason is true of the table that the player sees. Each is read back from its words.

The checks use only the rules of the game, and share no code with the coach's reasons.
"""

import re
from dataclasses import replace
from functools import cache, cached_property
from itertools import pairwise, permutations, product
from random import Random
from statistics import pvariance

import pytest

from golf_core import Game, Rank, Rules, best_score, pick_deals
from golf_core.advice import wordings
from golf_core.advice.advisers import Caddie, HabitAdviser, Solver, Turn, play_by, turn_at
from golf_core.advice.coach import Decision, find_decisions
from golf_core.advice.reasons import CLOSE_CALL, reason_to_keep
from golf_core.deals.questions import questions_of
from golf_core.deals.tour import TOUR
from golf_core.game.drawing import SUIT_SIGNS
from golf_core.game.rules import ALL_RULES
from golf_core.hints import format_reason
from golf_core.messages import PLAIN
from golf_core.search.sight import Sight
from golf_core.simulated.habit_players import crowd
from golf_core.simulated.habits import Habit
from golf_core.simulated.players import CLUB, NOVICE
from golf_core.steps import finish
from tests.app import do
from tests.app.player import Player
from tests.coached import leads_to, simulated_game
from tests.plain_search import wander
from tests.support import WIN
from web.app.model.advice import Hint
from web.app.model.exercises import Quiz, Retry, Walk
from web.app.model.findings import Findings
from web.app.text.advice import what_decided, why

pytestmark = pytest.mark.slow

RANKS = {rank.word: rank for rank in Rank} | {str(rank.value): rank for rank in Rank}
WORDINGS = {name: each for name, each in vars(wordings).items() if type(each) is wordings.Wording}


def sign(card):
    return card.rank.letter.replace("T", "10") + SUIT_SIGNS[card.suit]


def goes_on(table, card, top):
    return card.rank in table.rules.ranks_after(top.rank)


def cards(table):
    return [card for column in table.columns for card in column]


def free(table):
    return [column[-1] for column in table.columns if column]


def place(table, card):
    """Return a card's column, and how many cards it hides."""
    return next((column, column.index(card)) for column in table.columns if card in column)


def helpers(table):
    return [top for top in table.stock if any(goes_on(table, card, top) for card in free(table))]


def are_ready(table, one, another):
    """Return whether two cards can be played in a row, with nothing else to move first."""
    return any(
        first in free(table)
        and goes_on(table, second, first)
        and (second in free(table) or place(table, first)[0][-2:-1] == (second,))
        for first, second in permutations((one, another))
    )


class Claims:
    """What each wording says, given the table and the ends of the better and the other run."""

    def __init__(self, start, better, other):
        self.start, self.better, self.worse = start, better, other
        self.run, self.other_run = (end.waste[len(start.waste) :] for end in (better, other))

    def is_rid_of(self, card):
        return card in self.run and card not in self.other_run and bool(self.start.stock)

    def keeps(self, card):
        return card in cards(self.better) and card in self.other_run and bool(self.start.stock)

    def clears(self, card=None):
        return self.worse.cards_left > self.better.cards_left == 0 and card in (None, self.run[0])

    def longer(self, card, count, other):
        return card == self.run[0] and len(self.run) == count > other == len(self.other_run)

    def longer_later(self, card, count, other):
        fork = self.run.index(card)
        is_fork = self.run[:fork] == self.other_run[:fork] and card not in self.other_run[fork:][:1]
        return is_fork and len(self.run) == count > other == len(self.other_run)

    def fits(self, card):
        return card == self.run[0] and not self.other_run

    def taller(self, card, other=None):
        ours, hidden = place(self.start, card)
        lower = (place(self.start, each) for each in self.other_run if each not in self.run)
        lower = [place(self.start, other)] if other else lower
        is_taller = any(len(ours) > len(theirs) and hidden > fewer for theirs, fewer in lower)
        is_played = not other or (other in self.other_run and other not in self.run)
        return self.is_rid_of(card) and is_played and is_taller

    def even(self, card):
        ours, theirs = (pvariance(map(len, end.columns)) for end in (self.better, self.worse))
        return self.is_rid_of(card) and ours < theirs

    def pair(self, low, high):
        is_either_way = {low, high} <= {*cards(self.worse)} and are_ready(self.worse, low, high)
        return are_ready(self.better, low, high) and not is_either_way

    def varied(self, card):
        ours, theirs = helpers(self.better), helpers(self.worse)
        has_more = len({top.rank for top in ours}) > len({top.rank for top in theirs})
        is_the_cause = any(goes_on(self.start, card, top) for top in ours if top not in theirs)
        return card in free(self.better) and has_more and len(ours) > len(theirs) and is_the_cause

    def awkward(self, card, base=None):
        bases = [rank for rank in Rank if card.rank in self.start.rules.ranks_after(rank)]
        return self.is_rid_of(card) and bases == [base or bases[0]]

    def scarce(self, card, count=None):
        left = sum(
            goes_on(self.start, card, top) for top in (*cards(self.worse), *self.worse.stock)
        )
        return self.is_rid_of(card) and count in (None, left) and left <= 4

    def stranded(self, card):
        return self.is_rid_of(card) and not any(
            goes_on(self.start, card, t) for t in self.start.stock
        )

    def keeps_for(self, card, needy):
        (ours, row), (theirs, next_row) = place(self.better, card), place(self.better, needy)
        can_follow = ours != theirs or next_row == row - 1
        return self.keeps(card) and goes_on(self.start, needy, card) and can_follow

    def saves(self, card):
        can_start = any(goes_on(self.start, card, top) for top in self.start.stock)
        return self.keeps(card) and card in free(self.better) and can_start

    def outs(self, count, other):
        return len(helpers(self.better)) == count > other == len(helpers(self.worse))

    @cached_property
    def best(self):
        return leads_to(None, self.better, "")

    def close_call(self):
        return True  # It states no fact. tests/core/test_coach.py checks that it ends better.

    def sees_stock(self):
        return self.best < leads_to(None, self.worse, "")

    def can_win(self):
        return self.best <= 0

    def fewest(self, count):
        return self.best == count == best_score(self.start) > 0


def check_of(name):
    return getattr(Claims, "keeps_for" if name == "KEEPS" else name.lower())


@cache
def patterns(occasion):
    """Return the name of the wording behind each sentence, by a pattern that reads its blanks."""
    blanks = {"": r"(?P<{}>\d+)", "sign": r"(?P<{}>\w+[♣♦♥♠])", "with_article": r"an? (?P<{}>\w+)"}
    found = {}
    for name, wording in WORDINGS.items():
        for text in filter(None, getattr(wording, occasion)):
            pattern = re.sub(
                r"\\{(\w+)(?:\\\.(\w+))?\\}",
                lambda blank: blanks[blank[2] or ""].format(blank[1]),
                re.escape(text),
            )
            found.setdefault(re.compile(f"{pattern}$"), name)
    return found


def assert_is_true(text, start, better, others, occasion="advice", number=None):
    """Check that a reason holds against one of the other runs, and return its name."""
    text = text.replace("\ufe0e", "")
    names = {sign(card): card for card in cards(start)} | RANKS
    for pattern, name in patterns(occasion).items():
        if found := pattern.search(text):
            values = {
                key: int(word) if word.isdigit() and key != "base" else names[word]
                for key, word in found.groupdict().items()
            }
            assert values.pop("number", number) == number
            holds = (check_of(name)(Claims(start, better, each), **values) for each in others)
            assert any(holds), f"{text}\n{start}"
            return name
    outs, stock = len(helpers(better)), len(better.stock)
    plain = {
        f"Then {outs} of the {stock} cards in the stock will help you.": True,
        "No card in the stock will help you yet.": not outs,
        f"The last card in the stock will {'' if outs else 'not '}help you.": stock == 1,
        f"that leaves {better.cards_left} card{'s' * (better.cards_left != 1)}.": better.is_over,
    }
    assert any(holds and text.endswith(each) for each, holds in plain.items()), f"{text}\n{start}"
    return None


def end_of_plan(text, position):
    """Play the cards of a run as it is written. Each name must fit just one playable card."""
    plan = re.search(r"Play (.*?)(, then draw)?\.", text.replace("\ufe0e", ""))
    if not plan:
        assert ("Draw, though a card fits." if position.plays else "No card fits, so draw.") in text
    for name in plan[1].split(", ") if plan else ():
        (position,) = (
            after
            for after in map(position.after, position.plays)
            if name == sign(after.top) or RANKS.get(name) is after.top.rank
        )
    assert bool(not plan or plan[2]) is ("d" in position.legal_moves)
    return position


def ends_from(position):
    """Yield the end of every run."""
    yield position
    for move in position.plays:
        yield from ends_from(position.after(move))


def check_hint(hint, position):
    """Check a hint as it is first shown, and again after each of its moves."""
    text, start = hint.words(position), position
    end = end_of_plan(text, position)
    if not end.cards_left:
        assert text.endswith("That clears the table.")
        return set()
    seen = {(assert_is_true(text, position, end, ends_from(start)), "advice")}
    for move in hint.run:
        hint, position = hint.after_first_move(), position.after(move)
        if not position.is_over:
            text = hint.words(position)
            assert end_of_plan(text, position) == end
            # A reason that lasts tells what the run leaves, and no longer compares it with another.
            if hint.reason and hint.reason.wording is wordings.PAIR:
                assert are_ready(end, *hint.reason.values.values())
            else:
                assert_is_true(text, position, end, ends_from(start))
    return seen


def check_decision(decision, start):
    """Check a move's reason as the review puts it, and as the ending does if it decided a game."""
    reason, worse = (
        decision.reason or CLOSE_CALL,
        (decision.played, decision.other)[decision.is_right],
    )
    ends = start.after(decision.better), [start.after(worse)]
    seen = {(assert_is_true(why(reason), start, *ends), "advice")}
    if decision.decided:
        occasion, number = "won" if decision.is_right else "lost", decision.move_index + 1
        seen.add((assert_is_true(what_decided(decision), start, *ends, occasion, number), occasion))
        # The command line says the same, with a letter for each suit.
        for shown, printed in (
            (why(reason), format_reason(reason)),
            (what_decided(decision), PLAIN.say(*decision.verdict)),
        ):
            printed = re.sub(r"\b\w[CDHS]\b", "", printed).replace("a Two", "a 2")
            assert re.sub(r"\w+[♣♦♥♠]\ufe0e", "", shown) == printed
    return seen


def check_review(game, adviser):
    """Check each move that mattered: in the review, as a lesson, as a step and in the ending."""
    state, seen = Findings(game, finish(find_decisions(adviser, game))), set()
    for each in state.decisions:
        before = state.game_before(each.move_index)
        start, worse = before.position, each.other if each.is_right else each.played
        ends = start.after(each.better), [start.after(worse)]
        assert game.line[each.move_index :].partition("d")[0] == each.played
        assert each.played[:1] != each.other[:1]
        seen |= check_decision(each, start)
        shown = Walk(state, each.move_index), Retry(each, before, 0, 1, is_shown=True)
        for text in (exercise.words(start) for exercise in shown):
            assert end_of_plan(text, start) == ends[0]
            assert_is_true(text, start, *ends)
    return seen


def check_game(game, adviser, has_hints=True):
    seen = check_review(game, adviser)
    for count, position in enumerate(game.positions[:-1] if has_hints else ()):
        if position.plays:
            seen |= check_hint(Hint(*finish(adviser.find_tip(turn_at(game, count)))), position)
    return seen


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_hints_lessons_steps_and_endings_are_true_under_all_rules(rules):
    habits = list(Habit)
    for count, deal in enumerate(pick_deals("tricky", rules, 18, seed=1)):
        habit = habits[count % len(habits)]
        player = (NOVICE, CLUB, crowd(habit))[count // len(habits)]
        check_game(simulated_game(deal, player, rules), HabitAdviser(habit))
    game = simulated_game(pick_deals("hard", rules, seed=1)[0], CLUB, rules)
    check_game(game, Solver())
    check_game(game, Caddie())


def check_both_endings(start, better, other, reason):
    # A deciding move is where two runs part, but a hint may compare two that begin alike.
    lost = Decision(0, other, better, False, 0, 1, reason, decided=better[:1] != other[:1])
    won = lost._replace(played=better, other=other, is_right=True)
    return check_decision(lost, start) | check_decision(won, start)


def check_pairs_of_runs(rules):
    """Check whatever each adviser says of two runs that are chosen at random."""
    random, advisers, seen = Random(1), (Caddie(), *map(HabitAdviser, Habit)), set()
    for deal in range(1, 130):
        start = wander(deal, rules, stock_left=deal % 16)
        stops = finish(Sight.from_position(start).find_stops()).values()
        runs = [each.moves for each in stops if start.stock or not each.stops_short]
        for better, other in permutations(random.sample(runs, min(4, len(runs))), 2):
            reasons = [adviser.explain(start, better, other) for adviser in advisers]
            reasons = {str(each): each for each in (*reasons, reason_to_keep(start, better, other))}
            for reason in filter(None, reasons.values()):
                seen |= check_both_endings(start, better, other, reason)
    return seen


@pytest.mark.parametrize("rules", ALL_RULES[1:], ids=str)
def test_any_two_runs_get_a_true_reason_or_none(rules):
    assert {"LONGER", "TALLER", "EVEN", "PAIR"} <= {name for name, _ in check_pairs_of_runs(rules)}


def test_every_sentence_of_every_wording_is_checked():
    seen = check_pairs_of_runs(Rules())
    for course in TOUR:
        for deal, player in product(
            course.pool[:6], (course.opponent, crowd(course.habit), NOVICE)
        ):
            game = simulated_game(deal, player, course.rules)
            seen |= check_review(game, HabitAdviser(course.habit, course.lesson))
    for deal in TOUR[3].pool:  # A wider choice of ranks seldom decides a game.
        for player in (TOUR[3].opponent, crowd(Habit.OPTIONS)):
            seen |= check_review(simulated_game(deal, player), HabitAdviser(Habit.OPTIONS))
    for game in simulated_game(2, CLUB), simulated_game(3, CLUB), Game(2, moves=WIN):
        seen |= check_game(game, Solver())
    last, run = Game(2, moves=WIN[:-4]).position, WIN[-4:]
    seen |= check_both_endings(last, run, "", Caddie().explain(last, run, ""))
    occasions = wordings.Wording._fields
    assert {(name, each) for each in occasions for name in patterns(each).values()} - seen == set()


@pytest.mark.parametrize("course", TOUR, ids=lambda course: str(course.number))
def test_an_answer_is_true_of_the_move_that_was_made(course):
    for count, question in enumerate(questions_of(course)):
        start = question.game(course).position
        for move in start.legal_moves:
            text = Quiz(course, count, move, is_answered=True).words(start)
            other = "" if move == "d" and question.better else question.other
            others = [start.after(other)] if start.plays else []
            assert_is_true(text, start, end_of_plan(text, start), others)


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("deal=3796&moves=dd43dd35d5dd545dd", "KEEPS"),
        ("deal=103291", "LONGER"),
        ("deal=20800&moves=4dd7dd512d2121366d3ddd", "KEEPS"),
        ("deal=52&moves=d214d", "KEEPS"),
    ],
)
def test_hints_that_were_once_false_give_one_true_reason(query, name):
    player = Player(query)
    player.do(do.ask_hint())
    hint, position = player.app.screen.advice, player.session.game.position
    assert check_hint(hint, position) == {(name, "advice")}
    assert (hint.words(position).count("."), ":" in hint.words(position)) == (2, False)


@pytest.mark.parametrize("habit", Habit)
def test_a_hint_needs_no_sight_of_the_stock(habit):
    random = Random(1)
    for deal in range(1, 60):
        start = wander(deal, ALL_RULES[deal % 6], stock_left=1 + deal % 14)
        shuffled = replace(start, stock=tuple(random.sample(start.stock, len(start.stock))))
        if not start.is_over:
            tips = [finish(HabitAdviser(habit).find_tip(Turn(each))) for each in (start, shuffled)]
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
            finish(adviser.find_tip(turn_at(game, count))).run for count in range(len(game.line))
        ]
        assert runs == [game.line[count:].partition("d")[0] for count in range(len(game.line))]
        assert all(after == run[1:] for run, after in pairwise(runs) if run)
        assert all(each.is_right for each in finish(find_decisions(make(), game)))
