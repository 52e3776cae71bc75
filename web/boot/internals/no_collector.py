"""Shipped as `sitecustomize`. Starting up makes no garbage worth a search."""

import gc

gc.disable()
