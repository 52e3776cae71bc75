"""The caddie's hints, the solver's line and the review, as the page offers them."""

import re

import pytest

from golf_core import Game, autoplay
from golf_core.game.rules import ALL_RULES
from golf_core.search.solver import best_score
from tests.app import do
from tests.app.player import Player, text_of
from tests.core.test_rules import position
from tests.support import LOSS, LOSS_SCORE, WIN, Clock, records
from web.app.model import review_state
from web.app.model.advice import Hint
from web.app.text import advice as words


def test_a_hint_marks_its_run_in_order_and_the_hole_as_assisted():
    player = Player("deal=2&moves=3d2d")
    player.session.hole.assisted = False
    player.do(do.ask_hint())
    run = player.app.screen.advice.run
    marked = sorted((card.order, card.face) for card in player.view.cards if card.mark == "hint")
    assert [face for _, face in marked] == list(Game(2, moves="3d2d" + run).position.waste[5:])
    assert f"column {run[0]}" in player.heard
    assert player.session.hole.assisted


def test_a_hint_stays_while_it_is_followed():
    player = Player("deal=2&moves=3d2d")
    player.app.show_advice(Hint("644"))
    player.play("6")
    assert player.talk.startswith("Play 8♠\ufe0e, 7, then draw, saving the Six.")
    player.play("44")
    assert player.talk.startswith("Draw, saving the Six.")
    player.play("1")
    assert (player.talk, player.app.screen.advice) == ("", None)


def test_copying_the_board_out_is_advice():
    player = Player("deal=2")
    player.do(do.copy_board())
    assert player.session.hole.assisted


@pytest.mark.parametrize("advice", [do.ask_hint(), do.ask_best_line(), do.ask_outlook()])
def test_a_move_cancels_advice_and_it_leaves_no_mark(advice):
    player = Player("deal=2")
    player.start(advice)
    player.play("3")
    assert (player.talk, player.session.hole.assisted) == ("", False)
    assert not any(card.mark for card in player.view.cards)


@pytest.mark.parametrize(
    ("start", "run", "reason"),
    [
        (position("9S 8S", "7H", "2C"), "11", "Play 8♠\ufe0e, 9. That clears the table."),
        (position("2S 8S", "7H"), "1", "Play 8♠\ufe0e. With the stock empty, that leaves 1 card."),
        (
            position("2S", "7H", "3C AC KC"),
            "",
            "Draw: no card can be played. 2 of the 3 stock cards would give a play.",
        ),
        (
            position("QS|JD", "TH", "KC 4C"),
            "2",
            "Play J♦\ufe0e, then draw, saving the Queen. 1 of the 2 stock cards would give a play.",
        ),
        (
            position("8S|KD", "7H", "2C"),
            "",
            "Draw, saving the Eight. The last stock card gives no play.",
        ),
    ],
)
def test_a_hints_reason_is_true_of_the_position(start, run, reason):
    assert words.hint(start, run) == reason


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("deal", [1, 4, 10, 971])
def test_following_the_best_line_reaches_the_best_score(deal, rules):
    player = Player(f"deal={deal}&rules={rules.rule_set}&must-play={rules.must_play:d}")
    player.do(do.ask_best_line())
    while player.view.status == "playing":
        sees_stock = player.view.stock_left > 0
        assert ("seeing the stock" in player.talk) is sees_stock
        assert ("seeing the stock" in player.heard) is sees_stock
        player.press("Step")
    (record,) = records(player.session)
    assert (record.score, record.assisted) == (best_score(Game(deal, rules).position), True)


def test_leaving_the_line_hides_it_and_a_dialog_pauses_it():
    player = Player("deal=2")
    player.do(do.ask_best_line())
    player.press("Play out")
    player.play("1")
    assert "Pause" in player.talk
    player.open("menu")
    assert "Play out" in player.talk
    player.do(do.close())
    player.play(next(m for m in "3d" if m != player.app.screen.advice.moves[0]))
    assert player.app.screen.advice is None


def test_take_me_back_goes_to_the_last_position_with_the_best_in_reach():
    player = Player("deal=2")
    player.play(WIN[:4])
    player.do(do.ask_outlook())
    assert (
        player.talk
        == "Yes. The best play from here wins with −5. This deal allows no better. Best line"
    )
    player.do(do.restart())
    player.play(LOSS[:30])
    player.do(do.ask_outlook())
    assert player.talk.startswith("No. The best play from here leaves")
    player.press("Take me back")
    game = player.session.game
    assert best_score(game.position) == -5 < best_score(game.positions[len(game.moves) + 1])


def reviewed(moves=LOSS, query="deal=2"):
    player = Player(query)
    player.play(moves)
    player.open("review")
    return player


def strokes_in(panel):
    return sum(map(int, re.findall(r"cost (\d+) stroke", panel)))


def test_the_review_leads_with_lessons_and_accounts_for_every_stroke():
    player = reviewed()
    assert player.panel.startswith("Move 7 cost 2 strokes Try it again You played ")
    assert strokes_in(player.panel) == LOSS_SCORE + 5
    places = [player.panel.index(text) for text in ("Try it again", "Bad luck", "within reach")]
    assert (places == sorted(places), player.panel.count("Bad luck")) == (True, 1)
    assert "Your score 4 Best possible −5 The caddie’s −3" in player.panel


@pytest.mark.slow
def test_only_the_costliest_mistakes_are_lessons_and_with_none_it_says_so_warmly(monkeypatch):
    monkeypatch.setattr(review_state, "MOST_LESSONS", 1)
    panel = reviewed().panel
    assert (panel.count("Try it again"), "Smaller slips cost 1 stroke." in panel) == (1, True)
    assert strokes_in(panel) == LOSS_SCORE + 5
    unlucky = reviewed(autoplay(Game(2).position))
    assert unlucky.panel.startswith("Well played.")
    assert "Bad luck and close calls cost 2 strokes" in unlucky.panel
    assert reviewed(WIN).panel.startswith("Perfect.")


def test_the_figures_add_up_for_a_hole_that_was_left_early():
    player = Player("deal=2")
    player.play(WIN[:4])
    hole_id = player.session.hole.id
    player.do(do.new_deal())
    player.do(do.give_up(hole_id))
    player.do(do.open_replay(hole_id))
    player.open("review")
    assert "Your score 33 Best possible −5" in player.panel
    assert ("Leaving early cost 38 strokes." in player.panel, "Perfect" in player.panel) == (
        True,
        False,
    )


def test_a_lesson_is_tried_again_without_touching_the_hole():
    player = reviewed()
    first, second = player.app.screen.review_state.lessons
    saved = dict(player.storage.entries)
    player.press("Try it again")
    assert (player.view.moves, player.view.status) == (LOSS[:6], "playing")
    assert player.talk.startswith("You played the Nine of Clubs here. Find a better move.")
    player.play(LOSS[6])
    assert (player.view.moves, player.talk[:3]) == (LOSS[:6], "No,")
    player.play(first.better[0])
    assert (player.view.moves, player.talk[:8]) == (LOSS[:6] + first.better[0], "Yes! The")
    for command in (do.undo(), do.redo(), do.restart()):
        player.do(command)
    player.press("Show the answer")
    assert sum(card.mark == "hint" for card in player.view.cards) == len(first.better)
    player.press("Next lesson")
    assert player.view.moves == LOSS[: second.move_index]
    assert player.storage.entries == saved
    player.press("Back to review")
    assert player.view.moves == LOSS


def test_a_lesson_is_named_and_a_wrong_move_leaves_its_answer_in_view():
    player = reviewed()
    player.press("Try it again")
    player.press("Show the answer")
    answer = player.talk
    player.play(LOSS[6])
    assert (player.view.title, player.talk, player.heard[:3]) == ("Lesson 1 of 2", answer, "No,")


def test_between_equal_ranks_a_lesson_names_the_card_and_what_it_uncovers():
    player = reviewed("7417d6243d6d1242662dd1d4263dd5d5dd545ddddd", "deal=5")
    assert "The King of Diamonds uncovers a Two." in player.panel
    player.press("Try it again")
    player.press("Show the answer")
    assert player.talk.startswith("Play K♦\ufe0e, then draw. The King of Diamonds uncovers a Two.")


def test_a_hint_names_the_run_that_its_figure_is_compared_with():
    player = Player("deal=3&moves=71d66dd56227ddd")
    player.do(do.ask_hint())
    assert "That beats 3♦\ufe0e. It leaves 7 stock cards that give a play, not 5." in player.talk


def test_the_rest_of_the_better_run_can_be_played_and_nothing_else():
    player = reviewed("23d13377d31374d57644dd24d4dd6dd2157dd5d5dd56126d", "deal=4")
    lesson = player.app.screen.review_state.lessons[0]
    player.press("Try it again")
    before = player.view.moves
    player.play(lesson.better[0] + "d" + lesson.better[1:] + "d")
    assert (len(lesson.better), player.view.moves) == (4, before + lesson.better)
    assert player.talk.startswith("Yes! It clears 4 cards")


def test_the_figures_are_shown_before_the_caddie_has_judged():
    player = Player("deal=2")
    player.play(LOSS)
    player.start(do.open_dialog("review"))
    while "Best possible −5" not in player.panel:
        assert player.work()
    assert player.panel.startswith("The caddie is going over your moves…")


def test_stronger_help_follows_on_from_a_hint():
    player = Player("deal=2")
    player.play(WIN[:-9])
    player.open("menu")
    assert "still win" not in player.panel
    player.do(do.ask_hint())
    player.press("Can I still win?")
    player.press("Best line")
    assert "9 moves to go." in player.talk


def test_the_caddie_thinks_ahead_only_for_a_player_who_uses_hints_and_is_looking():
    def thinks(player):
        player.start(do.play("d"))
        return player.work()

    player = Player("deal=2")
    player.play(WIN[:26])
    assert not thinks(player)
    player.do(do.ask_hint())
    player = player.reloaded()
    player.do(do.undo())
    player.start(do.ask_hint())
    assert player.app.screen.advice is not None  # At once, within the click.
    player.do(do.report_hidden(True))
    assert not thinks(player)
    player.start(do.report_hidden(False))
    assert player.work()
    later = Player(storage=player.storage, clock=Clock("2027-02-01T09:00"))
    assert not thinks(later)


def test_the_card_counter_is_exact():
    player = Player("deal=1")
    assert player.view.counter == ""
    player.choose(card_counter=True)
    assert text_of(player.view.counter) == (
        "A 0 2 2 3 1 4 0 5 0 6 4 7 1 8 4 9 1 10 1 J 1 Q 1 K 0"
        " The next draw gives a play: 13 in 16 (81%)."
    )
