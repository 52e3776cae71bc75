"""Functions that describe the page, given the app. They never read or write the storage."""
