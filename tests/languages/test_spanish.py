from collections import Counter
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

import spacy_analogy
from scripts.sources.spanish import read_paradigms
from spacy_analogy.errors import DataError
from spacy_analogy.languages.lexicon import read_lexicon
from spacy_analogy.languages.spanish import CONVENTIONS, LANGUAGE
from spacy_analogy.languages.spanish.clitics import join, split
from spacy_analogy.languages.spanish.nominals import AGREEMENTS, pluralize
from spacy_analogy.languages.spanish.stress import nuclei, stress, stressed_at, unaccented
from spacy_analogy.languages.spanish.tables import SECTIONS
from spacy_analogy.languages.spanish.verbs import GERUND, INFINITIVE, PARTICIPLES, TENSES

TABLES = read_lexicon(Path(__file__).parents[2] / "assets" / "lexicons" / "es.txt", SECTIONS)
VERBS = {table.lemma: table.forms for table in reversed(TABLES) if INFINITIVE in table.forms}
ADJECTIVES = {table.lemma: table.forms for table in TABLES if table.pos == "ADJ"}


@pytest.fixture(scope="module")
def model():
    return spacy_analogy.load("es")


def preferred(forms, cells):
    return " ".join(forms[cell][0] if cell in forms else "-" for cell in cells)


def test_no_word_is_listed_twice():
    counts = Counter((t.lemma, t.pos, t.inherent, t.alias) for t in TABLES)
    assert [key for key, count in counts.items() if count > 1] == []


@given(st.lists(st.sampled_from(["ca", "pe", "tri", "cio", "bue", "a", "lun", "más"]), min_size=1))
def test_spelling_shows_the_stress_on_any_syllable(syllables):
    word = unaccented("".join(syllables))
    for place in nuclei(word):
        spelt = stressed_at(word, place)
        assert (unaccented(spelt), stress(spelt)) == (word, place)


@pytest.mark.parametrize(
    "pair",
    [
        *["casa casas", "papel papeles", "buey bueyes", "sofá sofás", "rubí rubíes"],
        *["luz luces", "raíz raíces", "lápiz lápices"],  # z and c
        *["joven jóvenes", "nación naciones", "compás compases", "baúl baúles"],  # accents
        *["tesis tesis", "tórax tórax", "bíceps bíceps", "mes meses"],  # final s and x
        *["robot robots", "récord récords", "anglo-francés anglo-franceses"],
    ],
)
def test_plurals_follow_spelling(pair):
    singular, plural = pair.split()
    assert pluralize(singular)[0] == plural


@pytest.mark.parametrize(
    "lemma, tense, expected",
    [
        ("hablar", "imperfect", "hablaba hablabas hablaba hablábamos hablabais hablaban"),
        ("vivir", "present", "vivo vives vive vivimos vivís viven"),
        ("dormir", "subjunctive", "duerma duermas duerma durmamos durmáis duerman"),
        ("seguir", "present", "sigo sigues sigue seguimos seguís siguen"),
        ("oler", "present", "huelo hueles huele olemos oléis huelen"),
        ("oír", "present", "oigo oyes oye oímos oís oyen"),
        ("argüir", "present", "arguyo arguyes arguye argüimos argüís arguyen"),
        ("reunir", "present", "reúno reúnes reúne reunimos reunís reúnen"),
        ("prever", "present", "preveo prevés prevé prevemos prevéis prevén"),
        ("cocer", "subjunctive", "cueza cuezas cueza cozamos cozáis cuezan"),
        ("jugar", "subjunctive", "juegue juegues juegue juguemos juguéis jueguen"),
        ("leer", "preterite", "leí leíste leyó leímos leísteis leyeron"),
        ("reír", "preterite", "reí reíste rio reímos reísteis rieron"),
        ("guiar", "preterite", "guie guiaste guio guiamos guiasteis guiaron"),
        ("teñir", "preterite", "teñí teñiste tiñó teñimos teñisteis tiñeron"),
        ("traducir", "preterite", "traduje tradujiste tradujo tradujimos tradujisteis tradujeron"),
        ("rehacer", "preterite", "rehíce rehiciste rehízo rehicimos rehicisteis rehicieron"),
        ("ir", "imperfect-subjunctive", "fuera fueras fuera fuéramos fuerais fueran"),
        ("saber", "conditional", "sabría sabrías sabría sabríamos sabríais sabrían"),
        ("suponer", "imperative", "supón suponga supongamos suponed supongan"),
        ("soler", "future", "- - - - - -"),
    ],
)
def test_verbs_conjugate(lemma, tense, expected):
    assert preferred(VERBS[lemma], TENSES[tense]) == expected


@pytest.mark.parametrize(
    "lemma, expected",
    [
        ("caer", "cayendo caído caídos caída caídas"),
        ("morir", "muriendo muerto muertos muerta muertas"),
        ("describir", "describiendo descrito descritos descrita descritas"),
        ("sonreír", "sonriendo sonreído sonreídos sonreída sonreídas"),
    ],
)
def test_gerunds_and_participles(lemma, expected):
    assert preferred(VERBS[lemma], [GERUND, *PARTICIPLES]) == expected


@pytest.mark.parametrize(
    "lemma, degree, expected",
    [
        ("alemán", "", "alemán alemana alemanes alemanas"),
        ("trabajador", "", "trabajador trabajadora trabajadores trabajadoras"),
        ("anterior", "", "anterior anterior anteriores anteriores"),
        ("cortés", "", "cortés cortés corteses corteses"),
        ("andaluz", "", "andaluz andaluza andaluces andaluzas"),
        ("tercero", "", "tercer tercera terceros terceras"),
        ("malo", "Degree=Cmp|", "peor peor peores peores"),
        ("rico", "Degree=Abs|", "riquísimo riquísima riquísimos riquísimas"),
    ],
)
def test_adjectives_agree(lemma, degree, expected):
    assert preferred(ADJECTIVES[lemma], [degree + cell for cell in AGREEMENTS]) == expected


@pytest.mark.parametrize(
    "host, pronouns, word",
    [
        ("hacer", ("lo",), "hacerlo"),
        ("dar", ("se", "lo"), "dárselo"),
        ("oír", ("la",), "oírla"),
        ("diciendo", ("me",), "diciéndome"),
        ("detén", ("te",), "detente"),
        ("dé", ("me",), "deme"),
        ("sentemos", ("nos",), "sentémonos"),
        ("vestid", ("os",), "vestíos"),
    ],
)
def test_enclitics_go_on_and_come_off(host, pronouns, word):
    assert join(host, pronouns) == word
    assert (host, pronouns) in split(word)


@pytest.mark.parametrize("word", ["baila", "parte", "pueblo", "charla", "tomates"])
def test_a_word_that_only_ends_like_a_pronoun_is_not_split(word):
    assert CONVENTIONS.detach(word) == []


@pytest.mark.parametrize(
    "section, line, cause",
    [
        ("verb", "hablo", "no infinitive"),
        ("verb", "tener jo=tengo", "'jo' is not one of"),
        ("verb", "ir present=voy,vas", "takes 6 forms"),
        ("verb", "cantar ue", "no vowel"),
        ("verb", "soler lacks=futuro", "'futuro' is not one of"),
        ("masculine", "club clubes clubs", "at most a plural"),
        ("determiner", "el PronType=Art el la los", "give 2 forms"),
        ("personal-pronoun", "yo Person=1 Number=Sing yo,me", "5 cases"),
        ("ADP", "a ante", "one word a line"),
    ],
)
def test_a_malformed_line_names_its_cause(tmp_path, section, line, cause):
    path = tmp_path / "es.txt"
    path.write_text(f"[{section}]\n{line}\n", "utf-8")
    with pytest.raises(DataError, match=cause):
        read_lexicon(path, SECTIONS)


def test_a_file_of_paradigms_gives_each_member_its_forms(tmp_path):
    path = tmp_path / "verbs.p"
    path.write_bytes(b"1+o+2+ar:type=inf#1+ue+2+o:person=1st\t1=c,2=nt#1=v,2=l\r\n\r\n")
    assert dict(read_paradigms(path)) == {
        "contar": {"contar", "cuento"},
        "volar": {"volar", "vuelo"},
    }


@pytest.mark.parametrize(
    "feats, cases",
    [
        ("Number=Plur", "el:los mi:mis yo:nosotros gran:grandes carácter:caracteres poder:poderes"),
        ("Number=Plur", "Lápiz:Lápices NACIÓN:NACIONES sofá-cama:sofás-cama hablase:hablasen"),
        (
            "Number=Plur",
            "megabot:megabots criptomoneda:criptomonedas político-militar:político-militares",
        ),
        ("Number=Sing", "jóvenes:joven series:serie leyes:ley tokenizaciones:tokenización"),
        ("Gender=Fem", "niños:niñas Actor:Actriz juez:jueza tuitero:tuitera libro:libro gran:gran"),
        ("Gender=Fem", "originario:originaria ebrio:ebria evaluadores:evaluadoras"),
        ("Gender=Masc", "reina:rey alemana:alemán casa:casa hecha:hecho"),
        ("Tense=Past", "anda:anduvo cabe:cupo hay:hubo tenés:tuviste autodestruye:autodestruyó"),
        ("Mood=Sub", "da:dé elige:elija actúa:actúe hackea:hackee"),
        ("Degree=Abs", "largas:larguísimas amable:amabilísimo antiguo:antiquísimo"),
        ("Degree=Pos", "altísimas:altas"),
        ("Case=Dat", "yo:me ellas:les"),
        ("VerbForm=Ger", "dámelo:dándomelo levantarse:levantándose"),
        ("Mood=Imp|Number=Plur|Person=1", "irse:vámonos hacerlo:hagámoslo"),
    ],
)
def test_the_model_reinflects_bare_words(model, feats, cases):
    expected = dict(case.split(":") for case in cases.split())
    assert {word: model.reinflect(word, feats) for word in expected} == expected


@pytest.mark.parametrize(
    "lemma, feats, pos, expected",
    [
        ("decir", "V;IND;PST;3;SG", None, "dijo"),
        ("decir", "V;IND;PST;3;SG;IPFV", None, "decía"),
        ("decir", "V;SBJV;PST;1;PL;LGSPEC1", None, "dijéramos"),
        ("decir", "V;IND;PRS;2;SG;FORM", None, "dice"),
        ("decir", "V;NEG;IMP;2;SG", None, "digas"),
        ("decir", "V;IMP;ACC(1,SG);NOM(INFM,2,SG)", None, "dime"),
        ("decir", "V.CVB;PRS", None, "diciendo"),
        ("decir", "Mood=Imp", None, "di"),
        ("decir", "Aspect=Imp|Mood=Cnd|Number=Sing|Person=3|Tense=Pres", "VERB", "diría"),
        ("decir", "Gender=Fem|Number=Plur|VerbForm=Part", "VERB", "dichas"),
        ("haber", "Mood=Ind|Number=Sing|Person=3|Tense=Pres", "AUX", "ha"),
        ("haber", "Mood=Ind|Number=Sing|Person=3|Tense=Pres", "VERB", "hay"),
        ("quejarse", "Number=Sing|Person=1|Tense=Pres", None, "me quejo"),
        ("quejarse", "VerbForm=Inf", "VERB", "quejarse"),
        ("hija", "Gender=Fem|Number=Plur", "NOUN", "hijas"),
        ("hijo", "Gender=Fem|Number=Plur", "NOUN", "hijas"),
        ("hijo", "Number=Plur", "NOUN", "hijos"),
        ("hija", "Gender=Masc|Number=Plur", "NOUN", "hijos"),
        ("buen", "Gender=Masc|Number=Sing", "ADJ", "buen"),
        ("mayor", "Degree=Cmp|Number=Plur", "ADJ", "mayores"),
        ("alto", "Degree=Cmp|Gender=Fem", "ADJ", "más alta"),
        ("ordenado", "Gender=Fem|Number=Plur|VerbForm=Part", "ADJ", "ordenadas"),
        ("víveres", "Number=Sing", "NOUN", None),
        ("sed", "Number=Plur", "NOUN", None),
        ("muy", "Number=Plur", None, None),
    ],
)
def test_the_model_takes_every_source_s_lemmas_and_features(model, lemma, feats, pos, expected):
    assert model.inflect(lemma, feats, pos) == expected


@pytest.mark.parametrize(
    "word, lemma, features",
    [
        ("salí", "salir", "Tense=Past"),
        ("niña", "niña", "Gender=Fem"),
        ("problemas", "problema", "Gender=Masc"),
        ("gran", "grande", "Number=Sing"),
        ("cómelo", "comer", "Clitic=Lo|Mood=Imp"),
    ],
)
def test_the_likeliest_analysis(model, word, lemma, features):
    best = model.analyze(word)[0]
    assert best.lemma == lemma
    assert features in best.feats


@pytest.mark.parametrize(
    "lemma, feats, right, wrong",
    [
        ("andar", "V;IND;PST;3;SG", "anduvo", "andó"),
        ("romper", "VerbForm=Part", "roto", "rompido"),
        ("tener", "V;IND;PRS;2;SG", "tenés", "tenes"),
        ("lápiz", "Number=Plur", "lápices", "lápizes"),
    ],
)
def test_validity_accepts_variants_and_no_slips(model, lemma, feats, right, wrong):
    assert model.score(wrong, lemma, feats) < 0.5 < model.score(right, lemma, feats)


def test_a_tagger_s_verb_with_pronouns_keeps_them(model):
    morph = "Case=Acc|Gender=Masc|Number=Sing|Person=3|PrepCase=Npr|PronType=Prs|VerbForm=Inf"
    doc = Doc(spacy.blank("es").vocab, words=["tokenizarlo"], pos=["VERB"], morphs=[morph])
    pos, source = LANGUAGE.describe(doc[0])
    known = {"source": source, "lemma": "tokenizar él", "pos": pos}
    assert model.reinflect("tokenizarlo", "VerbForm=Ger", **known) == "tokenizándolo"
    assert model.reinflect("tokenizarlo", "Tense=Past", **known) == "lo tokenizó"
