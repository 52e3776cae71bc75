"""Every command of the page under one name, as in `do.play("3")`."""

import sys

from web.app import events, host, launch  # noqa: F401 - importing them declares the commands
from web.app.commands.registry import HANDLERS
from web.app.view import page  # noqa: F401


def __getattr__(name):
    try:
        handler = HANDLERS[name.replace("_", "-")]
    except KeyError:
        raise AttributeError(name) from None
    return getattr(sys.modules[handler.__module__], name)
