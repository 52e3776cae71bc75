"""The exact solver, which sees the stock. docs/solver.md explains it."""
