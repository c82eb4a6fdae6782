"""A form that memory lacks, as the paradigms and the network are asked for it."""

from collections.abc import Callable
from typing import NamedTuple

from ..networks.symbols import Job
from .cells import LEMMA, UNKNOWN, describe
from .readings import Reading

_SIBLINGS = 10


class Query(NamedTuple):
    """A form to make. All words are in lower case."""

    sources: tuple[tuple[str, str], ...]
    """Known forms of the word, each after its cell. The lemma, if known, comes first."""
    pos: str
    cell: str
    inherent: str

    @property
    def lemma(self) -> str:
        cell, word = self.sources[0]
        return word if cell == LEMMA else ""

    @property
    def siblings(self) -> tuple[tuple[str, str], ...]:
        return self.sources[1:] if self.lemma else self.sources

    def jobs(self) -> list[Job]:
        target = describe(self.pos, self.cell, self.inherent)
        return [Job(word, cell, target) for cell, word in self.sources]


def make_query(reading: Reading, cell: str, fold: Callable[[str], str]) -> Query:
    """Ask for a cell from the lemma, the word itself, and the known forms nearest to that cell."""
    sources = {fold(reading.lemma): LEMMA} if reading.lemma else {}
    siblings = {} if reading.cell == LEMMA else {fold(reading.text): reading.cell}
    if reading.lexeme:
        wanted = set(cell.split("|"))
        known = reading.lexeme.forms
        for other in sorted(known, key=lambda other: len(wanted ^ set(other.split("|")))):
            for form in known[other] if other == UNKNOWN else known[other][:1]:
                siblings.setdefault(fold(form), other)
            if len(siblings) >= _SIBLINGS:
                break
    listed = [*sources.items(), *list(siblings.items())[:_SIBLINGS]]
    return Query(tuple((c, word) for word, c in listed), reading.pos, cell, reading.inherent)
