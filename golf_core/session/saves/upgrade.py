"""Brings a whole save of an earlier version up to date. migration.py does so for single entries."""

from ...game.rules import STANDARD
from ...scoring.streak import Travel
from ...text.json_values import typed
from . import format
from .rows import DAYS, PROGRESS, SETTINGS, SUMMARY, TABLE, TRAVEL
from .save import Save


def upgrade(save: Save, version: int) -> None:
    """Upgrade a stored save or an imported one. It may safely be done twice."""
    if version < 2 and not save.has(SETTINGS):
        # Version 1's default level was not today's. Reading its empty settings gives that level.
        save.put(SETTINGS, format.SETTINGS.read({}, SETTINGS.name))
    if version < 3:
        _take_rules_from_table(save)
        _keep_days_of_streak(save)
        for row in (DAYS, PROGRESS, SUMMARY):
            for entry_id in save.ids(row):
                save.remove(row, entry_id)


def _take_rules_from_table(save: Save) -> None:
    """Make the table's rules the player's own. Before version 3, New deal always kept them."""
    page, _ = save.both_sides()
    hole = page.hole(page.get(TABLE))
    if hole and hole.game.rules != STANDARD:
        save.put(SETTINGS, save.get(SETTINGS)._replace(rules=hole.game.rules))


def _keep_days_of_streak(save: Save) -> None:
    """Keep every day in version 2's `days`, which did not say which of them were forgiven."""

    def read(value: object) -> Travel:
        given = typed(value, dict, DAYS.name)
        return format.TRAVEL.read({"forgiven": given.get("years"), "zone": given.get("zone")}, "")

    if travel := save.entries.read(DAYS.name, read, is_cache=True):
        save.put(TRAVEL, save.get(TRAVEL).merged_with(travel))
