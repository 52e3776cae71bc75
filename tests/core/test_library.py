"""The public interface, as a newcomer to it would call it."""

import re
from dataclasses import replace
from datetime import date

import pytest

from golf_core import (
    Card,
    Deal,
    Game,
    GolfError,
    ParseError,
    Position,
    Rank,
    Rules,
    Sight,
    Suit,
    advise,
    autoplay,
    best_score,
    course_deals,
    daily_deal,
    format_board,
    graded_deals,
    hint,
    judge_move,
    par,
    parse_board,
    parse_card,
    pick_deals,
    read_link,
    review_line,
    solve,
)
from tests.support import WIN, MemoryStorage, open_session

LATE = Game(2, moves=WIN[:-6])
DAY = date(2026, 12, 25)


def test_a_game_stands_for_its_position():
    for ask in (solve, best_score, autoplay, Sight.from_position):
        assert ask(LATE) == ask(LATE.position)
    assert advise(LATE) == advise(LATE.position) == advise(Sight.from_position(LATE))
    assert judge_move(LATE, "d") == judge_move(LATE.position, "d")


def test_a_game_is_reviewed_from_its_start():
    game = Game(2, moves="3d22")
    assert review_line(game) == review_line(game, "3d22") == review_line(game.positions[0], "3d22")


@pytest.mark.parametrize("rules", [Rules("dead-king"), Rules("putt-putt", must_play=True)])
def test_a_name_stands_for_its_rules(rules):
    calls = (
        lambda given: Game(2, given).position,
        lambda given: Position.from_deal(2, given),
        lambda given: par(2, given),
        lambda given: graded_deals("medium", given),
        lambda given: pick_deals("medium", given),
        lambda given: daily_deal(DAY, "easy", given),
        lambda given: course_deals(1, 9, "easy", given),
    )
    assert [call(str(rules)) for call in calls] == [call(rules) for call in calls]


SLIPS = [
    (lambda: Game(2, "3d2"), 'Expected rules, not "3d2": give moves by name, as in moves="3d2"'),
    (lambda: Game(2, None), "Expected Rules or their name, not None"),
    (lambda: Game("2"), 'Expected a Deal, or a deal number as an int, not the str "2"'),
    (lambda: Deal.from_number(2.0), 'as an int from 1 to 2147483647, not the float "2.0"'),
    (lambda: Game(2).seek(1.5), 'Expected a number of moves as an int, not the float "1.5"'),
    (lambda: Game(2).play(3), 'Expected moves as a string such as "3d2", not the int "3"'),
    (lambda: Game(2).position.after(3), "Expected moves as a string"),
    (lambda: Game(2).position.after([3]), "Expected moves as a string"),
    (lambda: Rules(must_play="no"), 'Expected True or False for must_play, not the str "no"'),
    (lambda: Rules(True), "Expected a RuleSet or its name"),
    (lambda: solve(2), 'Expected a Position or a Game, not the int "2"'),
    (lambda: solve(Deal.from_number(2)), "not an object of type Deal"),
    (lambda: advise("3d2"), "Expected a Sight, a Position or a Game"),
    (lambda: review_line(LATE.position), "Expected moves as a string"),
    (lambda: judge_move(LATE, 3), "Expected one move as a string"),
    (lambda: par(LATE), "Expected a Deal, or a deal number"),
    (lambda: parse_board(b"Talon:"), "not an object of type bytes"),
    (lambda: format_board(LATE), "Expected a Deal"),
    (lambda: daily_deal(20261225), "Expected a date"),
    (lambda: daily_deal(DAY, "any"), "an easy, a medium and a hard deal"),
    (lambda: course_deals(0), "Course numbers run from 1"),
    (lambda: course_deals(1, 10), "9 or 18 holes"),
    (lambda: Deal(2), "call Deal.from_number"),
    (lambda: Rules().ranks_after(LATE.position.top), "Expected a Rank"),
    (lambda: Rules().ranks_before("K"), "Expected a Rank"),
    (lambda: pick_deals("Easy", count="3"), "Expected a count as an int"),
    (lambda: read_link("daily=today", "2026-12-25"), "Expected a date for today"),
    (lambda: read_link(None), "Expected a link as a string"),
    (lambda: read_link("https://golf.example/?level=easy"), "names no deal"),
    (lambda: read_link("daily=today"), "today's date is needed"),
]


@pytest.mark.parametrize(("slip", "words"), SLIPS, ids=[words[:40] for _, words in SLIPS])
def test_a_slip_fails_at_once_and_says_what_was_expected(slip, words):
    with pytest.raises(ParseError, match=re.escape(words)):
        slip()


def test_a_table_is_drawn_without_the_stocks_cards():
    game = Game(2, moves="3d2")
    assert str(game).splitlines()[0] == "Deal 2 (standard) after 3d2"
    assert str(game.position).splitlines()[-2:] == [
        "6S       8H AH 9S TC",
        "Waste: 4H  Stock: 15  Cards left: 33",
    ]
    shown = {*sum(game.position.columns, ()), game.position.top}
    titles = set(re.findall('title="([^"]*)"', game._repr_html_()))
    assert titles == {"Stock", *(card.name for card in shown)}
    assert str(Game(2, moves=WIN)).endswith("Stock: 5  Won, with a score of -5")


@pytest.mark.parametrize(
    "query",
    [
        "deal=2&rules=dead-king&moves=3d2",
        "daily=2026-12-25",
        "daily=2026-12-25&level=easy&must-play=1",
        "course=12&holes=18&level=medium",
        "puzzle=3",
    ],
)
def test_a_link_holds_the_game_that_the_page_opens(query):
    on_table = open_session(MemoryStorage(), query).game
    for address in (query, f"?{query}", f"https://golf.example/a/?{query}#top"):
        assert read_link(address).games[0].position == on_table.position


def test_a_link_says_what_it_names():
    daily = read_link("daily=today&level=easy", today=DAY)
    assert (daily.day, daily.games[0].deal) == (DAY, daily_deal("2026-12-25", "easy"))
    round_ = read_link("course=12")
    assert (round_.course, [game.deal for game in round_.games]) == (12, list(course_deals(12)))
    challenge = read_link(f"deal=2&rival=Zo%C3%AB&rival-moves={WIN}")
    assert (challenge.rival, challenge.games[0].position.score) == ("Zoë", -5)


@pytest.mark.parametrize("text", ["TH", " 10h ", "10♥\ufe0f", "H10", "ten of hearts", "🂺"])
def test_one_card_is_read_as_on_a_board(text):
    assert parse_card(text) == Card(Rank.TEN, Suit.HEARTS)


@pytest.mark.parametrize(
    "text", ["", "10", "H", "TH 2S", "TH2S", "Stock: TH", "1OH", "TH" * 10**6], ids=range(8)
)
def test_anything_but_one_whole_card_is_refused(text):
    with pytest.raises(ParseError, match="is not a card"):
        parse_card(text)


QUESTIONS = (str, solve, best_score, advise, autoplay, hint, lambda each: each.legal_moves)


def test_a_position_with_fewer_columns_plays_as_if_the_others_were_empty():
    columns = LATE.position.columns[:6]
    six, seven = (replace(LATE.position, columns=each) for each in (columns, (*columns, ())))
    for ask in QUESTIONS[1:]:
        assert ask(six) == ask(seven)
    with pytest.raises(GolfError, match="Column 7 is empty"):
        six.after("7")
    assert replace(six, rules="standard") == six


@pytest.mark.parametrize(
    ("change", "words"), [({"waste": ()}, "no waste card"), ({"waste": ("2S",)}, "Expected a Card")]
)
@pytest.mark.parametrize("ask", QUESTIONS)
def test_a_position_with_no_card_to_play_on_says_so(ask, change, words):
    with pytest.raises(GolfError, match=words):
        ask(replace(LATE.position, **change))


def test_an_eighth_column_cannot_be_played():
    position = Position("standard", ((),) * 7 + ((parse_card("2S"),),), (parse_card("3S"),), ())
    for ask in (solve, advise, autoplay, lambda each: each.plays):
        with pytest.raises(GolfError, match="7 columns at most"):
            ask(position)
