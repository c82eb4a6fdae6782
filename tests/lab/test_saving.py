import gzip

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_analogy
from spacy_analogy import DataError
from spacy_analogy.corpora.rows import Row
from spacy_analogy.lab.lexicon import read_lexicon, rewriting
from spacy_analogy.morphology.tables import InflectionTable

PLURAL = "Case=Nom|Number=Plur"
TAG = "NOUN|Case=Nom|Gender=Masc|Number=Plur"


def noun(lemma, *plurals, gender="Masc"):
    return InflectionTable(lemma, "NOUN", {PLURAL: plurals}, inherent=f"Gender={gender}")


def test_a_saved_word_wins_at_once_and_after_loading(make_bench, lexicon, de):
    bench = make_bench(lexicon)
    bench.save(noun("Knarpf", "Knarpfen", "Knarpfs"))
    assert lexicon.read_text() == f"Knarpf\t{TAG}\tKnarpfen\nKnarpf\t{TAG}\tKnarpfs\n"
    assert bench.morphology.paradigm("Knarpf", pos="NOUN")[PLURAL] == ("Knarpfen", "Knarpfs")
    nlp = spacy.blank("xx")
    pipe = nlp.add_pipe("analogy", config={"lang": "de", "lexicon": str(lexicon)})
    assert pipe.morphology.inflect("Knarpf", PLURAL) == "Knarpfen"
    assert de.inflect("Knarpf", PLURAL) != "Knarpfen"


@pytest.mark.parametrize("word, pos", [("blorfig", "ADJ"), ("anrufen", "VERB"), ("der", "DET")])
def test_each_cell_keeps_its_own_correction(make_bench, lexicon, de, word, pos):
    table = de.paradigm(word, pos=pos)
    table |= {cell: (table[cell][0] + chr(0x4E00 + n),) for n, cell in enumerate(table)}
    bench = make_bench(lexicon)
    bench.save(table)
    assert {c: forms[:1] for c, forms in bench.morphology.paradigm(word, pos=pos).items()} == table


def test_saving_again_replaces_the_word_and_the_model_forgets_it(make_bench, lexicon):
    others = "Knarpf\tADJ|Degree=Pos\tknarpf\n"
    lexicon.write_text(f"Knarpf\t{PLURAL}\tKnarpfa\n{others}Knarpf\tN;DAT;PL\tKnarpfan\n")
    bench = make_bench(lexicon)
    bench.save(noun("Knarpf", "Knarpfen"))
    bench.save(noun("Knarpf", "Knärpfer", gender="Neut"))
    assert lexicon.read_text() == f"Knarpf\t{TAG.replace('Masc', 'Neut')}\tKnärpfer\n{others}"
    table = bench.morphology.paradigm("Knarpf", pos="NOUN")
    assert (table[PLURAL], table.inherent) == (("Knärpfer",), "Gender=Neut")


def test_homographs_keep_their_rows(make_bench, lexicon):
    bench = make_bench(lexicon)
    bench.save(noun("See", "Seeer"))
    bench.save(noun("See", "Sees", gender="Fem"))
    assert bench.morphology.inflect("See", f"{PLURAL}|Gender=Masc") == "Seeer"
    assert bench.morphology.inflect("See", f"{PLURAL}|Gender=Fem") == "Sees"


@pytest.mark.parametrize(
    "before, after",
    [
        ("Zug\tN;PL\tZüge", f"Zug\tN;PL\tZüge\nWug\t{TAG}\tWüge\n"),
        ("Zug Züge N;PL\n", f"Zug Züge N;PL\nWug Wüge {TAG}\n"),
        (",Zug,Zu\u0308ge,N;PL\n", f",Zug,Zu\u0308ge,N;PL\n,Wug,Wüge,{TAG}\n"),
        (
            "\ufeffWug\tN;PL\tWugs\r\n\r\n Zug \tN;PL\tZüge\r\n",
            f"\ufeffWug\t{TAG}\tWüge\r\n\r\n Zug \tN;PL\tZüge\r\n",
        ),
        (
            'Mine\nform;note;lemma;tag\nZüge;ok;Zug;"N;PL"\n',
            f'Mine\nform;note;lemma;tag\nZüge;ok;Zug;"N;PL"\nWüge;;Wug;{TAG}\n',
        ),
        ("Ei,Ei,N;SG\n", f"Ei,Ei,N;SG\nWug,Wüge,{TAG}\n"),
        ("\n", f"\nWug\t{TAG}\tWüge\n"),
    ],
)
def test_the_file_keeps_its_layout_and_its_other_lines(make_bench, lexicon, before, after):
    lexicon.write_bytes(before.encode())
    lexicon.chmod(0o600)
    make_bench(lexicon).save(noun("Wug", "Wüge"))
    assert lexicon.read_bytes().decode() == after
    assert lexicon.stat().st_mode & 0o777 == 0o600


def test_a_gzipped_lexicon_stays_gzipped(make_bench, tmp_path):
    path = tmp_path / "words.tsv.gz"
    path.write_bytes(gzip.compress("Zug\tN;PL\tZügs\n".encode()))
    make_bench(path).save(noun("Wug", "Wüge"))
    mine = spacy_analogy.load("de", lexicon=path)
    assert mine.inflect_many(["Zug", "Wug"], PLURAL) == ["Zügs", "Wüge"]


@pytest.mark.parametrize(
    "table, cause",
    [
        *[(noun("Wug", form), "formula") for form in ("=1+1", "+a", "-a", "@a", 'a;"=1', " =1")],
        (noun("=Wug", "Wuge"), "formula"),
        (noun("Wug", "a\nb"), "line break"),
        (noun("Wug", "a" * 101), "the limit is 100"),
        (noun("Wug"), "at least one form"),
        (noun("Wug", "Wuge", gender="Mask"), r"words.tsv:2: .*Gender=Masc"),
    ],
)
def test_a_refused_word_changes_nothing(make_bench, lexicon, table, cause):
    lexicon.write_text("Zug\tN;PL\tZügs\n")
    bench = make_bench(lexicon)
    with pytest.raises(ValueError, match=cause):
        bench.save(table)
    assert [path.read_text() for path in lexicon.parent.iterdir()] == ["Zug\tN;PL\tZügs\n"]
    assert bench.saved == [("Zug", "NOUN")]


def test_edits_from_elsewhere_are_kept(make_bench, lexicon):
    bench = make_bench(lexicon)
    lexicon.write_text("Zug\tN;PL\tZügs\n")
    bench.save(noun("Wug", "Wüge"))
    assert bench.morphology.inflect("Zug", PLURAL) == "Zügs"
    rows = [Row("Ei", "NOUN", PLURAL, "Eis")]
    with pytest.raises(DataError, match="just changed"), rewriting(lexicon, rows, lambda _: False):
        lexicon.write_text("Zug\tN;PL\tZugen\n")
    assert lexicon.read_text() == "Zug\tN;PL\tZugen\n"


def test_a_word_that_would_be_misread_is_refused(make_bench, lexicon):
    lexicon.write_text("Zug Züge N;PL\n")
    with pytest.raises(DataError, match="would not be read back"):
        make_bench(lexicon).save(noun("Wug", "viele Wüge"))
    assert lexicon.read_text() == "Zug Züge N;PL\n"


words = st.text("aä\"',;<&\\ #", min_size=1, max_size=5).map(str.strip).filter(bool)


@settings(max_examples=30)
@given(words, words)
def test_what_is_saved_is_what_is_read(tmp_path_factory, lemma, form):
    path = tmp_path_factory.mktemp("lexicon") / "words.tsv"
    with rewriting(path, [Row(lemma, "NOUN", PLURAL, form)], lambda _: False):
        pass
    assert [row[:4] for _, row in read_lexicon(path)] == [(lemma, "NOUN", PLURAL, form)]


def test_saving_keeps_the_notes_beside_a_word(make_bench, lexicon):
    lexicon.write_text(
        "note\tlemma\ttag\tform\n"
        f"rare\tKnarpf\t{TAG}\tKnarpfe\nfrom Grimm\tKnarpf\tNOUN|Number=Plur\tKnarpfen\n"
    )
    make_bench(lexicon).save(noun("Knarpf", "Knarpfen", "Knarpfs"))
    assert lexicon.read_text().splitlines()[1:] == [
        f"from Grimm\tKnarpf\t{TAG}\tKnarpfen",
        f"rare\tKnarpf\t{TAG}\tKnarpfs",
    ]
