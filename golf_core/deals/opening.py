"""The deal and the opening moves that teach the game to a newcomer.

The deal is Easy under the standard rules. Its first run changes direction, and the simulated novice
wins it about half of the time.
"""

OPENING_DEAL = 364915
OPENING_MOVES = "622641d315333"
