"""Read and write links, which can hold a game, its moves and a friend's challenge."""
