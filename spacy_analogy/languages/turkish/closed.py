"""Pronouns, numerals, and the particles that carry the copula."""

from itertools import product

from ..base import add_features
from ..lexicon import Table, merge, variants
from . import nouns
from .nouns import CASES, N_CASES, POSSESSORS, Forms, cell
from .sounds import add
from .verb_cells import COPULAS, PERSONS

_COPULA_FEATURES = {
    "": "Mood=Ind|Tense=Pres",
    "di": "Evident=Fh|Mood=Ind|Tense=Past",
    "miş": "Evident=Nfh|Mood=Ind|Tense=Past",
    "se": "Mood=Cnd,Des|Tense=Pres",
}


def expand_listed_pronoun(fields: list[str]) -> Table:
    """Read a lemma, its own features, and the eight cases of its singular and of its plural."""
    lemma, inherent, *columns = fields
    forms = {}
    for number, column in zip(nouns.NUMBERS, columns, strict=True):
        listed = column.split(",")
        if len(listed) == 1:
            listed = ["-" if column == "-" else add(column, ending) for ending in CASES.values()]
        for case, field in zip(CASES, listed, strict=True):
            if own := variants(field):
                forms[cell(number, "", case)] = own
    return Table(lemma, "PRON", forms, inherent)


def expand_pronoun(fields: list[str]) -> Table:
    """Read a pronoun that declines as a noun does, and then its own features."""
    *own, inherent = fields
    return nouns.expand_noun(own, pos="PRON")._replace(inherent=inherent)


def expand_possessed_pronoun(fields: list[str]) -> Table:
    """Read a lemma, its own features, and its form for each possessor: birim, birin, biri."""
    lemma, inherent, *columns = fields
    forms = {}
    for possessor, column in zip(filter(None, POSSESSORS), columns, strict=True):
        cases = N_CASES if possessor.startswith("3") else CASES
        for case, ending in cases.items() if variants(column) else ():
            own = tuple(add(form, ending) for form in variants(column))
            forms[cell(possessor[1:], possessor, case)] = own
            # Treebanks call birimiz singular or plural.
            if "Reflex=Yes" not in inherent and possessor in ("1Plur", "2Plur"):
                forms[cell("Sing", possessor, case)] = own
    return Table(lemma, "PRON", forms, inherent)


def expand_numeral(fields: list[str]) -> Table:
    lemma, _, declined, *_ = nouns.expand_noun(fields)
    forms = {add_features(name, "NumType=Card"): own for name, own in declined.items()}
    its = declined[cell("Sing", "3Sing", "Nom")][0]
    bound = lemma if its[:-1] == lemma + "s" else its[:-1]
    ordinal = add(bound, "(I)ncI")
    for (number, plural), (case, ending) in product(nouns.NUMBERS.items(), CASES.items()):
        forms[f"{cell(number, '', case)}|NumType=Ord"] = (add(ordinal, plural + ending),)
    forms[f"{nouns.BARE}|NumType=Dist"] = (add(bound, "(ş)Ar"),)
    return Table(lemma, "NUM", forms)


def expand_copula(fields: list[str]) -> Table:
    """Read a word that takes tense and person as a noun does, and then its own features."""
    if len(fields) > 2:
        raise ValueError("give the stems, the lemma first, and any features")
    stems = variants(fields[0])
    return Table(stems[0], "PART", merge(map(_with_copula, stems)), "".join(fields[1:]))


def _with_copula(stem: str) -> Forms:
    # I- is the copula itself. It has no y, and no present.
    is_bare = stem == "i"
    forms: Forms = {"VerbForm=Conv": (stem + "ken",)} if stem in ("i", "değil") else {}
    for name, (copula, endings) in COPULAS.items():
        for agreement, ending in zip(PERSONS, endings, strict=True) if name or not is_bare else ():
            own = [add(stem, copula.removeprefix("(y)" * is_bare) + ending)]
            if not name and "Person=3" in agreement:
                own.append(add(own[0], "DIr"))
            elif ending == "lAr" and stem == "değil":
                own.append(add(stem, ending + copula))
            forms[add_features(agreement, f"{_COPULA_FEATURES[name]}|VerbForm=Fin")] = tuple(own)
    return forms
