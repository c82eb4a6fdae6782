"""The known forms that a new word differs from at one edge only."""

from bisect import bisect_left
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import Indel

_REACH = 4
_MOST_FOUND = 3
_LEAST_LIKENESS = 0.7


class Neighbours:
    def __init__(self, forms: Iterable[str]) -> None:
        self._forwards = sorted(set(forms))
        self._backwards = sorted(form[::-1] for form in self._forwards)

    def of(self, word: str) -> list[str]:
        """The most alike of the forms that begin or end as `word` does."""
        near = _around(self._forwards, word)
        near += [form[::-1] for form in _around(self._backwards, word[::-1])]
        found = process.extract(
            word,
            list(dict.fromkeys(near)),
            scorer=Indel.normalized_similarity,
            limit=_MOST_FOUND,
            score_cutoff=_LEAST_LIKENESS,
        )
        return [form for form, _, _ in found]


def _around(words: list[str], word: str) -> list[str]:
    place = bisect_left(words, word)
    return words[max(place - _REACH, 0) : place + _REACH]
