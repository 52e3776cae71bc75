"""The deals that a command line names: numbers, ranges and board files."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from ..errors import ParseError
from ..game.deal import Deal
from ..text.boards.reading import MAX_BOARD_SIZE, parse_board
from ..text.decoding import decode_text
from ..text.notation import parse_deal_number
from .terminal import printable

STANDARD_INPUT = "-"
_SPAN = r"(\d+)[-–](\d+)"

_T = TypeVar("_T")


class NamedDeal(NamedTuple):
    """A deal and its name, which is either its number or the file that it came from."""

    name: int | str
    deal: Deal


class Sources:
    """An iterable of the deals that the arguments name. Numbered deals are dealt as needed."""

    def __init__(self, words: Sequence[str]) -> None:
        # Read every argument before any work, so that a typo in the last does not waste a long run.
        self._sources = list(map(_read_source, words))
        self.count = sum(
            len(source) if isinstance(source, range) else 1 for source in self._sources
        )
        self.name_width = max(map(len, ["Deal", *map(printable, words)]))

    def __iter__(self) -> Iterator[NamedDeal]:
        for source in self._sources:
            if isinstance(source, range):
                yield from (NamedDeal(number, Deal.from_number(number)) for number in source)
            else:
                yield source


def parse_range(word: str, parse_number: Callable[[str], int]) -> range:
    """Return the range for one number, or for text such as 1-500, which includes both ends."""
    span = re.fullmatch(_SPAN, word)
    first, last = map(parse_number, span.groups() if span else (word, word))
    if first > last:
        raise ParseError(f"The range {word} runs backwards: write {last}-{first}")
    return range(first, last + 1)


def _read_source(word: str) -> range | NamedDeal:
    """Return the range of deal numbers that an argument names, or the deal in the file it names."""
    if re.fullmatch(rf"{_SPAN}|[-#]?\d+", word):
        return parse_range(word, parse_deal_number)
    return NamedDeal(word, read_file(word, parse_board, "a deal number, a range or a file"))


def read_file(name: str, parse: Callable[[str], _T], wanted: str) -> _T:
    """Return what `parse` makes of a file's text. An error names the file."""
    is_file = name != STANDARD_INPUT
    place = name if is_file else "Standard input"
    try:
        with open(name if is_file else 0, "rb", closefd=is_file) as file:
            data = file.read(MAX_BOARD_SIZE + 1)
        if len(data) > MAX_BOARD_SIZE:
            raise ParseError(f"A board may take up to {MAX_BOARD_SIZE // 1024} KB")
        return parse(decode_text(data))
    except FileNotFoundError:
        raise ParseError(f'"{name}" is not {wanted}') from None
    except OSError as error:
        raise ParseError(f"{place}: {error.strerror}") from None
    except ParseError as error:
        raise ParseError(f"{place}: {error}") from None
