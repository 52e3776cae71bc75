"""Shipped as `sitecustomize`, which Python runs before nearly all of its imports."""

import gc

# Starting up makes no garbage worth a search. The app turns the collector back on.
gc.disable()
