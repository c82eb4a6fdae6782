"""What a model makes of a word's other known forms."""

import random
from dataclasses import replace

import pytest

import spacy_analogy
from spacy_analogy import Morphology
from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row
from spacy_analogy.morphology.cells import LEMMA
from spacy_analogy.morphology.critic import Critic, Question
from spacy_analogy.morphology.neighbours import Neighbours
from spacy_analogy.morphology.queries import Query
from spacy_analogy.morphology.training import remember

DUAL, PLURAL = "Number=Dual|Tense=Past", "Number=Plur|Tense=Past"


def query(lemma, dual):
    return Query(((LEMMA, lemma), (DUAL, dual), ("Number=Sing", lemma)), "VERB", PLURAL, "")


@pytest.fixture(scope="module")
def critic():
    """Of a language whose plural is da- and the dual, whatever stem that has."""
    rng = random.Random(0)
    stems = ["".join(rng.choices("bdgklmnaeiou", k=5)) for _ in range(200)]
    questions = [
        Question(query(lemma, dual), [f"da{dual}", f"da{lemma}", dual])
        for lemma, dual in zip(stems[::2], stems[1::2], strict=True)
    ]
    return Critic.train(questions)


def test_the_critic_takes_a_stem_from_the_right_sibling(critic):
    scores = critic.judge(query("tsik", "zhoor"), ["datsik", "dazhoor", "zhoor"])
    assert scores.argmax() == 1
    assert scores[1] > -0.1


def test_the_critic_has_no_opinion_of_a_word_without_siblings(critic):
    alone = Query(((LEMMA, "tsik"),), "VERB", PLURAL, "")
    first, second = critic.judge(alone, ["datsik", "dazhoor"])
    assert first == second


def test_a_stored_critic_judges_alike(critic):
    asked = query("tsik", "zhoor"), ["datsik", "dazhoor"]
    copy = Critic.from_bytes(critic.to_bytes())
    assert copy.judge(*asked).tolist() == critic.judge(*asked).tolist()


def test_neighbours_differ_at_either_edge():
    neighbours = Neighbours(["quoll", "qualm", "gequollen", "sang", "rollt"])
    assert neighbours.of("quollt")[0] == "quoll"
    assert neighbours.of("verquollen") == ["gequollen"]
    assert neighbours.of("xyz") == Neighbours([]).of("quollt") == []


def test_a_new_form_of_an_irregular_stem_is_read_as_its_word(toy_model, toy_corpus):
    rows = [
        *read_rows(toy_corpus / "train.tsv")[::5],
        Row("wim", "NOUN", "Case=Nom|Number=Plur", "bumkirek"),
    ]
    parts = spacy_analogy.load(toy_model).parts
    model = Morphology(replace(parts, memory=remember(rows, "zz", parts.inherent)))
    assert model.analyze("bumkirim")[0].lemma == "wim"
    assert model.analyze("bumkurim")[0].lemma == "bumkur"
