"""The declension that adjectives, participles, determiners and many names share."""

import re
from typing import NamedTuple

from .cells import AGREEMENTS, CASES, SHORT, cell
from .spelling import HUSHING, VELARS, Forms, join


class Parts(NamedTuple):
    """The forms from which all others follow."""

    masculine: str
    genitive: str
    instrumental: str
    locative: str
    feminine: str
    feminine_oblique: str
    feminine_accusative: str
    neuter: str
    plural: str


def long_parts(lemma: str) -> Parts:
    """Of a word in -ый, -ий or -ой."""
    stem, ending = lemma[:-2], lemma[-2:]
    if ending not in ("ый", "ий", "ой") or not stem:
        raise ValueError(f"{lemma!r} does not end in -ый, -ий or -ой")
    if ending == "ий" and stem[-1] not in HUSHING + VELARS:
        stem += "ь"
    endings = ["ого", "ым", "ом", "ая", "ой", "ую", "ое", "ые"]
    stressed = "о" if ending == "ой" else "-"
    return Parts(lemma, *(stem + e if e.startswith(stressed) else join(stem, e) for e in endings))


def possessive_parts(lemma: str) -> Parts:
    """Of a word such as лисий, третий, мамин or отцов."""
    stem = lemma[:-2] + "ьй" if lemma.endswith("ий") else lemma
    return Parts(lemma, *(join(stem, e) for e in ("ого", "ым", "ом", "а", "ой", "у", "о", "ы")))


def columns(parts: Parts) -> list[list[tuple[str, ...]]]:
    """The variants in each case, by agreement. Accusatives are inanimate."""
    masculine, genitive, instrumental, locative, feminine, oblique, accusative, neuter, plural = (
        (part,) for part in parts
    )
    dative = (parts.genitive[:-2] + "му",)
    old = (parts.feminine_oblique, parts.feminine_oblique[:-1] + "ю")
    many = (parts.instrumental[:-1] + "х",)
    return [
        [masculine, genitive, dative, masculine, instrumental, locative],
        [feminine, oblique, oblique, accusative, old, oblique],
        [neuter, genitive, dative, neuter, instrumental, locative],
        [plural, many, instrumental, plural, (parts.instrumental + "и",), many],
    ]


def decline(parts: Parts, feats: str = "") -> Forms:
    """The 26 cells, each with `feats` too."""
    forms = {}
    for agreement, column in zip(AGREEMENTS, columns(parts), strict=True):
        for case, own in zip(CASES, column, strict=True):
            name = cell(f"Case={case}", agreement, feats)
            if case == "Acc" and agreement in (AGREEMENTS[0], AGREEMENTS[-1]):
                forms[cell(name, "Animacy=Anim")] = column[1]
                name = cell(name, "Animacy=Inan")
            forms[name] = own
    return forms


def participle_forms(participle: str, feats: str) -> Forms:
    """The long forms and, if it is passive, the short ones."""
    forms = decline(long_parts(participle), feats)
    return forms | short_participle(participle, feats) if participle.endswith("ый") else forms


def short_participle(participle: str, feats: str) -> Forms:
    stem = re.sub("нн$", "н", participle[:-2])
    return short_forms((stem,), stem, feats)


def short_forms(masculine: tuple[str, ...], stem: str, feats: str) -> Forms:
    """`stem` is what the endings join: умн for умён."""
    stem = re.sub("ён$", "ен", stem)
    others = [(join(stem, ending),) for ending in "аоы"]
    named = (cell(agreement, SHORT, feats) for agreement in AGREEMENTS)
    return dict(zip(named, [masculine, *others], strict=True))
