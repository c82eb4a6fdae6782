import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span, SpanGroup
from spacy.training import Example
from spacy.training.initialize import init_nlp
from spacy.training.loop import train
from spacy.util import load_config_from_str, registry

from spacy_analogy.pipeline.augmenter import create_augmenter

ENGLISH = """
Mary Mary PROPN NNP Number=Sing 1 nsubj B-PERSON
saw see VERB VBD Mood=Ind|Tense=Past|VerbForm=Fin 1 ROOT O
an a DET DT Definite=Ind|PronType=Art 4 det O
old old ADJ JJ Degree=Pos 4 amod O
child child NOUN NN Number=Sing 1 obj O
in in ADP IN _ 7 case O
Central Central PROPN NNP Number=Sing 7 compound B-LOC
Park park NOUN NN Number=Sing 1 obl I-LOC
. . PUNCT . _ 1 punct O
Dogs dog NOUN NNS Number=Plur 10 nsubj O
chase chase VERB VBP Mood=Ind|Tense=Pres|VerbForm=Fin 10 ROOT O
geese goose NOUN NNS Number=Plur 10 obj O
"""
GERMAN = """
Er er PRON PPER Case=Nom|Number=Sing 1 sb O
wartet warten VERB VVFIN Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin 1 ROOT O
im in ADP APPRART Case=Dat|Gender=Neut|Number=Sing 1 mo O
alten alt ADJ ADJA Case=Dat|Degree=Pos|Gender=Neut|Number=Sing 4 nk O
Haus Haus NOUN NN Case=Dat|Gender=Neut|Number=Sing 2 nk O
. . PUNCT $. _ 1 punct O
"""


def gold(nlp, table):
    words, lemmas, pos, tags, morphs, heads, deps, ents = map(
        list, zip(*map(str.split, table.strip().split("\n")), strict=True)
    )
    spaces = [following != "." for following in [*words[1:], "."]]
    heads = list(map(int, heads))
    return Doc(
        nlp.vocab, words, spaces, lemmas=lemmas, pos=pos, tags=tags, morphs=morphs, heads=heads,
        deps=deps, ents=ents,
    )  # fmt: skip


def augmented(nlp, doc, **settings):
    augmenter = create_augmenter(**{"level": 1, "rate": 1} | settings)
    (example,) = augmenter(nlp, Example(nlp.make_doc(doc.text), doc))
    assert example.predicted.text == example.reference.text
    return example.reference


def row(token):
    return f"{token.lemma_} {token.pos_} {token.tag_} {token.morph} {token.head} {token.dep_}"


def test_annotations_follow_a_removed_article():
    nlp = spacy.blank("en")
    doc = gold(nlp, ENGLISH)
    doc.cats = {"story": 1.0}
    spans = [Span(doc, 2, 5, "WHO", kb_id="Q1"), Span(doc, 2, 3, "ARTICLE"), Span(doc, 9, 12, "S")]
    doc.spans["sc"] = SpanGroup(doc, spans=spans, attrs={"by": "rule"})
    new = augmented(nlp, doc, targets=["Number=Plur"])
    assert new.text == "Mary saw old children in Central Park. Dogs chase geese"
    assert row(new[3]) == "child NOUN NNS Number=Plur saw obj"
    assert [row(token) for token in new[4:]] == [row(token) for token in doc[5:]]
    assert [(e.text, e.label_) for e in new.ents] == [("Mary", "PERSON"), ("Central Park", "LOC")]
    assert [(s.text, s.label_, s.kb_id_) for s in new.spans["sc"]] == [
        ("old children", "WHO", "Q1"),
        ("Dogs chase geese", "S", ""),
    ]
    assert new.spans["sc"].attrs == {"by": "rule"} and new.cats == {"story": 1.0}
    assert [sentence.start for sentence in new.sents] == [0, 8]
    assert doc[4].text == "child"


def test_a_subject_keeps_its_number_and_an_object_gains_an_article():
    nlp = spacy.blank("en")
    new = augmented(nlp, gold(nlp, ENGLISH), targets=["Number=Sing"])
    assert new[9:].text == "Dogs chase a goose"
    assert row(new[11]) == "a DET DT Definite=Ind|PronType=Art goose det"


def test_verbs_and_entities():
    nlp = spacy.blank("en")
    settings = {"targets": ["Tense=Past"], "replacements": {"park": ["square"]}}
    new = augmented(nlp, gold(nlp, ENGLISH), **settings)
    assert new[6:].text == "Central Park. Dogs chased geese"
    assert (
        row(new[10])
        == "chase VERB VBD Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin chased ROOT"
    )
    new = augmented(nlp, gold(nlp, ENGLISH), keep_entities=False, **settings)
    assert new.ents[1].text == "Central Square"


def test_german_words_are_added_with_their_arcs():
    nlp = spacy.blank("de")
    new = augmented(
        nlp, gold(nlp, GERMAN), replacements={"Haus": ["Kirche"], "warten": ["anrufen"]}
    )
    assert new.text == "Er ruft in der alten Kirche an."
    assert [row(token) for token in new[2:7]] == [
        "in ADP APPR  ruft mo",
        "der DET ART Case=Dat|Definite=Def|Gender=Fem|Number=Sing|PronType=Art Kirche nk",
        "alt ADJ ADJA Case=Dat|Degree=Pos|Gender=Fem|Number=Sing Kirche nk",
        "Kirche NOUN NN Case=Dat|Gender=Fem|Number=Sing in nk",
        "an ADP PTKVZ  ruft svp",
    ]
    assert new[1].lemma_ == "rufen"


def test_what_was_not_annotated_stays_so():
    nlp = spacy.blank("en")
    words = ["We", "left", ".", "An", "ox", ".", "Ann", "fed", "it"]
    starts = [word in ("We", "An", "Ann") for word in words]
    doc = Doc(nlp.vocab, words, sent_starts=starts)
    doc.set_ents([Span(doc, 6, 7, "PERSON")], missing=[doc[:3]], default="outside")
    new = augmented(nlp, doc, targets=["Number=Plur"])
    assert [sentence.text for sentence in new.sents] == ["We left .", "Oxen .", "Ann fed it"]
    assert [token.ent_iob_ for token in new] == ["", "", "", "O", "O", "B", "O", "O"]
    assert not any(map(new.has_annotation, ["LEMMA", "POS", "TAG", "MORPH", "DEP"]))


@pytest.mark.parametrize(
    "settings, cause",
    [
        ({}, "Give the augmenter"),
        ({"targets": "Number=Plur"}, "lists"),
        ({"targets": ["Number=Plur"], "level": 2}, "from 0 to 1"),
        ({"targets": ["Number=Plural"]}, "Number=Plur"),
    ],
)
def test_bad_settings(settings, cause):
    nlp = spacy.blank("en")
    with pytest.raises(ValueError, match=cause):
        augmented(nlp, gold(nlp, ENGLISH), **settings)


CONFIG = """
[nlp]
lang = "en"
pipeline = ["tagger"]

[components]

[components.tagger]
factory = "tagger"

[corpora]

[corpora.train]

[corpora.train.augmenter]
@augmenters = "spacy_analogy.augmenter.v1"
level = 1.0
rate = 1.0
targets = ["Tense=Pres"]
replacements = {"child": ["owl"]}

[training]
max_steps = 2
eval_frequency = 2
"""


def test_spacy_train_resolves_and_uses_it(tmp_path):
    nlp = spacy.blank("en")
    path = tmp_path / "gold.spacy"
    DocBin(docs=[gold(nlp, ENGLISH)]).to_disk(path)
    config = nlp.config.merge(load_config_from_str(CONFIG))
    config["paths"] |= {"train": str(path), "dev": str(path)}
    trained = init_nlp(config)
    (example,) = registry.resolve(trained.config.interpolate()["corpora"])["train"](trained)
    assert example.reference.text.startswith("Mary sees an old owl in Central Park.")
    # Only the augmented text has this tag.
    assert "VBZ" in trained.get_pipe("tagger").labels
    train(trained, tmp_path)
    assert spacy.load(tmp_path / "model-last").pipe_names == ["tagger"]


@pytest.mark.parametrize(
    "lang, text, settings, expected",
    [
        ("en", "I want to book a flight.", {"targets": ["Number=Plur"]}, "I want to book flights."),
        ("en", "He is a good doctor.", {"targets": ["Number=Plur"]}, None),
        ("en", "I swim every day.", {"targets": ["Number=Plur"]}, None),
        ("de", "Er kauft ein neues Auto.", {"replacements": {"Auto": ["Wagen"]}}, None),
        ("de", "Er kauft das Auto.", {"replacements": {"Auto": ["Uhr"]}}, "Er kauft die Uhr."),
        (
            "de",
            "Er wirbt für das Auto.",
            {"replacements": {"Auto": ["Zug"]}},
            "Er wirbt für den Zug.",
        ),
        ("ru", "Она читает.", {"targets": ["Tense=Past"]}, "Она читала."),
        ("ru", "Читает Анна.", {"targets": ["Tense=Past"]}, None),
    ],
)
def test_bare_text_is_changed_only_where_it_stays_right(lang, text, settings, expected):
    nlp = spacy.blank(lang)
    assert augmented(nlp, nlp(text), **settings).text == (expected or text)


def test_a_replacement_may_name_its_part_of_speech():
    nlp = spacy.blank("en")
    replacements = {"chase/VERB": ["follow"], "child/VERB": ["mother"]}
    new = augmented(nlp, gold(nlp, ENGLISH), replacements=replacements)
    assert new.text == "Mary saw an old child in Central Park. Dogs follow geese"
