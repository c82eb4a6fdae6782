"""Rate derivational relations by word vectors, after Šmerk (2015)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import torch

from ..networks.retrieval import ranks
from ..progress import tracked
from .pairs import UNNAMED, Pair, check_pairs, check_size
from .relation_concept import Concept, rows_of
from .relations import RatedPair, Regularity, UnratedPair
from .vectors import VectorSource, WordVectors, load_vectors

MAX_EXAMPLES = 10_000
_PAIRS_AT_ONCE = 512

Pairs = Iterable[Sequence[Any]]


@dataclass
class _Relation:
    pairs: list[Pair]
    """Those that can be rated, the most frequent first."""
    unrated: list[UnratedPair]
    missing: list[str]
    concept: Concept


def rate_relation(pairs: Pairs, vectors: VectorSource, **options: Any) -> Regularity:
    """How regular is the relation between teach and teacher, bake and baker, corn and corner?

    A pair is (base, derived), or (base, derived, count). `vectors` is a spaCy Vocab or pipeline, or
    whatever else `load_vectors` takes. The options are those of `rate_relations`.
    """
    return rate_relations({UNNAMED: pairs}, vectors, **options)[UNNAMED]


def rate_relations(
    relations: Mapping[str, Pairs],
    vectors: VectorSource,
    *,
    n_examples: int = 50,
    n_scored: int = 150,
    refine: bool = False,
    stretch: bool = True,
    progress: bool = False,
) -> dict[str, Regularity]:
    """Rate the pairs of each relation. This is faster than a call for each.

    The `n_examples` most frequent pairs make a concept, and the figures cover the first `n_scored`.
    `refine` makes it again from those of the scored pairs that proved regular. Without `stretch`,
    the concept is the paper's plain mean. `progress` draws a bar on standard error.
    """
    if not 2 <= n_examples <= MAX_EXAMPLES or n_scored < 1:
        raise ValueError(
            f"n_examples must be from 2 to {MAX_EXAMPLES:,}, and n_scored at least 1. "
            f"Got {n_examples} and {n_scored}."
        )
    given = [check_pairs(pairs) for pairs in relations.values()]
    check_size(sum(map(len, given)))
    if not any(given):
        raise ValueError("There are no pairs to rate.")
    loaded = load_vectors(vectors)
    prepared = [_prepare(pairs, loaded, n_examples, stretch) for pairs in given]
    if refine:
        trials = _rate([(x.concept, x.pairs[:n_scored]) for x in prepared], loaded, progress)
        for relation, trial in zip(prepared, trials, strict=True):
            regular = [Pair(pair.base, pair.derived) for pair in trial if pair.regular]
            refined = Concept(regular[:n_examples], loaded, stretch=stretch)
            if regular and refined.can_judge(rows_of(relation.pairs, loaded)[1]).all():
                relation.concept = refined
    rated = _rate([(x.concept, x.pairs) for x in prepared], loaded, progress)
    return {
        name: Regularity(pairs, x.unrated, x.missing, min(n_scored, len(pairs)), x.concept)
        for name, x, pairs in zip(relations, prepared, rated, strict=True)
    }


def most_frequent(pairs: Iterable[Pair], vectors: WordVectors) -> list[Pair]:
    """Sort by the pairs' own counts, and then by the row of each pair's rarer word."""

    def rarity(pair: Pair) -> tuple[float, list[int]]:
        return -(pair.frequency or 0), sorted(map(vectors.row, pair[:2]), reverse=True)

    return sorted(pairs, key=lambda pair: (rarity(pair), pair[:2]))


def _prepare(pairs: list[Pair], vectors: WordVectors, n_examples: int, stretch: bool) -> _Relation:
    usable, unrated, missing = [], [], []
    for pair in pairs:
        absent = [word for word in pair[:2] if vectors.row(word) < 0]
        missing += absent
        if absent:
            unrated.append(UnratedPair(*pair[:2], f"no vector for {' or '.join(absent)}"))
        elif vectors.row(pair.base) == vectors.row(pair.derived):
            unrated.append(UnratedPair(*pair[:2], "the two words share one vector"))
        else:
            usable.append(pair)
    usable = most_frequent(usable, vectors)
    concept = Concept(usable[:n_examples], vectors, stretch=stretch)
    judged = list(zip(usable, concept.can_judge(rows_of(usable, vectors)[1]).tolist(), strict=True))
    unrated += [UnratedPair(*x[:2], "no other pair to judge it by") for x, ok in judged if not ok]
    return _Relation([x for x, ok in judged if ok], unrated, list(dict.fromkeys(missing)), concept)


def _rate(
    jobs: list[tuple[Concept, list[Pair]]], vectors: WordVectors, progress: bool
) -> list[list[RatedPair]]:
    # Small relations share a batch, as each search reads the whole table.
    flat = [pair for _, pairs in jobs for pair in pairs]
    all_targets = (target for job in jobs for target in _targets(*job, vectors))
    rated: list[RatedPair] = []
    for start in tracked(range(0, len(flat), _PAIRS_AT_ONCE), "Ranking", progress):
        batch = flat[start : start + _PAIRS_AT_ONCE]
        rated += rate_targets(batch, torch.stack(list(islice(all_targets, len(batch)))), vectors)
    in_turn = iter(rated)
    return [list(islice(in_turn, len(pairs))) for _, pairs in jobs]


def _targets(concept: Concept, pairs: list[Pair], vectors: WordVectors) -> Iterator[torch.Tensor]:
    for start in range(0, len(pairs), _PAIRS_AT_ONCE):
        yield from concept.targets(*rows_of(pairs[start : start + _PAIRS_AT_ONCE], vectors))


def rate_targets(
    pairs: Sequence[Pair], targets: torch.Tensor, vectors: WordVectors, *barred: Sequence[str]
) -> list[RatedPair]:
    """Rank each derived word by its cosine to one of (n_pairs, width) unit targets.

    A pair's own words, in any casing, do not compete with it. Nor does its word in any of `barred`.
    """
    _, answers = rows_of(pairs, vectors)
    columns = ([pair.base for pair in pairs], [pair.derived for pair in pairs], *barred)
    excluded = torch.cat([vectors.casings(words) for words in columns], dim=1)
    places, nearest = ranks(targets, answers, vectors.table, excluded)
    cosines = (targets * vectors.table[answers]).sum(1).clamp(-1, 1).tolist()
    return [
        RatedPair(a, b, place, cosine, b if place == 1 else vectors.word(row, like=a))
        for (a, b, _), place, cosine, row in zip(
            pairs, places.tolist(), cosines, nearest.tolist(), strict=True
        )
    ]
