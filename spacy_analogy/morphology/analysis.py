"""Work out what a word is, from whatever is said about it: its lemma, class and cell."""

import math
from collections.abc import Sequence
from operator import attrgetter

from ..networks.network import Network
from .cells import LEMMA
from .guessing import Analysis, Guesser, full_feats
from .inventory import conflicts, features_of, markedness
from .lexemes import FAMILIAR
from .paradigms.guessing import ParadigmGuesser
from .readings import Lookup, Reading, Word, known_reading
from .tagging import NetworkGuesser

_POSSESSED_COST = 4.0
"""Possessed forms spell many other words: alma is an apple before it is "his litter"."""
_CITED_ODDS = 1.8
"""Nouns are met most in the form of their lemma: állat is an animal before it is "chin"."""
_PLURAL_NAME_COST = 3.0
_COST = attrgetter("cost")


class Analyzer:
    """Reads words from memory where it can, and by guessing where it cannot."""

    def __init__(self, network: Network, lookup: Lookup) -> None:
        self._lookup = lookup
        self._fold = lookup.memory.language.fold
        # Partial tables show too few of the ways in which a word can be cut.
        kind = ParadigmGuesser if lookup.memory.book.whole_tables else NetworkGuesser
        self.guesser: Guesser = kind(network, lookup)

    def read_lemmas(self, words: Sequence[Word]) -> list[list[Reading]]:
        """The readings of words that are lemmas. Their features only pick among homographs."""
        found = {
            word: [known_reading(word, x, LEMMA, c) for x, c in self._lookup.as_lemma(word).items()]
            for word in words
        }
        new = [w for w, known in found.items() if not known and self.guesser.can_read(w.text)]
        found |= self.guesser.read_lemmas(new)
        # Lemmatizers that are at a loss return the word. No Spanish infinitive ends as "dijo" does.
        for word in filter(self.guesser.is_no_lemma, new):
            holders = self._lookup.as_form(word).items()
            found[word] = [known_reading(word, x, LEMMA, cost) for x, cost in holders] or found[
                word
            ]
        return [found[word] for word in words]

    def read(self, words: Sequence[Word]) -> list[list[Reading]]:
        """The readings of words in any form, best first."""
        found = {}
        doubtful = []
        for word in words:
            found[word], settled = self._recall(word)
            if not settled and self.guesser.can_read(word.text):
                doubtful.append(word)
        if not doubtful:
            return [sorted(found[word], key=_COST) for word in words]
        named = [word for word in doubtful if word.lemma]
        lemmas = self.read_lemmas([word._replace(text=word.lemma) for word in named])
        explained = self.guesser.explain(dict(zip(named, lemmas, strict=True)))
        found |= {word: readings for word, readings in explained.items() if readings}
        found |= self.guesser.guess(
            {w: found[w] for w in doubtful if not explained.get(w) and not _is_complete(found[w])}
        )
        return [sorted(found[word], key=_COST) for word in words]

    def analyze(self, words: Sequence[Word]) -> list[list[Analysis]]:
        """The analyses of words without a lemma, likeliest first."""
        guesser, memory = self.guesser, self._lookup.memory
        found = {}
        if isinstance(guesser, ParadigmGuesser):
            for word in words:
                if not (word.pos or word.feats or memory.with_form(self._fold(word.text))):
                    found[word] = guesser.analyze(word.text) if guesser.can_read(word.text) else []
        others = [word for word in words if word not in found]
        found.update(zip(others, map(_to_analyses, self.read(others)), strict=True))
        return [found[word] for word in words]

    def _recall(self, word: Word) -> tuple[list[Reading], bool]:
        """The readings that memory has, and whether they settle the matter."""
        fold, lookup = self._fold, self._lookup
        folded, lemma = fold(word.text), word.lemma and fold(word.lemma)
        holders = lookup.as_form(word)
        named = {x: cost for x, cost in holders.items() if fold(x.lemma) == lemma} if lemma else {}
        given = features_of(word.feats)
        readings = []
        agreeing = False
        for lexeme, cost in (named or holders).items():
            cells = lookup.memory.cells_of(lexeme, folded)
            if not (cells or lexeme.forms):
                readings.append(known_reading(word, lexeme, "", cost))
            if lexeme.pos in ("NOUN", "PROPN") and fold(lexeme.lemma) == folded:
                cost -= _CITED_ODDS
            if given and not lexeme.complete:
                # A full table overrules a tagger. A partial one may lack the cell that is meant.
                cells = [c for c in cells if c == lookup.inventory.split(lexeme.pos, word.feats)[0]]
            # An imperative has no tense to conflict with that of "he quit", but fits it worse.
            lacks = [len(given.keys() - features_of(c).keys()) if given else 0 for c in cells]
            least = min(lacks, default=0)
            for cell, lacking in zip(cells, lacks, strict=True):
                wrong = len(conflicts(given, features_of(cell))) if given else 0
                agreeing |= not wrong
                total = cost + 4 * wrong + 0.5 * (lacking - least) + 0.3 * markedness(cell)
                # "salí" is the usual past, and only a variant of the imperative.
                if lexeme.has_variants(cell) and fold(lexeme.forms[cell][0]) != folded:
                    total += 0.5
                if lexeme.pos == "PROPN" and "Number=Plur" in cell and not given:
                    total += _PLURAL_NAME_COST
                # Without a tagger, "walked" is a past tense before it is a participle.
                if not given and "VerbForm=Part" in cell:
                    total += 0.1
                if "[psor]" in cell and "[psor]" not in word.feats:
                    total += _POSSESSED_COST
                readings.append(known_reading(word, lexeme, cell, total))
        # A lemmatizer that is at a loss returns the word itself.
        lemma_fits = not lemma or bool(named) or (lemma == folded and agreeing)
        if agreeing and not lemma_fits and not lookup.memory.with_lemma(lemma):
            # Or it invents one, but an everyday word is likelier than that: isst is not of "issen".
            lemma_fits = any(x.complete and x.rarity <= FAMILIAR for x in holders)
        return readings, lemma_fits and bool(readings) and (bool(given) or _is_complete(readings))


def _is_complete(readings: Sequence[Reading]) -> bool:
    return any(reading.lexeme and reading.lexeme.complete for reading in readings)


def _to_analyses(readings: Sequence[Reading]) -> list[Analysis]:
    odds: dict[tuple[str, str, str], float] = {}
    for _, lemma, pos, cell, inherent, lexeme, cost in readings:
        key = lemma, lexeme.pos if lexeme else pos, full_feats(cell, inherent)
        odds.setdefault(key, math.exp(readings[0].cost - cost))
    total = sum(odds.values())
    return [Analysis(*key, value / total) for key, value in odds.items()]
