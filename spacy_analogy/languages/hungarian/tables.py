"""The sections of the Hungarian core lexicon."""

from functools import partial

from ..lexicon import Expander
from . import pronouns
from .adjectives import expand_adjective, expand_adverb
from .nouns import expand_noun
from .verbs import expand_verb

_CLOSED_CLASSES = {
    "determiner": "DET",
    "pronoun": "PRON",
    "numeral": "NUM",
    "postposition": "ADP",
    "conjunction": "CCONJ",
    "subjunction": "SCONJ",
    "particle": "PART",
    "interjection": "INTJ",
}

SECTIONS: dict[str, Expander] = {
    "verb": expand_verb,
    "noun": expand_noun,
    "name": partial(expand_noun, pos="PROPN"),
    "adjective": expand_adjective,
    "adverb": expand_adverb,
    "personal-pronoun": pronouns.expand_personal,
    "reflexive-pronoun": pronouns.expand_reflexive,
    "possessive-pronoun": pronouns.expand_possessive,
    "personal-postposition": pronouns.expand_postposition,
    "demonstrative": pronouns.expand_demonstrative,
    **{name: partial(pronouns.expand_nominal, pos=pos) for name, pos in _CLOSED_CLASSES.items()},
}
