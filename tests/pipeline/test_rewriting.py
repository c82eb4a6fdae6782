import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_analogy import rewrite

FINITE = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"


@pytest.fixture(scope="module")
def de_blank():
    nlp = spacy.blank("de")
    nlp.add_pipe("analogy", config={"targets": ["VerbForm=Part"]})
    return nlp


@pytest.fixture(scope="module")
def en_blank():
    nlp = spacy.blank("en")
    nlp.add_pipe("analogy")
    return nlp


@pytest.fixture(params=["de_blank", "de_tagger"])
def german(request):
    return request.getfixturevalue(request.param)


def word(doc, text):
    return next(token for token in doc if token.text == text)


def test_whitespace_stays_and_offsets_follow():
    doc = spacy.blank("en")("The  child\tsaw an old ox.\n")
    text, offsets = rewrite(doc, {doc[2]: "children", doc[5:8]: "oxen", doc[0]: None})
    assert text == "The  children\tsaw oxen.\n"
    assert [offsets[t.idx] for t in (doc[2], doc[4], doc[8])] == [5, 14, 22]
    assert text[slice(*offsets.span(5, 10))] == "children"
    assert offsets[len(doc.text)] == len(text)


@pytest.mark.parametrize(
    "text, gone, expected",
    [
        ("an old dog", "an", "old dog"),
        ("call her up.", "up", "call her."),
        ("(an old dog)", "an", "(old dog)"),
        ("cats, dogs", ",", "cats dogs"),
        ("I don't go", "n't", "I do go"),
        ("a very old dog", "very", "a old dog"),
    ],
)
def test_removing_leaves_one_space_or_none(text, gone, expected):
    doc = spacy.blank("en")(text)
    assert str(rewrite(doc, [(word(doc, gone), "")])) == expected


@pytest.mark.parametrize(
    "text, feats, expected",
    [("I'm here", "Tense=Past", "I was here"), ("I couldn't go", "Tense=Pres", "I can't go")],
)
def test_english_clitics(en_blank, text, feats, expected):
    doc = en_blank(text)
    assert rewrite(doc, doc[1]._.edit(feats)).text == expected


WORDS = st.text("abä", min_size=1, max_size=3)


@given(st.lists(st.tuples(WORDS, st.booleans(), st.none() | st.just("") | WORDS), max_size=6))
def test_offsets_lead_to_each_word(en_blank, rows):
    doc = Doc(en_blank.vocab, words=[row[0] for row in rows], spaces=[row[1] for row in rows])
    text, offsets = rewrite(doc, [(token, row[2]) for token, row in zip(doc, rows, strict=True)])
    assert len(offsets) == len(doc.text) + 1
    assert offsets == sorted(offsets) and offsets[-1] == len(text)
    for token, (old, _, new) in zip(doc, rows, strict=True):
        start, end = offsets.span(token.idx, token.idx + len(token))
        assert text[start:end] == (old if new is None else new)
    assert rewrite(doc, []) == (doc.text, list(range(len(doc.text) + 1)))


def test_an_added_word_is_in_no_old_span(de_blank):
    doc = de_blank("Er sieht Anna.")
    text, offsets = rewrite(doc, [doc[1]._.edit(lemma="anrufen")])
    assert text == "Er ruft Anna an."
    assert text[slice(*offsets.span(9, 13))] == "Anna" and text[offsets[13]] == "."


def test_bad_edits_are_refused(en_blank):
    doc = en_blank("an old child")
    with pytest.raises(ValueError, match=r"overlap: 'an old' \(tokens 0:2\).*'old child'"):
        rewrite(doc, {doc[:2]: "a", doc[1:]: "b"})
    with pytest.raises(ValueError, match="overlap"):
        rewrite(doc, [doc[2]._.edit("Number=Plur"), (doc[2], "dog")])
    with pytest.raises(ValueError, match="another Doc"):
        rewrite(doc, {en_blank("dog")[0]: "cat"})
    with pytest.raises(ValueError, match="empty"):
        rewrite(doc, {doc[1:1]: "very"})
    with pytest.raises(TypeError, match="An edit is"):
        rewrite(doc, {1: "new"})
    # A word that only agrees, and does not change, may be edited too.
    assert rewrite(doc, [doc[2]._.edit("Number=Plur"), (doc[1], "sad")]).text == "sad children"


def test_a_verb_knows_its_particle(german):
    verb = german("Er ruft seine Mutter an.")[1]
    assert verb._.reinflect("VerbForm=Part") == "angerufen"
    assert verb._.reinflect("VerbForm=Inf") == "anrufen"
    assert verb._.reinflect("Tense=Past") == "rief"
    assert verb._.replace_with("abholen") == "holt ab"
    assert verb._.paradigm()["VerbForm=Inf"][0] == "anrufen"
    assert german("Er denkt an sie.")[1]._.reinflect("VerbForm=Part") == "gedacht"
    assert german("Er ruft an.")[1:3]._.reinflect("VerbForm=Part") == "angerufen"


def test_targets_know_the_particle_too(de_blank):
    assert de_blank("Er ruft sie an.")[1]._.reinflections == {"VerbForm=Part": "angerufen"}


@pytest.mark.parametrize(
    "text, old, feats, lemma, expected",
    [
        ("Er ruft sie an.", "ruft", "Tense=Past", None, "Er rief sie an."),
        ("Er ruft sie an.", "ruft", "VerbForm=Part", None, "Er angerufen sie."),
        ("Er ruft sie an.", "ruft", None, "abholen", "Er holt sie ab."),
        ("Er ruft sie an.", "ruft", None, "sehen", "Er sieht sie."),
        ("Er ruft den Mann, der dort wohnt, an.", "ruft", None, "abholen",
         "Er holt den Mann, der dort wohnt, ab."),
        ("Er kommt und sie ruft an.", "kommt", None, "gehen", "Er geht und sie ruft an."),
        ("Er sieht sie, weil er will.", "sieht", None, "anrufen", "Er ruft sie an, weil er will."),
        ("Er sieht sie und geht.", "sieht", None, "anrufen", "Er ruft sie an und geht."),
        ("Er sucht Äpfel, Birnen und Brot.", "sucht", None, "einkaufen",
         "Er kauft Äpfel, Birnen und Brot ein."),
        ("Er kommt.", "kommt", None, "anrufen", "Er ruft an."),
        ("Kommt er heute?", "Kommt", None, "anrufen", "Ruft er heute an?"),
        ("Ich weiß, dass er kommt.", "kommt", None, "anrufen", "Ich weiß, dass er anruft."),
        ("Der Mann, der oft kommt, ist da.", "kommt", None, "anrufen",
         "Der Mann, der oft anruft, ist da."),
        ("Ich weiß, dass er anruft.", "anruft", "Tense=Past", None, "Ich weiß, dass er anrief."),
        ("Er angerufen sie heute.", "angerufen", FINITE, None, "Er ruft sie heute an."),
        ("Er versucht anzurufen.", "anzurufen", None, "schlafen", "Er versucht zu schlafen."),
        ("Er versucht zu schlafen.", "schlafen", None, "anrufen", "Er versucht anzurufen."),
    ],
)  # fmt: skip
def test_particles_come_and_go(german, text, old, feats, lemma, expected):
    doc = german(text)
    assert rewrite(doc, [word(doc, old)._.edit(feats, lemma=lemma)]).text == expected


def test_plain_strings_move_particles_too(german):
    doc = german("Er ruft sie an.")
    assert rewrite(doc, {doc[1]: "hat", doc[3]: doc[1]._.reinflect("VerbForm=Part")}).text == (
        "Er hat sie angerufen."
    )
    assert rewrite(doc, {doc[1]: "rief"}).text == "Er rief sie an."
    assert rewrite(doc, {doc[1]: "anruft"}).text == "Er anruft sie."
    assert rewrite(doc, {doc[1]: doc[1]._.replace_with("abholen")}).text == "Er holt sie ab."
    doc = german("Er hat sie heute angerufen.")
    assert rewrite(doc, {doc[1]: "ruft an", doc[4]: ""}).text == "Er ruft sie heute an."
