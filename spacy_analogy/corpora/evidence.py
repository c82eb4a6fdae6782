"""What a language's rows say against calling a quadruple invalid."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..formal import equivalent_forms
from ..formal.alignment import longest_kept, shared_length
from .features import parse_feats
from .quadruples import Cell
from .rows import Row


class Affixes(NamedTuple):
    """What changes around the stem: sagen to gesagt is ("", "ge", "en", "t")."""

    prefix: str
    new_prefix: str
    suffix: str
    new_suffix: str

    @classmethod
    def between(cls, lemma: str, form: str) -> "Affixes":
        shared = shared_length(lemma, form)
        if shared * 2 < len(lemma):
            stem = longest_kept(lemma, form)
            if len(stem) > shared:
                prefix, _, suffix = lemma.partition(stem)
                new_prefix, _, new_suffix = form.partition(stem)
                return cls(prefix, new_prefix, suffix, new_suffix)
        return cls("", "", lemma[shared:], form[shared:])

    def stem_of(self, lemma: str) -> str:
        """What these affixes keep of `lemma`: "" if they do not fit it."""
        if not (lemma.startswith(self.prefix) and lemma.endswith(self.suffix)):
            return ""
        return lemma[len(self.prefix) : len(lemma) - len(self.suffix)]


def fold(word: str) -> str:
    """Make spellings of one form equal: Fluß and Fluss, звёзды and звезды."""
    return word.casefold().replace("ё", "е")


class Evidence:
    """The forms, syncretisms and affixes that `rows` attest."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.cells: dict[tuple[str, str], set[Cell]] = defaultdict(set)
        """The cells that each lemma and form are found in."""
        self.forms: dict[str, set[str]] = defaultdict(set)
        """The folded forms of each lemma, itself included."""
        self.affixes: dict[tuple[str, str], Affixes] = {}
        self._tables: dict[str, dict[Cell, str]] = defaultdict(dict)
        self._uses: dict[Affixes, Counter[Cell]] = defaultdict(Counter)
        self._by_ending: dict[tuple[Cell, str], Counter[Affixes]] = defaultdict(Counter)
        self._values: dict[Cell, dict[str, set[str]]] = {}
        for lemma, form, cell in sorted({(r.lemma, r.form, (r.pos, r.feats)) for r in rows}):
            if (lemma, form) not in self.affixes:
                self.affixes[lemma, form] = Affixes.between(lemma, form)
            if cell not in self._values:
                self._values[cell] = _contrasting_values(cell[1])
            self.cells[lemma, form].add(cell)
            self.forms[lemma] |= {fold(lemma), fold(form)}
            self._tables[lemma][cell] = form
            self._uses[self.affixes[lemma, form]][cell] += 1
            self._by_ending[cell, lemma[-2:]][self.affixes[lemma, form]] += 1
        self._syncretic: dict[Cell, set[Cell]] = defaultdict(set)
        for cells in {frozenset(cells) for cells in self.cells.values()}:
            for cell in cells:
                self._syncretic[cell] |= cells
        self._always_alike: dict[tuple[Cell, Cell], bool] = {}

    def rows(self) -> Iterator[Row]:
        """Each distinct row, without its tag."""
        for (lemma, form), cells in self.cells.items():
            yield from (Row(lemma, pos, feats, form) for pos, feats in sorted(cells))

    def attests(self, a: str, b: str, c: str, d: str) -> bool:
        """Whether some equivalent form of a : b :: c : d is two rows of one cell."""
        cells = self.cells
        return any(
            (a, b) in cells and (c, d) in cells and not cells[a, b].isdisjoint(cells[c, d])
            for a, b, c, d in equivalent_forms(a, b, c, d)
        )

    def are_distinct(self, one: Cell, other: Cell) -> bool:
        """Whether no lemma has one form in both cells, and neither tag is a case of the other."""
        if one[0] != other[0] or other in self._syncretic[one]:
            return False
        first, second = self._values[one], self._values[other]
        shared = first.keys() & second.keys()
        if any(first[name].isdisjoint(second[name]) for name in shared):
            return True
        return len(shared) < min(len(first), len(second))

    def possible_cells(self, row: Row) -> set[Cell]:
        """The cells that the row's form may fill too: those with its affixes, and syncretic ones.

        Sparse rows rarely show a lemma's own syncretisms and variants.
        """
        pair = row.lemma, row.form
        return set(self._uses[self.affixes[pair]]).union(
            *(self._syncretic[cell] for cell in self.cells[pair])
        )

    def regular_affixes(self, row: Row) -> Affixes | None:
        """What lemmas that end like the row's usually take in its cell, if the row does not."""
        counts = self._by_ending[(row.pos, row.feats), row.lemma[-2:]]
        [(affixes, count)] = counts.most_common(1)
        return affixes if count > counts[self.affixes[row.lemma, row.form]] else None

    def may_suit_elsewhere(self, affixes: Affixes, row: Row) -> bool:
        """Whether the row's lemma may take `affixes` in another cell that they mark.

        sagen : sagt :: nehmen : nehmt is wrong in the third person singular, but right in the
        second person plural.
        """
        cell, table = (row.pos, row.feats), self._tables[row.lemma]
        return any(
            other[0] == row.pos and other not in table and not self._are_alike(cell, other)
            for other in self._uses[affixes]
        )

    def _are_alike(self, one: Cell, other: Cell) -> bool:
        """Whether some lemmas have both cells, and each of them has one form for the two."""
        if (one, other) not in self._always_alike:
            self._always_alike[one, other] = other in self._syncretic[one] and all(
                table[one] == table[other]
                for table in self._tables.values()
                if one in table and other in table
            )
        return self._always_alike[one, other]


def _contrasting_values(feats: str) -> dict[str, set[str]]:
    # UniMorph marks free variants, such as Spanish -ra and -se, as language-specific.
    return {
        name: set(values.split(","))
        for name, values in parse_feats(feats).items()
        if not name.startswith(("LGSPEC", "Variant"))
    }
