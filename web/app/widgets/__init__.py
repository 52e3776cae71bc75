"""The pieces of HTML that the table and the dialogs are built from."""
