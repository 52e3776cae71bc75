"""Keep the matches between the player and their friends, and work out the player's side of each.

A reply carries both results, so it needs nothing from the save. For a challenge, the player's side
is the result that they have sent on those cards, if any, and otherwise their first finish.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from ..errors import GolfError
from ..game.rules import Rules
from ..links.challenge import Result, attempt_of, to_challenge, to_result
from ..links.link import Link, course_link, parse_link
from ..scoring.record import deal_from_key
from .saves.rows import CHALLENGED, RIVALS, ROUND, SENT, join_sent
from .saves.save import Save
from .values.match import MOST_RIVALS, Match, join_matches


class Contest(NamedTuple):
    """One result of the player's, with every match in which it stands."""

    own: Result
    matches: Sequence[Match]  # The latest last.

    @property
    def ranking(self) -> list[Match]:
        """The matches, with the best rival first."""
        return sorted(self.matches, key=lambda match: match.rival.total)

    def place_of(self, result: Result) -> int:
        """Return a result's place among them all. Equal scores share a place."""
        results = [self.own, *(match.rival for match in self.matches)]
        return 1 + sum(each.total < result.total for each in results)


# Reading


def matches_on(save: Save, subject_id: str) -> list[Match]:
    """Return the matches on a hole or a round, with the player's side filled in if it is known."""
    matches = save.get(RIVALS, subject_id)
    if all(match.own and match.when for match in matches):
        return matches
    round_ = save.get(ROUND, subject_id)
    records = save.scorecard(round_).records if round_ else (save.record(subject_id),)
    firsts = [each.first_finish() for each in records if each and (round_ or each.finished)]
    own = Result("", tuple(map(attempt_of, firsts)))
    return [
        match._replace(own=match.own or own, when=match.when or firsts[-1].when)
        if len(firsts) == len(match.deals)
        else match
        for match in matches
    ]


def find_match(save: Save, match_id: str) -> Match | None:
    matches = matches_on(save, match_id.rpartition("-")[0])
    return next((match for match in matches if match.id == match_id), None)


def challenger(save: Save, subject_id: str) -> Match | None:
    """Return the match with the friend who last challenged the player to this hole or round."""
    matches = reversed(matches_on(save, subject_id))
    return next((match for match in matches if not match.is_reply), None)


def contests_on(save: Save, subject_id: str) -> list[Contest]:
    """Return the decided matches on a hole or a round, grouped by the player's own result."""
    grouped: dict[Result, list[Match]] = {}
    for match in matches_on(save, subject_id):
        if match.own:
            grouped.setdefault(match.own, []).append(match)
    return [Contest(own, matches) for own, matches in grouped.items()]


def cards_of(save: Save, match: Match) -> Link:
    """Return a link to a match's cards."""
    with suppress(GolfError):
        if link := parse_link(match.cards):
            return link
    # A match from version 2 has no link of its own.
    if round_ := save.get(ROUND, match.subject_id):
        return course_link(round_)
    record = save.record(match.subject_id)
    if record and record.kind.day:
        return Link(record.kind.day, match.rules, level=record.level)
    return Link(deal_from_key(match.deals[0]), match.rules)


def cards_key(deals: Sequence[int | str], rules: Rules) -> str:
    """Return a short hash of some deals and their rules."""
    return f"{crc32(f'{list(deals)} {rules}'.encode()):08x}"


# Sending


def note_challenge_sent(save: Save, own: Result, key: str, subject_id: str) -> None:
    """Remember a result that the player has sent on the cards whose hash is `key`."""
    save.put(SENT, join_sent(save.get(SENT, key), [to_challenge(own)]), key)
    note_subject(save, key, subject_id)


def note_subject(save: Save, key: str, subject_id: str) -> None:
    """Remember the first hole or round that was in a challenge on these cards."""
    if not save.get(CHALLENGED, key):
        save.put(CHALLENGED, subject_id, key)


# Receiving


def is_own_challenge(save: Save, match: Match) -> bool:
    """Return whether the player sent this challenge, and has opened it to see how it looks."""
    sent = save.get(SENT, cards_key(match.deals, match.rules))
    return not match.is_reply and to_challenge(match.rival) in sent


def result_sent(save: Save, match: Match) -> Result | None:
    """Return the result that the player last sent as a challenge on a match's cards, if any."""
    deals = list(map(deal_from_key, match.deals))
    for sent in save.get(SENT, cards_key(match.deals, match.rules))[-1:]:
        with suppress(GolfError):  # Other cards may have the same hash.
            return to_result(sent._replace(name=""), deals, match.rules)
    return None


def answered_by(save: Save, reply: Match) -> Match | None:
    """If the player has opened a reply of their own, return the match that it answers."""
    for match in matches_on(save, reply.subject_id):
        if match.own and reply.own and not match.is_reply:
            sides = match.rival.attempts, match.own.attempts
            if sides == (reply.own.attempts, reply.rival.attempts):
                return match
    return None


def save_match(save: Save, match: Match) -> Match | None:
    """Save a match as its subject's latest. Return the earliest if it had to make room."""
    matches = save.get(RIVALS, match.subject_id)
    save.put(RIVALS, join_matches(matches, [match]), match.subject_id)
    is_full = len(matches) >= MOST_RIVALS and all(each.id != match.id for each in matches)
    return matches[0] if is_full else None
