import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_analogy import load_vectors, rate_relation, rate_relations
from spacy_analogy.discovery import pairs as pairs_module
from spacy_analogy.discovery import regularity
from spacy_analogy.networks import retrieval

CORNER = ("corn", "corner")


def unit(vector):
    return vector / np.linalg.norm(vector)


def test_a_false_pair_is_irregular(agents, vocab):
    result = rate_relation([CORNER, *agents], vocab)
    assert (result.top1, result.top10, result.n_scored, result.mean_rank) == (7, 7, 8, 1)
    assert [pair[:2] for pair in result.irregular] == [CORNER]
    assert result.pairs[0].nearest == "teacher"
    assert result.irregular[0].nearest != "corner"


def test_the_worst_pair_comes_first(agents, vocab):
    fillers = [(f"filler{i}", f"filler{i + 1}") for i in range(0, 10, 2)]
    irregular = rate_relation([*agents, CORNER, *fillers], vocab).irregular
    assert len(irregular) > 2
    assert irregular[0][:2] == CORNER
    assert [x.similarity for x in irregular] == sorted(x.similarity for x in irregular)


@settings(max_examples=20)
@given(st.permutations(range(12)), st.integers(2, 7), st.booleans())
def test_ranks_follow_the_definition(table, vocab, order, n_examples, stretch):
    words = {word: unit(vector) for word, vector in table.items()}
    pairs = [(f"filler{a}", f"filler{b}") for a, b in zip(order[:6], order[6:], strict=True)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(retrieval, "_TILE_WORDS", 16)
        patch.setattr(retrieval, "_TILE_QUESTIONS", 3)
        patch.setattr(regularity, "_PAIRS_AT_ONCE", 4)
        result = rate_relation(pairs, vocab, n_examples=n_examples, stretch=stretch)
    pairs.sort(key=lambda pair: max(map(list(table).index, pair)))
    assert [pair[:2] for pair in result.pairs] == pairs
    for base, derived, rank, similarity, nearest in result.pairs:
        steps = [words[b] - words[a] for a, b in pairs[:n_examples] if a != base]
        concept = np.mean(steps, axis=0)
        if stretch:
            concept = unit(concept) * np.linalg.norm(steps, axis=1).mean()
        cosines = {w: x @ unit(words[base] + concept) for w, x in words.items() if w != base}
        ranking = sorted(cosines, key=cosines.get, reverse=True)
        assert (rank, nearest) == (ranking.index(derived) + 1, ranking[0])
        assert similarity == pytest.approx(cosines[derived], abs=1e-5)


def test_a_pair_cannot_vouch_for_itself_by_being_repeated(agents, vocab):
    once = rate_relation([*agents[:2], CORNER], vocab).pairs[-1]
    repeats = [CORNER, CORNER, ("filler1", "corner")]
    again = {x[:2]: x for x in rate_relation([*agents[:2], *repeats], vocab).pairs}
    assert len(again) == 4
    assert again[CORNER].similarity == pytest.approx(once.similarity, abs=1e-6)


def test_nothing_is_dropped_silently(make_vocab, table, agents):
    vocab = make_vocab(table | {"void": np.zeros(40)})
    vocab.vectors.add("Teach", row=vocab.vectors.find(key="teach"))
    odd = [("zorp", "zorper"), ("teach", "void"), ("teach", "Teach")]
    result = rate_relation([*agents, *odd], vocab)
    assert len(result.pairs) == 7
    assert result.missing == ["zorp", "zorper", "void"]
    assert [pair.reason for pair in result.unrated] == [
        "no vector for zorp or zorper",
        "no vector for void",
        "the two words share one vector",
    ]


@pytest.mark.parametrize("refine", [False, True])
def test_relations_too_small_to_judge(vocab, refine):
    relations = {"one": [("teach", "teacher")], "unknown": [("x", "y")], "none": []}
    one, unknown, none = rate_relations(relations, vocab, refine=refine).values()
    assert (one.top1, one.pairs, one.mean_rank, one.mean_similarity) == (0, [], None, None)
    assert one.unrated[0].reason == "no other pair to judge it by"
    assert one.predict("hunt") == "hunter"
    assert unknown.predict("hunt") is None
    assert none.unrated == []


def test_counts_outrank_the_order_of_the_vectors(vocab):
    pairs = [("teach", "teacher", 5), ("bake", "baker", 4), (*CORNER, 3), (*CORNER, 3)]
    result = rate_relation(pairs, vocab, n_scored=2)
    assert [pair.base for pair in result.pairs] == ["corn", "teach", "bake"]
    assert (result.n_scored, result.top10) == (2, 1)


def test_refining_takes_the_false_pair_out_of_the_concept(agents, vocab):
    clean = rate_relation(agents, vocab)
    plain, refined = (rate_relation([*agents, CORNER], vocab, refine=x) for x in (False, True))
    similarities = [[pair.similarity for pair in x.pairs[:7]] for x in (clean, plain, refined)]
    assert similarities[2] == pytest.approx(similarities[0], abs=1e-6)
    assert sum(similarities[1]) < sum(similarities[2])
    assert [pair[:2] for pair in refined.irregular] == [CORNER]


def test_relations_do_not_affect_each_other(agents, vocab):
    back = [pair[::-1] for pair in agents[:3]]
    together = rate_relations({"agent": agents, "back": back}, load_vectors(vocab))["back"]
    alone = rate_relation(back, vocab)
    assert [pair[:3] for pair in together.pairs] == [pair[:3] for pair in alone.pairs]
    assert together.mean_similarity == pytest.approx(alone.mean_similarity)


def test_predict(agents, vocab):
    result = rate_relation(agents, vocab)
    assert result.predict("hunt") == "hunter"
    assert result.predict("zorp") is None
    words = [word for word, _ in result.candidates("hunt", 1000)]
    assert len(words) == 77
    assert "hunt" not in words


def test_other_casings_of_a_pair_do_not_compete(make_vocab, table, agents):
    ideal = unit(table["teach"]) + np.mean(
        [unit(table[b]) - unit(table[a]) for a, b in agents[1:]], 0
    )
    for rival, rank in (("TEACHER", 1), ("Teach", 1), ("tutor", 2)):
        assert rate_relation(agents, make_vocab(table | {rival: ideal})).pairs[0].rank == rank


@pytest.mark.parametrize(
    "pairs, message",
    [
        ([], "no pairs"),
        (["ab"], "Expected .base, derived."),
        ([("teach", None)], "Expected .base, derived."),
        ([("teach", "teacher", "agent")], "must be a count"),
        ([("teach", "teacher", float("nan"))], "must be a count"),
        ([("teach", "teacher", 1), CORNER], "all or none"),
        ([("a" * 101, "b")], "the limit is 100"),
        (iter(lambda: CORNER, None), "over 50 pairs"),
    ],
)
def test_bad_pairs_are_refused(vocab, pairs, message, monkeypatch):
    monkeypatch.setattr(pairs_module, "MAX_PAIRS", 50)
    with pytest.raises(ValueError, match=message):
        rate_relation(pairs, vocab)
