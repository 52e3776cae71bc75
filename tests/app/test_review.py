"""The review: choices, lessons, stepping through, and the figures in Statistics."""

import re

import pytest

from golf_core import Game, pick_deals
from tests.app import do
from tests.app.player import Player, buttons_in
from tests.support import WIN, hasty_line, records

EASY = pick_deals("easy", seed=3)[0]
HASTY = hasty_line(Game(EASY).position)


def reviewed(moves=HASTY, query=f"deal={EASY}"):
    player = Player(query)
    player.play(moves)
    player.open("review")
    return player


def test_it_opens_with_the_choices_and_the_best_of_them():
    player = reviewed()
    right, made = map(
        int, re.match(r"You got (\d+) of (\d+) real choices right", player.panel).groups()
    )
    marks = [name for name, _ in buttons_in(player.markup) if name.startswith("Move ")]
    assert (0 < right < made == len(marks), sum(name.endswith(": right") for name in marks)) == (
        True,
        right,
    )
    assert player.panel.index("Your best choice") < player.panel.index("A lesson from move")


@pytest.mark.slow
def test_it_never_blames_luck_for_cards_that_were_not_played():
    panel = reviewed("d" * 16 + "7644177", "deal=2").panel
    assert ("luck" in panel, panel.count("Try it again")) == (False, 3)


def test_the_figures_are_shown_before_the_moves_have_been_judged():
    player = Player("deal=2")
    player.play(WIN)
    player.start(do.open_dialog("review"))
    assert player.panel.startswith("Going over your moves… Your score −5 Best possible −5")


def test_a_game_that_was_left_early_can_be_reviewed():
    player = Player(f"deal={EASY}")
    player.play(HASTY[:4])
    hole_id = player.session.hole.id
    player.do(do.new_deal())
    player.do(do.give_up(hole_id))
    player.open("statistics")
    player.press(f"Deal {EASY}")
    player.open("review")
    assert f"Your score {Game(EASY, moves=HASTY[:4]).position.score} " in player.panel


def test_a_lesson_is_tried_again_without_touching_the_hole():
    player = reviewed()
    first, second, *_ = player.app.screen.review_state.lessons
    saved, before = dict(player.storage.entries), HASTY[: first.move_index]
    player.press("Try it again")
    assert (player.view.moves, player.view.title[:8], "Find a better move." in player.talk) == (
        before,
        "Lesson 1",
        True,
    )
    player.play(first.other[0])
    assert (player.view.moves, player.talk[:3]) == (before, "No,")
    player.play(first.better)
    assert (player.view.moves, player.talk[:9]) == (before + first.better, "Yes! Play")
    player.play("d")
    assert player.talk.startswith("To make your own moves, choose “Play on from here”.")
    for command in (do.undo(), do.redo(), do.restart()):
        player.do(command)
    player.press("Show the answer")
    assert sum(card.mark == "hint" for card in player.view.cards) == len(first.better)
    answer = player.talk
    player.play(first.other[0])
    assert (player.talk, player.heard[:3]) == (answer, "No,")
    player.press("Next lesson")
    assert (player.view.moves, player.storage.entries) == (HASTY[: second.move_index], saved)
    player.press("Back to review")
    assert player.view.moves == HASTY


def test_a_lesson_can_be_played_on_from_and_the_first_result_stays():
    player = reviewed()
    lesson = player.app.screen.review_state.lessons[0]
    player.press("Try it again")
    player.play(lesson.better[0])
    player.press("Play on from here")
    assert (player.session.game.moves, player.app.exercise) == (
        HASTY[: lesson.move_index] + lesson.better[0],
        None,
    )
    player.play_out()
    assert records(player.session)[0].clean.moves == HASTY


def test_stepping_through_marks_the_better_move_where_there_was_one():
    player = reviewed()
    wrong = {
        each.move_index: each
        for each in player.app.screen.review_state.decisions
        if not each.is_right
    }
    player.press("Step through")
    for index in range(len(HASTY)):
        assert (player.view.moves, player.view.title) == (
            HASTY[:index],
            f"Move {index + 1} of {len(HASTY)}",
        )
        marked = sum(card.mark == "hint" for card in player.view.cards)
        assert ("a better way" in player.talk, marked) == (
            (True, len(wrong[index].better) or 1) if index in wrong else (False, 1)
        )
        player.press("Next move")
    player.do(do.undo())
    player.press("Play on from here")
    assert player.session.game.moves == HASTY[:-2]


def test_a_choices_mark_goes_to_its_move():
    player = reviewed()
    index = player.app.screen.review_state.decisions[-1].move_index
    player.press(f"Move {index + 1}:")
    assert player.view.moves == HASTY[:index]


def test_statistics_shows_the_share_of_good_choices_and_leads_to_a_course():
    player = reviewed()
    decisions = player.app.screen.review_state.decisions
    share = round(100 * sum(each.is_right for each in decisions) / len(decisions))
    for _ in range(2):  # The second time, it comes from the cache.
        player = player.reloaded()
        player.open("statistics")
        assert f"In your last game without help, you made {share}% of your real" in player.panel
    assert "The habit that cost you most: Longest run." in player.panel
    player.press("Practise: Look for the longest run")
    assert player.panel.startswith("Course 2 of 9")
