"""Analogical grids: tables in which any four filled corners are an analogy (Fam and Lepage)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Unpack

import numpy as np

from ..progress import tracked
from . import kernels
from .board import COLUMN, ROW, Board, Line
from .clusters import Cluster, ClusterSearch, Options
from .search import bounds_of
from .words import Words


@dataclass(frozen=True, slots=True)
class Grid:
    """Words in rows and columns. None is a hole: a form that the list lacks."""

    rows: list[list[str | None]]

    @property
    def size(self) -> int:
        """The number of cells, holes included."""
        return len(self.rows) * len(self.rows[0])

    @property
    def saturation(self) -> float:
        """The share of cells that are filled, from 0 to 1."""
        return (self.size - sum(row.count(None) for row in self.rows)) / self.size

    def __str__(self) -> str:
        return " :: ".join(" : ".join(map(str, row)) for row in self.rows)


def find_grids(
    words: Words, min_size: int = 2, *, min_saturation: float = 0.5, **options: Unpack[Options]
) -> list[Grid]:
    """The grids built from clusters of at least `min_size` pairs, those with most words first.

    The largest free cluster starts a grid. Others join it as rows or columns, the largest first,
    while the share of filled cells stays at `min_saturation` or above.
    """
    if not 0 <= min_saturation <= 1:
        raise ValueError(f"The minimum saturation is a share from 0 to 1, not {min_saturation}.")
    builder = _Builder(ClusterSearch(words, min_size, **options), min_saturation)
    return [grid for _, grid in sorted(builder.grids(), key=lambda found: -found[0])]


class _Builder:
    """Side 2i is the first words of cluster i, and side 2i + 1 its second words."""

    def __init__(self, search: ClusterSearch, min_saturation: float) -> None:
        self.search, self.min_saturation = search, min_saturation
        self.clusters = clusters = search.collect()
        self.words = search.lexicon.words
        self.numbers = {word: i for i, word in enumerate(self.words)}
        self.hashes = dict(zip(self.words, search.lexicon.checks.tolist(), strict=True))
        members = np.stack([clusters.a, clusters.b], axis=1).ravel()
        sides = (2 * clusters.owners[:, None] + [0, 1]).astype(np.uint32).ravel()
        self.sides = sides[np.argsort(members, kind="stable")]
        self.bounds = bounds_of(np.bincount(members, minlength=len(self.words)))
        # How many words of a side must lie in one line for it to join. 0 once it has.
        needs = np.maximum(2, np.ceil(clusters.sizes * min_saturation))
        self.needs = np.repeat(needs, 2).astype(np.int32)
        self.shortest = self.needs.min(initial=len(self.words))
        self.tallies, self.found = np.zeros((2, len(self.needs)), np.int32)
        self.leftovers: dict[int, Cluster] = {}

    def grids(self) -> Iterator[tuple[int, Grid]]:
        """Each grid, after its number of words."""
        for seed in tracked(range(len(self.needs) // 2), "Grids", self.search.progress):
            pairs = self._pairs(2 * seed) if self.needs[2 * seed] else self.leftovers.pop(seed, [])
            if not pairs:
                continue
            self.needs[2 * seed : 2 * seed + 2] = 0
            board, focus = Board(self.hashes, self.min_saturation), self.search.focus
            board.attach(pairs, COLUMN, 0, 2)
            if board.places and (focus is None or self.words[focus] in board.places):
                self._grow(board)
                yield len(board.places), _to_grid(board)

    def _grow(self, board: Board) -> None:
        tried: set[int] = set()
        done = 0
        while fresh := list(islice(board.places.values(), done, None)):
            done = len(board.places)
            offers = sorted(
                (side, axis, line)
                for axis in (ROW, COLUMN)
                for line in {place[axis] for place in fresh}
                for side in self._sides_along(board.lines[axis][line])
            )
            for side, axis, line in offers:
                if self.needs[side] and side // 2 not in tried:
                    tried.add(side // 2)
                    self._offer(board, side, axis, line)

    def _offer(self, board: Board, side: int, axis: int, line: int) -> None:
        rest = board.attach(self._pairs(side), axis, line, self.needs[side])
        if rest is None:
            return
        self.needs[side] = self.needs[side ^ 1] = 0
        if len(rest) >= self.search.min_size:
            self.leftovers[side // 2] = rest

    def _sides_along(self, line: Line) -> list[int]:
        if len(line) < self.shortest:
            return []
        words = np.array([self.numbers[word] for word in line.values()])
        n = kernels.overlap(words, self.bounds, self.sides, self.needs, self.tallies, self.found)
        return self.found[:n].tolist()

    def _pairs(self, side: int) -> Cluster:
        """The pairs of a cluster, with this side first."""
        a, b, bounds = self.clusters
        at = slice(bounds[side // 2], bounds[side // 2 + 1])
        left, right = (b, a) if side % 2 else (a, b)
        words = self.words
        return [
            (words[x], words[y]) for x, y in zip(left[at].tolist(), right[at].tolist(), strict=True)
        ]


def _to_grid(board: Board) -> Grid:
    """Stand the grid upright, with its shortest forms on the left and its fullest rows on top."""
    rows, columns = board.lines
    if len(columns) > len(rows):
        rows, columns = columns, rows
    order = sorted(range(len(columns)), key=lambda i: _mean_length(columns[i]))
    rows = sorted(rows, key=lambda row: (-len(row), min(row.values())))
    return Grid([[row.get(i) for i in order] for row in rows])


def _mean_length(line: Line) -> float:
    return sum(map(len, line.values())) / len(line)
