"""Every word that the page's Python shows or says.

Each text is a `Phrase` or a `Plural`: a whole sentence or label, with named blanks. Sentences may
be put side by side, but never built from parts. docs/languages.md says how they are
translated.
"""
