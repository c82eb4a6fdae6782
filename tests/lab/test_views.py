import re
from html import unescape
from itertools import product

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from spacy_analogy.corpora.features import format_feats
from spacy_analogy.render.tables import layout, to_html, to_rich
from spacy_analogy.render.validity import show


@pytest.fixture(scope="module")
def nlp(en):
    nlp = spacy.blank("en")
    nlp.add_pipe("analogy").morphology = en
    return nlp


def texts(view):
    """The running text of each Doc, without the corrections above it."""
    found = re.findall(r'<div class="text"[^>]*>(.*?)</div>', str(view), re.S)
    return [unescape(re.sub(r"<rt.*?</rt>|<[^>]*>", "", text)) for text in found]


def test_a_wrong_form_has_its_correction_and_analogy(nlp):
    view = show(nlp("The childs left."))
    assert view._repr_html_() == str(view)
    assert re.findall(r'class="wrong"[^>]*>(\w+)</span><rt[^>]*>(\w+)', str(view)) == [
        ("childs", "children")
    ]
    assert ":: child : children" in str(view)


def test_docs_spans_and_lists_keep_their_whitespace(nlp):
    doc = nlp(" Two  geese\n\n\tgoed away. ")
    assert texts(show(doc)) == [doc.text]
    assert texts(show([doc[1:4], nlp(""), doc[5:6]])) == ["Two  geese", "", "goed"]


def test_everything_is_escaped(nlp):
    doc = nlp("goed <script>alert(1)</script> &amp;")
    doc[0]._.correction = "<i>"
    doc[0]._.analogy = ('"><i>', "b", "c", "d")
    assert not re.search("<script|<i>", str(show(doc)))
    assert texts(show(doc)) == [doc.text]


def test_an_unjudged_text_is_refused(nlp):
    with pytest.raises(ValueError, match="has not run"):
        show(nlp.make_doc("goed"))
    with pytest.raises(TypeError, match=r"not str\. Use show\(nlp"):
        show("goed")


VALUES = {
    "Case": ["Nom", "Sup"],
    "Degree": ["Pos", "Sup"],
    "Gender": ["Fem"],
    "Number": ["Sing", "Plur"],
    "Person[psor]": ["1"],
    "Polarity": ["Pos"],
    "VerbForm": ["Fin", "Sup"],
}
cells = st.fixed_dictionaries({}, optional={k: st.sampled_from(v) for k, v in VALUES.items()})


@given(st.sets(cells.map(format_feats)))
def test_every_cell_is_drawn_once(names):
    forms = {cell: [f"w{n}"] for n, cell in enumerate(sorted(names))}
    assert sorted(re.findall(r"<td>(w\d+)", to_html("", forms))) == sorted(
        form for (form,) in forms.values()
    )


def test_each_possessor_has_a_block():
    options = product(["Dat", "Nom"], ["Plur", "Sing"], ["Plur", "Sing"], "21")
    names = ["Case={}|Number={}|Number[psor]={}|Person[psor]={}".format(*o) for o in options]
    blocks = layout([*names, "Case=Nom|Number=Sing", "Case=Dat|Number=Sing"])
    titles = ["", "psor: 1 Sing", "psor: 1 Plur", "psor: 2 Sing", "psor: 2 Plur"]
    assert [block.title for block in blocks] == titles
    assert blocks[1].columns == ["Sing", "Plur"]
    assert [label for label, _ in blocks[1].rows] == ["Nom", "Dat"]


def test_a_value_of_two_features_is_named():
    blocks = layout(["Aspect=Imp|Mood=Ind", "Aspect=Imp|Mood=Imp", "Connegative=Yes"])
    labels = [label for label, _ in blocks[0].rows]
    assert labels == ["Ind Aspect=Imp", "Mood=Imp Aspect=Imp", "Connegative"]


def test_a_narrow_terminal_loses_no_letter():
    console = Console(width=24)
    with console.capture() as capture:
        console.print(to_rich("", {"Number=Sing": ["x" * 30], "Number=Plur": ["y" * 30]}))
    assert (capture.get().count("x"), capture.get().count("y")) == (30, 30)
