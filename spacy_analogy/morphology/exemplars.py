"""Analogy at work: known words explain a form, and show how one form follows from another."""

import unicodedata
from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import chain, islice
from operator import attrgetter
from typing import NamedTuple

from ..formal.alignment import changes, shared_ending, shared_length, transfer
from ..languages.casing import is_shouted
from .cells import UNKNOWN, word_class
from .lexemes import FAMILIAR, Lexeme
from .memory import Memory
from .paradigms.functions import Entry, Function
from .queries import Query

_MOST_SEARCHED = 40
_NO_PAIR = 8
_MOST_PAIRS = 300
_VOTERS = 8
_BACKWARDS = attrgetter("backwards")


class Exemplar(NamedTuple):
    backwards: str
    """The lemma from its end, so that sorting brings like endings together."""
    lemma: str
    lexeme: Lexeme


class Exemplars:
    """Indexes of the words that may be shown, built as cells are asked for."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._fold = memory.language.fold
        self._classes: dict[str, list[Lexeme]] | None = None
        self._sorted: dict[str, list[Exemplar]] = {}
        self._holders: dict[tuple[str, str], list[Lexeme]] = {}
        self._shelves: dict[tuple[str, str], dict[tuple[int, str], list[Exemplar]]] = {}
        self._members: dict[Function, list[Exemplar]] = {}
        self._pairs: dict[tuple[str, str, str], list[tuple[str, str]]] = {}
        self._lemma_cells: dict[tuple[str, str], bool] = {}

    def note(self, lexeme: Lexeme, cells: Sequence[str]) -> None:
        """Take in new forms of a word."""
        pos = word_class(lexeme.pos)
        if self._classes is not None and lexeme not in (own := self._classes.setdefault(pos, [])):
            own.append(lexeme)
        self._pairs = {}
        self._sorted.pop(pos, None)
        exemplar = self._exemplar(lexeme)
        for cell in cells:
            self._holders.pop((pos, cell), None)
            if (shelves := self._shelves.get((pos, cell))) is not None:
                key = _shelf(exemplar.lemma, self._fold(lexeme.forms[cell][0]))
                insort(shelves.setdefault(key, []), exemplar, key=_BACKWARDS)

    def holds_lemma(self, pos: str, cell: str) -> bool:
        """Whether this cell is where the lemma stands, by the evidence of many words."""
        if (pos, cell) not in self._lemma_cells:
            self._lemma_cells[pos, cell] = self._count_lemmas(pos, cell)
        return self._lemma_cells[pos, cell]

    def vote(self, query: Query) -> list[dict[str, float]]:
        """For each sibling, the forms that follow from it as they do in words that resemble it."""
        ballots = []
        for source, word in query.siblings:
            pairs = self._pairs_of(query.pos, source, query.cell)
            likeness = ((shared_length(a, word) + shared_ending(a, word), a, b) for a, b in pairs)
            votes: dict[str, float] = defaultdict(float)
            total = 1.5
            for shared, a, b in nlargest(_VOTERS, likeness):
                mirrored = {form[::-1] for form in transfer(a[::-1], b[::-1], word[::-1])}
                forms = sorted(transfer(a, b, word) | mirrored)
                total += 1.5**shared * (1 if forms else 0.5)
                for form in forms:
                    votes[form] += 1.5**shared / len(forms)
            ballots.append({form: weight / total for form, weight in votes.items() if form})
        return ballots

    def explain(
        self, lemma: str, form: str, pos: str, cell: str, lexeme: Lexeme | None
    ) -> tuple[str, str] | None:
        """The nearest known lemma and form that differ as `lemma` and `form` do.

        A word with the same paradigm function does. Failing that, a pair may differ alike but for
        the letter under an accent (Buch : Bücher for Mann : Männer). A rare word shows less, and a
        compound of the lemma itself least.
        """
        if isinstance(lexeme, Entry) and (pair := self._fellow(lexeme, lemma, form, cell)):
            return pair
        wanted = changes(lemma, form)
        outline = _outline(wanted)
        best: tuple[int, tuple[str, str] | None] = _NO_PAIR, None
        shelf = self._shelves_of(pos, cell).get(_shelf(lemma, form), [])
        for shared, exemplar in _nearest(shelf, lemma):
            pair = exemplar.lexeme.lemma, exemplar.lexeme.forms[cell][0]
            found = changes(exemplar.lemma, self._fold(pair[1]))
            if found == wanted or (shared < len(lemma) and _outline(found) == outline):
                is_rare = is_shouted(pair[0]) or not self._is_familiar(exemplar.lemma)
                flaws = (found != wanted) + 2 * is_rare + 4 * (shared == len(lemma))
                if not flaws:
                    return pair
                if flaws < best[0]:
                    best = flaws, pair
        return best[1]

    def _is_familiar(self, folded: str) -> bool:
        lexemes = self._memory.with_lemma(folded)
        return not lexemes or lexemes[0].rarity <= FAMILIAR

    def _count_lemmas(self, pos: str, cell: str) -> bool:
        memory, fold = self._memory, self._fold
        functions = (
            (f.pattern(cell) == f.stored.lemma, f.stored.size)
            for f in memory.book.functions
            if f.pos == pos and cell in f.cells and not self._is_spelt_out(f)
        )
        words = (
            (fold(x.forms[cell][0]) == fold(x.lemma), 1)
            for x in memory
            if cell in x.forms and x.lemma and not x.added and word_class(x.pos) == pos
        )
        same = others = 0
        for is_same, size in chain(functions, words):
            same, others = same + size * is_same, others + size * (not is_same)
            if others > 100 + same:
                break
        return same >= 50 and others <= same // 200

    def _fellow(self, entry: Entry, lemma: str, form: str, cell: str) -> tuple[str, str] | None:
        function = entry.function
        forms = function.forms(cell, entry.values)
        if form not in forms:
            return None
        if function not in self._members:
            book = self._memory.book
            words = (self._exemplar(book.example(function, w)) for w in function.stored.examples)
            self._members[function] = sorted(words, key=_BACKWARDS)
        for shared, (_, word, fellow) in _nearest(self._members[function], lemma):
            # A user may have given that word other forms.
            is_changed = any(x.added for x in self._memory.spelt_out(word))
            if shared < len(lemma) and not is_changed and self._is_familiar(word):
                return fellow.lemma, fellow.forms[cell][forms.index(form)]
        return None

    def _words_of(self, pos: str) -> list[Lexeme]:
        if self._classes is None:
            classes = defaultdict(list)
            book = self._memory.book
            functions = (f for f in book.functions if not self._is_spelt_out(f))
            examples = (book.example(f, f.stored.examples[0]) for f in functions)
            for lexeme in chain(self._memory, examples):
                classes[word_class(lexeme.pos)].append(lexeme)
            self._classes = dict(classes)
        return self._classes.get(pos, [])

    def _with_cell(self, pos: str, cell: str) -> list[Lexeme]:
        if (pos, cell) not in self._holders:
            self._holders[pos, cell] = [x for x in self._words_of(pos) if cell in x.forms]
        return self._holders[pos, cell]

    def _is_spelt_out(self, function: Function) -> bool:
        """The examples of a model that remembers its training rows are among those."""
        stored = function.stored
        return any(x.pos == stored.pos for x in self._memory.spelt_out(stored.examples[0]))

    def _pairs_of(self, pos: str, source: str, target: str) -> list[tuple[str, str]]:
        if (pos, source, target) not in self._pairs:
            words = (x for x in self._with_cell(pos, target) if source in x.forms)
            self._pairs[pos, source, target] = [
                (self._fold(x.forms[source][0]), self._fold(x.forms[target][0]))
                for x in islice(words, 0 if source == UNKNOWN else _MOST_PAIRS)
            ]
        return self._pairs[pos, source, target]

    def _shelves_of(self, pos: str, cell: str) -> dict[tuple[int, str], list[Exemplar]]:
        if (shelves := self._shelves.get((pos, cell))) is None:
            if (exemplars := self._sorted.get(pos)) is None:
                words = (self._exemplar(x) for x in self._words_of(pos) if x.lemma)
                exemplars = sorted(words, key=attrgetter("backwards", "lexeme.lemma"))
                self._sorted[pos] = exemplars
            shelves = {}
            for exemplar in exemplars:
                if form := exemplar.lexeme.folded_form(cell, self._fold):
                    shelves.setdefault(_shelf(exemplar.lemma, form), []).append(exemplar)
            self._shelves[pos, cell] = shelves
        return shelves

    def _exemplar(self, lexeme: Lexeme) -> Exemplar:
        lemma = self._fold(lexeme.lemma)
        return Exemplar(lemma[::-1], lemma, lexeme)


def _shelf(lemma: str, form: str) -> tuple[int, str]:
    """What pairs that differ alike must share: the change of length, and any new last letter."""
    return len(form) - len(lemma), form[-1:] * (form[-1:] != lemma[-1:])


def _nearest(exemplars: Sequence[Exemplar], lemma: str) -> Iterator[tuple[int, Exemplar]]:
    """The few other words that share most final letters with `lemma`, after that number."""
    backwards = lemma[::-1]
    before = bisect_left(exemplars, backwards, key=_BACKWARDS) - 1
    after = bisect_right(exemplars, backwards, before + 1, key=_BACKWARDS)
    for _ in range(min(before + 1 + len(exemplars) - after, _MOST_SEARCHED)):
        left = shared_length(backwards, exemplars[before].backwards) if before >= 0 else -1
        right = (
            shared_length(backwards, exemplars[after].backwards) if after < len(exemplars) else -1
        )
        if left >= right:
            yield left, exemplars[before]
            before -= 1
        else:
            yield right, exemplars[after]
            after += 1


def _outline(replacements: tuple[tuple[str, str], ...]) -> list[tuple[str, str]]:
    """Reduce a change of accent to the accent: a→ä and u→ü are both →¨."""
    outline = []
    for pair in replacements:
        old, new = (unicodedata.normalize("NFD", text) for text in pair)
        shared = shared_length(old, new)
        outline.append((old[shared:], new[shared:]))
    return outline
