"""The cards and moves that teach a newcomer.

It is a standard Easy deal that opens with a run that turns around, and the simulated novice wins it
about half of the time.
"""

OPENING_DEAL = 364915
OPENING_MOVES = "622641d315333"
