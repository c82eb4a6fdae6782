"""Read words that memory does not settle: what the two ways of doing so share."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..formal.alignment import align
from ..languages.base import add_features
from ..networks.network import Network
from .cells import word_class
from .readings import Lookup, Reading, Word, known_reading

Readings = dict[Word, list[Reading]]

_NOT_IN_WORDS = frozenset("@/\\=<>|\n\t")

full_feats = lru_cache(1 << 14)(add_features)


class Analysis(NamedTuple):
    lemma: str
    pos: str
    feats: str
    score: float
    """Its share among the analyses of the word."""


class Guesser(ABC):
    def __init__(self, network: Network, lookup: Lookup) -> None:
        self._network = network
        self._lookup = lookup
        self._inventory = lookup.inventory
        self._memory = lookup.memory
        self._fold = lookup.memory.language.fold
        self._letters = frozenset(network.symbols.letters) - _NOT_IN_WORDS
        cased = Counter((word_class(x.pos), x.lemma[0].isupper()) for x in self._memory if x.lemma)
        for function in self._memory.book.functions:
            cased[function.pos, function.stored.capitalized] += function.stored.size
        self.capitalized = {p for p in self._inventory.open if cased[p, True] > cased[p, False]}
        self._with_names = set(self.capitalized)
        if "PROPN" not in self._inventory.open:
            # Data without a class for names has them among its nouns.
            self._with_names |= {
                p for p in self._inventory.open if 100 * cased[p, True] > cased[p, False]
            }

    @abstractmethod
    def read_lemmas(self, words: Sequence[Word]) -> Readings:
        """Put new lemmas into the classes that they may be in."""

    @abstractmethod
    def explain(self, lemmas: Mapping[Word, list[Reading]]) -> Readings:
        """Read words as forms of their given lemmas, if that is believable."""

    @abstractmethod
    def guess(self, recalled: Mapping[Word, list[Reading]]) -> Readings:
        """Add new readings of words to those from memory, and weigh them all."""

    def relate(self, lemma: str, form: str) -> dict[tuple[str, str], float]:
        """The weights of the classes and cells that make `form` of `lemma`, if quick to tell."""
        return {}

    def may_have_known_lemma(self, text: str) -> bool:
        """False if `guess` would give a new word none, and that is quick to tell."""
        return True

    def doubt_as_lemma(self, word: Word, pos: str) -> float:
        """In logs, how much likelier it is that a new word is another form than a lemma."""
        return math.inf

    def is_no_lemma(self, word: Word) -> bool:
        """Whether no lemma of the word's class ends in its last letter, in a whole dictionary."""
        book = self._memory.book
        endings = book.endings(word_class(word.pos)) if book.stored.choices else None
        return endings is not None and self._fold(word.text[-1:]) not in endings

    def can_read(self, text: str) -> bool:
        """Whether this is a word of the language: not a number, an address or another script."""
        folded = self._network.symbols.arrange(self._fold(text))
        if folded.isalpha() and self._letters.issuperset(folded):
            return True
        letters = [letter for letter in folded if letter.isalpha()]
        familiar = sum(letter in self._letters for letter in letters)
        return familiar > 0 and 3 * familiar >= len(letters) and _NOT_IN_WORDS.isdisjoint(text)

    def _trusts_lemma(self, word: Word) -> bool:
        """Whether to keep a given lemma that does not explain its word.

        The word may be irregular or misspelt. Unless it is known to be another word, a lemma that
        differs from it, but not in everything, is still the best evidence that there is.
        """
        lemma, text = self._fold(word.lemma), self._fold(word.text)
        shared = sum(len(edit.kept) for edit in align(lemma, text))
        return lemma != text and 2 * shared > len(lemma) and not self._lookup.as_form(word)

    def _with_lemma(self, reading: Reading, lemma: str) -> Reading:
        """Give a guessed reading the lexeme that has its word or lemma, or else just that lemma."""
        word = Word(reading.text, "", reading.pos, reading.inherent)
        known = self._lookup.as_form(word) or self._lookup.as_lemma(word._replace(text=lemma))
        if known:
            lexeme = min(known, key=known.__getitem__)
            return known_reading(word, lexeme, reading.cell, reading.cost)
        return reading._replace(lemma=self._cased(lemma, word.text, reading.pos))

    def _cased(self, lemma: str, text: str, pos: str) -> str:
        return self._memory.language.recase(lemma, text) if pos in self._with_names else lemma

    def _own(self, word: Word, pos: str) -> str:
        return self._inventory.split(pos, word.feats)[1] if word.feats else ""
