"""Whatever the input, only our own errors come out, and nothing is lost."""

import gzip
import hashlib
import itertools
import json
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_analogy
from spacy_analogy import DataError, ModelError, NoSuchForm
from spacy_analogy.corpora import records
from spacy_analogy.corpora.tags import to_ud
from spacy_analogy.languages import NAMES
from spacy_analogy.languages.lexicon import expand_line
from spacy_analogy.morphology import arguments, storage
from spacy_analogy.morphology.model import Morphology
from spacy_analogy.morphology.user_lexicon import add_lexicon

FORMAT_1 = Path(__file__).parent.parent / "data" / "format-1"
FILES = {path.name: path.read_bytes() for path in FORMAT_1.iterdir()}
PIECES = ["N", "V", "PL", "NOM", "3", "PSS1S", "Case", "Number=Plur", "pos=", "kir", "é", "\0"]
SIGNS = [*';,|=()[]{}/+ "\t\n', "\r\n", "\ufeff"]
texts = st.lists(st.sampled_from(PIECES + SIGNS), max_size=14).map("".join)


def small_model():
    return Morphology(storage.from_files(FILES, "the model"))


def test_a_model_in_format_1_loads_whole():
    model = spacy_analogy.load(FORMAT_1)
    assert model.inflect_many(["bal", "kir", "wug"], "N;NOM;PL") == ["balek", "kirek", "wog"]
    assert model.analyze("gabumt")[0].lemma == "buman"
    assert model.paradigm("kir", pos="NOUN")["Case=Dat|Number=Sing"] == ("kirim",)
    assert model.validity("bal", "balek", "kir", "kirek") > 0.5


@settings(max_examples=400)
@given(texts)
def test_any_tag_is_read_or_named(tag):
    try:
        assert len(to_ud(tag)) == 2
    except ValueError as error:
        assert "Cannot read the tag" in str(error)


@settings(max_examples=200)
@given(st.lists(st.tuples(texts, texts, texts).map("\t".join) | texts, max_size=3))
def test_any_lexicon_is_read_or_named(tmp_path_factory, lines):
    path = tmp_path_factory.getbasetemp() / "fuzzed.tsv"
    path.write_text("\n".join(["kir\tN;NOM;PL\tkor", *lines]), encoding="utf-8")
    model = small_model()
    try:
        add_lexicon(model, path)
    except DataError as error:
        assert "fuzzed.tsv" in str(error)
    else:
        assert model.inflect("kir", "N;NOM;PL") == "kor"


@pytest.mark.parametrize("lang", NAMES)
@settings(max_examples=150)
@given(data=st.data())
def test_any_line_of_a_core_lexicon_is_read_or_refused(lang, data):
    sections = import_module(f"spacy_analogy.languages.{NAMES[lang]}.tables").SECTIONS
    expand = sections[data.draw(st.sampled_from(sorted(sections)))]
    field = st.text("aenrtиьäı-/|+,=_*0", min_size=1, max_size=5)
    fields = data.draw(st.lists(field, min_size=1, max_size=4))
    with suppress(DataError):
        assert expand_line(expand, fields, "lexicon:1").pos


def damage(value, data):
    """Change one part of a JSON value."""
    if value and isinstance(value, dict | list) and data.draw(st.integers(0, 7)):
        keys = sorted(value) if isinstance(value, dict) else range(len(value))
        key = data.draw(st.sampled_from(keys))
        value[key] = damage(value[key], data)
        return value
    return data.draw(st.sampled_from([None, -1, 0, 10**6, 10**30, "", "\t\t", "x", [], [0], {}]))


@settings(max_examples=400)
@given(st.sampled_from([storage.META, storage.MEMORY, storage.PARADIGMS]), st.data())
def test_a_model_with_wrong_fields_works_or_is_refused(name, data):
    files, meta = dict(FILES), json.loads(FILES[storage.META])
    if name == storage.META:
        meta = damage(meta, data)
    else:
        content = damage(json.loads(gzip.decompress(files[name])), data)
        files[name] = gzip.compress(json.dumps(content).encode())
        meta["sha256"][name] = hashlib.sha256(files[name]).hexdigest()
    files[storage.META] = json.dumps(meta).encode()
    try:
        model = Morphology(storage.from_files(files, "the model"))
    except ModelError as error:
        assert "the model" in str(error)
        return
    assert len(model.analyze_many(["balek", "gakirt"])) == 2
    with suppress(NoSuchForm):
        model.candidates_many(["bal", "kir"], "Number=Plur")
        model.paradigm("kiran")


@given(st.sampled_from(sorted(FILES.keys() - {storage.CARD, storage.META})), st.data())
def test_a_flipped_bit_is_named(name, data):
    content = bytearray(FILES[name])
    content[data.draw(st.integers(0, len(content) - 1))] ^= 1
    with pytest.raises(ModelError, match=f"{name} is damaged"):
        storage.from_files({**FILES, name: bytes(content)}, "the model")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux swaps two folders in one step")
def test_a_kill_at_any_step_of_saving_leaves_a_whole_model(tmp_path):
    script = """
import os, sys, spacy_analogy
model, folder = spacy_analogy.load(sys.argv[1]), sys.argv[2]
model.to_disk(folder)
for step in range(1000):
    if not os.fork():
        events = iter(range(step))
        sys.addaudithook(lambda *_: next(events, None) is None and os._exit(9))
        model.to_disk(folder)
        os._exit(0)
    status = os.wait()[1]
    assert spacy_analogy.load(folder).inflect("wug", "N;NOM;PL") == "wog"
    if not status:
        sys.exit(print(step))
"""
    steps = subprocess.check_output([sys.executable, "-c", script, FORMAT_1, tmp_path / "model"])
    assert int(steps) > 20


def test_hard_input_stops_no_pipeline(en):
    nlp = spacy.blank("en")
    nlp.add_pipe("analogy", config={"targets": ["Number=Plur"]})
    long, emoji, hard, cat = nlp(f"{'a' * 100_000} 👩 {'aab' * 20} cat")
    assert [long._.validity, emoji._.validity, long._.reinflect("Number=Plur")] == [None] * 3
    assert cat._.reinflections == {"Number=Plur": "cats"}
    solution = hard._.inflect_like("ab" * 30, "ba" * 30)
    assert solution is None or sorted(solution) == sorted("aab" * 20)
    triples = [("ab" * 50, "ba" * 50, "aab" * 33), ("cat", "cats", "dog")]
    assert en.solve_many(triples)[1] == "dogs"


def test_endless_input_is_refused(en, monkeypatch, tmp_path):
    monkeypatch.setattr(arguments, "MAX_BATCH", 1000)
    with pytest.raises(ValueError, match="at most 1,000 words"):
        en.inflect_many(itertools.repeat("cat"), "Number=Plur")
    monkeypatch.setattr(records, "MAX_FILE_SIZE", 1000)
    (tmp_path / "big.gz").write_bytes(gzip.compress(b"a\tb\tN\n" * 1000))
    with pytest.raises(DataError, match=r"big\.gz has over 1,000 characters"):
        records.read_records(tmp_path / "big.gz")


def test_an_unparsed_doc_with_a_token_that_the_tokenizer_put_together():
    """Such a token's stored edges are wrong, so asking for its children can crash Python."""
    nlp = spacy.blank("de")
    nlp.add_pipe("analogy")
    doc = nlp("Er ruft ``laut'' an.")
    assert [token._.reinflect("Tense=Past") for token in doc][1:3] == ["rief", None]
