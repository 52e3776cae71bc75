"""The messages between a framed game and its host."""

import pytest

from tests.app.player import Player
from tests.support import LOSS, WIN, records, waiting
from web.app.model import commands as do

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
        ({}, "No type given"),
        ({"type": "golf:history"}, "Unknown type"),
        ({"type": "golf:new", "deal": "2"}, "Bad deal"),
        ({"type": "golf:new", "deal": 0}, "Deal numbers run"),
        ({"type": "golf:new", "rules": "spider"}, "Unknown rules"),
        ({"type": "golf:new", "must_play": True}, 'no field "must_play"'),
        ({"type": "x" * 2000}, "up to 1024"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_message_gets_an_error_and_changes_nothing(frame, message, cause):
    frame.play("3")
    before = dict(frame.storage.entries), frame.view
    (answer,) = frame.send(message)
    assert answer["type"] == "golf:error"
    assert cause in answer["message"]
    assert (frame.storage.entries, frame.view) == before


def test_the_players_history_never_reaches_the_host():
    own = Player("deal=2")
    own.play(LOSS)
    frame = Player(storage=own.storage, framed=True)
    assert frame.send({"type": "golf:get-state"})[0]["moves"] == ""
    frame.do(do.OpenReplay(records(own.session)[0].id))
    frame.do(do.ToEnd())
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
    assert (records(frame.session), waiting(frame.session)) == ([], [])
    (answer,) = frame.send(order)  # Within one visit, it is a new deal.
    assert (answer["moves"], waiting(frame.session)) == ("", [(617, "ddd")])
