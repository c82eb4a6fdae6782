import random

from hypothesis import given
from hypothesis import strategies as st

from spacy_analogy.morphology.invention import invent, invented_share
from spacy_analogy.networks.symbols import PARTING, Job, Lesson, Symbols

PLAIN = Symbols("", [], [])


def lesson(word, form):
    return Lesson(Job(word, "<lemma>", "VERB"), form)


def test_only_few_lemmas_call_for_invented_stems():
    assert invented_share(100) == invented_share(800) > invented_share(1200) > 0
    assert invented_share(1400) == invented_share(100_000) == 0


@given(st.integers(0, 10_000))
def test_an_invented_stem_keeps_the_affixes_and_the_last_vowel(seed):
    random.seed(seed)
    job, form, _ = invent(lesson("katapultieren", "gekatapultiert"), "bodymix", PLAIN)
    stem = job.word.removesuffix("en")
    assert form == f"ge{stem}t"
    assert stem[-3:-1] == "ie"
    assert set(stem) <= set("katapultier" + "bdmx")


def test_stems_do_get_invented():
    random.seed(0)
    assert len({invent(lesson("wandern", "wanderte"), "klm", PLAIN).form for _ in range(50)}) > 10


def test_a_short_stem_or_a_script_without_consonants_is_left_alone():
    assert invent(lesson("go", "went"), "klm", PLAIN) == lesson("go", "went")
    assert invent(lesson("aeio", "aeiou"), "aeio", PLAIN) == lesson("aeio", "aeiou")


def test_a_separable_particle_is_garbled_alike_in_both_words():
    random.seed(0)
    symbols = Symbols(PARTING, [], [])
    for _ in range(20):
        job, form, _ = invent(lesson("mitwandern", "wanderte mit"), "klm", symbols)
        assert form.replace(PARTING, "") == job.word.removesuffix("n") + "te"
