"""Encode an increasing list of numbers as short text.

The text holds the gaps between the numbers, in base 26 with letters for digits. A capital letter
marks the last digit of a gap. So "BbAC" holds the gaps 1, 26 and 2, which give the numbers 1, 27
and 29.
"""

from collections.abc import Iterable
from itertools import pairwise

_DIGITS = "abcdefghijklmnopqrstuvwxyz"
_BASE = len(_DIGITS)


def format_gaps(numbers: Iterable[int]) -> str:
    """Return the text that encodes these increasing numbers."""
    return "".join(_format_gap(later - earlier) for earlier, later in pairwise([0, *numbers]))


def _format_gap(gap: int) -> str:
    text = _DIGITS[gap % _BASE].upper()
    while gap := gap // _BASE:
        text = _DIGITS[gap % _BASE] + text
    return text


def parse_gaps(text: str) -> tuple[int, ...]:
    """Return the numbers that `format_gaps` encoded in this text."""
    numbers = []
    number = gap = 0
    for letter in text:
        gap = gap * _BASE + _DIGITS.index(letter.lower())
        if letter.isupper():
            number, gap = number + gap, 0
            numbers.append(number)
    return tuple(numbers)
