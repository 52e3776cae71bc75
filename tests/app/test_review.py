"""The deciding move in the ending, the review with its lessons and steps, and Statistics."""

from itertools import islice

import pytest

from golf_core import Game, graded_deals
from golf_core.advice import wordings
from golf_core.advice.advisers import HabitAdviser, play_by
from golf_core.deals import pars
from golf_core.deals.tour import TOUR
from golf_core.session import lookback
from golf_core.simulated.habits import Habit
from golf_core.steps import finish
from tests.app import do
from tests.app.player import Player, buttons_in, text_of
from tests.app.said import ANY, Text, said
from tests.app.support import EASY, HASTY, deal_name
from tests.coached import deciding_move, leads_to, new_adviser, simulated_game
from tests.support import LOSS, WIN, best_line, hasty_line, records, results
from web.app.dialogs import review as review_dialog
from web.app.dialogs import statistics as statistics_dialog
from web.app.dialogs import tour as tour_dialog
from web.app.model.jobs import Job
from web.app.text import ending, labels, review, table
from web.app.text.advice import what_decided, why


def ended(moves=HASTY, query=f"deal={EASY}"):
    player = Player(query)
    player.play(moves)
    return player


def reviewed(*game):
    player = ended(*game)
    player.open("review")
    return player


def commands(player):
    return [command for _, command in buttons_in(player.markup)]


def hinted_line(position, habit=Habit.LONGEST_RUN):
    return finish(play_by(HabitAdviser(habit), position))


def test_a_loss_says_which_move_lost_it_and_that_move_can_be_tried():
    player = ended()
    (deciding,) = player.app.screen.deciding
    assert (deciding.is_right, deciding.habit) == (False, Habit.LONGEST_RUN)
    assert what_decided(deciding) in player.talk
    assert what_decided(deciding) in player.heard
    player.press(review.TRY_THAT_MOVE())
    assert (player.session.game.moves, player.app.exercise) == (HASTY[: deciding.move_index], None)
    assert (player.app.screen.deciding, why(deciding.reason) in player.talk) == (None, True)
    assert sum(card.mark == "hint" for card in player.view.cards) == len(deciding.better)
    player.play(deciding.better + "d")
    player.play_out(hinted_line)
    (record,) = records(player.session)
    assert (record.best.won, record.best.assisted, record.clean.moves) == (True, True, HASTY)


def test_being_told_the_move_does_not_make_the_loss_one_with_help():
    player = ended()
    for each in (player, player.reloaded()):
        assert each.app.screen.deciding
        assert [result.assisted for result in results(each.session)] == [False]
        assert ending._ASSISTED not in each.heard
        assert labels.WITH_HELP() not in each.view.subtitle


def test_the_last_card_and_the_buttons_do_not_wait_for_the_sentence():
    player = ended(HASTY[:-1])
    player.start(do.play(HASTY[-1]))
    assert (player.view.moves, player.app.screen.deciding) == (HASTY, None)
    assert do.new_deal() in commands(player)
    player.start(do.undo())
    assert Job.ENDING not in player.app.jobs
    player.settle()
    assert player.app.screen.deciding is None


@pytest.mark.parametrize("moves", [WIN, LOSS])
def test_the_last_move_does_not_wait_for_the_solver_or_for_par(moves):
    caches = pars.best_score_of_deal, pars.standard_par
    for cache in caches:
        cache.cache_clear()
    player = ended(moves[:-1], "deal=2")
    before = [cache.cache_info().misses for cache in caches]
    player.start(do.play(moves[-1]))
    assert [cache.cache_info().misses for cache in caches] == before == [1, 1]


def test_a_move_that_no_habit_explains_is_called_a_close_call():
    player = ended(LOSS, "deal=2")
    (deciding,) = player.app.screen.deciding
    # It still beat par.
    assert ending._KEPT_FROM_CLEARING(number=deciding.move_index + 1) in player.talk
    player.press(review.TRY_THAT_MOVE())
    assert wordings.CLOSE_CALL.advice() in player.talk


def test_if_hints_lose_too_it_was_the_cards():
    games = (Game(n, moves=hinted_line(Game(n).position)) for n in graded_deals("medium"))
    lost = next(game for game in games if game.position.cards_left)
    player = ended(lost.moves, f"deal={lost.deal.number}")
    assert (player.app.screen.deciding, review.THE_CARDS() in player.talk) == ((), True)
    assert do.try_that_move() not in commands(player)
    player.open("review")
    assert player.panel.startswith(review.THE_CARDS())
    assert player.app.screen.findings.decisions == []


@pytest.mark.parametrize("has_idea", [False, True])
def test_an_ending_on_the_tour_names_the_courses_idea(has_idea):
    player = Player()
    player.do(do.play_course(6))
    habit = Habit.HOLD_BACK if has_idea else Habit.KINGS_AND_ACES
    player.play_out(lambda position: hinted_line(position, habit))
    (deciding,) = player.app.screen.deciding
    assert (deciding.is_right, deciding.reason.wording) == (has_idea, wordings.KEEPS)
    assert what_decided(deciding) in player.talk
    assert (do.try_that_move() in commands(player)) != has_idea


def test_it_shows_a_few_moves_with_the_deciding_one_first():
    player = reviewed()
    first, *others = decisions = player.app.screen.findings.decisions
    assert ((first,), len(others)) == (player.app.screen.deciding, 2)
    titles = [
        review_dialog._LOST_IT(number=first.move_index + 1),
        *(review_dialog._COST(number=each.move_index + 1, cost=each.cost) for each in others),
    ]
    assert sorted(titles, key=player.panel.index) == titles
    assert all(why(each.reason) in player.panel for each in decisions if each.reason)


def test_the_solutions_own_line_gets_no_lesson_and_its_winning_move_can_be_seen():
    player = reviewed(WIN, "deal=2")
    (won,) = player.app.screen.findings.decisions
    assert player.panel.startswith(review_dialog._WON_IT(number=won.move_index + 1))
    player.press(review_dialog._SEE_IT())
    assert (player.view.moves, review.WON_HERE() in player.talk) == (WIN[: won.move_index], True)


@pytest.mark.slow
def test_a_game_of_needless_draws_gets_lessons_and_is_not_blamed_on_the_cards():
    player = reviewed("d" * 16 + "7644177", "deal=2")
    assert (review.THE_CARDS() in player.panel, player.panel.count(review_dialog._TRY_IT())) == (
        False,
        3,
    )


def test_the_figures_are_shown_before_the_moves_have_been_judged():
    player = ended(LOSS, "deal=2")
    player.start(do.open_dialog("review"))
    figures = labels.SCORE, 4, review_dialog._BEST_POSSIBLE, -5
    assert player.panel.startswith(said(review_dialog._LOOKING, *figures))


def test_a_game_that_was_left_early_can_be_reviewed():
    player = ended(HASTY[:4])
    hole_id = player.session.hole.id
    player.do(do.new_deal())
    player.do(do.give_up(hole_id))
    player.open("statistics")
    player.press(deal_name(EASY))
    player.open("review")
    score = Game(EASY, moves=HASTY[:4]).position.score
    assert said(labels.SCORE, score, "") in player.panel
    assert review.THE_CARDS() not in player.panel


def test_a_lesson_is_tried_again_without_touching_the_hole():
    player = reviewed()
    first, second, *_ = player.app.screen.findings.lessons
    saved, before = dict(player.storage.entries), HASTY[: first.move_index]
    player.press(review_dialog._TRY_IT())
    assert player.view.moves == before
    assert Text(player.view.title).startswith(review.LESSON_OF(number=1, last=ANY))
    assert player.talk.startswith(review.BEAT_PLAY)
    player.play(first.played[0])
    assert (player.view.moves, player.talk.startswith(review.NOT_THAT)) == (before, True)
    player.play(first.better)
    assert (player.view.moves, player.talk.startswith(review.YES)) == (before + first.better, True)
    player.play("d")
    assert player.talk.startswith(review.HOW_TO_PLAY_ON())
    for command in (do.undo(), do.redo(), do.restart()):
        player.do(command)
    player.press(review.SHOW_ANSWER())
    assert sum(card.mark == "hint" for card in player.view.cards) == len(first.better)
    answer = player.talk
    player.play(first.played[0])
    assert (player.talk, player.heard.startswith(review.NOT_THAT)) == (answer, True)
    player.press(review.NEXT_LESSON())
    assert (player.view.moves, player.storage.entries) == (HASTY[: second.move_index], saved)
    player.press(review.BACK_TO_REVIEW())
    assert player.view.moves == HASTY


def test_any_move_that_keeps_the_win_answers_the_deciding_lesson():
    def smaller_win(game):
        """Return whether a draw wins too, though with fewer cards to spare than the hint."""
        deciding = deciding_move(game, "easy")
        if not (deciding and not deciding.is_right and deciding.played and deciding.better):
            return False
        position = game.positions[deciding.move_index]
        return deciding.score < leads_to(new_adviser(game, "easy"), position, "") <= 0

    games = (Game(n, moves=hasty_line(Game(n).position)) for n in graded_deals("easy"))
    game = next(filter(smaller_win, games))
    player = reviewed(game.moves, f"deal={game.deal.number}")
    player.press(review_dialog._TRY_IT())
    player.play("d")
    assert player.talk.startswith(review.AS_GOOD())


def test_a_lesson_can_be_played_on_from_and_the_first_result_stays():
    player = reviewed()
    lesson = player.app.screen.findings.lessons[0]
    player.press(review_dialog._TRY_IT())
    player.play(lesson.better[0])
    player.press(review.PLAY_ON())
    assert (player.session.game.moves, player.app.exercise) == (
        HASTY[: lesson.move_index] + lesson.better[0],
        None,
    )
    player.play_out()
    assert records(player.session)[0].clean.moves == HASTY


@pytest.mark.parametrize("label", [review_dialog._TRY_IT(), review_dialog._STEP_THROUGH()])
def test_the_review_stays_beside_a_lesson_and_back_returns_to_it(label):
    player = reviewed()
    panel = player.panel
    assert player.view.review == ""
    player.press(label)
    assert (text_of(player.view.review), player.view.can_go_up) == (
        said(review.REVIEW, str(panel)),
        True,
    )
    player.do(do.go_up())
    assert (player.panel, player.view.moves, player.app.exercise) == (panel, HASTY, None)
    player.do(do.go_up())
    assert (player.view.dialog, player.view.can_go_up) == (None, False)
    assert do.try_that_move() in commands(player)


def test_stepping_through_marks_the_better_move_where_there_was_one():
    player = reviewed()
    wrong = {each.move_index: each for each in player.app.screen.findings.lessons}
    player.press(review_dialog._STEP_THROUGH())
    for index in range(len(HASTY)):
        assert (player.view.moves, player.view.title) == (
            HASTY[:index],
            review.MOVE_OF(number=index + 1, last=len(HASTY)),
        )
        marked = sum(card.mark == "hint" for card in player.view.cards)
        is_worse = review.WORSE_PLAY in player.talk or review.WORSE_DRAW in player.talk
        assert (is_worse, marked) == (
            (True, len(wrong[index].better) or 1) if index in wrong else (False, 1)
        )
        player.press(table.STEP())
    assert (player.view.moves, ending._NO_MORE_MOVES() in player.talk) == (HASTY, True)
    player.do(do.undo())
    player.press(review.PLAY_ON())
    assert player.session.game.moves == HASTY[:-1]


def test_statistics_names_the_habit_behind_most_losses_and_leads_to_its_course(monkeypatch):
    monkeypatch.setattr(lookback, "_LOSSES_REVIEWED", 10)
    player = Player(f"deal={EASY}")
    player.play_out(best_line)
    player.open("statistics")
    assert not any(each in player.panel for each in statistics_dialog._LOSING_HABITS.values())
    for course, losses in (TOUR[2], 1), (TOUR[5], 2), (TOUR[4], 1):
        games = (simulated_game(deal, course.opponent) for deal in course.pool)
        for game in islice((each for each in games if each.position.cards_left), losses):
            player = Player(f"deal={game.deal.number}", player.storage, clock=player.clock)
            player.play(game.moves)
    player.open("statistics")
    assert statistics_dialog._LOSING_HABITS[Habit.HOLD_BACK] in player.panel
    player.press(statistics_dialog._PRACTISE(course=TOUR[5].name))
    assert player.panel.startswith(said(TOUR[5].name, tour_dialog._COURSE_OF(number=6, last=9)))
