import gzip
import shutil
import unicodedata

import numpy as np
import pytest
import spacy
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.vectors import Vectors
from spacy.vocab import Vocab

from spacy_analogy import DataError, ModelError, load_vectors, rate_relation
from spacy_analogy.discovery import vector_files


@pytest.mark.parametrize(
    "name, save",
    [
        ("w2v.vec", lambda text: f"78 40\n{text}".replace("\n", " \n").encode()),
        ("windows.txt", lambda text: f"\ufeff{text}\n".replace("\n", "\r\n").encode()),
        ("tabs.txt", lambda text: text.replace(" ", "\t").encode()),
        ("nfd.txt", lambda text: unicodedata.normalize("NFD", text).encode()),
        ("repeat.txt", lambda text: f"{text}teach{' 1.0' * 40}".encode()),
        ("glove.txt.gz", lambda text: gzip.compress(text.encode())),
    ],
)
def test_text_files_give_the_vocabs_vectors(glove, vocab, tmp_path, name, save):
    (tmp_path / name).write_bytes(save(glove.read_text("utf-8")))
    vectors = load_vectors(tmp_path / name)
    torch.testing.assert_close(vectors.table, load_vectors(vocab).table)
    assert [vectors.row(word) for word in ("teach", "Mäher", "nan", "mäher")] == [0, 11, 13, -1]


def test_a_pipeline_and_its_folder(vocab, agents, tmp_path):
    nlp = spacy.Language(vocab)
    vocab.to_disk(tmp_path / "vocab")
    assert [rate_relation(agents, x).top1 for x in (nlp, tmp_path, str(tmp_path))] == [7, 7, 7]
    for file in ("vectors", "key2row", "strings.json"):
        broken = shutil.copytree(tmp_path / "vocab", tmp_path / f"cut-{file}")
        (broken / file).write_bytes((broken / file).read_bytes()[:200])
        with pytest.raises(ModelError, match="damaged"):
            load_vectors(broken)


def test_frequency_is_the_order_of_keys_even_if_spacy_has_moved_the_rows():
    vocab = Vocab()
    vocab.vectors = Vectors(data=np.eye(4, dtype="f"))
    for word, row in (("the", 2), ("Baker", 0), ("The", 2), ("baker", 0), ("number", 1)):
        vocab.vectors.add(vocab.strings.add(word), row=row)
    vectors = load_vectors(vocab)
    assert [vectors.row(word) for word in ("The", "baker", "number")] == [0, 1, 2]
    assert vectors.table.argmax(1).tolist() == [2, 0, 1]
    assert [vectors.word(1, like=like) for like in ("bake", "Paris")] == ["baker", "Baker"]


def test_uncased_vectors_serve_any_casing(make_vocab):
    table = {"<UNK>": [1, 1], "athens": [1, 0]}
    assert load_vectors(make_vocab(table)).row("Athens") == 1
    cased = make_vocab(table | {"Greece": [0, 1]})
    assert load_vectors(cased).row("Athens") == -1
    by_lower = Vocab(lex_attr_getters={spacy.attrs.LOWER: str.lower})
    by_lower.vectors = Vectors(data=np.eye(2, dtype="f"), keys=["greece", "athens"], attr="LOWER")
    assert load_vectors(by_lower).row("Athens") == 1


def test_whitening_parts_words_that_only_share_the_tables_bias():
    data = np.random.default_rng(0).normal(size=(10_000, 30)).astype("f") + 2
    vocab = Vocab()
    vocab.vectors = Vectors(data=data.copy(), keys=range(1000, 11_000))
    raw, whitened = (load_vectors(vocab, whiten=x).table for x in (False, True))
    assert (raw[1:] @ raw[0]).mean() > 0.7
    assert (whitened[1:] @ whitened[0]).mean().abs() < 0.05
    torch.testing.assert_close(whitened.norm(dim=1), torch.ones(10_000))
    assert (vocab.vectors.data == data).all()


def test_words_may_contain_spaces(tmp_path):
    (tmp_path / "v.txt").write_text("a 1 0\n. . . 0 1\n\xa0 1 1\n", encoding="utf-8")
    vectors = load_vectors(tmp_path / "v.txt")
    assert [vectors.word(row) for row in range(3)] == ["a", ". . .", "\xa0"]


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "is empty"),
        ("a,0.1,0.2\n", "v.txt:1: expected a word and its numbers"),
        ("a 0.1 0.2\nb 0.1\n", "v.txt:2: found 1 numbers after the word, expected 2"),
        ("a 0.1 0.2\nb 0.1 0.2 0.3\n", "v.txt:2: found 3 numbers"),
        ("a 0.1 0.2\n\nb 0,1 0,2\n", "v.txt:3: .*'0,1'"),
        ("a nan 0.2\n", "v.txt:1: a number is infinite or NaN"),
        ("3 2\na 0.1 0.2\n", "has 1 vectors, but its first line says 3"),
        ("9999999999 300\n", "over the limit of 1,000,000,000 numbers"),
        ("a" + " 0.1" * 99, "v.txt:1 is over the limit of 100 characters"),
    ],
)
def test_bad_text_is_refused(tmp_path, text, message, monkeypatch):
    monkeypatch.setattr(vector_files, "MAX_LINE_LENGTH", 100)
    (tmp_path / "v.txt").write_text(text)
    with pytest.raises(DataError, match=message):
        load_vectors(tmp_path / "v.txt")


def test_sources_without_vectors_are_refused(tmp_path):
    floret = Vocab()
    floret.vectors = Vectors(data=np.eye(3, dtype="f"), mode="floret", minn=1, maxn=2)
    for source, message in (
        (Vocab(), "no word vectors"),
        (floret, "floret"),
        (tmp_path, "not a spaCy pipeline"),
        ("xx_no_such_lg", "neither a file nor an installed"),
    ):
        with pytest.raises(ModelError, match=message):
            load_vectors(source)


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*"a12 \n\0", " 0.5", " 1e30", "nan", "2 2\n"])).map("".join))
def test_any_text_gives_unit_vectors_or_our_own_error(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "fuzz.txt"
    path.write_text(text)
    try:
        lengths = load_vectors(path).table.norm(dim=1)
    except (DataError, ModelError) as error:
        assert "fuzz.txt" in str(error)
    else:
        torch.testing.assert_close(lengths, torch.ones_like(lengths))
