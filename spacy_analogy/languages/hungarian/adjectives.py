"""Adjectives, and the adverbs that compare. The essive of an adjective is its adverb: gyorsan."""

import re

from ..lexicon import Table, merge, variants
from .declension import POSSESSORS, SINGULAR, Stem, cell, in_cases, usual_back
from .parts import Forms, Parts, prefixed, read_line
from .sounds import attach, ends_in_vowel, join, lengthen, vowels

ENDINGS = {
    "superlative": "^leg.*",
    "comparative": "bb",
    "plural": "k",
    "accusative": "t",
    "essive": "[nl]|l[ae]g",
    "third person": "[ae]",
}
NAMES = ("back", "front", "absolute", "nation")

_PRIVATIVE = re.compile("(t|ta|te)l[ae]n$")
_COMPARATIVE = re.compile("bbi?$")


def expand_adjective(fields: list[str]) -> Table:
    line = read_line(fields, ENDINGS, NAMES)
    root, parts = line.root, line.parts
    plurals = parts.get("plural") or _usual_plurals(root, parts)
    stems = [Stem(root, plural, parts) for plural in plurals]
    forms = merge(_degree(stem, "Pos") for stem in stems)
    his = f"Degree=Pos|{SINGULAR}|{POSSESSORS[2]}"
    forms |= in_cases(his, stems[0].third_person(), stems[0].back)
    forms[cell("Nom", f"Degree=Pos|{SINGULAR}|Number[psed]=Sing")] = (lengthen(root) + "é",)
    highest: Forms = {}
    if "absolute" not in parts:
        higher = parts.get("comparative") or [_usual_comparative(stems[0])]
        forms |= merge(_compared(word, stems[0].back, "Cmp") for word in higher)
    if "absolute" not in parts or "superlative" in parts:
        words = [word.removeprefix("leg") for word in parts.get("superlative", ())] or higher
        highest = merge(_compared(word, stems[0].back, "Sup") for word in words)
    is_superlative = line.lemma.startswith("leg") and _COMPARATIVE.search(root)
    highest = prefixed(line.prefix if is_superlative else f"leg{line.prefix}", highest)
    return Table(line.lemma, "ADJ", prefixed(line.prefix, forms) | highest)


def expand_adverb(fields: list[str]) -> Table:
    """A word alone does not inflect. One that does has its comparative after it."""
    lemma, *rest = fields
    if len(rest) > 1:
        raise ValueError("give an adverb and at most its comparative")
    if not rest:
        return Table(lemma, "ADV", {})
    higher = variants(rest[0])
    highest = tuple(f"leg{word}" for word in higher)
    forms = {"Degree=Pos": (lemma,), "Degree=Cmp": higher, "Degree=Sup": highest}
    return Table(lemma, "ADV", forms)


def _usual_plurals(root: str, parts: Parts) -> list[str]:
    """Most adjectives link with a low vowel, even after i, ú and ű: magasak, maiak, hosszúak."""
    back = usual_back(root.removesuffix("i"), parts)
    if root.endswith(("ó", "ő")):
        return [root + "k", attach(root, "Ak", back)]
    if ends_in_vowel(root) and not root.endswith(("i", "ú", "ű")):
        return [lengthen(root) + "k"]
    is_like_noun = "nation" in parts or _PRIVATIVE.search(root) or root.endswith("dik")
    return [attach(root, "Ok" if is_like_noun else "Ak", back)]


def _usual_comparative(stem: Stem) -> str:
    if _COMPARATIVE.search(stem.lemma):
        return stem.lemma  # The treebank has korábbi and utóbbi as comparatives of themselves.
    return stem.attach(stem.bound, "bb" if stem.is_open else "Abb")


def _compared(word: str, back: bool, degree: str) -> Forms:
    return _degree(
        Stem(word, _usual_plurals(word, {"back" if back else "front": ()})[0], {}), degree
    )


def _degree(stem: Stem, degree: str) -> Forms:
    forms = stem.unpossessed(f"Degree={degree}")
    singular = f"Degree={degree}|{SINGULAR}"
    if "essive" not in stem.parts:
        forms[cell("Ess", singular)] = _adverbs(stem)
    if degree == "Pos":
        forms[cell("Abs", singular)] += (join(stem.lemma, "képpen"),)
    if "accusative" not in stem.parts and not stem.is_open and stem.bound == stem.lemma:
        accusative = forms[cell("Acc", singular)]
        # In front words the low vowel shows only here: édeset, but kegyetlent.
        if not ("nation" in stem.parts or _PRIVATIVE.search(stem.lemma)) and not stem.back:
            accusative = (stem.linked + "t", *accusative)
        forms[cell("Acc", singular)] = tuple(dict.fromkeys(accusative))
    return forms


def _adverbs(stem: Stem) -> tuple[str, ...]:
    lemma = stem.lemma
    if "nation" in stem.parts or (_PRIVATIVE.search(lemma) and len(vowels(lemma)) > 2):
        return (stem.attach(stem.bound, "Ul"),)
    if lemma.endswith(("a", "e")):
        return (stem.bound + "n",)
    linked = stem.attach(stem.bound, "An")
    if lemma.endswith("i") and not _COMPARATIVE.search(lemma):
        return stem.attach(lemma, "lAg"), linked
    return (linked, lemma + "n") if lemma.endswith(("ó", "ő", "ú", "ű")) else (linked,)
