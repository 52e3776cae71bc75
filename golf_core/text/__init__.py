"""Cards, numbers and boards as people and other programs write them."""
