"""Nouns and names."""

import re

from ..lexicon import Table, merge
from .declension import PLURAL, POSSESSORS, SINGULAR, Stem, cell, in_cases, usual_back
from .parts import Forms, Line, Parts, prefixed, read_line
from .sounds import VOWELS, attach, double, ends_in_vowel, join, lengthen

ENDINGS = {
    "plural": "k",
    "accusative": "t",
    "superessive": "n",
    "instrumental": "[ae]l",
    "essive": "[uü]l",
    "first person": "m",
    "third person": "[ae]",
    "possessed plural": "i",
}
NAMES = ("back", "front", "plural-only", "said", "locative")

_HIS = f"{SINGULAR}|{POSSESSORS[2]}"
_DROPS_ITS_VOWEL = re.compile(f"[{VOWELS}].*(alom|elem)$")
_PARTICIPLE = re.compile(f"[{VOWELS}].*[oö]tt$")


def expand_noun(fields: list[str], *, pos: str = "NOUN") -> Table:
    line = read_line(fields, ENDINGS, NAMES)
    if "plural-only" in line.parts:
        forms = in_cases(PLURAL, [line.root], usual_back(line.root, line.parts))
        if pos == "PROPN":  # The treebank calls every name singular.
            forms |= {own.replace(PLURAL, SINGULAR): words for own, words in forms.items()}
    elif said := line.parts.get("said"):
        forms = _hyphenated(line, said[0], _table(said[0], line.parts, pos))
    else:
        forms = _table(line.root, line.parts, pos)
    if "locative" in line.parts:
        forms[cell("Loc", SINGULAR)] = line.parts["locative"]
    return Table(line.lemma, pos, prefixed(line.prefix, forms))


def stems(lemma: str, parts: Parts) -> list[Stem]:
    """One for each plural, as a word such as fotel takes suffixes of either harmony."""
    plurals = parts.get("plural") or [_usual_plural(lemma, usual_back(lemma, parts))]
    return [Stem(lemma, plural, parts) for plural in plurals]


def _usual_plural(lemma: str, back: bool) -> str:
    if ends_in_vowel(lemma):
        return lengthen(lemma) + "k"
    if lemma.islower() and _DROPS_ITS_VOWEL.search(lemma):
        return attach(lemma[:-2], "mAk", back)
    return attach(lemma, "Ak" if lemma.islower() and _PARTICIPLE.search(lemma) else "Ok", back)


def _table(lemma: str, parts: Parts, pos: str) -> Forms:
    if pos == "PROPN" and re.search(r"(.)\1$", lemma) and not ends_in_vowel(lemma):
        # Names keep their spelling whole: Kiss-sel, Bernadett-tel.
        with_it = attach(f"{lemma}-{lemma[-1]}", "Al", stems(lemma, parts)[0].back)
        parts = {"instrumental": (with_it,), **parts}
    return merge(_forms(stem, pos) for stem in stems(lemma, parts))


def _forms(stem: Stem, pos: str) -> Forms:
    forms = stem.unpossessed()
    if pos == "PROPN":  # Péterék are Péter and his people.
        forms |= in_cases(PLURAL, [stem.plural, lengthen(stem.lemma) + "ék"], stem.back)
    possessed = stem.possessed()
    for feats, words in possessed.items():
        forms |= in_cases(feats, words, stem.back)
    # "Péteré" stands for what is Péter's, and takes cases in its turn.
    for feats, words in {SINGULAR: [stem.lemma], PLURAL: [stem.plural], **possessed}.items():
        owned = [lengthen(word) + "é" for word in words]
        if feats in (SINGULAR, PLURAL, _HIS):
            forms |= in_cases(_with_owned(feats, "Sing"), owned, stem.back)
            forms[cell("Nom", _with_owned(feats, "Plur"))] = (owned[0] + "i",)
        else:
            forms[cell("Nom", _with_owned(feats, "Sing"))] = tuple(owned)
    forms[cell("Dis", SINGULAR)] = (stem.linked + "nként",)
    forms[cell("Abs", SINGULAR)] += (join(stem.lemma, "képpen"),)
    forms[cell("Abs", _HIS)] += (possessed[_HIS][0] + "képpen",)
    return forms


def _with_owned(feats: str, number: str) -> str:
    own, bar, possessor = feats.partition("|")
    return f"{own}|Number[psed]={number}{bar}{possessor}"


def _hyphenated(line: Line, said: str, spoken: Forms) -> Forms:
    """Give an abbreviation, or a word with a silent end, the suffixes of its sound: ENSZ-szel."""
    long = double(said)

    def written(form: str) -> str:
        is_doubled = not form.startswith(said) and form.startswith(long)
        suffix = form[len(said) - is_doubled :]
        return f"{line.root}-{suffix}" if suffix else line.root

    return {own: tuple(map(written, forms)) for own, forms in spoken.items()}
