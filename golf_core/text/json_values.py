"""JSON from outside, read within limits and checked for its types."""

import json
import re
from collections.abc import Container
from itertools import accumulate
from typing import TypeVar

from .. import problems
from ..errors import ParseError, quote

_T = TypeVar("_T")

_MAX_DEPTH = 16
_STRINGS_AND_SCALARS = r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++'


def parse_json(text: str, limit: int) -> object:
    if len(text) > limit:
        raise ParseError(problems.TOO_LONG, limit=limit)
    if _is_too_deep(text):
        raise ParseError(problems.FOREIGN_JSON)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ParseError(problems.NOT_JSON, line=error.lineno, column=error.colno) from None
    except ValueError:  # A number with thousands of digits.
        raise ParseError(problems.FOREIGN_JSON) from None


def _is_too_deep(text: str) -> bool:
    """Deep nesting overflows the browser's stack, which ends Python instead of raising."""
    if text.count("[") + text.count("{") <= _MAX_DEPTH:
        return False
    brackets = re.sub(_STRINGS_AND_SCALARS, "", text, flags=re.DOTALL)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return any(depth > _MAX_DEPTH for depth in depths)


def format_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def typed(value: object, wanted: type[_T], field: str) -> _T:
    # Not isinstance, which takes True for a number.
    if type(value) is not wanted:
        raise bad_field(field, value)
    return value


def matching(value: object, pattern: str, field: str) -> str:
    text = typed(value, str, field)
    if not re.fullmatch(pattern, text):
        raise bad_field(field, value)
    return text


def number_in(value: object, allowed: Container[int], field: str) -> int:
    number = typed(value, int, field)
    if number not in allowed:
        raise bad_field(field, value)
    return number


def bad_field(field: str, value: object) -> ParseError:
    problem = problems.NO_FIELD if value is None else problems.BAD_FIELD
    return ParseError(problem, field=field, given=quote(value))
