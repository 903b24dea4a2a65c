"""The one kind of error that is shown to a user without a traceback."""


class Problem(Exception):
    """Something that the user can put right. The message names the cause and the cure."""
