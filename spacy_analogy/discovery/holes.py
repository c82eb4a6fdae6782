"""Fill the holes of a grid by solving analogies, and rate the new words."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from rapidfuzz.distance import Indel

from ..errors import MAX_WORD_LENGTH
from ..formal.alignment import transfer
from ..formal.proportions import solve
from .grids import Grid

if TYPE_CHECKING:
    from ..morphology.model import Morphology

# This many equations vote on each hole.
_VOTERS = 3

Equation = tuple[str, str, str]


class Filling(NamedTuple):
    """A word for a hole."""

    row: int
    column: int
    word: str
    analogy: tuple[str, str, str, str]
    """Three words of the grid, and this one as their solution."""
    attested: bool | None = None
    """Whether the larger list has it, if one was given."""
    validity: float | None = None
    """The model's rating of the analogy from 0 to 1, if one was given."""


def fill_holes(
    grid: Grid, *, attested: Container[str] | None = None, model: "Morphology | None" = None
) -> list[Filling]:
    """A word for each hole that has a solution. The grid is not changed.

    Each word is looked up among the `attested` ones, and its analogy is rated by the `model`.
    """
    rows = [{j: word for j, word in enumerate(row) if word is not None} for row in grid.rows]
    columns: list[list[int]] = [[] for _ in grid.rows[0]]
    for i, row in enumerate(rows):
        for j in row:
            columns[j].append(i)
    fillings = []
    for i, row in enumerate(rows):
        for j in sorted(set(range(len(columns))) - row.keys()):
            equations = _equations(row, j, (rows[other] for other in columns[j]))
            if analogy := _vote(list(islice(equations, _VOTERS))):
                is_attested = None if attested is None else analogy[3] in attested
                fillings.append(Filling(i, j, analogy[3], analogy, is_attested))
    if model is None or not fillings:
        return fillings
    scores = model.validity_many([filling.analogy for filling in fillings])
    return [f._replace(validity=score) for f, score in zip(fillings, scores, strict=True)]


def _equations(
    row: dict[int, str], column: int, others: Iterator[dict[int, str]]
) -> Iterator[Equation]:
    """One from each row that has the column, starting from the cell that is most like it."""
    for other in others:
        if shared := sorted(row.keys() & other.keys()):
            j = min(shared, key=lambda j: Indel.distance(other[j], other[column]))
            yield other[j], other[column], row[j]


def _vote(equations: Sequence[Equation]) -> tuple[str, str, str, str] | None:
    # A grid may stand either way, so the change at the edges is from a to b, or from a to c.
    found = [
        (a, b, c, d)
        for a, b, c in equations
        for d in sorted(transfer(a, b, c) | transfer(a, c, b))
        if _holds(a, b, c, d)
    ]
    if not found:
        found = [(*three, d) for three in equations if (d := _solve(three)) and _holds(*three, d)]
    votes = Counter(analogy[3] for analogy in found)
    return max(found, key=lambda analogy: votes[analogy[3]], default=None)


def _solve(equation: Equation) -> str | None:
    try:
        return solve(*equation)
    except ValueError:
        # Words too repetitive to solve for leave their hole open.
        return None


def _holds(a: str, b: str, c: str, d: str) -> bool:
    """Whether d may be a word, and makes an analogy as the grid's own words do."""
    return (
        0 < len(d) <= MAX_WORD_LENGTH
        and sorted(a + d) == sorted(b + c)
        and Indel.distance(a, b) == Indel.distance(c, d)
        and Indel.distance(a, c) == Indel.distance(b, d)
    )
