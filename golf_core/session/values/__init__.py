"""What a save holds, as values that know nothing of where they are kept."""
