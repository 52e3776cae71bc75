"""How a session is kept. docs/formats.md describes what is written."""
