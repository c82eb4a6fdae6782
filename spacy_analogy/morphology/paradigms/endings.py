"""Which functions the lemmas with each ending have."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from operator import itemgetter

START = "^"
"""Stands before a lemma, so that a whole lemma is an ending of its own."""

# How many words' worth of belief in the shorter ending each function of an ending adds.
SMOOTHING = 1.0
_MOST_VOTES = 60
_LEAST_VOTE = 1e-4


class Node:
    """What is known of the lemmas with one ending."""

    __slots__ = ("depth", "size", "votes")

    def __init__(self, flat: Sequence[int], parent: "Node | None") -> None:
        """Witten-Bell smoothing: the more functions an ending has, the less it is trusted."""
        self.depth: int = parent.depth + 1 if parent else 0
        self.size = sum(flat[1::2])
        doubt = SMOOTHING * len(flat) / 2
        total = self.size + doubt
        votes = {n: p * doubt / total for n, p in parent.votes.items()} if parent else {}
        for number, count in zip(flat[::2], flat[1::2], strict=True):
            votes[number] = votes.get(number, 0.0) + count / total
        best = nlargest(_MOST_VOTES, votes.items(), key=itemgetter(1))
        self.votes: dict[int, float] = {n: p for n, p in best if p > _LEAST_VOTE}
        """The probability of each function, by its number, the highest first."""


class Endings:
    """The pruned table of one word class. It has every shorter ending of each that it has."""

    def __init__(self, counts: Mapping[str, Sequence[int]]) -> None:
        self._counts = counts
        self._nodes = {"": Node(counts[""], None)}

    def find(self, lemma: str) -> Node:
        """The node of the longest ending that the table has."""
        word, counts = START + lemma, self._counts
        ending = ""
        for start in range(len(lemma), -1, -1):
            if (longer := word[start:]) not in counts:
                break
            ending = longer
        return self._nodes.get(ending) or self._make(ending)

    def _make(self, ending: str) -> Node:
        parent = self._nodes.get(ending[1:]) or self._make(ending[1:])
        node = self._nodes[ending] = Node(self._counts[ending], parent)
        return node
