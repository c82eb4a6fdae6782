from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

import spacy_analogy
from spacy_analogy.errors import DataError
from spacy_analogy.languages.lexicon import read_lexicon
from spacy_analogy.languages.turkish import CONVENTIONS, LANGUAGE
from spacy_analogy.languages.turkish.tables import SECTIONS

LEXICON = Path(__file__).parents[2] / "assets" / "lexicons" / "tr.txt"

PAST = "Aspect=Perf|Evident=Fh|Number=Sing|Person=3|Polarity=Pos|Tense=Past"
PROGRESSIVE = "Aspect=Prog|Tense=Pres"
AORIST = "Aspect=Hab|Tense=Pres"
ITS = "Number[psor]=Sing|Person[psor]=3"
THIRD = "Number=Sing|Person=3|Polarity=Pos"


@pytest.fixture(scope="module")
def tr():
    return spacy_analogy.load("tr")


def spellings(section, line):
    return {form for own in SECTIONS[section](line.split()).forms.values() for form in own}


@pytest.mark.parametrize(
    "section, line, expected",
    [
        ("noun", "ev", "evi eve evde evden evin evle evler evimiz evlerinden"),
        ("noun", "araba", "arabayı arabanın arabam arabası arabasına arabayla"),
        ("noun", "kitap", "kitabı kitapta kitaplar kitabımız kitapla"),
        ("noun", "çocuk", "çocuğu çocuktan"),
        ("noun", "ahenk", "ahengi"),
        ("noun", "psikolog", "psikoloğu psikologlar"),
        ("noun", "burun burnu", "burnu burna burunda burunlar burnumuz"),
        ("noun", "hak hakkı", "hakkı hakkında haktan haklar"),
        ("noun", "saat saati", "saate saatte saatler saatimiz"),
        ("noun", "su suyu", "suyu suyun suyum suda sular suyla"),
        ("noun", "cami camisi/camii", "camiye camisinde camiinde"),
        ("compound", "buzdolabı buzdolap", "buzdolabına buzdolapları buzdolabım"),
        ("name", "Zonguldak", "Zonguldak'a Zonguldak'ta"),
        ("name", "Google ıl", "Google'a Google'da"),
        ("name", "Beyoğlu +n", "Beyoğlu'na Beyoğlu'nda"),
        ("name-head", "Bakanlık", "Bakanlığı Bakanlığı'na Bakanlığına"),
        ("numeral", "dört dördü", "dörde dördüncü dörder"),
        ("numeral", "iki", "ikinci ikişer ikimiz"),
        ("verb", "yap", "yapar yapmam yapmayız yapmazsın yapacağım yaptık yapamıyor yaptığımızı"),
        ("verb", "başla", "başlıyor başlar başlayacak başlandı başlattı başlatıldı"),
        ("verb", "söyle", "söylüyor söyleyen söylemiyor"),
        ("verb", "git gider", "gidiyor gitti gidip gidilir gitmez gidebilir"),
        ("verb", "de", "diyor diyecek diyen deyip dedi der denir"),
        ("verb", "ye", "yiyor yiyip yiyin yedi yer yedirdi"),
        ("verb", "çık cau=çıkar", "çıkardı çıkarır çıkarıldı"),
        ("verb", "ayır pass=ayrıl", "ayırdı ayrıldı"),
        ("copula", "i", "idi idim imiş ise iken"),
    ],
)
def test_expander_makes(section, line, expected):
    assert set(expected.split()) <= spellings(section, line)


@pytest.mark.parametrize(
    "text",
    [
        "[noun]\nburun kulak",
        "[noun]\nev evi eve",
        "[compound]\nbuzdolabı",
        "[verb]\ngit gelir",
        "[verb]\ngit caus=götür",
        "[listed-pronoun]\no PronType=Dem o,onu onlar",
        "[adverb]\npek çok",
    ],
)
def test_bad_line_is_named(tmp_path, text):
    path = tmp_path / "tr.txt"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(DataError, match=r"tr\.txt:2"):
        read_lexicon(path, SECTIONS)


def test_lexicon_lists_each_word_once():
    def lemma_of(section):
        return lambda fields: (section, fields[0])

    words = read_lexicon(LEXICON, {section: lemma_of(section) for section in SECTIONS})
    assert len(set(words)) == len(words) > 4000


@given(st.from_regex(r"([bdklmst][aıou]){1,3}[klnrşt]?", fullmatch=True))
def test_back_stems_take_back_suffixes(stem):
    assert set("".join(spellings("noun", stem))).isdisjoint("eiöü")


@given(
    st.from_regex(r"([bdklmst][aeıioöuü]){1,3}[çklnprt]?", fullmatch=True),
    st.sampled_from(["Person[subj]=1", "Person[subj]=2", "Person[subj]=3|Tense[cop]=Past"]),
    st.sampled_from(["Sing", "Plur"]),
)
def test_detach_undoes_attach(host, person, number):
    clitics = f"Number[subj]={number}|{person}"
    assert (host, clitics) in CONVENTIONS.detach(CONVENTIONS.attach(host, clitics))


@pytest.mark.parametrize(
    "word, target, expected",
    [
        ("ağaç", "Case=Dat", "ağaca"),
        ("saç", "Case=Acc", "saçı"),
        ("renk", "Case=Gen", "rengin"),
        ("hukuk", "Case=Dat", "hukuka"),
        ("şehirde", "Case=Dat", "şehre"),
        ("rol", "Number=Plur", "roller"),
        ("kitap", "Person[psor]=1", "kitabım"),
        ("evlerimiz", "Person[psor]=2", "evleriniz"),
        ("evinde", "Case=Abl", "evinden"),
        ("cezaevi", "Case=Loc", "cezaevinde"),
        ("diş fırçası", "Number=Plur", "diş fırçaları"),
        ("e-posta", "Case=Dat", "e-postaya"),
        ("evdeki", "Number=Plur", "evlerdeki"),
        ("öğrenciyim", "Number[subj]=Plur|Person[subj]=1", "öğrenciyiz"),
        ("küçük", "Case=Acc", "küçüğü"),
        ("güzel", "Degree=Sup", "en güzel"),
        ("ben", "Case=Dat", "bana"),
        ("onu", "Number=Plur", "onları"),
        ("kendini", "Person[psor]=1", "kendimi"),
        ("kitap", "Tense=Past", None),
        ("çünkü", "Case=Dat", None),
    ],
)
def test_nominals(tr, word, target, expected):
    assert tr.reinflect(word, target) == expected


@pytest.mark.parametrize(
    "word, target, expected",
    [
        ("Ankara", "Case=Gen", "Ankara'nın"),
        ("Kemal", "Case=Dat", "Kemal'e"),
        ("Londra’da", "Case=Abl", "Londra’dan"),
        ("İSTANBUL", "Case=Dat", "İSTANBUL'A"),
        ("ABD'de", "Case=Gen", "ABD'nin"),
        ("Ahmet", "Number=Plur", "Ahmetler"),
        ("Deniz", "Case=Dat", "Deniz'e"),
        ("Üniversitesi'nde", "Case=Abl", "Üniversitesi'nden"),
    ],
)
def test_names(tr, word, target, expected):
    assert tr.reinflect(word, target, pos="PROPN") == expected


@pytest.mark.parametrize(
    "word, target, expected",
    [
        ("aldı", AORIST, "alır"),
        ("kaybetti", AORIST, "kaybeder"),
        ("dedi", PROGRESSIVE, "diyor"),
        ("yedim", "Tense=Fut", "yiyeceğim"),
        ("gelirim", "Polarity=Neg", "gelmem"),
        ("geliyor", "Tense=Past", "geliyordu"),
        ("gelecek", "Tense=Past", "geldi"),
        ("geldi", "Evident=Nfh", "gelmiş"),
        ("geldi", "Mood=Pot|Polarity=Neg", "gelemedi"),
        ("geldi", "Mood=Imp|Person=2", "gel"),
        ("gel", PROGRESSIVE, "geliyorsun"),
        ("geldi", "VerbForm=Inf", "gelmek"),
        ("geldiğim", "Tense=Fut", "geleceğim"),
        ("gelmiştir", "Polarity=Neg", "gelmemiştir"),
        ("öldürdü", "Voice=Pass", "öldürüldü"),
        ("teşekkür etti", PROGRESSIVE, "teşekkür ediyor"),
        ("blokladı", PROGRESSIVE, "blokluyor"),
        ("değil", "Person=1", "değilim"),
        ("musun", "Tense=Past", "muydun"),
        ("geldi", "Case=Dat", None),
    ],
)
def test_verbs(tr, word, target, expected):
    assert tr.reinflect(word, target) == expected


def test_verbal_noun_keeps_its_kind(tr):
    source = f"Case=Nom|{ITS}|VerbForm=Vnoun"
    assert tr.reinflect("gelişi", "Case=Abl", source=source, pos="VERB") == "gelişinden"


@pytest.mark.parametrize(
    "feats, expected",
    [
        # BOUN
        (f"Aspect=Imp|{THIRD}|Tense=Fut", "yazacak"),
        (f"Aspect=Hab|Evident=Fh|{THIRD}|Tense=Pres", "yazardı"),
        ("Mood=Imp|Polarity=Pos|VerbForm=Conv", "yazarak"),
        ("Case=Nom|Polarity=Pos|VerbForm=Vnoun", "yazmak"),
        (f"Case=Nom|{THIRD}|VerbForm=Vnoun", "yazma"),
        (f"Aspect=Perf|{ITS}|Polarity=Pos|Tense=Past|VerbForm=Part", "yazdığı"),
        # IMST
        (f"Aspect=Perf|Mood=Ind|{THIRD}|Tense=Pqp", "yazmıştı"),
        (f"Aspect=Prog|Mood=Gen|{THIRD}|Polite=Form|Tense=Pres", "yazmaktadır"),
        (f"Aspect=Perf|Mood=Ind|{THIRD}|Tense=Past|Voice=CauPass", "yazdırıldı"),
        # Kenet
        (f"Aspect=Hab|Mood=GenPot|{THIRD}|Tense=Pres|VerbForm=Fin", "yazabilir"),
        (f"Aspect=Perf|Mood=Ind|{THIRD}|Tense=Pres|VerbForm=Fin", "yazmış"),
        # UniMorph
        ("V;IND;PST;3;SG", "yazdı"),
        ("V;COND;1;SG", "yazsam"),
        ("V;IND;FUT;NEG;DECL;NOM(1,PL)", "yazmayacağız"),
        ("V;IND;1;SG;PST;PROG;POS;INTR", "yazıyor muydum"),
        ("V;IND;2;SG;PST;POS;INTR", "yazdın mı"),
    ],
)
@pytest.mark.parametrize("lemma", ["yaz", "yazmak"])
def test_schemes(tr, lemma, feats, expected):
    assert tr.inflect(lemma, feats, "VERB") == expected


def test_infinitive_that_is_a_noun(tr):
    assert tr.inflect("yemek", "Case=Acc") == "yemeği"
    assert tr.inflect("yemek", "Tense=Past") == "yedi"


def test_predicate_noun(tr):
    assert tr.inflect("saat", "Number=Sing|Person=3|Tense=Past", "NOUN") == "saatti"
    assert tr.inflect("çocuk", "Number=Sing|Person=1", "NOUN") == "çocuğum"


@pytest.mark.parametrize(
    "right, wrong, lemma, pos, feats",
    [
        ("kitabı", "kitapı", "kitap", "NOUN", "Case=Acc|Number=Sing|Person=3"),
        ("evdeyim", "evdesin", "ev", "NOUN", "Case=Loc|Number=Sing|Person=1"),
        ("gitti", "gitdi", "git", "VERB", PAST),
        ("gelmektedir", "gelir", "gel", "VERB", f"{PROGRESSIVE}|{THIRD}"),
        ("mu", "muydu", "mi", "AUX", "Aspect=Imp|Number=Sing|Person=3|Tense=Pres"),
    ],
)
def test_score(tr, right, wrong, lemma, pos, feats):
    assert tr.score(wrong, lemma, feats, pos) < 0.5 < tr.score(right, lemma, feats, pos)


@pytest.mark.parametrize(
    "word, lemma, case, clitic",
    [
        ("evdeki", "ev", "Loc", "Clitic=Ki"),
        ("öğrenciydi", "öğrenci", "Nom", "Tense[cop]=Past"),
        ("kedi", "kedi", "Nom", ""),
        ("hattı", "hat", "Acc", ""),
    ],
)
def test_token_gets_the_clitics_that_taggers_leave_out(word, lemma, case, clitic):
    feats = f"Case={case}|Number=Sing"
    doc = Doc(spacy.blank("tr").vocab, words=[word], lemmas=[lemma], pos=["NOUN"], morphs=[feats])
    described = LANGUAGE.describe(doc[0])[1]
    assert clitic in described if clitic else described == feats
