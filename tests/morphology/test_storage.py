import json
import pickle
import shutil

import pytest

import spacy_analogy
from spacy_analogy import ModelError
from spacy_analogy.morphology import cache, storage
from spacy_analogy.morphology.loading import BUNDLED, bundled_languages


@pytest.fixture
def folder(toy_model, tmp_path):
    return shutil.copytree(toy_model, tmp_path / "model")


def test_a_saved_model_keeps_its_words_and_its_network(folder, tmp_path):
    model = spacy_analogy.load(folder)
    model.add("bal", "N;NOM;PL", "bel")
    model.to_disk(tmp_path / "copy")
    for copy in (spacy_analogy.load(str(tmp_path / "copy")), pickle.loads(pickle.dumps(model))):
        assert copy.lang == "zz"
        assert copy.inflect_many(["bal", "kir"], "Number=Plur", "NOUN") == ["bel", "kirek"]


@pytest.mark.parametrize("name", [storage.META, storage.WEIGHTS, storage.MEMORY, storage.CRITIC])
def test_a_truncated_or_missing_file_is_named(folder, name):
    path = folder / name
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(ModelError, match=f"{name} is damaged"):
        spacy_analogy.load(folder)
    path.unlink()
    with pytest.raises(ModelError, match=f"{name} is missing"):
        spacy_analogy.load(folder)


def test_a_newer_format_is_refused(folder):
    meta = json.loads((folder / storage.META).read_text())
    (folder / storage.META).write_text(json.dumps({**meta, "version": 99}))
    with pytest.raises(ModelError, match=r"format 99.*Upgrade"):
        spacy_analogy.load(folder)


def test_saving_keeps_the_users_other_files(folder, en):
    (folder / "notes.txt").write_text("mine")
    en.to_disk(folder)
    assert (folder / "notes.txt").read_text() == "mine"
    assert spacy_analogy.load(folder).lang == "en"


def test_saving_refuses_a_folder_that_is_no_model(tmp_path, en):
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(FileExistsError, match="is not a model"):
        en.to_disk(tmp_path)
    assert (tmp_path / "README.md").read_text() == "mine"


def test_a_failed_save_leaves_the_old_model(folder, en, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr("pathlib.Path.write_bytes", full_disk)
    with pytest.raises(OSError, match="No space"):
        en.to_disk(folder)
    assert spacy_analogy.load(folder).lang == "zz"
    assert [path.name for path in folder.parent.iterdir()] == ["model"]


def test_what_is_not_a_model(tmp_path):
    with pytest.raises(ModelError, match="spacy-analogy train FILE --lang sw"):
        spacy_analogy.load("sw")
    with pytest.raises(ModelError, match="not a model folder"):
        spacy_analogy.load(tmp_path / "absent")


def test_bundled_models_are_small():
    assert bundled_languages() == ["ar", "de", "en", "es", "fi", "hu", "ka", "mt", "nv", "ru", "tr"]
    for lang in bundled_languages():
        assert sum(path.stat().st_size for path in (BUNDLED / lang).iterdir()) < 4_000_000


def test_the_cache_is_bounded_and_keeps_what_is_used(monkeypatch):
    monkeypatch.setattr(cache, "_CAPACITY", 10)
    computed = []
    store = cache.BatchCache()

    def square(keys):
        computed.extend(keys)
        return [key * key for key in keys]

    for key in range(1, 100):
        assert store.map(square, [0, key, key]) == [0, key * key, key * key]
    assert computed == list(range(100))
    assert len(store) <= 20


def test_saving_keeps_a_card_that_the_user_wrote_but_not_a_plain_one(toy_model, tmp_path, en):
    folder = shutil.copytree(toy_model, tmp_path / "toy")
    en.to_disk(folder)
    assert "English" in (folder / "README.md").read_text()
    (folder / "README.md").write_text("mine")
    spacy_analogy.load(toy_model).to_disk(folder)
    assert (folder / "README.md").read_text() == "mine"
