"""Read words that memory does not settle, with the paradigms of whole tables."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

from ...networks.transducer import Transducer
from ..cells import LEMMA, word_class
from ..guessing import Guesser, Readings
from ..inventory import conflicts, features_of, markedness
from ..readings import Lookup, Reading, Word, casing_cost, known_reading
from .analysis import UNCONSTRAINED, Analysers, Guess

# A reading that is this much less likely than the best is dropped.
LEAST_SHARE = 0.01
_MOST_CLASS_COST = 5.0
_KNOWN_LEMMA = 30.0
"""How much likelier a reading is if its lemma is known, though not with this form: goed."""
_CONFLICT_COST = 4.0
_UNEXPLAINED_COST = 3.5
MARKED = 0.5
_WEIGHT = attrgetter("weight")


class ParadigmGuesser(Guesser):
    def __init__(self, network: Transducer, lookup: Lookup) -> None:
        super().__init__(network, lookup)
        self._analysers = Analysers(lookup.memory.book)

    def read_lemmas(self, words: Sequence[Word]) -> Readings:
        return {
            word: [
                Reading(word.text, word.text, pos, LEMMA, self._own(word, pos), None, cost)
                for pos, cost in self._classes(word).items()
            ]
            for word in words
        }

    def explain(self, lemmas: Mapping[Word, list[Reading]]) -> Readings:
        return {word: self._explain(word, bases) for word, bases in lemmas.items()}

    def guess(self, recalled: Mapping[Word, list[Reading]]) -> Readings:
        """The original analyser has priority: a word that memory has gets no other lemma."""
        return {
            word: known + self._in_gaps(word, known) if known else self._guess(word)
            for word, known in recalled.items()
        }

    def _in_gaps(self, word: Word, known: Sequence[Reading]) -> list[Reading]:
        """The readings of a known form in cells that its lexeme lacks."""
        partial = [r.lexeme for r in known if r.lexeme and not self._inventory.is_whole(r.lexeme)]
        return [
            reading
            for reading in (self._guess(word) if partial else ())
            if reading.lexeme in partial and reading.cell not in reading.lexeme.forms
        ]

    def _explain(self, word: Word, bases: Sequence[Reading]) -> list[Reading]:
        folded, lemma = self._fold(word.text), self._fold(word.lemma)
        guesses = [guess for guess in self._analysers.guess(folded) if guess.lemma == lemma]
        readings = []
        for base in bases:
            own = [guess for guess in guesses if guess.function.pos == base.pos]
            most = max((guess.weight for guess in own), default=0.0)
            costs = {}
            for guess in sorted(own, key=_WEIGHT):
                for cell in guess.cells:
                    wrong = self._conflicts(word, cell)
                    # A lemmatizer that is at a loss returns the word itself.
                    if not wrong or lemma != folded:
                        doubt = min(math.log(most / guess.weight), _UNEXPLAINED_COST)
                        costs[cell] = doubt + _CONFLICT_COST * wrong
            given = self._inventory.split(base.pos, word.feats)[0]
            cells = self._inventory.cells(base.pos, base.lexeme)
            if (given or not costs) and self._trusts_lemma(word):
                for cell in cells.match(given).cells[:1]:
                    costs.setdefault(cell, _UNEXPLAINED_COST)
            readings += [
                base._replace(text=word.text, cell=c, cost=base.cost + cost + 0.3 * markedness(c))
                for c, cost in costs.items()
            ]
        return readings

    def _guess(self, word: Word) -> list[Reading]:
        guesses = self._analysers.guess(self._fold(word.text))
        if word.pos:
            pos = self._inventory.open_class(word.pos)
            guesses = [guess for guess in guesses if guess.function.pos == pos]
        groups: dict[tuple[str, str], list[Guess]] = defaultdict(list)
        for guess in guesses:
            groups[guess.lemma, guess.function.pos].append(guess)
        odds = {}
        for (lemma, pos), own in groups.items():
            weight = sum([guess.weight * self._cell_odds(word, guess.cells) for guess in own])
            odds[lemma, pos] = weight * math.exp(-casing_cost(word.text, pos in self.capitalized))
        least = LEAST_SHARE * max(odds.values(), default=0.0)
        lexemes = {}
        for (lemma, pos), weight in odds.items():
            if weight * _KNOWN_LEMMA < least:
                continue
            known = [x for x in self._memory.with_lemma(lemma) if word_class(x.pos) == pos]
            if known and known[0].forms:
                lexemes[lemma, pos] = known[0]
                odds[lemma, pos] *= _KNOWN_LEMMA if self._memory.book.stored.choices else 1.0
            elif weight >= least and not max(groups[lemma, pos], key=_WEIGHT).function.admits(
                lemma
            ):
                odds[lemma, pos] *= UNCONSTRAINED
        best = max(odds.values(), default=0.0)
        readings = []
        for (lemma, pos), weight in odds.items():
            if weight <= LEAST_SHARE * best:
                continue
            lexeme, own = lexemes.get((lemma, pos)), groups[lemma, pos]
            inherent = self._own(word, pos) or max(own, key=_WEIGHT).function.inherent
            cased = self._cased(lemma, word.text, pos)
            for cell, share in self._cell_shares(word, own).items():
                cost = math.log(best / (weight * share))
                readings.append(
                    known_reading(word, lexeme, cell, cost)
                    if lexeme
                    else Reading(word.text, cased, pos, cell, inherent, None, cost)
                )
        return readings

    def _cell_shares(self, word: Word, guesses: Sequence[Guess]) -> dict[str, float]:
        """How likely each cell is beside the likeliest, which stands for the lemma as a whole."""
        shares: dict[str, float] = defaultdict(float)
        for guess in guesses:
            for cell in guess.cells:
                shares[cell] += guess.weight * self._cell_odds(word, (cell,))
        most = max(shares.values())
        return {cell: p / most for cell, p in shares.items() if p > LEAST_SHARE * most}

    def _cell_odds(self, word: Word, cells: tuple[str, ...]) -> float:
        if not word.feats:
            return _plainness(cells)
        costs = [_CONFLICT_COST * self._conflicts(word, cell) for cell in cells]
        return sum(_plainness((c,)) * math.exp(-cost) for c, cost in zip(cells, costs, strict=True))

    def _conflicts(self, word: Word, cell: str) -> int:
        return len(conflicts(features_of(word.feats), features_of(cell)))

    def _classes(self, word: Word) -> dict[str, float]:
        """The open classes that a new lemma may be in, each with a cost."""
        if word.pos:
            pos = self._inventory.open_class(word.pos)
            return {pos: 0.0} if pos else {}
        lemma = self._fold(word.text)
        costs = {
            pos: casing_cost(word.text, pos in self.capitalized)
            - math.log(self._analysers.likelihood(lemma, pos) + 1e-300)
            for pos in sorted(self._inventory.open)
        }
        least = min(costs.values(), default=0.0)
        return {pos: min(cost - least, _MOST_CLASS_COST) for pos, cost in costs.items()}


@lru_cache(maxsize=1 << 14)
def _plainness(cells: tuple[str, ...]) -> float:
    """People use unmarked forms most."""
    return sum(math.exp(-MARKED * markedness(cell)) for cell in cells)
