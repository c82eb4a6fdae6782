"""A linear model that judges proposed forms by how well they suit their word's known forms.

The network sees one known form at a time. This sees all at once: a Navajo verb takes its stem from
the forms of its mode, and its prefixes from those of its person.
"""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from ..formal.alignment import align, shared_ending, shared_length
from .queries import Query

_SIZE = 1 << 20
"""A clue is a string, and its checksum picks one of so many weights."""
_UNIT = 0.002
"""Weights are kept as multiples of this."""
_EPOCHS = 8
_LEARN_RATE = 0.1
_DROPOUT = 0.3
_LEARNT = 0.01
"""A question that is answered wrongly with less than this probability teaches nothing more."""
_LEAST_LOG_PROB = -12.0
_LONGEST_EDGE = 8


class Question(NamedTuple):
    query: Query
    forms: Sequence[str]
    """The right one first."""


class Critic:
    def __init__(self, weights: NDArray[np.int16]) -> None:
        self._weights = weights

    @classmethod
    def train(cls, questions: Sequence[Question]) -> Self:
        """Softmax regression by AdaGrad."""
        described = [[_places(query, form) for form in forms] for query, forms in questions]
        weights = np.zeros(_SIZE, dtype=np.float32)
        squares = np.full(_SIZE, 0.5, dtype=np.float32)
        rng = random.Random(0)
        for forms in (own for _ in range(_EPOCHS) for own in rng.sample(described, len(described))):
            places = np.concatenate(forms)
            # A clue is dropped for all forms at once, or sharing it would seem to matter.
            kept = places * np.uint32(rng.getrandbits(32) | 1) > _DROPOUT * 2**32
            owners = np.arange(len(forms)).repeat([len(own) for own in forms])[kept]
            scores = np.bincount(owners, weights[places[kept]], len(forms))
            errors = -np.exp(scores - np.logaddexp.reduce(scores))
            errors[0] += 1
            if errors[0] > _LEARNT:
                places, inverse = np.unique(places[kept], return_inverse=True)
                gradient = np.bincount(inverse, errors[owners])
                squares[places] += gradient**2
                weights[places] += _LEARN_RATE * gradient / np.sqrt(squares[places])
        return cls(np.rint(weights / _UNIT).astype(np.int16))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        tensors = safetensors.numpy.load(data)
        weights = np.zeros(_SIZE, dtype=np.int16)
        weights[np.unpackbits(tensors["used"]).astype(bool)] = tensors["values"]
        return cls(weights)

    def to_bytes(self) -> bytes:
        used = self._weights != 0
        return safetensors.numpy.save({"used": np.packbits(used), "values": self._weights[used]})

    def judge(self, query: Query, forms: Sequence[str]) -> NDArray[np.float64]:
        """The log probability of each form, if one of them is right."""
        scores = _UNIT * np.array([self._weights[_places(query, form)].sum() for form in forms])
        return (scores - np.logaddexp.reduce(scores)).clip(_LEAST_LOG_PROB)


def _places(query: Query, form: str) -> NDArray[np.uint32]:
    clues = _clues(query, form) if query.siblings else ()
    return np.array([crc32(clue.encode(errors="replace")) for clue in clues], np.uint32) % _SIZE


def _clues(query: Query, form: str) -> Iterator[str]:
    """How `form` differs from each known form, beside how their cells differ."""
    edges: dict[str, tuple[int, int]] = {}
    for cell, word in query.siblings:
        step, alike = _compare(cell, query.cell)
        head, tail = shared_length(word, form), shared_ending(word, form)
        yield f"{step} far {Levenshtein.distance(word, form, score_cutoff=7)}"
        yield f"{step} end {word[head:]} {form[head:]}"
        yield f"{step} start {word[: len(word) - tail]} {form[: len(form) - tail]}"
        if head + tail <= min(len(word), len(form)):
            middle = f" middle {word[head : len(word) - tail]} {form[head : len(form) - tail]}"
            yield from (middle, step + middle)
        for kind, i, j, start, end in Levenshtein.opcodes(word, form).as_list():
            if kind != "equal":
                yield f"{step} edit {word[i:j]} {form[start:end]}"
                yield f"{word[i - 1 : i]} {word[i:j]} {form[start:end]} {word[j : j + 1]}"
        for feature in ("", *alike):
            old_head, old_tail = edges.get(feature, (0, 0))
            edges[feature] = max(head, old_head), max(tail, old_tail)
    base = query.sources[0][1]
    kept = shared_length(base, form)
    for feature, (head, tail) in edges.items():
        for name, size in (("head", head), ("tail", tail), ("beyond", head - kept)):
            yield from (f"{feature} {name} {n}" for n in range(min(size, _LONGEST_EDGE)))
    theirs = {change for _, word in query.siblings for change in _changes(base, word)}
    for pair in (f"{own} with {other}" for own in _changes(base, form) for other in theirs):
        yield from (pair, pair + query.cell)
    text, known = f"^{form}$", "".join(f"^{word}$" for _, word in query.sources)
    for size in range(2, 6):
        unheard = sum(text[i : i + size] not in known for i in range(len(text) - size + 1))
        yield from [f"{query.pos} unheard {size}"] * unheard


@lru_cache(maxsize=1 << 12)
def _changes(word: str, form: str) -> list[str]:
    """What happens at each edge, if only nothing, and between them."""
    first, *others = align(word, form) or [("", "", "")]
    ending = others.pop() if others and not others[-1][2] else ("", "", "")
    marked = [("^", first), *(("", edit) for edit in others), ("$", ending)]
    return [f"{mark}{old} {new[:2]}" for mark, (old, new, _) in marked]


@lru_cache(maxsize=1 << 14)
def _compare(source: str, target: str) -> tuple[str, frozenset[str]]:
    """The features that change from one cell to another, and those that stay."""
    old, new = frozenset(source.split("|")), frozenset(target.split("|"))
    return "|".join([*sorted(old - new), ">", *sorted(new - old)]), old & new
