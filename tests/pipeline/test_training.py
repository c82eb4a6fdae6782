from pathlib import Path

import pytest
import spacy
from spacy.cli.train import train
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from thinc.api import Adam, fix_random_seed

from spacy_analogy import DataError
from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.morphology.storage import WEIGHTS
from spacy_analogy.pipeline.training import count_steps, hold_out

CONFIGS = Path(__file__).parents[2] / "configs"
PLURALS = {"mouse": "mice", "goose": "geese", "cat": "cats", "ox": "oxen", "fly": "flies"}


def annotated(vocab, rows):
    lemmas, pos, morphs, words = map(list, zip(*(row[:4] for row in rows), strict=True))
    return Doc(vocab, words=words, lemmas=lemmas, pos=pos, morphs=morphs)


def test_the_network_overfits_five_pairs():
    fix_random_seed(0)
    nlp = spacy.blank("xx")
    component = nlp.add_pipe("analogy")
    gold = annotated(nlp.vocab, [(a, "NOUN", "Number=Plur", b) for a, b in PLURALS.items()])
    examples = [Example(nlp.make_doc(gold.text), gold), Example(nlp.make_doc(""), nlp.make_doc(""))]
    optimizer = nlp.initialize(lambda: examples, sgd=Adam(0.005))
    losses = [nlp.update(examples, sgd=optimizer)["analogy"] for _ in range(100)]
    assert losses[-1] < losses[0] / 50
    assert nlp.evaluate(examples)["analogy_acc"] == 1
    # Without its memory, the answers can only come from the weights.
    parts = component.morphology.parts
    parts.memory = type(parts.memory)(parts.memory.language)
    copy = spacy.blank("xx")
    morphology = copy.add_pipe("analogy").from_bytes(component.to_bytes()).morphology
    assert morphology.inflect_many(PLURALS, "Number=Plur") == list(PLURALS.values())


def test_initialize_keeps_a_bundled_model_unless_asked():
    nlp = spacy.blank("en")
    component = nlp.add_pipe("analogy")
    nlp.initialize()
    assert nlp("mouse")[0]._.reinflect("Number=Plur") == "mice"
    with pytest.raises(DataError, match="lemma and features"):
        component.initialize(list, fresh=True)


def test_spacy_train_gives_the_model_of_the_train_command(toy_corpus, toy_model, tmp_path):
    paths = {f"paths.{split}": str(toy_corpus / f"{split}.tsv") for split in ("train", "dev")}
    train(CONFIGS / "analogy.cfg", tmp_path, overrides={**paths, "training.max_steps": 200})
    best = tmp_path / "model-best"
    assert spacy.load(best).meta["performance"]["analogy_acc"] == 1
    assert (best / "analogy" / WEIGHTS).read_bytes() == (toy_model / WEIGHTS).read_bytes()


def test_training_beside_other_components(toy_corpus, tmp_path):
    vocab = spacy.blank("xx").vocab
    overrides = {"training.max_steps": 80, "training.eval_frequency": 80}
    for split in ("train", "dev"):
        rows = read_rows(toy_corpus / f"{split}.tsv")
        docs = [annotated(vocab, rows[start : start + 6]) for start in range(0, len(rows), 6)]
        DocBin(docs=docs).to_disk(tmp_path / f"{split}.spacy")
        overrides[f"paths.{split}"] = str(tmp_path / f"{split}.spacy")
    train(CONFIGS / "with_morphologizer.cfg", tmp_path / "out", overrides=overrides)
    nlp = spacy.load(tmp_path / "out" / "model-last")
    assert nlp.meta["performance"]["analogy_acc"] == 1
    assert nlp.meta["performance"]["analogy_loss"] > 0
    token = nlp("dor dorek dorim doran gadort doros")[4]
    assert (token.pos_, token._.reinflect("Tense=Pres")) == ("VERB", "doros")


@pytest.mark.parametrize(("n_lemmas", "steps"), [(2500, 5000), (250, 2500), (50, 1000)])
def test_few_lemmas_get_fewer_steps(tmp_path, n_lemmas, steps):
    lines = (f"w{i % n_lemmas}\tw{i % n_lemmas}s\tN;NOM;PL\n" for i in range(2500))
    (tmp_path / "rows.tsv").write_text("".join(lines))
    assert count_steps(tmp_path / "rows.tsv", 100, 14000, per_lemma=10, per_change=2) == steps


def test_few_lemmas_that_change_in_many_ways_get_more_steps(tmp_path):
    lines = (f"w{i % 50}\tw{i % 50}{chr(0x4E00 + i % 900)}\tN;NOM;PL\n" for i in range(2500))
    (tmp_path / "rows.tsv").write_text("".join(lines))
    assert count_steps(tmp_path / "rows.tsv", 100, 14000, per_lemma=10, per_change=2) == 1800


def test_held_out_rows_have_both_new_words_and_known_ones(toy_corpus):
    rows = read_rows(toy_corpus / "train.tsv")
    kept, held_out = hold_out(rows)
    assert sorted(kept + held_out) == sorted(rows)
    known = {row.lemma for row in kept}
    assert sorted(row.lemma in known for row in held_out) == [False] * 6 + [True] * 6
