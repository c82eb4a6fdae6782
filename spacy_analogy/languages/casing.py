"""Models work on lower-case words. This takes the casing off and puts it back."""

import unicodedata
from functools import lru_cache

from ..formal.alignment import align

_VOWELS = "aeiouyæøœıəаеиоуыэюяієαεηιουωაეიოუ"


def normalize(word: str) -> str:
    return unicodedata.normalize("NFC", word)


def is_shouted(word: str) -> bool:
    return len(word) > 1 and word.isupper()


def has_inner_capital(word: str) -> bool:
    """Whether a word has a capital that neither a sentence's start nor shouting explains."""
    return not (word.islower() or word.istitle() or word.isupper()) and word != word.lower()


def has_vowel(word: str) -> bool:
    """False only for initials in Latin letters, such as PKW."""
    return not set(word.upper()) <= set("BCDFGHJKLMNPQRSTVWXZ")


@lru_cache(maxsize=1 << 10)
def is_vowel(letter: str) -> bool:
    """For a small letter of the Latin, Cyrillic, Greek or Georgian alphabet."""
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS


class Casing:
    """Unicode's default casing. An alphabet with other pairs overrides `fold` and `shout`."""

    @staticmethod
    def fold(word: str) -> str:
        """`word` in lower case, letter for letter: Python alone makes two letters of "İ"."""
        return word.replace("İ", "i").lower()

    @staticmethod
    def shout(word: str) -> str:
        return word.upper()

    def capitalize(self, word: str) -> str:
        return self.shout(word[:1]) + word[1:]

    def recase(self, form: str, like: str) -> str:
        """Give `form`, in lower case, the casing of its relative `like`: Äpfel, HOUSES, iPhones."""
        folded = self.fold(like)
        if like == folded:
            return form
        if is_shouted(like):
            return self.shout(form)
        if like[1:] != folded[1:]:
            # The first capital belongs to the first place, not to its letter: a prefix may move it.
            inner = folded[0] + like[1:]
            pieces = []
            place = 0
            for old, new, kept in align(folded, form):
                pieces.append(self.capitalize(new) if old and inner[place].isupper() else new)
                place += len(old) + len(kept)
                pieces.append(inner[place - len(kept) : place])
            form = "".join(pieces)
        if like[0] == folded[0]:
            return form
        return like[0] + form[1:] if form[:1] == folded[0] else self.capitalize(form)


class DottedCasing(Casing):
    """For alphabets in which I goes with ı, and İ with i."""

    @staticmethod
    def fold(word: str) -> str:
        return word.replace("İ", "i").replace("I", "ı").lower()

    @staticmethod
    def shout(word: str) -> str:
        return word.replace("i", "İ").upper()


fold = Casing.fold
