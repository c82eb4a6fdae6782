"""What `Network` asks a transducer, answered in batches."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

import numpy as np
import torch
from numpy.typing import NDArray

from .batches import encode_lessons, encode_words
from .symbols import COPY, DELETE, END, Job, Lesson
from .transducer import Transducer

Question = TypeVar("Question")
Answer = TypeVar("Answer")

_BATCH_SIZE = 256
# Probabilities sum to 1, so this bounds the paths of one word at 33. Most words have one or two.
_LEAST_LOG_PROB = math.log(0.03)
_MOST_INSERTIONS = 40


def search(network: Transducer, jobs: Iterable[Job]) -> dict[Job, dict[str, float]]:
    return _in_batches(partial(_search, network), jobs, lambda job: len(job.word))


def near_misses(network: Transducer, jobs: Iterable[Job]) -> dict[Job, dict[str, float]]:
    run = partial(_search, network, temperature=2.5, least=math.log(0.01))
    return _in_batches(run, jobs, lambda job: len(job.word))


def log_probs(network: Transducer, lessons: Iterable[Lesson]) -> dict[Lesson, float]:
    def run(batch: Sequence[Lesson]) -> list[float]:
        return (-network(encode_lessons(network.symbols, batch))).tolist()

    return _in_batches(run, lessons, lambda lesson: len(lesson.job.word) + len(lesson.form))


def tag(network: Transducer, words: Iterable[str]) -> dict[str, NDArray[np.float32]]:
    def run(batch: Sequence[str]) -> list[NDArray[np.float32]]:
        encoded = encode_words(network.symbols, [Job(word, "", "") for word in batch])
        return list(network.tag(network.encode(encoded), encoded.lengths).softmax(1).numpy())

    return _in_batches(run, words, len)


def _in_batches(
    run: Callable[[Sequence[Question]], list[Answer]],
    questions: Iterable[Question],
    length: Callable[[Question], int],
) -> dict[Question, Answer]:
    """Answer each distinct question once, beside others of its length."""
    distinct = sorted(dict.fromkeys(questions), key=length)
    answers: list[Answer] = []
    for start in range(0, len(distinct), _BATCH_SIZE):
        with torch.inference_mode():
            answers += run(distinct[start : start + _BATCH_SIZE])
    return dict(zip(distinct, answers, strict=True))


def _search(
    network: Transducer, jobs: Sequence[Job], temperature: float = 1, least: float = _LEAST_LOG_PROB
) -> list[dict[str, float]]:
    words = encode_words(network.symbols, jobs)
    states = network.encode(words)
    embedded = network.embed_job(words.features)
    lengths = words.lengths.numpy()
    found: list[dict[str, float]] = [{} for _ in jobs]
    # One entry for each open path. A path starts with a dummy END.
    owner = np.arange(len(jobs))
    pointer = np.zeros(len(jobs), dtype=np.int64)
    score = np.zeros(len(jobs), dtype=np.float32)
    greedy = np.ones(len(jobs), dtype=bool)
    paths = np.full((len(jobs), 1), END)
    memory = (torch.zeros(len(jobs), network.widths.decoder),) * 2
    for _ in range(lengths.max() + _MOST_INSERTIONS):
        rows = torch.from_numpy(owner)
        logits, memory = network.step(
            states[rows, torch.from_numpy(pointer)],
            torch.from_numpy(paths[:, -1]),
            embedded[rows],
            torch.from_numpy(pointer == lengths[owner]),
            memory,
        )
        scores = score[:, None] + (logits / temperature).log_softmax(1).numpy()
        best = scores.argmax(1)
        kept = scores > least
        kept[greedy, best[greedy]] = True
        for path in kept[:, END].nonzero()[0]:
            forms = found[owner[path]]
            form = network.symbols.spell(jobs[owner[path]].word, paths[path].tolist())
            forms[form] = float(np.logaddexp(forms.get(form, -np.inf), scores[path, END]))
        kept[:, END] = False
        parent, action = kept.nonzero()
        if not len(parent):
            break
        owner, score = owner[parent], scores[parent, action]
        pointer = pointer[parent] + ((action == COPY) | (action == DELETE))
        greedy = greedy[parent] & (action == best[parent])
        paths = np.column_stack([paths[parent], action])
        index = torch.from_numpy(parent)
        memory = memory[0][index], memory[1][index]
    return found
