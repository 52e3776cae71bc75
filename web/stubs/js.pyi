from typing import Any

# The browser's global object.
def __getattr__(name: str) -> Any: ...
