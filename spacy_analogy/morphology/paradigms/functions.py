"""One paradigm function, ready for use, and the words that it holds."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from ...formal.constraints import Constraint
from ...formal.paradigms import SLOT, Pattern, Values, match, spell
from ...languages.casing import Casing
from ..cells import word_class
from ..lexemes import Forms, Lexeme
from .stored import VARIANT_BREAK, StoredFunction


class Function:
    """Makes a table of a lemma in lower case."""

    def __init__(
        self, number: int, stored: StoredFunction, cells: Mapping[str, int], variants: Sequence[str]
    ) -> None:
        self.number = number
        self.stored = stored
        self.pos = word_class(stored.pos)
        self.inherent = stored.inherent
        self.cells = cells
        """The place of each cell in the stored row."""
        self._row = stored.row
        self._variants = variants
        self.prefix, *others = stored.lemma.split(SLOT)
        self._suffix = others[0] if len(others) == 1 and not self.prefix else None

    def match(self, lemma: str) -> Values | None:
        """The values of its variables, if it can inflect this lemma."""
        suffix = self._suffix
        if suffix is None or SLOT in lemma:
            return match(self.stored.lemma, lemma)
        stem = lemma.removesuffix(suffix)
        return (stem,) if stem and len(stem) + len(suffix) == len(lemma) else None

    def forms(self, cell: str, values: Values) -> Forms:
        """Empty for a cell that it lacks."""
        place = self.cells.get(cell)
        if place is None:
            return ()
        patterns = self._variants[self._row[place]]
        if VARIANT_BREAK not in patterns:
            return (spell(patterns, values),)
        return tuple([spell(pattern, values) for pattern in patterns.split(VARIANT_BREAK)])

    def pattern(self, cell: str) -> Pattern:
        """That of the preferred form, or nothing for a cell that it lacks."""
        place = self.cells.get(cell)
        return "" if place is None else self._variants[self._row[place]].partition(VARIANT_BREAK)[0]

    def has_variants(self, cell: str) -> bool:
        return VARIANT_BREAK in self._variants[self._row[self.cells[cell]]]

    def admits(self, lemma: str) -> bool:
        """Whether the lemma's values meet the constraints."""
        values = self.match(lemma)
        if values is None:
            return False
        return all(map(Constraint.admits, self.stored.constraints, values))


class Filled(Mapping[str, Forms]):
    """A function's table for one word. It spells a cell only when asked."""

    __slots__ = ("_casing", "_values", "function")

    def __init__(self, function: Function, values: Values, casing: Casing) -> None:
        self.function = function
        self._values = values
        self._casing = casing

    def get(self, cell: str, default: object = None) -> Forms:
        forms = self.function.forms(cell, self._values)
        if self.function.stored.capitalized:
            forms = tuple(map(self._casing.capitalize, forms))
        return forms

    def __getitem__(self, cell: str) -> Forms:
        if forms := self.get(cell):
            return forms
        raise KeyError(cell)

    def __contains__(self, cell: object) -> bool:
        return cell in self.function.cells

    def __iter__(self) -> Iterator[str]:
        return iter(self.function.cells)

    def __len__(self) -> int:
        return len(self.function.cells)


class Entry(Lexeme):
    """A lexeme that is held as its lemma and a function. It is made anew when it is asked for."""

    __slots__ = ("_casing", "function", "values")

    def __init__(
        self, function: Function, lemma: str, values: Values, casing: Casing, rarity: int = 0
    ) -> None:
        stored = function.stored
        self.function = function
        self.values = values
        self._casing = casing
        self.lemma = casing.capitalize(lemma) if stored.capitalized else lemma
        self.pos = stored.pos
        self.forms = Filled(function, values, casing)
        self.inherent = stored.inherent
        self.complete = stored.complete
        self.rarity = rarity
        self.added = False

    def __eq__(self, other: object) -> bool:
        return (
            type(other) is Entry and self.function is other.function and self.lemma == other.lemma
        )

    def __hash__(self) -> int:
        return hash(self.lemma)

    def folded_form(self, cell: str, fold: Callable[[str], str]) -> str:
        return spell(self.function.pattern(cell), self.values)

    def has_variants(self, cell: str) -> bool:
        return self.function.has_variants(cell)

    def is_cased_as(self, text: str) -> bool:
        rest = text[1:]
        is_plain = rest == self._casing.fold(rest)
        return text[:1].isupper() == self.function.stored.capitalized and is_plain
