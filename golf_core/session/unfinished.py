"""Decide what happens to a hole that leaves the table.

A hole that has been begun is set aside, however the player leaves it. It is scored as left early
only when the player gives it up, or when MOST_WAITING newer holes of its kind are waiting.
"""

from datetime import datetime

from . import stats_cache
from .saves.rows import HOLE
from .saves.save import Save
from .values.hole import Hole, stamp

MOST_WAITING = 10


def is_passed(save: Save, hole: Hole) -> bool:
    """Return whether the hole's round has moved past it, as can happen on another device."""
    round_ = save.round_of(hole)
    return round_ is not None and round_.hole_id(max(1, save.hole_reached(round_))) != hole.id


def is_worth_keeping(save: Save, hole: Hole) -> bool:
    """Return whether the player would lose something if the hole were dropped."""
    if not hole.kind.waits:
        return False
    if round_ := save.round_of(hole):
        ends_round = hole.id == round_.hole_id(round_.length) and hole.is_played_out
        return not (ends_round or is_passed(save, hole))
    return (hole.is_begun or hole.is_board) and not hole.is_played_out


def may_reopen(save: Save, hole: Hole) -> bool:
    """Return whether a new visit may go on with this hole."""
    if not save.framed:
        return not is_passed(save, hole)
    # A frame's host could read the result of a finished or past hole.
    return is_worth_keeping(save, hole) and not hole.kind.is_past


def waiting(save: Save, table_id: str) -> list[Hole]:
    """Return the holes that are set aside, the latest first."""
    return [hole for hole in save.holes() if hole.id != table_id and is_worth_keeping(save, hole)]


def leave(save: Save, hole_id: str) -> Hole | None:
    """Set a hole aside and return it, or remove it and return None if it is not worth keeping."""
    # The saved copy decides, because another tab may have played on.
    hole = save.hole(hole_id)
    if hole and is_worth_keeping(save, hole):
        return hole
    save.remove(HOLE, hole_id)
    return None


def make_room(save: Save, newest: Hole, table_id: str, now: datetime) -> Hole | None:
    """Give up the oldest waiting hole and return it, if setting `newest` aside makes too many.

    It never gives up more than one, however many holes an import has brought.
    """
    if not (newest.kind.can_be_crowded_out and newest.is_begun):
        return None
    # An entered board with no move has nothing to score, so it is neither counted nor given up.
    others = [
        hole
        for hole in waiting(save, table_id)
        if hole.kind.name == newest.kind.name and hole.is_begun and hole.id != newest.id
    ]
    if len(others) < MOST_WAITING:
        return None
    give_up(save, others[-1], now)
    return others[-1]


def give_up(save: Save, hole: Hole, now: datetime) -> None:
    """Close a hole. If it was begun, it is scored as left early."""
    if hole.restarted_from:
        # No move followed the restart, so score the position from before it.
        hole.seek(hole.restarted_from)
    if hole.is_begun:
        score(save, hole, now, given_up=not hole.game.position.is_over)
    save.remove(HOLE, hole.id)


def score(save: Save, hole: Hole, now: datetime, given_up: bool = False) -> None:
    """Save the hole's current position as its result, if its kind is scored."""
    if record := hole.result(stamp(now)):
        stats_cache.save_result(save, record._replace(given_up=given_up), now)
