"""Which deals the game offers."""
