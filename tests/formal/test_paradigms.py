import re

from hypothesis import given
from hypothesis import strategies as st

from spacy_analogy.formal.paradigms import SLOT, induce, match, spell

words = st.text(alphabet="enä", max_size=7)


def table(*forms):
    return {str(cell): tuple(form.split("/")) for cell, form in enumerate(forms)}


def test_the_shared_letters_become_variables():
    paradigm, values = induce("Frack", table("Frackes/Fracks", "Fräcke"))
    assert (paradigm.lemma, values) == (f"{SLOT}a{SLOT}", ("Fr", "ck"))
    assert paradigm == induce("Anfang", table("Anfanges/Anfangs", "Anfänge"))[0]


def test_the_fewest_variables_win():
    assert induce("comprar", table("compra", "compro"))[1] == ("compr",)
    assert induce("gerben", table("gegerbt"))[1] == ("gerb",)


def test_the_fewest_infixes_win():
    assert induce("segel", table("seglet", "seglen"))[1] == ("seg", "l")


def test_matching_takes_the_last_place_that_fits():
    paradigm, _ = induce("frack", table("fräcke"))
    assert paradigm.match("ananas") == ("anan", "s")
    assert paradigm.match("ast") == ("", "st")
    assert paradigm.match("anfänge") != paradigm.match("tisch") is None


@given(st.lists(st.text("en", max_size=2), min_size=1, max_size=5), words, st.booleans())
def test_matching_agrees_with_a_greedy_regular_expression(pieces, word, empty):
    found = re.fullmatch(("(.*)" if empty else "(.+)").join(pieces), word)
    assert match(SLOT.join(pieces), word, empty=empty) == (found and found.groups())


def test_a_suppletive_table_has_no_variable():
    paradigm, values = induce("go", table("went"))
    assert values == ()
    assert paradigm.match("do") is None


@given(words, words, st.lists(words, min_size=1, max_size=4))
def test_a_paradigm_gives_its_table_back(prefix, lemma, forms):
    forms = table(*(prefix + form for form in forms))
    paradigm, values = induce(prefix + lemma, forms)
    assert paradigm.fill(values) == forms
    assert spell(paradigm.lemma, values) == prefix + lemma
