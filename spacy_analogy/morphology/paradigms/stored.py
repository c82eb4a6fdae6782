"""A book of paradigms as it is stored. All its words are in lower case."""

from typing import NamedTuple, Self
from zlib import crc32

from pydantic import BaseModel, model_validator

from ...formal.constraints import Constraint
from ...formal.paradigms import SLOT, Pattern

VARIANT_BREAK = "\n"


class StoredFunction(NamedTuple):
    pos: str
    inherent: str
    capitalized: bool
    complete: bool
    lemma: Pattern
    shape: int
    row: list[int]
    """For each cell of its shape, a number in `variants`."""
    size: int
    """How many words have it."""
    seen: list[tuple[tuple[str, ...], str]]
    """The values that its later variables have had, each with the last letters of the first."""
    constraints: list[Constraint]
    examples: list[str]
    """The lemmas that may be shown, the commonest first."""


class StoredClassifier(NamedTuple):
    functions: list[int]
    families: list[list[int]]
    """Here and in `weights`, a function is named by its place in `functions`."""
    weights: dict[str, list[int]]
    """By feature: a function and its weight, and so on."""

    def is_sound(self) -> bool:
        places = [*self.families, *(flat[::2] for flat in self.weights.values())]
        return _are_within(places, self.functions) and all(
            len(flat) % 2 == 0 for flat in self.weights.values()
        )


class StoredBook(BaseModel):
    whole_tables: bool = False
    """Whether functions are whole tables. Partial tables give a function for each cell."""
    cells: list[str] = []
    shapes: list[list[int]] = []
    """Lists of numbers in `cells`."""
    variants: list[str] = []
    """The patterns of one cell, joined by VARIANT_BREAK."""
    functions: list[StoredFunction] = []
    endings: dict[str, dict[str, list[int]]] = {}
    """By class and by ending of the lemma: how many different letters stand before it, then a
    function's number and its count, and so on."""
    classifiers: dict[str, StoredClassifier] = {}
    """By class. A dictionary has so many endings that it does without."""
    steps: list[int] = []
    """The dictionary: the differences between the sorted fingerprints of its lemmas,"""
    choices: list[int] = []
    """the function of each,"""
    rarities: list[int] = []
    """and how rare each is."""

    @model_validator(mode="after")
    def _check_numbers(self) -> Self:
        counts = [flat[1:] for table in self.endings.values() for flat in table.values()]
        if not (
            len(self.steps) == len(self.choices) == len(self.rarities)
            and _are_within([self.choices, *(flat[::2] for flat in counts)], self.functions)
            and all(flat and len(flat) % 2 == 0 and min(flat[1::2]) > 0 for flat in counts)
            and all("" in table for table in self.endings.values())
            and all(
                own.is_sound() and _are_within([own.functions], self.functions)
                for own in self.classifiers.values()
            )
            and _are_within(self.shapes, self.cells)
            and _are_within([f.row for f in self.functions], self.variants)
            and _are_within([[f.shape for f in self.functions]], self.shapes)
            and all(len(f.row) == len(self.shapes[f.shape]) for f in self.functions)
            and all(f.examples for f in self.functions)
            and all(len(f.constraints) == f.lemma.count(SLOT) for f in self.functions)
        ):
            raise ValueError("a number is out of range")
        return self


def fingerprint(lemma: str) -> int:
    """A number that tells whether the dictionary has a lemma, but does not give it back."""
    return len(lemma) << 32 | crc32(lemma.encode("utf-8", "replace"))


def _are_within(lists: list[list[int]], items: list) -> bool:
    numbers = set().union(*lists)
    return not numbers or (min(numbers) >= 0 and max(numbers) < len(items))
