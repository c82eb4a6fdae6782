"""Cases and possessors, which nouns, adjectives, numerals and pronouns all take alike."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from ..base import add_features
from ..lexicon import merge
from .parts import Forms, Parts
from .sounds import VOWELS, attach, double, ends_in_vowel, harmony, is_back, join, lengthen, spell

SINGULAR, PLURAL = "Number=Sing", "Number=Plur"
PERSONS = [(number, person) for number in ("Sing", "Plur") for person in "123"]
POSSESSORS = [f"Number[psor]={number}|Person[psor]={person}" for number, person in PERSONS]
SUFFIXES = {
    "Dat": "nAk",
    "Ine": "bAn",
    "Ill": "bA",
    "Ela": "bÓl",
    "Sbl": "rA",
    "Del": "rÓl",
    "Ade": "nÁl",
    "All": "hOz",
    "Abl": "tÓl",
    "Ter": "ig",
    "Cau": "ért",
    "Ess": "Ul",
}
"""The cases that never touch more of the stem than a final a or e."""
CASES = ("Nom", "Acc", "Sup", "Ins", "Tra", "Abs", "Tem", *SUFFIXES)

_TAKES_BARE_T = re.compile(f"[{VOWELS}](j|l[ly]?|n[nysz]?|nsz|rr?|ss?z?|z[zs]?)$")
_TAKES_NO_J = re.compile(
    r"([cjsvxyz]|(?<![gt])h|s[áé]g|[aeiouáéö]k|um|[aá]r|al"
    f"|[{VOWELS}].*[ae]t)$"
)
_FRONT_TAKES_NO_J = re.compile("([eé][glmnpr]|[öőüű][lmnr])$")


@cache
def cell(case: str, feats: str) -> str:
    return add_features(f"Case={case}", feats)


@cache
def _cells(feats: str) -> list[str]:
    return [cell(case, feats) for case in CASES]


@cache
def _suffixes(kind: str) -> list[str]:
    return [spell(suffix, kind) for suffix in SUFFIXES.values()]


def in_cases(feats: str, words: Iterable[str], back: bool) -> Forms:
    """All cases of a word that already has a suffix, and of its variants: házak, házam, háza."""
    return merge(_in_cases(feats, word, back) for word in words)


def _in_cases(feats: str, word: str, back: bool) -> Forms:
    kind, stem = harmony(word, back), lengthen(word)
    if ends_in_vowel(word):
        accusative, superessive, with_v = stem + "t", stem + "n", stem + "v"
    else:
        accusative, superessive = word + spell("At", kind), word + spell("On", kind)
        with_v = double(word)
    forms = [word, accusative, superessive, with_v + spell("Al", kind), with_v + spell("Á", kind)]
    forms += [word + "ként", word + "kor", *[stem + suffix for suffix in _suffixes(kind)]]
    if word[-2:] == word[-1] * 2:
        forms = [join(word, form[len(word) :]) if form.startswith(word) else form for form in forms]
    return dict(zip(_cells(feats), zip(forms), strict=True))


class Stem:
    """A nominal and one of its plurals, which shows its harmony, linking vowel and bound stem."""

    def __init__(self, lemma: str, plural: str, parts: Parts) -> None:
        self.lemma, self.plural, self.parts = lemma, plural, parts
        long = lengthen(lemma)
        self.is_open = ends_in_vowel(lemma) and plural in (long + "k", long + "ak", long + "ek")
        """Whether suffixes follow its final vowel, as in hajó and unlike in ló, lovak."""
        self.linked = long if self.is_open else plural[:-1]
        """háza-, bokro-, lova-, almá-."""
        self.bound = long if self.is_open else plural[:-2]
        """ház-, bokr-, lov-, almá-."""
        self.back = usual_back(lemma, parts) if plural == long + "k" else plural[-2] in "aáo"

    def attach(self, stem: str, suffix: str) -> str:
        return attach(stem, suffix, self.back)

    def unpossessed(self, feats: str = "") -> Forms:
        """Both numbers in all cases."""
        singular = add_features(feats, SINGULAR)
        forms = _in_cases(singular, self.lemma, self.back)
        forms[cell("Acc", singular)] = self.accusative()
        # A shortened stem is long again before these: vízen, but bokron and lovon.
        is_short = len(self.bound) == len(self.lemma) and self.bound[-1] == self.lemma[-1]
        if not (self.is_open or is_short):
            forms[cell("Sup", singular)] = (self.attach(self.bound, "On"),)
            if not ends_in_vowel(self.lemma):
                forms[cell("Ess", singular)] = (self.attach(self.bound, "Ul"),)
        for case, name in (("Sup", "superessive"), ("Ess", "essive"), ("Ins", "instrumental")):
            if name in self.parts:
                forms[cell(case, singular)] = self.parts[name]
        if own := self.parts.get("instrumental"):
            forms[cell("Tra", singular)] = tuple(lengthen(form[:-1]) for form in own)
        return forms | in_cases(add_features(feats, PLURAL), [self.plural], self.back)

    def possessed(self) -> dict[str, Sequence[str]]:
        """The nominatives by number and possessor."""
        thirds = self.third_person()
        ones = [one[:-1] for one in self.parts.get("first person", ())] or [self.linked]
        singulars = [
            [one + "m" for one in ones],
            [one + "d" for one in ones],
            thirds,
            [self.attach(one[:-1], "Unk") if one[-1] in "aeoö" else one + "nk" for one in ones],
            [self.attach(one, "tOk") for one in ones],
            [third[:-1] + ("uk" if third[-1] == "a" else "ük") for third in thirds],
        ]
        many = self.parts.get("possessed plural") or self._possessed_plurals()
        plurals = [
            [self.attach(word, suffix) for word in many]
            for suffix in ("m", "d", "", "nk", "tOk", "k")
        ]
        return {
            f"{number}|{possessor}": words
            for number, own in ((SINGULAR, singulars), (PLURAL, plurals))
            for possessor, words in zip(POSSESSORS, own, strict=True)
        }

    def third_person(self) -> Sequence[str]:
        if "third person" in self.parts:
            return self.parts["third person"]
        is_bare = self.bound != self.lemma or bool(_TAKES_NO_J.search(self.lemma))
        is_bare |= not self.back and bool(_FRONT_TAKES_NO_J.search(self.lemma))
        return [self.attach(self.bound, "A" if is_bare and not self.is_open else "jA")]

    def _possessed_plurals(self) -> list[str]:
        if self.is_open:
            short, long = self.linked + "i", self.attach(self.linked, "jAi")
            return [long, short] if self.lemma[-1] in "iíy" else [short]
        usual = [third + "i" for third in self.third_person()]
        # A participle has its j in the singular alone: alkalmazottja, alkalmazottai.
        is_participle = self.lemma.endswith("tt") and self.plural != self.attach(self.lemma, "Ok")
        return list(dict.fromkeys([self.linked + "i"] * is_participle + usual))

    def accusative(self) -> tuple[str, ...]:
        if "accusative" in self.parts:
            return self.parts["accusative"]
        is_regular = self.plural == self.attach(self.lemma, "Ok")
        is_bare = is_regular and _TAKES_BARE_T.search(self.lemma)
        return ((self.lemma if is_bare else self.linked) + "t",)


def usual_back(lemma: str, parts: Parts) -> bool:
    return "back" in parts or ("front" not in parts and is_back(lemma))
