"""Vowel harmony and consonant gradation."""

import re

VOWELS = "aeiouyäö"

_LAST_HARMONIC = re.compile(r"([aouyäöå])[^aouyäöå -]*$")
_BACK = re.compile(r"[aou][^äö]*$")
# No part of a compound is as short as what follows the back vowel here.
_SURELY_BACK = re.compile(r"[aou]i?[^aeiouyäö]*([ei][^aeiouyäö]?)?((e?mi|i|lli)nen)?$")
_SYLLABLE = re.compile(r"[aeouyäö]i|[aeio]u|[äöe]y|ie|uo|yö|([aeiouyäö])\1?")
_SUFFIX_VOWELS = {"a": "aou", "ä": "äöy"}
_CLUSTERS = {
    **{"kk": "k", "pp": "p", "tt": "t", "gg": "g", "bb": "b"},
    **{"nk": "ng", "mp": "mm", "lt": "ll", "nt": "nn", "rt": "rr"},
}
_STRONG = {weak: strong for strong, weak in _CLUSTERS.items()} | {"v": "p", "d": "t", "j": "k"}
_ALTERNATING = re.compile(rf"({'|'.join(_CLUSTERS)}|(?<=[{VOWELS}hlr])[kpt])$")
# An apostrophe shows a lost k only where three vowels would otherwise run together: vaa'an.
_BREAK = re.compile(rf"[{VOWELS}]([{VOWELS}])'\1|([{VOWELS}])'\2[{VOWELS}]")


def harmony_of(word: str) -> str:
    """The vowel, a or ä, that endings have after a word that is no compound."""
    match = _LAST_HARMONIC.search(word.lower())
    return "a" if match and match[1] in "aouå" else "ä"


def sure_harmony(word: str) -> str:
    """The vowel of the endings, or nothing if the word may be a compound or a wavering loan."""
    if not _BACK.search(word):
        return "ä"
    return "a" if _SURELY_BACK.search(word) else ""


def harmonizer(harmony: str) -> dict[int, str]:
    """What `str.translate` needs to turn -ssA, -kO and -nUt into -ssä, -kö and -nyt."""
    return dict(zip(map(ord, "AOU"), _SUFFIX_VOWELS[harmony], strict=True))


def count_syllables(word: str) -> int:
    return len(_SYLLABLE.findall(word))


def weaken(base: str, vowel: str, *, to_j: bool = False) -> str:
    """The weak grade of "kat" or "lang" before `vowel`. A k that vanishes leaves an apostrophe."""
    match = _ALTERNATING.search(base)
    if match is None or (to_j and match[0] != "k"):
        raise ValueError(f"{base!r} has no such weak grade")
    rest, strong = base[: match.start()], match[0]
    if strong != "k":
        return rest + (_CLUSTERS | {"p": "v", "t": "d"})[strong]
    if to_j or (vowel == "e" and rest[-1] in "lr"):
        return rest.removesuffix("i") + "j"
    if vowel in "uy" and re.search(rf"[^{VOWELS}]{vowel}$", rest):
        return rest + "v"
    return rest + "'"


def strengthen(base: str) -> str:
    """The strong grade of "hamm" in hammas, "lait" in laite, or "ko" in koe."""
    for size in (2, 1):
        if strong := _STRONG.get(base[-size:]):
            return base[:-size] + strong
    return base + "k"


def close_up(word: str) -> str:
    """Take out the apostrophe that `weaken` left, unless the spelling needs it."""
    return word if "'" not in word or _BREAK.search(word) else word.replace("'", "")
