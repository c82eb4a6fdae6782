"""The sections of the German core lexicon."""

from functools import partial

from ..lexicon import Expander, expand_uninflected
from . import nominals
from .verbs import expand_verb

SECTIONS: dict[str, Expander] = {
    "determiner": partial(nominals.expand_pronominal, pos="DET"),
    "pronoun": partial(nominals.expand_pronominal, pos="PRON"),
    "auxiliary": partial(expand_verb, pos="AUX"),
    "verb": expand_verb,
    "noun": nominals.expand_noun,
    "adjectival-noun": nominals.expand_adjectival_noun,
    "name": partial(nominals.expand_noun, pos="PROPN"),
    "adjective": nominals.expand_adjective,
    "attributive-adjective": nominals.expand_attributive_adjective,
    "invariant-adjective": nominals.expand_invariant_adjective,
    "adverb": nominals.expand_adverb,
    "adposition": partial(expand_uninflected, pos="ADP"),
    "conjunction": partial(expand_uninflected, pos="CCONJ"),
    "subjunction": partial(expand_uninflected, pos="SCONJ"),
    "particle": partial(expand_uninflected, pos="PART"),
    "numeral": partial(expand_uninflected, pos="NUM"),
    "interjection": partial(expand_uninflected, pos="INTJ"),
}
