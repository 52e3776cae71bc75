"""Boards as text. Reading goes from `tokens` to `lines` to `piles`, and `faults` checks them."""
