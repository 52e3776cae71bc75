"""Keep the matches between the player and their friends, and work out the player's side of each.

A reply carries both results, so it needs nothing from the save. For a challenge, the player's side
is the result that they have sent on those cards, if any, and otherwise their first finish.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..errors import GolfError
from ..links.challenge import Result, attempt_of, to_challenge, to_result
from ..links.link import Link, course_link, parse_link
from ..scoring.record import Record, deal_from_key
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
    return [
        _decided(match, firsts) if len(firsts) == len(match.deals) else match for match in matches
    ]


def _decided(match: Match, firsts: list[Record]) -> Match:
    """Return a match with the player's first finishes as their side, unless it has one."""
    # A daily deal may have been played with an open stock before the challenge came.
    fair = (
        each._replace(assisted=each.assisted or each.is_open > match.is_open) for each in firsts
    )
    own = match.own or Result("", tuple(map(attempt_of, fair)))
    return match._replace(own=own, when=match.when or firsts[-1].when)


def find_match(save: Save, match_id: str) -> Match | None:
    matches = matches_on(save, match_id.rpartition("-")[0])
    return next((match for match in matches if match.id == match_id), None)


def challenger(save: Save, subject_id: str) -> Match | None:
    """Return the match with the friend who last challenged the player to this hole or round."""
    matches = reversed(matches_on(save, subject_id))
    return next((match for match in matches if not match.is_reply), None)


def contests_on(save: Save, subject_id: str) -> list[Contest]:
    """Return the decided matches on a hole or a round, grouped by the player's own result."""
    grouped: dict[Result, dict[Result, Match]] = {}
    for match in matches_on(save, subject_id):
        if match.own:
            by_rival = grouped.setdefault(match.own, {})
            # A friend may send the same result twice, at first without a name.
            for earlier in (match.rival, match.rival._replace(name="")):
                by_rival.pop(earlier, None)
            by_rival[match.rival] = match
    return [Contest(own, list(by_rival.values())) for own, by_rival in grouped.items()]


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
    sent = save.get(SENT, match.key)
    return not match.is_reply and to_challenge(match.rival) in sent


def result_sent(save: Save, match: Match) -> Result | None:
    """Return the result that the player last sent as a challenge on a match's cards, if any."""
    deals = list(map(deal_from_key, match.deals))
    for sent in save.get(SENT, match.key)[-1:]:
        with suppress(GolfError):  # Other cards may have the same hash.
            return to_result(sent._replace(name=""), deals, match.rules)
    return None


def match_for_reply(save: Save, reply: Match) -> Match:
    """Return a reply as this player should see it, if the challenge that it answers is not theirs.

    Their own reply stands for the match that it answers. Another friend's, as in a group chat,
    joins the rivals that the player is compared with.
    """
    sent = save.get(SENT, reply.key)
    if reply.own is None or to_challenge(reply.own) in [each._replace(name="") for each in sent]:
        return reply
    for match in matches_on(save, reply.subject_id):
        if not match.is_reply and match.rival.attempts == reply.own.attempts:
            if match.own and match.own.attempts == reply.rival.attempts:
                return match
            return reply._replace(own=match.own, is_reply=False)
    return reply


def save_match(save: Save, match: Match) -> Match | None:
    """Save a match as its subject's latest. Return the earliest if it had to make room."""
    matches = save.get(RIVALS, match.subject_id)
    save.put(RIVALS, join_matches(matches, [match]), match.subject_id)
    is_full = len(matches) >= MOST_RIVALS and all(each.id != match.id for each in matches)
    return matches[0] if is_full else None
