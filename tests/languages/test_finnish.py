from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_analogy
from spacy_analogy.corpora.features import format_feats, parse_feats
from spacy_analogy.errors import DataError
from spacy_analogy.languages.finnish import CONVENTIONS
from spacy_analogy.languages.finnish.tables import SECTIONS
from spacy_analogy.languages.lexicon import read_lexicon

FINITE = "Mood=Ind|Number=Sing|Person={}|Tense={}|VerbForm=Fin|Voice=Act"
PARTICIPLE = "Case={}|Number=Sing|PartForm=Past|VerbForm=Part|Voice={}"


@pytest.fixture(scope="module")
def fi():
    return spacy_analogy.load("fi")


def spell(section, line, cells):
    forms = SECTIONS[section](line.split()).forms
    return " ".join(forms[cell][0] for cell in cells)


@pytest.mark.parametrize(
    "line, expected",
    [
        ("katu valo*", "kadun katua katuun katujen katuja kaduissa"),
        ("luku valo*", "luvun lukua lukuun lukujen lukuja luvuissa"),
        ("jalka kala*", "jalan jalkaa jalkaan jalkojen jalkoja jaloissa"),
        ("poika koira*j", "pojan poikaa poikaan poikien poikia pojissa"),
        ("reikä koira*", "reiän reikää reikään reikien reikiä rei'issä"),
        ("jälki ovi*", "jäljen jälkeä jälkeen jälkien jälkiä jäljissä"),
        ("käsi käsi", "käden kättä käteen käsien käsiä käsissä"),
        ("meri meri", "meren merta mereen merien meriä merissä"),
        ("rautatie suo ä", "rautatien rautatietä rautatiehen rautateiden rautateitä rautateissä"),
        ("hammas vieras*", "hampaan hammasta hampaaseen hampaiden hampaita hampaissa"),
        ("koe hame*", "kokeen koetta kokeeseen kokeiden kokeita kokeissa"),
        ("kerroin kytkin*", "kertoimen kerrointa kertoimeen kertoimien kertoimia kertoimissa"),
        ("paperi paperi gen2", "paperin paperia paperiin paperien papereita papereissa"),
        ("golf risti", "golfin golfia golfiin golfien golfeja golfeissa"),
    ],
)
def test_declension(line, expected):
    cells = [f"Case={case}|Number=Sing" for case in ("Gen", "Par", "Ill")]
    cells += [f"Case={case}|Number=Plur" for case in ("Gen", "Par", "Ine")]
    assert spell("noun", line, cells) == expected


def test_possessive_suffixes_take_the_strong_stem_and_replace_a_final_n():
    cases = ("Nom", "Gen", "Par", "Ill", "Tra")
    cells = [f"Case={case}|Number=Sing|Person[psor]=3" for case in cases]
    assert spell("noun", "käsi käsi", cells) == "kätensä kätensä kättään käteensä kädekseen"
    assert spell("noun", "kala kala", cells) == "kalansa kalansa kalaansa kalaansa kalakseen"


@pytest.mark.parametrize(
    "line, expected",
    [
        ("halpa kala*", "halvempi halvin"),
        ("korkea korkea", "korkeampi korkein"),
        ("raaka kala*", "raaempi raain"),
        ("uusi käsi", "uudempi uusin"),
        ("kaunis vieras", "kauniimpi kaunein"),
        ("kiltti risti*", "kiltimpi kiltein"),
        ("helppo valo*", "helpompi helpoin"),
    ],
)
def test_comparison(line, expected):
    cells = [f"Case=Nom|Degree={degree}|Number=Sing" for degree in ("Cmp", "Sup")]
    assert spell("adjective", line, cells) == expected


@pytest.mark.parametrize(
    "line, expected",
    [
        ("antaa kaivaa*", "annan antaa annoin antoi antaneen annetun"),
        ("löytää huutaa*", "löydän löytää löysin löysi löytäneen löydetyn"),
        ("kulkea laskea*", "kuljen kulkee kuljin kulki kulkeneen kuljetun"),
        ("syödä juoda", "syön syö söin söi syöneen syödyn"),
        ("nähdä nähdä", "näen näkee näin näki nähneen nähdyn"),
        ("nousta tulla", "nousen nousee nousin nousi nousseen noustun"),
        ("ommella ajatella*", "ompelen ompelee ompelin ompeli ommelleen ommellun"),
        ("maata salata*", "makaan makaa makasin makasi maanneen maatun"),
        ("paeta vanheta*", "pakenen pakenee pakenin pakeni paenneen paetun"),
        ("olla tulla", "olen on olin oli olleen ollun"),
    ],
)
def test_conjugation(line, expected):
    cells = [FINITE.format(person, tense) for tense, person in product(("Pres", "Past"), "13")]
    cells += [PARTICIPLE.format("Gen", voice) for voice in ("Act", "Pass")]
    assert spell("verb", line, cells) == expected


def test_the_lexicon_has_sorted_cells_and_plain_forms():
    tables = read_lexicon(Path(__file__).parents[2] / "assets" / "lexicons" / "fi.txt", SECTIONS)
    cells = {cell for table in tables for cell in table.forms}
    assert all(cell == format_feats(parse_feats(cell)) for cell in cells)
    letters = set("".join(form for t in tables for own in t.forms.values() for form in own))
    assert {letter for letter in letters if not letter.isalpha()} == set("'-:")


@pytest.mark.parametrize(
    "section, line, cause",
    [
        ("noun", "talo", "give the model"),
        ("noun", "talo koira", "does not end as 'koira'"),
        ("noun", "talo valo*", "no such weak grade"),
        ("noun", "talo valo gen2", "no second"),
        ("noun", "talo valo plurale", "'plurale' is none of"),
        ("verb", "sanoa puhua", "none of the models"),
        ("abbreviation", "G7", "read as"),
    ],
)
def test_a_bad_line_is_named(tmp_path, section, line, cause):
    path = tmp_path / "fi.txt"
    path.write_text(f"[{section}]\n{line}\n", encoding="utf-8")
    with pytest.raises(DataError, match=f"fi.txt:2: .*{cause}"):
        read_lexicon(path, SECTIONS)


@given(
    st.text(alphabet="aäeiknst", min_size=2, max_size=8),
    st.sampled_from(["Kin", "Kaan", "Ko", "Han", "Pa", "Han,Ko", "Ko,S", "Pa,S", "Kin,Ko"]),
)
def test_detaching_undoes_attaching(host, names):
    clitics = f"Clitic={names}"
    assert (host, clitics) in CONVENTIONS.detach(CONVENTIONS.attach(host, clitics))


@pytest.mark.parametrize(
    "word, feats, expected",
    [
        ("kadun", "Number=Plur", "katujen"),
        ("vuosi", "Case=Ess", "vuonna"),
        ("talo", "Case=Acc", "talon"),
        ("talot", "Case=Acc", "talot"),
        ("talo", "Case=Com", "taloineen"),
        ("talo", "Person[psor]=1", "taloni"),
        ("talomme", "Person[psor]=2", "talonne"),
        ("kädessäni", "Case=Ill", "käteeni"),
        ("häät", "Case=Gen", "häiden"),
        ("nuoripari", "Case=Ade", "nuorellaparilla"),
        ("vaa’an", "Case=Nom", "vaaka"),
        ("tuli", "Case=Gen", "tulen"),
        ("parhaassa", "Degree=Cmp", "paremmassa"),
        ("hyvää", "Degree=Cmp", "parempaa"),
        ("nopeasti", "Degree=Sup", "nopeimmin"),
        ("hän", "Case=Acc", "hänet"),
        ("sinä", "Case=Gen", "sinun"),
        ("tässä", "Number=Plur", "näissä"),
        ("kaksikymmentäyksi", "Case=Gen", "kahdenkymmenenyhden"),
        ("kolmastoista", "Case=Ess", "kolmantenatoista"),
        ("HELSINKI", "Case=Ine", "HELSINGISSÄ"),
        ("Yhdysvallat", "Case=Ine", "Yhdysvalloissa"),
        ("iPhone", "Case=Ine", "iPhonessa"),
        ("EU:ssa", "Case=Ill", "EU:hun"),
        ("KKV", "Case=Ill", "KKV:hen"),
        ("linja-auto", "Case=Ill", "linja-autoon"),
        ("sähköpotkulauta", "Case=Ade", "sähköpotkulaudalla"),
    ],
)
def test_nominals(fi, word, feats, expected):
    assert fi.reinflect(word, feats) == expected


@pytest.mark.parametrize(
    "word, feats, expected",
    [
        ("ovat", "Mood=Pot", "lienevät"),
        ("tehdä", "Tense=Past", "teki"),
        ("tekee", "Voice=Pass", "tehdään"),
        ("tehdään", "Person=1", "teen"),
        ("tekee", "Connegative=Yes", "tee"),
        ("tekee", "VerbForm=Inf", "tehdä"),
        ("tekee", "VerbForm=Part", "tehnyt"),
        ("tekee", "Tense=Pres|VerbForm=Part", "tekevä"),
        ("tehnyt", "Number=Plur", "tehneet"),
        ("tekemässä", "Case=Ill", "tekemään"),
        ("ei", "Number=Plur", "eivät"),
        ("älä", "Number=Plur", "älkää"),
        ("onko", "Tense=Past", "oliko"),
        ("eiköhän", "Person=1", "enköhän"),
        ("olisi", "Style=Coll", "olis"),
        ("oon", "Person=2", "oot"),
    ],
)
def test_verbs(fi, word, feats, expected):
    assert fi.reinflect(word, feats) == expected


@pytest.mark.parametrize(
    "lemma, pos, feats, expected",
    [
        ("saada", "VERB", FINITE.format(0, "Past"), "sai"),
        ("lukea", "VERB", "InfForm=1|Number=Sing|VerbForm=Inf|Voice=Act", "lukea"),
        ("lukea", "VERB", "Case=Lat|InfForm=1|VerbForm=Inf|Voice=Act", "lukea"),
        ("lukea", "VERB", "Case=Par|PartForm=Past|Person[psor]=3|Voice=Pass", "luettuaan"),
        ("lukea", "VERB", "Connegative=Yes|Mood=Imp|VerbForm=Fin", "lukeko"),
        ("ei", "AUX", "Clitic=Ka|Number=Sing|Person=1|Polarity=Neg|VerbForm=Fin", "enkä"),
        ("viikon#loppu", "NOUN", "Case=Gen|Derivation=U|Number=Sing", "viikonlopun"),
        ("paras", "ADJ", "Case=Gen|Degree=Sup|Number=Sing", "parhaan"),
        ("ne", "DET", "Case=Ine|Number=Plur|PronType=Dem", "niissä"),
        ("kuusi", "NOUN", "Case=Gen", "kuusen"),
        ("rautatie", "NOUN", "Case=Ade|Clitic=Ko", "rautatielläkö"),
        ("käydä", None, "V;IND;PST;3;SG", "kävi"),
        ("käydä", None, "V;NFIN;ACT;IN+ESS;NOM(3)", "käymässä"),
        ("katu", None, "N;AT+ESS;PL", "kaduilla"),
    ],
)
def test_features_as_treebanks_and_unimorph_write_them(fi, lemma, pos, feats, expected):
    assert fi.inflect(lemma, feats, pos) == expected


@pytest.mark.parametrize(
    "word, feats",
    [
        ("häät", "Number=Sing"),
        ("ei", "Tense=Past"),
        ("tekee", "Polarity=Neg"),
        ("tehdä", "V;PRS;PRF;IND;1;SG"),
        ("juoksee", "Case=Ine"),
        ("kolmas", "Degree=Cmp"),
        ("viime", "Case=Gen"),
        ("ehkä", "Number=Plur"),
    ],
)
def test_forms_that_do_not_exist(fi, word, feats):
    assert fi.reinflect(word, feats) is None


@pytest.mark.parametrize(
    "lemma, feats, right, wrong",
    [
        ("katu", "Case=Gen", "kadun", "katun"),
        ("talo", "Case=Ine", "talossa", "talossä"),
        ("talo", "Clitic=Ko", "taloko", "talokö"),
        ("ruoka", "Case=Gen", "ruuan", "ruokan"),
        ("omena", "Case=Par|Number=Plur", "omenia", "omenata"),
        ("talo", "Case=Ine|Person[psor]=3", "talossansa", "talossani"),
    ],
)
def test_validity(fi, lemma, feats, right, wrong):
    assert fi.score(right, lemma, feats, "NOUN") > 0.5 > fi.score(wrong, lemma, feats, "NOUN")
