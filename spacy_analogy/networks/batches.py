"""Jobs and lessons as the tensors that a transducer takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..formal.alignment import align
from .symbols import COPY, DELETE, END, UNKNOWN_LETTER, Job, Lesson, Symbols


class Words(NamedTuple):
    letters: Tensor
    """(n_words, n_letters + 1), padded with END."""
    lengths: Tensor
    features: Tensor
    """(n_words, 2 * n_features): the source's, then the target's."""


@dataclass
class Batch:
    words: Words
    actions: Tensor
    """(n_words, n_steps), padded with -1."""
    pointers: Tensor
    """The letter under the pointer before each action."""
    cells: Tensor
    """(n_words,), -1 where there is nothing to guess."""


def encode_words(symbols: Symbols, jobs: Sequence[Job]) -> Words:
    ids = symbols.letter_ids
    words = [symbols.arrange(job.word) for job in jobs]
    letters = [[ids.get(letter, UNKNOWN_LETTER) for letter in word] + [END] for word in words]
    features = [mark(symbols, [j.source for j in jobs]), mark(symbols, [j.target for j in jobs])]
    lengths = torch.tensor([len(word) for word in words])
    return Words(_pad(letters, END), lengths, torch.cat(features, dim=1))


def encode_lessons(symbols: Symbols, lessons: Sequence[Lesson]) -> Batch:
    actions = _pad([_actions(symbols, lesson) for lesson in lessons], -1)
    moves = ((actions == COPY) | (actions == DELETE)).long()
    cells = torch.tensor([symbols.cell_ids.get(lesson.cell or "", -1) for lesson in lessons])
    words = encode_words(symbols, [lesson.job for lesson in lessons])
    return Batch(words, actions, moves.cumsum(1) - moves, cells)


def mark(symbols: Symbols, descriptions: Sequence[str]) -> Tensor:
    """(n_descriptions, n_features), 1 for each known feature that a description has."""
    distinct = {text: row for row, text in enumerate(dict.fromkeys(descriptions))}
    marks = np.zeros((len(distinct), len(symbols.features)), dtype=np.float32)
    for text, row in distinct.items():
        for feature in text.split("|"):
            if feature in symbols.feature_ids:
                marks[row, symbols.feature_ids[feature]] = 1
    return torch.from_numpy(marks[[distinct[text] for text in descriptions]])


def _actions(symbols: Symbols, lesson: Lesson) -> list[int]:
    ids = symbols.letter_ids
    script = _script(symbols.arrange(lesson.job.word), symbols.arrange(lesson.form))
    try:
        return [step if isinstance(step, int) else ids[step] for step in script]
    except KeyError:
        # No action inserts that letter. Ending before the word is read is just as impossible.
        return [END]


@lru_cache(maxsize=1 << 16)
def _script(word: str, form: str) -> tuple[int | str, ...]:
    """The actions that edit `word` into `form`; an insertion is its letter."""
    steps: list[int | str] = []
    for old, new, kept in align(word, form):
        steps += [*[DELETE] * len(old), *new, *[COPY] * len(kept)]
    return (*steps, END)


def _pad(rows: Sequence[Sequence[int]], value: int) -> Tensor:
    lengths = np.array([len(row) for row in rows])
    padded = np.full((len(rows), lengths.max()), value, dtype=np.int64)
    padded[np.arange(lengths.max()) < lengths[:, None]] = list(chain.from_iterable(rows))
    return torch.from_numpy(padded)
