"""The analogies that change one edge of a word, and their C-rules (Lavallée and Langlais).

Pairs with the same cofactors are all in analogy with each other: cordially : cordial ::
appreciatively : appreciative. Only words that share a stem are paired, so time is linear.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..progress import tracked
from .lexicon import Ints, Lexicon
from .rules import MAX_AFFIX, MIN_STEM, Rule, edges
from .search import Groups, factorize, group, spans

# What a rule may put in place of an affix: "ies" by "y", "ation" by "ed".
_MAX_REPLACEMENT = 3
# A stem's shortest words stand for the rest, or a common one would be paired quadratically.
_MAX_BASES = 12


class Series(NamedTuple):
    """A rule and the pairs that it relates, as places in the sorted words."""

    rule: Rule
    bases: Ints
    derived: Ints


def find_series(lexicon: Lexicon, min_size: int, progress: bool) -> Iterator[Series]:
    """Each rule that relates `min_size` pairs or more."""
    for is_prefix in tracked((False, True), "Analogies", progress):
        applicable = Counter(affix for word in lexicon.words for affix in edges(word, is_prefix))
        bases, derived = _neighbours(lexicon, is_prefix)
        series = group(bases, derived, factorize(lexicon, bases, derived).cofactors, min_size)
        for affix, replacement, at in _cofactors(lexicon, series, is_prefix):
            size = at.stop - at.start
            rule = Rule(affix, replacement, is_prefix, size, size / applicable[affix])
            yield Series(rule, series.a[at], series.b[at])


def _cofactors(
    lexicon: Lexicon, series: Groups, is_prefix: bool
) -> Iterator[tuple[str, str, slice]]:
    """The affix and the replacement of each series that changes this edge and no other."""
    a, b = series.a[series.bounds[:-1]], series.b[series.bounds[:-1]]
    _, in_a, in_b, length = factorize(lexicon, a, b)
    if is_prefix:
        fits = (in_a + length == lexicon.lengths[a]) & (in_b + length == lexicon.lengths[b])
    else:
        fits = (in_a == 0) & (in_b == 0)
    found = np.stack([a, b, length, series.bounds[:-1], series.bounds[1:]], axis=1)
    for i, j, stem, first, end in found[fits].tolist():
        rest = slice(-stem) if is_prefix else slice(stem, None)
        yield lexicon.words[j][rest], lexicon.words[i][rest], slice(first, end)


def _neighbours(lexicon: Lexicon, is_prefix: bool) -> tuple[Ints, Ints]:
    """The pairs of a shorter and a longer word that differ at this edge only."""
    words = [word[::-1] for word in lexicon.words] if is_prefix else lexicon.words
    numbers: dict[str, int] = {}
    cuts = []
    for size in range(MAX_AFFIX + 1):
        owners = np.flatnonzero(lexicon.lengths - size >= MIN_STEM)
        stems = [words[i][: len(words[i]) - size] for i in owners.tolist()]
        if size <= _MAX_REPLACEMENT:
            found = [numbers.setdefault(stem, len(numbers)) for stem in stems]
        else:
            found = [numbers.get(stem, -1) for stem in stems]
        at = lexicon.starts[owners] + size - 1 if is_prefix else lexicon.starts[owners + 1] - size
        letters = lexicon.letters[at].astype(np.int64) if size else np.full(len(owners), -1)
        cuts.append(np.stack([np.array(found, np.int64), owners, letters]))

    # Two words that are both cut short must share a letter more, or most pairs would be chance.
    bases = np.concatenate(
        [
            cut[:, lexicon.lengths[cut[1]] - size >= MIN_STEM + (size > 0)]
            for size, cut in enumerate(cuts[: _MAX_REPLACEMENT + 1])
        ],
        axis=1,
    )
    stem, base, follower = bases[:, np.argsort(bases[0], kind="stable")]
    pairs = []
    for own_stem, owners, letters in cuts[1:]:
        firsts = np.searchsorted(stem, own_stem)
        sizes = np.minimum(np.searchsorted(stem, own_stem, "right") - firsts, _MAX_BASES)
        at, derived = spans(firsts, sizes), np.repeat(owners, sizes)
        # If the next letters are equal, the pair has a longer stem and is found there.
        kept = follower[at] != np.repeat(letters, sizes)
        kept &= lexicon.lengths[base[at]] < lexicon.lengths[derived]
        pairs.append(np.stack([base[at[kept]], derived[kept]]))
    shorter, longer = np.concatenate(pairs, axis=1)
    return shorter, longer
