"""Determiners, pronouns and numerals."""

import re

from ...corpora.features import format_feats, parse_feats
from ..lexicon import Table, variants
from .agreeing import Parts, decline, long_parts
from .cells import CASES, POSITIVE, cell
from .spelling import Forms

_PARTICLE = re.compile(r"-(то|либо|нибудь)$")
_COLUMNS = {
    "sg": "Number=Sing",
    "pl": "Number=Plur",
    "mn": "Gender=Masc,Neut",
    "f": "Gender=Fem",
    "": "",
}


def expand_pronominal(fields: list[str], *, pos: str) -> Table:
    """A lemma, its own features, and then no more, the eight other `Parts`, or columns of cases."""
    if len(fields) < 2:
        raise ValueError("give the word's features, or -")
    lemma, feats, *listed = fields
    base = _PARTICLE.sub("", lemma)
    degree = POSITIVE if pos == "ADJ" else ""
    if any("," in field for field in listed):
        forms = {name: own for field in listed for name, own in _column(field).items()}
    elif listed == ["-"]:
        forms = {}
    elif len(listed) == len(Parts._fields) - 1:
        forms = decline(Parts(base, *listed), degree)
    elif not listed:
        forms = decline(long_parts(base), degree)
    else:
        raise ValueError(f"give these forms: {', '.join(Parts._fields[1:])}")
    if particle := lemma.removeprefix(base):
        forms = {name: tuple(form + particle for form in own) for name, own in forms.items()}
    return Table(lemma, pos, forms, format_feats(parse_feats(feats)))


def _column(field: str) -> Forms:
    """Read "sg:я,меня,мне,меня,мной/мною,мне". An accusative `*` goes by animacy."""
    label, _, listed = field.rpartition(":")
    if label not in _COLUMNS or listed.count(",") != len(CASES) - 1:
        raise ValueError("give six cases, after sg:, pl:, mn:, f: or nothing")
    column = dict(zip(CASES, map(variants, listed.split(",")), strict=True))
    forms = {cell(f"Case={case}", _COLUMNS[label]): own for case, own in column.items() if own}
    if column["Acc"] == ("*",):
        name = cell("Case=Acc", _COLUMNS[label])
        del forms[name]
        forms[cell(name, "Animacy=Inan")] = column["Nom"]
        forms[cell(name, "Animacy=Anim")] = column["Gen"]
    return forms
