import shutil
import subprocess
from collections import defaultdict
from itertools import product

import pytest
import typer
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from spacy_analogy.cli.export import export
from spacy_analogy.corpora.rows import Row
from spacy_analogy.formal.paradigms import SLOT, spell
from spacy_analogy.morphology import foma
from spacy_analogy.morphology.foma import write_foma
from spacy_analogy.morphology.training import start
from spacy_analogy.networks.transducer import Widths

needs_foma = pytest.mark.skipif(
    not (shutil.which("foma") and shutil.which("flookup")), reason="needs foma and flookup"
)

SING, PLUR, PAST = "Number=Sing", "Number=Plur", "Tense=Past"


def model(nouns, verbs=()):
    rows = [Row(a, "NOUN", f, w) for a, b in nouns for f, w in ((SING, a), (PLUR, b))]
    rows += [Row(a, "VERB", f, w) for a, b in verbs for f, w in (("Tense=Pres", a), (PAST, b))]
    return start(rows, "zz", Widths())


def compile_script(script):
    binary = script.with_suffix(".bin")
    command = ["foma", "-q", "-l", script.name, "-e", f"save stack {binary.name}", "-s"]
    done = subprocess.run(command, cwd=script.parent, capture_output=True, timeout=120, check=True)
    assert done.stderr == b""
    return binary


def look_up(binary, words):
    """The analyses of each word that has any."""
    lines = "".join(f"{word}\n" for word in words).encode()
    done = subprocess.run(["flookup", binary], input=lines, capture_output=True, check=True)
    found = defaultdict(set)
    for line in filter(None, done.stdout.decode().split("\n")):
        word, analysis = line.split("\t")
        if analysis != "+?":
            found[word].add(analysis)
    return found


def analyse(morphology, folder, words, **options):
    write_foma(morphology, folder / "a.foma", **options)
    return look_up(compile_script(folder / "a.foma"), words)


def written(lemma, pos, feats, *_):
    return "+".join(filter(None, [lemma, pos, *feats.split("|")]))


@needs_foma
def test_the_three_analysers_take_turns(tmp_path):
    umlauts = ["Gast", "Last", "Mast", "Bast", "Hast", "Rang"]
    nouns = [(word, word.replace("a", "ä") + "e") for word in umlauts]
    nouns += [("Apfel", "Äpfel"), ("Möte", "Möten"), ("Küste", "Küsten"), ("Bäste", "Bästen")]
    words = ["Gäste", "Bäste", "Äpfel", "Obgäste", "Kamp", "Kötte", "geholt", "Gemalt", "42"]
    assert analyse(model(nouns, [("holen", "geholt")]), tmp_path, words) == {
        # The rules would also make this a singular like Küste.
        "Gäste": {"Gast+NOUN+Number=Plur"},
        "Bäste": {"Bast+NOUN+Number=Plur", "Bäste+NOUN+Number=Sing"},
        "Äpfel": {"Apfel+NOUN+Number=Plur"},
        "geholt": {"holen+VERB+Tense=Past"},
        "Obgäste": {"Obgast+NOUN+Number=Plur", "Obgäste+NOUN+Number=Sing"},
        "Kötte": {"Kötte+NOUN+Number=Sing"},
        "Gemalt": {"malen+VERB+Tense=Past"},
        # No variable has held "mp", and no other rule fits.
        "Kamp": {"Kamp+NOUN+Number=Sing"},
    }


@needs_foma
def test_every_short_word_gets_what_the_priority_union_defines(tmp_path):
    stems = ["ab", "bab", "eab", "aab", "bbab", "ebab", "beab"]
    nouns = [(stem, stem + "e") for stem in stems]
    nouns += [(f"{a}a{b}", f"{a}e{b}") for a, b in product(["b", "eb", "bb"], ["bb", "bbb"])]
    morphology = model(nouns, [("baa", "eeba")])
    strings = ["".join(word) for n in range(1, 7) for word in product("abe", repeat=n)]
    original, constrained, unconstrained = (defaultdict(set) for _ in range(3))
    for row in morphology.parts.memory.rows():
        original[row.form].add(written(*row))
    for function in morphology.parts.memory.book.functions:
        stored = function.stored
        short = [s for s in strings if len(s) <= 7 - stored.lemma.count(SLOT) ** 2 // 2]
        for values in product(short, repeat=stored.lemma.count(SLOT)):
            first, later = values[0], values[1:]
            is_seen = first[-1] in dict(stored.seen).get(later, "")
            is_seen &= stored.constraints[0]._replace(prefixes=()).admits(first)
            for cell in function.cells if sum(map(len, values)) <= 6 else ():
                (form,) = function.forms(cell, values)
                analysis = written(spell(stored.lemma, values), function.pos, cell)
                constrained[form].update([analysis] * is_seen)
                unconstrained[form].update([analysis] * (stored.size >= 5))
    expected = {w: original[w] or constrained[w] or unconstrained[w] for w in strings}
    assert analyse(morphology, tmp_path, strings) == {w: a for w, a in expected.items() if a}
    assert any(unconstrained[w] and not (constrained[w] or original[w]) for w in strings)
    assert any(unconstrained[w] > constrained[w] > set() for w in strings)


@needs_foma
def test_a_bundled_model_agrees_with_analyze(en, tmp_path):
    verbs = {row.form for row in en.parts.memory.rows() if row.pos == "VERB"}
    listed = [*sorted(verbs)[::20], "went", "Went", "saw", "lay", "is"]
    new = ["snarkberried", "glorped", "zibbing"]
    found = analyse(en, tmp_path, listed + new, pos="VERB")
    readings = {
        word: [written(*a) for a in en.analyze(word) if a.pos in ("VERB", "AUX")]
        for word in listed + new
    }
    assert [word for word in listed if found[word] != set(readings[word])] == []
    assert [word for word in new if readings[word][0] not in found[word]] == []
    assert {analysis.partition("+")[0] for analysis in found["Went"]} == {"go"}


SYNTAX = "\" ' % %0 0 00 ? ?* { } a}b [ ] | ; a;b # ! \\ \\n \\u0041 @ @0@ @P.X.Y@ : ε Σ End"
ODD = [
    *SYNTAX.split(),
    *["T0", "a b", "a\rb", "a\u2028b", "c+NOUN", "łį́į́ʼ", "ру́ки", "😀", "𐌰𐌱", "end"],
    *["system touch made", "source a.foma", 'x"; system touch made', "x};system touch made"],
]


def check_words_stay_text(folder, lemmas, others=()):
    nouns = [(lemma, f"{lemma}x{lemma}") for lemma in lemmas]
    morphology = model([*nouns, *others])
    # flookup cuts a line at a carriage return.
    rows = [r for r in morphology.parts.memory.rows() if not {"\r", "\n"} & set(r.form)]
    found = analyse(morphology, folder, [row.form for row in rows])
    assert [row for row in rows if written(*row) not in found[row.form]] == []
    assert sorted(path.name for path in folder.iterdir()) == ["a.bin", "a.foma"]


@needs_foma
def test_words_stay_text(tmp_path):
    check_words_stay_text(tmp_path, ODD, [("a;\nsystem touch made\n", "b\nquit\n")])


@needs_foma
@settings(max_examples=3)
@given(
    st.lists(
        st.text(st.characters(min_codepoint=32, codec="utf-8"), min_size=1, max_size=3),
        min_size=20,
        max_size=30,
    )
)
def test_any_characters_stay_text(tmp_path_factory, lemmas):
    check_words_stay_text(tmp_path_factory.mktemp("foma"), lemmas)


@needs_foma
def test_the_command_takes_a_lexicon_and_parts_of_speech(tmp_path):
    (tmp_path / "words.tsv").write_text('wug\tADJ|Degree=Cmp\twug"%ger\n')
    app = typer.Typer()
    app.command()(export)
    options = ["--lexicon", tmp_path / "words.tsv", "--pos", "ADJ", "-o", tmp_path / "a.foma"]
    assert CliRunner().invoke(app, ["-m", "en", *map(str, options)]).exit_code == 0
    found = look_up(compile_script(tmp_path / "a.foma"), ['wug"%ger', "better", "mice"])
    assert found['wug"%ger'] == {"wug+ADJ+Degree=Cmp"}
    assert "good+ADJ+Degree=Cmp" in found["better"]
    assert {a.split("+")[1] for own in found.values() for a in own} == {"ADJ"}


def test_a_refusal_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "a.foma"
    path.write_text("old")
    cats = model([("cat", "cats")])
    with pytest.raises(ValueError, match=r"has no VERB\. It has NOUN"):
        write_foma(cats, path, pos="VERB")
    with pytest.raises(ValueError, match="NUL"):
        write_foma(model([("a\0", "b")]), path)
    monkeypatch.setattr(foma, "MAX_FORMS", 1)
    with pytest.raises(ValueError, match=r"2 known forms; the limit is 1\. Export one part"):
        write_foma(cats, path)
    assert path.read_text() == "old"
