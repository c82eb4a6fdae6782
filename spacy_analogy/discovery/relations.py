"""What is found out about a relation: its figures, its pairs and its predictions."""

from dataclasses import dataclass, field
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from .relation_concept import Concept

NEAR = 10
"""A pair is regular if its derived word has this rank or a better one."""


class RatedPair(NamedTuple):
    base: str
    derived: str
    rank: int
    """The place of `derived` among all words, by cosine to base + concept. The best is 1."""
    similarity: float
    """That cosine."""
    nearest: str
    """The word in first place."""

    @property
    def regular(self) -> bool:
        return self.rank <= NEAR


class UnratedPair(NamedTuple):
    base: str
    derived: str
    reason: str


@dataclass(frozen=True)
class Regularity:
    """Every distinct pair that was given is in `pairs` or in `unrated`."""

    pairs: list[RatedPair]
    """The most frequent first."""
    unrated: list[UnratedPair]
    missing: list[str]
    """The words without a vector."""
    n_scored: int
    """How many of `pairs`, from the first, the figures cover."""
    concept: "Concept" = field(repr=False, compare=False)

    @property
    def scored(self) -> list[RatedPair]:
        return self.pairs[: self.n_scored]

    @property
    def top1(self) -> int:
        return sum(pair.rank == 1 for pair in self.scored)

    @property
    def top10(self) -> int:
        return sum(pair.regular for pair in self.scored)

    @property
    def mean_rank(self) -> float | None:
        """Over the pairs that `top10` counts, or one rank of 100,000 would outweigh the rest."""
        return _mean([pair.rank for pair in self.scored if pair.regular])

    @property
    def mean_similarity(self) -> float | None:
        """What the paper calls distance."""
        return _mean([pair.similarity for pair in self.scored])

    @property
    def irregular(self) -> list[RatedPair]:
        """All the pairs outside the top ten, the least similar first."""
        return sorted((x for x in self.pairs if not x.regular), key=lambda x: x.similarity)

    def candidates(self, base: str, n: int = 10) -> list[tuple[str, float]]:
        """The `n` words nearest to base + concept, with cosines. [] if `base` has no vector."""
        return self.concept.candidates(base, n)

    def predict(self, base: str) -> str | None:
        """The word that this relation derives from `base`: painter from paint."""
        return next((word for word, _ in self.candidates(base, 1)), None)

    def to_dict(self) -> dict[str, Any]:
        """Plain values, for JSON."""
        figures = ("n_scored", "top1", "top10", "mean_rank", "mean_similarity", "missing")
        lists = ("pairs", "irregular", "unrated")
        return {
            **{name: getattr(self, name) for name in figures},
            **{name: [pair._asdict() for pair in getattr(self, name)] for name in lists},
        }


def _mean(values: list[float]) -> float | None:
    return fmean(values) if values else None
