"""The sections of the Turkish core lexicon."""

from functools import partial

from ..lexicon import Expander, expand_uninflected
from . import closed, nouns
from .verbs import expand_verb

_INVARIANT = {
    "adverb": "ADV",
    "conjunction": "CCONJ",
    "determiner": "DET",
    "interjection": "INTJ",
    "postposition": "ADP",
    "subjunction": "SCONJ",
}

SECTIONS: dict[str, Expander] = {
    "listed-pronoun": closed.expand_listed_pronoun,
    "pronoun": closed.expand_pronoun,
    "possessed-pronoun": closed.expand_possessed_pronoun,
    "numeral": closed.expand_numeral,
    "copula": closed.expand_copula,
    "verb": expand_verb,
    "noun": nouns.expand_noun,
    "compound": nouns.expand_compound,
    "adjective": nouns.expand_adjective,
    "name": nouns.expand_name,
    "name-head": nouns.expand_name_head,
} | {name: partial(expand_uninflected, pos=pos) for name, pos in _INVARIANT.items()}
