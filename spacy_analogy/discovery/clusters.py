"""Analogical clusters: sets of word pairs, any two of which are an analogy (Fam and Lepage).

A : B :: C : D holds when A - B = C - D as feature vectors, d(A, B) = d(C, D) and
d(A, C) = d(B, D), where d counts insertions and deletions.
"""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import TypedDict, Unpack

import numpy as np

from ..progress import tracked
from .cliques import cliques
from .lexicon import MODULUS, Labels, Lexicon
from .search import Groups, Windows, bounds_of, group, ratios
from .words import Words, count_words, normalize

Cluster = list[tuple[str, str]]

MAX_WORDS = 200_000
MAX_PAIRS = 20_000_000
# Windows are random samples of the ratios, so this many foretell the rest.
_FORECAST = 15


class Options(TypedDict, total=False):
    """A word's features are its characters, its affixes and its tags, in any combination."""

    focus: str | None
    """Find only what holds this word."""
    characters: bool
    affixes: Labels | None
    tags: Labels | None
    progress: bool


def find_clusters(words: Words, min_size: int = 2, **options: Unpack[Options]) -> list[Cluster]:
    """The clusters of at least `min_size` pairs, the largest first.

    At `min_size` 2, every analogy among the words lies in some cluster.

    >>> find_clusters(["walk", "walks", "jump", "jumps"])
    [[('jump', 'jumps'), ('walk', 'walks')], [('jump', 'walk'), ('jumps', 'walks')]]
    """
    search = ClusterSearch(words, min_size, **options)
    return list(search.spell(search.collect()))


def iter_clusters(words: Words, min_size: int = 2, **options: Unpack[Options]) -> Iterator[Cluster]:
    """The clusters of `find_clusters` as they are found, however many there are."""
    return iter(ClusterSearch(words, min_size, **options))


class ClusterSearch:
    """One search for clusters, with its arguments checked."""

    def __init__(
        self,
        words: Words,
        min_size: int = 2,
        *,
        focus: str | None = None,
        characters: bool = True,
        affixes: Labels | None = None,
        tags: Labels | None = None,
        progress: bool = False,
    ) -> None:
        labels = [table for table in (affixes, tags) if table is not None]
        if min_size < 2:
            raise ValueError(f"An analogy has two pairs, so the minimum size cannot be {min_size}.")
        if not characters and not labels:
            raise ValueError("Without characters, words need affixes or tags as features.")
        counts = count_words(words, limit=MAX_WORDS, job="clusters and grids")
        if focus is not None and normalize(focus) not in counts:
            raise ValueError(f"The focus {focus!r} is not one of the words.")
        self.lexicon = Lexicon(counts, characters=characters, labels=labels)
        self.focus = None if focus is None else self.lexicon.words.index(normalize(focus))
        self.min_size, self.progress = min_size, progress
        self._windows = Windows(self.lexicon)
        self._words = np.array(self.lexicon.words, object)

    def __iter__(self) -> Iterator[Cluster]:
        for _, clusters in self._batches():
            yield from self.spell(clusters)

    def spell(self, clusters: Groups) -> Iterator[Cluster]:
        pairs = list(zip(self._words[clusters.a], self._words[clusters.b], strict=True))
        return (pairs[first:end] for first, end in pairwise(clusters.bounds.tolist()))

    def collect(self) -> Groups:
        """All clusters as word numbers, the largest first."""
        batches, held, total = [], [0] * len(self._windows), 0
        for window, clusters in self._batches():
            batches.append(clusters)
            held[window] += len(clusters.a)
            total += len(clusters.a)
            forecast = median(held[:window]) * len(held) if window == _FORECAST else 0
            if max(total, forecast) > MAX_PAIRS:
                raise ValueError(
                    f"The clusters of these words come to over {MAX_PAIRS:,} pairs, which is the "
                    f"limit. Raise the minimum size from {self.min_size}, use fewer words, or "
                    "stream the clusters (iter_clusters, or grids --clusters)."
                )
        a, b, sizes = map(np.concatenate, zip(*((c.a, c.b, c.sizes) for c in batches), strict=True))
        clusters = Groups(a, b, bounds_of(sizes))
        firsts = clusters.bounds[:-1]
        return clusters.take(np.lexsort((b[firsts], a[firsts], -sizes)))

    def _batches(self) -> Iterator[tuple[int, Groups]]:
        lexicon, keys = self.lexicon, self.lexicon.keys
        windows = self._windows.candidates(self.min_size)
        if self.focus is not None:
            wanted = np.concatenate([keys - keys[self.focus], keys[self.focus] - keys]) % MODULUS
            wanted.sort()
        for i, (a, b) in enumerate(tracked(windows, "Clusters", self.progress, len(self._windows))):
            if self.focus is not None:
                differences = (keys[a] - keys[b]) % MODULUS
                kept = wanted[np.searchsorted(wanted, differences) % len(wanted)] == differences
                a, b = a[kept], b[kept]
            groups = group(a, b, ratios(lexicon, a, b), self.min_size)
            for clusters in cliques(lexicon, groups, self.min_size, self.focus):
                yield i, _oriented(lexicon, clusters)


def _oriented(lexicon: Lexicon, clusters: Groups) -> Groups:
    """Put the shorter word of each first pair on the left, or else the earlier in the alphabet."""
    a, b, bounds = clusters
    first = np.repeat(bounds[:-1], clusters.sizes)
    flip = 2 * (lexicon.lengths[a[first]] - lexicon.lengths[b[first]]) + (a[first] > b[first]) > 0
    return Groups(np.where(flip, b, a), np.where(flip, a, b), bounds)
