"""The Tour, from its offer to its medals."""

import pytest

from golf_core import Level, Rank, problems
from golf_core.advice import wordings
from golf_core.deals.questions import questions_of
from golf_core.deals.tour import TOUR, Medal
from golf_core.text import parse_card
from tests.app import do
from tests.app.player import Player, buttons_in, text_of
from tests.app.said import ANY, Text, said
from tests.app.support import finish_round, hole_of, on_course, sent, tour_list, visit
from tests.coached import deciding_move
from tests.support import LOSS, MemoryStorage, best_line, export, results
from web.app.dialogs import more, next_steps, scorecard
from web.app.dialogs import tour as tour_dialog
from web.app.dialogs.keys import BINDINGS
from web.app.model.effects import Sound
from web.app.text import challenge, guide, labels, notices, review, sharing, table, tour
from web.app.text.advice import why
from web.app.text.phrase import details

KEYS = [command for binding in BINDINGS for command in binding.commands.values()]
CONTROLS = [*KEYS, do.open_dialog("goal"), do.open_heading()]


def hidden_state(player):
    """Return what a question or the computer's game must leave as it is."""
    return player.app.place, player.session.hole.help, dict(player.storage.entries)


@pytest.mark.parametrize("course", TOUR, ids=lambda course: str(course.number))
def test_a_course_opens_with_its_idea_and_questions_that_start_no_round(course):
    player = Player()
    player.open("tour")
    player.press(tour_dialog._NUMBERED(number=course.number, course=course.name))
    assert course.idea in player.panel
    before = hidden_state(player)
    player.press(tour_dialog._TRY_QUESTIONS(3))
    for place, question in enumerate(questions_of(course)):
        assert (player.view.deal, player.talk.startswith(tour.WHICH)) == (str(question.deal), True)
        player.play((question.other if place == 0 else question.better)[:1] or "d")
        assert player.talk.startswith(review.YES()) == (place > 0) == (review.YES() in player.heard)
        assert (hidden_state(player), player.session.round) == (before, None)
        player.press(tour.NEXT_QUESTION() if place < 2 else tour.PLAY_COURSE())
    hole = player.session.hole
    assert (player.view.title, player.view.subtitle) == (course.name(), hole_of(1))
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
    player.do(do.ask_question(3, 0))
    player.do(do.ask_hint())
    assert wordings.TALLER.advice in player.talk
    player.do(do.undo())
    assert player.talk.startswith(tour.WHICH())
    player.press(tour._PLAY_CARD)
    player.press(guide.SKIP())
    assert (player.view.subtitle, player.session.standing.is_assisted) == (hole_of(1), False)


def test_an_answer_explains_the_move_that_was_made():
    player, answers = Player(), {}
    for move in "42d":
        player.do(do.ask_question(3, 2))
        player.play(move)
        answers[move] = player.talk
    assert answers["4"].startswith(review.YES())
    assert tour._NOT_CARD(card=parse_card("3D")) in answers["2"]
    assert wordings.LONGER.advice(4, card=ANY, other=1) in answers["2"]
    assert tour._NOT_DRAW in answers["d"]
    assert wordings.FITS.advice(card=parse_card("5C")) in answers["d"]
    assert [each for each in answers if tour._OUTSCORED in answers[each]] == ["4", "2"]


def test_a_card_that_only_looks_as_if_it_fits_is_refused_with_the_rule():
    player = Player()
    player.do(do.ask_question(1, 2))
    player.press(tour._PLAY_CARD(card=f"A{ANY}"))
    assert player.talk.startswith(
        problems.ONE_FITS(low=Rank.QUEEN, top=Rank.KING, offered=Rank.ACE)
    )


def test_back_leaves_a_question_for_its_course():
    player = Player("deal=2")
    player.play("3d")
    player.do(do.ask_question(5, 1))
    assert player.view.can_go_up
    player.do(do.go_up())
    assert (player.view.moves, TOUR[4].idea in player.panel) == ("3d", True)


@pytest.mark.parametrize("moves", ["3d2", LOSS], ids=["under way", "over"])
@pytest.mark.parametrize("is_answered", [False, True])
def test_no_key_or_button_of_a_question_acts_on_the_hidden_hole(moves, is_answered):
    player = Player("deal=2&open=1")
    player.play(moves)
    before = hidden_state(player)

    def ask():
        player.do(do.ask_question(3, 0))
        player.play("5" * is_answered)

    ask()
    assert (player.view["#new hidden"], player.view.par, player.view.counter) == (True, "", "")
    buttons = [command for _, command in buttons_in(player.markup) if command.name != "play-course"]
    for command in (*CONTROLS, *buttons):
        ask()
        player.do(command)
        assert hidden_state(player) == before, command
    ask()
    player.open("menu")
    assert not {sharing.SHARE(), review.REVIEW()} & {name for name, _ in buttons_in(player.markup)}


@pytest.mark.slow
def test_playing_a_course_again_brings_other_deals_and_an_unfinished_round_goes_on():
    player, seen = Player(), []
    for _ in range(11):
        seen.append(set(on_course(3, player).session.round.deals))
        player.do(do.next_hole())
        player.do(do.new_deal())
        assert on_course(3, player).view.subtitle.startswith(hole_of(2))
        while player.session.round:
            player.session.advance()
    assert (len(set().union(*seen[:10])), seen[10] & seen[9]) == (90, set())


@pytest.mark.parametrize(
    ("wins", "helped", "medal"),
    [(2, 0, None), (3, 0, Medal.BRONZE), (7, 1, Medal.SILVER), (7, 0, Medal.GOLD)],
)
def test_wins_without_help_earn_a_medal_that_survives_an_export(wins, helped, medal):
    player = on_course(1)
    finish_round(player, wins, helped)
    verdict = tour.MEDALS[medal]() if medal else scorecard._NO_MEDAL()
    assert verdict in player.panel
    assert said(scorecard._MEDAL_WINS(wins - helped), scorecard._COMPUTER_WINS(ANY)) in player.panel
    elsewhere = Player()
    elsewhere.do(do.import_file(export(player.session)))
    for each in (player, elsewhere):
        is_next = said(
            tour_dialog._NUMBERED(number=2, course=TOUR[1].name), labels.PLAY
        ) in tour_list(each)
        drawn = [kind for kind, name in tour.MEDALS.items() if f'"{name()}"' in each.markup]
        assert (drawn, is_next) == ([medal] if medal else [], wins > 2)
        each.do(do.open_course(1))
        assert tour_dialog._BEST(wins - helped) in each.panel


def test_the_ending_counts_towards_the_medal_which_is_drawn_and_announced():
    player = on_course(3)
    bronze, silver = tour._TO_GO[Medal.BRONZE], tour._TO_GO[Medal.SILVER]
    for line, holes, caption, medal in (
        (best_line, "✓ 2 3 4", bronze(2), ""),
        (lambda _: "d" * 16 + "1234567" * 5, "✓ – 3 4", bronze(2), ""),
        (best_line, "✓ – ✓ 4", bronze(1), ""),
        (best_line, "✓ – ✓ ✓", silver(2), said("★", tour.MEDALS[Medal.BRONZE])),
    ):
        for move in line(player.session.game.position):
            if player.view.status == "playing":
                player.play(move)
        assert player.standing == f"{holes} 5 6 7 8 9 {caption}"
        assert (text_of(player.view.prize), caption in player.heard) == (medal, True)
        assert (tour.EARNS[Medal.BRONZE]() in player.heard) == bool(medal)
        assert (Sound("medal") in player.effects) == bool(medal)
        player.press(tour._PLAY_ON_FOR[Medal.SILVER]() if medal else next_steps._NEXT_HOLE())
    assert player.view.prize == ""


def test_wins_in_different_rounds_do_not_add_up():
    player = Player()
    for _ in range(2):
        finish_round(on_course(2, player), wins=2)
    player.do(do.open_course(2))
    assert tour_dialog._BEST(2) in player.panel


def watching():
    """Return a player who is watching the computer's game on a finished hole, and that game."""
    player = on_course(3)
    theirs = TOUR[2].opponents_game(player.session.game.deal)
    player.skip_to_end(best_line)
    player.open("scorecard")
    assert said(tour.COMPUTER, theirs.position.score, "") in player.panel
    player.press(labels.HOLE(number=1))
    return player, theirs


def test_the_computers_game_is_named_and_opens_where_it_went_wrong():
    player, theirs = watching()
    lost_by = deciding_move(theirs, "tricky", 3)
    assert (player.view.title, player.view.moves) == (
        tour.COMPUTERS_GAME(),
        theirs.moves[: lost_by.move_index],
    )
    assert player.talk.startswith(tour.COMPUTER_PLAYED)
    assert why(lost_by.reason) in player.talk
    assert wordings.FITS.won not in player.talk
    assert (player.view.review, len(results(player.session))) == ("", 1)


def test_the_computers_game_always_has_its_way_back():
    player, theirs = watching()
    before = hidden_state(player)
    steps = [do.play("d")] * len(theirs.moves)
    for command in (*steps, *CONTROLS):
        player.do(command)
        if command == do.open_heading():  # It is a way back too.
            break
        player.do(do.close())
        assert player.view.title == tour.COMPUTERS_GAME()
        assert do.go_up() in [each for _, each in buttons_in(player.markup)]
        assert hidden_state(player) == before
    assert (player.app.exercise, next_steps._NEXT_HOLE() in player.talk) == (None, True)


def test_the_way_back_from_the_computers_game_leads_to_a_finished_rounds_card():
    player = on_course(3)
    finish_round(player, wins=1)
    card = player.panel
    player.press(labels.HOLE(number=2))
    player.press(table.BACK_TO_ROUND())
    assert (player.panel, player.app.exercise) == (card, None)


@pytest.mark.parametrize("has_watched", [False, True])
def test_watching_the_computer_counts_as_having_seen_the_stock(has_watched):
    player = on_course(3)
    deal = player.session.game.deal.number
    player.do(do.next_hole())  # The hole is left before any card is drawn.
    if has_watched:
        player.open("scorecard")
        player.press(labels.HOLE(number=1))
    player = Player(f"deal={deal}", player.storage, clock=player.clock)
    player.skip_to_end(best_line)
    assert player.session.standing.is_assisted == has_watched


def test_a_course_can_be_shared_and_challenged():
    player = on_course(8)
    deals = player.session.round.deals
    finish_round(player, wins=3)
    title, result, *_ = player.share(sharing.SHARE).splitlines()
    cards = details(tour.THE_TOUR(), TOUR[7].name())
    assert title == sharing._TITLE(game=sharing._GOLF_SOLITAIRE, cards=cards)
    assert sharing._ROUND(9, wins=3, total=ANY) in Text(result)
    friend = Player(sent(player, sharing.SHARE()))
    assert (friend.session.round.deals, friend.view.dialog) == (deals, None)
    finish_round(friend, wins=0)
    shown = visit(player, sent(friend, challenge.SEND_BACK())).panel
    assert said(challenge._YOU_WON, TOUR[7].name) in shown


def test_a_link_opens_with_the_idea_once_and_leaves_the_players_rules_alone():
    player = Player("tour=9&rules=putt-putt&level=easy&holes=18")
    assert TOUR[8].idea in player.panel
    player.press(tour.PLAY_COURSE())
    assert (str(player.session.game.rules), player.session.round.length) == ("dead-king", 9)
    player.skip_to_end()
    player = Player("tour=9", player.storage)
    player.do(do.new_deal())
    assert (player.view.dialog, player.view.title) == (None, said(Level.EASY))


@pytest.mark.parametrize(
    "query",
    ["tour=0", "tour=10", "tour=", "tour=1&deal=2", "tour=1&course=0", "tour=1&rival-moves=x"],
)
def test_a_wrong_link_says_so(query):
    assert notices.BAD_LINK in Player(query).talk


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


def test_a_medal_follows_from_the_tries_alone():
    player = on_course(1)
    finish_round(player, wins=3)
    kept = {
        key: text
        for key, text in player.storage.entries.items()
        if "try." in key or "version" in key
    }
    second = tour_dialog._NUMBERED(number=2, course=TOUR[1].name)
    assert said(TOUR[0].name, "★", second) in tour_list(Player("", MemoryStorage(kept)))


def test_an_open_stock_is_said_to_earn_no_medal():
    player = Player("tour=3&open=1")
    assert tour.NO_MEDAL_WHEN_OPEN in player.panel
    player.press(tour.PLAY_COURSE())
    player.skip_to_end(best_line)
    assert tour.NO_MEDAL_WHEN_OPEN in player.standing


def test_a_shared_replay_is_reviewed_by_the_adviser_whose_hints_it_had():
    player = on_course(6)
    while player.view.status == "playing":
        player.do(do.ask_hint())
        player.play(player.app.screen.advice.marked[0])
    player.open("more")
    friend = Player(sent(player, more._SHARE_REPLAY()))
    for each in (player, friend):
        each.open("review")
    assert friend.panel == player.panel
