"""The Python that runs in the page: commands in, a view out.

Only `main` and `dom` know the browser. The rest runs, and is tested, without one.
"""
