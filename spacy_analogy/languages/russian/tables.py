"""The sections of the Russian core lexicon."""

from functools import partial

from ..lexicon import Expander, Table, variants
from . import adjectives, nouns
from .pronouns import expand_pronominal
from .spelling import with_both_spellings
from .verbs import expand_verb


def _function_word(fields: list[str]) -> Table:
    """A word, its part of speech, and any cells that treebanks give it."""
    if len(fields) < 2:
        raise ValueError("give the word's part of speech")
    word, pos, *cells = fields
    return Table(variants(word)[0], pos, dict.fromkeys(cells, variants(word)))


def _spelt_both_ways(expand: Expander, fields: list[str]) -> Table:
    return with_both_spellings(expand(fields))


_EXPANDERS: dict[str, Expander] = {
    "determiner": partial(expand_pronominal, pos="DET"),
    "pronoun": partial(expand_pronominal, pos="PRON"),
    "numeral": partial(expand_pronominal, pos="NUM"),
    "pronominal-adjective": partial(expand_pronominal, pos="ADJ"),
    "auxiliary": partial(expand_verb, pos="AUX"),
    "verb": expand_verb,
    "noun": nouns.expand_noun,
    "adjectival-noun": nouns.expand_adjectival_noun,
    "indeclinable-noun": nouns.expand_indeclinable,
    "compound": nouns.expand_compound,
    "name": partial(nouns.expand_noun, pos="PROPN"),
    "indeclinable-name": partial(nouns.expand_indeclinable, pos="PROPN"),
    "compound-name": partial(nouns.expand_compound, pos="PROPN"),
    "adjective": adjectives.expand_adjective,
    "superlative": adjectives.expand_superlative,
    "possessive": adjectives.expand_possessive,
    "short-adjective": adjectives.expand_short_adjective,
    "short-determiner": partial(adjectives.expand_short_adjective, pos="DET"),
    "invariant-adjective": adjectives.expand_invariant_adjective,
    "adverb": adjectives.expand_adverb,
    "function-word": _function_word,
}
SECTIONS: dict[str, Expander] = {
    name: partial(_spelt_both_ways, expand) for name, expand in _EXPANDERS.items()
}
