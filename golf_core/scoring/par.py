"""Par, and golf's words for a score."""

TRADITIONAL_PAR = 5

# Over the deal's best possible score. It puts par between a casual and an expert player.
_ALLOWANCE = 5

_WORDS = {
    -3: "albatross",
    -2: "eagle",
    -1: "birdie",
    0: "par",
    1: "bogey",
    2: "double bogey",
    3: "triple bogey",
}


def par_for(best: int, traditional: bool) -> int:
    """The par of a hole whose best possible score is `best`."""
    return TRADITIONAL_PAR if traditional else best + _ALLOWANCE


def golf_word(to_par: int) -> str:
    """A result as a golfer would say it: "birdie", "par", "5 over par"."""
    return _WORDS.get(to_par) or f"{abs(to_par)} {'over' if to_par > 0 else 'under'} par"
