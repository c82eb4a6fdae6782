import pytest
import spacy
from spacy.tokens import Doc

from spacy_analogy import ModelError, NoSuchForm


def blank(lang, **config):
    nlp = spacy.blank(lang)
    nlp.add_pipe("analogy", config=config)
    return nlp


@pytest.fixture(scope="module")
def de_blank():
    return blank("de", targets=["Number=Plur", "Tense=Past"])


@pytest.fixture(scope="module")
def en_blank():
    return blank("en")


@pytest.mark.parametrize("pipeline", ["de_blank", "de_tagger"])
def test_the_main_job(pipeline, request):
    doc = request.getfixturevalue(pipeline)("Die Kinder spielen im Garten.")
    assert doc[4]._.reinflect("Number=Plur") == "Gärten"
    assert doc[2]._.reinflect("Tense=Past") == "spielten"
    assert doc[2]._.validity > 0.9
    a, b, c, d = doc[1]._.analogy
    assert (c, d) == ("Kind", "Kinder") and b == f"{a}er" != d
    assert [doc[i]._.validity for i in (3, 5)] == [None, None]
    assert doc[1]._.paradigm()["Case=Dat|Number=Plur"] == ("Kindern",)
    assert doc[1]._.replace_with("Baum") == "Bäume"
    assert doc[2]._.replace_with("singen") == "singen"
    assert doc[4]._.inflect_like("Buch", "Büchern") == "Gärten"
    assert doc[2]._.inflect_like("gehen", "ging") == "spielte"


def test_targets_are_computed_for_every_token(de_blank):
    docs = list(de_blank.pipe(["Haus und", "", "geht"]))
    assert [token._.reinflections for doc in docs for token in doc] == [
        {"Number=Plur": "Häuser", "Tense=Past": None},
        {"Number=Plur": None, "Tense=Past": None},
        {"Number=Plur": "gehen", "Tense=Past": "ging"},
    ]


def test_annotations_before_ours_are_used(en_blank):
    doc = Doc(
        en_blank.vocab,
        words=["saw", "saw", "goed", "dog"],
        lemmas=["see", "saw", "go", "dog"],
        pos=["VERB", "NOUN", "VERB", "NOUN"],
        morphs=["Tense=Past|VerbForm=Fin", "Number=Sing|Odd=Yes", "Tense=Past", "Number=Plur"],
    )
    doc = en_blank(doc)
    assert [token._.validity for token in doc] == [1, 1, 0, 0]
    assert doc[2]._.analogy[2:] == ("go", "went")
    assert [token._.reinflect("VerbForm=Ger") for token in doc[:2]] == ["seeing", None]
    assert doc[3]._.reinflect(doc[1].morph) == "dog"


def test_replacing_keeps_the_casing(en_blank):
    doc = en_blank("Dogs chase CATS and I")
    assert [doc[i]._.replace_with("mouse") for i in (0, 2)] == ["Mice", "MICE"]
    assert doc[3]._.replace_with("mouse") is None
    with pytest.raises(NoSuchForm, match="does not inflect"):
        doc[3]._.replace_with("mouse", strict=True)
    assert doc[4]._.reinflect("Number=Plur") == "we"
    assert en_blank("I go")[0]._.reinflect("Number=Plur") == "We"


@pytest.mark.parametrize(
    "text, expected",
    [
        ("They walked home.", "walk"),
        ("She walked home.", "walks"),
        ("I was tired.", "am"),
        ("You were tired.", "are"),
    ],
)
def test_english_verbs_agree_with_their_subjects(en_tagger, text, expected):
    assert en_tagger(text)[1]._.reinflect("Tense=Pres") == expected


def test_german_adjectives_follow_their_determiners(de_tagger):
    assert de_tagger("Die kleine Katze schläft.")[1]._.reinflect("Number=Plur") == "kleinen"
    assert de_tagger("Das Haus ist alt.")[3]._.reinflect("Degree=Cmp") == "älter"


def test_odd_tokens_stop_nothing(de_blank):
    doc = de_blank(Doc(de_blank.vocab, words=["a" * 100_000, "😀", "\n", "3,5", "x@y.de", "Haus"]))
    assert [token._.validity for token in doc] == [None] * 5 + [1]
    assert [token._.reinflect("Number=Plur") for token in doc] == [None] * 5 + ["Häuser"]


def test_retokenizing_leaves_no_stale_value(en_blank):
    doc = en_blank("ice cream mice")
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:2])
    assert doc[0]._.validity is None
    assert doc[0]._.reinflect("Number=Plur") == "ice creams"
    assert doc[1]._.validity == 1


def test_clear_errors(en_blank):
    with pytest.raises(ModelError, match="spacy-analogy train FILE --lang sv"):
        blank("sv")("hus")
    with pytest.raises(ValueError, match="Number=Plur"):
        blank("en", targets=["Number=Plural"])("house")
    with pytest.raises(ValueError, match="has not run"):
        en_blank.make_doc("house")[0]._.reinflect("Number=Plur")


@pytest.mark.parametrize(
    "text, lemma, expected",
    [
        ("He quit his job.", "leave", "left"),
        ("I feel good.", "be", "am"),
        ("I walked.", "be", "was"),
    ],
)
@pytest.mark.parametrize("pipeline", ["en_blank", "en_tagger"])
def test_a_new_verb_takes_the_indicative_that_the_old_one_hides(
    pipeline, text, lemma, expected, request
):
    assert request.getfixturevalue(pipeline)(text)[1]._.replace_with(lemma) == expected


@pytest.mark.parametrize(
    "lang, text, feats, expected",
    [
        ("ru", "Мама готовит", "Tense=Past", "готовила"),
        ("ru", "Солнце не светит", "Tense=Past", "светило"),
        ("ru", "Книгу читает", "Tense=Past", "читал"),
        ("ru", "Вчера я читал", "Tense=Pres", "читаю"),
        ("ru", "Она спит, а мы смотрели", "Tense=Pres", "смотрим"),
        ("ru", "Она читает", "Tense=Past|Gender=Masc", "читал"),
        ("es", "Yo no cantaba", "Tense=Pres", "canto"),
    ],
)
def test_a_verb_in_a_new_tense_agrees_with_its_subject(lang, text, feats, expected):
    nlp = blank(lang)
    assert nlp(text)[-1]._.reinflect(feats) == expected


def test_a_parsed_subject_may_follow_its_verb():
    nlp = blank("ru")
    words, deps = ["Ужин", "варит", "и", "ест", "мама"], ["obj", "ROOT", "cc", "conj", "nsubj"]
    doc = nlp(Doc(nlp.vocab, words, heads=[1, 1, 3, 1, 1], deps=deps))
    assert [doc[i]._.reinflect("Tense=Past") for i in (1, 3)] == ["варила", "ела"]


def test_penn_tags_on_tokens_and_spans(en_blank):
    doc = en_blank("The old man can swim.")
    assert (doc[:3]._.reinflect("NNS"), doc[3]._.reinflect("VBD")) == ("The old men", "could")


def test_initials_do_not_make_their_replacement_shout(de_blank):
    assert de_blank("Er fährt einen LKW")[3]._.replace_with("Wagen") == "Wagen"
