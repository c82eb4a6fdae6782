from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from spacy_analogy.errors import DataError
from spacy_analogy.languages.german.tables import SECTIONS
from spacy_analogy.languages.lexicon import read_lexicon

TABLES = read_lexicon(Path(__file__).parents[2] / "assets" / "lexicons" / "de.txt", SECTIONS)

CASES = ("Nom", "Gen", "Dat", "Acc")
NUMBERS = ("Sing", "Plur")
DEGREES = ("Pos", "Cmp", "Sup")
AGREEMENTS = (*(f"Gender={g}|Number=Sing" for g in ("Masc", "Fem", "Neut")), "Number=Plur")
PARTICIPLE = "Tense=Past|VerbForm=Part"
IMPERATIVE = "Mood=Imp|Number=Sing|Person=2|VerbForm=Fin"


def finite(mood, tense):
    return [
        f"Mood={mood}|Number={number}|Person={person}|Tense={tense}|VerbForm=Fin"
        for number, person in product(NUMBERS, "123")
    ]


def entries(lemma, pos):
    return [table for table in TABLES if (table.lemma, table.pos) == (lemma, pos)]


def forms(lemma, *poses):
    return next(table.forms for pos in poses for table in entries(lemma, pos))


def preferred(table, cells):
    return " ".join(table[cell][0] if cell in table else "-" for cell in cells)


NOUN_CELLS = [f"Case={case}|Number={number}" for number, case in product(NUMBERS, CASES)]
DEGREE_CELLS = [f"Degree={degree}" for degree in DEGREES]
VERB_CELLS = [
    "VerbForm=Inf",
    PARTICIPLE,
    "Tense=Pres|VerbForm=Part",
    IMPERATIVE,
    "Mood=Imp|Number=Plur|Person=2|VerbForm=Fin",
    *(cell for key in product(("Ind", "Sub"), ("Pres", "Past")) for cell in finite(*key)),
]
ATTRIBUTIVE_CELLS = [
    f"Case={case}|Declension={declension}|Degree={degree}|{agreement}"
    for case, declension, degree, agreement in product(
        CASES, ("Strong", "Weak", "Mixed"), DEGREES, AGREEMENTS
    )
]
DETERMINER_CELLS = [f"Case={case}|{agreement}" for agreement, case in product(AGREEMENTS, CASES)]
INVENTORY = {
    "NOUN": NOUN_CELLS,
    "PROPN": NOUN_CELLS,
    "VERB": VERB_CELLS,
    "AUX": VERB_CELLS,
    "ADJ": DEGREE_CELLS + ATTRIBUTIVE_CELLS,
    "ADV": DEGREE_CELLS,
    "DET": DETERMINER_CELLS,
    "PRON": DETERMINER_CELLS + NOUN_CELLS + [f"Case={case}" for case in CASES],
}


def test_every_cell_is_in_the_inventory():
    for table in TABLES:
        assert set(table.forms) <= set(INVENTORY.get(table.pos, ())), table.lemma


def test_forms_are_words_without_marks_or_repeats():
    for table in TABLES:
        for row in table.forms.values():
            assert len(row) == len(set(row)) > 0, table.lemma
            assert not set("".join(row)) & set("|+/_¨0=,"), table.lemma


def test_only_homographs_share_lemma_and_gender():
    counts = Counter((table.lemma, table.pos, table.inherent) for table in TABLES)
    repeated = {lemma for (lemma, _, _), count in counts.items() if count > 1}
    strong_or_weak = "abhängen bewegen erschrecken hängen schaffen schleifen wiegen"
    assert repeated == {*strong_or_weak.split(), "umgehen", "umschreiben"}
    for lemma in repeated:
        first, second = entries(lemma, "VERB")
        assert first.forms != second.forms


@pytest.mark.parametrize(
    "lemma, expected",
    [
        ("Haus", "Haus Hauses Haus Haus Häuser Häuser Häusern Häuser"),
        ("Apfel", "Apfel Apfels Apfel Apfel Äpfel Äpfel Äpfeln Äpfel"),  # capital umlaut
        ("Saal", "Saal Saals Saal Saal Säle Säle Sälen Säle"),
        ("Hand", "Hand Hand Hand Hand Hände Hände Händen Hände"),
        ("Auto", "Auto Autos Auto Auto Autos Autos Autos Autos"),
        ("Herr", "Herr Herrn Herrn Herrn Herren Herren Herren Herren"),  # weak
        ("Name", "Name Namens Namen Namen Namen Namen Namen Namen"),
        ("Herz", "Herz Herzens Herzen Herz Herzen Herzen Herzen Herzen"),
        ("Staat", "Staat Staates Staat Staat Staaten Staaten Staaten Staaten"),  # mixed
        ("Bus", "Bus Busses Bus Bus Busse Busse Bussen Busse"),
        ("Visum", "Visum Visums Visum Visum Visa Visa Visa Visa"),  # foreign
        ("Leute", "- - - - Leute Leute Leuten Leute"),
        ("Obst", "Obst Obstes Obst Obst - - - -"),
        ("Beamte", "Beamte Beamten Beamten Beamten Beamten Beamten Beamten Beamten"),
    ],
)
def test_nouns_decline(lemma, expected):
    assert preferred(forms(lemma, "NOUN"), NOUN_CELLS) == expected


@pytest.mark.parametrize(
    "lemma, pos, cell, expected",
    [
        ("Jahr", "NOUN", "Case=Gen|Number=Sing", ("Jahres", "Jahrs")),
        ("Haus", "NOUN", "Case=Dat|Number=Sing", ("Haus", "Hause")),
        ("Bank", "NOUN", "Case=Nom|Number=Plur", ("Banken", "Bänke")),
        ("Beamte", "NOUN", "Case=Nom|Number=Sing", ("Beamte", "Beamter")),
        ("Berlin", "PROPN", "Case=Gen|Number=Sing", ("Berlins",)),
        ("aufstehen", "VERB", "VerbForm=Inf", ("aufstehen", "aufzustehen")),
        ("aufstehen", "VERB", finite("Ind", "Pres")[2], ("aufsteht", "steht auf")),
        ("aufstehen", "VERB", IMPERATIVE, ("steh auf", "stehe auf")),
        ("anerkennen", "VERB", finite("Ind", "Past")[2], ("anerkannte", "erkannte an")),
        ("senden", "VERB", PARTICIPLE, ("gesendet", "gesandt")),
    ],
)
def test_variants_come_preferred_first(lemma, pos, cell, expected):
    assert forms(lemma, pos)[cell] == expected


def test_gender_separates_homographs():
    assert [table.inherent for table in entries("See", "NOUN")] == ["Gender=Masc", "Gender=Fem"]
    assert [table.inherent for table in entries("Leute", "NOUN")] == [""]


@pytest.mark.parametrize(
    "lemma, mood, tense, expected",
    [
        ("arbeiten", "Ind", "Pres", "arbeite arbeitest arbeitet arbeiten arbeitet arbeiten"),
        ("atmen", "Ind", "Pres", "atme atmest atmet atmen atmet atmen"),
        ("reisen", "Ind", "Pres", "reise reist reist reisen reist reisen"),
        ("sammeln", "Ind", "Pres", "sammle sammelst sammelt sammeln sammelt sammeln"),
        ("halten", "Ind", "Pres", "halte hältst hält halten haltet halten"),
        ("laden", "Ind", "Pres", "lade lädst lädt laden ladet laden"),
        ("lesen", "Ind", "Pres", "lese liest liest lesen lest lesen"),
        ("wissen", "Ind", "Pres", "weiß weißt weiß wissen wisst wissen"),
        ("können", "Ind", "Pres", "kann kannst kann können könnt können"),
        ("haben", "Ind", "Pres", "habe hast hat haben habt haben"),
        ("sein", "Ind", "Pres", "bin bist ist sind seid sind"),
        ("tun", "Ind", "Pres", "tue tust tut tun tut tun"),
        ("essen", "Ind", "Past", "aß aßest aß aßen aßt aßen"),
        ("finden", "Ind", "Past", "fand fandest fand fanden fandet fanden"),
        ("schreien", "Ind", "Past", "schrie schriest schrie schrien schriet schrien"),
        ("denken", "Ind", "Past", "dachte dachtest dachte dachten dachtet dachten"),
        ("geben", "Sub", "Pres", "gebe gebest gebe geben gebet geben"),
        ("kommen", "Sub", "Past", "käme kämest käme kämen kämet kämen"),
        ("sein", "Sub", "Past", "wäre wärst wäre wären wärt wären"),
    ],
)
def test_verbs_conjugate(lemma, mood, tense, expected):
    assert preferred(forms(lemma, "VERB", "AUX"), finite(mood, tense)) == expected


@pytest.mark.parametrize(
    "lemma, expected",
    [
        ("sagen", "gesagt sag"),
        ("rechnen", "gerechnet rechne"),
        ("studieren", "studiert studiere"),
        ("schmieren", "geschmiert schmier"),
        ("nehmen", "genommen nimm"),
        ("treten", "getreten tritt"),
        ("fahren", "gefahren fahr"),
        ("vergeben", "vergeben vergib"),
        ("unterschreiben", "unterschrieben unterschreib"),
        ("mitnehmen", "mitgenommen nimm mit"),
        ("vorbereiten", "vorbereitet bereite vor"),
        ("wiederherstellen", "wiederhergestellt stell wieder her"),
        ("müssen", "gemusst -"),
    ],
)
def test_participles_and_imperatives(lemma, expected):
    assert preferred(forms(lemma, "VERB", "AUX"), [PARTICIPLE, IMPERATIVE]) == expected


@pytest.mark.parametrize(
    "lemma, expected",
    [
        ("schnell", "schnell schneller schnellsten schnelle"),
        ("alt", "alt älter ältesten alte"),
        ("gut", "gut besser besten gute"),
        ("hoch", "hoch höher höchsten hohe"),
        ("dunkel", "dunkel dunkler dunkelsten dunkle"),
        ("teuer", "teuer teurer teuersten teure"),
        ("leise", "leise leiser leisesten leise"),
        ("frisch", "frisch frischer frischesten frische"),
        ("typisch", "typisch typischer typischsten typische"),
        ("spannend", "spannend spannender spannendsten spannende"),
        ("tot", "tot - - tote"),
        ("lila", "lila - - lila"),
        ("letzt", "- - - letzte"),
    ],
)
def test_adjectives_compare(lemma, expected):
    cells = [*DEGREE_CELLS, "Case=Nom|Declension=Strong|Degree=Pos|Number=Plur"]
    assert preferred(forms(lemma, "ADJ"), cells) == expected


@pytest.mark.parametrize(
    "declension, degree, expected",
    [
        ("Strong", "Pos", "altes alten altem altes"),
        ("Weak", "Cmp", "ältere älteren älteren ältere"),
        ("Mixed", "Sup", "ältestes ältesten ältesten ältestes"),
    ],
)
def test_adjectives_decline(declension, degree, expected):
    rest = f"Declension={declension}|Degree={degree}|Gender=Neut|Number=Sing"
    assert preferred(forms("alt", "ADJ"), [f"Case={case}|{rest}" for case in CASES]) == expected


@pytest.mark.parametrize(
    "lemma, pos, cells, expected",
    [
        ("der", "DET", DETERMINER_CELLS[:8], "der des dem den die der der die"),
        ("der", "PRON", DETERMINER_CELLS[8:], "das dessen dem das die deren denen die"),
        ("ein", "DET", DETERMINER_CELLS[8:], "ein eines einem ein - - - -"),
        ("euer", "DET", DETERMINER_CELLS[:4], "euer eures eurem euren"),
        ("jener", "DET", DETERMINER_CELLS[8:12], "jenes jenes jenem jenes"),
        ("ich", "PRON", NOUN_CELLS, "ich meiner mir mich wir unser uns uns"),
        ("gern", "ADV", DEGREE_CELLS, "gern lieber liebsten"),
    ],
)
def test_closed_classes(lemma, pos, cells, expected):
    assert preferred(forms(lemma, pos), cells) == expected


@pytest.mark.parametrize("word, pos", [("im", "ADP"), ("und", "CCONJ"), ("man", "PRON")])
def test_function_words_have_no_forms(word, pos):
    assert forms(word, pos) == {}


@pytest.mark.parametrize(
    "section, line, cause",
    [
        ("noun", "Haus", "give a gender"),
        ("noun", "Haus x es ¨er", "gender 'x'"),
        ("noun", "Haus n es", "genitive and a plural"),
        ("noun", "Kind n es ¨er", "takes an umlaut"),
        ("verb", "geh", "no infinitive"),
        ("verb", "gehen geht ging", "give the present"),
        ("verb", "gehen imperative=geh", "takes 2 forms"),
        ("adjective", "alt älter", "comparative and the superlative"),
        ("pronoun", "wer wer,wessen", "nominative, genitive"),
    ],
)
def test_a_malformed_line_names_its_cause(tmp_path, section, line, cause):
    path = tmp_path / "de.txt"
    path.write_text(f"[{section}]\n{line}\n", "utf-8")
    with pytest.raises(DataError, match=cause):
        read_lexicon(path, SECTIONS)


@pytest.mark.parametrize(
    "lemma, pos, feats, expected",
    [
        ("werden", "AUX", "VerbForm=Part|Voice=Pass", "worden"),
        ("werden", None, "VerbForm=Part", "geworden"),
        ("bauen", "VERB", "VerbForm=Part|Voice=Pass", "gebaut"),
        ("enttäuschen", "ADJ", "Degree=Pos", "enttäuscht"),  # filed under its verb
        ("gebaut", "ADJ", "Case=Dat|Number=Plur|VerbForm=Part", "gebauten"),
        ("offen", "ADJ", "Degree=Pos", "offen"),
        ("Passauer", "ADJ", "Case=Dat|Number=Plur", "Passauer"),
        ("Beamter", "NOUN", "Case=Nom|Number=Sing", "Beamter"),
        ("Beamter", "NOUN", "Case=Dat|Number=Plur", "Beamten"),
        ("Beamte", "NOUN", "Case=Dat|Declension=Strong|Number=Sing", "Beamtem"),
        ("Reisend", "NOUN", "Case=Gen|Number=Sing", "Reisenden"),
        ("gehen", "VERB", "Mood=Imp|Person=2|Polite=Form", "gehen"),
        ("anrufen", "VERB", "Mood=Imp|Polite=Form", "rufen an"),
        ("vollstrecken", "VERB", "VerbForm=Part", "vollstreckt"),  # known from real text
        ("herausholen", "VERB", "VerbForm=Part", "herausgeholt"),
    ],
)
def test_treebank_conventions(de, lemma, pos, feats, expected):
    assert de.inflect(lemma, feats, pos) == expected
    assert de.candidates(expected, feats, lemma=lemma, pos=pos)[0].form == expected


@pytest.mark.parametrize(
    "word, feats, expected",
    [
        ("Fuss", "Number=Plur", "Füsse"),
        ("FUSS", "Number=Plur", "FÜSSE"),
        ("STRASSE", "Number=Plur", "STRASSEN"),
        ("gross", "Degree=Cmp", "grösser"),
        ("heisst", "Tense=Past", "hiess"),
        ("ass", "Number=Plur", "assen"),
        ("isst", "Tense=Past", "aß"),
        ("Fuß", "Number=Plur", "Füße"),
        ("Masse", "Number=Plur", "Massen"),
        ("muß", "Number=Plur", "müssen"),  # before 1996
    ],
)
def test_other_spellings_of_sharp_s(de, word, feats, expected):
    assert de.reinflect(word, feats) == expected
