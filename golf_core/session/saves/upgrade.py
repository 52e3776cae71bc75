"""Upgrade a whole save from an earlier version. migration.py upgrades single entries."""

from ...game.rules import STANDARD
from ...scoring.streak import Travel
from ...text.json_values import typed
from ..values.hole import Hole
from . import format
from .rows import DAYS, OLD_DAYS, PROGRESS, SETTINGS, SUMMARY, TABLE, TRAVEL
from .save import Save


def stored_version(save: Save) -> int:
    """Return a stored save's version. If that entry is lost, tell it from the settings."""
    if version := save.entries.check_version():
        return version
    settings = save.entries.read(SETTINGS.name, lambda value: typed(value, dict, SETTINGS.name))
    return 3 if settings and "rules" in settings else 2


def upgrade(save: Save, version: int) -> None:
    """Upgrade a stored save or an imported one."""
    if version < 2 and not save.has(SETTINGS):
        # Version 1 had another default level. Reading empty settings gives that level.
        save.put(SETTINGS, format.SETTINGS.read({}, SETTINGS.name))
    if version < 3:
        _take_rules_from_table(save)
        _keep_days_of_streak(save)
        for row in (DAYS, PROGRESS, SUMMARY):
            for entry_id in save.ids(row):
                save.remove(row, entry_id)


def _take_rules_from_table(save: Save) -> None:
    """Save the rules of the player's latest own deal as their choice.

    Before version 3 the rules were no setting, and New deal kept those on the table.
    """
    page, _ = save.page_and_frame()
    holes = filter(None, [page.hole(page.get(TABLE)), *page.holes()])
    hole = next(filter(_has_own_rules, holes), None)
    if hole and hole.game.rules != STANDARD:
        save.put(SETTINGS, save.get(SETTINGS)._replace(rules=hole.game.rules))


def _has_own_rules(hole: Hole) -> bool:
    """Return whether the player chose the hole's rules, and not a puzzle or a friend's link."""
    was_picked = hole.kind.is_free_play and hole.level is not None
    return not hole.kind.has_fixed_rules and (was_picked or not hole.link)


def _keep_days_of_streak(save: Save) -> None:
    """Keep version 2's `days`, which may count more days than its records do, and its time zone."""

    def read(value: object) -> Travel:
        given = typed(value, dict, DAYS.name)
        return format.TRAVEL.read({"forgiven": given.get("years"), "zone": given.get("zone")}, "")

    if old := save.entries.read(DAYS.name, read, is_cache=True):
        save.put(OLD_DAYS, save.get(OLD_DAYS) | old.forgiven)
        save.put(TRAVEL, save.get(TRAVEL).merged_with(Travel(zone=old.zone)))
