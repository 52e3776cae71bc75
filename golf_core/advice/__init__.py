"""The caddie, which sees only what a player sees, and verdicts on a hole."""
