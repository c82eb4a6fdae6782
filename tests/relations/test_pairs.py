import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_analogy import DataError
from spacy_analogy.discovery.pairs import Pair, read_pairs

MOWER, NULL = Pair("mäh", "Mäher"), Pair("null", "nan")


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "p.csv").write_bytes(text.encode())
        return read_pairs(tmp_path / "p.csv", **options)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "mäh\tMäher\ter\nnull\tnan\ter\n",
        "er,mäh,Mäher\ner,null,nan\n",
        '\ufeffPairs;;\r\n;;\r\nBase;Derived;Relation\r\n ma\u0308h ;"Mäher";er\r\nnull;nan;er',
        "Pairs, 2024\nnote,relation,derived word,base\nx,er,Mäher,mäh\n,er,nan,null\n",
        "base,derived,rule\nmäh,Mäher,er\nbase,derived,rule\nnull,nan,er\n",
    ],
)
def test_a_relation_column(read, text):
    assert read(text) == {"er": [MOWER, NULL]}


@pytest.mark.parametrize(
    "text",
    [
        "My pairs\nmäh,Mäher\nnull,nan",
        "Pairs, 2024\nbase,derived\nmäh,Mäher\nnull,nan",
        "My pairs\nmäh : Mäher\nnull:nan",
        "mäh  Mäher\nnull nan",
    ],
)
def test_no_relation_column(read, text):
    assert read(text) == {"all": [MOWER, NULL]}


def test_words_that_could_be_headings_are_a_pair_below_other_pairs(read):
    assert read("mäh,Mäher\nsource,target\n") == {"all": [MOWER, Pair("source", "target")]}


def test_counts_and_named_columns(read):
    for count in ("12", "12.0", "1.200E+01"):
        assert read(f"base,derived,count\nmäh,Mäher,{count}") == {"all": [Pair("mäh", "Mäher", 12)]}
    columns = ["base", "derived", "", "relation"]
    assert read("mäh\tMäher\tV\ter\tsuffix\n", columns=columns) == {"er": [MOWER]}
    with pytest.raises(ValueError, match="must include base and derived"):
        read("mäh,Mäher,er\n", columns=["base", "derived", "relaton"])


@pytest.mark.parametrize(
    "text, message",
    [
        ("base,derived\n", "p.csv has no pairs"),
        ("bake,baker\nteach\nsing,singer\n", "p.csv:2: the derived column is empty"),
        ("bake,baker,er\nsing,singer,er\nteach,teacher\n", "p.csv:3: the relation column is empty"),
        ("bake,baker,V,N\n", "p.csv:1: found 4 fields, expected 2. Add a header"),
        ("bake,baker,3\n", "p.csv:1: cannot tell whether 3 is a count or a relation"),
        ("base;derived;count\nbake;baker;1.234\n", "p.csv:2: the count '1.234'"),
        ("derived,relation\nbaker,er\n", "p.csv:1 is a header without both"),
        ("base,stem,derived\nbake,bak,baker\n", "two columns could be the base"),
        (f"bake,{'r' * 101}\n", "p.csv:1: .* the limit is 100"),
    ],
)
def test_bad_files_are_refused(read, text, message):
    with pytest.raises(DataError, match=message):
        read(text)


@given(st.lists(st.sampled_from([*'x1,;\t\n :"', "base", "derived", "count"])).map("".join))
def test_any_text_gives_pairs_or_our_own_error(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "fuzz.csv"
    path.write_text(text)
    try:
        relations = read_pairs(path)
    except DataError as error:
        assert "fuzz.csv" in str(error)
    else:
        assert all(pair.base and pair.derived for pairs in relations.values() for pair in pairs)
