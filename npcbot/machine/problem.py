"""The one kind of error that is shown to a user without a traceback."""


class Problem(Exception):
    """Something that the user can put right. The message names the cause and the cure."""


def in_words(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"{error.filename or 'The system refused'}: {error.strerror or error}."
    return str(error)
