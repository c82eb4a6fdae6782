import pytest
import spacy
from spacy.tokens import Doc

SENTENCES = [
    ("en", "The childs goed home.", {"childs": "children", "goed": "went"}),
    ("en", "This one is gooder than the others.", {"gooder": "better"}),
    ("en", "He stoped at the boxs.", {"stoped": "stopped", "boxs": "boxes"}),
    ("de", "Der Hund gehte ins Haus.", {"gehte": "ging"}),
    ("de", "Er hat einen Brief geschreibt.", {"geschreibt": "geschrieben"}),
    ("de", "Er muß die grosse Strasse bauen.", {}),
]


@pytest.mark.parametrize("is_tagged", [False, True])
@pytest.mark.parametrize("lang, text, expected", SENTENCES)
def test_wrong_forms_are_found_and_corrected(lang, text, expected, is_tagged, request):
    if is_tagged:
        nlp = request.getfixturevalue(f"{lang}_tagger")
    else:
        nlp = spacy.blank(lang)
        nlp.add_pipe("analogy")
    assert {token.text: token._.correction for token in nlp(text) if token._.correction} == expected


@pytest.mark.parametrize(
    "lang, word, right",
    [("en", "citys", "cities"), ("es", "lápizes", "lápices"), ("es", "luzes", "luces")],
)
def test_a_common_ending_on_the_wrong_kind_of_stem_is_an_error(lang, word, right):
    nlp = spacy.blank(lang)
    nlp.add_pipe("analogy")
    assert nlp(word)[0]._.correction == right


def test_features_are_trusted_unless_they_have_the_wrong_gender():
    nlp = spacy.blank("de")
    nlp.add_pipe("analogy")
    morphs = [f"Case=Nom|Gender={gender}|Number=Sing" for gender in ("Masc", "Fem")]
    doc = Doc(nlp.vocab, ["Bäume"] * 2, lemmas=["Baum"] * 2, pos=["NOUN"] * 2, morphs=morphs)
    assert [token._.validity for token in nlp(doc)] == [0, 1]
