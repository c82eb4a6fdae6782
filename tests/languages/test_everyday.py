"""Words that people try first, with no tagger and often no lemma."""

import pytest
import spacy

import spacy_analogy

PLURAL, SINGULAR = "Number=Plur", "Number=Sing"


def blank(lang):
    nlp = spacy.blank(lang)
    nlp.add_pipe("analogy")
    return nlp


@pytest.mark.parametrize(
    "word, feats, expected",
    [
        ("CD", PLURAL, "CDs"),
        ("GmbH", PLURAL, "GmbHs"),
        ("PKW", PLURAL, "PKWs"),
        ("SMS", PLURAL, "SMS"),
        ("DVDs", SINGULAR, "DVD"),
        ("USB-Stick", PLURAL, "USB-Sticks"),
        ("Klimakleber", PLURAL, "Klimakleber"),
    ],
)
def test_german_initials_and_compounds(de, word, feats, expected):
    assert de.reinflect(word, feats) == expected


def test_number_alone_means_the_noun(en):
    assert en.reinflect_many(["reports", "calls", "shows"], SINGULAR) == ["report", "call", "show"]
    assert en.reinflect_many(["run", "start", "is"], PLURAL) == ["runs", "starts", "are"]
    assert en.paradigm("wug", forms={PLURAL: "wuggen"}).pos == "NOUN"


def test_an_aspect_or_a_hyphenated_verb(en):
    assert en.inflect_many(["go", "go"], ["Aspect=Prog", "Aspect=Perf"]) == ["going", "gone"]
    assert en.inflect("re-swim", "Tense=Past", "VERB") == "re-swam"


def test_an_invented_lemma_loses_to_an_everyday_word(de):
    assert de.reinflect("isst", "Tense=Past", lemma="issen", pos="VERB") == "aß"
    assert de.reinflect("Häusern", SINGULAR, lemma="Häuser", pos="NOUN") == "Haus"


def test_the_words_before_a_verb_settle_its_form():
    en, de = blank("en"), blank("de")
    texts = ["He walked", "He has not walked", "They walked", "We want to walk"]
    assert [en(text)[-1]._.replace_with("be") for text in texts] == ["was", "been", "were", "be"]
    assert de("Wir kaufen")[1]._.replace_with("sein") == "sind"


def test_an_acronym_is_not_shouting():
    en = blank("en")
    assert en("The NASA team")[1]._.replace_with("agency") == "agency"
    assert en("The BIG team")[1]._.replace_with("small") == "SMALL"


def test_open_cells_follow_an_added_form():
    de = spacy_analogy.load("de")
    de.add("Wort", PLURAL, "Wörter")
    de.add("LKW", PLURAL, "LKWen")
    assert de.inflect_many(["Wort", "LKW"], "Case=Dat|Number=Plur") == ["Wörtern", "LKWen"]
    with pytest.raises(ValueError, match="Name the features of 'Katz'"):
        de.add("Katze", "", "Katz")
