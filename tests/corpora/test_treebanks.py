import pytest

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row
from spacy_analogy.corpora.treebanks import read_treebank
from spacy_analogy.errors import DataError


def token(place, form, lemma="_", upos="_", feats="_"):
    return "\t".join([str(place), form, lemma, upos, "_", feats, "_", "_", "_", "_"]) + "\n"


TREEBANK = "".join(
    [
        "# text = Hoftore im 3. Hff\n",
        token(1, "Hoftore", "Hof#tor", "NOUN", "Number=Plur|Case=Nom"),
        token("2-3", "im"),
        token(2, "in", "in", "ADP"),
        token(3, "dem", "der", "DET", "Case=Dat"),
        token(4, "3.", "3.", "ADJ", "Case=Dat"),
        token(5, "Hff", "Hof", "NOUN", "Case=Dat|Typo=Yes"),
        token("5.1", "sind", "sein", "AUX", "Number=Plur"),
        "\n",
        token(1, "und", "und", "CCONJ"),
        token(2, "किताबें", "किताब", "NOUN", "Number=Plur"),
        token(3, "Bäume", "_", "NOUN", "Number=Plur"),
    ]
)
ROWS = [
    Row("Hoftor", "NOUN", "Case=Nom|Number=Plur", "Hoftore", "Number=Plur|Case=Nom"),
    Row("किताब", "NOUN", "Number=Plur", "किताबें", "Number=Plur"),
]


def test_scorable_tokens_are_rows_and_the_others_are_counted(tmp_path):
    path = tmp_path / "de.conllu"
    path.write_text(TREEBANK, encoding="utf-8")
    left_out = {
        ("ADP", "multiword"): 1,
        ("DET", "multiword"): 1,
        ("ADJ", "not alphabetic"): 1,
        ("NOUN", "Typo"): 1,
        ("CCONJ", "no features"): 1,
        ("NOUN", "no lemma"): 1,
    }
    assert read_treebank(path) == (ROWS, left_out)


def test_a_treebank_is_known_by_its_content(tmp_path):
    path = tmp_path / "saved.txt"
    path.write_text(TREEBANK, encoding="utf-8-sig", newline="\r\n")
    assert read_rows(path) == ROWS
    path.write_text("Haus\tHäuser\tN;PL\n", encoding="utf-8")
    assert [row.form for row in read_rows(path)] == ["Häuser"]


@pytest.mark.parametrize(
    "content, message",
    [
        (TREEBANK + "4\tHof\tHof\n", "de.conllu:13 is not CoNLL-U: found 3"),
        (token("x", "Hof"), "de.conllu:1 is not CoNLL-U"),
        (token(1, "a" * 101, "a", "NOUN", "Case=Nom"), "de.conllu:1: .* 101 characters"),
        ("# text =\n", "de.conllu has no tokens"),
        (token(1, "Hof"), "de.conllu has no alphabetic token with a lemma and features"),
    ],
)
def test_errors(tmp_path, content, message):
    path = tmp_path / "de.conllu"
    path.write_text(content, encoding="utf-8")
    with pytest.raises(DataError, match=message):
        read_rows(path)
