from collections.abc import Callable
from typing import Any

document: Any
window: Any

def when(event_type: str, selector: Any) -> Callable[[Callable[[Any], object]], object]: ...
