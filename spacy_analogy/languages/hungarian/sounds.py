"""Vowel harmony, and the spelling of what happens where a suffix meets its stem.

Suffixes are written with capitals for their changing vowels: A is a or e, Á is á or é, O is o, e
or ö, Ó is ó or ő, and U is u or ü.
"""

import re
from functools import cache

VOWELS = "aáeéiíoóöőuúüű"
BACK, FRONT, ROUNDED = "aáoóu", "eéeőü", "eéöőü"
"""Each harmony, as the values of A, Á, O, Ó and U."""

_VOWEL = re.compile(f"[{VOWELS}]")
# Old and foreign names spell i as y: Kölcsey, Kennedy.
_FINAL_VOWEL = re.compile(f"([{VOWELS}]|(?<![glnt])y)$")
_CONSONANT = "dzs|cs|dz|[glnt]y|sz|zs|[bcdfghj-np-tv-z]"
_FINAL_CONSONANT = re.compile(f"({_CONSONANT})$")
_LONG = {"a": "á", "e": "é", "o": "ó", "ö": "ő"}
_SOUNDS = {"th": "t", "gh": "g", "cz": "c", "ck": "k", "ph": "f", "sh": "s", "x": "sz", "w": "v"}


def vowels(word: str) -> list[str]:
    return _VOWEL.findall(word.lower())


def ends_in_vowel(word: str) -> bool:
    return _FINAL_VOWEL.search(word[-2:].lower()) is not None


def ends_in_cluster(word: str) -> bool:
    """Whether it ends in two consonants or a long one: tart and hall, but not fagy."""
    rest = _FINAL_CONSONANT.sub("", word)
    return rest != word and (word.endswith(("dz", "x")) or not ends_in_vowel(rest))


def is_back(word: str) -> bool:
    """The harmony that the spelling suggests. It sees through i and one é: papír, tányér."""
    neutral = ""
    for vowel in reversed(vowels(word)):
        if vowel not in "iíé":
            return vowel in "aáoóuú" and (len(neutral) < 2 or "é" not in neutral)
        neutral += vowel
    return False


def harmony(stem: str, back: bool) -> str:
    """Whether a word is back is its own affair, but rounding follows the last vowel."""
    if back:
        return BACK
    return ROUNDED if "".join(vowels(stem)).endswith(("ö", "ő", "ü", "ű")) else FRONT


@cache
def spell(suffix: str, kind: str) -> str:
    """A suffix in one harmony. Rounding does not pass an unrounded vowel: ütöttetek."""
    if kind == ROUNDED and re.search("[AÁi].*O", suffix):
        kind = FRONT
    return suffix.translate(str.maketrans("AÁOÓU", kind))


def attach(stem: str, suffix: str, back: bool) -> str:
    return stem + spell(suffix, harmony(stem, back))


def join(stem: str, suffix: str) -> str:
    """No consonant is written three times: cikként, but in a name Bernadett-től."""
    if suffix and stem.endswith(suffix[0] * 2) and suffix[0] not in VOWELS:
        return f"{stem}-{suffix}" if stem[0].isupper() else stem + suffix[1:]
    return stem + suffix


def lengthen(word: str) -> str:
    """The stem that most suffixes take: almá-, Osló-."""
    return word[:-1] + _LONG.get(word[-1], word[-1])


def double(word: str) -> str:
    """`word` with its last consonant long: ablakk-, bussz-, Tótht-, but toll-."""
    last = _FINAL_CONSONANT.search(word[-3:].lower())
    if sound := _SOUNDS.get(word[-2:]) or _SOUNDS.get(word[-1]):
        return word + sound
    if last is None:
        return word
    rest = word[: -len(last[0])]
    return word if rest.endswith(last[0][0]) else rest + last[0][0] + last[0]
