import pytest
from rich.console import Console

import spacy_analogy
from spacy_analogy import NoSuchForm
from spacy_analogy.morphology.tables import InflectionTable


def test_a_table_from_any_form(de):
    table = de.paradigm("Häusern")
    assert (table.lemma, table.pos, len(table)) == ("Haus", "NOUN", 8)
    assert table["Case=Dat|Number=Sing"] == ("Haus", "Hause")
    assert "Case=Nom|Number=Sing" not in de.paradigm("Eltern")
    assert de.paradigm("glorpen", pos="VERB")["Tense=Past|VerbForm=Part"] == ("geglorpt",)


def test_a_table_like_another(de, en):
    table = de.paradigm("Anfang", like="Frack")
    assert [table[f"Case={c}|Number=Plur"][0] for c in ("Nom", "Dat")] == ["Anfänge", "Anfängen"]
    assert en.paradigm("bling", like="sing", pos="VERB")["Tense=Past|VerbForm=Part"] == ("blung",)
    with pytest.raises(NoSuchForm, match="cannot inflect like 'Frack': it is not like '…a…'"):
        de.paradigm("Tisch", like="Frack")
    with pytest.raises(NoSuchForm, match="does not inflect"):
        de.paradigm("und")


def test_a_partial_table_is_filled(toy_model):
    toy = spacy_analogy.load(toy_model)
    toy.add("kir", "Case=Nom|Number=Plur", "kor", "NOUN")
    assert toy.paradigm("kor")["Case=Nom|Number=Plur"] == ("kor",)
    assert len(toy.paradigm("kor")) == 3


def test_words_stay_text_when_drawn():
    table = InflectionTable("<b>", "NOUN", {"Number=Plur": ("[red]<i>",), "Number=Sing": ("a",)})
    assert "<caption>&lt;b&gt; (NOUN)</caption>" in table._repr_html_()
    assert "<td>a</td><td>[red]&lt;i&gt;</td>" in table._repr_html_()
    console = Console()
    with console.capture() as capture:
        console.print(table)
    assert "[red]<i>" in capture.get()


def test_analyze(de, en):
    assert de.analyze("Kindern") == [("Kind", "NOUN", "Case=Dat|Gender=Neut|Number=Plur", 1)]
    readings = en.analyze("saw")
    assert (readings[0].lemma, {r.lemma for r in readings}) == ("see", {"see", "saw"})
    assert sum(reading.score for reading in readings) == pytest.approx(1)
    assert en.analyze("snarkberries")[0][:3] == ("snarkberry", "NOUN", "Number=Plur")
    assert en.analyze("and")[0][:3] == ("and", "CCONJ", "")
    assert en.analyze("42") == []


def test_a_word_without_a_table_costs_a_batch_nothing(en):
    mouse, number, conjunction = en.paradigm_many(["mouse", "1984", "and"])
    assert mouse["Number=Plur"] == ("mice",)
    assert number is conjunction is None
    with pytest.raises(NoSuchForm, match="'1984' has no table"):
        en.paradigm_many(["mouse", "1984"], strict=True)
