"""The sections of the Finnish core lexicon."""

from functools import partial

from ..lexicon import Expander, Table
from . import nominals, verbs


def _uninflected(fields: list[str], *, pos: str) -> Table:
    (word,) = fields
    return Table(word, pos, {})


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
    "invariant-adjective": partial(_uninflected, pos="ADJ"),
    "adverb": nominals.expand_adverb,
    "possessed-postposition": nominals.expand_postposition,
    "adposition": partial(_uninflected, pos="ADP"),
    "conjunction": partial(_uninflected, pos="CCONJ"),
    "subjunction": partial(_uninflected, pos="SCONJ"),
    "interjection": partial(_uninflected, pos="INTJ"),
}
