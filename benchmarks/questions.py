"""Lim et al.'s networks, 3CosAdd and 3CosMul on the Google analogy questions.

python -m benchmarks.questions FILE, where FILE is word2vec's questions-words.txt.
"""

import zlib
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated

import torch
import typer

from spacy_analogy.corpora.records import read_text
from spacy_analogy.discovery import vector_networks as networks
from spacy_analogy.discovery.vectors import WordVectors, load_vectors
from spacy_analogy.networks.classifier import INVALID_FORMS, VALID_FORMS
from spacy_analogy.networks.regressor import Regressor

Question = tuple[str, ...]
Split = tuple[list[Question], list[Question]]


def tenth(words: Sequence[str]) -> int:
    """A number from 0 to 9 that depends on the words, but not on their order."""
    return zlib.crc32(" ".join(sorted(word.lower() for word in words)).encode()) % 10


def random_split(questions: list[Question], *, dev: bool) -> Split:
    """A tenth is held out. a : b :: c : d and c : d :: a : b fall on the same side."""
    held_out = 1 if dev else 0
    train = [x for x in questions if tenth(x) > held_out]
    return train, [x for x in questions if tenth(x) == held_out]


def disjoint_split(questions: list[Question], *, dev: bool) -> Split:
    """Hold out three tenths of the word pairs. Questions with a pair of each side go unused."""
    held_out = range(3, 5) if dev else range(3)
    parts = [(x, (tenth(x[:2]), tenth(x[2:]))) for x in questions]
    train = [x for x, both in parts if min(both) >= held_out.stop]
    return train, [x for x, both in parts if all(part in held_out for part in both)]


def measure(name: str, split: Split, vectors: WordVectors) -> None:
    (train, test), random = split, Random(0)
    print(f"\n{name}: {len(train):,} questions to train on, {len(test):,} to answer")
    classifier = networks.train_classifier(train, vectors)
    shares = []
    for forms, is_valid in ((VALID_FORMS.tolist(), True), (INVALID_FORMS.tolist(), False)):
        shown = [[question[i] for i in random.choice(forms)] for question in test]
        scores = networks.validity(shown, vectors, classifier)
        shares.append(fmean((score > 0.5) == is_valid for score in scores))
    print(f"  classifier: {fmean(shares):.1%} (valid {shares[0]:.1%}, invalid {shares[1]:.1%})")

    methods: dict[str, Regressor | str] = {
        "residual regressor": networks.train_regressor(train, vectors),
        "plain regressor": networks.train_regressor(train, vectors, residual=False),
        "3CosAdd": "3cosadd",
        "3CosMul": "3cosmul",
    }
    for label, method in methods.items():
        answers = networks.solve([question[:3] for question in test], vectors, method)
        right = [(x or "").lower() == q[3].lower() for x, q in zip(answers, test, strict=True)]
        print(f"  {label}: {fmean(right):.1%}", flush=True)


def main(
    file: Path,
    vectors: str = "en_core_web_lg",
    dev: Annotated[bool, typer.Option(help="Leave the test questions alone, for tuning.")] = False,
) -> None:
    torch.set_num_threads(1)
    loaded = load_vectors(vectors, whiten=False)
    lines = [tuple(line.split()) for line in read_text(file).splitlines() if line[:1] not in ":"]
    known = [x for x in lines if all(loaded.row(word) >= 0 for word in x)]
    questions = list(dict.fromkeys(known))
    print(f"{len(lines):,} questions, {len(known):,} with vectors, {len(questions):,} distinct")
    measure("random", random_split(questions, dev=dev), loaded)
    measure("disjoint", disjoint_split(questions, dev=dev), loaded)


if __name__ == "__main__":
    typer.run(main)
