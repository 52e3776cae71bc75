"""Golf's web page: the app that runs in the browser, and the tools that build and serve it."""
