"""The exact solver, which knows the order of the stock. docs/solver.md explains how it works."""
