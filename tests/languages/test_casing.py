import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_analogy.languages.casing import Casing, fold

recase = Casing().recase


@pytest.mark.parametrize(
    "form, like, expected",
    [
        ("houses", "house", "houses"),
        ("houses", "HOUSE", "HOUSES"),
        ("äpfel", "Apfel", "Äpfel"),
        ("gespielt", "Spielen", "Gespielt"),
        ("iphones", "iPhone", "iPhones"),
        ("bio-äpfel", "Bio-Apfel", "Bio-Äpfel"),
        ("us-staatsanwälte", "US-Staatsanwalt", "US-Staatsanwälte"),
        ("ngo", "NGOs", "NGO"),
        ("izmirde", "İzmir", "İzmirde"),
    ],
)
def test_recase(form, like, expected):
    assert recase(form, like) == expected


@given(st.text(alphabet="aAäÄİn-", max_size=6).filter(lambda word: not word.isupper()))
def test_a_word_gets_its_own_casing_back(word):
    assert recase(fold(word), word) == word
