"""Par, and the best possible score."""
