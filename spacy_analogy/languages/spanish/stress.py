"""Where a word is stressed, and when that is written."""

import re

_BARE = str.maketrans("áéíóú", "aeiou")
_ACUTE = dict(zip("aeiou", "áéíóú", strict=True))
_ACCENTED = re.compile("[áéíóú]")
# The vowel that carries each syllable. The u of que and gui is silent, and an h parts no diphthong.
_NUCLEUS = re.compile(r"(?:[iuü]h?){0,2}([aeoáéó])(?:h?[iu](?![aeoáéó]))?|(?:[iuü]h?){0,2}([iuíú])")
# A cluster in -s counts as a consonant: robots, but bíceps.
_STRESSED_EARLY = re.compile(r"[aeiou][ns]?$")
_STRONG_BEFORE = re.compile("[aeo]h?$")
_STRONG_AFTER = re.compile("h?[aeo]")


def unaccented(word: str) -> str:
    return word.translate(_BARE)


def nuclei(word: str) -> list[int]:
    """The place of each syllable's main vowel."""
    return [match.end(match.lastindex or 0) - 1 for match in _NUCLEUS.finditer(word)]


def stress(word: str) -> int:
    """The place of the stressed vowel, or -1 if there is no vowel."""
    if written := [match.start() for match in _ACCENTED.finditer(word)]:
        return written[-1]
    places = nuclei(word)
    if len(places) > 1 and _STRESSED_EARLY.search(word):
        return places[-2]
    return places[-1] if places else -1


def is_stressed_last(word: str) -> bool:
    return all(place <= stress(word) for place in nuclei(word))


def stressed_at(word: str, place: int) -> str:
    """Spell `word` with its stress on the vowel at `place`: exámenes, canciones, raíces."""
    bare = unaccented(word)
    vowel = bare[place : place + 1]
    if vowel not in _ACUTE:
        return word
    is_hiatus = vowel in "iu" and (
        _STRONG_BEFORE.search(bare[:place]) or _STRONG_AFTER.match(bare, place + 1)
    )
    if not is_hiatus and (stress(bare) == place or len(nuclei(bare)) == 1):
        return bare
    return bare[:place] + _ACUTE[vowel] + bare[place + 1 :]


def extend(word: str, ending: str, *, cut: int = 0) -> str:
    """Put an unstressed ending in place of the last `cut` letters, and keep the stress."""
    # Each part of teórico-práctico keeps its own accent.
    head, hyphen, last = word.rpartition("-")
    return head + hyphen + stressed_at(last[: len(last) - cut] + ending, stress(last))


def prefixed(prefix: str, word: str) -> str:
    """Keep the stress of `word` after a prefix: mantén, prevé, rehízo."""
    return stressed_at(prefix + word, len(prefix) + stress(word))
