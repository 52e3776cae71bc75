"""The goal, runs, endings, rounds and the choice of level, as the page shows them."""

import pytest

from golf_core import Game, Level, RuleSet, best_score
from tests.app import do
from tests.app.player import Player
from tests.app.said import said
from tests.app.support import deal_name
from tests.support import LOSS, WIN, best_line, hasty_line, records, results
from web.app.dialogs import next_steps, scorecard
from web.app.dialogs import rules as rules_dialog
from web.app.text import advice, ending, goal, holes, labels, review, runs, sharing, table, terms
from web.app.text.phrase import details
from web.app.text.values import percent
from web.app.widgets import medals

DRAWS = "d" * 16


def test_the_goal_needs_no_golf_and_a_tap_explains_it():
    player = Player("deal=2")
    player.open("goal")
    assert player.panel.startswith(said(goal.CLEAR, goal.PAR_IS(par=5), goal._OWN_PAR))
    player.choose(traditional_par=True)
    player.open("goal")
    assert goal._FIXED_PAR(par=5) in player.panel


@pytest.mark.parametrize("under", [-1, -2])
def test_a_hole_of_a_numbered_round_gets_its_word_and_shows_the_holes_so_far(under):
    player = Player("course=1&level=easy")
    if under == -1:  # Par is 0, and this leaves one card in the stock.
        player.play(best_line(player.session.game.position)[:44] + "dddd57")
    else:  # Par is 5, and this leaves three cards.
        player.choose(traditional_par=True)
        player.skip_to_end()
    word = holes._GOLF_WORDS[under]
    assert said("", ending._UNDER_PAR(golf_word=word), "") in player.talk
    player.press(next_steps._NEXT_HOLE())
    assert player.view.status_standing == ""
    player.play(DRAWS)
    player.skip_to_end()
    over = player.session.game.position.score - player.session.standing.par
    assert player.standing == said(under, terms.POSITIVE(number=over), "3 4 5 6 7 8 9")
    assert f'aria-label="{medals._HOLE(number=1, result=word)}"' in player.view.status_standing


def test_a_win_on_the_last_card_has_a_sentence_even_if_no_move_decided_it():
    player = Player("deal=2")
    player.play(WIN[:-4] + "d")
    player.skip_to_end()
    assert ending.what_decided_it(player.session, ()) == ending._NONE_TO_SPARE()


@pytest.mark.parametrize("moves", [LOSS, WIN[:30] + "d" * 9, DRAWS])
def test_take_me_back_goes_to_where_the_hole_could_last_be_won(moves):
    player = Player("deal=2")
    player.play(moves + hasty_line(Game(2, moves=moves).position))
    player.do(do.ask_outlook())
    player.press(advice.TAKE_ME_BACK())
    game = player.session.game
    assert best_score(game.position) <= 0 < best_score(game.positions[len(game.moves) + 1])
    assert player.talk.startswith(
        advice._WIN_LOST_BY_DRAW if game.line[len(game.moves)] == "d" else advice._WIN_LOST_BY_PLAY
    )
    player.play_out(best_line)
    (record,) = records(player.session)
    assert (record.best.won, record.best.assisted, record.clean.won) == (True, True, False)


def test_a_personal_best_run_is_noticed():
    def praised(player):
        for move in WIN[:28]:
            player.play(move)
            if player.talk.endswith(runs.LONGEST_YET):
                yield player.session.game.run

    assert list(praised(Player("deal=2"))) == []  # A first hole has nothing to beat.
    first = Player("deal=2")
    first.play(LOSS)
    longest = results(first.session)[0].longest_run
    assert list(praised(Player("deal=2", first.storage))) == list(range(longest + 1, 13))


def test_the_piles_are_named_for_a_newcomers_first_three_holes():
    player = Player()
    for _ in range(3):
        assert player.view["#felt data-named"]
        player.skip_to_end()
        player.do(do.new_deal())
    assert not player.reloaded().view["#felt data-named"]


def test_the_level_shows_on_the_table_and_two_taps_change_it():
    player = Player()
    assert player.view.title == said(Level.EASY)
    player.play("d")
    player.do(do.open_heading())
    player.press(said(Level.MEDIUM))
    assert (player.view.title, player.view.dialog) == (said(Level.MEDIUM), None)
    assert player.talk.endswith(table.BACK_TO_HOLE())
    player.open("rules", rule_set="dead-king")
    player.press(rules_dialog._PLAY_BY_THESE_RULES())
    player.do(do.open_heading())
    player.press(said(Level.ANY))
    view = player.reloaded().view
    assert (view.title, view.subtitle) == (
        said(Level.ANY),
        details(deal_name(view.deal), said(RuleSet.DEAD_KING)),
    )


def test_the_ending_offers_the_next_level():
    player = Player()
    for _ in range(3):
        player.do(do.new_deal())
        player.skip_to_end(best_line)
    offer, button = ending._OFFER(3, level=Level.MEDIUM), ending.TRY_LEVEL(level=Level.MEDIUM)
    assert player.talk.endswith(said(offer, next_steps._NEXT_DEAL, button, review.REVIEW))
    player.press(button)
    player.open("statistics")
    assert (player.view.title, said(Level.EASY, 3, percent(1)) in player.panel) == (
        said(Level.MEDIUM),
        True,
    )


def test_a_round_ends_with_its_card_which_can_be_opened_and_shared_again():
    player = Player()
    player.choose(traditional_par=True)
    player.open("round", course="12")
    player.press(labels.PLAY())
    scores = []
    for _ in range(9):
        player.skip_to_end(best_line)
        scores.append(player.session.game.position.score)
        player.do(do.go_on())
    card, result = player.panel, holes._UNDER_PAR(45 - sum(scores))
    assert card.startswith(said(result, scorecard._ROUND_OVER, scorecard._ROUND_WINS(9, length=9)))
    player = player.reloaded()
    player.open("statistics")
    player.press(holes.COURSE(number=12))
    assert player.panel == card
    player.do(do.back())
    player.press(holes.COURSE(number=12))
    cards = details(holes.COURSE(number=12), said(Level.EASY))
    assert player.share(sharing.SHARE).splitlines()[:3] == [
        sharing._TITLE(game=sharing._GOLF_SOLITAIRE, cards=cards),
        sharing._ROUND(9, wins=9, total=sum(scores)),
        "⛳" * 9,
    ]
