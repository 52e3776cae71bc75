"""What holds in any play, under any rules."""

from hypothesis import given
from hypothesis import strategies as st

from golf_core import Game, IllegalMoveError, Status
from golf_core.game.cards import PACK
from golf_core.game.rules import ALL_RULES


@st.composite
def finished_games(draw):
    game = Game(draw(st.integers(1, 2**31 - 1)), draw(st.sampled_from(ALL_RULES)))
    random, eagerness = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0.5, 1]))
    while legal := game.position.legal_moves:
        eager = random.random() < eagerness and game.position.plays
        game.play(random.choice(eager or legal))
    return game


def allowed_moves(position):
    """The rules again, in other words and without the engine's tables."""
    name, top = position.rules.rule_set, position.waste[-1].rank
    plays = ""
    for number, column in enumerate(position.columns, 1):
        gap = abs(column[-1].rank - top) if column else None
        if (gap == 1 and (name, top) != ("dead-king", 13)) or (name, gap) == ("putt-putt", 12):
            plays += str(number)
    held_back = position.rules.must_play and plays
    return plays + "d" * bool(position.stock and any(position.columns) and not held_back)


@given(finished_games())
def test_there_are_always_52_cards(game):
    for position in game.positions:
        in_columns = [card for column in position.columns for card in column]
        assert sorted([*in_columns, *position.waste, *position.stock]) == sorted(PACK)


@given(finished_games())
def test_a_hole_ends_exactly_when_the_rules_say(game):
    for position in game.positions:
        allowed = allowed_moves(position)
        assert position.legal_moves == allowed
        ending = Status.LOST if any(position.columns) else Status.WON
        assert position.status == (Status.PLAYING if allowed else ending)


@given(finished_games(), st.data())
def test_exactly_the_legal_moves_are_accepted(game, data):
    game.seek(data.draw(st.integers(0, len(game.line))))
    before, accepted = (game.position, game.moves), ""
    for move in "1234567d":
        try:
            game.play(move)
        except IllegalMoveError:
            pass
        else:
            accepted += move
            game.undo()
        assert (game.position, game.moves) == before
    assert accepted == allowed_moves(game.position)


@given(finished_games(), st.lists(st.booleans(), max_size=80))
def test_after_any_undo_and_redo_the_totals_follow_from_the_moves(game, steps):
    for forward in steps:
        if game.can_redo and forward:
            game.redo()
        elif game.can_undo:
            game.undo()
    draws = game.moves.count("d")
    left = 35 - (len(game.moves) - draws)
    assert game.position == Game(game.deal, game.rules, game.moves).position
    assert game.position.score == (left or draws - 16)
