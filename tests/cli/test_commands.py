import csv
import io
import json
import shutil
import signal
import subprocess
import sys

import pyarrow.parquet
import pytest

import spacy_analogy
from spacy_analogy.cli import main
from spacy_analogy.corpora.quadruples import Quadruple


@pytest.fixture
def run(monkeypatch, capsys):
    """Run a command line; returns its exit status (or last words) and its output."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["spacy-analogy", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, capsys.readouterr().out

    return run


def test_demo(run):
    status, printed = run("demo")
    assert status == 0
    assert all(word in printed for word in ("Gärten", "spielten", "ging", "geese", "went"))


def test_inflect(run):
    assert run("inflect", "-m", "de", "-f", "N;DAT;PL", "Haus", "Baum") == (0, "Häusern\nBäumen\n")
    lines = "\ufeffmouse\tNumber=Plur\r\n\r\nand\tNumber=Plur\r\ngo\tTense=Past\r\n"
    assert run("inflect", "-m", "en", stdin=lines) == (1, "mice\n\nwent\n")
    record = json.loads(run("inflect", "-m", "en", "-f", "Number=Plur", "foot", "--json")[1])
    assert record["candidates"][0]["analogy"][2:] == ["foot", "feet"]


def test_solve(run):
    assert run("solve", "vantut", "vanttu", "autopilotit") == (0, "autopilotti\n")
    lines = "walk : walked :: jump : ?\ngo went sing\n"
    assert run("solve", stdin=lines) == (1, "jumped\n\n")
    assert run("solve", "-m", "en", stdin=lines) == (0, "jumped\nsang\n")


def test_analyze_and_paradigm(run):
    assert (
        run("analyze", "-m", "en", stdin="mice\n42\n")[1]
        == "mice\tmouse\tNOUN\tNumber=Plur\t1.000\n42\n"
    )
    assert "Häusern" in run("paradigm", "-m", "de", "Haus")[1]
    record = json.loads(run("paradigm", "-m", "en", "moose", "--like", "goose", "--json")[1])
    assert record["forms"]["Number=Plur"] == ["meese"]


def test_check(run):
    lines = "walk : walked :: go : went\nwalk : walked :: go : goed\n"
    assert run("check", stdin=lines) == (0, "0.000\n1.000\n")
    right, wrong = map(float, run("check", "-m", "en", stdin=lines)[1].split())
    assert wrong < 0.5 < right


def test_train_methods_and_evaluate_quadruples(run, toy_model, tmp_path):
    (tmp_path / "short.cfg").write_text("[classifier]\nsteps = 5\n[regressor]\nsteps = 5\n")
    model = tmp_path / "model"
    assert run("train-methods", toy_model, "-o", model, "--config", tmp_path / "short.cfg")[0] == 0
    assert spacy_analogy.load(model).parts.paper.settings.regressor.steps == 5
    items = [
        Quadruple("bal", "balek", "kir", form, "N;NOM;PL", "NOUN", "Case=Nom|Number=Plur", True)
        for form in ("kirek", "wrong")
    ]
    path = tmp_path / "test.parquet"
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([item._asdict() for item in items]), path)
    assert json.loads(run("evaluate", model, path, "--json")[1]) == {"accuracy": 0.5}


def test_annotate(run, tmp_path):
    (tmp_path / "text").write_text("\nThe mouse goed.\n", encoding="utf-8")
    status, printed = run("annotate", tmp_path / "text", "-m", "en", "-t", "Number=Plur")
    rows = [line.split("\t") for line in printed.splitlines()]
    assert status == 0 and rows[0] == [
        "line",
        "word",
        "validity",
        "correction",
        "analogy",
        "Number=Plur",
    ]
    assert rows[2][:3] + rows[2][5:] == ["2", "mouse", "1.00", "mice"]
    assert rows[3][:4] == ["2", "goed", "0.00", "went"]
    record = json.loads(run("annotate", "-m", "de", "--json", stdin="Häuser")[1])
    assert record["tokens"][0]["analogy"][2:] == ["Haus", "Häuser"]


def test_annotate_lists_only_errors(run):
    printed = run("annotate", "-m", "en", "--errors", stdin="All is well.\nChilds play.\n")[1]
    assert [line.split("\t")[:4] for line in printed.splitlines()[1:]] == [
        ["2", "Childs", "0.00", "Children"]
    ]


def test_words_stay_text_in_a_spreadsheet(run, toy_model, tmp_path):
    run("annotate", "-m", "en", "-o", tmp_path / "notes.csv", stdin='@SUM a,"b" +')
    with (tmp_path / "notes.csv").open(encoding="utf-8") as stream:
        words = [row["word"] for row in csv.DictReader(stream)]
    assert (words[0], words[-1]) == ("'@SUM", "'+") and '"' in "".join(words)
    assert "\t'@SUM\t" in run("annotate", "-m", "en", stdin="@SUM")[1]
    run("predict", toy_model, "-", "-o", tmp_path / "forms.csv", stdin="-kir\tN;NOM;SG\n")
    assert (tmp_path / "forms.csv").read_text().startswith("'-kir,N;NOM;SG,")


def test_evaluate_and_predict(run, toy_model, tmp_path):
    (tmp_path / "gold").write_text("kir\tkirek\tN;NOM;PL\nbum\twrong\tN;NOM;PL\n")
    record = json.loads(run("evaluate", toy_model, tmp_path / "gold", "--json")[1])
    assert (record["accuracy"], record["total"]) == (0.5, 2)
    assert run("predict", toy_model, "-", stdin="kir\tN;DAT;SG\n") == (0, "kir\tN;DAT;SG\tkirim\n")
    printed = run("predict", toy_model, "-", "--task", 3, stdin="kirek\tN;DAT;SG\n")[1]
    assert printed == "kirek\tN;DAT;SG\tkirim\n"
    question = "N;NOM;PL\tkirek\tN;DAT;SG"
    assert run("predict", toy_model, "-", stdin=question)[1] == f"{question}\tkirim\n"


def test_train_without_dev_remembers_every_row(run, toy_corpus, tmp_path):
    assert run("train", toy_corpus / "train.tsv", "-o", tmp_path / "new", "--steps", 2)[0] == 0
    memory = spacy_analogy.load(tmp_path / "new").parts.memory
    assert sum(len(lexeme.forms) for lexeme in memory) == 120


@pytest.mark.parametrize(
    "arguments, stdin, cause",
    [
        (["inflect", "-m", "en", "-f", "Number=Plural", "cat"], "", "Number=Plur"),
        (["inflect", "-m", "en"], "cat\tNumber=Plur\ndog\n", ":2: found 1 field"),
        (["inflect", "-m", "sw", "-f", "PL", "paka"], "", "spacy-analogy train"),
        (["solve"], "a b c\na b\n", ":2: found 2 words"),
        (["solve"], "a\tb\tc\na\t\tc\n", ":2: found 2 words"),
        (["evaluate", "en", "absent.tsv"], "", "absent.tsv"),
    ],
)
def test_errors_are_one_line(run, arguments, stdin, cause):
    message, printed = run(*arguments, stdin=stdin)
    assert cause in message and "\n" not in message and not printed


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_interrupted_training_leaves_the_old_model(toy_corpus, toy_model, tmp_path, stop):
    folder = shutil.copytree(toy_model, tmp_path / "model")
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    command = [sys.executable, "-m", "spacy_analogy", "train", toy_corpus / "train.tsv"]
    command += ["--output", folder, "--steps", "100000"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.split()[:2] == ["0", "0"])
        process.send_signal(stop)
        process.communicate(timeout=60)
    assert process.returncode != 0
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("command", [["segment"], ["grids"], ["annotate", "-m", "en"]])
def test_no_command_writes_over_its_input(run, tmp_path, command):
    (tmp_path / "words").write_text("walk\nwalks\n")
    assert "would be overwritten" in str(
        run(*command, tmp_path / "words", "-o", tmp_path / "words")
    )
    assert (tmp_path / "words").read_text() == "walk\nwalks\n"


def test_a_treebank_on_standard_input_is_scored_as_running_text(run):
    token = "1\tIşıklar\tışık\tNOUN\t_\tCase=Nom|Number=Plur\t0\troot\t_\t_\n"
    assert json.loads(run("evaluate", "tr", "-", "--json", stdin=token)[1])["accuracy"] == 1


@pytest.mark.parametrize("tags", [("Number=Plur", "Tense=Past"), ("NNS", "VBD")])
def test_rows_need_no_part_of_speech(run, tmp_path, tags):
    rows = "mouse\t{}\tmice\ngo\t{}\twent\n".format(*tags)
    (tmp_path / "rows.tsv").write_text(f"lemma\ttag\tform\n{rows}")
    assert run("predict", "en", tmp_path / "rows.tsv") == (0, rows)
    assert "100.00%" in run("evaluate", "en", tmp_path / "rows.tsv")[1]


def test_inflect_reads_a_header_and_does_not_inflect_a_file_name(run, tmp_path):
    sheet = "My words\nfeatures,word,count\nNumber=Plur,mouse,3\n"
    assert run("inflect", "-m", "en", stdin=sheet) == (0, "mice\n")
    lines = "Baum,Number=Plur\nHaus,Case=Dat,Number=Plur\n"
    assert ":2: 'Number=Plur' is no form" in run("inflect", "-m", "de", stdin=lines)[0]
    (tmp_path / "words.txt").write_text("mouse,3\n")
    plural = "inflect", "-m", "en", "-f", "Number=Plur"
    assert "give it as --file" in run(*plural, tmp_path / "words.txt")[0]
    assert "a line is one word" in run(*plural, "--file", tmp_path / "words.txt")[0]


def test_slips_in_options_are_named(run, tmp_path):
    assert "is a folder" in run("export", "-m", "en", "-o", tmp_path)[0]
    assert "Did you mean 'VERB'?" in run("paradigm", "-m", "en", "sing", "--pos", "V")[0]
    assert "does not know 'rnig'" in run("paradigm", "-m", "en", "sing", "--like", "rnig")[0]
    assert "de, en, es" in run("analyze", "-m", "english", "mice")[0]
