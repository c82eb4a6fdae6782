import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_analogy.corpora.features import check_feats, format_feats, parse_feats
from spacy_analogy.corpora.tags import to_ud


@pytest.mark.parametrize(
    "text, expected",
    [
        ("", {}),
        ("_", {}),
        ("Number=Plur|Case=Nom,Acc", {"Case": "Acc,Nom", "Number": "Plur"}),
        ("Number[psor]=Sing", {"Number[psor]": "Sing"}),
        ("Case=Nom|Case=Acc", {"Case": "Acc,Nom"}),
        ("Number=|Plur||Case=Dat|=x", {"Case": "Dat"}),
    ],
)
def test_parse_feats(text, expected):
    assert parse_feats(text) == expected


def test_names_sort_without_regard_to_case():
    feats = {"NumType": "Ord", "Number": "Sing", "Case": "Nom,Acc"}
    assert format_feats(feats) == "Case=Acc,Nom|Number=Sing|NumType=Ord"


@given(st.text(alphabet="aAb=|, _", max_size=12))
def test_any_text_parses_to_something_that_round_trips(text):
    feats = parse_feats(text)
    assert parse_feats(format_feats(feats)) == feats


@pytest.mark.parametrize(
    "tag, advice",
    [
        ("Number=Plural", "did you mean Number=Plur?"),
        ("Numbr=Plur", "did you mean Number=Plur?"),
        ("number=plur", "did you mean Number=Plur?"),
        ("Number=PL", "did you mean Number=Plur?"),
        ("PLUR", "did you mean Number=Plur?"),
        ("plural", "did you mean Number=Plur?"),
        ("Mood=Subjunctive", "did you mean Mood=Sub?"),
        ("Case=Nom,Dative", "did you mean Case=Dat?"),
        ("Number[psor]=Plural", "did you mean Number[psor]=Plur?"),
        ("Declension=Week", "did you mean Declension=Weak?"),
        ("Tense=Xyz", "Tense is one of Aor, Fut, Imp, Past, Pqp, Pres"),
        ("Qqq=Zzz", "such as Case=Dat|Number=Plur"),
    ],
)
def test_unknown_feature_gets_the_nearest_right_one(tag, advice):
    with pytest.raises(ValueError) as caught:
        check_feats(parse_feats(to_ud(tag)[1]), {"Declension": {"Strong", "Weak"}})
    assert advice in str(caught.value)


@pytest.mark.parametrize(
    "feats", ["Case=Acc,Nom", "Person[psor]=3", "Derivation=Minen", "Clitic=Kin", "ExtPos=ADV"]
)
def test_ud_features_pass_but_a_misspelt_name_does_not(feats):
    check_feats(parse_feats(feats), {})
    with pytest.raises(ValueError, match="did you mean"):
        check_feats(parse_feats(feats[1:]), {})


def test_a_models_own_features_pass_for_that_model_alone():
    feats = {"LGSPEC1": "Yes", "Case": "Prolative"}
    check_feats(feats, {"LGSPEC1": ["Yes"], "Case": ["Nom", "Abl,Prolative"]})
    with pytest.raises(ValueError, match="LGSPEC1"):
        check_feats(feats, {})


@pytest.mark.parametrize("word", ["bill", "vont", "features"])
def test_a_word_in_the_place_of_features_gets_no_far_fetched_hint(word):
    with pytest.raises(ValueError, match="Write features as in Universal Dependencies"):
        check_feats({word: "Yes"}, {})
