"""Commands that write parts of the project. They do not ship."""
