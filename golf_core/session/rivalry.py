"""Which of the player's holes or rounds a challenge is about.

Cards that were part of a challenge before, sent or received, are not dealt again: a further rival
is compared with the result that the player already has.
"""

from collections.abc import Sequence
from zlib import crc32

from ..links.challenge import Rival
from ..scoring.kinds import Practice
from ..scoring.record import Record, daily_id, deal_key
from ..scoring.rounds import Round
from .dealer import Dealer
from .saves.save import Save
from .values.hole import Hole


def deciding_result(record: Record) -> Record:
    """The one that a rival is compared with. A later try with help does not change who won."""
    clean = record.without_help()
    return clean if clean and clean.finished else record


def note_sent(save: Save, own: Rival, subject_id: str) -> None:
    save.keep_challenged(_cards_key(own), subject_id)


def finished_round(save: Save, rival: Rival) -> Round | None:
    """The player's complete round on these cards, which takes the rival on, if there is one."""
    round_ = save.round(save.challenged(_cards_key(rival)) or "")
    card = round_ and save.scorecard(round_)
    if not (card and card.is_complete) or _is_own(save, rival, card.round.id, card.played):
        return None
    take_on(save, rival, card.round.id)
    return card.round


def hole_for(save: Save, dealer: Dealer, rival: Rival, dealt: Hole) -> Hole:
    """The hole that takes the rival on: `dealt`, unless the player has one on these cards."""
    game = dealt.game
    if dealt.day and dealt.level:
        earlier_id = daily_id(dealt.day, game.rules, dealt.level)
    else:
        earlier_id = save.challenged(_cards_key(rival)) or dealt.id
    record, hole = save.record(earlier_id), save.hole(earlier_id)
    if record and record.finished:
        is_fresh = _is_own(save, rival, earlier_id, [record]) and not dealt.day
        hole = dealt if is_fresh else dealer.result(deciding_result(record))
    elif hole is None:
        # Practice would leave no result to compare.
        hole = dealer.single(game.deal, game.rules) if isinstance(dealt.kind, Practice) else dealt
    take_on(save, rival, hole.record_id)
    return hole


def take_on(save: Save, rival: Rival, subject_id: str) -> None:
    save.keep_rival(subject_id, rival)
    save.keep_challenged(_cards_key(rival), subject_id)


def _is_own(save: Save, rival: Rival, subject_id: str, records: Sequence[Record]) -> bool:
    """Someone who opens the link that they made sees what their friend will."""
    has_same_moves = [each.game.moves for each in rival.attempts] == [r.moves for r in records]
    return has_same_moves and save.rival(subject_id) is None


def _cards_key(rival: Rival) -> str:
    games = [attempt.game for attempt in rival.attempts]
    return f"{crc32(f'{[deal_key(game.deal) for game in games]} {games[0].rules}'.encode()):08x}"
