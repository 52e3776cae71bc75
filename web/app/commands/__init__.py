"""The commands of the table. Those that belong to one dialog are declared in its module."""
