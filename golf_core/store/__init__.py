"""Keep a player's history and other values in a storage, and move them through files.

Nothing here knows of the table. The session declares its own values as a `Row` with a type.
"""
