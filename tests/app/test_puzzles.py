"""Puzzles on the page, and in the save."""

import json

import pytest

from golf_core.deals.puzzles import puzzle_setup
from golf_core.deals.tour import Medal
from golf_core.session.kinds import PuzzleHole
from golf_core.store.storage import DAMAGED_SAVE
from tests.app import do
from tests.app.player import SITE, Player
from tests.app.said import said
from tests.app.support import deal_name
from tests.support import (
    WIN,
    Clock,
    MemoryStorage,
    best_line,
    export,
    hasty_line,
    results,
    waiting,
)
from web.app.dialogs import next_steps
from web.app.dialogs import puzzles as puzzles_dialog
from web.app.text import advice, ending, labels, notices, puzzles, review, sharing, speech, tour

CHAPTERS = puzzles._CHAPTER_NAMES


def solve(player):
    player.play(best_line(player.session.game.position))


def go_wrong(player):
    position = player.session.game.position
    player.play(position.plays.replace(best_line(position)[0], "")[0])


def having_solved(*numbers):
    bits = sum(1 << (number - 1) for number in numbers)
    return MemoryStorage({"golf.puzzles": f'"{bits:x}"'})


def test_the_menu_opens_the_first_unsolved_and_one_tap_the_next():
    player = Player(storage=having_solved(1, 3))
    player.choose(traditional_par=True)
    player.open("menu")
    player.press(puzzles_dialog._PUZZLES)
    player.press(said(CHAPTERS[0], puzzles._TALLY(2, last=15), labels.GO_ON))
    view = player.view
    assert (view.title, view.subtitle) == (PuzzleHole.title(number=2), CHAPTERS[0]())
    assert (view.par, view.dialog) == ("", None)
    solve(player)
    assert player.talk == said(puzzles.SOLVED, next_steps._NEXT_PUZZLE, sharing.SHARE)
    player.press(next_steps._NEXT_PUZZLE())
    assert player.view.title == PuzzleHole.title(number=4)


def test_puzzles_are_listed_in_named_chapters_and_finishing_one_is_noticed():
    player = Player("puzzle=15", having_solved(*range(1, 15)))
    solve(player)
    assert player.talk.startswith(said(puzzles.SOLVED, puzzles._CHAPTER_SOLVED))
    assert tour.MEDALS[Medal.GOLD]() in player.view.prize
    player.open("puzzles")
    first = CHAPTERS[0], puzzles._TALLY(15, last=15), "★★★"
    assert said(*first, CHAPTERS[1], labels.PLAY, CHAPTERS[2]) in player.panel
    assert (player.markup.count('class="poster"'), player.markup.count("pill")) == (20, 1)
    player.press(CHAPTERS[3])
    assert (player.view.title, player.view.fixed_look) == (PuzzleHole.title(number=46), "heather")


def test_a_wrong_card_is_not_told_until_the_end_and_one_tap_retries():
    player = Player("puzzle=100")
    go_wrong(player)
    assert player.talk == ""
    player.play(hasty_line(player.session.game.position))
    assert player.talk.startswith(said(ending._NO_MORE_MOVES, labels.CARDS_ARE_LEFT(4)))
    assert len(player.session.history.solved) == 0
    player.press(ending.TRY_AGAIN())
    assert player.view.moves == puzzle_setup(100).moves


def test_each_of_the_first_few_has_a_lesson_of_its_own():
    later = Player("puzzle=7").talk
    assert len({Player(f"puzzle={number}").talk for number in range(1, 7)} - {later}) == 6


def test_nothing_goes_back_past_the_start_and_a_reload_keeps_the_place():
    player, start = Player("puzzle=50"), puzzle_setup(50).moves
    for command in (do.undo(), do.restart(), do.walk_to(0), do.try_that_move()):
        player.do(command)
        assert (player.view.moves, player.view["#undo aria-disabled"]) == (start, "true")
    go_wrong(player)
    reached = player.view.moves
    player = player.reloaded()
    assert (player.view.title, player.view.moves) == (PuzzleHole.title(number=50), reached)
    player.do(do.restart())
    assert player.view.moves == start
    player.do(do.undo())
    assert Player(storage=player.storage).view.moves == reached


def test_a_puzzle_sets_a_hole_aside_but_never_waits_or_scores():
    player = Player("deal=2")
    player.play(WIN[:3])
    player.do(do.play_puzzle(90))
    assert speech.SET_ASIDE(hole=deal_name(2)) in player.heard
    go_wrong(player)
    player.do(do.play_puzzle(91))
    solve(player)
    player.do(do.go_on())
    assert player.view.title == PuzzleHole.title(number=92)
    assert waiting(player.session) == [(2, WIN[:3])]
    assert (results(player.session), player.session.history.progress.results) == ([], 0)


def test_the_heading_chooses_a_number():
    player = Player("puzzle=1", having_solved(7))
    player.do(do.open_heading())
    player.press(puzzles_dialog._SOLVED_PUZZLE(number=7))
    assert player.view.title == PuzzleHole.title(number=7)
    player.do(do.open_heading())
    player.do(do.back())
    player.press(CHAPTERS[-1])
    assert player.view.title == PuzzleHole.title(number=286)


def test_there_is_no_review_or_challenge_and_share_gives_the_number():
    player = Player("puzzle=12")
    solve(player)
    player.open("more")
    assert review.REVIEW() not in player.panel
    player.share()
    title = sharing._PUZZLE(game=sharing._GOLF_SOLITAIRE, number=12)
    assert player.sent[:1] == [f"{title}\n{sharing._SOLVED()}\n{SITE}?puzzle=12"]


def test_the_outlook_is_about_the_puzzle_and_not_its_deal():
    player = Player("puzzle=200")
    player.do(do.ask_outlook())
    assert player.talk.startswith(said(puzzles.CAN_BE_CLEARED, advice.BEST_LINE))
    go_wrong(player)
    player.do(do.ask_outlook())
    assert player.talk.startswith(puzzles.CANNOT_BE_CLEARED)


def test_a_hint_gives_one_card_and_never_leads_on_from_a_lost_position():
    player = Player("puzzle=200")
    first = best_line(player.session.game.position)[0]
    card = player.session.game.position.after(first).top
    player.do(do.ask_hint())
    assert [each.face for each in player.view.cards if each.mark == "hint"] == [card]
    assert player.talk == said(speech.NEXT_CARD(card=card), advice.BEST_LINE)
    go_wrong(player)
    player.do(do.ask_hint())
    assert player.talk == said(puzzles.CANNOT_BE_CLEARED, ending.TRY_AGAIN)


def test_the_last_one_solved_says_so_and_goes_round_even_on_a_later_day():
    storage = Player("puzzle=300", having_solved(*range(1, 300))).storage
    player = Player(storage=storage, clock=Clock("2026-12-26T09:00"))
    solve(player)
    assert puzzles._ALL_SOLVED in player.talk
    player.press(next_steps._NEXT_CHAPTER())
    assert player.view.title == PuzzleHole.title(number=1)


def test_an_import_adds_to_those_solved():
    data = export(Player(storage=having_solved(1, 2, 300)).session)
    player = Player("puzzle=5", having_solved(2, 3))
    player.do(do.import_file(data))
    assert said(notices._IMPORTED, puzzles.IMPORTED(2)) in player.talk
    assert len(player.session.history.solved) == 4


def test_an_import_makes_no_unfinished_copy_of_a_puzzle():
    player = Player("puzzle=200")
    go_wrong(player)
    data = export(player.session)
    player.do(do.restart())
    player.play(best_line(player.session.game.position)[0])
    player.do(do.import_file(data))
    assert notices._IMPORTED() in player.talk
    assert waiting(player.session) == []


@pytest.mark.parametrize(
    ("part", "change"),
    [("game", {"cursor": 3}), ("kind", {"number": 2}), ("game", {"rules": "putt-putt"})],
)
def test_a_saved_puzzle_that_is_not_its_position_is_damaged(part, change):
    player = Player("puzzle=1")
    entries, key = player.storage.entries, f"golf.open.{player.view.hole_id}"
    hole = json.loads(entries[key])
    entries[key] = json.dumps(hole | {part: hole[part] | change})
    assert DAMAGED_SAVE in Player(storage=player.storage).talk


@pytest.mark.parametrize("rest", ["0", "301", "", "1&deal=2", "1&moves=1", "1&rival-moves=1"])
def test_a_bad_link_is_refused(rest):
    assert notices.BAD_LINK in Player(f"puzzle={rest}").talk


def test_a_small_puzzle_leaves_out_its_empty_columns_so_that_its_cards_are_large():
    player = Player("puzzle=3")
    assert [move for move in "1234567" if not player.view[f"#pile-{move} hidden"]] == [*"346"]
    assert player.view["#felt --steps"] == 1
    player.play(player.session.game.position.plays[0])
    places = {card.i for card in player.view.cards if card.place == "column"}
    assert (player.view["#felt --columns"], places < {0, 1, 2}) == (3, True)
