import re
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import MorphAnalysis
from spacy.vocab import Vocab

from spacy_analogy.corpora.records import open_text
from spacy_analogy.corpora.schemes import ATOMS
from spacy_analogy.corpora.tags import to_ud

THIRD_SINGULAR = "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin"


@pytest.mark.parametrize(
    "tag",
    [
        "NOUN|Number=Plur|Case=Gen",
        "Case=Gen|POS=NOUN|Number=Plur",
        "NOUN Case=Gen, Number = Plur",
        {"Number": "Plur", "Case": "Gen", "POS": "NOUN"},
        "N;GEN;PL",
        "PL;N;GEN",
        "n;gen;pl",
        "N;GEN(PL)",
        "pos=N,case=GEN,num=PL",
        "case=genitive:number=plural",
        "case=genative:number=plural",
    ],
)
def test_every_scheme_names_a_noun_cell_alike(tag):
    assert to_ud(tag) == ("NOUN", "Case=Gen|Number=Plur")


@pytest.mark.parametrize(
    "tag",
    [
        "V;IND;PRS;3;SG",
        "V;IND;PRS;NOM(3,SG)",
        "V;ARGNO3S;IND;PRS",
        "pos=V,mood=IND,tense=PRS,per=3,num=SG",
        "person=3rd:number=singular:tense=present:mood=indicative",
    ],
)
def test_every_scheme_names_a_verb_cell_alike(tag):
    assert to_ud(tag) == ("VERB", THIRD_SINGULAR)


@pytest.mark.parametrize(
    "tag, pos, feats",
    [
        # Part of a tag stays a part.
        ("", "", ""),
        ("_", "", ""),
        ("PL", "", "Number=Plur"),
        ("PST", "", "Tense=Past"),
        ("VERB|Tense=Past", "VERB", "Tense=Past"),
        ("num=PL", "", "Number=Plur"),
        ("number=plural", "", "Number=Plur"),
        ({"Person": 3, "Case": ["Nom", "Acc"]}, "", "Case=Acc,Nom|Person=3"),
        # Verb forms.
        ("V;PST", "VERB", "Tense=Past|VerbForm=Fin"),
        ("V;NFIN", "VERB", "VerbForm=Inf"),
        ("V.PTCP;PST", "VERB", "Tense=Past|VerbForm=Part"),
        ("V;V.PTCP;PST", "VERB", "Tense=Past|VerbForm=Part"),
        ("pos=V,tense=PST", "VERB", "Tense=Past|VerbForm=Part"),
        ("type=participle:tense=past", "VERB", "Tense=Past|VerbForm=Part"),
        (
            "pos=V,tense=PST,gen=FEM,num=PL",
            "VERB",
            "Gender=Fem|Number=Plur|Tense=Past|VerbForm=Part",
        ),
        (
            "pos=V,tense=PST,num=PL,aspect=PFV",
            "VERB",
            "Aspect=Perf|Number=Plur|Tense=Past|VerbForm=Fin",
        ),
        ("V;NFIN;4;ACT", "VERB", "InfForm=4|VerbForm=Inf|Voice=Act"),
        ("V;NFIN;1;PL", "VERB", "Number=Plur|Person=1|VerbForm=Inf"),
        ("tense=conditional:mood=indicative", "VERB", "Mood=Cnd|VerbForm=Fin"),
        # Sets of values.
        ("pos=V,mood={OPT/SBJV}", "VERB", "Mood=Opt,Sub|VerbForm=Fin"),
        ("pos=V,mood={SBJV/COND}", "VERB", "Mood=Cnd,Sub|VerbForm=Fin"),
        ("N;DU/PL;MASC+FEM", "NOUN", "Gender=Fem,Masc|Number=Dual,Plur"),
        # Local cases, possessors and arguments.
        ("N;IN+ESS;SG", "NOUN", "Case=Ine|Number=Sing"),
        ("pos=N,case=ON+ESS", "NOUN", "Case=Ade,Sup"),
        ("N;ABL(PL;PSS(2,SG))", "NOUN", "Case=Abl|Number=Plur|Number[psor]=Sing|Person[psor]=2"),
        ("N;ABL;PL;PSS2S", "NOUN", "Case=Abl|Number=Plur|Number[psor]=Sing|Person[psor]=2"),
        ("N;PL;NOM(2,SG)", "NOUN", "Number=Plur|Number[subj]=Sing|Person[subj]=2"),
        ("V;NOM(1);ACC(DEF)", "VERB", "Definite=Def|Person=1|VerbForm=Fin"),
        (
            "V;ARGAC2P+ARGNO1S",
            "VERB",
            "Number=Sing|Number[obj]=Plur|Person=1|Person[obj]=2|VerbForm=Fin",
        ),
        # What UD has no name for.
        ("N;FOO;PL", "NOUN", "FOO=Yes|Number=Plur"),
        ("pos=N,alt=LGSPEC1", "NOUN", "LGSPEC1=Yes"),
        ("pos=N,case=PROL", "NOUN", "Case=Prol"),
        ("case=prolative:number=plural", "NOUN", "Case=Prolative|Number=Plur"),
        ("past", "", "past=Yes"),
    ],
)
def test_conversion(tag, pos, feats):
    assert to_ud(tag) == (pos, feats)


def test_a_morph_analysis_is_a_tag():
    assert to_ud(MorphAnalysis(Vocab(), THIRD_SINGULAR)) == ("", THIRD_SINGULAR)


@pytest.mark.parametrize(
    "tag",
    ["N;ABL(PL", "N;PL)", "(PL)", "Number=", "=Plur", "Number=Plur=Sing", "POS=Foo", "mood={IND"],
)
def test_malformed_tag_is_refused(tag):
    with pytest.raises(ValueError, match=re.escape(repr(tag))):
        to_ud(tag)


@pytest.mark.parametrize("tag", [None, ["Number=Plur"]])
def test_what_is_no_tag_is_refused(tag):
    with pytest.raises(TypeError, match="a string such as"):
        to_ud(tag)


atoms = st.sampled_from([*ATOMS, "FOO", "X+Y", "PSS1S", "ARGDA3SF", "NOM(3,SG)", "BAR(PL)", "case"])


@given(st.sampled_from(["N", "V", "ADJ"]), st.lists(atoms, max_size=6), st.randoms())
def test_order_is_free_and_the_result_converts_to_itself(pos, others, random):
    parts = [pos, *others]
    result = to_ud(";".join(parts))
    assert to_ud(";".join(random.sample(parts, len(parts)))) == result
    assert to_ud("|".join(result)) == result
    assert to_ud(result[1]) == ("", result[1])


def test_no_two_cells_of_a_real_file_convert_alike(shared_data):
    patterns = ["mirror/ryancotterell/**/*", "mirror/sigmorphon/**/*", "mirror/marfors/**/*-*"]
    patterns.append("benchmarks/tables/*-dev.tsv.gz")
    files = [path for pattern in patterns for path in shared_data.glob(pattern) if path.is_file()]
    assert len(files) > 150
    vocab, results = Vocab(), set()
    for path in files:
        with open_text(path) as stream:
            tags = set(re.findall(r"(?:^|\t)([^\t\n;=]*[;=][^\t\n]*)", stream.read(), re.MULTILINE))
        cells = defaultdict(set)
        for tag in tags:
            # The order of UniMorph's atoms means nothing.
            cells[to_ud(tag)].add(frozenset(tag.split(";")))
        assert cells, path
        assert [same for same in cells.values() if len(same) > 1] == [], path
        results.update(cells)
    for pos, feats in results:
        assert to_ud(f"{pos}|{feats}") == (pos, feats)
        assert to_ud(MorphAnalysis(vocab, feats)) == ("", feats)


@pytest.mark.parametrize(
    "gloss, atoms",
    [("1SG", "1;SG"), ("2.DU", "2;DU"), ("1PL.EXCL", "1;PL;EXCL"), ("3SG.F", "3;SG;FEM")],
)
def test_leipzig_glosses_name_person_and_number(gloss, atoms):
    assert to_ud(f"V;PST;{gloss}") == to_ud(f"V;PST;{atoms}")
