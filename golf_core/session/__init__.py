"""One player's holes from visit to visit. It knows no browser."""
