from collections.abc import Callable, Iterable
from typing import Any

class JsProxy:
    def __getattr__(self, name: str) -> Any: ...

class JsException(Exception):  # noqa: N818
    name: str
    message: str

class JsNull: ...

jsnull: JsNull

def create_proxy(obj: object, /) -> Any: ...
def create_once_callable(obj: Callable[..., object], /) -> Any: ...
def to_js(
    obj: object, /, *, dict_converter: Callable[[Iterable[Any]], Any] | None = None
) -> Any: ...
