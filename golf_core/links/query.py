"""The part of an address after its `?`, as named values."""

import re
from urllib.parse import parse_qsl, unquote, urlencode

from ..text.digits import plain_digits

MAX_LINK_SIZE = 4096

TARGETS = ("deal", "board", "daily", "course", "puzzle")
_RIVAL = ("rival-moves", "rival-assisted")
GAME_PARAMETERS = (*TARGETS, "holes", "level", "rules", "must-play", "moves", "replay", *_RIVAL)
RIVAL_NAME = "rival"  # The one value that is not tidied, as it may hold any text.
_VISIT_PARAMETERS = ("theme", "embed", "advice", "lang")

# An & that was escaped as HTML, and the second ? of a tracker that was tacked on.
_SEPARATOR = "(?i)&(?:amp(?:;|%3B))+|[?]"
# The end of the sentence, the quotation or the emphasis that held the link.
_CLOSING_MARKS = ".,;:!?)]}>'\"*_~`|/\\…»’”。、」\uff01\uff09\uff0c\uff1f\u060c\u061f"


def without_link(query: str) -> str:
    """The query with only what does not choose a game, such as `embed` and `theme`."""
    return without_parameters(query, RIVAL_NAME, *GAME_PARAMETERS)


def without_parameters(query: str, *names: str) -> str:
    given = parse_query(query)
    return urlencode({name: value for name, value in given.items() if name not in names})


def parse_query(query: str) -> dict[str, str]:
    """Forgives what chat and mail programs do to a link. Other parameters stay as they came."""
    text = query[:MAX_LINK_SIZE].removeprefix("?")
    if "=" not in text:  # It was escaped once too often.
        text = unquote(text)
    given = {}
    for name, value in parse_qsl(re.sub(_SEPARATOR, "&", text), keep_blank_values=True):
        tidy_name = _unbroken(name).lower()
        if tidy_name in (*GAME_PARAMETERS, *_VISIT_PARAMETERS):
            given[tidy_name] = _unbroken(value).rstrip(_CLOSING_MARKS)
        else:
            given[name] = value
    return given


def _unbroken(text: str) -> str:
    """Without the spaces and line ends where a long link was wrapped."""
    return "".join(plain_digits(text).split())
