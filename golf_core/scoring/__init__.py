"""Par, records, rounds and statistics."""
