class JsException(Exception):  # noqa: N818
    name: str
    message: str
