"""A linear classifier from the edges of a lemma to its function, after Ahlberg et al. (2015).

Unlike theirs, it shares what it learns among functions that make some cell alike: "be-" speaks
against the ge- of a participle in weak and strong verbs at once.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ...formal.alignment import changes
from ...formal.paradigms import SLOT, Paradigm, match, spell
from ...languages.casing import is_vowel
from .endings import Node
from .stored import StoredClassifier

_MOST_WORDS = 10_000
_MOST_FUNCTIONS = 600
_EPOCHS = 8
_DROPOUT = 0.15
_OWN_SHARE = 0.1
"""Of what a function learns, the part that it shares with no other."""
_ENDING_TRUST = 2.5
_LETTER_TRUST = 0.5
_UNIT = 0.02
"""Weights are stored as multiples of this."""


class EdgeClassifier:
    def __init__(self, stored: StoredClassifier) -> None:
        self.numbers = stored.functions
        self._places = {number: place for place, number in enumerate(stored.functions)}
        self._weights = stored.weights
        self._kinship = _kinship(stored.families, len(stored.functions))

    def scores(self, lemma: str, node: Node) -> NDArray[np.float32]:
        """The logit of each function in `numbers`, whether or not it can inflect this lemma.

        The votes of its ending count for their functions' kin too: halten speaks for behalten.
        """
        rows = [row for feature in _features(lemma) if (row := self._weights.get(feature))]
        flat = np.fromiter(chain.from_iterable(rows), np.int64)
        own = np.bincount(flat[::2], flat[1::2] * _UNIT, len(self.numbers)).astype(float)
        trust = _ENDING_TRUST + _LETTER_TRUST * max(node.depth - 3, 0)
        for number, vote in node.votes.items():
            if (place := self._places.get(number)) is not None:
                own[place] += trust * vote
        return own.astype(np.float32) @ self._kinship


def train_classifier(
    words: Sequence[tuple[str, int]], paradigms: Sequence[Paradigm]
) -> StoredClassifier:
    """Softmax regression by AdaGrad, on lemmas and the numbers of their functions."""
    common = Counter(number for _, number in words).most_common(_MOST_FUNCTIONS)
    places = {number: place for place, (number, _) in enumerate(common)}
    words = [word for word in words if word[1] in places]
    examples = {number: lemma for lemma, number in words[::-1]}
    words = words[:: len(words) // _MOST_WORDS + 1]
    families = _families([(examples[number], paradigms[number]) for number in places])
    kinship = _kinship(families, len(places))

    described = [_features(lemma) for lemma, _ in words]
    counts = Counter(chain.from_iterable(described))
    ids = {feature: i for i, feature in enumerate(f for f, count in counts.items() if count > 1)}
    rows = [np.array([ids[f] for f in own if f in ids], dtype=np.int64) for own in described]
    patterns = [paradigms[number].lemma for number in places]
    barred = []
    for lemma, _ in words:
        fails = {pattern: match(pattern, lemma) is None for pattern in set(patterns)}
        barred.append(np.array([fails[pattern] for pattern in patterns]))

    weights = np.zeros((len(ids), len(places)), dtype=np.float32)
    squares = np.ones((len(ids), 1), dtype=np.float32)
    random = np.random.default_rng(0)
    for i in chain.from_iterable(random.permutation(len(words)) for _ in range(_EPOCHS)):
        own = rows[i][random.random(len(rows[i])) > _DROPOUT]
        logits = weights[own].sum(0) @ kinship
        logits[barred[i]] = -np.inf
        error = -np.exp(logits - logits.max())
        error /= -error.sum()
        error[places[words[i][1]]] += 1
        squares[own] += error @ error
        weights[own] += error / np.sqrt(squares[own])

    rounded = np.rint(weights / _UNIT).astype(np.int64)
    stored = {
        feature: np.column_stack([kept, rounded[i, kept]]).ravel().tolist()
        for feature, i in ids.items()
        if len(kept := np.flatnonzero(abs(rounded[i]) > 1))
    }
    return StoredClassifier(list(places), families, stored)


def _features(lemma: str) -> list[str]:
    """Its prefixes and suffixes, and its vowels, on which harmony and stress depend."""
    word = f"^{lemma}$"
    vowels = "".join(filter(is_vowel, lemma))
    outline = "".join("V" if is_vowel(letter) else "C" for letter in lemma)
    features = [
        *(word[-size:] for size in range(1, 10)),
        *(word[:size] for size in range(2, 7)),
        *(f"{vowels[-size:]} last" for size in range(1, 4)),
        *(f"{vowel} at {min(i, 3)}" for i, vowel in enumerate(reversed(vowels))),
        *(f"{vowel} in" for vowel in vowels),
        *(f"{outline[-size:]} outline" for size in range(3, 7)),
        f"{min(f'C{outline}'.count('CV'), 5)} syllables",
    ]
    return list(dict.fromkeys(features))


def _families(examples: Sequence[tuple[str, Paradigm]]) -> list[list[int]]:
    """The sets of functions that do one thing alike in some cell."""
    traits = defaultdict(set)
    for place, (lemma, paradigm) in enumerate(examples):
        values = match(paradigm.lemma, lemma) or ()
        for cell, (pattern, *_) in paradigm.cells:
            is_prefixed = pattern.partition(SLOT)[0] != paradigm.lemma.partition(SLOT)[0]
            ending = pattern.rpartition(SLOT)[2][-2:]
            for trait in (is_prefixed, ending, *changes(lemma, spell(pattern, values))):
                traits[cell, trait].add(place)
    families = {tuple(sorted(places)) for places in traits.values() if len(places) < len(examples)}
    return [list(family) for family in sorted(families | set(zip(range(len(examples)))))]


def _kinship(families: Sequence[Sequence[int]], size: int) -> NDArray[np.float32]:
    """(size, size): how much each function learns from the words of each other."""
    members = np.zeros((len(families), size), dtype=np.float32)
    for row, family in zip(members, families, strict=True):
        row[list(family)] = 1
    shared = members.T @ members / max(float(members.sum(0).mean()), 1.0)
    return (1 - _OWN_SHARE) * shared + _OWN_SHARE * np.eye(size, dtype=np.float32)
