"""Read and write the save. docs/formats.md describes what is written."""
