"""The sections of the Finnish core lexicon."""

from functools import partial

from ..lexicon import Expander, expand_uninflected
from . import nominals, verbs

SECTIONS: dict[str, Expander] = {
    "pronoun": nominals.expand_pronoun,
    "regular-pronoun": partial(nominals.expand_closed, pos="PRON"),
    "numeral": partial(nominals.expand_closed, pos="NUM", inherent="NumType=Card"),
    "negation": verbs.expand_negation,
    "auxiliary": partial(verbs.expand_verb, pos="AUX"),
    "verb": verbs.expand_verb,
    "noun": nominals.expand_noun,
    "name": partial(nominals.expand_noun, pos="PROPN"),
    "abbreviation": partial(nominals.expand_abbreviation, pos="NOUN"),
    "abbreviated-name": partial(nominals.expand_abbreviation, pos="PROPN"),
    "adjective": nominals.expand_adjective,
    "invariant-adjective": partial(expand_uninflected, pos="ADJ"),
    "adverb": nominals.expand_adverb,
    "possessed-postposition": nominals.expand_postposition,
    "adposition": partial(expand_uninflected, pos="ADP"),
    "conjunction": partial(expand_uninflected, pos="CCONJ"),
    "subjunction": partial(expand_uninflected, pos="SCONJ"),
    "interjection": partial(expand_uninflected, pos="INTJ"),
}
