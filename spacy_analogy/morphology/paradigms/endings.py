"""Which functions the lemmas with each ending have."""

from collections.abc import Mapping, Sequence
from operator import itemgetter

START = "^"
"""Stands before a lemma, so that a whole lemma is an ending of its own."""

# How many words' worth of belief in the shorter ending each function of an ending adds.
_SMOOTHING = 1.0
_MOST_VOTES = 40
_LEAST_VOTE = 2e-4
_VOTE = itemgetter(1)


class Node:
    """What is known of the lemmas with one ending."""

    __slots__ = (
        "_votes",
        "counts",
        "depth",
        "doubt",
        "ending",
        "longer",
        "openness",
        "parent",
        "unit",
    )

    def __init__(self, ending: str, flat: Sequence[int], parent: "Node | None") -> None:
        """Witten-Bell smoothing: the more functions an ending has, the less it is trusted."""
        numbers = iter(flat)
        self.openness = max(next(numbers), 1)
        """How often a lemma had a new letter before this ending, as an unknown one would."""
        self.counts = dict(zip(numbers, numbers, strict=False))
        self.parent = parent
        self.longer: dict[str, Node] = {}
        self.ending = ending
        self.depth = len(ending)
        size = sum(self.counts.values())
        self.unit = 1 / (size + _SMOOTHING * len(self.counts))
        """The probability that each of its lemmas gives to its function."""
        self.doubt = 1 - size * self.unit
        """The probability that is left to the shorter ending."""
        self._votes: dict[int, float] | None = None

    @property
    def votes(self) -> dict[int, float]:
        """The probability of each likely function, by its number, the highest first."""
        if self._votes is None:
            older = self.parent.votes.items() if self.parent else ()
            least = _LEAST_VOTE / self.doubt
            votes = {number: p * self.doubt for number, p in older if p > least}
            for number, count in self.counts.items():
                votes[number] = votes.get(number, 0.0) + count * self.unit
            self._votes = dict(sorted(votes.items(), key=_VOTE, reverse=True)[:_MOST_VOTES])
        return self._votes


class Endings:
    """The pruned table of one word class. It has every shorter ending of each that it has."""

    def __init__(self, counts: Mapping[str, Sequence[int]]) -> None:
        self._counts = counts
        self._root = Node("", counts[""], None)

    def __contains__(self, ending: str) -> bool:
        return ending in self._counts

    def find(self, lemma: str) -> Node:
        """The node of the longest ending that the table has."""
        node = self._root
        for letter in reversed(START + lemma):
            longer = node.longer.get(letter)
            if longer is None:
                if (ending := letter + node.ending) not in self._counts:
                    break
                longer = node.longer[letter] = Node(ending, self._counts[ending], node)
            node = longer
        return node
