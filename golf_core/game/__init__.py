"""Cards, rules, deals, positions and games.

Which card goes on which is stated here alone. The searches and the simulated players apply Must
play themselves, for speed, and tests hold them to `Position`.
"""
