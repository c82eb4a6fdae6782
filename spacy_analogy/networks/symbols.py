"""The letters, features and cells that a transducer knows, and what it is asked."""

from collections.abc import Sequence
from typing import NamedTuple

# Letters are numbered after these three, so a letter's number is also the action that inserts it.
END, COPY, DELETE = range(3)
FIRST_LETTER = 3
UNKNOWN_LETTER = COPY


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

    def knows(self, description: str) -> bool:
        """Whether training showed the network each of these features."""
        return all(feature in self.feature_ids for feature in description.split("|"))

    def spell(self, word: str, actions: Sequence[int]) -> str:
        """The form that `actions` make of `word`."""
        source = iter(word)
        letters = []
        for action in actions:
            if action == COPY:
                letters.append(next(source))
            elif action == DELETE:
                next(source)
            elif action != END:
                letters.append(self.letters[action - FIRST_LETTER])
        return "".join(letters)
