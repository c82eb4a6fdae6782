"""The errors that this package raises on purpose, and the limits behind some of them."""

MAX_WORD_LENGTH = 100
MAX_BATCH = 10_000_000
"""Words in one call. A call holds all its answers at once."""
MAX_FILE_SIZE = 300_000_000
"""Characters of a file that is read whole: about eight million rows."""


class DataError(ValueError):
    """A data file cannot be used. The message names the file, the line and the cause."""


class ModelError(OSError):
    """A model is missing, damaged or in a newer format."""


class NoSuchForm(LookupError):
    """The requested form does not exist. The message gives the reason."""


def check_length(word: str) -> str:
    """Return `word`, or refuse it if it is longer than any real one."""
    if len(word) > MAX_WORD_LENGTH:
        raise ValueError(
            f"{word[:20]!r}... has {len(word):,} characters; the limit is {MAX_WORD_LENGTH}."
        )
    return word
