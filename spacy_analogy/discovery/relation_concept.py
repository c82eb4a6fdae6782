"""Šmerk's (2015) averaged concept: the mean step from a base to its derived word."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional as F

from .pairs import Pair
from .vectors import WordVectors


class Concept:
    """The average over `examples`, all of whose words have vectors.

    What is peculiar to each pair cancels out in the mean, which comes out too short to lead past a
    base's plural and its misspellings. `stretch` gives it the mean length of the examples' steps.
    """

    def __init__(self, examples: Sequence[Pair], vectors: WordVectors, *, stretch: bool) -> None:
        self.examples = list(examples)
        self._vectors, self._stretch = vectors, stretch
        self._bases, self._derived = rows_of(examples, vectors)

    def targets(self, bases: Tensor, derived: Tensor) -> Tensor:
        """For (n,) rows of pairs, where each derived word should lie: (n, width), of length 1.

        Each pair's concept leaves out the examples with its derived word, and so the pair itself.
        """
        table = self._vectors.table
        steps = table[self._derived] - table[self._bases]
        shares = F.normalize((derived[:, None] != self._derived).float(), p=1)
        concepts = shares @ steps
        if self._stretch:
            concepts = F.normalize(concepts) * (shares @ steps.norm(dim=1, keepdim=True))
        return F.normalize(table[bases] + concepts)

    def can_judge(self, derived: Tensor) -> Tensor:
        """Whether `targets` has an example left for each of (n,) derived words."""
        return (derived[:, None] != self._derived).any(1)

    def candidates(self, base: str, n: int) -> list[tuple[str, float]]:
        if n < 1:
            raise ValueError(f"n must be at least 1, not {n}.")
        vectors, row = self._vectors, self._vectors.row(base)
        if row < 0 or not self.examples:
            return []
        cosines = vectors.table @ self.targets(torch.tensor([row]), torch.tensor([-1]))[0]
        own = vectors.casings([base])[0].tolist()
        best = cosines.topk(min(n + len(own), len(cosines))).indices.tolist()
        return [(vectors.word(x, like=base), float(cosines[x])) for x in best if x not in own][:n]


def rows_of(pairs: Sequence[Pair], vectors: WordVectors) -> tuple[Tensor, Tensor]:
    """The rows of the bases, and those of the derived words."""
    rows = [(vectors.row(pair.base), vectors.row(pair.derived)) for pair in pairs]
    bases, derived = torch.tensor(rows, dtype=torch.long).view(-1, 2).T
    return bases, derived
