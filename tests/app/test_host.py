"""The messages between a framed game and its host."""

from datetime import timedelta
from urllib.parse import urlencode

import pytest

from golf_core import course_deals, daily_deal, par, problems
from tests.app import do
from tests.app.player import Player
from tests.app.said import ANY, Text
from tests.app.support import deal_name
from tests.support import LOSS, WIN, Clock, hasty_line, results, waiting
from web.app.dialogs import review as review_dialog

RULES = {"deal": 2, "rules": "standard", "mustPlay": False}


@pytest.fixture
def frame():
    return Player("embed=1&deal=2", framed=True)


def test_the_host_hears_ready_each_move_and_the_end(frame):
    assert frame.messages == [{"type": "golf:ready"}]
    frame.play("3")
    counts = {
        "score": 34,
        "cardsLeft": 34,
        "stockLeft": 16,
        "assisted": False,
        "first": True,
        "par": 5,
        "level": None,
        "daily": None,
        "open": False,
        "hole": frame.session.hole.id,
    }
    assert frame.messages == [
        {"type": "golf:move", **RULES, "moves": "3", "status": "playing", **counts}
    ]
    frame.play("1")
    assert frame.messages == []
    frame.play(WIN[1:])
    move, finished = frame.messages
    assert finished == move | {"type": "golf:finished", "won": True}
    assert (finished["score"], finished["moves"]) == (-5, WIN)


def test_the_host_can_deal_restart_and_ask(frame):
    (dealt,) = frame.send({"type": "golf:new", "deal": 617, "rules": "putt-putt"})
    assert (dealt["deal"], dealt["rules"]) == (617, "putt-putt")
    frame.play("d")
    dealt["assisted"] = True  # The draw is taken back.
    assert frame.send({"type": "golf:restart"}) == [dealt]
    assert frame.send({"type": "golf:get-state"}) == [dealt | {"type": "golf:state"}]
    (dealt,) = frame.send({"type": "golf:new"})
    assert (dealt["deal"] != 617, dealt["rules"]) == (True, "putt-putt")
    assert waiting(frame.session) == [(617, "")]


@pytest.mark.parametrize(
    "fields",
    [
        {"daily": "2026-12-01", "level": "easy"},
        {"daily": "today"},
        {"course": 12, "holes": 18, "level": "medium", "rules": "putt-putt"},
        {"puzzle": 3},
        {"deal": 2, "moves": "3d2"},
    ],
    ids=str,
)
def test_the_host_can_deal_whatever_a_link_can(frame, fields):
    (state,) = frame.send({"type": "golf:new", **fields})
    linked = Player(urlencode(fields)).session
    assert frame.session.game.position == linked.game.position
    assert (state["type"], state["level"]) == ("golf:move", linked.hole.level)
    assert state["par"] == (None if "puzzle" in fields else linked.standing.par)


def test_a_level_alone_is_always_a_new_deal_of_it(frame):
    (first,) = frame.send({"type": "golf:new", "level": "medium"})
    frame.play("d")
    (second,) = frame.send({"type": "golf:new", "level": "medium"})
    assert (first["level"], second["level"], second["moves"]) == ("medium", "medium", "")


def test_today_is_the_players_own_date():
    player = Player("daily=Today&level=easy", clock=Clock("2027-03-04T23:59"))
    assert player.session.game.deal == daily_deal("2027-03-04", "easy")
    player.play("d")
    assert player.reloaded().view.moves == "d"
    player.clock.now += timedelta(minutes=2)
    assert player.reloaded().session.game.deal == daily_deal("2027-03-05", "easy")


@pytest.mark.parametrize("leaves_early", [False, True])
def test_a_finished_round_is_told_once(frame, leaves_early):
    frame.send({"type": "golf:new", "course": 1})
    heard, scores = [], []
    for number in range(1, 10):
        for move in "" if leaves_early and number == 9 else hasty_line(frame.session.game.position):
            frame.play(move)
            heard += frame.messages
        scores.append(frame.session.game.position.score)
        frame.do(do.next_hole())
        heard += frame.messages
    (result,) = (message for message in heard if message["type"] == "golf:round-finished")
    assert (result["course"], result["scores"], result["score"]) == (1, scores, sum(scores))
    assert result["par"] == sum(map(par, course_deals(1)))


@pytest.mark.parametrize(
    "asking", [do.ask_hint(), do.ask_best_line(), do.ask_outlook(), do.copy_board()]
)
@pytest.mark.slow
def test_a_contest_has_no_advice_until_the_hole_is_over(asking):
    frame = Player("embed=1&deal=2&advice=0", framed=True)
    frame.send({"type": "golf:new", "deal": 2})
    frame = frame.reloaded()
    frame.do(asking)
    assert frame.talk.startswith(problems.NO_ADVICE)
    assert (frame.view["#hint hidden"], frame.session.standing.is_assisted) == (True, False)
    frame.play(LOSS)
    frame.open("review")
    assert review_dialog._TRY_IT() in frame.panel


def test_a_slip_in_the_advice_flag_is_reported_and_gives_none():
    frame = Player("deal=2&advice=false", framed=True)
    assert problems.BAD_FLAG(name="advice", given='"false"') in frame.messages[0]["message"]
    assert frame.view["#hint hidden"]


def test_a_bad_address_is_reported():
    error, ready = Player("deal=0", framed=True).messages
    assert (error["type"], ready["type"]) == ("golf:error", "golf:ready")


def test_a_later_frame_does_not_show_an_earlier_ones_result(frame):
    frame.play(LOSS)
    assert Player(storage=frame.storage, framed=True).view.moves == ""


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("golf:new", "is an object"),
        ({}, "whose type is"),
        ({"type": "golf:history"}, "whose type is"),
        ({"type": 7}, "whose type is"),
        ({"type": "golf:restart", "deal": 2}, "no other field"),
        ({"type": "golf:new", "deal": "2"}, "Bad deal: it must be of the type int"),
        ({"type": "golf:new", "deal": True}, "Bad deal"),
        ({"type": "golf:new", "mustPlay": 1}, "Bad mustPlay"),
        ({"type": "golf:new", "daily": 20261225}, "Bad daily"),
        ({"type": "golf:new", "holes": 18}, "holes goes only with course"),
        ({"type": "golf:new", "puzzle": 3, "moves": "6"}, problems.MOVES_WITHOUT_DEAL),
        ({"type": "golf:new", "deal": 2, "moves": "31"}, problems.IN_MOVE(number=2, cause=ANY)),
        (
            {"type": "golf:new", "deal": 2, "course": 1},
            problems.TWO_TARGETS(first="deal", second="course"),
        ),
        ({"type": "golf:new", "level": "simple"}, problems.UNKNOWN_LEVEL),
        ({"type": "golf:new", "deal": 0}, problems.BAD_DEAL),
        ({"type": "golf:new", "rules": "spider"}, problems.UNKNOWN_RULES),
        ({"type": "golf:new", "must_play": True}, 'no field "must_play"'),
        ({"type": "x" * 2000}, problems.TOO_LONG(limit=1024)),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_message_gets_an_error_and_changes_nothing(frame, message, cause):
    frame.play("3")
    before = dict(frame.storage.entries), frame.view
    (answer,) = frame.send(message)
    assert answer["type"] == "golf:error"
    assert cause in Text(answer["message"])
    assert (frame.storage.entries, frame.view) == before


def test_the_players_history_never_reaches_the_host():
    own = Player("deal=2")
    own.play(LOSS)
    frame = Player(storage=own.storage, framed=True)
    assert frame.send({"type": "golf:get-state"})[0]["moves"] == ""
    frame.open("statistics")
    frame.press(deal_name(2))
    frame.do(do.to_end())
    assert (frame.view.moves, frame.messages) == (LOSS, [])
    assert frame.send({"type": "golf:get-state"})[0]["type"] == "golf:error"


@pytest.mark.parametrize("query", ["embed=1", "embed=1&deal=2"])
def test_a_host_that_deals_at_every_load_lets_the_hole_go_on(query):
    order = {"type": "golf:new", "deal": 617}
    frame = Player(query, framed=True)
    frame.send(order)
    frame.play("ddd")
    frame = Player(query, frame.storage, framed=True)
    (answer,) = frame.send(order)
    assert (answer["type"], answer["deal"], answer["moves"]) == ("golf:move", 617, "ddd")
    assert (results(frame.session), waiting(frame.session)) == ([], [])
    (answer,) = frame.send(order)  # Within one visit, it is a new deal.
    assert (answer["moves"], waiting(frame.session)) == ("", [(617, "ddd")])
