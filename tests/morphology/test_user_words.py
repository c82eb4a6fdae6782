import pytest
import spacy

import spacy_analogy
from spacy_analogy import DataError

ROWS = "wug\tNOUN|Number=Plur\twuggen\nwug\tN;PL\twugs\ncactus\tN;PL\tcactodes\n"


@pytest.fixture
def lexicon(tmp_path):
    path = tmp_path / "words.tsv"
    path.write_text(ROWS)
    return path


def test_a_lexicon_wins_and_its_first_row_leads(lexicon, en):
    mine = spacy_analogy.load("en", lexicon=lexicon)
    assert [c.form for c in mine.candidates("wug", "Number=Plur")] == ["wuggen", "wugs"]
    assert mine.inflect("cactus", "Number=Plur", "NOUN") == "cactodes"
    assert mine.reinflect("Cactodes", "Number=Sing") == "Cactus"
    assert en.inflect("wug", "Number=Plur") == "wugs"


def test_a_users_word_is_the_model_for_like_words(lexicon):
    mine = spacy_analogy.load("en", lexicon=lexicon)
    best = mine.candidates("superwug", "Number=Plur", pos="NOUN")[0]
    assert best.analogy == ("wug", "wuggen", "superwug", "superwuggen")
    assert mine.inflect("zactus", "Number=Plur", "NOUN") == "zactodes"
    assert mine.inflect_many(["bug", "blug"], "Number=Plur", "NOUN") == ["bugs", "blugs"]


def test_a_bad_row_is_named(lexicon):
    lexicon.write_text(ROWS + "dog\tNumber=Plural\tdogs\n")
    with pytest.raises(DataError, match=r"words.tsv:4: .*Number=Plur"):
        spacy_analogy.load("en", lexicon=lexicon)


def test_a_pipeline_keeps_its_lexicon_and_sees_later_edits(lexicon, tmp_path):
    def plural(nlp):
        return nlp("wug")[0]._.reinflect("Number=Plur")

    nlp = spacy.blank("en")
    pipe = nlp.add_pipe("analogy", config={"lexicon": str(lexicon)})
    assert plural(nlp) == "wuggen"
    pipe.morphology.add("wug", "N;PL", "wugga")
    nlp.to_disk(tmp_path / "nlp")
    assert plural(spacy.load(tmp_path / "nlp")) == "wugga"
    lexicon.write_text("wug\tN;PL\twuggi\n")
    assert plural(spacy.load(tmp_path / "nlp")) == "wuggi"
    lexicon.unlink()
    assert plural(spacy.load(tmp_path / "nlp")) == "wugga"


def test_a_users_word_has_its_own_table_and_gender():
    de = spacy_analogy.load("de")
    de.add("Knarpf", "NOUN|Case=Nom|Gender=Masc|Number=Plur", "Knarpfen")
    table = de.paradigm("Knarpf")
    assert (table.pos, table["Case=Dat|Number=Plur"]) == ("NOUN", ("Knarpfen",))
    de.add("Haus", "NOUN|Case=Nom|Gender=Masc|Number=Plur", "Hause")
    assert de.inflect("Haus", "Number=Plur") == "Hause"
    assert de.inflect("Haus", "Gender=Neut|Number=Plur") == "Häuser"
