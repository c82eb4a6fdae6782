"""A word list as arrays, in which the ratio of two words is one subtraction."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from . import kernels
from .words import normalize

Labels = Mapping[str, Iterable[str]]
"""Each word's affixes, or its morphosyntactic tags."""
Ints = NDArray[np.int64]

# Hashes lie below this, so that two turns around it still fit a signed integer.
MODULUS = 1 << 62


class Lexicon:
    """Distinct words, each with two hashes of its feature vector (Fam and Lepage, section III).

    A hash is the sum of a random number for each feature, so vectors with equal differences have
    hashes with equal differences. `keys` finds such pairs, and `checks` confirms them.
    """

    def __init__(
        self, words: Iterable[str], *, characters: bool = True, labels: Iterable[Labels] = ()
    ) -> None:
        self.words = sorted(words)
        self.lengths = np.fromiter(map(len, self.words), np.int64, len(self.words))
        self.starts = np.concatenate([[0], np.cumsum(self.lengths)])
        points = np.frombuffer("".join(self.words).encode("utf-32-le", "surrogatepass"), np.uint32)
        alphabet, letters = np.unique(points, return_inverse=True)
        self.letters = letters.astype(np.uint32)
        self.masks = np.zeros((len(alphabet), 2), np.uint64)

        random = np.random.default_rng(0)
        hashes = np.zeros((2, len(self.words)), np.int64)
        if characters and self.words:
            codes = random.integers(MODULUS, size=(2, len(alphabet)))
            hashes += np.add.reduceat(codes[:, letters], self.starts[:-1], axis=1)
        for table in labels:
            for members in self._members(table):
                hashes[:, members] += random.integers(MODULUS, size=(2, 1))
        self.keys, self.checks = hashes % MODULUS

    def _members(self, table: Labels) -> list[list[int]]:
        """For each label, the words that have it."""
        own = {normalize(word): labels for word, labels in table.items()}
        members: dict[str, list[int]] = {}
        for i, word in enumerate(self.words):
            labels = own.get(word, ())
            for label in {labels} if isinstance(labels, str) else set(labels):
                members.setdefault(label, []).append(i)
        return [members[label] for label in sorted(members)]

    def distances(self, a: Ints, b: Ints) -> Ints:
        """The number of insertions and deletions from each word of `a` to its word of `b`."""
        out = np.empty(len(a), np.int64)
        kernels.measure(self.letters, self.starts, self.masks, a, b, out, len(a))
        return out
