"""Read the query, which is the part of an address after its `?`, as names and values."""

import re
import unicodedata
from urllib.parse import parse_qsl, unquote, unquote_plus, urlencode

from ..text.notation import plain_digits

MAX_LINK_SIZE = 4096

TARGETS = ("deal", "board", "daily", "course", "puzzle", "tour")
_RIVAL = ("rival-moves", "rival-assisted", "reply-to", "reply-to-assisted")
_OPTIONS = ("holes", "level", "rules", "must-play", "open", "moves", "replay")
GAME_PARAMETERS = (*TARGETS, *_OPTIONS, *_RIVAL)
_NAMES = ("rival", "reply-to-name")  # Their values are not tidied, as they may hold any text.
_VISIT_PARAMETERS = ("theme", "look", "embed", "advice", "lang")
_TIDIED = (*GAME_PARAMETERS, *_VISIT_PARAMETERS)

_ESCAPED_AMPERSAND = "(?i)&(?:amp(?:;|%3B))+"  # An "&" that was HTML-escaped once or more.
# Golf's values have no punctuation, symbols, or letters of scripts that are written without case.
_SENTENCE_CATEGORIES = ("P", "S", "Lo", "Lm")
# The exceptions join words, numbers or moves, as in "dead-king", "1,234" or a mistyped "3,d,2".
_VALUE_GOES_ON = re.compile(
    r"(?i)[-_+]\s*[a-z]|(?![(\[{])[!-~]\s*(?:\d|d+(?![a-z]))|[\u2019\u066c\uff0c]\d{3}"
)


def without_game_parameters(query: str) -> str:
    """Return the query without the parameters that choose a game. Others, such as `theme`, stay."""
    return without_parameters(query, *_NAMES, *GAME_PARAMETERS)


def without_challenge(query: str) -> str:
    """Return the query without any player's name or moves. One that has none is not changed."""
    names = (*_NAMES, *_RIVAL)
    return without_parameters(query, *names) if parse_query(query).keys() & names else query


def without_parameters(query: str, *names: str) -> str:
    given = parse_query(query)
    return urlencode({name: value for name, value in given.items() if name not in names})


def parse_query(query: str) -> dict[str, str]:
    """Return a query's parameters, undoing the damage that chat and mail programs do to a link.

    Parameters that are not Golf's are not tidied.
    """
    text = query[:MAX_LINK_SIZE].removeprefix("?")
    if "=" not in text:  # The query was percent-encoded one time too many.
        text = unquote(text)
    given = {}
    for name, value in _split_query(text):
        tidy_name = _tidy_name(name)
        if tidy_name in _TIDIED:
            given[tidy_name] = _without_spaces(_before_sentence(plain_digits(value)))
        else:
            given[name] = value
    return given


def _split_query(text: str) -> list[tuple[str, str]]:
    """Return each name and value in a query.

    A tracker may be tacked on with a second `?`, which ends the value of one of Golf's parameters.
    In another program's parameter a `?` is part of the value, which may be a whole address.
    """
    parts = []
    for part in re.sub(_ESCAPED_AMPERSAND, "&", text).split("&"):
        while "?" in part and not _is_foreign(part.partition("?")[0]):
            first, _, part = part.partition("?")
            parts.append(first)
        parts.append(part)
    return parse_qsl("&".join(parts), keep_blank_values=True)


def _is_foreign(part: str) -> bool:
    """Return whether this `name=value` has a name that Golf does not use."""
    name, equals, _ = part.partition("=")
    return bool(equals) and _tidy_name(unquote_plus(name)) not in (*_TIDIED, *_NAMES)


def _tidy_name(name: str) -> str:
    return _without_spaces(plain_digits(name)).lower()


def _before_sentence(value: str) -> str:
    """Return a value without the end of the sentence that the link is in, or any that follow."""
    for place, char in enumerate(value):
        is_outside = unicodedata.category(char).startswith(_SENTENCE_CATEGORIES)
        if is_outside and not _VALUE_GOES_ON.match(value, place):
            # A value that begins with such a character is wrong, and must not pass for a blank one.
            return value[:place] or (value if re.search("[^\\W_]", value) else "")
    return value


def _without_spaces(text: str) -> str:
    """Return the text without the white space that line wrapping adds."""
    return "".join(text.split())
