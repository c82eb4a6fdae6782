"""Noun phrases, and the questions about them that each language answers in its own way."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from typing import NamedTuple

from ..errors import NoSuchForm
from . import NAMES

Features = Mapping[str, str]
Forms = Callable[[Features], Sequence[str]]
"""Gives the variants of one word that have these features, best first."""

AGREEMENT = ("Animacy", "Case", "Gender", "Number")
NOUNS = ("NOUN", "PROPN")
LANGUAGES = ("de", "en", "es", "fi", "ru")
"""Those whose subpackage has a module `phrases`, which defines GRAMMAR."""

_DIGITS = re.compile(r"\d+([.,]\d+)*")
_YEAR = re.compile(r"1[5-9]\d\d|20\d\d")


class Option(NamedTuple):
    """One thing that a word may be."""

    lemma: str
    pos: str
    feats: Features
    cost: float = 0.0
    """Roughly a negative log probability, and 0 for the word's best option."""
    known: bool = True


@dataclass
class Term:
    """A word: one token, several that hyphens join, or a half of a contraction."""

    text: str
    start: int
    end: int
    read: Callable[[], Sequence[Option]]
    noun: int | None = None
    """The token that it modifies according to the parse; -1 if none, and None without a parse."""

    @cached_property
    def options(self) -> Sequence[Option]:
        """Best first, and never empty."""
        return self.read()

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def pos(self) -> str:
        return self.options[0].pos

    def best(self, *classes: str) -> Option | None:
        return next((option for option in self.options if option.pos in classes), None)


class Phrase(NamedTuple):
    """A noun and the words that agree with it. The numbers are places in `words`."""

    words: Sequence[Term]
    head: int
    feats: Features
    members: Mapping[int, Option]
    """The head, and the words that agree."""
    numeral: int | None = None
    preposition: int | None = None
    start: int = 0
    """Its first word after any preposition."""
    is_possessed: bool = False
    """Whether a word that does not agree does the work of a determiner: Mary's."""


def clashes(one: Features, other: Features) -> int:
    """In how many of the features of agreement the two differ."""
    return sum(
        one[name] != other[name] and set(one[name].split(",")).isdisjoint(other[name].split(","))
        for name in AGREEMENT
        if name in one and name in other
    )


def by_word(table: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Turn {"Acc Dat": "an auf"} into the cases of each word."""
    return {word: tuple(key.split()) for key, words in table.items() for word in words.split()}


class Grammar:
    """Words are given and compared in lower case, unless they come as a Term."""

    cases: Sequence[str] = ()
    genders: Sequence[str] = ()
    has_followers = False
    """Whether words after the noun may agree with it."""
    agrees_past_possessor = False
    """Whether words before a possessor may agree with the head, as they do in Finnish."""
    has_open_compounds = False
    """Whether any noun may stand before the head: a weapons program."""
    numerals_govern = False
    """Whether a numeral changes the case or number that the phrase's words show."""
    predicates_show_gender = False
    government: Mapping[str, Sequence[str]] = {}
    """The cases that each preposition takes."""
    contractions: Mapping[str, tuple[str, str]] = {}
    """From "im" to "in" and "dem"."""
    quantifiers: Mapping[str, str] = {}
    """The lemmas that go with one number only."""
    counterparts: Mapping[tuple[str, str], str] = {}
    """The lemma, or none, that stands in for a determiner in the number that it lacks."""
    postposed = re.compile("")
    """The pairs of words in which the second only looks like a head: attorney general."""
    openers = re.compile("")
    """The determiners that open a phrase."""
    predeterminers = re.compile("")
    """The words that may stand even before those."""

    def read(self, text: str, options: Sequence[Option]) -> Sequence[Option]:
        """A word's options, with what matters only in a phrase."""
        return options

    def modifies(self, option: Option) -> bool:
        """Whether such a word agrees with a noun that follows it."""
        is_participle = option.feats.get("VerbForm") == "Part" and "Number" in option.feats
        return option.pos in ("ADJ", "DET", "NUM") or is_participle

    def follows(self, option: Option) -> bool:
        """Whether such a word agrees with a noun before it."""
        return False

    def follows_in_text(self, option: Option) -> bool:
        """And whether that can be trusted where neither a span nor a parse joins the two."""
        return self.follows(option)

    def is_fixed(self, word: Term) -> bool:
        """Whether a word may stand unchanged between a noun and the words that agree with it."""
        return False

    def is_possessor(self, word: Term) -> bool:
        """Whether a word may end a phrase that stands before a noun without agreeing."""
        return False

    def is_numeral(self, word: Term) -> bool:
        if _DIGITS.fullmatch(word.text):
            return not _YEAR.fullmatch(word.text)
        return word.pos == "NUM" and word.text[0].isalpha()

    def number_after(self, numeral: Term) -> str:
        return "Sing" if numeral.text == "1" else "Plur"

    def expected(self, phrase: Phrase, i: int) -> Features:
        """The features that the phrase's own call for in one of its words."""
        return phrase.feats

    def spell(self, phrase: Phrase, i: int, forms: Forms) -> str:
        """One of the phrase's members as the phrase needs it."""
        return self.first(phrase, i, forms(self.expected(phrase, i)))

    def first(self, phrase: Phrase, i: int, variants: Sequence[str]) -> str:
        if not variants:
            raise NoSuchForm(f"{phrase.members[i].lemma!r} lacks the form that it would need")
        return variants[0]

    def rejects(self, determiner: Option, forms: Forms) -> bool:
        """Whether a new noun, which has these forms, does without the old one's determiner."""
        return False

    def article(self, old: Phrase, new: Phrase) -> tuple[int, Option] | None:
        """The article that the new phrase lacks, and the word that it must precede."""
        return None

    def contract(self, preposition: str, article: str, *, was_contracted: bool) -> str | None:
        """The one word that the two make, if they are to make one."""
        return next((k for k, v in self.contractions.items() if v == (preposition, article)), None)

    def link(self, word: str, following: str) -> str:
        """`word` as it is spelt before `following`, which has its casing: a, an."""
        return word

    def retag(self, tag: str, pos: str, feats: Features) -> str:
        """The fine-grained tag of a word that changed, or nothing if that cannot be known.

        `tag` is its old one or, for an added word, that of its head.
        """
        return tag if tag.isalpha() else ""  # Others spell features out: ncms000.


@cache
def get_grammar(code: str) -> Grammar:
    if code not in LANGUAGES:
        return Grammar()
    return import_module(f".{NAMES[code]}.phrases", __package__).GRAMMAR
