"""Read and write cards, numbers, boards and JSON, as people and other programs write them."""
