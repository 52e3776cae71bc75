"""Hints from the caddie, which sees only what a player sees, and reviews of a player's moves."""
