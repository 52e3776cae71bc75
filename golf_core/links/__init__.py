"""Read and write links, which can hold a game, its moves and a friend's challenge."""

from .challenge import MAX_NAME_SIZE, clean_name, to_challenge
from .link import (
    Link,
    Puzzle,
    Series,
    cards_link,
    challenge_link,
    format_link,
    parse_link,
    parse_series,
    round_link,
)
from .query import parse_query, without_challenge, without_game_parameters, without_parameters
