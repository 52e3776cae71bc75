"""Pure functions from the app to what the page shows."""
