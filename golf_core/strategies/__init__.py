"""Strategies, which play by what a player can see, and how to measure one."""
