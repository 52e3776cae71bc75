"""The goal, runs, endings, rounds and the choice of level, as the page shows them."""

import pytest

from golf_core import Game, best_score, par
from golf_core.deals.schedule import course_deals
from tests.app import do
from tests.app.player import Player
from tests.support import LOSS, WIN, best_line, hasty_line, records, results
from web.app.text.reasons import what_decided

STUCK = "d" * 16


def test_the_goal_needs_no_golf_and_a_tap_explains_it():
    player = Player("deal=2")
    player.open("goal")
    assert player.panel.startswith("Clear the table Par is 5. An ordinary player usually leaves")
    player.choose(traditional_par=True)
    player.open("goal")
    assert "Traditional par" in player.panel


@pytest.mark.parametrize(
    ("deal", "moves", "words", "buttons", "is_gold"),
    [
        (2, WIN, "You win, with 5 cards to spare! Nobody could do better.", "", True),
        (
            2,
            LOSS,
            "4 cards left. That beats par by 1.",
            "Try that move ",
            False,
        ),
        (
            3,
            best_line(Game(3).position),
            "1 card left. That beats par by 10."
            " This deal cannot be won, and nobody could do better.",
            "",
            False,
        ),
        (
            3,
            STUCK,
            "32 cards left. Par was 11. This deal cannot be won. The fewest you can leave is 1.",
            "Try again ",
            False,
        ),
    ],
    ids=["a perfect win", "par but no win", "a perfect loss", "a poor loss"],
)
def test_the_ending_tells_the_truth_about_the_deal(deal, moves, words, buttons, is_gold):
    player = Player(f"deal={deal}")
    player.play(moves + hasty_line(Game(deal, moves=moves).position))
    decided = "".join(f" {what_decided(each)}" for each in player.app.screen.deciding)
    assert (bool(decided), decided in player.talk) == (deal == 2, True)
    assert player.talk.replace(decided, "") == f"{words} Next deal {buttons}Review"
    assert words in player.heard
    assert ('class="win"' in player.view.status_words) == bool(player.view.cheer) == is_gold


def test_a_loss_on_a_level_does_not_say_that_it_could_have_been_won():
    player = Player("level=easy")
    player.play(STUCK)
    player.play_out()
    assert ("could have been won" in player.talk, "Try that move" in player.talk) == (False, True)


@pytest.mark.parametrize("moves", [LOSS, WIN[:30] + "d" * 9, STUCK])
def test_take_me_back_goes_to_where_the_hole_could_last_be_won(moves):
    player = Player("deal=2")
    player.play(moves + hasty_line(Game(2, moves=moves).position))
    player.do(do.ask_outlook())
    player.press("Take me back")
    game = player.session.game
    assert best_score(game.position) <= 0 < best_score(game.positions[len(game.moves) + 1])
    assert player.talk.startswith("You can still win from here.")
    player.play_out(best_line)
    (record,) = records(player.session)
    assert (record.best.won, record.best.assisted, record.clean.won) == (True, True, False)


def test_a_run_counts_up_and_a_long_one_and_a_personal_best_are_noticed():
    def marks(player):
        for move in WIN[:28]:
            player.play(move)
            yield player.view.run, player.view.run_mark, player.talk

    player = Player("deal=2")
    seen = set(marks(player))
    assert {(1, None, ""), (2, "short", ""), (7, "short", "")} <= seen
    assert (8, "long", "") in seen
    assert "What a run: 12 cards in a row!" in player.heard
    assert "best" not in {mark for _, mark, _ in seen}  # A first hole has nothing to beat.
    first = Player("deal=2")
    first.play(LOSS)
    longest = results(first.session)[0].longest_run
    seen = set(marks(Player("deal=2", first.storage)))
    assert {run for run, mark, _ in seen if mark == "best"} == set(range(longest + 1, 13))
    assert (12, "best", "12 in a row: your longest run yet!") in seen


def test_the_piles_are_named_for_a_newcomers_first_three_holes():
    player = Player()
    for _ in range(3):
        assert player.view.labels_piles
        player.play_out()
        player.do(do.new_deal())
    assert not player.reloaded().view.labels_piles


def test_the_level_shows_on_the_table_and_two_taps_change_it():
    player = Player()
    assert player.view.subtitle == "Easy"
    player.play("d")
    player.do(do.open_heading())
    player.press("Medium")
    assert (player.view.subtitle, player.view.dialog) == ("Medium", None)
    assert player.talk.endswith("Back to your game")
    player.open("difficulty", rule_set="dead-king")
    player.press("Random shuffle")
    assert player.reloaded().view.subtitle == "Random shuffle · Dead King"


def test_the_ending_offers_the_next_level():
    player = Player()
    for _ in range(3):
        player.do(do.new_deal())
        player.play_out(best_line)
    assert player.talk.endswith(
        "3 wins in a row. Ready for Medium?"
        " Learn to win more on the Tour. Next deal Try Medium The Tour"
    )
    player.press("Try Medium")
    player.open("statistics")
    assert (player.view.subtitle, "Easy 3 100%" in player.panel) == ("Medium", True)


@pytest.mark.parametrize("must_play", [0, 1])
def test_how_to_play_is_true_under_the_rules_in_force(must_play):
    player = Player(f"deal=2&rules=dead-king&must-play={must_play}")
    player.open("help")
    assert "nothing goes on a King" in player.panel
    assert ("only when no card fits" in player.panel) == must_play
    assert ("even when a card fits" in player.panel) != must_play


def test_a_round_ends_with_its_card_which_can_be_opened_and_shared_again():
    player = Player()
    player.choose(traditional_par=True)
    player.open("round", course="12")
    player.press("Tee off")
    scores = []
    for _ in range(9):
        player.play_out(best_line)
        scores.append(player.session.game.position.score)
        player.do(do.go_on())
    ending = player.panel
    assert ending.startswith(f"Round complete {45 - sum(scores)} under par You cleared 9 holes")
    player = player.reloaded()
    player.open("statistics")
    player.press("Course 12")
    assert player.panel == ending
    player.do(do.back())
    player.press("Course 12")
    player.press("Share result")
    standard = sum(map(par, course_deals(12, 9, "easy")))
    assert player.effects[0].text == (
        f"Golf, course 12, 9 holes (Easy, Standard)\n−{standard - sum(scores)} to par\n"
        + "".join("🟢" if score < 0 else "⚪" for score in scores)
        + "\nhttps://golf.example/?course=12&holes=9&level=easy&rules=standard"
    )
