"""Lim et al.'s (2019) classifier and regressor on fixed word vectors."""

from collections.abc import Iterable, Sequence
from functools import partial

import torch
from torch import Tensor, nn

from ..networks.classifier import Classifier
from ..networks.loop import Schedule, fit, seeded
from ..networks.regressor import Regressor, ResidualRegressor
from ..networks.retrieval import cos_add, cos_mul, nearest
from .vectors import WordVectors

Groups = Iterable[Sequence[str]]

CLASSIFIER_SCHEDULE = Schedule(steps=900, batch_size=16, learn_rate=0.003)
REGRESSOR_SCHEDULE = Schedule(steps=300, batch_size=128, learn_rate=0.002)

_RIVALS_A_WORD = 3
# The classifier compares small differences, and learns them sooner from large inputs.
_CLASSIFIER_GAIN = 4
# The classifier's first layer takes 300 kB for each quadruple of 300 dimensions.
_QUADRUPLES_AT_ONCE = 16


def train_classifier(
    quadruples: Groups,
    vectors: WordVectors,
    *,
    schedule: Schedule = CLASSIFIER_SCHEDULE,
    seed: int = 0,
) -> Classifier:
    """Learn to tell the analogies a : b :: c : d from their invalid permutations."""
    words, examples = _rows(quadruples, 4, vectors).unique(return_inverse=True)
    with seeded(seed):
        network = Classifier(vectors.table.shape[1])
    inputs = _CLASSIFIER_GAIN * _inputs(words, vectors)
    fit(network, network.permutation_loss, nn.Identity(), inputs, examples, schedule, seed=seed)
    return network.eval()


def train_regressor(
    quadruples: Groups,
    vectors: WordVectors,
    *,
    residual: bool = True,
    schedule: Schedule = REGRESSOR_SCHEDULE,
    seed: int = 0,
) -> Regressor:
    """Learn to solve the analogies. Without `residual`, the network is Lim et al.'s own."""
    words, examples = _rows(quadruples, 4, vectors).unique(return_inverse=True)
    with seeded(seed):
        network = (ResidualRegressor if residual else Regressor)(vectors.table.shape[1])
    loss = partial(network.contrastive_loss, rivals=vectors.table[_rivals(words, vectors.table)])
    fit(network, loss, nn.Identity(), _inputs(words, vectors), examples, schedule, seed=seed)
    return network.eval()


@torch.no_grad()
def validity(quadruples: Groups, vectors: WordVectors, classifier: Classifier) -> list[float]:
    """The probability that each a : b :: c : d is an analogy."""
    batches = _rows(quadruples, 4, vectors).split(_QUADRUPLES_AT_ONCE)
    logits = [classifier(_CLASSIFIER_GAIN * _inputs(rows, vectors)) for rows in batches]
    return torch.cat(logits).sigmoid().tolist()


@torch.no_grad()
def solve(triples: Groups, vectors: WordVectors, method: Regressor | str) -> list[str | None]:
    """Solve each a : b :: c : ? with a regressor, "3cosadd" or "3cosmul", among all other words."""
    triples = list(triples)
    stack = _inputs(_rows(triples, 3, vectors), vectors)
    excluded = vectors.casings(word for triple in triples for word in triple).view(-1, 12)
    if isinstance(method, Regressor):
        found = nearest(method(stack), vectors.table, excluded)
    elif method in ("3cosadd", "3cosmul"):
        found = (cos_add if method == "3cosadd" else cos_mul)(stack, vectors.table, excluded)
    else:
        raise ValueError(f"Unknown method {method!r}. Use a regressor, 3cosadd or 3cosmul.")
    return [
        vectors.word(row, like=b) if row >= 0 else None
        for row, (_, b, _) in zip(found.tolist(), triples, strict=True)
    ]


def _rows(groups: Groups, size: int, vectors: WordVectors) -> Tensor:
    rows = []
    for group in groups:
        if isinstance(group, str) or len(group) != size:
            raise ValueError(f"Expected {size} words, got {group!r}.")
        rows.append([vectors.row(word) for word in group])
        if -1 in rows[-1]:
            raise ValueError(f"{group[rows[-1].index(-1)]!r} has no vector.")
    return torch.tensor(rows, dtype=torch.long).view(-1, size)


def _inputs(rows: Tensor, vectors: WordVectors) -> Tensor:
    """Scaled so that each number is about 1, as the first weights and the noise assume."""
    return vectors.table[rows] * vectors.table.shape[1] ** 0.5


def _rivals(words: Tensor, table: Tensor) -> Tensor:
    """The rows nearest to those of `words`, which retrieval is likeliest to take for them."""
    n_rivals = min(_RIVALS_A_WORD, len(table) - len(words))
    found = [
        (table[some] @ table.T).index_fill_(1, words, -torch.inf).topk(n_rivals).indices
        for some in words.split(64)
    ]
    return torch.cat(found).unique()
