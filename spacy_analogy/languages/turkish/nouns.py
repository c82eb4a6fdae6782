"""The declension of nouns, adjectives and names: number, then possessor, then case."""

from functools import cache
from itertools import product

from ..base import add_features
from ..casing import DottedCasing
from ..lexicon import Table, merge, variants
from .sounds import VOWELS, add, before_vowel, harmony, sound, suffix

Forms = dict[str, tuple[str, ...]]

NUMBERS = {"Sing": "", "Plur": "lAr"}
CASES = {
    "Nom": "",
    "Acc": "(y)I",
    "Dat": "(y)A",
    "Loc": "DA",
    "Abl": "DAn",
    "Gen": "(n)In",
    "Ins": "(y)lA",
    "Equ": "CA",
}
N_CASES = CASES | {"Acc": "nI", "Dat": "nA", "Loc": "ndA", "Abl": "ndAn", "Equ": "ncA"}
"""The cases after a third person's possessive, and after most pronouns."""
POSSESSORS = {
    "": "",
    "1Sing": "(I)m",
    "2Sing": "(I)n",
    "3Sing": "(s)I",
    "1Plur": "(I)mIz",
    "2Plur": "(I)nIz",
    "3Plur": "lArI",
}
SLOTS = tuple(product(NUMBERS, POSSESSORS, CASES))
BARE = "Case=Nom|Number=Sing"


@cache
def cell(number: str, possessor: str, case: str) -> str:
    own = f"|Number[psor]={possessor[1:]}|Person[psor]={possessor[0]}" if possessor else ""
    return f"Case={case}|Number={number}{own}"


def template(number: str, possessor: str, case: str) -> str:
    # Evleri is "their houses" too: the plural is not said twice.
    plural = "" if possessor == "3Plur" else NUMBERS[number]
    cases = N_CASES if possessor.startswith("3") else CASES
    return plural + POSSESSORS[possessor] + cases[case]


def possessive(noun: str) -> str:
    """The regular "its …" form. It shows all that can be irregular about a noun."""
    return add(before_vowel(noun), "(s)I")


def decline(noun: str, its: str) -> Forms:
    """Decline a noun, given its form with a third person's possessive: burun, burnu."""
    if its[-1] not in "ıiuü" or its[0] != noun[0]:
        raise ValueError(f"{its!r} is not a possessive of {noun!r}")
    is_open = noun[-1] in VOWELS and its[:-1] == noun + "s"
    stems = noun, noun if is_open else its[:-1]
    endings = _endings(sound(noun, its[-1]), is_open)
    return {name: (stems[is_bound] + ending,) for name, is_bound, ending in endings}


@cache
def _endings(after: str, is_open: bool) -> list[tuple[str, bool, str]]:
    """Each cell, whether its ending goes on the stem that stands before vowels, and the ending."""
    endings = []
    for slot in SLOTS:
        closed = suffix(after[0] + "n", template(*slot))
        is_bound = not is_open and closed.startswith(tuple(VOWELS))
        ending = closed if is_bound else suffix(after, template(*slot))
        endings.append((cell(*slot), is_bound, ending))
    return endings


def expand_noun(fields: list[str], *, pos: str = "NOUN") -> Table:
    lemma, *rest = (field.replace("_", " ") for field in fields)
    if len(rest) > 1:
        raise ValueError("give a noun, and its possessive if that is irregular")
    options = variants(rest[0]) if rest else (possessive(lemma),)
    return Table(lemma, pos, merge(decline(lemma, its) for its in options))


def expand_compound(fields: list[str], *, pos: str = "NOUN") -> Table:
    """A noun that ends in a possessive, which any other replaces: buzdolabı, buzdolabım."""
    if len(fields) != 2:
        raise ValueError("give a compound, and what is left of it without the possessive")
    lemma, base = (field.replace("_", " ") for field in fields)
    forms = decline(base, lemma)
    for number, case in product(NUMBERS, CASES):
        forms[cell(number, "", case)] = forms[cell(number, "3Sing", case)]
    return Table(lemma, pos, forms)


def expand_adjective(fields: list[str]) -> Table:
    """Any adjective can stand for a noun. It compares with "daha" and "en"."""
    lemma, _, declined, *_ = expand_noun(fields)
    forms = {_positive(name): own for name, own in declined.items()}
    for degree, adverb in (("Cmp", "daha"), ("Sup", "en")):
        forms[add_features(BARE, f"Degree={degree}")] = (f"{adverb} {lemma}",)
    return Table(lemma, "ADJ", forms)


@cache
def _positive(name: str) -> str:
    return add_features(name, "Degree=Pos")


def expand_name(fields: list[str]) -> Table:
    """A name keeps its spelling, and an apostrophe parts it from any suffix but the plural."""
    if len(fields) > 2:
        raise ValueError("give a name, and how it ends in speech or +n")
    name, said = fields[0], DottedCasing.fold(fields[-1])
    is_compound = said == "+n"
    after = sound(DottedCasing.fold(name) if is_compound else said)
    forms = {}
    for number, possessor, case in SLOTS:
        ending = suffix(after, template(number, possessor, case))
        if is_compound and number == "Sing" and possessor in ("", "3Sing"):
            ending = suffix(after, N_CASES[case])
        own = [f"{name}'{ending}" if ending else name]
        if number == "Plur" and not name.isupper():
            own = [name + ending, *own] if not possessor else [name + ending]
        if not (possessor and name.isupper()):
            forms[cell(number, possessor, case)] = tuple(own)
    return Table(name, "PROPN", forms)


def expand_name_head(fields: list[str]) -> Table:
    """A noun that ends names. Its possessive belongs to the name: Van Gölü'nde."""
    lemma, _, declined, *_ = expand_noun(fields)
    vowel = harmony(declined[cell("Sing", "3Sing", "Nom")][0])
    forms = expand_name([lemma, sound(lemma, vowel)]).forms
    for number, case in product(NUMBERS, CASES):
        its = declined[cell(number, "3Sing", "Nom")][0]
        ending = suffix(sound(its), N_CASES[case])
        parted = (f"{its}'{ending}",) if ending else ()
        forms[cell(number, "3Sing", case)] = (*parted, its + ending)
    return Table(lemma, "PROPN", forms)
