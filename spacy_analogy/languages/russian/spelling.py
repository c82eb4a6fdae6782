"""Russian spelling: how an ending joins a stem, and the optional dots of ё.

A soft stem is written with ь or й at its end: "конь", "музей", and "статьй" for статья.
"""

import re
from collections.abc import Mapping

from ..lexicon import Table, unique

Forms = dict[str, tuple[str, ...]]

VOWELS = "аеёиоуыэюя"
HUSHING = "жчшщ"
VELARS = "гкх"

_SOFT = dict(zip("аоуы", "яеюи", strict=True))
_ACTIVE_PARTICIPLE = re.compile(r"(ющ|[аяу]щ|[бвгдзкпрсх]ш)(ая|ее|ие|ую|его|ему|ими|ею)$")


def stem_of(form: str) -> str:
    """A noun's form without its final vowel."""
    stem, last = form[:-1], form[-1]
    if last not in VOWELS:
        return form
    if last in "аоуы" or stem[-1] in HUSHING + VELARS + "ц":
        return stem
    return stem + ("й" if stem[-1] in VOWELS + "ь" else "ь")


def join(stem: str, ending: str) -> str:
    """Spell an unstressed ending, given as it is after a hard stem."""
    first = ending[0]
    bare = stem[:-1] if stem[-1] in "ьй" else stem
    if bare[-1] in HUSHING:
        softens = first in "оы"
    else:
        softens = bare != stem or (bare[-1], first) == ("ц", "о")
        softens |= bare[-1] in VELARS and first == "ы"
    return bare + (_SOFT.get(first, first) if softens else first) + ending[1:]


def reflexive(form: str) -> str:
    """A verb's form with -ся or -сь."""
    if form.endswith("в"):
        return form + "шись"
    return form + ("сь" if form[-1] in VOWELS and not _ACTIVE_PARTICIPLE.search(form) else "ся")


def undotted(word: str) -> str:
    return word.replace("ё", "е").replace("Ё", "Е")


def with_both_spellings(table: Table) -> Table:
    """Where the lemma has no ё, put the spelling with е before each form that has one."""
    if undotted(table.lemma) != table.lemma:
        return table
    dotted = _dotted(table.forms)
    both = {
        cell: unique(spelt for form in forms for spelt in (undotted(form), form))
        for cell, forms in dotted.items()
    }
    return table._replace(forms=table.forms | both) if both else table


def without_dots(table: Table) -> Table:
    """The table of a word with ё, as most texts spell it."""
    plain = {cell: unique(map(undotted, forms)) for cell, forms in _dotted(table.forms).items()}
    return table._replace(lemma=undotted(table.lemma), forms=table.forms | plain)


def _dotted(forms: Mapping[str, tuple[str, ...]]) -> Forms:
    return {cell: own for cell, own in forms.items() if "ё" in "".join(own).lower()}
