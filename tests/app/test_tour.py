"""The Tour, from its offer to its medals."""

import pytest

from golf_core.deals.questions import questions_of
from golf_core.deals.tour import TOUR
from tests.app import do
from tests.app.player import Player
from tests.app.test_challenges import sent, visit
from tests.support import MemoryStorage, best_line, export, results


def on_course(number, player=None):
    player = player or Player()
    player.do(do.play_course(number))
    return player


def finish_round(player, wins, helped=0):
    for number in range(9):
        if number < helped:
            player.session.take_advice()
        if number < wins:
            player.play_out(best_line)
        player.do(do.next_hole())


def tour_list(player):
    player.open("tour")
    return player.panel


def test_the_tour_is_in_the_menu_with_numbered_courses_inside_it():
    player = Player()
    player.open("menu")
    assert "Play a round" not in player.panel
    player.press("The Tour")
    assert "1 Play what fits Next 2 Look for the longest run 3 Dig the tall columns" in player.panel
    player.press("Play a round")
    player.press("Tee off")
    assert player.session.round.tour == 0


@pytest.mark.parametrize("course", TOUR, ids=lambda course: str(course.number))
def test_a_course_opens_with_its_idea_and_questions_that_change_nothing(course):
    player = Player()
    player.open("tour")
    player.press(f"{course.number} ")
    assert course.idea.text in player.panel
    player.press("Try 2 questions")
    for question, is_right, onward in zip(
        questions_of(course), (True, False), ("Next question", "Play the course"), strict=True
    ):
        assert (player.view.deal, player.talk[:21]) == (str(question.deal), "Which would you play?")
        player.play((question.better if is_right else question.other)[:1] or "d")
        assert player.talk.startswith("Yes!" if is_right else "There is a better way.")
        assert " beats " in player.heard
        player.press(onward)
    hole = player.session.hole
    assert (player.view.title, player.view.subtitle) == ("Hole 1 of 9", course.name.text)
    assert (hole.game.moves, player.session.standing.is_assisted, hole.game.rules) == (
        "",
        False,
        course.rules,
    )
    assert (int(player.view.deal) in course.pool, bool(player.view.counter)) == (
        True,
        course.number == 7,
    )


def test_a_question_can_be_asked_again_shown_or_skipped():
    player = Player()
    player.do(do.start_with_questions(3))
    player.do(do.ask_hint())
    assert " beats " in player.talk
    player.do(do.undo())
    player.press("Play ")
    player.press("Skip")
    assert (player.view.title, player.session.standing.is_assisted) == ("Hole 1 of 9", False)


@pytest.mark.slow
def test_playing_a_course_again_brings_other_deals_and_an_unfinished_round_goes_on():
    player, seen = Player(), []
    for _ in range(11):
        seen.append(set(on_course(3, player).session.round.deals))
        player.do(do.next_hole())
        player.do(do.new_deal())
        assert on_course(3, player).view.title.startswith("Hole 2 of 9")
        while player.session.round:
            player.session.advance()
    assert (len(set().union(*seen[:10])), seen[10] & seen[9]) == (90, set())


@pytest.mark.parametrize(
    ("wins", "helped", "medal"),
    [(2, 0, "No medal"), (3, 0, "Bronze"), (7, 1, "Silver"), (7, 0, "Gold")],
)
def test_wins_without_help_earn_a_medal_that_survives_an_export(wins, helped, medal):
    player = on_course(1)
    finish_round(player, wins, helped)
    assert medal in player.panel
    assert f"You won {wins - helped} holes without help. The computer player won" in player.panel
    elsewhere = Player()
    elsewhere.do(do.import_file(export(player.session)))
    for each in (player, elsewhere):
        assert f"Best: {wins - helped} wins" in tour_list(each)
        assert (f'"{medal} medal"' in each.markup, "longest run Next" in each.panel) == (
            wins > 2,
        ) * 2


def test_wins_in_different_rounds_do_not_add_up():
    player = Player()
    for _ in range(2):
        finish_round(on_course(2, player), wins=2)
    assert "Best: 2 wins" in tour_list(player)


def test_the_computer_player_has_a_row_and_can_be_watched():
    player = on_course(3)
    theirs = TOUR[2].opponents_game(player.session.game.deal)
    player.play_out(best_line)
    assert "2 more wins for bronze. The computer player " in player.talk
    player.open("scorecard")
    assert f"Computer {theirs.position.score} " in player.panel.replace("−", "-")
    player.press("Hole 1")
    player.press("To the end")
    assert (player.view.moves, len(results(player.session))) == (theirs.moves, 1)
    player.press("Back to your round")
    assert "Next hole" in player.talk


def test_a_course_can_be_shared_and_challenged():
    player = on_course(8)
    deals = player.session.round.deals
    finish_round(player, wins=3)
    player.press("Share result")
    title, result, _, link = player.effects[0].text.splitlines()
    assert (title, result[:12], link[-16:]) == (
        "Golf, the Tour: Putt Putt",
        "Bronze medal",
        "?tour=8&course=1",
    )
    friend = Player(sent(player, "Challenge a friend"))
    assert (friend.session.round.deals, friend.view.dialog) == (deals, None)
    finish_round(friend, wins=0)
    shown = visit(player, sent(friend, "Send it back")).panel
    assert "Putt Putt You win the challenge!" in shown


def test_a_link_opens_with_the_idea_once_and_leaves_the_players_rules_alone():
    player = Player("tour=9&rules=putt-putt&level=easy&holes=18")
    assert TOUR[8].idea.text in player.panel
    player.press("Play the course")
    assert (str(player.session.game.rules), player.session.round.length) == ("dead-king", 9)
    player.play_out()
    player = Player("tour=9", player.storage)
    player.do(do.new_deal())
    assert (player.view.dialog, player.view.subtitle) == (None, "Easy")


@pytest.mark.parametrize(
    "query",
    ["tour=0", "tour=10", "tour=", "tour=1&deal=2", "tour=1&course=0", "tour=1&rival-moves=x"],
)
def test_a_wrong_link_says_so(query):
    assert "That link cannot be opened." in Player(query).talk


def test_a_host_can_ask_for_a_course():
    frame = Player("embed=1&rules=putt-putt&open=1", framed=True)
    (moved,) = frame.send({"type": "golf:new", "tour": 4, "course": 7})
    assert (moved["deal"], moved["rules"], moved["open"]) == (
        TOUR[3].deal_numbers(7)[0],
        "standard",
        False,
    )
    while frame.session.round:
        frame.do(do.next_hole())
    assert [each["tour"] for each in frame.messages if "tour" in each] == [4]


def test_the_first_few_wins_offer_the_tour_until_it_is_tried():
    player, offers = Player(), []
    for _ in range(4):
        player.do(do.new_deal())
        player.play_out(best_line)
        offers.append("Learn to win more on the Tour." in player.talk)
    assert offers == [False, False, True, True]
    player.press("The Tour")
    on_course(1, player).play_out(best_line)
    player.do(do.new_deal())
    player.play_out(best_line)
    assert "Tour" not in player.talk


def test_a_medal_follows_from_the_tries_alone():
    player = on_course(1)
    finish_round(player, wins=3)
    kept = {
        key: text
        for key, text in player.storage.entries.items()
        if "try." in key or "version" in key
    }
    assert "Best: 3 wins" in tour_list(Player("", MemoryStorage(kept)))


def test_an_open_stock_is_said_to_earn_no_medal():
    player = Player("tour=3&open=1")
    assert "earns no medal" in player.panel
    player.press("Play the course")
    player.play_out(best_line)
    assert "earns no medal" in player.talk


def test_a_shared_replay_is_reviewed_by_the_adviser_whose_hints_it_had():
    player = on_course(6)
    while player.view.status == "playing":
        player.do(do.ask_hint())
        player.play(player.app.screen.advice.marked[0])
    player.open("share")
    friend = Player(sent(player, "Replay"))
    for each in (player, friend):
        each.open("review")
    assert friend.panel == player.panel
