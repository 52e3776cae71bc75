"""Entries of version 1, as version 2 would have written them.

An entry is upgraded as it is read, and is told by its shape. So a long history is never
rewritten, an upgrade needs no spare room, and one that is cut short leaves nothing half done.
"""

import re

from ...text.json_values import bad_field, typed

# Version 1's par was the deal's best possible score plus this.
_PAR_ALLOWANCE = 5


def upgrade_hole(hole_id: str, fields: dict[str, object]) -> dict[str, object]:
    if "kind" in fields:
        return fields
    match fields.get("purpose"):
        case "scored":
            kind = _kind_from_id(hole_id)
        case "practice":
            kind = ["practice", fields.get("daily")]
        case "replay":
            kind = ["replay", hole_id]  # Which record it came from was not kept.
        case other:
            raise bad_field("purpose", other)
    added = {"kind": kind, "touched": fields.get("started"), "interrupted": "", "restarted_from": 0}
    return fields | added


def upgrade_record(hole_id: str, fields: list[object]) -> list[object]:
    match fields:
        case [int() | str() as deal, rules, moves, score, best, *rest]:
            par = typed(best, int, "score") + _PAR_ALLOWANCE
            return [_kind_from_id(hole_id), deal, rules, moves, score, best, par, *rest]
    return fields


def _kind_from_id(hole_id: str) -> list[object]:
    if "-" not in hole_id:
        return ["single"]
    if daily := re.match("daily-(.{10})-", hole_id):
        return ["daily", daily[1]]
    round_id, _, number = hole_id.rpartition("-")
    return ["round", round_id, int(number) if re.fullmatch("[0-9]{2}", number) else number]
