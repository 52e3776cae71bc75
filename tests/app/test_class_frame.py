"""A host that names its cards gets a result for them, wherever the player wanders."""

import pytest

from golf_core import Level, Rules, daily_deal
from golf_core.history.tries import by_time
from golf_core.steps import finish
from tests.app import do
from tests.app.player import Player
from tests.benchmarks.keen_player import long_history
from tests.support import LOSS, WIN, Clock, MemoryStorage, best_line, saved
from web.app.dialogs import help as help_dialog
from web.app.text import challenge, table

CLASS = "embed=1&daily=today&level=easy&advice=0"
DETOURS = {
    "tutorial": do.play_opening(),
    "new deal": do.new_deal(),
    "puzzle": do.play_puzzle(1),
    "other level": do.play_daily(Level.MEDIUM),
}


def offers_a_way_back(frame):
    ways = table.BACK_TO_HOLE, table.BACK_TO_ROUND, table.UNDO_RESTART, challenge.BACK_TO_RESULT
    return any(way in frame.talk for way in ways)


def finishes(frame, line=best_line):
    frame.skip_to_end(line)
    return [each for each in frame.messages if each["type"] == "golf:finished"]


@pytest.mark.parametrize("detour", DETOURS)
@pytest.mark.parametrize("query", [CLASS, "embed=1&deal=2", "embed=1&course=3"])
@pytest.mark.parametrize("moves", ["", "d"])
def test_every_detour_offers_the_way_back_until_its_end(query, detour, moves):
    frame = Player(query, framed=True)
    frame.play(moves)
    asked = frame.app.place
    frame.do(DETOURS[detour])
    line = best_line(frame.session.game.position)
    for played in ("", line[:2], line[2:]):
        frame.play(played)
        assert table.BACK_TO_HOLE() in frame.talk
    frame.do(do.play_puzzle(2))
    frame.press(table.BACK_TO_HOLE())
    assert (frame.app.place, offers_a_way_back(frame)) == (asked, False)


def test_the_way_back_lasts_through_a_reload():
    frame = Player(CLASS, framed=True)
    deal = frame.view.deal
    frame.do(do.new_deal())
    frame.play("d")
    frame = frame.reloaded()
    frame.press(table.BACK_TO_HOLE())
    assert frame.view.deal == deal


def test_the_tutorial_reports_nothing_and_the_classs_deal_is_the_first_result():
    frame = Player(CLASS, framed=True)
    frame.open("help")
    frame.press(help_dialog._START())
    heard = frame.messages
    for move in best_line(frame.session.game.position):
        frame.play(move)
        heard += frame.messages
    frame.press(table.BACK_TO_HOLE())
    (result,) = finishes(frame)
    assert (heard, result["daily"], result["level"]) == ([], "2026-12-25", "easy")
    frame.do(do.new_deal())
    assert not offers_a_way_back(frame)


def test_a_host_that_asks_by_message_gets_the_same_and_its_latest_order_counts():
    frame = Player("embed=1", framed=True)
    frame.send({"type": "golf:new", "deal": 2})
    frame.do(do.new_deal())
    frame.press(table.BACK_TO_HOLE())
    assert frame.view.deal == "2"
    frame.send({"type": "golf:new"})
    frame.do(do.new_deal())
    assert not offers_a_way_back(frame)


def test_a_challenge_in_a_frame_is_still_there_after_a_detour():
    frame = Player(f"embed=1&deal=2&rival-moves={WIN}", framed=True)
    frame.do(do.new_deal())
    frame.press(table.BACK_TO_HOLE())
    assert frame.talk.startswith(challenge._CHALLENGES_YOU(rival=challenge._UNNAMED))


def after_putt_putt(query):
    """A frame in which the pupil has chosen other rules, and left a game under them."""
    frame = Player(query, framed=True)
    finish(frame.session.change_rules(Rules("putt-putt", must_play=True)))
    frame.play(frame.session.game.position.legal_moves[0])
    return frame


def test_a_date_gives_every_pupil_the_same_cards():
    pupil = Player(CLASS, after_putt_putt("embed=1").storage, framed=True)
    assert pupil.session.game.deal == daily_deal("2026-12-25", "easy")
    assert pupil.session.game.rules == Rules()


@pytest.mark.parametrize("cards", [{"daily": "today"}, {"course": 3, "level": "easy"}], ids=str)
def test_a_message_deals_such_cards_by_the_rules_that_the_host_last_named(cards):
    def rules_dealt(frame):
        (state,) = frame.send({"type": "golf:new", **cards})
        return state["rules"], state["mustPlay"]

    assert rules_dealt(after_putt_putt("embed=1")) == ("standard", False)
    frame = after_putt_putt("embed=1&rules=dead-king")
    assert rules_dealt(frame) == ("dead-king", False)
    frame.send({"type": "golf:new", "rules": "standard", "mustPlay": True})
    assert rules_dealt(frame) == ("standard", True)


def test_only_the_first_finish_of_some_cards_is_first():
    frame = Player("embed=1&deal=2", framed=True)
    assert finishes(frame)[0]["first"] is True
    assert frame.send({"type": "golf:get-state"})[0]["first"] is True
    for command in (do.undo(), do.redo(), do.restart()):
        frame.do(command)
        assert {each["first"] for each in frame.messages} == {False}
    assert finishes(frame)[0]["first"] is False
    assert frame.send({"type": "golf:new", "deal": 2, "rules": "dead-king"})[0]["first"] is True


def test_a_finish_outside_the_frame_counts_however_old_but_an_unfinished_try_does_not():
    storage = MemoryStorage(long_history(200))
    oldest = min((t for t in saved(storage).shelf.history.tries if t.finished), key=by_time)
    frame = Player("embed=1", storage, framed=True, clock=Clock("2030-01-01T09:00"))
    order = {"type": "golf:new", "deal": oldest.deal, "rules": oldest.rules.rule_set}
    assert frame.send(order | {"mustPlay": oldest.rules.must_play})[0]["first"] is False
    own = Player("deal=2")
    own.play(LOSS[:-1])
    own.do(do.new_deal())
    own.do(do.give_up(own.session.waiting()[0].id))
    assert finishes(Player("embed=1&deal=2", own.storage, framed=True))[0]["first"] is True


def test_giving_up_the_hosts_deal_and_going_back_counts_as_help():
    frame = Player("embed=1&deal=2", framed=True)
    frame.play("ddd")
    frame.do(do.new_deal())
    frame.do(do.give_up(frame.session.waiting()[0].id))
    frame.do(do.close())
    frame.press(table.BACK_TO_HOLE())
    assert finishes(frame)[0]["assisted"]


def test_nothing_leads_away_from_the_hosts_deal():
    frame = Player(CLASS, framed=True, clock=Clock("2026-12-24T09:00"))
    frame.play("dd")
    assert not offers_a_way_back(Player(CLASS, frame.storage, framed=True))


def test_the_way_back_has_the_hosts_stock_and_not_the_players():
    frame = Player("embed=1&deal=2", framed=True)
    frame.play("3")
    frame.do(do.turn_stock_up())
    frame = Player("embed=1&deal=2", frame.storage, framed=True)
    hole_id = frame.session.hole.id
    frame.do(do.new_deal())
    frame.do(do.give_up(hole_id))
    frame.do(do.close())
    frame.press(table.BACK_TO_HOLE())
    assert (frame.messages[-1]["deal"], frame.messages[-1]["open"]) == (2, False)
