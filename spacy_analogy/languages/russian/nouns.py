"""Nouns and names."""

import re
from collections.abc import Mapping

from ..lexicon import Table, unique
from .agreeing import columns, long_parts
from .cells import CASES, cell, noun_cell
from .fields import named_forms
from .spelling import HUSHING, VOWELS, Forms, join, stem_of

_GENDERS = {"m": "Masc", "f": "Fem", "n": "Neut", "c": "Fem,Masc", "p": ""}
_SINGULAR = {case.lower(): noun_cell(case, "Sing") for case in (*CASES[1:], "Par", "Voc")}
_PLURAL = {
    name: noun_cell(case, "Plur")
    for name, case in zip(("pl", "gpl", "dpl", "apl", "ipl", "lpl"), CASES, strict=True)
}
_CELLS = _SINGULAR | _PLURAL


def expand_noun(fields: list[str], *, pos: str = "NOUN") -> Table:
    """A lemma, its gender, and the forms that the rules would get wrong."""
    lemma, gender, inherent, given = _read(fields)
    forms: Forms = {} if gender == "p" else _singular(lemma, gender, given)
    plurals = given.get("pl", (lemma,) if gender == "p" else _nominative_plural(lemma, forms))
    for plural in plurals:
        for name, form in _plural(plural, lemma, gender).items():
            forms[name] = unique((*forms.get(name, ()), form))
    forms |= {_CELLS[name]: own for name, own in given.items()}
    if "par" in given:
        forms[_CELLS["gen"]] += given["par"]
    is_animate = "Animacy=Anim" in inherent
    if plurals:
        forms.setdefault(_CELLS["apl"], forms[_CELLS["gpl" if is_animate else "pl"]])
    if gender != "p":
        like_genitive = is_animate and gender in "mc"
        forms.setdefault(_CELLS["acc"], forms[_CELLS["gen"]] if like_genitive else (lemma,))
    return Table(lemma, pos, {name: own for name, own in forms.items() if own}, inherent)


def expand_indeclinable(fields: list[str], *, pos: str = "NOUN") -> Table:
    lemma, _, inherent, _ = _read(fields)
    cells = (noun_cell(case, number) for number in ("Sing", "Plur") for case in CASES)
    return Table(lemma, pos, dict.fromkeys(cells, (lemma,)), inherent)


def expand_adjectival_noun(fields: list[str]) -> Table:
    """A noun that declines as an adjective: учёный, столовая, животное, данные."""
    lemma, gender, inherent, _ = _read(fields)
    if lemma.endswith("ся"):
        plain = expand_adjectival_noun([lemma[:-2], *fields[1:]]).forms
        attached = {name: tuple(form + "ся" for form in own) for name, own in plain.items()}
        return Table(lemma, "NOUN", attached, inherent)
    stem, ending = lemma[:-2], lemma[-2:]
    is_soft = ending in ("яя", "ее", "ие") or (ending == "ая" and stem[-1] in HUSHING)
    table = columns(long_parts(lemma if gender == "m" else stem + ("ий" if is_soft else "ый")))
    numbers = {"Plur": table[3]} | ({} if gender == "p" else {"Sing": table["mfn".index(gender)]})
    forms: Forms = {}
    for number, column in numbers.items():
        if "Animacy=Anim" in inherent and (number == "Plur" or gender == "m"):
            column[3] = column[1]
        forms |= {noun_cell(case, number): own for case, own in zip(CASES, column, strict=True)}
    return Table(lemma, "NOUN", forms, inherent)


def expand_compound(fields: list[str], *, pos: str = "NOUN") -> Table:
    """Two nouns that both decline, or a noun and a fixed tail, with `+` between their lines."""
    if "+" not in fields[:-1]:
        raise ValueError("give two parts with + between them")
    place = fields.index("+")
    first, rest = expand_noun(fields[:place], pos=pos), fields[place + 1 :]
    last = expand_noun(rest) if len(rest) > 1 else expand_indeclinable([rest[0], "n"])
    forms = compound(first.forms, last.forms)
    return Table(f"{first.lemma}-{last.lemma}", pos, forms, first.inherent)


def compound(first: Mapping[str, tuple[str, ...]], last: Mapping[str, tuple[str, ...]]) -> Forms:
    """Both parts decline, and the first says whether the whole is animate: города-герои."""
    tails = {name: own[0] for name, own in last.items()}
    if _CELLS["apl"] in first and _CELLS["apl"] in last:
        is_animate = first[_CELLS["apl"]] != first[_CELLS["pl"]]
        tails[_CELLS["apl"]] = tails[_CELLS["gpl" if is_animate else "pl"]]
        if not is_animate and tails.get(_CELLS["acc"], "") == tails.get(_CELLS["gen"]):
            tails[_CELLS["acc"]] = tails[noun_cell("Nom", "Sing")]
    return {name: (f"{own[0]}-{tails[name]}",) for name, own in first.items() if name in tails}


def _read(fields: list[str]) -> tuple[str, str, str, Forms]:
    lemma, code, *named = (*fields, "") if len(fields) == 1 else fields
    gender = code.removesuffix("a")
    if gender not in _GENDERS:
        raise ValueError(f"give a gender, one of {', '.join(_GENDERS)}, with a if it is animate")
    animacy = "Animacy=Inan" if code == gender else "Animacy=Anim"
    inherent = cell(animacy, _GENDERS[gender] and f"Gender={_GENDERS[gender]}")
    return lemma, gender, inherent, named_forms(named, _CELLS)


def _singular(lemma: str, gender: str, given: Forms) -> Forms:
    """The accusative is left out unless it has an ending of its own."""
    is_first = lemma[-1] in "ая" and gender != "n"
    is_feminine = is_first or gender == "f"
    genitive = given.get("gen", (join(stem_of(lemma), "ы" if is_feminine else "а"),))[0]
    is_first &= genitive[-1] != "а"  # полчаса
    stem = stem_of(genitive)
    locative = join(stem, "и" if stem.endswith("ий") else "е")
    if is_first:
        own = {"dat": locative, "acc": join(stem, "у"), "ins": join(stem, "ой"), "loc": locative}
    elif genitive.endswith("и"):
        instrumental = lemma + "ю" if is_feminine else join(stem, "ом")
        own = {"dat": genitive, "ins": instrumental, "loc": genitive}
    else:
        own = {"dat": join(stem, "у"), "ins": join(stem, "ом"), "loc": locative}
    forms: Forms = {_CELLS[name]: (form,) for name, form in own.items()}
    if is_first:
        forms[_CELLS["ins"]] += (own["ins"][:-1] + "ю",)
    return {noun_cell("Nom", "Sing"): (lemma,), _CELLS["gen"]: (genitive,), **forms}


def _nominative_plural(lemma: str, singular: Forms) -> tuple[str, ...]:
    if not singular:
        return ()
    return (join(stem_of(singular[_CELLS["gen"]][0]), "а" if lemma[-1] in "оеё" else "ы"),)


def _plural(nominative: str, lemma: str, gender: str) -> dict[str, str]:
    """All but the accusative."""
    is_people = nominative.endswith("е")
    stem = nominative[:-1] if is_people else stem_of(nominative)
    has_vowel = lemma[-1] in VOWELS and gender != "p"
    if is_people or (has_vowel and not nominative.endswith("ья")) or lemma.endswith("ье"):
        genitive = "ей" if lemma[-1] == "е" and stem[-1] == "ь" else ""
    else:
        genitive = "ей" if stem[-1] in HUSHING + "ь" else "ов"
    endings = {"gpl": genitive, "dpl": "ам", "ipl": "ами", "lpl": "ах"}
    forms = {_CELLS[name]: join(stem, e) if e else _bare(stem) for name, e in endings.items()}
    return {_CELLS["pl"]: nominative, **forms}


def _bare(stem: str) -> str:
    """A stem as a genitive plural, with the vowel that comes before к: сказок, ложек, копеек."""
    stem = re.sub(r"[ьй]к$|(?<=[жчш])к$", "ек", re.sub("ьй$", "ий", stem))
    return re.sub(f"(?<![{VOWELS}])к$", "ок", stem)
