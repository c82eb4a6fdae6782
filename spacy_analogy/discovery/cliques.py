"""From pairs with one ratio to clusters, in which any two pairs can also exchange their means.

That relation is not transitive, so a cluster is a clique of it, and cliques are found greedily.
"""

from collections.abc import Iterator

import numpy as np

from . import kernels
from .lexicon import Ints, Lexicon
from .search import Groups, bounds_of, factorize, group, runs

# Listing every analogy of a group takes a bit for each two of its pairs, twice.
MAX_GROUP = 50_000
_BATCH = 100_000


def cliques(lexicon: Lexicon, groups: Groups, min_size: int, focus: int | None) -> Iterator[Groups]:
    """Clusters that share no pair. At `min_size` 2, more follow until they hold every analogy."""
    groups = _ranked(lexicon, groups, focus)
    a, b, bounds = groups
    mirrors = _mirrors(lexicon, a, b)
    seeds, scratch = np.full(len(a), -1), np.empty((6, groups.sizes.max(initial=0)), np.int64)
    text = (lexicon.letters, lexicon.starts, lexicon.masks)
    kernels.partition(*text, a, b, mirrors, bounds, min_size, scratch, seeds)
    seeds = np.where(seeds < 0, np.arange(len(a)), seeds)
    starters = np.ones(len(a), bool) if focus is None else (a == focus) | (b == focus)
    wanted = starters[seeds]
    yield group(a[wanted], b[wanted], seeds[wanted], min_size)
    if min_size > 2:
        return
    split = np.unique(groups.owners[seeds != bounds[groups.owners]])
    members: list[int] = []
    sizes: list[int] = []
    for i in split[groups.sizes[split] > 2].tolist():
        first, end = bounds[i : i + 2].tolist()
        at = slice(first, end)
        graph, images = _graph(lexicon, a[at], b[at]), (mirrors[at] - first).tolist()
        for clique in _cover(graph, seeds[at].tolist(), images, int(starters[at].sum())):
            members += [first + member for member in clique]
            sizes.append(len(clique))
            if len(members) > _BATCH:
                yield Groups(a[members], b[members], bounds_of(sizes))
                members, sizes = [], []
    yield Groups(a[members], b[members], bounds_of(sizes))


def _ranked(lexicon: Lexicon, groups: Groups, focus: int | None) -> Groups:
    """Put first the pairs that make a group's commonest change, lest a chance pair split them."""
    (a, b, bounds), owners = groups, groups.owners
    changes = factorize(lexicon, a, b).cofactors + owners
    order = np.argsort(changes)
    sizes = np.diff(runs(changes[order]))
    ranks = np.empty(len(a), np.int64)
    ranks[order] = np.repeat(sizes, sizes)
    if focus is not None:
        ranks[(a == focus) | (b == focus)] = len(a) + 1
    # Each key is two numbers in one, as a sort on four takes twice as long.
    order = np.lexsort((a * len(lexicon.words) + b, owners * (len(a) + 2) - ranks))
    return Groups(a[order], b[order], bounds)


def _mirrors(lexicon: Lexicon, a: Ints, b: Ints) -> Ints:
    """Where b : a stands, if it has the ratio of a : b, as anagrams do; else where a : b does."""
    if not len(a) or lexicon.keys[a[0]] != lexicon.keys[b[0]]:
        return np.arange(len(a))
    mirrors = np.empty(len(a), np.int64)
    mirrors[np.lexsort((a, b))] = np.lexsort((b, a))
    return mirrors


def _graph(lexicon: Lexicon, a: Ints, b: Ints) -> list[int]:
    """For each pair, the set of other pairs that it can exchange means with, as bits."""
    n = len(a)
    if n > MAX_GROUP:
        raise ValueError(
            f"{n:,} pairs of words have one ratio; the limit at a minimum size of 2 is "
            f"{MAX_GROUP:,}. Raise the minimum size, or use fewer words."
        )
    graph: list[int] = []
    step = 1 + _BATCH // n
    for first in range(0, n, step):
        rows, columns = np.divmod(np.arange(first * n, min(first + step, n) * n), n)
        agree = lexicon.distances(a[rows], a[columns]) == lexicon.distances(b[rows], b[columns])
        bits = np.packbits((agree & (rows != columns)).reshape(-1, n), axis=1, bitorder="little")
        graph += [int.from_bytes(row.tobytes(), "little") for row in bits]
    return graph


def _cover(
    graph: list[int], seeds: list[int], mirrors: list[int], starters: int
) -> Iterator[list[int]]:
    """Cliques for the edges of the first `starters` pairs, but for those inside one seed's set."""
    left = list(graph)

    def cross_out(clique: list[int]) -> None:
        for members in {tuple(clique), tuple(mirrors[member] for member in clique)}:
            others = ~sum(1 << member for member in members)
            for member in members:
                left[member] &= others

    found: dict[int, list[int]] = {}
    for pair, seed in enumerate(seeds):
        found.setdefault(seed, []).append(pair)
    for clique in found.values():
        cross_out(clique)
    for pair in range(starters):
        while left[pair]:
            clique, free = [pair], graph[pair]
            while free:
                best = free & left[pair] or free
                clique.append((best & -best).bit_length() - 1)
                free &= graph[clique[-1]]
            cross_out(clique)
            yield sorted(clique)
