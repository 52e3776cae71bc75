"""The deals and puzzles that the game offers."""
