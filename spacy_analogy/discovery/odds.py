"""How likely a word is as a root, and as the base of another. Learning and analysis share this.

The constants were set on the train samples of Morpho Challenge 2010, for all languages at once.
"""

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Odds = TypeVar("Odds", float, Floats)

EDGE = "\n"
_SMOOTHING = 0.5
# Keeps the longest words from underflow.
_FLOOR = 1e-250
# A list has a word only once, however likely its letters: as a root, a word has at most this
# share of the chance that every word would have if all were alike. Else "cats" would be a root.
_ROOT_CAP = 0.1
_BASE_POWER = 0.1
_RARITY_POWER, _SLIP = 0.3, 0.05


def as_root(spelling: Odds, n_words: int) -> Odds:
    """The chance of a root, from that of its letters."""
    return 1 / (1 / (spelling + _FLOOR) + n_words / _ROOT_CAP)


def as_bases(counts: Floats) -> Floats:
    """The chance that a rule applies to each word. Common words have a little more."""
    shares = counts**_BASE_POWER
    return shares / shares.sum()


def rarity(ratio: Odds) -> Odds:
    """The trust in a base with this `ratio` of its derived word's count, if that is below 1.

    "thi" is no base of "this", and the slip "happines" is none of "happiness".
    """
    return ratio**_RARITY_POWER * ratio / (ratio + _SLIP)


def positive(counts: Mapping[str, float]) -> dict[str, float]:
    """A word that was never counted is as rare as the rarest that was."""
    least = min(filter(None, counts.values()), default=1)
    return {word: count or least for word, count in counts.items()}


class Spelling:
    """A model of roots in which each letter depends on the one before it."""

    def __init__(self, counts: Mapping[str, float]) -> None:
        totals: dict[str, float] = defaultdict(float)
        for pair, count in counts.items():
            totals[pair[0]] += count
        spare = _SMOOTHING * max(len(totals), 1)
        self._seen = {p: (n + _SMOOTHING) / (totals[p[0]] + spare) for p, n in counts.items()}
        self._unseen = _SMOOTHING / (sum(totals.values()) / max(len(totals), 1) + spare)

    def of_pair(self, pair: str) -> float:
        return self._seen.get(pair, self._unseen)

    def of_word(self, word: str) -> float:
        get, unseen, text = self._seen.get, self._unseen, f"{EDGE}{word}{EDGE}"
        return math.prod([get(text[i : i + 2], unseen) for i in range(len(word) + 1)])
