"""The Python that runs in the page. It runs the player's commands and works out what to show.

Only `main` and `dom` use the browser. The rest runs, and is tested, without one.
"""
