"""The way from a first win to today's deal and the Tour, and the menu that leads with them."""

import pytest

from golf_core import Level, Rules, RuleSet
from golf_core.deals.opening import OPENING_MOVES
from golf_core.deals.tour import TOUR, Medal
from tests.app import do
from tests.app.player import Player, buttons_in, regular
from tests.app.said import said
from tests.app.support import deal_name, december, hole_of, names, on
from tests.support import best_line, hasty_line
from web.app.dialogs import daily as daily_dialog
from web.app.dialogs import more, next_steps, scorecard, settings
from web.app.dialogs import rules as rules_dialog
from web.app.dialogs import statistics as statistics_dialog
from web.app.dialogs import tour as tour_dialog
from web.app.model.visit import BeforePython
from web.app.text import daily, holes, labels, sharing, tour
from web.app.text.guide import LINES
from web.app.text.phrase import details
from web.app.text.values import percent
from web.app.widgets import days


def win_holes(player, holes):
    for number in range(holes):
        if number:
            player.do(do.next_hole())
        player.skip_to_end(best_line)


@pytest.mark.parametrize("line", [best_line, hasty_line], ids=["won", "lost"])
def test_the_first_win_offers_todays_deal_and_its_ending_offers_the_tour(line):
    player = Player(early=BeforePython("", is_guided=True))
    assert player.talk.startswith(LINES[0])
    player.play(OPENING_MOVES)
    player.play_out(best_line)
    assert (daily.INVITATION() in player.talk, names(player)[0]) == (True, daily.TODAYS_DEAL())
    player.press(daily.TODAYS_DEAL())
    assert player.session.hole.day == player.session.today
    player.skip_to_end(line)
    assert names(player)[::2] == [tour.THE_TOUR(), sharing.SHARE()]
    assert (tour.INVITATION() in player.talk) == (player.view.status == "won")
    player.press(tour.THE_TOUR())
    assert player.view.dialog.key == "tour"


def test_an_invitation_comes_back_now_and_then_until_it_is_taken_up():
    def invited(player):
        player.do(do.new_deal())
        player.skip_to_end(best_line)
        return names(player)[0] != next_steps._NEXT_DEAL()

    player = Player()
    assert [invited(player) for _ in range(6)] == [True, True, False, True, False, True]
    assert not invited(regular())
    assert not invited(Player(framed=True))


def test_the_menu_has_two_pictures_with_their_strips_and_six_entries():
    player = Player()
    player.open("menu")
    commands = [command for _, command in buttons_in(player.markup)]
    assert commands == [
        *(do.play_daily("easy", ""), do.open_dialog("daily")),
        *(do.go_to_course(1), do.open_dialog("tour")),
        *map(do.open_dialog, ("round", "puzzles", "difficulty", "statistics", "settings", "more")),
    ]


def test_todays_deal_is_one_tap_at_the_players_level_and_shows_how_the_week_went():
    player = on(23, query="daily=2026-12-23&level=easy")
    player.skip_to_end(best_line)
    player = on(24, player.storage)
    player.do(do.change_level(Level.MEDIUM))
    player.open("menu")
    today = said(daily.TODAYS_DEAL, details(said(Level.MEDIUM), daily._IN_A_ROW(1)))
    assert names(player)[0] == said(today, labels.PLAY)
    won = days._PLAYED(day=december(23), result=holes._WON)
    assert names(player)[1].endswith(said(won, days._UNPLAYED(day=december(24))))
    player.press(daily.TODAYS_DEAL())
    player.play("d")
    player.do(do.new_deal())
    player.open("menu")
    assert 'class="day begun"' in player.markup
    player.press(said(today, labels.GO_ON))
    assert (player.view.subtitle, player.view.moves) == (said(Level.MEDIUM), "d")
    player.skip_to_end()
    player.open("menu")
    player.press(daily.TODAYS_DEAL())
    assert player.view.dialog.key == "daily"


def test_other_rules_do_not_turn_a_played_day_into_an_unplayed_one():
    player = Player("daily=2026-12-25&level=easy")
    player.skip_to_end(best_line)
    player.do(do.play_daily(Level.MEDIUM))
    player.play("d")
    player.open("rules", rule_set="putt-putt")
    player.press(rules_dialog._PLAY_BY_THESE_RULES())
    player.open("daily")
    easy = Level.EASY, details(holes._WON(), said(Rules())), labels.PLAY
    medium = Level.MEDIUM, details(daily.STARTED(), said(Rules())), labels.GO_ON
    assert said(*easy, *medium, Level.HARD, daily_dialog._NOT_PLAYED) in player.panel
    player.press(said(Level.MEDIUM))
    assert player.view.moves == "d"


def test_bronze_finishes_a_course_so_the_whole_tour_can_take_27_holes():
    player = Player()
    player.open("menu")
    player.press(tour.THE_TOUR())
    for course in TOUR:
        player.press(tour.PLAY_COURSE())
        assert player.app.course == course
        win_holes(player, 3)
        onward = tour.THE_TOUR() if course is TOUR[-1] else tour_dialog._NEXT_COURSE()
        assert names(player) == [onward, tour._PLAY_ON_FOR[Medal.SILVER]()]
        player.press(onward)
    assert (player.session.history.progress.results, player.panel.count("★")) == (27, 9)
    assert player.panel.startswith(tour_dialog._FINISHED)


@pytest.mark.parametrize(
    ("wins", "moves", "goes_on"),
    [(1, "", (3, 2)), (1, "d", (3, 2)), (3, "", (1, 0)), (3, "d", (3, 4)), (4, "", (3, 5))],
)
def test_a_round_that_is_left_waits_on_its_picture_and_the_menu_goes_on(wins, moves, goes_on):
    player = Player()
    player.do(do.play_course(3))
    win_holes(player, wins)
    if moves:
        player.do(do.next_hole())
        player.play(moves)
    player.do(do.play_puzzle(1))
    player = player.reloaded()
    player.open("more")
    assert more._UNFINISHED not in player.panel
    player.open("tour")
    course = tour_dialog._NUMBERED(number=3, course=TOUR[2].name)
    assert said(course, labels.HOLE(number=wins + 1)) in player.panel
    player.open("menu")
    player.press(tour.THE_TOUR())
    if goes_on[1]:
        kind = player.session.hole.kind
        assert ((kind.tour, kind.number), player.view.moves) == (goes_on, moves)
    else:
        assert player.panel.startswith(TOUR[goes_on[0] - 1].name)


@pytest.mark.parametrize("is_on_table", [True, False])
def test_a_course_can_be_started_again(is_on_table):
    player = Player()
    player.do(do.play_course(2))
    win_holes(player, 2)
    begun = player.session.round
    if not is_on_table:
        player.do(do.new_deal())
    player.do(do.open_course(2))
    player.press(tour.START_AGAIN())
    session = player.session
    assert (session.round.tour, session.hole.kind.number, session.waiting()) == (2, 1, [])
    assert set(session.round.deals).isdisjoint(begun.deals)


@pytest.mark.parametrize(
    ("query", "line", "buttons"),
    [
        ("course=1&level=easy", best_line, [sharing.SHARE(), labels.KEEP_PLAYING()]),
        ("tour=1", best_line, [tour_dialog._NEXT_COURSE(), sharing.SHARE()]),
        ("tour=3", hasty_line, [scorecard._PLAY_AGAIN(), sharing.SHARE()]),
    ],
)
def test_a_complete_round_ends_on_its_scorecard(query, line, buttons):
    player = Player(query)
    for _ in range(8):
        player.skip_to_end(line)
        player.do(do.next_hole())
    player.skip_to_end(line)
    dialog, finished = player.view.dialog, player.session.round
    assert (dialog.key, names(player)[-2:]) == ("scorecard", buttons)
    assert dialog.note.endswith(player.app.ending.headline)
    player.do(do.close())
    last = player.view.moves[-1]
    player.do(do.undo())
    player.play(last)
    assert (player.view.dialog, names(player)[0]) == (None, scorecard.ScorecardDialog.title())
    player.do(do.open_heading())
    player.press(next(name for name in buttons if name != sharing.SHARE()))
    assert player.session.round != finished or player.view.dialog.key == "course"


def test_the_rules_page_shows_the_game_on_the_table_and_changes_only_what_is_asked():
    player = Player("deal=1536&rules=dead-king")
    player.open("difficulty")
    player.press(said(rules_dialog.RulesDialog.title, RuleSet.DEAD_KING))
    assert player.view.dialog.values == {"rule_set": "dead-king", "must_play": False, "open": False}
    player.fill(open=True)
    player.press(rules_dialog._PLAY_BY_THESE_RULES())
    assert player.view.subtitle == details(
        deal_name(1536), said(RuleSet.DEAD_KING), labels.OPEN_STOCK()
    )


def test_the_settings_say_when_a_look_will_show_only_where_it_does_not_show_now():
    for query, is_said in (("deal=2", False), ("tour=3", True), ("puzzle=20", True)):
        player = Player(query)
        player.open("settings", look="slate")
        assert (settings._HAS_ITS_OWN_PLACE in player.panel) == is_said
        assert bool(player.view.fixed_look) == is_said


def test_statistics_leads_with_wins_the_streak_and_medals_and_keeps_up_with_another_tab():
    player = Player()
    player.open("statistics")
    other = Player("daily=2026-12-25&level=easy&rules=putt-putt", player.storage)
    other.skip_to_end(best_line)
    other.do(do.play_course(1))
    win_holes(other, 3)
    player.do(do.catch_up())
    wins = statistics_dialog._GAMES_WON, 4
    streak = statistics_dialog._STREAK, 1, statistics_dialog._BEST_STREAK, 1
    medals, at_par = (tour.THE_TOUR, "★ 2 3 4 5 6 7 8 9"), (statistics_dialog._AT_PAR, percent(1))
    assert player.panel.startswith(said(*wins, *streak, *medals, *at_par))
    assert said(Level.EASY, 3, percent(1)) in player.panel


def test_the_tour_says_why_a_win_does_not_count_and_when_no_medal_is_left():
    player = Player()
    player.do(do.play_course(1))
    player.session.take_advice()
    player.skip_to_end(best_line)
    assert player.app.ending.sentence == tour.NO_MEDAL_WITH_HELP()
    for number in range(2, 8):
        player.press(next_steps._NEXT_HOLE())
        player.play("d" * 16)
        player.skip_to_end()
        assert (names(player)[0] == tour.START_AGAIN()) == (number == 7)
    player.press(tour.START_AGAIN())
    assert (player.session.hole.kind.number, player.session.waiting()) == (1, [])


def test_a_missed_day_leads_in_the_menu_and_after_todays_deal():
    player = on(23, query="daily=2026-12-23&level=easy")
    player.skip_to_end()
    player = on(25, player.storage)
    player.open("menu")
    name, does = next(buttons_in(player.markup))
    assert (name.startswith(daily.YESTERDAYS_DEAL()), does.arguments["day"]) == (True, "2026-12-24")
    player.do(do.play_daily(Level.EASY))
    player.skip_to_end()
    assert names(player)[0] == daily.YESTERDAYS_DEAL()


def test_a_numbered_round_can_be_left_and_waits_where_it_was_started():
    player = Player("course=4")
    player.do(do.next_hole())
    player.open("more")
    player.press(more._LEAVE_ROUND)
    player.open("round")
    player.press(hole_of(2))
    assert player.view.title == holes.COURSE(number=4)


def test_a_challenge_on_a_course_neither_hides_nor_gives_up_the_players_own_round():
    player = Player()
    player.do(do.play_course(1))
    win_holes(player, 2)
    own = player.session.round
    player = Player("tour=1&course=3&rival-moves=" + "-".join("x" * 9), player.storage)
    player.play("d")
    player.open("more")
    assert hole_of(2) in player.panel
    player.do(do.start_course_again(1))
    assert (player.session.round, player.session.hole.kind.number) == (own, 3)


def test_a_round_with_an_open_stock_is_never_told_to_start_again():
    player = Player("tour=1&course=1&open=1")
    for _ in range(6):
        player.do(do.next_hole())
    player.play_out()
    assert names(player)[0] == next_steps._NEXT_HOLE()
