class BuildError(Exception):
    """The site cannot be built or served, for a reason that the user can put right."""
