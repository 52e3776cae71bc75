"""Pure functions from state to the markup of the dialog and the table."""
