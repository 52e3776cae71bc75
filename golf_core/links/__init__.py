"""What an address can say: a game, its moves and a friend's challenge."""
