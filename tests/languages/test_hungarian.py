import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_analogy
from scripts.sources.hungarian_lines import propose
from spacy_analogy.corpora.features import format_feats, parse_feats
from spacy_analogy.corpora.tags import to_ud
from spacy_analogy.errors import DataError
from spacy_analogy.languages.hungarian import CONVENTIONS
from spacy_analogy.languages.hungarian.conjugation import cells
from spacy_analogy.languages.hungarian.declension import POSSESSORS
from spacy_analogy.languages.hungarian.tables import SECTIONS
from spacy_analogy.languages.lexicon import read_lexicon

LEXICON = Path(__file__).parents[2] / "assets" / "lexicons" / "hu.txt"
HIS = "Number[psor]=Sing|Person[psor]=3"


@cache
def tables():
    return read_lexicon(LEXICON, SECTIONS)


@pytest.fixture(scope="module")
def model():
    return spacy_analogy.load("hu")


def forms(lemma, *poses):
    return next(t.forms for t in tables() if t.lemma == lemma and t.pos in poses)


def preferred(table, wanted):
    return " ".join(table[cell][0] if cell in table else "-" for cell in wanted)


@pytest.mark.parametrize(
    "expected",
    [
        "ablak ablakok ablakot ablakon ablakkal ablakhoz ablaka",
        "ember emberek embert emberen emberrel emberhez embere",
        "gyümölcs gyümölcsök gyümölcsöt gyümölcsön gyümölccsel gyümölcshöz gyümölcse",
        "alma almák almát almán almával almához almája",
        "ház házak házat házon házzal házhoz háza",  # lowering
        "könyv könyvek könyvet könyvön könyvvel könyvhöz könyve",
        "madár madarak madarat madáron madárral madárhoz madara",  # shortening
        "tükör tükrök tükröt tükrön tükörrel tükörhöz tükre",  # vowel drop
        "teher terhek terhet terhen teherrel teherhez terhe",
        "kő kövek követ kövön kővel kőhöz köve",  # stem in v
        "szó szavak szót szón szóval szóhoz szava",
        "híd hidak hidat hídon híddal hídhoz hídja",  # back after a neutral vowel
        "papír papírok papírt papíron papírral papírhoz papírja",
        "haver haverok havert haveron haverral haverhoz haverja",
        "munkabér munkabérek munkabért munkabéren munkabérrel munkabérhez munkabére",
        "hónap hónapok hónapot hónapon hónappal hónaphoz hónapja",
        "busz buszok buszt buszon busszal buszhoz busza",  # digraphs
        "meggy meggyek meggyet meggyen meggyel meggyhez meggye",
        "index indexek indexet indexen indexszel indexhez indexe",
        "idő idők időt időn idővel időhöz ideje",
        "Tóth Tóthok Tóthot Tóthon Tóthtal Tóthhoz Tóthja",
        "Kiss Kissek Kisst Kissen Kiss-sel Kisshez Kisse",
        "ENSZ ENSZ-ek ENSZ-t ENSZ-en ENSZ-szel ENSZ-hez ENSZ-e",
    ],
)
def test_noun_stems(expected):
    wanted = ["Case=Nom|Number=Sing", "Case=Nom|Number=Plur"]
    wanted += [f"Case={case}|Number=Sing" for case in ("Acc", "Sup", "Ins", "All")]
    table = forms(expected.split()[0], "NOUN", "PROPN")
    assert preferred(table, [*wanted, f"Case=Nom|Number=Sing|{HIS}"]) == expected


@pytest.mark.parametrize(
    "lemma, case, number, expected",
    [
        ("kert", "Nom", "Sing", "kertem kerted kertje kertünk kertetek kertjük"),
        ("apa", "Nom", "Sing", "apám apád apja apánk apátok apjuk"),
        ("fiú", "Nom", "Sing", "fiam fiad fia fiunk fiatok fiuk"),
        ("ló", "Acc", "Sing", "lovamat lovadat lovát lovunkat lovatokat lovukat"),
        ("kör", "All", "Sing", "körömhöz körödhöz köréhez körünkhöz körötökhöz körükhöz"),
        ("barát", "Nom", "Plur", "barátaim barátaid barátai barátaink barátaitok barátaik"),
        ("hajó", "Ins", "Plur", "hajóimmal hajóiddal hajóival hajóinkkal hajóitokkal hajóikkal"),
    ],
)
def test_possessors(lemma, case, number, expected):
    wanted = [f"Case={case}|Number={number}|{possessor}" for possessor in POSSESSORS]
    assert preferred(forms(lemma, "NOUN"), wanted) == expected


@pytest.mark.parametrize(
    "expected",
    [
        "magas magasak magasat magasan magasabb legmagasabb",
        "édes édesek édeset édesen édesebb legédesebb",
        "nagy nagyok nagyot nagyon nagyobb legnagyobb",
        "jó jók jót jól jobb legjobb",
        "nehéz nehezek nehezet nehezen nehezebb legnehezebb",
        "hosszú hosszúak hosszút hosszan hosszabb leghosszabb",
        "drága drágák drágát drágán drágább legdrágább",
        "politikai politikaiak politikait politikailag politikaibb legpolitikaibb",
        "magyar magyarok magyart magyarul magyarabb legmagyarabb",
        "ártatlan ártatlanok ártatlant ártatlanul ártatlanabb legártatlanabb",
        "utolsó utolsók utolsót utolsóan - legutolsó",
    ],
)
def test_adjectives(expected):
    wanted = [
        f"Case={case}|Degree={degree}|Number={number}"
        for case, degree, number in map(
            str.split,
            (
                "Nom Pos Sing",
                "Nom Pos Plur",
                "Acc Pos Sing",
                "Ess Pos Sing",
                "Nom Cmp Sing",
                "Nom Sup Sing",
            ),
        )
    ]
    assert preferred(forms(expected.split()[0], "ADJ"), wanted) == expected


@pytest.mark.parametrize(
    "lemma, mood, tense, indefinite, definite",
    [
        (
            "ír",
            "Ind",
            "Pres",
            "írok írsz ír írunk írtok írnak",
            "írom írod írja írjuk írjátok írják írlak",
        ),
        (
            "érez",
            "Ind",
            "Pres",
            "érzek érzel érez érzünk éreztek éreznek",
            "érzem érzed érzi érezzük érzitek érzik érezlek",
        ),
        (
            "iszik",
            "Ind",
            "Pres",
            "iszom iszol iszik iszunk isztok isznak",
            "iszom iszod issza isszuk isszátok isszák iszlak",
        ),
        ("megy", "Ind", "Pres", "megyek mész megy megyünk mentek mennek", "- - - - - - -"),
        (
            "kap",
            "Ind",
            "Past",
            "kaptam kaptál kapott kaptunk kaptatok kaptak",
            "kaptam kaptad kapta kaptuk kaptátok kapták kaptalak",
        ),
        (
            "üt",
            "Imp",
            "Pres",
            "üssek üss üssön üssünk üssetek üssenek",
            "üssem üsd üsse üssük üssétek üssék üsselek",
        ),
        ("jön", "Imp", "Pres", "jöjjek gyere jöjjön jöjjünk gyertek jöjjenek", "- - - - - - -"),
        (
            "ad",
            "Cnd",
            "Pres",
            "adnék adnál adna adnánk adnátok adnának",
            "adnám adnád adná adnánk adnátok adnák adnálak",
        ),
    ],
)
def test_conjugation(lemma, mood, tense, indefinite, definite):
    wanted = cells(mood, tense, "Act")
    assert preferred(forms(lemma, "VERB"), wanted) == f"{indefinite} {definite}"


@pytest.mark.parametrize(
    "expected",
    [
        "van volt voltam legyen lehet lenni -",
        "tesz tett tettem tegyen tehet tenni tetet",
        "eszik evett ettem egyen ehet enni etet",
        "alszik aludt aludtam aludjon aludhat aludni altat",
        "lő lőtt lőttem lőjön lőhet lőni lövet",
        "mond mondott mondtam mondjon mondhat mondani mondat",
        "marad maradt maradtam maradjon maradhat maradni maradtat",
        "tanít tanított tanítottam tanítson taníthat tanítani taníttat",
        "választ választott választottam válasszon választhat választani választat",
        "játszik játszott játszottam játsszon játszhat játszani játszat",
        "romlik romlott romlottam romoljon romolhat romlani romoltat",
        "hiányzik hiányzott hiányoztam hiányozzon hiányozhat hiányozni hiányoztat",
        "növekszik növekedett növekedtem növekedjen növekedhet növekedni növekedtet",
    ],
)
def test_verb_stems(expected):
    present, past = cells("Ind", "Pres", "Act"), cells("Ind", "Past", "Act")
    wanted = [present[2], past[2], past[0], cells("Imp", "Pres", "Act")[2]]
    wanted += [cells("Pot", "Pres", "Act")[2], "VerbForm=Inf|Voice=Act"]
    table = forms(expected.split()[0], "VERB")
    assert preferred(table, [*wanted, cells("Ind", "Pres", "Cau")[2]]) == expected


def test_a_long_consonant_meets_its_like():
    assert forms("cikk", "NOUN")["Case=Abs|Number=Sing"][0] == "cikként"
    assert forms("nagy", "ADJ")["Case=Ine|Degree=Cmp|Number=Sing"] == ("nagyobban",)
    assert forms("Bernadett", "PROPN")["Case=Abl|Number=Sing"] == ("Bernadett-től",)
    assert forms("áll", "VERB")[cells("Ind", "Pres", "Act")[-1]] == ("állak",)


def test_every_form_is_spelt_as_hungarian_is():
    for table in tables():
        text = " ".join(form for own in table.forms.values() for form in own)
        assert not re.search(r"([^aeiouáé])\1\1|szsz|[|=/,]", text), table.lemma


def test_cells_are_sorted_features():
    named = {cell for table in tables() for cell in table.forms}
    assert [cell for cell in named if cell != format_feats(parse_feats(cell))] == []


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.from_regex(r"([bklmt][aou]){1,2}[bklmrt]", fullmatch=True))
def test_a_back_stem_gets_no_front_rounded_vowel(stem):
    for section in ("noun", "verb", "adjective"):
        table = SECTIONS[section]([stem])
        assert not re.search("[öőüű]", "".join(map("".join, table.forms.values())))


@pytest.mark.parametrize(
    "text, cause",
    [
        ("[noun]\nház házx", "házx is no principal part"),
        ("[noun]\nház házak házok", "the plural is given twice"),
        ("[verb]\nvan present=vagyok", "six persons"),
        ("[personal-pronoun]\nmaga", "give one of én"),
    ],
)
def test_a_bad_line_is_named(tmp_path, text, cause):
    path = tmp_path / "hu.txt"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(DataError, match=f"hu.txt:2.*{cause}"):
        read_lexicon(path, SECTIONS)


@pytest.mark.parametrize(
    "lemma, pos, unexplained, expected",
    [
        ("kertvíz", "NOUN", [], ["kert|víz", "vizek"]),
        ("kertár", "NOUN", [], ["kert|ár", "árak"]),
        ("kádár", "NOUN", [], ["kádár"]),
        ("színpad", "NOUN", ["színpadán"], ["színpad", "színpada"]),
        ("leír", "VERB", [], ["le|ír", "back"]),
    ],
)
def test_a_new_word_follows_its_head_and_its_attested_forms(lemma, pos, unexplained, expected):
    nouns = {"kert": ["kert"], "kád": ["kád"], "víz": ["víz", "vizek"], "ár": ["ár", "árak"]}
    known = {"NOUN": nouns, "VERB": {"ír": ["ír", "back"]}}
    assert propose(lemma, pos, known, (), unexplained)[0] == expected


@pytest.mark.parametrize(
    "tag, expected",
    [
        ("N;FRML;SG", "Case=Abs|Number=Sing"),
        ("N;BYWAY;SG", "Case=Ess|Number=Sing"),
        ("pos=N,case=ON+ALL,num=PL", "Case=Sbl|Number=Plur"),
        ("N;GEN+SG(SG)", "Case=Nom|Number=Sing|Number[psed]=Sing"),
        ("V.PTCP;PRS", "VerbForm=PartPres"),
    ],
)
def test_other_schemes_get_the_names_of_the_treebank(tag, expected):
    assert CONVENTIONS.adapt_features(*to_ud(CONVENTIONS.adapt_tag(tag)))[1] == expected


@pytest.mark.parametrize(
    "lemma, feats, expected",
    [
        ("ír", "V;IND;PST;3;SG", "írt"),
        ("ír", "V;SBJV;PRS;DEF;2;SG", "írd"),
        ("vár", "V;IND;PRS;ACC(2,SG);NOM(1,SG)", "várlak"),
        ("ír", "Person=1", "írok"),
        ("ír", "Number=Sing|Person=1|VerbForm=Inf", "írnom"),
        ("meg+ír", "Definite=Def|Mood=Cnd,Pot|Number=Plur|Person=3", "megírhatnák"),
        ("kerülhet", "Mood=Pot|Tense=Past", "kerülhetett"),
        ("tanár", "N;FRML;SG", "tanárként"),
        ("ház", "Case=Gen|Number=Plur", "házaknak"),
        ("ház", "Person[psor]=1", "házam"),
        ("ír", "V;IND;FUT;3;SG", None),
        ("van", "Definite=Def", None),
        ("második", "Degree=Cmp", None),
    ],
)
def test_the_model_inflects(model, lemma, feats, expected):
    assert model.inflect(lemma, feats) == expected


@pytest.mark.parametrize(
    "word, feats, expected",
    [
        ("házunkat", "Case=Ine", "házunkban"),
        ("almát", "Number=Plur", "almákat"),  # not the possessed form of alom
        ("állam", "Number=Plur", "államok"),  # nor that of áll
        ("adatok", "Number=Sing", "adat"),  # nor the causative of ad
        ("gyorsan", "Degree=Sup", "leggyorsabban"),
        ("jobb", "Degree=Sup", "legjobb"),
        ("nyitott", "Degree=Cmp", "nyitottabb"),
        ("megeszi", "Tense=Past", "megette"),
        ("szeretlek", "Tense=Past", "szerettelek"),
        ("nincs", "Number=Plur", "nincsenek"),
        ("eljön", "Mood=Imp|Person=2", "eljöjj"),
        ("velem", "Number=Plur", "velünk"),
        ("ez", "Case=All", "ehhez"),
        ("három", "Case=Acc", "hármat"),
        ("Budapesten", "Case=Sbl", "Budapestre"),
        ("Péterék", "Case=Dat", "Péteréknek"),
        ("KÖNYV", "Number=Plur", "KÖNYVEK"),
        ("EU", "Case=Ine", "EU-ban"),
        ("csapvíz", "Case=Acc", "csapvizet"),
        ("és", "Number=Plur", None),
    ],
)
def test_the_model_reinflects_a_bare_word(model, word, feats, expected):
    assert model.reinflect(word, feats) == expected


@pytest.mark.parametrize(
    "lemma, feats, right, wrong",
    [
        ("híd", "Case=Ine|Number=Sing", "hídban", "hídben"),
        ("ló", "Case=Nom|Number=Plur", "lovak", "lók"),
        ("fotel", "Case=Ine|Number=Sing", "fotelban", "fotelbe"),
    ],
)
def test_the_model_tells_right_forms_from_wrong_ones(model, lemma, feats, right, wrong):
    assert model.score(right, lemma, feats, "NOUN") > 0.5 > model.score(wrong, lemma, feats, "NOUN")
