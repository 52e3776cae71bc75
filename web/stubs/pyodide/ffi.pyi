from collections.abc import Callable

class JsException(Exception):  # noqa: N818
    name: str
    message: str

def create_once_callable(function: Callable[..., object]) -> object: ...
