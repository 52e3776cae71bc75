"""A host that names its cards gets a result for them, wherever the player wanders."""

import pytest

from golf_core import Level
from tests.app import do
from tests.app.player import Player
from tests.support import WIN, Clock, best_line

CLASS = "embed=1&daily=today&level=easy&rules=standard&advice=0"
DETOURS = {
    "tutorial": do.play_opening(),
    "new deal": do.new_deal(),
    "puzzle": do.play_puzzle(1),
    "other level": do.play_today(Level.MEDIUM),
}


def finishes(frame, line=best_line):
    frame.play_out(line)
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
        assert "Back to your game" in frame.talk
    frame.do(do.play_puzzle(2))
    frame.press("Back to your game")
    assert (frame.app.place, "Back to" in frame.talk) == (asked, False)


def test_the_way_back_lasts_through_a_reload():
    frame = Player(CLASS, framed=True)
    deal = frame.view.deal
    frame.do(do.new_deal())
    frame.play("d")
    frame = frame.reloaded()
    frame.press("Back to your game")
    assert frame.view.deal == deal


def test_the_tutorial_reports_nothing_and_the_classs_deal_is_the_first_result():
    frame = Player(CLASS, framed=True)
    frame.open("help")
    frame.press("Learn by playing")
    heard = frame.messages
    for move in best_line(frame.session.game.position):
        frame.play(move)
        heard += frame.messages
    frame.press("Back to your game")
    (result,) = finishes(frame)
    assert (heard, result["daily"], result["level"]) == ([], "2026-12-25", "easy")
    frame.do(do.new_deal())
    assert "Back to" not in frame.talk


def test_a_host_that_asks_by_message_gets_the_same_and_its_latest_order_counts():
    frame = Player("embed=1", framed=True)
    frame.send({"type": "golf:new", "deal": 2})
    frame.do(do.new_deal())
    frame.press("Back to your game")
    assert frame.view.deal == "2"
    frame.send({"type": "golf:new"})
    frame.do(do.new_deal())
    assert "Back to" not in frame.talk


def test_a_challenge_in_a_frame_is_still_there_after_a_detour():
    frame = Player(f"embed=1&deal=2&rival-moves={WIN}", framed=True)
    frame.do(do.new_deal())
    frame.press("Back to your game")
    assert frame.talk.startswith("Your friend challenges you")


def test_an_address_that_names_its_rules_gives_every_pupil_the_same_cards():
    pupil = Player("embed=1&rules=putt-putt", framed=True)
    assert Player(CLASS, pupil.storage, framed=True).view.deal == Player(CLASS).view.deal


def test_giving_up_the_hosts_deal_and_going_back_counts_as_help():
    frame = Player("embed=1&deal=2", framed=True)
    frame.play("ddd")
    frame.do(do.new_deal())
    frame.do(do.give_up(frame.session.waiting()[0].hole.id))
    frame.do(do.close())
    frame.press("Back to your game")
    assert finishes(frame)[0]["assisted"]


def test_nothing_leads_away_from_the_hosts_deal():
    frame = Player(CLASS, framed=True, clock=Clock("2026-12-24T09:00"))
    frame.play("dd")
    assert "Back to" not in Player(CLASS, frame.storage, framed=True).talk
