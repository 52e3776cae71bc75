"""Convert entries of version 1 to the form that later versions write.

An old entry is recognised by its shape, and is upgraded as it is read. So a long history is never
rewritten, an upgrade needs no spare room, and one that is cut short leaves nothing half done.
"""

import re

from ...scoring.par import OLD_PAR_ALLOWANCE
from ...text.json_values import bad_field, typed


def upgrade_settings(fields: dict[str, object]) -> dict[str, object]:
    """Add the level that gives the same deals as the setting `winnable_only` did."""
    if "level" in fields:
        return fields
    return fields | {"level": "hard" if fields.get("winnable_only") is True else "any"}


def upgrade_round(fields: dict[str, object]) -> dict[str, object]:
    return fields if "level" in fields else fields | {"level": "any", "old_par": True}


def upgrade_hole(hole_id: str, fields: dict[str, object]) -> dict[str, object]:
    if "kind" in fields:
        return fields
    match fields.get("purpose"):
        case "scored":
            kind = _kind_from_id(hole_id)
        case "practice":
            kind = ["practice", fields.get("daily")]
        case "replay":
            kind = ["replay", hole_id, None]  # Which record it came from was not kept.
        case other:
            raise bad_field("purpose", other)
    return fields | {
        "kind": kind,
        "level": "hard" if fields.get("daily") else "any" if fields.get("round") else None,
        "old_par": True,
        "touched": fields.get("started"),
        "interrupted": "",
        "restarted_from": 0,
    }


def upgrade_record(hole_id: str, fields: list[object]) -> list[object]:
    match fields:
        case [int() | str() as deal, rules, moves, score, best, str(marks), str(when), *rest]:
            par = typed(best, int, "score") + OLD_PAR_ALLOWANCE
            kind = _kind_from_id(hole_id)
            level = "hard" if kind[0] == "daily" else "any"
            is_in_time = kind[0] == "daily" and "L" not in marks and when[:10] <= str(kind[1])
            marks += "TO" if is_in_time else "O"
            return [kind, deal, rules, level, moves, score, best, par, marks, when, *rest]
    return fields


def _kind_from_id(hole_id: str) -> list[object]:
    """Return a hole's kind, which in version 1 could only be told from the shape of its id."""
    if "-" not in hole_id:
        return ["single"]
    if daily := re.match("daily-(.{10})-", hole_id):
        return ["daily", daily[1]]
    round_id, _, number = hole_id.rpartition("-")
    return ["round", round_id, int(number) if re.fullmatch("[0-9]{2}", number) else number]
