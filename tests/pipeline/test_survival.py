import gc
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import spacy_analogy
from spacy_analogy import ModelError


def blank(lang, **config):
    nlp = spacy.blank(lang)
    nlp.add_pipe("analogy", config=config)
    return nlp


def plural(doc):
    return doc[0]._.reinflect("Number=Plur")


def run(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.check_output(command, text=True, timeout=120).split()


def test_a_saved_pipeline_needs_no_model_folder(toy_model, tmp_path):
    folder = shutil.copytree(toy_model, tmp_path / "model")
    nlp = blank("xx", morphology=str(folder))
    nlp.get_pipe("analogy").morphology.add("bal", "N;NOM;PL", "bel")
    nlp.to_disk(tmp_path / "pipeline")
    data = nlp.to_bytes()
    shutil.rmtree(folder)
    settings = {"components.analogy.targets": ["Case=Dat"]}
    loaded = spacy.load(tmp_path / "pipeline", config=settings)
    assert loaded("bal")[0]._.reinflections == {"Case=Dat": "balim"}
    for copy in (loaded, blank("xx").from_bytes(data), pickle.loads(pickle.dumps(nlp))):
        assert plural(copy("bal")) == "bel"
    assert spacy_analogy.load(tmp_path / "pipeline").inflect("bal", "Number=Plur") == "bel"


def test_saved_weights_override_bundled_ones(toy_model):
    nlp = blank("en").from_bytes(blank("en", morphology=str(toy_model)).to_bytes())
    nlp.initialize()
    assert plural(nlp("bal")) == "balek"


def test_docs_travel_to_another_process(tmp_path):
    nlp = blank("de", targets=["Number=Plur"])
    DocBin(docs=[nlp("Haus")], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    code = """
import sys, spacy
from spacy.tokens import DocBin
nlp = spacy.blank("de")
(doc,) = DocBin(store_user_data=True).from_disk(sys.argv[1]).get_docs(nlp.vocab)
print(doc[0]._.validity, doc[0]._.analogy[3], doc[0]._.reinflections["Number=Plur"] == "H\\xe4user")
nlp.add_pipe("analogy")
print(doc[0]._.reinflect("Case=Gen"))
import lemminflect
print(spacy.blank("en")("mouse")[0]._.inflect("NNS"), nlp("Hund")[0]._.reinflect("Number=Plur"))
"""
    assert run(code, tmp_path / "docs.spacy") == ["1.0", "Haus", "True", "Hauses", "mice", "Hunde"]


def test_values_survive_joining_cutting_and_json():
    de, en = blank("de"), spacy.blank("en")
    joined = Doc.from_docs([de("Haus"), de("Baum")])
    assert plural(joined[1:].as_doc(copy_user_data=True)) == "Bäume"
    assert de("Haus").to_json(["validity"])["underscore_token"]["validity"][0]["value"] == 1
    assert en("house")[0]._.validity is None


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_two_processes(method, tmp_path):
    script = tmp_path / "script.py"
    script.write_text("""
import multiprocessing, sys, spacy, torch
if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    torch.set_num_threads(2)
    torch.ones(2000, 2000).sum()
    nlp = spacy.blank("en")
    nlp.add_pipe("analogy", config={"targets": ["Number=Plur"]})
    for doc in nlp.pipe(["mouse", "snarkberry"], n_process=2, batch_size=1):
        print(doc[0]._.reinflections["Number=Plur"], doc[0]._.reinflect("Number=Plur"))
""")
    printed = subprocess.check_output([sys.executable, script, method], text=True, timeout=120)
    assert printed.split() == ["mice", "mice", "snarkberries", "snarkberries"]


def test_threads_agree_with_one_thread():
    texts = [f"Die {a}{b}zeitungen {a}{b}ierten" for a in ("glor", "smu", "pra") for b in "bklmnrt"]

    def values(nlp, text):
        return [(t._.reinflect("Number=Sing"), round(t._.validity, 3)) for t in nlp(text)]

    alone, shared = blank("de"), blank("de")
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(lambda text: values(shared, text), texts))
    assert threaded == [values(alone, text) for text in texts]


def test_each_doc_keeps_to_its_own_pipeline():
    de, en, changed = blank("de"), blank("en"), blank("en")
    docs = [nlp("Hand") for nlp in (de, en, changed)]
    changed.get_pipe("analogy").morphology.add("hand", "Number=Plur", "hend")
    assert list(map(plural, docs)) == ["Hände", "Hands", "Hend"]


def test_a_model_that_is_gone_is_named(toy_model):
    nlp = blank("xx", morphology=str(toy_model))
    morphology = nlp.get_pipe("analogy").morphology
    morphology.parts.network.module.embed_letter.weight.data += 1e-3  # Unlike any other test's.
    doc = nlp("bal")
    del nlp
    gc.collect()
    with pytest.raises(ModelError, match=r"zz-.* is not loaded"):
        plural(doc)
