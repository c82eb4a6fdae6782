from itertools import permutations

import pytest
import torch

from benchmarks.derivation import auc
from benchmarks.questions import disjoint_split, random_split
from spacy_analogy import load_vectors
from spacy_analogy.discovery.vector_networks import (
    solve,
    train_classifier,
    train_regressor,
    validity,
)
from spacy_analogy.networks.loop import Schedule

SHORT = Schedule(steps=60, batch_size=16, learn_rate=0.003)


@pytest.fixture(scope="module")
def vectors(vocab):
    return load_vectors(vocab)


@pytest.fixture(scope="module")
def quadruples(agents):
    return [(*first, *second) for first, second in permutations(agents, 2)]


def test_the_classifier_tells_an_analogy_from_its_permutation(vectors, quadruples):
    classifier = train_classifier(quadruples, vectors, schedule=SHORT)
    assert min(validity(quadruples, vectors, classifier)) > 0.5
    assert max(validity([(b, a, c, d) for a, b, c, d in quadruples], vectors, classifier)) < 0.5


def test_the_residual_regressor_solves_for_a_pair_that_it_never_saw(vectors, quadruples):
    regressor = train_regressor(quadruples, vectors, schedule=SHORT)
    assert regressor.k.weight.any()
    triples = [("bake", "baker", "hunt"), ("baker", "bake", "hunter")]
    for method in (regressor, "3cosadd", "3cosmul"):
        assert solve(triples, vectors, method) == ["hunter", "hunt"]
    stack = torch.ones(1, 3, 40)
    assert torch.equal(regressor(stack), regressor(stack))


def test_the_plain_regressor_learns_its_pairs(vectors, quadruples):
    regressor = train_regressor(quadruples, vectors, residual=False, schedule=SHORT)
    assert solve([("bake", "baker", "teach")], vectors, regressor) == ["teacher"]


def test_a_word_without_a_vector_is_named(vectors):
    with pytest.raises(ValueError, match="'zorp' has no vector"):
        solve([("bake", "baker", "zorp")], vectors, "3cosadd")


def test_the_benchmarks_splits_do_not_leak():
    pairs = [pair for i in range(30) for pair in ((f"a{i}", f"b{i}"), (f"b{i}", f"a{i}"))]
    questions = [(*first, *second) for first, second in permutations(pairs, 2)]
    for split, parts in (
        (disjoint_split, lambda x: (x[:2], x[2:])),
        (random_split, lambda x: [x]),
    ):
        train, test, dev_train, dev = (
            {frozenset(part) for question in side for part in parts(question)}
            for is_dev in (False, True)
            for side in split(questions, dev=is_dev)
        )
        assert all((train, test, dev_train, dev))
        assert test.isdisjoint(train | dev_train | dev)
        assert dev.isdisjoint(dev_train)


def test_auc():
    assert auc(false=[0.1, 0.5], true=[0.5, 0.9]) == 0.875
