"""The letters, features and cells that a transducer knows, and what it is asked."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import combining, is_normalized, normalize

# Letters are numbered after these three, so a letter's number is also the action that inserts it.
END, COPY, DELETE = range(3)
FIRST_LETTER = 3
UNKNOWN_LETTER = COPY
PARTING = "\x1f"
"""A letter of languages with separable particles. It ends one that is put back at the start."""


class Job(NamedTuple):
    """Turn `word`, described by `source`, into `target`. Both are features joined by "|"."""

    word: str
    source: str
    target: str


class Lesson(NamedTuple):
    """A job with its answer and, if the network is to guess it, the cell that the word is in."""

    job: Job
    form: str
    cell: str | None = None


class Symbols:
    def __init__(self, letters: str, features: Sequence[str], cells: Sequence[str]) -> None:
        self.letters = letters
        self.features = list(features)
        self.cells = list(cells)
        self.n_actions = FIRST_LETTER + len(letters)
        self.letter_ids = {letter: i for i, letter in enumerate(letters, start=FIRST_LETTER)}
        self.feature_ids = {feature: i for i, feature in enumerate(features)}
        self.cell_ids = {cell: i for i, cell in enumerate(cells)}
        self._accents_apart = any(map(combining, letters)) and all(
            is_normalized("NFD", letter) for letter in letters
        )

    def knows(self, description: str) -> bool:
        """Whether training showed the network each of these features."""
        return all(feature in self.feature_ids for feature in description.split("|"))

    def arrange(self, word: str) -> str:
        """A word as the network reads and writes it. `spell` undoes this.

        If the alphabet has accents but no accented letters, each accent is a letter. And as the
        pointer only moves forward, "bringt mit" must start as "mitbringen" does.
        """
        if self._accents_apart:
            word = normalize("NFD", word)
        if " " not in word or PARTING in word or PARTING not in self.letter_ids:
            return word
        rest, _, particle = word.rpartition(" ")
        return particle + PARTING + rest

    def spell(self, word: str, actions: Sequence[int]) -> str:
        """The form that `actions` make of `word`."""
        source = iter(self.arrange(word))
        letters = []
        for action in actions:
            if action == COPY:
                letters.append(next(source))
            elif action == DELETE:
                next(source)
            elif action != END:
                letters.append(self.letters[action - FIRST_LETTER])
        form = "".join(letters)
        if PARTING in self.letter_ids:
            form = " ".join(filter(None, reversed(form.split(PARTING))))
        return normalize("NFC", form) if self._accents_apart else form
