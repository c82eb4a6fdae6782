"""The words that callers give, checked and counted."""

import unicodedata
from collections.abc import Iterable, Mapping
from numbers import Real

from ..errors import check_length

MAX_COUNT = 1e30

Words = Iterable[str] | Mapping[str, float]
"""A list of words, or each word's count."""


def normalize(word: str) -> str:
    if not isinstance(word, str):
        raise TypeError(f"A word is a string, not {word!r}.")
    return check_length(unicodedata.normalize("NFC", word.strip()))


def listed(words: Iterable[str]) -> Iterable[str]:
    if isinstance(words, str):
        raise TypeError("Expected a list of words, not one string. Split it first.")
    return words


def count_words(words: Words, *, limit: int, job: str) -> dict[str, float]:
    """The count of each distinct word, in NFC. Past `limit` words, the `job` is refused."""
    counts: dict[str, float] = {}
    for word in listed(words):
        count = words[word] if isinstance(words, Mapping) else 1
        if not (isinstance(count, int | Real) and 0 <= float(count) <= MAX_COUNT):
            raise ValueError(f"The count of {word!r} is {count!r}, expected 0 to {MAX_COUNT:g}.")
        if word := normalize(word):
            counts[word] = counts.get(word, 0) + float(count)
        if len(counts) > limit:
            raise ValueError(
                f"The limit for {job} is {limit:,} distinct words. Keep the most frequent ones."
            )
    return counts
