"""Read and write boards. A board is a whole deal written as text.

Reading has four stages. `tokens` splits a line into labels and cards, `lines` picks out the lines
that belong to the board, `piles` sorts their cards into piles, and `faults` checks the result.
`in_play` reads a table from the middle of a game, which has no stock.
"""
