import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_analogy
from spacy_analogy import NoSuchForm

FINITE = "Mood=Ind|Number={}|Person={}|Tense={}|VerbForm=Fin".format


@pytest.mark.parametrize(
    "lemma, feats, expected",
    [
        ("Haus", "Case=Dat|Number=Plur", "Häusern"),
        ("Haus", {"Number": "Plur"}, "Häuser"),
        ("Haus", "N;DAT;PL", "Häusern"),
        ("Haus", "N;DAT(PL)", "Häusern"),
        ("Haus", "pos=N,case=GEN,num=PL", "Häuser"),
        ("Haus", "case=dative:number=plural", "Häusern"),
        ("Haus", "Gender=Fem|Number=Plur", "Häuser"),  # a noun's gender is its own
        ("Eltern", "Case=Dat", "Eltern"),  # the only number that it has
        ("gehen", "Tense=Past", "ging"),
        ("gehen", "VerbForm=Part", "gegangen"),
        ("gehen", "Mood=Imp|Number=Plur|Person=2|Tense=Pres|VerbForm=Fin", "geht"),
        ("gehen", "pos=V,mood={SBJV/COND},tense=PST,aspect=PFV,per=2,num=SG", "gingest"),
        ("hoch", "Degree=Cmp", "höher"),
        ("hoch", "Case=Dat|Gender=Neut|Number=Sing", "hohem"),
        ("Quarkzeitung", "Number=Plur", "Quarkzeitungen"),  # not in the lexicon
        ("Wolkenkuckuckshaus", "Case=Dat|Number=Plur", "Wolkenkuckuckshäusern"),
        ("glorpen", "VerbForm=Part", "geglorpt"),
    ],
)
def test_inflect_german(de, lemma, feats, expected):
    assert de.inflect(lemma, feats) == expected


@pytest.mark.parametrize(
    "word, feats, expected",
    [
        ("Kindern", "Number=Sing", "Kind"),
        ("Männern", "Case=Gen", "Männer"),
        ("spielen", "Tense=Past", "spielten"),
        ("Spiele", "Number=Sing", "Spiel"),
        ("nimmst", "Tense=Past", "nahmst"),
        ("nimmst", "VerbForm=Part", "genommen"),  # finite features drop out
        ("genommen", "Number=Plur", "genommen"),
        ("BAUM", "Number=Plur", "BÄUME"),
        ("Ba\u0308ume", "Number=Sing", "Baum"),
        ("gehte", "Tense=Past", "ging"),
        ("glorptest", "Tense=Pres", "glorpst"),
        ("Quarkzeitungen", "Number=Sing", "Quarkzeitung"),
    ],
)
def test_reinflect_german_from_the_word_alone(de, word, feats, expected):
    assert de.reinflect(word, feats) == expected


@pytest.mark.parametrize(
    "word, feats, expected",
    [
        ("book", "Number=Plur", "books"),
        ("Mice", "Number=Sing", "Mouse"),
        ("am", "Tense=Past", "was"),
        ("was", "Number=Plur", "were"),
        ("be", "Tense=Pres", "is"),
        ("come", "Tense=Past", "came"),  # not its participle, which is past already
        ("sung", "Person=3|Tense=Pres", "sings"),
        ("learnt", "Tense=Past", "learnt"),  # the rarer variant stays
        ("worse", "Degree=Sup", "worst"),
        ("Gives up", "Tense=Past", "Gave up"),
        ("ice cream", "Number=Plur", "ice creams"),
        ("old", "Number=Plur", "old"),
        ("NGO", "Number=Plur", "NGOs"),
        ("iPad", "Number=Plur", "iPads"),
        ("blorf", "Tense=Past", "blorfed"),
        ("snarkberry", "Number=Plur", "snarkberries"),
    ],
)
def test_reinflect_english_from_the_word_alone(en, word, feats, expected):
    assert en.reinflect(word, feats) == expected


def test_what_is_said_of_a_word_settles_homographs(en):
    assert en.reinflect("saw", "Tense=Pres", lemma="see") == "sees"
    assert en.reinflect("saw", "Number=Plur", pos="NOUN") == "saws"
    assert en.reinflect("go", "Tense=Past", source=FINITE("Sing", 1, "Pres")) == "went"
    assert en.reinflect("went", "Tense=Pres", source=FINITE("Plur", 3, "Past")) == "go"


def test_a_plural_only_noun_is_its_own_lemma(en):
    assert en.inflect_many(["regards", "scissors", "blorfs"], "Number=Ptan", "NOUN") == [
        "regards",
        "scissors",
        "blorfs",
    ]


def test_a_taggers_slip_is_overruled(de):
    source = FINITE("Sing", 1, "Pres")
    assert de.reinflect("gibst", "Tense=Past", source=source, lemma="gibst", pos="VERB") == "gabst"


def test_a_data_sets_tag_takes_nothing_from_the_source(de):
    assert de.reinflect("Häusern", "N;NOM;SG") == "Haus"
    assert de.reinflect("Häusern", "N;SG") == "Haus"
    assert de.reinflect("Hauses", "N;PL") == "Häuser"


@pytest.mark.parametrize(
    "word, feats, pos, reason",
    [
        ("Garten", "Tense=Past", None, "no NOUN has Tense=Past"),
        ("Garten", "Case=Ins", None, "no NOUN has Case=Ins"),
        ("Garten", "Degree=Cmp", None, "no NOUN has Degree=Cmp"),
        ("gehen", "Tense=Fut", "VERB", "no VERB has Tense=Fut"),
        ("gehen", "Mood=Imp|Person=1", "VERB", "no VERB has"),
        ("Eltern", "Number=Sing", None, "lacks that form"),
        ("und", "Number=Plur", None, "does not inflect"),
        ("1234", "Number=Plur", None, "does not inflect"),
        ("дом", "Number=Plur", "NOUN", "does not inflect"),
        ("", "Number=Plur", None, "does not inflect"),
    ],
)
def test_a_form_that_does_not_exist(de, word, feats, pos, reason):
    assert de.reinflect(word, feats, pos=pos) is None
    assert de.candidates(word, feats, pos=pos) == []
    with pytest.raises(NoSuchForm, match=reason):
        de.reinflect(word, feats, pos=pos, strict=True)


@pytest.mark.parametrize("feats", ["Number=Plural", "Numbr=Plur", {"number": "plur"}])
def test_a_misspelt_feature_gets_the_nearest(de, feats):
    with pytest.raises(ValueError, match="Number=Plur"):
        de.inflect("Haus", feats)


def test_bad_arguments(de):
    with pytest.raises(ValueError, match="Did you mean 'NOUN'"):
        de.inflect("Haus", "Number=Plur", "noun")
    with pytest.raises(TypeError, match="list of words"):
        de.inflect_many("Haus", "Number=Plur")
    with pytest.raises(ValueError, match="2 words, but 1 values of `feats`"):
        de.inflect_many(["Haus", "Baum"], ["Number=Plur"])
    with pytest.raises(ValueError, match="limit is 100"):
        de.inflect("a" * 101, "Number=Plur")


def test_many_takes_one_value_for_all_or_one_each(de):
    assert de.inflect_many(iter(["Haus", "Baum"]), "Number=Plur", "NOUN") == ["Häuser", "Bäume"]
    assert de.reinflect_many(["Haus", "geht"], ["Number=Plur", "Tense=Past"]) == ["Häuser", "ging"]
    assert de.score_many(["Häuser", "Hause"], "Haus", "Number=Plur") == [1.0, 0.0]
    assert de.inflect_many([], "Number=Plur") == []


def test_candidates_are_ranked_and_explained(en):
    assert [c.form for c in en.candidates("dream", "Tense=Past")] == ["dreamed", "dreamt"]
    best = en.candidates("tooth", "Number=Plur")[0]
    assert best.analogy in [
        ("goose", "geese", "tooth", "teeth"),
        ("foot", "feet", "tooth", "teeth"),
    ]
    guesses = en.candidates("blorfus", "Number=Plur", pos="NOUN")
    assert [c.score for c in guesses] == sorted((c.score for c in guesses), reverse=True)
    assert guesses[0].form == "blorfuses" and 0 < guesses[-1].score <= guesses[0].score <= 1


def test_score(en):
    assert en.score("went", "go", "Tense=Past") == 1
    assert en.score("goed", "go", "Tense=Past") == 0
    assert en.score("were", "be", "Tense=Past|VerbForm=Fin") == 1  # agreement is open
    assert en.score("were", "be", FINITE("Sing", 3, "Past")) == 0
    assert en.score("blorfed", "blorf", "Tense=Past", "VERB") > 0.9
    assert en.score("blorfs", "blorf", "Tense=Past", "VERB") < 0.1
    assert en.score("kitchened", "kitchen", "Tense=Past", "NOUN") == 0
    assert en.score("and", "and", "Number=Plur") is None


def test_added_words_win_at_once_and_serve_as_exemplars():
    en = spacy_analogy.load("en")
    assert en.inflect("yeet", "Tense=Past", "VERB") != "yote"
    en.add("yeet", "Tense=Past", "yote", "VERB")
    en.add("book", "Number=Plur", "beek")
    assert en.inflect("yeet", FINITE("Plur", 1, "Past")) == "yote"
    assert en.reinflect("Yote", "VerbForm=Inf") == "Yeet"
    assert en.inflect("book", "Number=Plur") == "beek"
    assert en.score("beek", "book", "Number=Plur") == 1
    assert "spellbeek" in [c.form for c in en.candidates("spellbook", "Number=Plur", pos="NOUN")]
    assert spacy_analogy.load("en").inflect("book", "Number=Plur") == "books"


def test_adding_changes_only_the_cells_that_are_left_open():
    de = spacy_analogy.load("de")
    de.add("Tisch", "Number=Plur", "Tischer")
    assert de.inflect("Tisch", "Case=Acc|Number=Plur") == "Tischer"
    assert de.inflect("Tisch", "Case=Dat|Number=Plur") == "Tischern"
    assert de.inflect("Tisch", "Case=Dat|Number=Sing") == "Tisch"


def test_adding_a_form_that_was_lacking_or_a_new_cell():
    en = spacy_analogy.load("en")
    en.add("furniture", "Number=Plur", "furnitures")
    en.add("eye", "Number=Dual", "eyen", "NOUN")
    assert en.inflect_many(["furniture", "eye"], ["Number=Plur", "Number=Dual"]) == [
        "furnitures",
        "eyen",
    ]
    assert en.inflect("eye", "Number=Plur") == "eyes"


def test_adding_harms_no_other_form():
    en = spacy_analogy.load("en")
    en.add("kitchen", "Tense=Past", "kotchen")
    assert en.inflect_many(["kitchen", "go"], "Tense=Past") == ["kotchen", "went"]
    with pytest.raises(ValueError, match="varies by Case"):
        en.add("dog", "Case=Gen", "dog's")
    assert en.inflect_many(["dog", "kitchen"], "Number=Sing") == ["dog", "kitchen"]


@given(st.text(max_size=12), st.sampled_from(["Number=Plur", "Tense=Past", "Degree=Cmp"]))
def test_any_text_gets_a_form_or_none(de, word, feats):
    form = de.reinflect(word, feats)
    assert [c.form for c in de.candidates(word, feats)][:1] == ([form] if form else [])
