from collections import Counter
from pathlib import Path

import pytest

from spacy_analogy.errors import DataError
from spacy_analogy.languages.english.phrases import takes_an
from spacy_analogy.languages.english.tables import SECTIONS
from spacy_analogy.languages.lexicon import read_lexicon

TABLES = read_lexicon(Path(__file__).parents[2] / "assets" / "lexicons" / "en.txt", SECTIONS)
FORMS = {(table.lemma, table.pos): table.forms for table in TABLES}


def finite(tense, number="Sing", person=3):
    return f"Mood=Ind|Number={number}|Person={person}|Tense={tense}|VerbForm=Fin"


def spell(lemma, pos, *cells):
    """Write cells as "went, gone", with "/" between variants and "-" for none."""
    return ", ".join("/".join(FORMS[lemma, pos].get(cell, "-")) for cell in cells)


NUMBERS = ("Number=Sing", "Number=Plur")
DEGREES = ("Degree=Pos", "Degree=Cmp", "Degree=Sup")
CASES = tuple(f"Case={case}|{number}" for number in NUMBERS for case in ("Nom", "Acc", "Gen"))
PRINCIPAL_PARTS = (finite("Pres"), finite("Past"), "Tense=Past|VerbForm=Part", "VerbForm=Ger")
INDICATIVE = {
    finite(tense, number, person)
    for tense in ("Pres", "Past")
    for number in ("Sing", "Plur")
    for person in (1, 2, 3)
}
VERB_CELLS = INDICATIVE | {
    "VerbForm=Inf",
    "VerbForm=Ger",
    "Tense=Pres|VerbForm=Part",
    "Tense=Past|VerbForm=Part",
    "Mood=Imp|VerbForm=Fin",
    "Mood=Sub|Tense=Pres|VerbForm=Fin",
    "Mood=Sub|Tense=Past|VerbForm=Fin",
}
INVENTORY = {
    "NOUN": NUMBERS,
    "PROPN": NUMBERS,
    "VERB": VERB_CELLS,
    "AUX": VERB_CELLS,
    "ADJ": DEGREES,
    "ADV": DEGREES,
    "DET": NUMBERS,
    "PRON": NUMBERS + CASES,
}


@pytest.mark.parametrize(
    "lemma, expected",
    [
        ("book", "book, books"),
        ("church", "church, churches"),  # sibilant
        ("stomach", "stomach, stomachs"),  # ch as k
        ("quiz", "quiz, quizzes"),
        ("library", "library, libraries"),
        ("day", "day, days"),
        ("knife", "knife, knives"),
        ("roof", "roof, roofs"),
        ("potato", "potato, potatoes"),
        ("piano", "piano, pianos"),
        ("goose", "goose, geese"),
        ("person", "person, people/persons"),
        ("people", "person, people"),  # a plural as lemma
        ("fireman", "fireman, firemen"),
        ("human", "human, humans"),  # no compound of man
        ("criterion", "criterion, criteria"),
        ("sheep", "sheep, sheep"),
        ("passer-by", "passer-by, passers-by"),
        ("grown-up", "grown-up, grown-ups"),
        ("URL", "URL, URLs"),
        ("scissors", "-, scissors"),
        ("information", "information, -"),
    ],
)
def test_nouns(lemma, expected):
    assert spell(lemma, "NOUN", *NUMBERS) == expected


@pytest.mark.parametrize(
    "lemma, plural", [("Kennedy", "Kennedys"), ("Jones", "Joneses"), ("iPhone", "iPhones")]
)
def test_names_keep_their_spelling(lemma, plural):
    assert spell(lemma, "PROPN", "Number=Plur") == plural


@pytest.mark.parametrize(
    "lemma, expected",
    [
        ("walk", "walks, walked, walked, walking"),
        ("bake", "bakes, baked, baked, baking"),  # silent e
        ("agree", "agrees, agreed, agreed, agreeing"),
        ("dye", "dyes, dyed, dyed, dyeing"),
        ("die", "dies, died, died, dying"),
        ("try", "tries, tried, tried, trying"),
        ("play", "plays, played, played, playing"),
        ("ski", "skis, skied, skied, skiing"),
        ("stop", "stops, stopped, stopped, stopping"),  # doubling
        ("squat", "squats, squatted, squatted, squatting"),
        ("fix", "fixes, fixed, fixed, fixing"),
        ("prefer", "prefers, preferred, preferred, preferring"),
        ("offer", "offers, offered, offered, offering"),
        ("panic", "panics, panicked, panicked, panicking"),
        ("travel", "travels, traveled/travelled, traveled/travelled, traveling/travelling"),
        ("go", "goes, went, gone, going"),  # irregular
        ("run", "runs, ran, run, running"),
        ("begin", "begins, began, begun, beginning"),
        ("overtake", "overtakes, overtook, overtaken, overtaking"),
        ("learn", "learns, learned/learnt, learned/learnt, learning"),
        ("have", "has/'s/’s, had/'d/’d, had, having"),
        ("beware", "-, -, -, -"),
    ],
)
def test_verbs(lemma, expected):
    assert spell(lemma, "VERB", *PRINCIPAL_PARTS) == expected


@pytest.mark.parametrize(
    "cell, expected",
    [
        (finite("Pres", person=1), "am/'m/’m"),
        (finite("Pres", person=2), "are/'re/’re"),
        (finite("Pres"), "is/'s/’s"),
        (finite("Past", person=1), "was"),
        (finite("Past", person=2), "were"),
        (finite("Past", "Plur"), "were"),
        ("Mood=Imp|VerbForm=Fin", "be"),
        ("Mood=Sub|Tense=Pres|VerbForm=Fin", "be"),
        ("Mood=Sub|Tense=Past|VerbForm=Fin", "were"),
    ],
)
def test_be(cell, expected):
    assert spell("be", "AUX", cell) == expected


@pytest.mark.parametrize(
    "lemma, expected",
    [("can", "can/ca, could, -, -"), ("could", "could, could, -, -"), ("must", "must, -, -, -")],
)
def test_modals_are_only_finite(lemma, expected):
    assert spell(lemma, "AUX", *PRINCIPAL_PARTS) == expected
    assert set(FORMS[lemma, "AUX"]) <= INDICATIVE


@pytest.mark.parametrize(
    "lemma, pos, expected",
    [
        ("big", "ADJ", "big, bigger, biggest"),
        ("free", "ADJ", "free, freer, freest"),
        ("happy", "ADJ", "happy, happier, happiest"),
        ("good", "ADJ", "good, better, best"),
        ("beautiful", "ADJ", "beautiful, more beautiful, most beautiful"),
        ("clever", "ADJ", "clever, cleverer/more clever, cleverest/most clever"),
        ("polite", "ADJ", "polite, more polite/politer, most polite/politest"),
        ("main", "ADJ", "main, -, -"),
        ("well", "ADV", "well, better, best"),
        ("soon", "ADV", "soon, sooner, soonest"),
        ("quickly", "ADV", "quickly, more quickly, most quickly"),
        ("least", "ADV", "little, less, least"),  # a superlative as lemma
    ],
)
def test_comparison(lemma, pos, expected):
    assert spell(lemma, pos, *DEGREES) == expected


def test_pronouns_and_demonstratives():
    assert spell("I", "PRON", *CASES) == "I, me, my, we, us, our"
    assert spell("she", "PRON", *CASES) == "she, her, her, they, them, their"
    assert spell("this", "DET", *NUMBERS) == "this, these"
    assert spell("that", "PRON", *NUMBERS) == "that, those"
    assert [table.inherent for table in TABLES if table.lemma == "she"] == ["Gender=Fem|Person=3"]


@pytest.mark.parametrize(
    "lemma, pos", [("the", "DET"), ("of", "ADP"), ("n't", "PART"), ("very", "ADV"), ("two", "NUM")]
)
def test_function_words_have_no_forms(lemma, pos):
    assert FORMS[lemma, pos] == {}


@pytest.mark.parametrize("word", ["book", "text", "email", "light"])
def test_common_words_are_listed_under_each_part_of_speech(word):
    assert {(word, "NOUN"), (word, "VERB")} <= FORMS.keys()


def test_no_word_is_listed_twice():
    counts = Counter((table.lemma, table.pos) for table in TABLES)
    assert [word for word, count in counts.items() if count > 1] == []


def test_cells_are_from_the_inventory_and_hold_distinct_forms():
    for table in TABLES:
        assert set(table.forms) <= set(INVENTORY.get(table.pos, ())), table.lemma
        for forms in table.forms.values():
            assert forms and all(forms) and len(set(forms)) == len(forms), table.lemma


@pytest.mark.parametrize(
    "text", ["[noun]\ncat cats dog", "[adjective-er]\ngood better", "[modal]\n- could"]
)
def test_a_malformed_line_is_reported(tmp_path, text):
    path = tmp_path / "en.txt"
    path.write_text(text, "utf-8")
    with pytest.raises(DataError, match=r"en\.txt:2"):
        read_lexicon(path, SECTIONS)


@pytest.mark.parametrize("word", ["old", "young", "rich", "heavy"])
def test_a_rare_noun_does_not_shadow_an_adjective(en, word):
    assert en.reinflect(word, "Number=Plur") == word


def test_symbols_of_units_have_no_plural_ending(en):
    assert en.inflect_many(["kg", "mph"], "Number=Plur") == ["kg", "mph"]


def test_a_or_an_goes_by_sound():
    vowels = ["apple", "hour", "honest", "umbrella", "unimportant", "MP", "8", "11th", "x-ray"]
    consonants = ["house", "unit", "useful", "European", "one-off", "UFO", "NATO", "110", "year"]
    assert list(filter(takes_an, vowels + consonants)) == vowels


def test_a_new_noun_before_a_prepositional_phrase(en):
    words = ["cousin-in-law", "Chief of Staff", "teacher-in-training"]
    plurals = ["cousins-in-law", "Chiefs of Staff", "teachers-in-training"]
    assert en.inflect_many(words, "Number=Plur", "NOUN") == plurals


def test_penn_tags(en):
    tags = ["VB", "VBD", "VBG", "VBN", "VBP", "VBZ"]
    assert en.inflect_many(["be"] * 6, tags) == ["be", "was", "being", "been", "are", "is"]
    words, tags = ["mouse", "good", "soon", "blick"], ["NNS", "JJS", "RBR", "VBD"]
    assert en.inflect_many(words, tags) == ["mice", "best", "sooner", "blicked"]
    assert en.reinflect("saw", "VBZ", source="VBD") == "sees"
    assert en.reinflect("are", "VBD") == "were"


def test_number_alone_is_asked_of_a_noun(en):
    assert en.inflect_many(["run", "commit", "be"], "Number=Plur") == ["runs", "commits", "are"]
    assert en.inflect("commit", "Number=Plur", "VERB") == "commit"
    assert en.reinflect_many(["wins", "runs"], "Number=Sing") == ["win", "run"]
    assert en.reinflect_many(["goes", "went"], "Number=Plur") == ["go", "went"]


def test_the_plural_of_a_possessive(en):
    assert en.inflect_many(["user's", "child's"], "Number=Plur") == ["users'", "children's"]
