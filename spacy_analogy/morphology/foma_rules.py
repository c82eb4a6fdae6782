"""What the three analysers hold: known words, and the rules that paradigm functions share."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..formal.paradigms import SLOT, Pattern, pin
from ..languages.base import add_features
from .cells import UNKNOWN, word_class
from .lexemes import Lexeme
from .memory import Memory
from .paradigms.book import Book
from .paradigms.rules import LEAST_GENERAL
from .paradigms.stored import VARIANT_BREAK, StoredFunction

Tags = tuple[str, ...]
"""The symbols that follow a lemma: +NOUN, +Case=Dat, +Number=Plur."""
Words = dict[str, dict[str, set[Tags]]]
"""By lemma and by form."""


class Swap(NamedTuple):
    """The letters that a lemma and its form have in one place."""

    lemma: str
    form: str


class Opening(NamedTuple):
    """All that a rule does before the end of its last variable."""

    capitalized: bool
    swaps: tuple[Swap, ...]
    """One before each variable."""
    closed: bool = False
    """Whether the last variable is one of the rule's stems, and does not just end in one."""


Rules = dict[Opening, dict[tuple[Swap, Tags], set[str]]]
"""By opening, and by ending with its tags: the stems. An empty one admits any."""


def known_words(memory: Memory, classes: Collection[str]) -> Words:
    """The words that can be listed. Empty `classes` mean all."""
    words: Words = defaultdict(lambda: defaultdict(set))
    fold = memory.language.fold

    def is_wanted(x: Lexeme) -> bool:
        return bool(x.lemma) and (not classes or word_class(x.pos) in classes)

    for x in filter(is_wanted, memory.listed()):
        for cell, forms in (x.forms or {"": (x.lemma,)}).items():
            for form in forms if cell != UNKNOWN else ():
                words[x.lemma][form].add(_tags(x.pos, cell, x.inherent))
    # A known form is never guessed, so it needs the readings that only the dictionary has.
    for folded in {fold(form) for forms in words.values() for form in forms}:
        for entry, cells in memory.book.with_form(folded).items():
            for cell in cells if is_wanted(entry) else ():
                for form in entry.forms[cell]:
                    if fold(form) == folded:
                        words[entry.lemma][form].add(_tags(entry.pos, cell, entry.inherent))
    return words


def constrained_rules(book: Book, classes: Collection[str]) -> Rules:
    """Later variables have values that they have had, and the first ends as it has ended."""
    rules: Rules = defaultdict(lambda: defaultdict(set))
    for function, patterns in _functions(book, classes):
        values, _, suffixes = function.constraints[0]
        for later, lasts in function.seen:
            stems = [stem for stem in values or suffixes or lasts if stem[-1] in lasts]
            for pattern, tags in patterns:
                *swaps, ending = _swaps(pin(function.lemma, later), pin(pattern, later))
                opening = Opening(function.capitalized, tuple(swaps), bool(values))
                rules[opening][ending, tags].update(stems)
    return rules


def unconstrained_rules(book: Book, classes: Collection[str]) -> Rules:
    rules: Rules = defaultdict(dict)
    for function, patterns in _functions(book, classes):
        for pattern, tags in patterns if function.size >= LEAST_GENERAL else ():
            *swaps, ending = _swaps(function.lemma, pattern)
            rules[Opening(function.capitalized, tuple(swaps))][ending, tags] = {""}
    return rules


def _functions(
    book: Book, classes: Collection[str]
) -> Iterator[tuple[StoredFunction, list[tuple[Pattern, Tags]]]]:
    """The functions that have a variable, each with the pattern and tags of every form."""
    for function in book.functions:
        stored = function.stored
        if stored.constraints and (not classes or function.pos in classes):
            patterns = [
                (pattern, _tags(function.pos, cell, function.inherent))
                for cell, variant in zip(function.cells, stored.row, strict=True)
                for pattern in book.stored.variants[variant].split(VARIANT_BREAK)
            ]
            yield stored, patterns


def _swaps(lemma: Pattern, form: Pattern) -> Iterable[Swap]:
    return map(Swap, lemma.split(SLOT), form.split(SLOT))


@lru_cache(maxsize=1 << 14)
def _tags(pos: str, cell: str, inherent: str) -> Tags:
    return tuple(f"+{name}" for name in (pos, *add_features(cell, inherent).split("|")) if name)
