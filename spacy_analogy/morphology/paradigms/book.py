"""A model's paradigm functions, the endings that choose among them, and its dictionary."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate

from ...languages.casing import Casing
from ..cells import describe
from .classifier import EdgeClassifier
from .endings import Endings
from .functions import Entry, Function
from .rules import Rules
from .stored import StoredBook, fingerprint

_CACHED_WORDS = 1 << 15


class Book:
    """It never changes, so threads and copies of a model can share it."""

    def __init__(self, stored: StoredBook, casing: Casing) -> None:
        self.stored = stored
        self.casing = casing
        self.whole_tables = stored.whole_tables
        shapes = [{stored.cells[n]: i for i, n in enumerate(shape)} for shape in stored.shapes]
        self.functions = [
            Function(number, own, shapes[own.shape], stored.variants)
            for number, own in enumerate(stored.functions)
        ]
        self._endings = {key: Endings(counts) for key, counts in stored.endings.items()}
        self._prints = list(accumulate(stored.steps))
        # A lemma's entries are neighbours, and this finds the last.
        self._places = dict(zip(self._prints, range(len(self._prints)), strict=True))
        self.with_form = lru_cache(_CACHED_WORDS)(self._with_form)
        self._entries = lru_cache(_CACHED_WORDS)(self._find_entries)

    def __reduce__(self) -> tuple[type, tuple[StoredBook, Casing]]:
        return type(self), (self.stored, self.casing)

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.functions, self.stored.variants)

    @cached_property
    def particles(self) -> dict[str, dict[str, list[Function]]]:
        """By table of endings, the functions that only lemmas with a certain prefix can have."""
        found: dict[str, dict[str, list[Function]]] = defaultdict(lambda: defaultdict(list))
        for f in self.functions:
            if len(f.prefix) > 1 and f.stored.size > 2 and f.stored.constraints:
                found[self.key(f.pos, next(iter(f.cells), ""))][f.prefix].append(f)
        return {key: dict(own) for key, own in found.items()}

    @cached_property
    def classifiers(self) -> dict[str, EdgeClassifier]:
        return {pos: EdgeClassifier(own) for pos, own in self.stored.classifiers.items()}

    def key(self, pos: str, cell: str) -> str:
        """The name of the table of endings that speaks of this cell."""
        return pos if self.whole_tables else describe(pos, cell)

    def endings(self, key: str) -> Endings | None:
        return self._endings.get(key)

    def has(self, folded: str) -> bool:
        return fingerprint(folded) in self._places

    def with_lemma(self, folded: str) -> Sequence[Entry]:
        """The dictionary's words with this lemma, the commonest first."""
        place = self._places.get(fingerprint(folded))
        return () if place is None else self._entries(folded, place)

    def _find_entries(self, folded: str, place: int) -> Sequence[Entry]:
        number = self._prints[place]
        entries = []
        while place >= 0 and self._prints[place] == number:
            function = self.functions[self.stored.choices[place]]
            if (values := function.match(folded)) is not None:
                rarity = self.stored.rarities[place]
                entries.append(Entry(function, folded, values, self.casing, rarity))
            place -= 1
        return entries

    def example(self, function: Function, lemma: str) -> Entry:
        return Entry(function, lemma, function.match(lemma) or (), self.casing)

    def examples(self) -> Iterator[Entry]:
        """The words that may be shown."""
        for function in self.functions:
            for lemma in function.stored.examples:
                yield self.example(function, lemma)

    def _with_form(self, folded: str) -> dict[Entry, tuple[str, ...]]:
        """The original analyser: the words that have this form or lemma, and in which cells."""
        if not self._places:
            return {}
        entries = {folded: self.with_lemma(folded)}
        found: dict[Entry, tuple[str, ...]] = dict.fromkeys(entries[folded], ())
        for lemma, rule in self.rules.seen(folded):
            if lemma not in entries:
                entries[lemma] = self.with_lemma(lemma)
            for entry in entries[lemma]:
                cells = rule.cells.get(entry.function.number)
                # Two sets of values may spell one lemma, and only one of them is this word's.
                if cells and (
                    len(entry.values) < 2 or folded in entry.function.forms(cells[0], entry.values)
                ):
                    known = found.get(entry)
                    found[entry] = tuple(dict.fromkeys(known + cells)) if known else cells
        if len(found) > 1:
            found = dict(sorted(found.items(), key=lambda item: item[0].rarity))
        return found
