"""The cells of Russian words.

Only participles have a voice. A verb in -ся is a lemma of its own, with the cells of any verb.
"""

from functools import cache, reduce

from ..base import add_features

CASES = ("Nom", "Gen", "Dat", "Acc", "Ins", "Loc")
AGREEMENTS = (*(f"Gender={g}|Number=Sing" for g in ("Masc", "Fem", "Neut")), "Number=Plur")
PERSONS = tuple(f"Number={number}|Person={p}" for number in ("Sing", "Plur") for p in "123")

SHORT = "Variant=Short"
POSITIVE = "Degree=Pos"
COMPARATIVE = "Degree=Cmp"
SUPERLATIVE = "Degree=Sup"
INFINITIVE = "VerbForm=Inf"
INDICATIVE = "Mood=Ind|VerbForm=Fin"
IMPERATIVE = "Mood=Imp|VerbForm=Fin"
CONVERB = "VerbForm=Conv"
PARTICIPLE = "VerbForm=Part"


@cache
def cell(*features: str) -> str:
    return reduce(add_features, features, "")


def noun_cell(case: str, number: str) -> str:
    return f"Case={case}|Number={number}"
