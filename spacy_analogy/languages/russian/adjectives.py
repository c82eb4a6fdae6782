"""Adjectives and adverbs."""

from ..lexicon import Table, variants
from .agreeing import decline, long_parts, possessive_parts, short_forms
from .cells import AGREEMENTS, COMPARATIVE, POSITIVE, SHORT, SUPERLATIVE, cell
from .spelling import Forms


def expand_adjective(fields: list[str]) -> Table:
    """A lemma alone, or with its short form, comparative and superlative."""
    lemma, *others = fields
    forms = decline(long_parts(lemma), POSITIVE)
    if not others:
        return Table(lemma, "ADJ", forms)
    if len(others) != 3:
        raise ValueError("give the short form, the comparative and the superlative, or none")
    short, comparatives, superlatives = others
    if short != "-":
        forms |= _short(short, lemma[:-2])
    if comparatives != "-":
        forms[COMPARATIVE] = _comparatives(comparatives)
    for superlative in variants(superlatives):
        for name, own in decline(long_parts(superlative), SUPERLATIVE).items():
            forms[name] = forms.get(name, ()) + own
    return Table(lemma, "ADJ", forms)


def expand_superlative(fields: list[str]) -> Table:
    """Some treebanks make a superlative its own lemma, and call it positive as often as not."""
    table = expand_adjective(fields)
    return table._replace(forms=table.forms | decline(long_parts(table.lemma), SUPERLATIVE))


def expand_possessive(fields: list[str]) -> Table:
    (lemma,) = fields
    return Table(lemma, "ADJ", decline(possessive_parts(lemma), POSITIVE))


def expand_short_adjective(fields: list[str], *, pos: str = "ADJ") -> Table:
    """One that has no long forms."""
    (forms,) = fields
    lemma = forms.partition(",")[0]
    return Table(lemma, pos, _short(forms, lemma))


def expand_invariant_adjective(fields: list[str]) -> Table:
    (field,) = fields
    spellings = variants(field)
    return Table(
        spellings[0], "ADJ", dict.fromkeys(decline(long_parts("новый"), POSITIVE), spellings)
    )


def expand_adverb(fields: list[str]) -> Table:
    """A lemma alone does not inflect. Others give their comparative."""
    lemma, *others = fields
    if not others:
        return Table(lemma, "ADV", {})
    (comparatives,) = others
    return Table(lemma, "ADV", {POSITIVE: (lemma,), COMPARATIVE: _comparatives(comparatives)})


def _short(field: str, stem: str) -> Forms:
    """The masculine, then the feminine if its stem is another, or else all four."""
    masculine, *others = listed = field.split(",")
    if len(listed) == len(AGREEMENTS):
        named = (cell(agreement, SHORT, POSITIVE) for agreement in AGREEMENTS)
        return dict(zip(named, map(variants, listed), strict=True))
    return short_forms(variants(masculine), others[0][:-1] if others else stem, POSITIVE)


def _comparatives(field: str) -> tuple[str, ...]:
    listed = variants(field)
    return listed + tuple(form[:-1] + "й" for form in listed[:1] if form.endswith("ее"))
