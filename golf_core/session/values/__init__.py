"""The values that a save holds. They know nothing about how they are stored."""
