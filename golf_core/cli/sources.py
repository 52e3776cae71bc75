"""The deals that a command line names: numbers, ranges and board files."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ..errors import ParseError
from ..game import Deal, Game, Rules
from ..problems import BOARD_TOO_LARGE
from ..text.boards.reading import MAX_BOARD_SIZE, parse_board
from ..text.characters import decode_text
from ..text.notation import parse_deal_number

STANDARD_INPUT = "-"
_SPAN = r"(\d+)[-–](\d+)"

_T = TypeVar("_T")


class Sources:
    """An iterable of the games that the arguments name, each with its number or file name."""

    def __init__(self, words: Sequence[str], rules: Rules) -> None:
        # Read every argument before any work, so that a typo in the last does not waste a long run.
        self._sources, self._rules = [(word, _read_source(word)) for word in words], rules
        self.count = sum(len(each) if isinstance(each, range) else 1 for _, each in self._sources)
        self.name_width = max(map(len, ["Deal", *words]))

    def __iter__(self) -> Iterator[tuple[int | str, Game]]:
        for word, source in self._sources:
            if isinstance(source, range):
                yield from ((number, Game(number, self._rules)) for number in source)
            else:
                yield word, Game(source, self._rules)


def parse_range(word: str, parse_number: Callable[[str], int]) -> range:
    """Return the range for one number, or for text such as 1-500, which includes both ends."""
    span = re.fullmatch(_SPAN, word)
    first, last = map(parse_number, span.groups() if span else (word, word))
    if first > last:
        raise ParseError(f"The range {word} runs backwards: write {last}-{first}")
    return range(first, last + 1)


def _read_source(word: str) -> range | Deal:
    """Return the range of deal numbers that an argument names, or the deal in the file it names."""
    if re.fullmatch(rf"{_SPAN}|[-#]?\d+", word):
        return parse_range(word, parse_deal_number)
    return read_file(word, parse_board, "a deal number, a range or a file")


def read_file(name: str, parse: Callable[[str], _T], wanted: str = "a file") -> _T:
    """Return what `parse` makes of a file's text. An error names the file."""
    is_file = name != STANDARD_INPUT
    place = name if is_file else "Standard input"
    try:
        with open(name if is_file else 0, "rb", closefd=is_file) as file:
            data = file.read(MAX_BOARD_SIZE + 1)
        if len(data) > MAX_BOARD_SIZE:
            raise ParseError(BOARD_TOO_LARGE, kilobytes=MAX_BOARD_SIZE // 1024)
        return parse(decode_text(data))
    except FileNotFoundError:
        raise ParseError(f'"{name}" is not {wanted}') from None
    except OSError as error:
        raise ParseError(f"{place}: {error.strerror}") from None
    except ParseError as error:
        raise ParseError(f"{place}: {error}") from None
