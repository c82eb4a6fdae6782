import math

import pytest
import torch

import spacy_analogy
from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row
from spacy_analogy.morphology import evaluation, training
from spacy_analogy.morphology.cells import LEMMA, find_inherent
from spacy_analogy.morphology.inventory import Cells
from spacy_analogy.networks.batches import encode_lessons
from spacy_analogy.networks.symbols import Job, Lesson, Symbols
from spacy_analogy.networks.transducer import Transducer, Widths
from spacy_analogy.pipeline.training import train_morphology


@pytest.fixture(scope="module")
def toy(toy_model):
    return spacy_analogy.load(toy_model)


def test_a_new_language_is_learned_in_every_direction(toy):
    assert toy.inflect("kiran", "Tense=Past") == "gakirt"
    assert toy.reinflect("gakirt", "Tense=Pres") == "kiros"
    assert toy.reinflect("Kirek", "N;DAT;SG", source="N;NOM;PL") == "Kirim"
    assert toy.inflect("kir", "Tense=Past", "NOUN") is None


def test_search_and_scoring_agree_whatever_the_padding(toy):
    network = toy.parts.network
    job = Job("kir", LEMMA, "NOUN|Case=Nom|Number=Plur")
    longer = job._replace(word="kirdrumspil")
    found = network.search([job])[job]["kirek"]
    lessons = [Lesson(job, "kirek"), Lesson(longer, "kirdrumspilek"), Lesson(job, "kirж")]
    scored = network.log_probs(lessons)
    assert scored[lessons[0]] == pytest.approx(found, abs=1e-4)
    assert math.exp(scored[lessons[2]]) == 0


def test_every_weight_gets_a_gradient():
    symbols = Symbols("ceimosu", ["NOUN", "Plur", "Sing"], ["NOUN|Plur", "NOUN|Sing"])
    network = Transducer(symbols, Widths())
    lesson = Lesson(Job("mouse", "Sing", "NOUN|Plur"), "mice", "NOUN|Sing")
    network(encode_lessons(symbols, [lesson])).sum().backward()
    # The cells share this bias, so it cancels out of their softmax.
    idle = [
        name for name, weight in network.named_parameters() if not weight.grad.abs().max() > 1e-6
    ]
    assert set(idle) <= {"embed_cell.2.bias"}


def test_gender_is_inherent_in_nouns_and_not_in_adjectives():
    rows = []
    for i in range(20):
        gender = "Gender=Fem" if i % 2 else "Gender=Masc"
        rows += [Row(f"n{i}", "NOUN", f"{gender}|Number={n}", "x") for n in ("Sing", "Plur")]
        rows += [Row(f"a{i}", "ADJ", f"Gender={g}", "x") for g in ("Fem", "Masc")]
    assert find_inherent(rows) == {"NOUN": ["Gender"], "PROPN": ["Gender"]}


def test_only_sparse_data_admits_a_cell_that_it_lacks():
    seen = ["Case=Nom|Number=Sing", "Case=Nom|Number=Plur", "Case=Dat|Number=Sing"]
    unseen = "Case=Dat|Number=Plur"
    assert Cells("NOUN", seen, sparse=True).match(unseen).cells == (unseen,)
    assert Cells("NOUN", seen).match(unseen).cells == ()


def test_rows_without_a_lemma_join_the_word_they_share_a_form_with():
    torch.manual_seed(0)
    rows = [
        Row("", "VERB", "Tense=Pres", "goes", word="went"),
        Row("go", "VERB", "Tense=Past", "went"),
    ]
    assert training.start(rows, "xx", Widths()).inflect("go", "Tense=Pres") == "goes"


def test_a_form_that_the_data_has_in_one_cell_may_be_meant_in_another(toy_model):
    model = spacy_analogy.load(toy_model)
    model.add("kir", "Case=Dat|Number=Plur", "kirek", "NOUN")
    assert model.reinflect("kirek", "Number=Sing") == "kir"


def test_marking_tables_and_running_text():
    rows = [Row("a", "NOUN", "Number=Plur", form) for form in ("Звёзды", "as")]
    assert evaluation.mark(rows, ["звезды", None], running_text=True) == [True, False]
    assert evaluation.mark(rows, ["as", "AS"], running_text=False) == [True, False]


def test_the_capitals_of_a_transcription_are_letters(toy_corpus, tmp_path):
    rows = [
        row._replace(form=row.form.replace("ek", "EK").replace("os", "oS"))
        for row in read_rows(toy_corpus / "train.tsv")
    ]
    pairs = ("kiTi", "viTi"), ("kiti", "vitu")
    rows += [Row(lemma, "NOUN", "Case=Nom|Number=Plur", form) for lemma, form in pairs]
    train_morphology(rows, rows[:12], lang="zz", steps=100)[0].to_disk(tmp_path / "model")
    model = spacy_analogy.load(tmp_path / "model")
    assert model.inflect_many(["kiTi", "kiti", "bum"], "N;NOM;PL") == ["viTi", "vitu", "bumEK"]
    assert model.score("bumek", "bum", "N;NOM;PL") < 0.5


def test_a_few_inner_capitals_are_remembered(toy_corpus):
    pairs = ("kiTi", "viTi"), ("kiti", "vitu"), ("mswahili", "waSwahili")
    rows = [Row(lemma, "NOUN", "Case=Nom|Number=Plur", form) for lemma, form in pairs]
    model = training.start(read_rows(toy_corpus / "train.tsv") + rows, "zz", Widths())
    assert model.inflect_many([row.lemma for row in rows], "N;NOM;PL") == [r.form for r in rows]
