import gzip
import io
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_analogy import DataError
from spacy_analogy.cli import main
from spacy_analogy.corpora.wordlists import read_labels, read_words

VERBS = "walk\nwalks\nwalked\njump\njumps\njumped\nplay\nplays\n"


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="words.txt", encoding="utf-8"):
        data = text.encode(encoding)
        (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return tmp_path / name

    return saved


@pytest.mark.parametrize(
    "text",
    [
        "café\t1200\nnull\t3\nnan\t1\n",
        "1200 café\n   3 null\n1 nan",
        "café 1200\nnull 3\nnan 1\n",
        "\ufeffword,count\r\ncafe\u0301 , 1200\r\n\r\nnull,3\r\nnan,1\r\n",
        "Words of my corpus;\n;\nHäufigkeit;Wort\n1.200;café\n3,0;null\n1;nan\n",
        '"café","1,200"\n"null","3"\n"nan","1"\n',
        "café,1.2E+03\nnull,3\nnan,1\n",
        "nan\ncafé\t1000\nnull\t3\ncafé\t200\n",
    ],
)
def test_lists_with_counts(saved, text):
    assert read_words(saved(text)) == {"café": 1200, "null": 3, "nan": 1}


@pytest.mark.parametrize("top", ["", "word\n", "My own words\n\nWord\n", "\ufeff\r\n"])
def test_lists_without_counts(saved, top):
    path = saved(f"{top}None\n 42 \ncafe\u0301\r\n", "words.txt.gz")
    assert list(read_words(path)) == ["None", "42", "café"]


@pytest.mark.parametrize("words", [["word", "words", "walk"], ["a", "b", "New York", "c", "d"]])
def test_words_that_look_like_headings(saved, words):
    assert list(read_words(saved("\n".join(words)))) == words


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ('The cat, the "cat\'s" 2 hats.', {"the": 2, "cat": 1, "cat's": 1, "hats": 1}),
        ("Anak-anak Paris\nहिन्दी भाषा।\n", {"Anak-anak": 1, "Paris": 1, "हिन्दी": 1, "भाषा": 1}),
    ],
)
def test_plain_text(saved, text, counts):
    assert read_words(saved(text)) == counts


def test_layout_and_encoding_can_be_named(saved):
    path = saved("à la\nen route\n", encoding="latin-1")
    assert list(read_words(path, layout="list", encoding="latin-1")) == ["à la", "en route"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n\n", "has no words"),
        ("a\t1\nb\tmany\nc\t2\n", ":2: the count 'many' is not a whole number"),
        ("a\t1\nb\t-3\n", ":2: the count '-3'"),
        ("a\t0.25\nb\t0.5\n", ":1: the count '0.25'"),
        ("a\t1\n\t2\nb\t3\n", ":2 has no word"),
        ("a\t1\t5\nb\t2\t6\n", ":1 has 3 fields"),
        ("word,count\na,NaN\nb,2\nc,3\n", ":2: the count 'NaN'"),
        ("word,count,note\na,1,old\nb,2,new\n", ":2 has 3 fields"),
        ("word,count\n", "has no words"),
        ("go,V\nsee,V\ncat,N\n", "table with several columns of words"),
        ("go\twent\nsee\tsaw\n", "table with several columns of words"),
        (f"a\n{'b' * 100_000}\n", ":2: .* 100,000 characters"),
        (f"some text\nand {'b' * 101}\n", ":2: .* 101 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_files_are_refused_with_the_line(saved, text, cause):
    with pytest.raises(DataError, match=rf"words\.txt.*{cause}"):
        read_words(saved(text))


@given(st.text('ab1 \t\n,;".-', max_size=30))
def test_any_file_is_read_or_refused(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "fuzzed.txt"
    path.write_text(text, encoding="utf-8")
    for read in (read_words, lambda path: read_labels(path, 1, [2])[0]):
        try:
            words = read(path)
        except DataError:
            continue
        assert words
        assert all(word and word == word.strip() for word in words)


@pytest.mark.parametrize(
    "top", ["", "root\tsurface\taffixes\n", "Some words\nroot\tword\taffixes\n"]
)
def test_labels(saved, top):
    path = saved(f"{top}ada\tmengadakan\tmeN-;-kan\nada\tada\nmakan\tmakan\t0\n")
    words, (affixes,) = read_labels(path, 2, [3])
    assert words == ["mengadakan", "ada", "makan"]
    assert affixes == {"mengadakan": {"meN-", "-kan"}, "ada": set(), "makan": set()}
    with pytest.raises(DataError, match="3 columns, so there is no column 4"):
        read_labels(path, 2, [4])


@pytest.fixture
def command(monkeypatch, capsys):
    """What a command line prints, or else its error."""

    def command(line, *paths, stdin=VERBS):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        monkeypatch.setattr("sys.argv", ["spacy-analogy", *line.split(), *map(str, paths)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or capsys.readouterr().out

    return command


def test_grids_as_text_and_json(command, saved):
    rows = "jump : jumps : jumped :: walk : walks : walked :: play : plays : "
    assert command("grids") == f"{rows}None\n"
    assert command("grids --fill") == f"{rows}[*played]\n"
    assert command("grids --attested", saved("played\n")) == f"{rows}[played]\n"
    record = json.loads(command("grids --json --fill"))
    assert (record["size"], record["rows"][2][2]) == (9, None)
    assert record["fillings"][0]["word"] == "played"


def test_grids_as_a_page(command, tmp_path):
    assert command("grids -o", tmp_path / "page.html") == ""
    assert ">played</td>" in (tmp_path / "page.html").read_text("utf-8")


def test_clusters_are_streamed(command):
    printed = command("grids --clusters --min-size 3 --focus plays")
    assert printed == "play : plays :: jump : jumps :: walk : walks\n"


def test_grids_with_tags(command):
    table = "cat,N\ncats,PL\ndog,N\ndogs,PL\neat,V\neats,3\n"
    assert command("grids --tag-column 2", stdin=table) == "cat : cats :: dog : dogs\n"


def test_segment_saves_and_applies_rules(command, tmp_path):
    rules = tmp_path / "rules.json"
    assert "jumped\tjump ed\n" in command("segment --save-rules", rules)
    assert "jumped\tjump ed\n" in command("segment --method ana")
    record = json.loads(command("segment --json --rules", rules, stdin="played"))
    assert record == {"word": "played", "morphemes": ["play", "ed"]}
    assert command("segment --show-rules --rules", rules).startswith("*s → *\ts\t3\t1.000\n")
    assert command("segment --tree plays --rules", rules) == "play\n  plays  [*s → *]\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("grids --focus sing", "not one of the words"),
        ("grids --clusters --html", "Clusters have no holes"),
        ("segment --method ana --show-rules", "has no rules"),
    ],
)
def test_a_failed_command_keeps_the_old_output(command, saved, line, cause):
    old = saved("old")
    assert cause in command(f"{line} -o", old)
    assert old.read_text() == "old"


def test_neither_torch_nor_spacy_is_imported():
    code = (
        "import sys, spacy_analogy.cli; assert 'numba' not in sys.modules;"
        "from spacy_analogy import find_grids, fill_holes, segment;"
        "print({'torch', 'spacy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_row_that_sums_the_others_is_no_word(saved):
    assert read_words(saved("walk,3\njump,4\nTotal,7\n")) == {"walk": 3, "jump": 4}
    assert read_words(saved("walk,3\njump,4\ntotal,2\n")) == {"walk": 3, "jump": 4, "total": 2}


def test_a_list_with_glosses_is_not_taken_for_text(saved):
    with pytest.raises(DataError, match="--word-column"):
        read_words(saved("word,gloss\naimer,to love\nparler,to speak\nfinir,to end\n"))


def test_segment_writes_a_spreadsheet_and_grids_refuses_to(command, tmp_path):
    command("segment -o", tmp_path / "out.csv", stdin=f"{VERBS}=cmd\n")
    assert {"walk,walk", "'=cmd,'=cmd"} <= set((tmp_path / "out.csv").read_text().splitlines())
    assert "no CSV" in command("grids -o", tmp_path / "grids.csv")
