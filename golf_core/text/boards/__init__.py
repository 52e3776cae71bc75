"""Boards as text. Reading goes from `words` to `lines` to `piles`, and `faults` checks them."""
