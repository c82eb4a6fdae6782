"""Vowel harmony and the consonant changes at the joints of a word.

A template spells a suffix as grammars do. A is a or e, and I is ı, i, u or ü. D and C lose their
voice after a voiceless sound, and K is k, but ğ before a vowel. A letter in brackets is there only
to keep two vowels, or two consonants, apart: "(y)A", "(I)m".
"""

import re
from functools import cache

VOWELS = "aâeıiîoöuûü"

_HIGH = dict(zip(VOWELS, "ııiıiiuüuuü", strict=True))
_FRONTED = {"ı": "i", "u": "ü"}
_VOICELESS = "çfhkpqsştx"
_SOFT = {"p": "b", "ç": "c", "t": "d", "k": "ğ"}
_LETTER = re.compile(r"\(.\)|.")
_K_BEFORE_VOWEL = re.compile(f"K(?=[{VOWELS}])")


def syllables(word: str) -> int:
    return sum(letter in VOWELS for letter in word)


def harmony(word: str) -> str:
    """The high vowel that follows `word`."""
    return next((_HIGH[letter] for letter in reversed(word) if letter in VOWELS), "i")


def fronted(word: str) -> str:
    """The high vowel that follows a loan against harmony, as in saati and rolü."""
    vowel = harmony(word)
    return _FRONTED.get(vowel, vowel)


def sound(word: str, vowel: str = "") -> str:
    """A short stand-in that takes the same suffixes as `word`, in the harmony of `vowel`."""
    last = "" if word[-1] in VOWELS else "t" if word[-1] in _VOICELESS else "n"
    return (vowel or harmony(word)) + last


@cache
def suffix(after: str, template: str) -> str:
    """Spell a template for a word that has the `sound` `after`: "ıt" and "DAn" give "tan"."""
    word = after
    for letter in _LETTER.findall(template):
        if len(letter) > 1:
            letter = letter[1]
            if (letter == "I") == (word[-1] in VOWELS):
                continue
        if letter == "I":
            letter = harmony(word)
        elif letter == "A":
            letter = "a" if harmony(word) in "ıu" else "e"
        elif letter in "DC":
            voiced, voiceless = "dt" if letter == "D" else "cç"
            letter = voiceless if word[-1] in _VOICELESS + "K" else voiced
        word += letter
    return _K_BEFORE_VOWEL.sub("ğ", word[len(after) :]).replace("K", "k")


def add(word: str, template: str) -> str:
    return word + suffix(sound(word), template)


def softened(word: str) -> str:
    """`word` with a final p, ç, t or k voiced: kitab, reng, çocuğ."""
    if word.endswith("nk"):
        return word[:-1] + "g"
    return word[:-1] + _SOFT.get(word[-1], word[-1])


def before_vowel(word: str) -> str:
    """What most nouns of this shape become before a vowel. The lexicon has the exceptions."""
    if word.endswith("log"):
        return word[:-1] + "ğ" if syllables(word) > 1 else word
    softens = word[-1] in "pç" or (word[-1] == "k" and word[-2:-1] in VOWELS + "n")
    return softened(word) if softens and syllables(word) > 1 else word
