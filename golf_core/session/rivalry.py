"""Match a challenge to the player's own hole or round on the same cards.

Cards that were part of a challenge before, sent or received, are not dealt again: a further rival
is compared with the result that the player already has. A `subject_id` is the id of the hole or
round that a challenge is about.
"""

from collections.abc import Sequence
from zlib import crc32

from ..links.challenge import Rival
from ..scoring.record import Record, daily_id, deal_key
from ..scoring.rounds import Round
from .dealer import Dealer
from .saves.rows import CHALLENGED, RIVALS, ROUND, join_rivals
from .saves.save import Save
from .values.hole import Hole


def deciding_result(record: Record) -> Record:
    """Return the result that a rival is compared with. A later try with help does not count."""
    clean = record.without_help()
    return clean if clean and clean.finished else record


def latest_rival(save: Save, subject_id: str) -> Rival | None:
    """Return the rival that is shown for the hole or round with this id."""
    return next(reversed(save.get(RIVALS, subject_id)), None)


def remember_cards(save: Save, own: Rival, subject_id: str) -> None:
    """Remember which hole or round has these cards, so that a reply is compared with it."""
    save.put(CHALLENGED, subject_id, _cards_key(own))


def finished_round(save: Save, rival: Rival) -> Round | None:
    """Add the rival to the player's complete round on these cards, if any, and return it."""
    round_ = save.get(ROUND, save.get(CHALLENGED, _cards_key(rival)))
    card = round_ and save.scorecard(round_)
    if not (card and card.is_complete) or _is_own(save, rival, card.round.id, card.played):
        return None
    add_rival(save, rival, card.round.id)
    return card.round


def attach_to_hole(save: Save, dealer: Dealer, rival: Rival, dealt: Hole) -> Hole:
    """Add the rival to the player's hole on these cards, or else to `dealt`, and return it."""
    game = dealt.game
    if dealt.day and dealt.level:
        earlier_id = daily_id(dealt.day, game.rules, dealt.level)
    else:
        earlier_id = save.get(CHALLENGED, _cards_key(rival)) or dealt.id
    record, hole = save.record(earlier_id), save.hole(earlier_id)
    if record and record.finished:
        is_fresh = _is_own(save, rival, earlier_id, [record]) and not dealt.day
        hole = dealt if is_fresh else dealer.result(deciding_result(record))
    elif hole is None:
        # Practice would leave no result to compare.
        hole = dealt if dealt.kind.is_scored else dealer.single(game.deal, game.rules)
    add_rival(save, rival, hole.record_id)
    return hole


def show_rival(save: Save, rival: Rival, subject_id: str) -> None:
    """Make this the latest rival of a hole or a round, which is the one that is shown."""
    save.put(RIVALS, join_rivals(save.get(RIVALS, subject_id), [rival]), subject_id)


def add_rival(save: Save, rival: Rival, subject_id: str) -> None:
    """Add a rival to a hole or a round, and remember its cards for later challenges."""
    show_rival(save, rival, subject_id)
    remember_cards(save, rival, subject_id)


def _is_own(save: Save, rival: Rival, subject_id: str, records: Sequence[Record]) -> bool:
    """Return whether the link is one that the player made, and has opened to see how it looks."""
    has_same_moves = [each.game.moves for each in rival.attempts] == [r.moves for r in records]
    return has_same_moves and not save.get(RIVALS, subject_id)


def _cards_key(rival: Rival) -> str:
    """Return a short hash of the deals and rules that a rival played."""
    games = [attempt.game for attempt in rival.attempts]
    return f"{crc32(f'{[deal_key(game.deal) for game in games]} {games[0].rules}'.encode()):08x}"
