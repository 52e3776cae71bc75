"""A player's history, which is a set of tries that only grows, and all that follows from it.

Nothing here knows of the storage, the table or links.
"""
