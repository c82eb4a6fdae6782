"""What is said of a word, what it may be, and which known words it may belong to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..languages.casing import has_inner_capital, is_shouted
from .cells import LEMMA, word_class
from .inventory import Inventory, conflicts, features_of
from .lexemes import Lexeme
from .memory import Memory

_RARITY_COST = 0.6


class Word(NamedTuple):
    """A word and what a caller or a tagger says of it. Empty means not said."""

    text: str
    lemma: str = ""
    pos: str = ""
    feats: str = ""


class Reading(NamedTuple):
    text: str
    lemma: str
    pos: str
    """The word class."""
    cell: str
    """LEMMA if the word was given as a lemma."""
    inherent: str
    lexeme: Lexeme | None
    cost: float
    """Roughly a negative log probability; compares readings of one word."""

    def as_lemma(self) -> "Reading":
        """The reading of the lemma, so that a form can be made without sight of the word."""
        return self._replace(text=self.lemma, cell=LEMMA) if self.lemma else self


class Lookup:
    """Finds the lexemes that suit a word's class, features and casing, each with a cost."""

    def __init__(self, memory: Memory, inventory: Inventory, stand_ins: Mapping[str, str]) -> None:
        self._stand_ins = stand_ins
        self.memory = memory
        self.inventory = inventory

    def as_form(self, word: Word) -> dict[Lexeme, float]:
        return self._weigh(word, self.memory.with_form(self.memory.language.fold(word.text)))

    def as_lemma(self, word: Word) -> dict[Lexeme, float]:
        return self._weigh(word, self.memory.with_lemma(self.memory.language.fold(word.text)))

    def classes_of(self, pos: str) -> set[str | None]:
        """Every class that a word with this part of speech may be listed in."""
        return {word_class(pos), self.inventory.open_class(pos), self._stand_ins.get(pos)}

    def _weigh(self, word: Word, lexemes: Sequence[Lexeme]) -> dict[Lexeme, float]:
        if word.pos:
            wanted = word_class(word.pos), self.inventory.open_class(word.pos)
            lexemes = [x for x in lexemes if word_class(x.pos) in wanted] or [
                x for x in lexemes if x.pos == self._stand_ins.get(word.pos)
            ]
        costs = {}
        rare = self.memory.language.rare_readings
        for rank, lexeme in enumerate(lexemes):
            cost = min(rank, 2) + _RARITY_COST * (lexeme.rarity - lexemes[0].rarity)
            cost += 3 * bool(word.pos and word.pos != lexeme.pos)
            if rare and (word.text.lower(), lexeme.lemma) in rare:
                cost += 4
            if word.feats and lexeme.inherent:
                cost += 3 * len(conflicts(features_of(word.feats), features_of(lexeme.inherent)))
            if lexeme.lemma and not lexeme.is_cased_as(word.text):
                cost += casing_cost(word.text, lexeme.lemma[0].isupper())
                cost += 1.5 * has_inner_capital(lexeme.lemma if word.text.islower() else word.text)
            costs[lexeme] = cost
        return costs


def known_reading(word: Word, lexeme: Lexeme, cell: str, cost: float) -> Reading:
    pos = word_class(lexeme.pos)
    return Reading(word.text, lexeme.lemma, pos, cell, lexeme.inherent, lexeme, cost)


def casing_cost(text: str, capitalized: bool) -> float:
    """Any word may open a sentence, but a name or a German noun is seldom in lower case."""
    if text[:1].isupper() == capitalized or is_shouted(text):
        return 0.0
    return 6.0 if capitalized else 2.5
