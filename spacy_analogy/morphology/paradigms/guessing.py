"""Read words that memory does not settle, with the paradigms of whole tables."""

import math
from collections.abc import Mapping, Sequence
from operator import itemgetter

from ...networks.network import Network
from ..cells import LEMMA
from ..guessing import Analysis, Guesser, Readings, full_feats
from ..inventory import conflicts, features_of, markedness
from ..readings import Lookup, Reading, Word, known_reading
from .analysis import LEAST_SHARE, Analysers, shares

_FIRST = itemgetter(0)
_UNLIKE_ITSELF = 0.01
_MOST_CLASS_COST = 5.0
_CONFLICT_COST = 4.0
_UNEXPLAINED_COST = 3.5
_UNEXPLAINING = 1e-5
"""A lemma that is so much less likely than another does not explain the word."""


class ParadigmGuesser(Guesser):
    def __init__(self, network: Network, lookup: Lookup) -> None:
        super().__init__(network, lookup)
        self._analysers = Analysers(lookup.memory, self.capitalized)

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

    def may_have_known_lemma(self, text: str) -> bool:
        folded, rules = self._fold(text), self._memory.book.rules
        matches = rules.seen(folded) + rules.unseen(folded)
        return any(map(self._memory.with_lemma, set(map(_FIRST, matches))))

    def doubt_as_lemma(self, word: Word, pos: str) -> float:
        folded = self._fold(word.text)
        parses = self._analysers.parse(word.text, pos)
        own = [parse.weight for parse in parses if parse.lemma == folded]
        return math.log(parses[0].weight / own[0]) if own else math.inf

    def relate(self, lemma: str, form: str) -> dict[tuple[str, str], float]:
        return self._analysers.cells(lemma, form)

    def _in_gaps(self, word: Word, known: Sequence[Reading]) -> list[Reading]:
        """The readings of a known form in cells that its lexeme lacks."""
        partial = [r.lexeme for r in known if r.lexeme and not self._inventory.is_whole(r.lexeme)]
        return [
            reading
            for reading in (self._guess(word) if partial else ())
            if reading.lexeme in partial and reading.cell not in reading.lexeme.forms
        ]

    def analyze(self, text: str) -> list[Analysis]:
        """What `guess` finds for a bare word, without the readings in between."""
        found = []
        for weight, lemma, function, cells, lexeme in self._analysers.parse(
            text, None, LEAST_SHARE
        ):
            if lexeme:
                lemma, pos, inherent = lexeme.lemma, lexeme.pos, lexeme.inherent
            else:
                pos, inherent = function.pos, function.inherent
                lemma = self._cased(lemma, text, pos)
            found += [(weight * p, lemma, pos, cell, inherent) for cell, p in shares(cells)]
        found.sort(key=_FIRST, reverse=True)
        total = sum(map(_FIRST, found))
        return [
            Analysis(lemma, pos, full_feats(cell, own) if own else cell, weight / total)
            for weight, lemma, pos, cell, own in found
        ]

    def _explain(self, word: Word, bases: Sequence[Reading]) -> list[Reading]:
        folded, lemma = self._fold(word.text), self._fold(word.lemma)
        readings = []
        for base in bases:
            costs = {}
            for parse in self._analysers.parse(word.text, base.pos, _UNEXPLAINING):
                most = max(parse.cells.values())
                for cell, weight in parse.cells.items() if parse.lemma == lemma else ():
                    wrong = self._conflicts(word, cell)
                    # A lemmatizer that is at a loss returns the word itself.
                    if lemma != folded or not (wrong or weight < _UNLIKE_ITSELF * most):
                        doubt = min(math.log(most / weight), _UNEXPLAINED_COST)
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
        pos = self._inventory.open_class(word.pos) if word.pos else None
        if word.pos and not pos:
            return []
        initials = word.text.removesuffix("s")
        if (
            initials != word.text
            and self._memory.language.is_acronym(initials)
            and "NOUN" in self._inventory.open
        ):
            plural = self._inventory.classes["NOUN"].match("Number=Plur").cells[:1]
            return [Reading(word.text, initials, "NOUN", own, "", None, 0.0) for own in plural]
        # Features may favour an analysis that is unlikely without them.
        least = LEAST_SHARE * (math.exp(-_CONFLICT_COST) if word.feats else 1.0)
        readings = []
        for weight, lemma, function, cells, lexeme in self._analysers.parse(word.text, pos, least):
            # Phrases need a noun's gender. A verb's guessed aspect would only narrow its forms.
            own = self._own(word, function.pos) or function.inherent * (function.pos != "VERB")
            cased = self._cased(lemma, word.text, function.pos)
            for cell, share in shares(cells):
                cost = -math.log(weight * share)
                cost += _CONFLICT_COST * self._conflicts(word, cell) if word.feats else 0
                readings.append(
                    known_reading(word, lexeme, cell, cost)
                    if lexeme
                    else Reading(word.text, cased, function.pos, cell, own, None, cost)
                )
        best = min((reading.cost for reading in readings), default=0.0)
        return [reading._replace(cost=reading.cost - best) for reading in readings]

    def _conflicts(self, word: Word, cell: str) -> int:
        return len(conflicts(features_of(word.feats), features_of(cell)))

    def _classes(self, word: Word) -> dict[str, float]:
        """The open classes that a new lemma may be in, each with a cost."""
        if word.pos:
            pos = self._inventory.open_class(word.pos)
            return {pos: 0.0} if pos else {}
        lemma = self._fold(word.text)
        costs = {
            pos: -math.log(odds * self._analysers.likelihood(lemma, pos) + 1e-300)
            for pos, odds in self._analysers.class_odds(word.text).items()
        }
        least = min(costs.values(), default=0.0)
        return {pos: min(cost - least, _MOST_CLASS_COST) for pos, cost in costs.items()}
