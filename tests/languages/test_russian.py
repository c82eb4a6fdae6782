import re
from collections import Counter
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

import spacy_analogy
from spacy_analogy.corpora.features import format_feats, parse_feats
from spacy_analogy.corpora.rows import Row
from spacy_analogy.errors import DataError
from spacy_analogy.languages.lexicon import read_lexicon
from spacy_analogy.languages.russian import CONVENTIONS, LANGUAGE
from spacy_analogy.languages.russian.cells import AGREEMENTS, CASES, PERSONS, cell
from spacy_analogy.languages.russian.tables import SECTIONS

TABLES = read_lexicon(Path(__file__).parents[2] / "assets" / "lexicons" / "ru.txt", SECTIONS)

SINGULAR, PLURAL = ([f"Case={case}|Number={n}" for case in CASES] for n in ("Sing", "Plur"))
PRESENT, FUTURE = (
    [cell(f"Mood=Ind|Tense={tense}|VerbForm=Fin", person) for person in PERSONS]
    for tense in ("Pres", "Fut")
)
PAST = [cell("Mood=Ind|Tense=Past|VerbForm=Fin", agreement) for agreement in AGREEMENTS]
SHORT = [cell("Degree=Pos|Variant=Short", agreement) for agreement in AGREEMENTS]
PARTICIPLES = [
    f"Case=Nom|Gender=Fem|Number=Sing|Tense={tense}|VerbForm=Part|Voice={voice}"
    for voice in ("Act", "Pass")
    for tense in ("Pres", "Past")
]
CONVERBS = ["Tense=Pres|VerbForm=Conv", "Tense=Past|VerbForm=Conv"]


@pytest.fixture(scope="module")
def ru():
    return spacy_analogy.load("ru")


def first_forms(table, cells):
    return " ".join(table.forms.get(name, "-")[0] for name in cells)


@pytest.mark.parametrize(
    "lemma, cells, expected",
    [
        ("музей", SINGULAR, "музей музея музею музей музеем музее"),
        ("отец", SINGULAR, "отец отца отцу отца отцом отце"),
        ("линия", SINGULAR, "линия линии линии линию линией линии"),
        ("мать", SINGULAR, "мать матери матери мать матерью матери"),
        ("имя", SINGULAR, "имя имени имени имя именем имени"),
        ("брат", PLURAL, "братья братьев братьям братьев братьями братьях"),
        ("гражданин", PLURAL, "граждане граждан гражданам граждан гражданами гражданах"),
        ("копейка", PLURAL, "копейки копеек копейкам копейки копейками копейках"),
        ("столовая", SINGULAR, "столовая столовой столовой столовую столовой столовой"),
        ("учащийся", SINGULAR[:4], "учащийся учащегося учащемуся учащегося"),
        ("город-герой", PLURAL[1:4], "городов-героев городам-героям города-герои"),
        ("ножницы", SINGULAR[:1] + PLURAL[:2], "- ножницы ножниц"),
        ("хотеть", PRESENT, "хочу хочешь хочет хотим хотите хотят"),
        ("любить", PRESENT, "люблю любишь любит любим любите любят"),
        ("воевать", PRESENT[:3], "воюю воюешь воюет"),
        ("учиться", PRESENT, "учусь учишься учится учимся учитесь учатся"),
        ("спросить", PRESENT[:1] + FUTURE[:2], "- спрошу спросишь"),
        ("мочь", PAST, "мог могла могло могли"),
        ("читать", PARTICIPLES, "читающая читавшая читаемая читанная"),
        ("купить", PARTICIPLES + CONVERBS, "- купившая - купленная - купив"),
        ("бояться", PARTICIPLES + CONVERBS, "боящаяся боявшаяся - - боясь боявшись"),
        ("сильный", [*SHORT, "Degree=Cmp"], "силен сильна сильно сильны сильнее"),
        ("третий", [f"Case={c}|Degree=Pos|Number=Plur" for c in CASES[:2]], "третьи третьих"),
        ("какой-то", [f"Case={c}|Number=Plur" for c in CASES[:2]], "какие-то каких-то"),
    ],
)
def test_the_lexicon_expands(lemma, cells, expected):
    assert first_forms(next(t for t in TABLES if t.lemma == lemma), cells) == expected


def test_the_lexicon_is_tidy():
    assert max(Counter((t.lemma, t.pos, t.inherent) for t in TABLES).values()) == 1
    names = {name for table in TABLES for name in table.forms}
    assert all(name == format_feats(parse_feats(name)) for name in names)
    forms = {form for table in TABLES for own in table.forms.values() for form in own}
    misspelt = re.compile("[гкхжчшщ]ы|[жчшщ][яю]|й[аеиуюя]|ьь")
    assert {form for form in forms if misspelt.search(form)} == {"жюри"}


@pytest.mark.parametrize(
    "section, line, cause",
    [
        ("noun", "стол", "give a gender"),
        ("noun", "стол m plural=столы", "is not one of"),
        ("compound", "диван m кровать f", "two parts"),
        ("verb", "стол i", "no infinitive"),
        ("verb", "читать", "give the aspect"),
        ("verb", "писать i пишу", "first and third person"),
        ("adjective", "нов", "does not end in"),
        ("adjective", "новый нов", "the comparative and the superlative"),
        ("pronoun", "кто - кто,кого", "six cases"),
    ],
)
def test_a_malformed_line_is_refused(tmp_path, section, line, cause):
    (tmp_path / "ru.txt").write_text(f"[{section}]\n{line}\n", "utf-8")
    with pytest.raises(DataError, match=f"ru.txt:2.*{cause}"):
        read_lexicon(tmp_path / "ru.txt", SECTIONS)


@given(st.sampled_from([t for t in TABLES if t.lemma.endswith("ть") and t.pos == "VERB"]))
def test_the_passive_particle_comes_off_again(table):
    for name in PRESENT + PAST:
        for form in table.forms.get(name, ()):
            passive = CONVENTIONS.attach(form, "Reflex=Yes")
            assert CONVENTIONS.detach(passive) == [(form, "Reflex=Yes")]


def test_a_tagger_that_calls_the_future_of_be_a_present_is_corrected():
    vocab = spacy.blank("ru").vocab
    doc = Doc(vocab, words=["Будет", "есть"], pos=["AUX"] * 2, morphs=["Tense=Pres"] * 2)
    assert [LANGUAGE.describe(token)[1] for token in doc] == ["Tense=Fut", "Tense=Pres"]


@pytest.mark.parametrize(
    "lemma, feats, expected",
    [
        # Animacy, the second locative, the partitive and the vocative.
        ("тигр", "Case=Acc", "тигра"),
        ("шкафчик", "Case=Acc|Number=Plur", "шкафчики"),
        ("смелый", "Animacy=Anim|Case=Acc|Number=Plur", "смелых"),
        ("лес", "Case=Loc", "лесу"),
        ("коньяк", "Case=Par", "коньяку"),
        ("бог", "Case=Voc", "боже"),
        # Verbs: what is left open follows from the aspect.
        ("привезти", "Number=Sing|Person=1", "привезу"),
        ("привезти", "VerbForm=Conv", "привезя"),
        ("очутиться", "VerbForm=Conv", "очутившись"),
        ("шептать", "Mood=Imp|Number=Plur", "шепчите"),
        ("шептать", "V;IND;PST;3;SG", "шептал"),
        ("достичь", "Gender=Fem|Tense=Past", "достигла"),
        ("сжечь", "Gender=Fem|Variant=Short|VerbForm=Part|Voice=Pass", "сожжена"),
        ("управлять", "Tense=Pres|VerbForm=Part|Voice=Pass", "управляемый"),
        # Treebanks give a passive in -ся the active lemma, and a middle one its own.
        ("обсуждать", "Mood=Ind|Number=Plur|Tense=Past|Voice=Pass", "обсуждались"),
        ("радоваться", "Number=Plur|Tense=Past|Voice=Mid", "радовались"),
        ("радоваться", "Mood=Ind|Tense=Pres|Voice=Pass", "радуется"),
        # Comparison.
        ("гладкий", "Degree=Cmp", "глаже"),
        ("крупный", "Case=Gen|Degree=Sup", "крупнейшего"),
        ("интереснейший", "Case=Gen|Degree=Sup", "интереснейшего"),
        # Indeclinables, abbreviations and names.
        ("метро", "Case=Ins", "метро"),
        ("ВЦСПС", "Case=Gen", "ВЦСПС"),
        ("вуз", "Case=Loc", "вузе"),
        ("Смирнов", "Case=Ins", "Смирновым"),
        ("Смирнов", "Case=Dat|Gender=Fem", "Смирновой"),
        ("Ростов-на-Дону", "Case=Loc", "Ростове-на-Дону"),
        # Compounds, known and new.
        ("вагон-ресторан", "Case=Ins", "вагоном-рестораном"),
        ("завод-изготовитель", "Case=Dat", "заводу-изготовителю"),
        ("страна-победительница", "Case=Acc|Number=Plur", "страны-победительницы"),
        ("бизнес-модель", "Case=Ins", "бизнес-моделью"),
        # New words.
        ("вайбик", "Number=Plur", "вайбики"),
        ("тиктокерка", "Case=Gen|Number=Plur", "тиктокерок"),
        ("зашеймить", "Number=Sing|Person=1|Tense=Fut", "зашеймлю"),
        # Forms that do not exist.
        ("брюки", "Number=Sing", None),
        ("молоко", "Number=Plur", None),
        ("шептать", "Tense=Fut", None),
        ("привезти", "Tense=Pres", None),
        ("победить", "Number=Sing|Person=1|Tense=Fut", None),
        ("деревянный", "Degree=Cmp", None),
        ("вчера", "Number=Plur", None),
    ],
)
def test_inflect(ru, lemma, feats, expected):
    assert ru.inflect(lemma, feats) == expected


@pytest.mark.parametrize(
    "word, feats, expected",
    [
        ("людьми", "Number=Sing", "человеком"),
        ("написана", "VerbForm=Inf", "написать"),
        ("написанная", "Variant=Short", "написана"),
        ("занимается", "Person=1", "занимаюсь"),
        ("читает", "Case=Gen", None),
        ("него", "Case=Dat", "нему"),
        ("его", "Case=Dat", "ему"),
        ("два", "Gender=Fem", "две"),
        ("ПУШКИНА", "Case=Ins", "ПУШКИНЫМ"),
        # The answer has ё if the question has.
        ("несёт", "Person=2", "несёшь"),
        ("несет", "Person=2", "несешь"),
        ("жёлтого", "Number=Plur", "жёлтых"),
        ("желтого", "Number=Plur", "желтых"),
    ],
)
def test_reinflect(ru, word, feats, expected):
    assert ru.reinflect(word, feats) == expected


def test_the_features_of_spacys_taggers(ru):
    person = "Aspect=Imp|Mood=Ind|Number=Plur|Person=First|Tense=Pres|VerbForm=Fin|Voice=Act"
    assert ru.reinflect("лечим", "Number=Sing", source=person) == "лечу"
    assert ru.inflect("умный", "Gender=Fem|Number=Sing|StyleVariant=Short", "ADJ") == "умна"


@pytest.mark.parametrize(
    "form, lemma, feats, is_valid",
    [
        ("рукою", "рука", "Case=Ins", True),
        ("жёлтого", "желтый", "Case=Gen", True),
        ("котенка", "котёнок", "Case=Gen", True),
        ("строится", "строить", "Mood=Ind|Tense=Pres|Voice=Pass", True),
        ("строит", "строить", "Mood=Ind|Tense=Pres|Voice=Pass", False),
        ("человеков", "человек", "Case=Gen|Number=Plur", False),
        ("делов", "дело", "Case=Gen|Number=Plur", False),
    ],
)
def test_score(ru, form, lemma, feats, is_valid):
    assert (ru.score(form, lemma, feats) > 0.5) == is_valid


@pytest.mark.parametrize("word, lemma", [("находится", "находиться"), ("лет", "год")])
def test_analyze(ru, word, lemma):
    assert ru.analyze(word)[0].lemma == lemma


def test_opencorpora_words_become_tables():
    pytest.importorskip("pymorphy3", reason="needs the bundle extra")
    pytest.importorskip("wordfreq", reason="needs the bundle extra")
    from scripts.sources import opencorpora, russian

    words = [w for lemma in ("счастие", "ёлка", "петрович") for w in opencorpora.look_up(lemma)]
    tables = {table.lemma: table for table in russian.convert(words, [])}
    assert first_forms(tables["счастье"], SINGULAR[4:]) == "счастьем счастье"
    assert first_forms(tables["Петровна"], PLURAL[:2]) == "Петровны Петровен"
    assert [tables[lemma].forms[PLURAL[1]] for lemma in ("ёлка", "елка")] == [("ёлок",), ("елок",)]


@pytest.mark.parametrize(
    "row",
    [
        Row("сталь", "NOUN", "Case=Ins|Gender=Fem|Number=Sing", "сталью"),
        Row("печь", "VERB", PAST[1], "пекла"),
        Row("строить", "VERB", f"{PRESENT[2]}|Voice=Pass", "строится"),
        Row("новый", "ADJ", "Animacy=Anim|Case=Acc|Degree=Pos|Gender=Fem|Number=Plur", "новых"),
        Row("лучший", "ADJ", "Case=Dat|Degree=Sup|Number=Plur", "лучшим"),
    ],
)
def test_the_peer_is_asked_fairly(row):
    pytest.importorskip("pymorphy3", reason="needs the peer")
    from benchmarks import pymorphy_peer

    assert pymorphy_peer.inflect(*pymorphy_peer.translate(row)) == row.form
