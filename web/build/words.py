"""Have the page's own code speak another language while the build runs it."""

from collections.abc import Iterator
from contextlib import contextmanager

from golf_core.messages import Language


@contextmanager
def using(language: Language) -> Iterator[None]:
    """Use this language for a `with` block, and then go back to the one before."""
    before, Language.current = Language.current, language
    try:
        yield
    finally:
        Language.current = before
