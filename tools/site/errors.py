class BuildError(Exception):
    """The build cannot go on. The message is written for the operator."""
