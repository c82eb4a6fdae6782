"""Determiners, pronouns, numerals and the words that do not inflect."""

from ..base import add_features
from ..lexicon import Table, variants
from .nominals import AGREEMENTS, PLURAL, SINGULAR

_CELLS = {2: (SINGULAR, PLURAL), 4: AGREEMENTS, 5: (*AGREEMENTS, f"Gender=Neut|{SINGULAR}")}
_CASES = (
    "Case=Nom",
    "Case=Acc|PrepCase=Npr",
    "Case=Dat|PrepCase=Npr",
    "Case=Acc|PrepCase=Pre",
    "Case=Com",
)


def expand_agreeing(fields: list[str], *, pos: str) -> Table:
    """A lemma and its inherent features, then no forms, or two, four or five."""
    lemma, inherent, *forms = fields
    if forms and len(forms) not in _CELLS:
        raise ValueError("give 2 forms for number, 4 for gender and number, or 5 with a neuter")
    cells = zip(_CELLS.get(len(forms), ()), map(variants, forms), strict=True)
    return Table(lemma, pos, {cell: own for cell, own in cells if own}, inherent)


def expand_personal(fields: list[str]) -> Table:
    """A lemma and its inherent features, then pairs of features and the forms in each case."""
    lemma, inherent, *rest = fields
    forms = {}
    for agreement, row in zip(rest[::2], rest[1::2], strict=True):
        own = [variants(field) for field in row.split(",")]
        if len(own) != len(_CASES):
            raise ValueError(f"{row!r} must have {len(_CASES)} cases")
        for case, found in zip(_CASES, own, strict=True):
            if found:
                forms[add_features(case, agreement)] = found
    return Table(lemma, "PRON", forms, inherent)
