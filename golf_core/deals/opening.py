"""The cards and moves that teach a newcomer.

Of the standard Easy deals that open with a run that turns around, the simulated novice wins this
one most often.
"""

OPENING_DEAL = 364915
OPENING_MOVES = "622641d315333"
