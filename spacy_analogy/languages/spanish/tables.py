"""The sections of the Spanish core lexicon."""

from functools import partial

from ..lexicon import Expander, expand_uninflected
from . import nominals
from .function_words import expand_agreeing, expand_personal
from .verbs import expand_verb

SECTIONS: dict[str, Expander] = {
    "determiner": partial(expand_agreeing, pos="DET"),
    "pronoun": partial(expand_agreeing, pos="PRON"),
    "numeral": partial(expand_agreeing, pos="NUM"),
    "personal-pronoun": expand_personal,
    "auxiliary": partial(expand_verb, pos="AUX"),
    "verb": expand_verb,
    "masculine": partial(nominals.expand_noun, gender="Masc"),
    "feminine": partial(nominals.expand_noun, gender="Fem"),
    "either-gender": partial(nominals.expand_noun, gender=""),
    "masculine-plural": partial(nominals.expand_plural_noun, gender="Masc"),
    "feminine-plural": partial(nominals.expand_plural_noun, gender="Fem"),
    "feminine-of": nominals.expand_feminine_of,
    "masculine-name": partial(nominals.expand_noun, gender="Masc", pos="PROPN"),
    "feminine-name": partial(nominals.expand_noun, gender="Fem", pos="PROPN"),
    "name": partial(nominals.expand_noun, gender="", pos="PROPN"),
    "adjective": nominals.expand_adjective,
    **{
        pos: partial(expand_uninflected, pos=pos)
        for pos in ("ADP", "ADV", "CCONJ", "INTJ", "NUM", "SCONJ")
    },
}
