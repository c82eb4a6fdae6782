"""Lessons with invented stems, so that a network with few words does not learn them by heart."""

import random

from ..formal.alignment import align
from ..languages.casing import is_vowel
from ..networks.symbols import Lesson, Symbols

_ENOUGH_LEMMAS = 1400
_FEW_LEMMAS = 800
_MOST_INVENTED = 0.8
_SHORTEST_STEM = 3
_CHANGED = 0.4
"""The share of letters that change. It falls toward the stem's end, which chooses the endings."""


def invented_share(n_lemmas: int) -> float:
    """How many lessons from or to a lemma should have an invented stem."""
    lack = (_ENOUGH_LEMMAS - n_lemmas) / (_ENOUGH_LEMMAS - _FEW_LEMMAS)
    return _MOST_INVENTED * min(max(lack, 0), 1)


def invent(lesson: Lesson, letters: str, symbols: Symbols) -> Lesson:
    """Garble the longest stretch that word and form share, with consonants from `letters`."""
    edits = list(align(symbols.arrange(lesson.job.word), symbols.arrange(lesson.form)))
    longest = max(range(len(edits)), key=lambda i: len(edits[i].kept))
    stem = edits[longest].kept
    consonants = [letter for letter in letters if letter.isalpha() and not is_vowel(letter)]
    if len(stem) < _SHORTEST_STEM or not consonants:
        return lesson
    edits[longest] = edits[longest]._replace(kept=_garble(stem, consonants))
    word = "".join(old + kept for old, _, kept in edits)
    form = "".join(new + kept for _, new, kept in edits)
    return lesson._replace(job=lesson.job._replace(word=word), form=form)


def _garble(stem: str, consonants: list[str]) -> str:
    """Its vowels are only shuffled, and the last ones stay, so that vowel harmony holds."""
    vowels = list(filter(is_vowel, stem))
    pieces = []
    for place, letter in enumerate(stem):
        left = len(stem) - place
        if letter.isalpha() and random.random() < _CHANGED * min(left / _SHORTEST_STEM, 1) ** 2:
            one, other = random.choices(consonants, k=2)
            if is_vowel(letter):
                letter = random.choice(vowels) if left > _SHORTEST_STEM else letter
            elif left < _SHORTEST_STEM or random.random() < 0.7:
                letter = one
            else:
                syllable = letter + random.choice(vowels or [""]) + other
                letter = random.choice(["", letter + one, syllable])
        pieces.append(letter)
    return "".join(pieces)
