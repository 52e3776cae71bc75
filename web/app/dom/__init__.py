"""Thin adapters between the app and the browser. They hold no rule and no state of the game."""
