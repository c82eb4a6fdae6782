import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_analogy.corpora.rows import Row
from spacy_analogy.morphology.lessons import collect_symbols
from spacy_analogy.morphology.training import remember
from spacy_analogy.networks.batches import encode_lessons
from spacy_analogy.networks.symbols import COPY, FIRST_LETTER, PARTING, Job, Lesson


def symbols_of(*pairs):
    rows = [Row(lemma=lemma, form=form, pos="VERB", feats="Tense=Pres") for lemma, form in pairs]
    return collect_symbols(remember(rows, "xx", {}))


def actions(symbols, word, form):
    return encode_lessons(symbols, [Lesson(Job(word, "", ""), form)]).actions[0].tolist()


GERMAN = symbols_of(("mitbringen", "bringt mit"), ("sagen", "sagt"))
NAVAJO = symbols_of(("yiyą́", "yishą́"), ("hácha", "háshcha"))


def test_a_particle_that_moves_is_copied_with_the_stem():
    assert actions(GERMAN, "mitbringen", "bringt mit").count(COPY) == len("mitbring")


@pytest.mark.parametrize(
    "pair", [("sanoa", "ei sano"), ("walk", "will walk"), ("go up", "went up")]
)
def test_other_forms_of_several_words_stay_in_order(pair):
    assert symbols_of(pair).arrange(pair[1]) == pair[1]


def test_stacked_accents_make_every_accent_a_letter():
    assert "á" not in NAVAJO.letters
    inserted = [a for a in actions(NAVAJO, "hacha", "hácha") if a >= FIRST_LETTER]
    assert inserted == [NAVAJO.letter_ids["\N{COMBINING ACUTE ACCENT}"]]


def test_a_stray_stress_mark_leaves_accented_letters_whole():
    symbols = symbols_of(("мо́й", "мой"), *((f"ёж{i}", f"ежи{i}") for i in range(50)))
    assert symbols.arrange("ёж") == "ёж"


def words(pieces):
    word = st.lists(st.sampled_from(pieces), min_size=1, max_size=5).map("".join)
    return st.lists(word, min_size=1, max_size=2).map(" ".join)


@given(words("mitbrnge"), words("mitbrnge"))
def test_actions_spell_a_form_with_a_particle(word, form):
    assert PARTING in GERMAN.letters
    assert GERMAN.spell(word, actions(GERMAN, word, form)) == form


@given(*[st.lists(st.sampled_from(["h", "a", "á", "ą́"]), min_size=1).map("".join)] * 2)
def test_actions_spell_a_form_with_its_accents_composed(word, form):
    assert NAVAJO.spell(word, actions(NAVAJO, word, form)) == form
