"""Links to a deal, a position, a replay, a daily deal, a course, a puzzle or a challenge."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from urllib.parse import urlencode

from .. import problems
from ..deals.levels import Level, parse_level
from ..deals.puzzles import parse_puzzle_number
from ..deals.schedule import LAST_SERIES, ROUND_LENGTHS, find_daily, parse_date
from ..deals.tour import TOUR_HOLES, parse_tour_number, tour_course
from ..errors import GolfError, ParseError, quote
from ..game import STANDARD, Deal, Rules, RuleSet
from ..history.friends import Cards, Result
from ..history.rounds import Round
from ..history.values import deal_from_key, deal_key
from ..steps import Steps
from ..text.notation import format_pack, parse_deal_number, parse_number, parse_pack
from .challenge import Challenge, clean_name, to_challenge
from .query import MAX_LINK_SIZE, TARGETS, parse_query


class Series(NamedTuple):
    """The numbered deals of a round. A link and a save call that number `course`."""

    number: int  # On the Tour this may be 0, for whichever deals the player has met least.
    length: int
    tour: int = 0  # The number of a course in the Tour, whose pool the deals then come from.
    is_suggested: bool = False  # Whether the game suggested its number. No link says so.


class Puzzle(NamedTuple):
    number: int


class Link(NamedTuple):
    """What a link asks for. `target` says which cards to play, if the link names any."""

    target: Deal | date | Series | Puzzle | None = None
    rules: Rules | None = None
    moves: str = ""
    replay: bool = False  # Open at the start, with the moves ready to redo.
    level: Level | None = None  # The level of a new deal, a daily deal or a course.
    challenge: Challenge | None = None  # The result of whoever sent the link.
    reply_to: Challenge | None = None  # In a reply, the result of the challenge that it answers.
    says_open: bool = False  # An address can ask for an open stock without naming any rules.

    @property
    def tour(self) -> int:
        """The number of its course in the Tour, or 0."""
        return self.target.tour if isinstance(self.target, Series) else 0

    def effective_rules(self, in_force: Rules = STANDARD) -> Rules:
        """Return the rules to play this link by, where `in_force` is the player's current rules.

        If the link names no rules, a daily deal uses the player's. Anything else uses the standard
        rules, so that a deal or a course means the same to everyone. Only the link opens the stock.
        """
        rules = self.rules or (in_force if isinstance(self.target, date) else STANDARD)
        is_open = self.says_open or bool(self.rules and self.rules.open_stock)
        return (tour_course(self.tour).rules if self.tour else rules).with_stock(is_open)


def round_link(round_: Round) -> Link:
    """Return the link that gives a friend this round's holes."""
    level = None if round_.tour or round_.level is Level.ANY else round_.level
    return Link(Series(round_.course, round_.length, round_.tour), round_.rules, level=level)


def cards_link(cards: Cards) -> Link:
    """Return the link to the cards of a challenge."""
    target = Series(cards.course, len(cards.deals), cards.tour) if cards.course else cards.day
    return Link(target or deal_from_key(cards.deals[0]), cards.rules, level=cards.level)


def challenge_link(cards: Cards, own: Result | None) -> Link:
    """Return the link that challenges a friend to beat the player's result on these cards."""
    if own is None:
        raise GolfError(problems.NO_RECORD)
    return cards_link(cards)._replace(challenge=to_challenge(own))


def cards_named_by(link: Link, deals: Iterable[Deal]) -> Cards:
    """Return these deals as the cards of a challenge, with a link's name and rules."""
    cards = Cards(tuple(map(deal_key, deals)), link.effective_rules())
    match link.target:
        case Series(number, _, tour):
            return cards._replace(course=number, tour=tour, level=link.level)
        case date() as day:
            return cards._replace(day=day, level=link.level)
    return cards


def new_round(round_id: str, series: Series, link: Link) -> Round:
    """Return a round on this course, with the rules and the level that a link asks for."""
    level = tour_course(series.tour).level if series.tour else link.level or Level.ANY
    rules, is_picked = link.effective_rules(), series.is_suggested or not series.number
    return Round(round_id, series.number or 1, series.length, rules, level, series.tour, is_picked)


def find_deals(link: Link) -> Steps[tuple[Deal, ...]]:
    """Return the deals that a link names. There are none for a puzzle or a link with no target."""
    match link.target:
        case Series() as series:
            return new_round("", series, link).deals
        case date() as day:
            return ((yield from find_daily(day, link.effective_rules(), link.level or Level.HARD)),)
    return (link.target,) if isinstance(link.target, Deal) else ()


def parse_link(query: str, today: date | None = None) -> Link | None:
    """Parse the part of an address after its `?`. Return None if it says nothing about the game."""
    if len(query) > MAX_LINK_SIZE:
        raise ParseError(problems.LINK_TOO_LONG, limit=MAX_LINK_SIZE)
    given = parse_query(query)
    # The value is not needed here, but a typo in it must not go unnoticed in a contest.
    _parse_flag(given, "advice")
    reply_to = _parse_result(given, "reply-to-name", "reply-to", "reply-to-assisted")
    challenge = _parse_result(given, "rival", "rival-moves", "rival-assisted")
    link = Link(
        target=_parse_target(given, today),
        rules=_parse_rules(given),
        moves=given.get("moves", "").strip().lower(),
        replay=_parse_flag(given, "replay"),
        level=parse_level(given["level"]) if given.get("level") else None,
        # A reply with no result of its own was cut short, which replaying no moves will report.
        challenge=challenge if any((*challenge, *reply_to)) else None,
        reply_to=reply_to if any(reply_to) else None,
        says_open=_parse_flag(given, "open"),
    )
    is_one_deal = isinstance(link.target, Deal | date)
    is_one_round = isinstance(link.target, Series) and link.target.number
    if not is_one_deal and (link.moves or (link.challenge and not is_one_round)):
        raise ParseError(problems.MOVES_WITHOUT_DEAL)
    return link if link.target or link.rules or link.level or link.says_open else None


def format_link(link: Link) -> str:
    """Return the query string for a link, without the `?`."""
    given: dict[str, object] = {}
    match link.target:
        case Deal(number=None) as board:
            given["board"] = format_pack(board)
        case Deal(number=number):
            given["deal"] = number
        case date() as day:
            given["daily"] = day
        case Series(number, length, tour):
            given |= {"tour": tour, "course": number, "holes": 0 if tour else length}
        case Puzzle(number):
            given["puzzle"] = number
    given["level"] = link.level
    if link.rules and not link.tour:
        given |= {"rules": link.rules.rule_set, "must-play": int(link.rules.must_play)}
    given["open"] = int(link.effective_rules().open_stock)
    given |= {"moves": link.moves, "replay": int(link.replay)}
    if link.challenge:
        given |= {"rival": link.challenge.name, "rival-assisted": link.challenge.assisted}
        if link.reply_to:
            given["reply-to-name"] = link.reply_to.name
            given |= {"reply-to-assisted": link.reply_to.assisted, "reply-to": link.reply_to.moves}
        # These go last, so that cutting the link short damages them and is noticed.
        given["rival-moves"] = link.challenge.moves
    return urlencode({name: value for name, value in given.items() if value})


def parse_series(number: str, length: str) -> Series:
    if length not in map(str, ROUND_LENGTHS):
        raise ParseError(problems.BAD_ROUND_LENGTH, given=quote(length))
    return Series(_parse_course(number), int(length))


def _parse_course(text: str) -> int:
    return parse_number(text, LAST_SERIES, problems.BAD_COURSE, problems.NO_COURSE)


def _parse_target(
    given: dict[str, str], today: date | None
) -> Deal | date | Series | Puzzle | None:
    """Return the deal, date, course or puzzle that the parameters name, or None."""
    match [name for name in TARGETS if name in given]:
        case []:
            return None
        case ["deal"]:
            return Deal.from_number(parse_deal_number(given["deal"]))
        case ["board"]:
            return parse_pack(given["board"])
        case ["daily"] if given["daily"].lower() == "today":
            if today is None:
                raise ParseError(problems.TODAY_UNKNOWN)
            return today
        case ["daily"]:
            return parse_date(given["daily"])
        case ["course"]:
            return parse_series(given["course"], given.get("holes", str(ROUND_LENGTHS[0])))
        case ["tour"] | ["course", "tour"]:
            number = _parse_course(given["course"]) if "course" in given else 0
            return Series(number, TOUR_HOLES, parse_tour_number(given["tour"]))
        case ["puzzle"]:
            return Puzzle(parse_puzzle_number(given["puzzle"]))
        case several:
            raise ParseError(problems.TWO_TARGETS, first=several[0], second=several[1])


def _parse_result(given: dict[str, str], *parameters: str) -> Challenge:
    """Return the name, the moves and the help that these three parameters hold."""
    name, moves, assisted = (given.get(each, "") for each in parameters)
    return Challenge(clean_name(name), moves.lower(), assisted)


def _parse_rules(given: dict[str, str]) -> Rules | None:
    name, must_play = given.get("rules", "").lower(), _parse_flag(given, "must-play")
    return Rules(name or RuleSet.STANDARD, must_play) if name or given.get("must-play") else None


def _parse_flag(given: dict[str, str], name: str) -> bool:
    """Return whether a parameter is "1". Raise an error unless it is "1", "0", empty or absent."""
    value = given.get(name, "")
    if value not in ("", "0", "1"):
        raise ParseError(problems.BAD_FLAG, name=name, given=quote(value))
    return value == "1"
