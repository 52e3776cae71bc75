"""Import a save file. The store adds its history, and this adds its unfinished games."""

from dataclasses import replace

from ..history.tries import Help, Try
from ..history.values import checksum, deal_key
from ..steps import Steps
from ..store.files import SaveFile
from ..store.union import Imported, add_file
from .hole import Hole
from .open_holes import OpenHoles
from .rows import SETTINGS, SOLVED


def import_file(own: OpenHoles, file: SaveFile) -> Steps[tuple[Imported, Hole | None]]:
    """Add a file, and return what that did, with the hole on its table if that is new here."""
    save = own.save
    save.refresh()
    solved, had_settings = save.get(SOLVED), bool(save.ids(SETTINGS))
    done = yield from add_file(save, file)
    done.puzzles = len(save.get(SOLVED) - solved)
    done.took_settings = bool(save.ids(SETTINGS)) and not had_settings
    save.refresh()
    on_their_table, brought = None, set(file.tries)
    for holes in own.page_and_frame():
        places = file.values(holes.place_row).values()
        for theirs in file.values(holes.row).values():
            if not _has_ended(holes, theirs, brought) and (taken := _take(holes, theirs)):
                done.unfinished += 1
                if holes.framed == own.framed and any(p.hole_id == theirs.id for p in places):
                    on_their_table = taken
        for hole in holes.all():
            if _is_held_elsewhere(holes, hole):
                holes.remove(hole.id)
    return done, on_their_table and own.get(on_their_table.id)


def _take(holes: OpenHoles, theirs: Hole) -> Hole | None:
    """Save one of the file's holes and return it, unless the player has gone on from it here."""
    same_game = [hole for hole in holes.all() if hole.game_id == theirs.game_id]
    for mine in same_game:
        mine.add_help(theirs.help)
        if mine.game.rules != theirs.game.rules:  # The stock has been seen face up on one side.
            mine.add_help(Help.STOCK)
        holes.put(mine)
        if mine.game.line.startswith(theirs.game.line):
            return None
        is_copy = mine.started == theirs.started or not mine.game.line
        if is_copy and theirs.game.line.startswith(mine.game.line):
            # It may have been restarted or undone there, which must not take moves back here.
            theirs.seek(max(len(theirs.game.moves), len(mine.game.moves)))
            theirs.add_help(mine.help)
            holes.put(taken := replace(theirs, id=mine.id))
            return taken
        if is_copy and mine.touched >= theirs.touched:
            return None
    # Other moves at a game that is open here are another try at it.
    hole_id = f"{theirs.game_id[:64]}-{checksum(theirs.game.line)}" if same_game else theirs.id
    if holes.get(hole_id):
        return None
    holes.put(taken := replace(theirs, id=hole_id))
    return taken


def _has_ended(holes: OpenHoles, hole: Hole, brought: set[Try]) -> bool:
    """Return whether a hole of the file is over, or has ended here since the file was written."""
    tries = holes.save.shelf.history.on_deal(deal_key(hole.game.deal))
    its = (each for each in tries if each.game in (hole.game_id, hole.seen_id))
    since = [each for each in its if each.when >= hole.touched and each not in brought]
    if hole.kind.round:  # A finished hole stays open until the player goes on from it.
        since = [each for each in since if not each.finished]
    return bool(since) or _is_passed(holes, hole) or not hole.is_worth_keeping


def _is_held_elsewhere(holes: OpenHoles, hole: Hole) -> bool:
    """Return whether a hole can be closed, because the import has brought the rest of its game."""
    record = holes.save.shelf.history.records.get(hole.game_id)
    tries = [t for t in record.tries if t.moves.startswith(hole.game.line)] if record else []
    if hole.kind.round:
        return bool(tries or not hole.played) and _is_passed(holes, hole)
    return hole.is_worth_keeping and any(t.finished and t.when >= hole.touched for t in tries)


def _is_passed(holes: OpenHoles, hole: Hole) -> bool:
    """Return whether a hole's round has gone on to a later hole, or is complete."""
    round_, number = hole.kind.round, hole.kind.number
    if round_ is None:
        return False
    history, reached = holes.save.shelf.history, holes.in_round(round_)
    has_later = any(map(history.records.get, round_.game_ids[number:]))
    is_over = hole.is_worth_keeping and history.scorecard(round_).is_complete
    return has_later or is_over or bool(reached and reached.kind.number > number)
