"""Find the words that no dictionary has, but that a general rule makes of a known lemma: goed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..formal.paradigms import SLOT
from .analysis import Analyzer
from .cells import word_class
from .inventory import conflicts, features_of, markedness
from .lexemes import FAMILIAR
from .readings import Lookup, Reading, Word, known_reading

# A slip may be so much less likely than a new word, if its lemma's rarity is at most this.
_MOST_COST = 3.0
_EVERYDAY = 9
_COMMON = 0.02
"""The endings of a function that this share of its class has are tried on any word."""
_SHORTEST_STEM = 3


class Slips:
    def __init__(self, analyzer: Analyzer, lookup: Lookup) -> None:
        self._analyzer = analyzer
        self._lookup = lookup
        self._memory = lookup.memory
        self._fold = lookup.memory.language.fold

    def find(self, words: Sequence[Word]) -> dict[Word, Reading]:
        """Taggers have never seen these words, so their lemma and features only break ties."""
        fold = self._fold
        new = [word for word in words if not self._memory.with_form(fold(word.text))]
        named = {w for w in new if w.lemma and self._lookup.as_lemma(w._replace(text=w.lemma))}
        new = [word for word in new if word in named or word.pos != "PROPN"]
        likely = [w for w in new if self._analyzer.guesser.may_have_known_lemma(w.text)]
        found = dict(zip(likely, self._analyzer.read([Word(w.text) for w in likely]), strict=True))
        slips = {}
        for word in new:
            own = found.get(word, [])
            known = [r for r in own if r.lexeme and r.lexeme.complete]
            if word not in named and known and known[0] is not own[0]:
                # "Gooder" looks like a new noun, but only everyday words are that irregular.
                known = [
                    r
                    for r in known
                    if r.cost < _MOST_COST and r.lexeme and r.lexeme.rarity <= _EVERYDAY
                ]
            known = known or list(self._with_common_ending(word))
            if word in named:
                known = [r for r in known if fold(r.lemma) == fold(word.lemma)]
            if known:
                given = {**features_of("VerbForm=Fin"), **features_of(word.feats)}
                given.pop("Mood", None)  # The -e of "gehte" looks like a subjunctive's.
                slips[word] = min(
                    known, key=lambda r: r.cost + 2 * len(conflicts(given, features_of(r.cell)))
                )
        return slips

    def _with_common_ending(self, word: Word) -> Iterator[Reading]:
        """An everyday word with an ending that no lemma like it takes: citys, luzes."""
        folded = self._fold(word.text)
        for cut in range(_SHORTEST_STEM, len(folded)):
            for (pos, old), cells in self._endings.get(folded[cut:], {}).items():
                for x in self._memory.with_lemma(folded[:cut] + old):
                    is_everyday = x.complete and x.rarity <= FAMILIAR
                    if is_everyday and word_class(x.pos) == pos and x.is_cased_as(word.text):
                        for cell in filter(x.forms.__contains__, cells):
                            yield known_reading(word, x, cell, 0.3 * markedness(cell))

    @cached_property
    def _endings(self) -> dict[str, dict[tuple[str, str], dict[str, None]]]:
        """By the ending of a form, then by class and the ending of the lemma, its cells."""
        functions = self._memory.book.functions
        sizes: Counter[str] = Counter()
        for function in functions:
            sizes[function.pos] += function.stored.size
        endings: dict[str, dict[tuple[str, str], dict[str, None]]] = defaultdict(dict)
        for f in functions:
            if f.stored.size >= _COMMON * sizes[f.pos] and f.stored.lemma.rfind(SLOT) == 0:
                old = f.stored.lemma[1:]
                for cell in f.cells:
                    pattern = f.pattern(cell)
                    if pattern.startswith(SLOT) and pattern[1:] != old:
                        endings[pattern[1:]].setdefault((f.pos, old), {})[cell] = None
        return dict(endings)
