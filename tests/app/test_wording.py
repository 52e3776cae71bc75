"""The game's own words. Only these tests quote them: the others name a message by its phrase."""

import re

import pytest

from golf_core import Game, GolfError, Rank, problems
from golf_core.deals.opening import OPENING_MOVES
from golf_core.game.cards import PACK
from tests.app import do
from tests.app.player import SITE, Player, buttons_in, regular, text_of
from tests.app.support import EASY, GUIDED, HASTY, marked
from tests.core.test_rules import position
from tests.support import LOSS, WIN, best_line
from web.app.model.advice import Hint
from web.app.text import advice
from web.app.text.guide import LINES
from web.app.text.holes import golf_word
from web.app.text.phrase import sentence
from web.app.text.values import show

DRAWS, BEST = "d" * 16, None
FRIEND = f"deal=2&rival-moves={LOSS}"
DAILY = "daily=2026-12-25&level=easy"
NO_MORE = "No more moves."


@pytest.mark.parametrize(
    ("query", "moves", "headline", "sentence", "is_good"),
    [
        ("deal=2", WIN, "A perfect game!", "and that won it.", True),
        ("deal=2", WIN[:37] + "d2dd2713ddd5", "You win!", "won it.", True),
        ("deal=2", WIN[:-4] + "d", "You win, on the last card!", "won it.", True),
        ("deal=2", LOSS, f"{NO_MORE} You beat par!", "7 kept you from clearing the table.", True),
        ("deal=2", DRAWS, f"{NO_MORE} 28 cards left.", "you drew when the A♣︎ would fit.", False),
        ("deal=3", BEST, f"{NO_MORE} You beat par!", "won, and nobody could do better.", True),
        ("deal=3", "", f"{NO_MORE} You made par.", "be won: at best 1 card is left.", True),
        (DAILY, BEST, "A perfect game!", "Nobody could do better.", True),
        (DAILY, DRAWS, f"{NO_MORE} 33 cards left.", "would fit.", False),
        ("course=1", BEST, "Table cleared! 5 under par!", "and that won it.", True),
        ("course=1", "", f"{NO_MORE} Albatross!", "5 kept you from clearing the table.", True),
        ("course=1&level=easy", "", f"{NO_MORE} Triple bogey.", "3 cards, not 1.", False),
        ("tour=3&course=1", BEST, "A perfect game!", "", True),
        ("tour=3&course=1", DRAWS, f"{NO_MORE} 35 cards left.", "would fit.", False),
        ("puzzle=50", BEST, "Solved!", "", True),
        ("puzzle=50", "", f"{NO_MORE} 4 cards left.", "", False),
        (FRIEND, WIN, "You win the challenge!", "You scored −5, and your friend scored 4.", True),
        (FRIEND, LOSS, "A tie!", "You scored 4, and your friend scored 4.", True),
        (FRIEND, DRAWS, "Your friend wins.", "You scored 28, and your friend scored 4.", False),
    ],
)
def test_an_ending_is_a_headline_a_sentence_and_three_buttons_by_one_yardstick(
    query, moves, headline, sentence, is_good
):
    player = regular(query)
    player.do(do.close())
    player.play(best_line(player.session.game.position) if moves is BEST else moves)
    player.play_out()
    view, decided = player.view, player.app.ending.sentence
    assert text_of(view.status_words) == f"{headline} {decided}".strip()
    assert (decided.endswith(sentence), re.findall("[.!?] ", decided)) == (True, [])
    assert (headline in player.heard, decided in player.heard) == (True, True)
    assert ('class="good"' in view.status_words) == is_good
    assert not (is_good and "lost" in decided)
    assert view.par or not re.search(r"\bpar\b", f"{player.talk} {player.heard}", re.I)
    assert len(list(buttons_in(view.status_actions))) in (2, 3)


@pytest.mark.parametrize(
    ("moves", "ended", "runs"),
    [
        (
            WIN,
            "I cleared the table!",
            "⬜⬜🟩🟩⬜🟥🟩🟩⬜⬜🟩⛳",
        ),
        (LOSS, "I cleared all but 4 cards.", ""),
    ],
)
def test_the_shared_text_explains_itself_and_gives_away_no_card(moves, ended, runs):
    player = Player("deal=2")
    player.play(moves)
    title, result, row, key, dare, link = player.share().splitlines()
    assert (title, result) == ("Golf solitaire: Deal 2 · Random shuffle", ended)
    assert (row.startswith(runs), dare) == (True, "Can you beat me on the same cards?")
    assert re.fullmatch("[⬜🟩🟨🟧🟥]{1,17}⛳?", row)
    assert key.startswith("Each square is a run of cards. My best was 12" if runs else "Each")
    assert link == f"{SITE}?deal=2&rules=standard&rival-moves={moves}"
    assert Player(link.partition("?")[2]).session.standing.match.rival.moves == moves


@pytest.mark.parametrize(
    ("start", "run", "reason"),
    [
        (position("9S 8S", "7H", "2C"), "11", "Play 8♠\ufe0e, 9. That clears the table."),
        (position("2S 8S", "7H"), "1", "Play 8♠\ufe0e. With the stock empty, that leaves 1 card."),
        (
            position("2S", "7H", "3C AC KC"),
            "",
            "No card fits, so draw. Then 2 of the 3 cards in the stock will help you.",
        ),
        (
            position("QS|JD", "TH", "KC 4C"),
            "2",
            "Play J♦\ufe0e, then draw. Then 1 of the 2 cards in the stock will help you.",
        ),
        (
            position("8S|KD", "7H", "2C"),
            "",
            "Draw, though a card fits. The last card in the stock will not help you.",
        ),
    ],
)
def test_a_hints_reason_is_true_of_the_position(start, run, reason):
    assert advice.hint(start, run) == reason


def test_a_hint_names_each_card_with_its_column_and_never_by_a_bare_number():
    player = Player("deal=2&moves=3d2d")
    player.app.show_advice(Hint("644"))
    player.loop.refresh()
    assert "Play Nine in column 6, Eight in column 4, Seven in column 4, then draw" in player.heard


def test_each_line_of_the_guide_is_true_of_the_one_card_that_is_marked():
    player = Player(early=GUIDED)
    for move, line in zip(OPENING_MOVES, LINES, strict=False):
        position = player.session.game.position
        card, (shown,) = position.after(move).top, marked(player)
        assert player.talk == f"{line.text} Skip"
        if move == "d":
            assert (shown.place, position.plays) == ("stock", "")
        else:
            name = card.rank.word if card.rank > 10 else card.rank.value
            is_named = line == LINES[0] or re.search(rf"\b{name}\b", line.text)
            assert (shown.face, bool(is_named)) == (card, True)
            assert f"That is column {move}." in player.heard
        player.play(move)
    assert (len(OPENING_MOVES) >= 10, marked(player), player.talk) == (True, [], LINES[-1].text)


def test_a_column_reads_from_its_exposed_card_down():
    player = Player("deal=2")
    player.do(do.read_column("3"))
    assert player.heard == player.view["#pile-3 aria-label"]
    assert player.heard == (
        "Column 3: Ace of Clubs, playable."
        " Under it: Queen of Hearts, Ten of Diamonds, Jack of Diamonds, King of Clubs"
    )


def test_the_page_names_cards_as_the_engine_does_and_ranks_as_the_cards_show_them():
    assert [show(card) for card in PACK] == [card.name for card in PACK]
    assert [show(Rank(rank), "with_article") for rank in (1, 2, 8)] == ["an Ace", "a 2", "an 8"]
    with pytest.raises(GolfError) as refusal:
        Game(2).play("31")
    assert refusal.value.problem is problems.IN_MOVE
    assert sentence(refusal.value) == "Move 2 cannot be made. Only a 2 goes on an Ace, not a 6."


def test_results_take_golfs_words():
    assert ", ".join(golf_word(to_par) for to_par in (-5, -2, -1, 0, 1, 2, 4)) == (
        "5 under par, Eagle, Birdie, Par, Bogey, Double bogey, 4 over par"
    )


def test_one_card_left_is_singular():
    player = Player("deal=2")
    player.play(WIN[:-1])
    assert (player.view["#cards-left text"], player.view["#cards-word text"]) == (1, "card left")


def test_a_rivals_name_is_set_apart_in_quotation_marks():
    friend = Player(f"deal=2&rival=Sam&rival-assisted=1&rival-moves={WIN}")
    friend.play(LOSS)
    sam = "“\u2068Sam\u2069”"
    assert friend.talk.startswith(f"{sam} wins. You scored 4, and {sam} scored −5, with help.")


def test_the_settings_say_that_games_can_go_and_how_to_install():
    player = Player()
    player.open("settings")
    assert "may delete your games" in player.panel
    assert "Add to Home Screen" in player.panel


@pytest.mark.parametrize("must_play", [0, 1])
def test_how_to_play_is_true_under_the_rules_in_force(must_play):
    player = Player(f"deal=2&rules=dead-king&must-play={must_play}")
    player.open("help")
    assert "nothing goes on a King" in player.panel
    assert ("only when no card fits" in player.panel) == must_play
    assert ("even when a card fits" in player.panel) != must_play


def test_nothing_that_is_heard_before_the_end_speaks_of_winning():
    player = Player("deal=2")
    for move in LOSS[:-1]:
        player.play(move)
        assert "win" not in player.heard


@pytest.mark.parametrize(
    ("query", "moves", "unsaid"),
    [("deal=2&open=1", LOSS, ["luck", "caddie"]), (f"deal={EASY}", HASTY, ["choice", "%"])],
    ids=["no luck with an open stock", "no score of choices"],
)
def test_what_a_review_leaves_unsaid(query, moves, unsaid):
    player = Player(query)
    player.play(moves)
    player.open("review")
    assert player.app.screen.findings.decisions
    assert [word for word in unsaid if word in player.panel] == []
