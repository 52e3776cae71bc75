"""Read untrusted JSON, with limits on its size and depth, and check the types of its values."""

import json
import re
from itertools import accumulate
from typing import TypeVar

from .. import problems
from ..errors import ParseError, quote

_T = TypeVar("_T")

format_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

_MAX_DEPTH = 16
_STRINGS_AND_SCALARS = r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++'


def parse_json(text: str, limit: int) -> object:
    """Return the value of JSON text, or raise `ParseError` if it is bad, too long or too deep."""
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
    """Return whether the text nests brackets more than `_MAX_DEPTH` deep.

    This is checked before parsing, because deep nesting overflows the browser's stack. That ends
    Python instead of raising an exception.
    """
    if text.count("[") + text.count("{") <= _MAX_DEPTH:
        return False
    brackets = re.sub(_STRINGS_AND_SCALARS, "", text, flags=re.DOTALL)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return any(depth > _MAX_DEPTH for depth in depths)


def typed(value: object, wanted: type[_T], field: str) -> _T:
    """Return `value` if its type is exactly `wanted`, or raise an error that names the field."""
    # `isinstance` would accept True as an int.
    if type(value) is not wanted:
        raise bad_field(field, value)
    return value


def bad_field(field: str, value: object) -> ParseError:
    """Return the error for a field that has a bad value, or that is missing if `value` is None."""
    problem = problems.NO_FIELD if value is None else problems.BAD_FIELD
    return ParseError(problem, field=field, given=quote(value))
