"""The search that grids and segmentation share: which pairs of words have one ratio?"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from . import kernels
from .lexicon import MODULUS, Ints, Lexicon

# This many pairs at a time stay in the processor's cache.
_WINDOW = 1 << 18
# No ratio is commoner than that of words with the same features, so this bounds every window.
MAX_TWINS = 5_000_000


class Groups(NamedTuple):
    """Pairs of words a : b. Group i is those from bounds[i] up to bounds[i + 1]."""

    a: Ints
    b: Ints
    bounds: Ints

    @property
    def sizes(self) -> Ints:
        return np.diff(self.bounds)

    @property
    def owners(self) -> Ints:
        """The group of each pair."""
        return np.repeat(np.arange(len(self.bounds) - 1), self.sizes)

    def take(self, chosen: Ints) -> "Groups":
        """The chosen groups, in that order."""
        sizes = self.sizes[chosen]
        at = spans(self.bounds[chosen], sizes)
        return Groups(self.a[at], self.b[at], bounds_of(sizes))


class Factors(NamedTuple):
    """For each pair of words, where its stem lies."""

    cofactors: Ints
    """A hash of what stands around the stem: (ε, ly) for cordial : cordially."""
    in_a: Ints
    in_b: Ints
    length: Ints


class Windows:
    """All pairs of words, in batches such that pairs with equal differences are in the same one.

    With the words' keys sorted around a circle, a word's partners for a range of differences
    stand side by side. Half of the circle is enough, as b : a says what a : b does.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        n = len(lexicon.words)
        self.order = np.argsort(lexicon.keys, kind="stable")
        self.keys = lexicon.keys[self.order]
        self.size = max(_WINDOW, 8 * n)
        self.steps = 1 + n * n // 2 // self.size
        sizes = np.unique(self.keys, return_counts=True)[1]
        if (twins := int(sizes @ (sizes - 1))) > MAX_TWINS:
            raise ValueError(
                f"{twins:,} pairs of words have the same features; the limit is {MAX_TWINS:,}. "
                "Use fewer words or more features."
            )

    def __len__(self) -> int:
        return self.steps + 1

    def candidates(self, min_size: int) -> Iterator[tuple[Ints, Ints]]:
        """For each window, the pairs whose difference occurs `min_size` times.

        The first window has the words with no difference, in both orders.
        """
        n = len(self.keys)
        circle = np.concatenate([self.keys, self.keys + MODULUS])
        starts = np.searchsorted(circle, self.keys)
        out = np.empty((2, 2 * min(self.size, n * n) + 1), np.int64)
        for step in range(len(self)):
            below = 1 + MODULUS // 2 * step // self.steps
            while True:
                tallies = np.zeros(1 << out.shape[1].bit_length(), np.uint8)
                if (found := kernels.sieve(circle, starts, below, min_size, tallies, out)) >= 0:
                    break
                out = np.empty((2, 2 * out.shape[1]), np.int64)
            i, j = out[:, :found]
            kept = repeated(circle[j] - circle[i], min_size)
            a, b = self.order[i[kept]], self.order[j[kept] % n]
            yield a[a != b], b[a != b]


def bounds_of(sizes: Ints | list[int]) -> Ints:
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])


def spans(starts: Ints, sizes: Ints) -> Ints:
    """The ranges of these starts and sizes, end to end."""
    offsets = np.repeat(starts - np.cumsum(sizes) + sizes, sizes)
    offsets += np.arange(len(offsets))
    return offsets


def repeated(keys: Ints, min_size: int) -> Ints:
    """The places of the keys that occur `min_size` times, and rarely of some that do not.

    A key's top bits make room for its place, because numpy sorts far faster than it argsorts.
    """
    if len(keys) < min_size:
        return np.zeros(0, np.int64)
    bits = len(keys).bit_length()
    packed = keys << bits
    packed |= np.arange(len(keys))
    packed.sort()
    short = packed >> bits
    firsts = np.flatnonzero(short[min_size - 1 :] == short[: len(keys) - min_size + 1])
    # A run of equal keys shows as a run of firsts, which is min_size - 1 shorter.
    bounds = runs(firsts - np.arange(len(firsts)))
    return packed[spans(firsts[bounds[:-1]], np.diff(bounds) + min_size - 1)] & ((1 << bits) - 1)


def runs(*columns: Ints) -> Ints:
    """The bounds of the runs of equal rows."""
    changes = np.ones(len(columns[0]) + 1, bool)
    changes[1:-1] = np.logical_or.reduce([column[1:] != column[:-1] for column in columns])
    return np.flatnonzero(changes)


def ratios(lexicon: Lexicon, a: Ints, b: Ints) -> Ints:
    """A hash of each ratio a : b, which is the difference of the vectors and the distance."""
    return (lexicon.checks[a] - lexicon.checks[b] + lexicon.distances(a, b)) % MODULUS


def factorize(lexicon: Lexicon, a: Ints, b: Ints) -> Factors:
    out = np.empty((4, len(a)), np.int64)
    kernels.factor(lexicon.letters, lexicon.starts, a, b, out)
    return Factors(*out)


def group(a: Ints, b: Ints, keys: Ints, min_size: int) -> Groups:
    """Gather the pairs with equal `keys`, in their order, where there are `min_size` of them."""
    kept = np.sort(repeated(keys, min_size))
    kept = kept[np.argsort(keys[kept], kind="stable")]
    groups = Groups(a[kept], b[kept], runs(keys[kept]))
    return groups.take(np.flatnonzero(groups.sizes >= min_size))
