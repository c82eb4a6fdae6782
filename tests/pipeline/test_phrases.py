from functools import cache

import pytest
import spacy
from spacy.tokens import Doc

from spacy_analogy import NoSuchForm, rewrite

PLURAL, SINGULAR = "Number=Plur", "Number=Sing"


@cache
def blank(lang):
    nlp = spacy.blank(lang)
    nlp.add_pipe("analogy")
    return nlp


def marked(nlp, text):
    """The span that square brackets mark."""
    doc = nlp(text.replace("[", "").replace("]", ""))
    return doc.char_span(text.index("["), text.index("]") - 1)


ENGLISH = [
    ("an old child", PLURAL, "old children"),
    ("old children", SINGULAR, "an old child"),
    ("An old child", PLURAL, "Old children"),
    ("Old children", SINGULAR, "An old child"),
    ("AN OLD CHILD", PLURAL, "OLD CHILDREN"),
    ("OLD CHILDREN", SINGULAR, "AN OLD CHILD"),
    ("this  red\napple", PLURAL, "these  red\napples"),
    ("those very old houses", SINGULAR, "that very old house"),
    ("useful tools", SINGULAR, "a useful tool"),
    ("honest men", SINGULAR, "an honest man"),
    ("European cities", SINGULAR, "A European city"),
    ("the school bus", PLURAL, "the school buses"),
    ("school buses", SINGULAR, "a school bus"),
    ("a broken window", PLURAL, "broken windows"),
    ("this man's dog", PLURAL, "this man's dogs"),
    ("Mary's dogs", SINGULAR, "Mary's dog"),
    ("my old friends", SINGULAR, "my old friend"),
    ("a house with a garden", PLURAL, "houses with a garden"),
    ("the leaf of the tree", PLURAL, "the leaves of the tree"),
    ("the numbers on my account", SINGULAR, "the number on my account"),
    ("a nuclear weapons program", PLURAL, "nuclear weapons programs"),
    ("an army general", PLURAL, "army generals"),
    ("a mother-in-law", PLURAL, "mothers-in-law"),
    ("the attorney general", PLURAL, "the attorneys general"),
    ("every child", PLURAL, "all children"),
    ("another day", PLURAL, "other days"),
    ("other days", SINGULAR, "another day"),
    ("such old stories", SINGULAR, "such an old story"),
    ("these sheep", SINGULAR, "this sheep"),
    ("a cat, a goose and an ox", PLURAL, "cats, geese and oxen"),
    ("a black and white cat", PLURAL, "black and white cats"),
    ("an old house", "Degree=Cmp", "an older house"),
    ("two dogs", PLURAL, "two dogs"),
    ("two dogs", SINGULAR, None),
    ("many dogs", SINGULAR, None),
    ("the new furniture", PLURAL, None),
    ("the old house", "Tense=Past", None),
]
GERMAN = [
    ("das alte Haus", "Case=Dat|Number=Plur", "den alten Häusern"),
    ("den alten Häusern", "Case=Nom|Number=Sing", "das alte Haus"),
    ("ein altes Haus", PLURAL, "alte Häuser"),
    ("Ein altes Haus", "Case=Dat|Number=Plur", "Alten Häusern"),
    ("ein alter Mann", "Case=Gen", "eines alten Mannes"),
    ("mein altes Haus", PLURAL, "meine alten Häuser"),
    ("keine guten Ideen", SINGULAR, "keine gute Idee"),
    ("guter Wein", "Case=Dat", "gutem Wein"),
    ("Junge Frauen", "Case=Gen", "Junger Frauen"),
    ("DAS ALTE HAUS", PLURAL, "DIE ALTEN HÄUSER"),
    ("im Haus", PLURAL, "in den Häusern"),
    ("Im alten Haus", "Case=Acc", "Ins alte Haus"),
    ("im Garten", "Case=Acc", "in den Garten"),
    ("im Haus", "Case=Gen", None),
    ("mit der Frau", PLURAL, "mit den Frauen"),
    ("wegen der Frau", "Case=Gen|Number=Plur", "wegen der Frauen"),
    ("das Haus des alten Mannes", "Case=Dat|Number=Plur", "den Häusern des alten Mannes"),
    ("der Mann mit dem Hund", PLURAL, "die Männer mit dem Hund"),
    ("das Haus von Peters Vater", PLURAL, "die Häuser von Peters Vater"),
    ("eine Tasse Milch", "Case=Dat", "einer Tasse Milch"),
    ("all meine Freunde", "Case=Dat", "all meinen Freunden"),
    ("Peters altes Haus", PLURAL, "Peters alte Häuser"),
    ("ein sehr schönes, altes Haus", "Case=Dat", "einem sehr schönen, alten Haus"),
    ("ein schön gebautes Haus", PLURAL, "schön gebaute Häuser"),
    ("das verkaufte Auto", PLURAL, "die verkauften Autos"),
    ("der von mir gekaufte Wagen", "Case=Dat", "dem von mir gekauften Wagen"),
    ("das größere Zimmer", "Case=Gen", "des größeren Zimmers"),
    ("der Rosenheimer Bahnhof", "Case=Dat", "dem Rosenheimer Bahnhof"),
    ("die Londoner Börse", "Case=Dat", "der Londoner Börse"),
    ("ein Liter Wasser", "Case=Gen", "eines Liters Wasser"),
    ("ein lila Kleid", "Case=Dat", "einem lila Kleid"),
    ("ein Beamter", "Case=Dat", "einem Beamten"),
    ("ein junger Beamter", PLURAL, "junge Beamte"),
    ("die Beamten", "Case=Nom|Number=Sing", "der Beamte"),
    ("die vielen alten Häuser", "Case=Gen", "der vielen alten Häuser"),
    ("viele alte Häuser", "Case=Gen", "vieler alter Häuser"),
    ("alle meine Freunde", "Case=Dat", "allen meinen Freunden"),
    ("ein anderes Kind", PLURAL, "andere Kinder"),
    ("jedes kleine Kind", PLURAL, "alle kleinen Kinder"),
    ("der Mann und die Frau", "Case=Dat", "dem Mann und der Frau"),
    ("das Haus, das Peter baut", "Case=Dat", "dem Haus, das Peter baut"),
    ("zwei alte Häuser", "Case=Dat", "zwei alten Häusern"),
    ("zwei alte Häuser", SINGULAR, None),
    ("das alte Haus", "Gender=Fem", "das alte Haus"),
    ("das alte Haus", "N;DAT;PL", "den alten Häusern"),
    ("das alte Haus", "Degree=Sup", "das älteste Haus"),
    ("die netten Leute", SINGULAR, None),
]
SPANISH = [
    ("la casa blanca", PLURAL, "las casas blancas"),
    ("Un árbol muy alto", PLURAL, "Unos árboles muy altos"),
    ("el agua fría", PLURAL, "las aguas frías"),
    ("las aguas frías", SINGULAR, "el agua fría"),
    ("unas águilas", SINGULAR, "un águila"),
    ("estas aguas", SINGULAR, "esta agua"),
    ("las nuevas aulas", SINGULAR, "la nueva aula"),
    ("las amigas", SINGULAR, "la amiga"),
    ("un buen hombre", PLURAL, "unos buenos hombres"),
    ("los buenos amigos", SINGULAR, "el buen amigo"),
    ("los amigos buenos", SINGULAR, "el amigo bueno"),
    ("las grandes ciudades", SINGULAR, "la gran ciudad"),
    ("una gran ciudad", PLURAL, "unas grandes ciudades"),
    ("los primeros días", SINGULAR, "el primer día"),
    ("del libro rojo", PLURAL, "de los libros rojos"),
    ("a los perros", SINGULAR, "al perro"),
    ("el niño alto", "Gender=Fem", "la niña alta"),
    ("el estudiante nuevo", "Gender=Fem", "la estudiante nueva"),
    ("el libro rojo", "Gender=Fem", "el libro rojo"),
    ("la casa de madera vieja", PLURAL, "las casas de madera vieja"),
    ("el coche de carreras rojo", PLURAL, "los coches de carreras rojos"),
    ("una camisa blanca y negra", PLURAL, "unas camisas blancas y negras"),
    ("el peso máximo", PLURAL, "los pesos máximos"),
    ("el entonces gobernador de la provincia", PLURAL, "los entonces gobernadores de la provincia"),
    ("todo el libro", PLURAL, "todos los libros"),
    ("la carta escrita", PLURAL, "las cartas escritas"),
    ("dos casas", SINGULAR, None),
]
RUSSIAN = [
    ("новый дом", "Case=Dat|Number=Plur", "новым домам"),
    ("новый дом", "Case=Acc", "новый дом"),
    ("новый студент", "Case=Acc", "нового студента"),
    ("эти новые студенты", "Case=Acc", "этих новых студентов"),
    ("Моя старая книга", "Case=Ins", "Моей старой книгой"),
    ("старые книги", SINGULAR, "старая книга"),
    ("большой дом старого отца", "Case=Loc", "большом доме старого отца"),
    ("первые же дни", "Case=Dat", "первым же дням"),
    ("книга о войне", PLURAL, "книги о войне"),
    ("его новая машина", "Case=Acc", "его новую машину"),
    ("мой друг Иван", "Case=Dat", "моему другу Ивану"),
    ("два новых дома", "Case=Dat", "двум новым домам"),
    ("двум новым домам", "Case=Nom", "два новых дома"),
    ("двум новым книгам", "Case=Nom", "две новые книги"),
    ("две новых книги", "Case=Ins", "двумя новыми книгами"),
    ("пять новых домов", "Case=Ins", "пятью новыми домами"),
    ("пяти новым домам", "Case=Nom", "пять новых домов"),
    ("два студента", "Case=Acc", "двух студентов"),
    ("пять студентов", "Case=Acc", "пять студентов"),
    ("эти три дома", "Case=Gen", "этих трех домов"),
    ("двадцать два студента", "Case=Dat", "двадцати двум студентам"),
    ("двадцать один дом", "Case=Dat", "двадцати одному дому"),
    ("5 домов", "Case=Dat", "5 домам"),
    ("в густых лесах", SINGULAR, "в густом лесу"),
    ("о густых лесах", SINGULAR, "о густом лесе"),
    ("дом, построенный отцом", "Case=Dat", "дому, построенному отцом"),
    ("два дома", SINGULAR, None),
]
FINNISH = [
    ("vanha talo", "Case=Ine|Number=Plur", "vanhoissa taloissa"),
    ("Tämä iso punainen talo", "Case=Ela", "Tästä isosta punaisesta talosta"),
    ("näissä vanhoissa taloissa", SINGULAR, "tässä vanhassa talossa"),
    ("vanhan miehen talo", "Case=Ine", "vanhan miehen talossa"),
    ("tämä vanhan miehen iso talo", "Case=Ill", "tähän vanhan miehen isoon taloon"),
    ("minun vanha taloni", "Case=Ine", "minun vanhassa talossani"),
    ("talo järven rannalla", PLURAL, "talot järven rannalla"),
    ("hyvin vanha talo", "Case=Par", "hyvin vanhaa taloa"),
    ("suomalainen opettaja", "Case=All", "suomalaiselle opettajalle"),
    ("koko kaupunki", "Case=Ine", "koko kaupungissa"),
    ("kaksi vanhaa taloa", "Case=Ine", "kahdessa vanhassa talossa"),
    ("kahdessa vanhassa talossa", "Case=Nom", "kaksi vanhaa taloa"),
    ("nämä kolme taloa", "Case=Ine", "näissä kolmessa talossa"),
    ("yksi talo", "Case=Gen", "yhden talon"),
    ("kaksi taloa", SINGULAR, None),
]
PHRASES = {"en": ENGLISH, "de": GERMAN, "es": SPANISH, "ru": RUSSIAN, "fi": FINNISH}


@pytest.mark.parametrize(
    "lang, text, feats, expected", [(lang, *row) for lang, rows in PHRASES.items() for row in rows]
)
def test_a_phrase_agrees_without_a_tagger(lang, text, feats, expected):
    assert blank(lang)(text)[:]._.reinflect(feats) == expected


@pytest.mark.parametrize("lang", ["de", "en"])
def test_a_tagger_spoils_no_phrase(lang, request):
    rows = PHRASES[lang]
    docs = request.getfixturevalue(f"{lang}_tagger").pipe(text for text, *_ in rows)
    found = [doc[:]._.reinflect(feats) for doc, (_, feats, _) in zip(docs, rows, strict=True)]
    assert found == [expected for *_, expected in rows]


IN_SENTENCES = [
    ("de", "Wir wohnen im alten [Haus].", PLURAL, None, "Wir wohnen in den alten Häusern."),
    ("de", "Ich sehe ein sehr altes [Haus].", PLURAL, None, "Ich sehe sehr alte Häuser."),
    ("de", "Ich liebe [Hunde].", SINGULAR, None, "Ich liebe Hund."),
    ("de", "Das alte [Haus] steht dort.", None, "Baum", "Der alte Baum steht dort."),
    ("de", "Er wohnt im alten [Haus].", None, "Kirche", "Er wohnt in der alten Kirche."),
    ("de", "Sie geht zur [Schule].", None, "Bahnhof", "Sie geht zum Bahnhof."),
    ("de", "Er hilft den [Frauen].", None, "Kind", "Er hilft den Kindern."),
    ("de", "Er kauft einen roten [Wagen].", PLURAL, "Buch", "Er kauft rote Bücher."),
    ("de", "Sie hat ein [altes] Haus.", None, "teuer", "Sie hat ein teures Haus."),
    ("de", "Sie hat ein altes [Haus].", None, "Blorfung", "Sie hat eine alte Blorfung."),
    (
        "de",
        "Er spricht mit [dem Mann im Anzug].",
        None,
        "Frau",
        "Er spricht mit der Frau im Anzug.",
    ),
    ("en", "I saw an old [child] there.", PLURAL, None, "I saw old children there."),
    ("en", "I saw very old [children].", SINGULAR, None, "I saw a very old child."),
    ("en", "They love [children].", SINGULAR, None, "They love a child."),
    ("en", "She ate a [pear].", None, "apple", "She ate an apple."),
    ("en", "It is a [big] dog.", None, "old", "It is an old dog."),
    ("en", "We bought a new [chair].", None, "furniture", "We bought new furniture."),
    ("es", "Vengo de la [casa] blanca.", None, "edificio", "Vengo del edificio blanco."),
    ("es", "Voy al [parque] nuevo.", None, "escuela", "Voy a la escuela nueva."),
    ("es", "Bebo la [leche] fría.", None, "agua", "Bebo el agua fría."),
    ("es", "Es un [viejo] amigo.", None, "bueno", "Es un buen amigo."),
    ("ru", "Я вижу старую [книгу].", None, "друг", "Я вижу старого друга."),
    ("ru", "Мы говорим о [книге].", None, "окно", "Мы говорим об окне."),
    ("ru", "Там две новые [книги].", None, "дом", "Там два новых дома."),
    ("fi", "Asun vanhassa [talossa].", PLURAL, "kaupunki", "Asun vanhoissa kaupungeissa."),
]


@pytest.mark.parametrize("lang, text, feats, lemma, expected", IN_SENTENCES)
def test_an_edit_takes_the_rest_of_the_phrase_along(lang, text, feats, lemma, expected):
    span = marked(blank(lang), text)
    assert rewrite(span.doc, [span._.edit(feats, lemma=lemma)]).text == expected


@pytest.mark.parametrize("lang", ["de", "en"])
def test_edits_behind_a_tagger(lang, request):
    nlp = request.getfixturevalue(f"{lang}_tagger")
    for _, text, feats, lemma, expected in (row for row in IN_SENTENCES if row[0] == lang):
        span = marked(nlp, text)
        assert rewrite(span.doc, [span._.edit(feats, lemma=lemma)]).text == expected


def test_a_string_is_for_its_span_alone():
    span = marked(blank("de"), "Wir wohnen im [alten Haus].")
    assert span._.reinflect(PLURAL) == "alten Häusern"
    assert span._.replace_with("Kirche") == "alten Kirche"
    assert span[1]._.replace_with("Beamte") == "Beamten"


def test_gold_annotations_settle_what_the_words_leave_open():
    def phrase(case):
        morph = f"Case={case}|Gender=Fem|Number=Sing"
        doc = Doc(
            blank("de").vocab,
            words=["der", "alten", "Frau"],
            lemmas=["der", "alt", "Frau"],
            pos=["DET", "ADJ", "NOUN"],
            morphs=[morph] * 3,
        )
        return blank("de")(doc)[:]

    assert phrase("Dat")._.reinflect(PLURAL) == "den alten Frauen"
    assert phrase("Gen")._.reinflect(PLURAL) == "der alten Frauen"


def test_the_parse_finds_the_head_of_a_long_phrase(de_tagger):
    span = marked(de_tagger, "Ich kenne [die seit Jahren in Berlin lebende Frau].")
    assert span._.reinflect("Case=Dat") == "der seit Jahren in Berlin lebenden Frau"


@pytest.mark.parametrize(
    "text, feats, reason",
    [
        ("zwei Häuser", SINGULAR, "'zwei' fixes its number"),
        ("mit dem Hund", "Case=Gen", "'mit' takes Case=Dat"),
        ("und dass", PLURAL, "no noun"),
        ("die Leute", SINGULAR, "'Leute' lacks"),
    ],
)
def test_strict_gives_the_reason(text, feats, reason):
    with pytest.raises(NoSuchForm, match=reason):
        blank("de")(text)[:]._.reinflect(feats, strict=True)


def test_bad_calls():
    doc = blank("de")("das Haus")
    with pytest.raises(ValueError, match="Number=Plur"):
        doc[:]._.reinflect("Number=Plural")
    with pytest.raises(ValueError, match="empty"):
        doc[1:1]._.reinflect(PLURAL)
    with pytest.raises(TypeError, match="lemma"):
        doc[1]._.edit()
    with pytest.raises(ValueError, match="has not run"):
        blank("de").make_doc("das Haus")[:]._.reinflect(PLURAL)
