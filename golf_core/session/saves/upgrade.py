"""Upgrade a whole save from an earlier version. migration.py upgrades single entries."""

from ...game.rules import STANDARD
from ...scoring.streak import Travel
from ...text.json_values import typed
from . import format
from .rows import DAYS, PROGRESS, SETTINGS, SUMMARY, TABLE, TRAVEL
from .save import Save


def upgrade(save: Save, version: int) -> None:
    """Upgrade a stored save or an imported one. It may safely be done twice."""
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
    """Save the table's rules as the player's choice. Before version 3, New deal kept them."""
    page, _ = save.page_and_frame()
    hole = page.hole(page.get(TABLE))
    if hole and hole.game.rules != STANDARD:
        save.put(SETTINGS, save.get(SETTINGS)._replace(rules=hole.game.rules))


def _keep_days_of_streak(save: Save) -> None:
    """Save all of version 2's `days` as forgiven. It did not tell played days from forgiven."""

    def read(value: object) -> Travel:
        given = typed(value, dict, DAYS.name)
        return format.TRAVEL.read({"forgiven": given.get("years"), "zone": given.get("zone")}, "")

    if travel := save.entries.read(DAYS.name, read, is_cache=True):
        save.put(TRAVEL, save.get(TRAVEL).merged_with(travel))
