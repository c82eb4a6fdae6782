"""From a line of the lexicon to the table of a noun, name, adjective, pronoun or numeral."""

import re
from itertools import product
from typing import NamedTuple

from ..lexicon import Table, merge, variants
from .acronyms import acronym_stems
from .classes import Forms
from .declension import (
    COMITATIVE,
    NOMINATIVE,
    Stems,
    after_ending,
    cell_of,
    decline,
    find_stems,
    labelled,
    possess,
)
from .sounds import close_up, count_syllables, harmony_of

CASES = ("Nom", "Gen", "Par", "Ine", "Ela", "Ill", "Ade", "Abl", "All", "Ess", "Tra", "Acc")
DEGREES = ("Degree=Pos", "Degree=Cmp", "Degree=Sup")

_HARMONIES = ("a", "ä", "a/ä", "ä/a")
_FLAGS = ("gen2", "par2", "plural", "possessed", "-")
_OPTIONS = ("nom", "cmp", "sup", "feats")
# Of the superlative only the type parhaimmillaan takes a possessive suffix in ordinary text.
_AT_ITS_MOST = cell_of("Ade", "Plur")
_ESSIVE = cell_of("Ess", "Sing")


class Line(NamedTuple):
    """`katu valo*`, `paperi paperi gen2` or `nuori pieni + pari risti`."""

    parts: list[list[Stems]]
    """For each part, its ways of declining."""
    tail: str
    """A last part without a model, which does not decline: the toista of yksitoista."""
    flags: set[str]
    options: dict[str, str]


def read_line(fields: list[str]) -> Line:
    options = dict(field.split("=", 1) for field in fields if "=" in field)
    if unknown := options.keys() - _OPTIONS:
        raise ValueError(f"{min(unknown)}= is none of {', '.join(_OPTIONS)}")
    pieces = " ".join(field for field in fields if "=" not in field).split(" + ")
    tail = pieces.pop() if len(pieces) > 1 and " " not in pieces[-1] else ""
    parts = []
    flags: set[str] = set()
    for word, *rest in map(str.split, pieces):
        if not rest:
            raise ValueError("give the model that the word declines like")
        own = set(rest[1:])
        if unknown := own - {*_HARMONIES, *_FLAGS}:
            raise ValueError(f"{min(unknown)!r} is none of {', '.join(_HARMONIES + _FLAGS)}")
        harmonies = next((variants(flag) for flag in _HARMONIES if flag in own), ("",))
        ways = [find_stems(word, *way) for way in product(variants(rest[0]), harmonies)]
        parts.append([_prefer(stems, own) for stems in ways])
        flags |= own
    return Line(parts, tail, flags, options)


def expand_noun(fields: list[str], *, pos: str = "NOUN") -> Table:
    line = read_line(fields)
    forms = _table(line, possessed=True)
    # A noun has no comitative without a suffix, and dictionaries cite the third person's.
    forms[COMITATIVE] = forms[f"{COMITATIVE}|Person[psor]=3"]
    lemma = _lemma(forms)
    if lemma.endswith("vuosi"):  # The one old essive that is still the usual one.
        forms[_ESSIVE] = (lemma[:-2] + "nna", *forms[_ESSIVE])
    return Table(lemma, pos, forms)


def expand_closed(fields: list[str], *, pos: str, inherent: str = "") -> Table:
    """Decline a numeral, or a pronoun that has a model: `eräs vieras feats=PronType=Ind`."""
    line = read_line(fields)
    forms = _table(line, possessed="possessed" in line.flags)
    return Table(_lemma(forms), pos, forms, line.options.get("feats", inherent))


def expand_adjective(fields: list[str]) -> Table:
    """Decline and compare `halpa kala*`, `ainoa korkea -` or `pitkä koira sup=pisin`."""
    line = read_line(fields)
    compares = "-" not in line.flags
    positive = _table(line, possessed=compares or "possessed" in line.flags)
    forms = labelled(positive, DEGREES[0])
    if compares:
        if len(line.parts) > 1 or line.tail:
            raise ValueError("a word of several parts does not compare: mark it with -")
        stems = line.parts[0][0]
        regular = compare(stems)
        for name, degree, default in zip(("cmp", "sup"), DEGREES[1:], regular, strict=True):
            if words := variants(line.options.get(name, default)):
                forms |= labelled(merge([_compared(word, stems) for word in words]), degree)
    return Table(_lemma(positive), "ADJ", forms)


def compare(stems: Stems) -> tuple[str, str]:
    """The regular comparative and superlative: halvempi, halvin."""
    weak = stems.weak[0]
    is_short = re.search(r"[^aä][aä]$", weak) and count_syllables(stems.strong[0]) == 2
    comparative = close_up((weak[:-1] + "e" if is_short else weak) + "mpi")
    if weak.endswith("i"):
        return comparative, weak.rstrip("i") + "ein"
    if stems.weak_plural == stems.nominative:  # uusi, uusin
        return comparative, stems.nominative[0] + "n"
    drops_vowel = weak[-1] in "aäe" or weak[-1] == weak[-2]
    return comparative, close_up((weak[:-1] if drops_vowel else weak) + "in")


def expand_adverb(fields: list[str]) -> Table:
    """Read `hyvin paremmin parhaiten`, or `ehkä`, which does not compare."""
    if len(fields) == 1:
        return Table(fields[0], "ADV", {})
    if len(fields) != len(DEGREES):
        raise ValueError("give both the comparative and the superlative")
    cells = zip(DEGREES, map(variants, fields), strict=True)
    return Table(fields[0], "ADV", {degree: forms for degree, forms in cells if forms})


def expand_abbreviation(fields: list[str], *, pos: str) -> Table:
    """Decline `EU`, or `kg gramma`, which is read as a word."""
    if len(fields) > 2:
        raise ValueError("give the abbreviation, and at most the word that it is read as")
    return Table(fields[0], pos, decline(acronym_stems(*fields)))


def expand_pronoun(fields: list[str]) -> Table:
    """Read features, a singular and a plural. Each lists its forms in the order of CASES."""
    if len(fields) != 3:
        raise ValueError("give features, a singular and a plural")
    forms: dict[str, Forms] = {}
    for number, column in zip(("Sing", "Plur"), fields[1:], strict=True):
        if column == "-":
            continue
        row = column.split(",")
        if len(row) not in (len(CASES) - 1, len(CASES)):
            raise ValueError(f"give the cases {', '.join(CASES)}; the last may be left out")
        if number == "Plur":
            row.append(row[0])
        forms |= {cell_of(c, number): variants(f) for c, f in zip(CASES, row, strict=False)}
    return Table(_lemma(forms), "PRON", forms, fields[0])


def expand_postposition(fields: list[str]) -> Table:
    """Give `kanssa` its possessive forms. `luo luokse` has them from another stem."""
    cell = "AdpType=Post"
    forms = after_ending(cell, (fields[-1],), harmony_of(fields[-1]))
    return Table(fields[0], "ADP", {cell: (fields[0],)} | forms)


def _prefer(stems: Stems, flags: set[str]) -> Stems:
    """Put the second genitive or partitive plural first, where the flags say that it is usual."""
    for flag, name in (("gen2", "genitive_plural"), ("par2", "partitive_plural")):
        if flag in flags:
            if len(getattr(stems, name)) < 2:
                raise ValueError(f"the model has no second form for {flag}")
            first, second, *others = getattr(stems, name)
            stems = stems._replace(**{name: (second, first, *others)})  # type: ignore[arg-type]
    return stems


def _table(line: Line, *, possessed: bool) -> dict[str, Forms]:
    *modifiers, head = line.parts
    forms = merge([_possessed(stems) if possessed else decline(stems) for stems in head])
    if line.tail:
        forms = {cell: tuple(form + line.tail for form in own) for cell, own in forms.items()}
    for modifier in (decline(ways[0]) for ways in reversed(modifiers)):
        for cell, own in forms.items():
            # The first part agrees in case and number only, and in its usual variant.
            start = modifier["|".join(cell.split("|")[:2])][0]
            forms[cell] = tuple(start + form for form in own)
    if "nom" in line.options:
        forms[NOMINATIVE] = variants(line.options["nom"])
    if "plural" in line.flags:
        return {cell: own for cell, own in forms.items() if "Number=Plur" in cell}
    return forms


def _possessed(stems: Stems) -> dict[str, Forms]:
    forms = decline(stems)
    return forms | possess(stems, forms, forms)


def _compared(word: str, positive: Stems) -> dict[str, Forms]:
    # Another stem has a harmony of its own: hyvää, parempaa.
    harmony = positive.harmony if word[0] == positive.nominative[0][0] else ""
    like = {"i": "vanhempi", "s": "paras"}.get(word[-1], "sisin")
    stems = find_stems(word, like, harmony)
    if like == "paras":
        return _possessed(stems)
    forms = decline(stems)
    return forms | possess(stems, forms, [_AT_ITS_MOST] if like == "sisin" else [])


def _lemma(forms: dict[str, Forms]) -> str:
    return (forms.get(NOMINATIVE) or forms[cell_of("Nom", "Plur")])[0]
