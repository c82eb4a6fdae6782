import gzip
import io
import unicodedata

import pytest

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.records import open_text, read_records
from spacy_analogy.corpora.rows import Row
from spacy_analogy.errors import DataError

CLEAN = "Haus\tHäuser\tN;NOM;PL\nnull\tnan\tN;PL\nanrufen\trief an\tV;PST;NOM(3,SG)\n"
ROWS = [
    Row("Haus", "NOUN", "Case=Nom|Number=Plur", "Häuser", "N;NOM;PL"),
    Row("null", "NOUN", "Number=Plur", "nan", "N;PL"),
    Row(
        "anrufen",
        "VERB",
        "Number=Sing|Person=3|Tense=Past|VerbForm=Fin",
        "rief an",
        "V;PST;NOM(3,SG)",
    ),
]
COMMAS = 'Haus,Häuser,N;NOM;PL\nnull,nan,N;PL\nanrufen,rief an,"V;PST;NOM(3,SG)"\n'


@pytest.fixture
def save(tmp_path):
    def save(content, name="rows.tsv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def reordered(*columns, separator="\t"):
    lines = [line.split("\t") for line in CLEAN.splitlines()]
    return "".join(separator.join(fields[i] for i in columns) + "\n" for fields in lines)


SAVED_AS = {
    "clean": CLEAN,
    "tag second": reordered(0, 2, 1),
    "byte order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.strip(),
    "empty rows": "\n" + CLEAN.replace("\n", "\n\t\t\n\n"),
    "stray spaces": CLEAN.replace("\t", " \t\u00a0"),
    "empty columns": "\t" + CLEAN.replace("\n", "\t\t\n\t"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "quoted": CLEAN.replace("N;PL", '"N;PL"'),
    "commas": COMMAS,
    "commas and spaces": COMMAS.replace(',"', ', "').replace('"\n', '" \n'),
    "semicolons": 'Haus;Häuser;"N;NOM;PL"\nnull;nan;"N;PL"\nanrufen;rief an;"V;PST;NOM(3,SG)"',
    "separator hint": "sep=,\n" + COMMAS,
    "header": "Lemma\tForm\tFeatures\n" + CLEAN,
    "header in capitals": "LEMMA\tFORM\tTAG\n" + CLEAN,
    "header in German": "Lemma\tWortform\tMerkmale\n" + CLEAN,
    "header with another order": "tag\tform\tlemma\n" + reordered(2, 1, 0),
    "header above tags first": "tag,lemma,form\nN;NOM;PL,Haus,Häuser\nN;PL,null,nan\n"
    '"V;PST;NOM(3,SG)",anrufen,rief an',
    "header and a note": "lemma\tform\ttag\tnote\n" + CLEAN.replace("\n", "\tok\n", 1),
    "title": "My words, A to Z\n\n" + CLEAN,
    "title and header": "Words,,\nlemma,form,tag\n" + COMMAS,
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_files_as_people_save_them(save, way):
    assert read_rows(save(SAVED_AS[way])) == ROWS


def test_gzip_and_another_encoding(save):
    assert read_rows(save(gzip.compress(CLEAN.encode()), "rows.tsv.gz")) == ROWS
    assert read_rows(save(CLEAN.encode("utf-16")), encoding="utf-16") == ROWS


def test_standard_input_is_read_and_left_open(monkeypatch):
    stdin = io.TextIOWrapper(io.BytesIO(CLEAN.encode()), encoding="ascii")
    monkeypatch.setattr("sys.stdin", stdin)
    assert read_rows("-") == ROWS
    assert not stdin.closed


def test_a_skipped_title_is_reported(save, caplog):
    read_rows(save("My words\n" + CLEAN))
    assert "rows.tsv:1: skipped 'My words' as a title" in caplog.text


def test_spaces_separate_fields_when_nothing_else_does(save):
    assert read_rows(save("Haus Häuser N;NOM;PL\nnull  nan  N;PL\n")) == ROWS[:2]


def test_duplicates_are_kept(save):
    assert read_rows(save(CLEAN * 2)) == ROWS * 2


def test_words_that_look_like_tags_or_headings_are_rows(save):
    rows = read_rows(save("form\tforms\tN;PL\nPL\tPL\tN;SG\ntag\ttags\tN;PL\n"))
    assert [(row.lemma, row.form) for row in rows] == [
        ("form", "forms"),
        ("PL", "PL"),
        ("tag", "tags"),
    ]


def test_own_tags_are_found_by_their_repetition(save):
    rows = read_rows(save("go\twent\tpast\nsee\tsaw\tpast\nbe\twas\tpast\n"))
    assert rows[0] == Row("go", "X", "past=Yes", "went", "past")


@pytest.mark.parametrize(
    "tag",
    ["pos=N,case=DAT,num=PL", "case=dative:number=plural", "NOUN|Case=Dat|Number=Plur"],
)
def test_other_schemes(save, tag):
    expected = Row("Baum", "NOUN", "Case=Dat|Number=Plur", "Bäumen", tag)
    assert read_rows(save(f"Baum\t{tag}\tBäumen\n")) == [expected]


@pytest.mark.parametrize("separator", ["\t", ";"])
def test_task_2_has_a_source(save, separator):
    line = separator.join(["pos=N,num=PL", "Bäume", "pos=N,num=SG", "Baum"])
    expected = Row("", "NOUN", "Number=Sing", "Baum", "pos=N,num=SG", "Bäume", "Number=Plur")
    assert read_rows(save(line)) == [expected._replace(source_tag="pos=N,num=PL")]


def test_task_3_is_known_by_its_name_or_the_option(save):
    line = "Bäume\tpos=N,num=SG\tBaum\n"
    expected = [Row("", "NOUN", "Number=Sing", "Baum", "pos=N,num=SG", "Bäume", None)]
    assert read_rows(save(line, "german-task3-dev")) == expected
    assert read_rows(save(line), task=3) == expected
    assert read_rows(save(line, "german-task3-dev"), task=1)[0].lemma == "Bäume"
    with pytest.raises(DataError, match="not a file of task 2"):
        read_rows(save(line), task=2)


@pytest.mark.parametrize(
    "line, lemma, word, form",
    [
        ("Baum\tN;PL", "Baum", "", ""),
        ("Baum\t\tN;PL", "Baum", "", ""),
        ("Baum\tN;PL\tBäume", "Baum", "", "Bäume"),
        ("pos=N,num=SG\tBaum\tpos=N,num=PL", "", "Baum", ""),
    ],
)
def test_covered_files(save, line, lemma, word, form):
    [row] = read_rows(save(line), answers=False)
    assert (row.lemma, row.word, row.feats, row.form) == (lemma, word, "Number=Plur", form)


@pytest.mark.parametrize(
    "content, message",
    [
        ("", "rows.tsv has no rows"),
        ("lemma\tform\ttag\n", "rows.tsv has no rows"),
        (CLEAN + "Baum\tN;PL\n", "rows.tsv:4: found 2 fields, expected 3"),
        (CLEAN + "Baum\n", "rows.tsv:4: found 1 field, expected 3"),
        ("Baum Bäume N;PL\n" + CLEAN, "rows.tsv:1: found 1 field, expected 3"),
        (CLEAN + "Baum\t\tN;PL\n", "rows.tsv:4: the form is empty"),
        (CLEAN + "Baum\tN;PL\tBäume\n", "rows.tsv:4: the tag 'N;PL' is not in the column"),
        (CLEAN + "Baum\tBäume\tN;NOM(PL\n", "rows.tsv:4: Cannot read the tag"),
        (CLEAN + "Baum\t" + "ä" * 101 + "\tN;PL\n", "rows.tsv:4: .* 101 characters"),
        ("Baum,pos=N,num=PL,Bäume\n", "rows.tsv:1: found 4 fields.*quote a tag"),
        (COMMAS + '"Baum,Bäume,N;PL\n' + COMMAS, "rows.tsv:4: its quotes do not match"),
        ("Grundform\tWort\tMerkmale\n" + CLEAN, "rows.tsv:1 has no tag"),
        ("go\twent\tpast\n", "rows.tsv:1: cannot tell which column"),
        (reordered(2, 0, 1), "rows.tsv:1: the tag is in the first column"),
        (CLEAN.encode("cp1252"), "rows.tsv is not utf-8 text"),
        (CLEAN.encode("utf-16"), "rows.tsv is not utf-8 text"),
        ("go\twent\tV;PST".encode("utf-16-le"), "rows.tsv is not utf-8 text"),
    ],
)
def test_errors_name_the_file_the_line_and_the_cause(save, content, message):
    with pytest.raises(DataError, match=message):
        read_rows(save(content))


def test_files_that_cannot_be_opened(save, tmp_path):
    with pytest.raises(DataError, match=r"absent\.tsv: No such file"):
        read_rows(tmp_path / "absent.tsv")
    with pytest.raises(DataError, match="'utf-9' is not an encoding"):
        read_rows(save(CLEAN), encoding="utf-9")
    with pytest.raises(DataError, match=r"cut\.gz is damaged"):
        read_rows(save(gzip.compress(CLEAN.encode())[:-12], "cut.gz"))


def test_open_text_reports_a_bad_byte_while_streaming(save):
    with pytest.raises(DataError, match="not utf-8"), open_text(save(b"ok\n\xe4\n")) as stream:
        list(stream)


def test_records_of_word_lists_and_equations(save):
    words = read_records(save("Haus\n\n New York \nwell, well\n"))
    assert words == [(1, ["Haus"]), (3, ["New York"]), (4, ["well, well"])]
    assert read_records(save("walk, walked, jump\n")) == [(1, ["walk", "walked", "jump"])]


def test_the_three_tasks_of_the_real_files(shared_data):
    files = sorted(shared_data.glob("mirror/ryancotterell/*/*/data/german-task?-dev"))
    assert len(files) == 3
    for task, path in enumerate(files, start=1):
        rows = read_rows(path)
        assert len(rows) == len(path.read_bytes().splitlines())
        shapes = {(bool(row.lemma), bool(row.word), row.source is not None) for row in rows}
        assert shapes == {(task == 1, task > 1, task == 2)}


@pytest.mark.parametrize(
    "header",
    ["word lemma tag", "token lemma morph", "form root tag", "form lexeme gloss", "form x y"],
)
def test_a_header_that_puts_the_forms_first_is_believed(save, header):
    assert read_rows(save(header.replace(" ", "\t") + "\n" + reordered(1, 0, 2))) == ROWS


@pytest.mark.parametrize("header", ["word form tag", "word token tag", "lemma word gloss"])
def test_a_column_of_words_holds_what_the_other_does_not(save, header):
    assert read_rows(save(header.replace(" ", "\t") + "\n" + CLEAN)) == ROWS


@pytest.mark.parametrize("gap", ["-", "—", "--", "#N/A", "#REF!"])
def test_a_gap_is_no_form(save, gap, caplog):
    assert read_rows(save(f"{CLEAN}Milch\t{gap}\tN;NOM;PL\n")) == ROWS
    assert f"rows.tsv:4: {gap!r} is no form" in caplog.text
    with pytest.raises(DataError, match="has no row with a form"):
        read_rows(save(f"Milch\t{gap}\tN;NOM;PL\n"))


def test_a_slash_parts_variants_unless_the_lemma_has_one(save):
    rows = read_rows(save("dream\tdreamt / dreamed\tV;PST\nand/or\tand/ors\tN;PL\n"))
    assert [row.form for row in rows] == ["dreamt", "dreamed", "and/ors"]


def test_the_guard_against_formulas_is_taken_off(save):
    rows = read_rows(save("'-soma,V;PST,nilisoma\n'tis,V;PST,'twas\n", "rows.csv"))
    assert [(row.lemma, row.form) for row in rows] == [("-soma", "nilisoma"), ("'tis", "'twas")]
