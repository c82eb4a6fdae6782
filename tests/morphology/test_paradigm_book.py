import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_analogy
from spacy_analogy import NoSuchForm
from spacy_analogy.corpora.rows import Row
from spacy_analogy.formal.constraints import Constraint, learn_constraint
from spacy_analogy.languages import NAMES, Language
from spacy_analogy.morphology.lexemes import Lexeme
from spacy_analogy.morphology.memory import Memory
from spacy_analogy.morphology.paradigms.building import Inducer, make_book
from spacy_analogy.morphology.training import start
from spacy_analogy.networks.transducer import Widths

PAST, PART, INF = "Tense=Past|VerbForm=Fin", "Tense=Past|VerbForm=Part", "VerbForm=Inf"
WEAK = "sag mach frag kauf leb lach hol zahl spiel wohn"


@pytest.fixture(scope="module")
def verbs():
    """Whole tables and an untrained network, so that only the paradigms can be right."""
    tables = [(f"{s}en", f"{s}te", f"ge{s}t") for s in WEAK.split()]
    tables += [(f"be{s}en", f"be{s}te", f"be{s}t") for s in WEAK.split()[:7]]
    tables += [(f"{s}ingen", f"{s}ang", f"ge{s}ungen") for s in ("s", "kl", "spr", "zw", "dr")]
    rows = [
        Row(forms[0], "VERB", cell, form)
        for forms in tables
        for cell, form in zip((INF, PAST, PART), forms, strict=True)
    ]
    return start(rows, "xx", Widths())


def test_the_edges_of_a_lemma_choose_its_table(verbs):
    tables = verbs.paradigm_many(["malen", "bemalen", "schwingen"])
    assert [table[PART] for table in tables] == [("gemalt",), ("bemalt",), ("geschwungen",)]
    best, other, *_ = verbs.paradigms("ringen")
    assert (best.like, best[PAST], other[PAST]) == ("singen", ("rang",), ("ringte",))
    assert 1 > best.score > other.score > 0


def test_known_forms_narrow_the_table(verbs):
    assert verbs.paradigm("ringen", forms=["ringte", "geringt"])[PART] == ("geringt",)
    assert verbs.paradigm("ringen", forms={"Tense=Past|VerbForm=Fin": "ringte"})[PAST] == (
        "ringte",
    )
    assert verbs.paradigm("geschwungen").lemma == "schwingen"
    with pytest.raises(NoSuchForm, match="No table of 'ringen' has xyz"):
        verbs.paradigm("ringen", forms=["xyz"])


def test_known_words_come_first_and_then_new_lemmas(verbs):
    assert [analysis[:3] for analysis in verbs.analyze("sang")] == [("singen", "VERB", PAST)]
    assert verbs.analyze("schwang")[0][:3] == ("schwingen", "VERB", PAST)
    assert verbs.analyze("gemalt")[0][:3] == ("malen", "VERB", PART)


def test_a_constraint_closes_on_what_keeps_coming_back():
    stems = ["av", "conv", "dev", "prev", "prov", "interv", "contrav"]
    assert learn_constraint(["n"] * 7) == Constraint(values=("n",))
    assert learn_constraint(stems) == Constraint(suffixes=("v",))
    assert learn_constraint(stems).admits("subv") and not learn_constraint(stems).admits("sost")
    assert learn_constraint(stems[:2]).admits("sost")


words = st.text("anä", min_size=1, max_size=6)


@given(st.dictionaries(words, st.lists(st.lists(words, min_size=1, max_size=2), max_size=3)))
def test_a_dictionary_gives_back_every_table_and_finds_every_form(tables):
    language = Language()
    inducer = Inducer(language)
    lexemes = [
        Lexeme(lemma, "NOUN", {str(i): tuple(dict.fromkeys(f)) for i, f in enumerate(forms)})
        for lemma, forms in tables.items()
    ]
    members = [inducer.add(x, x.forms) for x in lexemes]
    book = make_book(list(inducer.kinds), members, whole_tables=True, dictionary=True)
    memory = Memory(language, (), book)
    for x in lexemes:
        (entry,) = memory.with_lemma(x.lemma)
        assert dict(entry.forms) == x.forms
        for form in x.spellings():
            cells = [cell for cell, forms in x.forms.items() if form in forms]
            assert entry in memory.with_form(form)
            assert sorted(memory.cells_of(entry, form)) == cells


@pytest.mark.parametrize("lang", NAMES)
def test_the_shortcut_answers_as_the_engine_does(lang):
    model = spacy_analogy.load(lang)
    examples = list(model.parts.memory.book.examples())
    calls = [
        (lemma, cell, pos)
        for x in examples[:: len(examples) // 25]
        for lemma in (x.lemma, x.lemma[:2] + x.lemma.lower())
        for cell in (*list(x.forms)[:: len(x.forms) // 2 + 1], "Number=Plur")
        for pos in (x.pos, None)
    ]
    requests = [model.request(w, feats, pos=pos, is_lemma=True) for w, feats, pos in calls]
    by_engine = [answer.form for answer in model.answer(requests)]
    assert model.inflect_many(*zip(*calls, strict=True)) == by_engine


def test_a_known_word_needs_no_torch():
    script = """
import sys, spacy_analogy
print(spacy_analogy.load("de").reinflect("Häusern", "Number=Sing"), "torch" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert printed == "Haus False\n"
