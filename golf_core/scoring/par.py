"""Par."""

TRADITIONAL_PAR = 5

# Over the deal's best possible score. It puts par between a casual and an expert player.
_ALLOWANCE = 5


def par_for(best: int, traditional: bool) -> int:
    """The par of a hole whose best possible score is `best`."""
    return TRADITIONAL_PAR if traditional else best + _ALLOWANCE
