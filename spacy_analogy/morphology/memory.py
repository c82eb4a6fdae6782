"""The words that a model knows by heart. Kept apart from the weights, so it can grow at once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from ..corpora.rows import Row
from ..languages import Language
from ..languages.casing import has_inner_capital
from .cells import UNKNOWN, Inherent, split_inherent, word_class
from .lexemes import Lexeme
from .paradigms.book import Book
from .paradigms.functions import Entry
from .paradigms.stored import StoredBook

_RARITY = attrgetter("rarity")
# So many final letters make a user's word the model for another: cactus, blactus.
_LIKENESS = 4
_SHORTEST_HEAD = 3


class Memory:
    """Lexemes by lemma and by form, the likelier of two homographs first.

    Those that are spelt out here are the training rows, closed classes and users' words. Behind
    them stands the book, which holds a bundled model's dictionary.
    """

    def __init__(
        self, language: Language, lexemes: Iterable[Lexeme] = (), book: StoredBook | None = None
    ) -> None:
        self.language = language
        self.book = Book(book or StoredBook(), language)
        self._lexemes: list[Lexeme] = []
        self._by_lemma: dict[str, list[Lexeme]] = defaultdict(list)
        self._by_form: dict[str, list[Lexeme]] = defaultdict(list)
        self._added: dict[str, list[Lexeme]] = defaultdict(list)
        for lexeme in lexemes:
            self.add(lexeme)

    def __iter__(self) -> Iterator[Lexeme]:
        """The lexemes that are spelt out."""
        return iter(self._lexemes)

    def count_lemmas(self) -> int:
        return len(self._by_lemma) + len(self.book.stored.choices)

    def listed(self) -> Iterator[Lexeme]:
        """Those, and the words that the dictionary shows."""
        yield from self._lexemes
        if self.book.stored.choices:
            yield from self.book.examples()

    def rows(self) -> Iterator[Row]:
        """The preferred form of every known cell."""
        for x in self.listed():
            for cell, forms in x.forms.items():
                if cell != UNKNOWN:
                    yield Row(x.lemma, word_class(x.pos), cell, forms[0])

    def spelt_out(self, folded: str) -> Sequence[Lexeme]:
        """The lexemes with this lemma, without those of the dictionary."""
        return self._by_lemma.get(folded, ())

    def with_lemma(self, folded: str) -> Sequence[Lexeme]:
        entries = self.book.with_lemma(folded)
        own = self._by_lemma.get(folded)
        return self._merge(own, entries) if own else entries

    def with_form(self, folded: str) -> Sequence[Lexeme]:
        """The lexemes that have this form or lemma."""
        own = self._by_form.get(folded, [])
        entries = self.book.with_form(folded)
        return self._merge(own, entries) if entries else own

    def cells_of(self, lexeme: Lexeme, folded: str) -> Sequence[str]:
        """The known cells of a lexeme that hold this form."""
        if isinstance(lexeme, Entry):
            return self.book.with_form(folded).get(lexeme, ())
        fold = self.language.fold
        return [
            c for c, forms in lexeme.forms.items() if c != UNKNOWN and folded in map(fold, forms)
        ]

    def added_like(self, folded: str) -> Iterator[tuple[int, Lexeme]]:
        """Users' words that end as this lemma does, nearest first, after the letters shared."""
        for start in range(len(folded) - _SHORTEST_HEAD + 1) if self._added else ():
            for lexeme in reversed(self._added.get(folded[start:], ())):
                yield len(folded) - start, lexeme

    def add(self, lexeme: Lexeme) -> Lexeme:
        fold = self.language.fold
        self._lexemes.append(lexeme)
        if lexeme.lemma:
            self._by_lemma[fold(lexeme.lemma)].append(lexeme)
        for folded in set(map(fold, lexeme.spellings())):
            self._by_form[folded].append(lexeme)
        if lexeme.added:
            self._index_added(lexeme)
        return lexeme

    def override(self, lexeme: Lexeme, forms: dict[str, str]) -> Lexeme:
        """Make a user's forms the preferred variants of their cells."""
        if isinstance(lexeme, Entry):
            traits = lexeme.inherent, lexeme.complete, lexeme.rarity
            lexeme = self.add(Lexeme(lexeme.lemma, lexeme.pos, dict(lexeme.forms), *traits))
        old = lexeme.forms
        new = {
            cell: tuple(dict.fromkeys((form, *old.get(cell, ())))) for cell, form in forms.items()
        }
        # A new table, as another thread may be reading the old one.
        lexeme.forms = {**old, **new}
        for form in forms.values():
            self._index(lexeme, form)
        if not lexeme.added:
            lexeme.added = True
            self._index_added(lexeme)
        return lexeme

    def learn(self, rows: Iterable[Row], inherent: Inherent) -> None:
        """Remember rows. One without a lemma joins the lexeme that has one of its two forms."""
        fold = self.language.fold
        # Running text has a word many times and in several casings. Its commonest variant leads.
        counts = Counter(
            r._replace(form=fold(r.form))
            if r.lemma.islower() and not has_inner_capital(r.form)
            else r
            for r in rows
        )
        for row in sorted(counts, key=lambda row: (not row.lemma, -counts[row])):
            cell, own = split_inherent(row.pos, row.feats, inherent)
            lexeme = self.find(row, own) or self.add(Lexeme(row.lemma, row.pos, {}, own))
            self._append(lexeme, cell, row.form)
            if row.word and row.source is not None:
                self._append(lexeme, split_inherent(row.pos, row.source, inherent)[0], row.word)
            elif row.word and not self.cells_of(lexeme, fold(row.word)):
                self._append(lexeme, UNKNOWN, row.word)

    def find(self, row: Row, own: str) -> Lexeme | None:
        """The lexeme, of those spelt out, that a row with the inherent features `own` is of."""
        fold = self.language.fold
        if row.lemma:
            found = [x for x in self._by_lemma.get(fold(row.lemma), ()) if x.lemma == row.lemma]
        else:
            found = self._by_form.get(fold(row.word), []) + self._by_form.get(fold(row.form), [])
        kind = word_class(row.pos), own
        return next((x for x in found if (word_class(x.pos), x.inherent) == kind), None)

    def _merge(self, own: list[Lexeme], entries: Iterable[Entry]) -> list[Lexeme]:
        """A word that a user has changed hides its entry in the dictionary."""
        if not self._added:
            return sorted([*own, *entries], key=_RARITY) if own else list(entries)
        fold = self.language.fold
        shown = [
            entry
            for entry in entries
            if not any(
                x.added
                and (x.lemma, x.pos, x.rarity) == (entry.lemma, entry.pos, entry.rarity)
                and x.inherent == entry.inherent
                for x in self._by_lemma.get(fold(entry.lemma), ())
            )
        ]
        return sorted([*own, *shown], key=_RARITY)

    def _append(self, lexeme: Lexeme, cell: str, form: str) -> None:
        variants = tuple(dict.fromkeys((*lexeme.forms.get(cell, ()), form)))
        lexeme.forms[cell] = variants  # type: ignore[index]
        self._index(lexeme, form)

    def _index(self, lexeme: Lexeme, form: str) -> None:
        lexemes = self._by_form[self.language.fold(form)]
        if lexeme not in lexemes:
            lexemes.append(lexeme)

    def _index_added(self, lexeme: Lexeme) -> None:
        lemma = self.language.fold(lexeme.lemma)
        for start in range(max(len(lemma) - _LIKENESS, 0) + 1):
            self._added[lemma[start:]].append(lexeme)
