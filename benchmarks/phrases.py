"""Attributive adjectives of a treebank, inflected by the component through their phrases."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import conllu
import spacy
from conllu.models import Token
from spacy.language import Language
from spacy.tokens import Doc

from spacy_analogy.corpora.features import format_feats, parse_feats
from spacy_analogy.corpora.rows import Row
from spacy_analogy.corpora.treebanks import read_treebank
from spacy_analogy.morphology.model import Morphology
from spacy_analogy.pipeline.component import Reinflector

_NAMED = ("Case", "Degree", "Gender", "Number")


def through_phrases(
    morphology: Morphology, path: Path, rows: Sequence[Row], forms: Sequence[str | None]
) -> list[str | None]:
    """`forms`, with those of attributive adjectives made by `span._.edit` instead.

    `rows` are those of the treebank at `path`, in order; any may be left out. In each sentence
    every such adjective is first replaced by its lemma, so that no ending can be copied. Its phrase
    is then put into the adjective's gold case, number and degree.
    """
    nlp = spacy.blank(morphology.lang)
    component = nlp.add_pipe("analogy")
    assert isinstance(component, Reinflector)
    component.morphology = morphology
    scored = {row for row in read_treebank(path)[0] if row.pos == "ADJ"}
    answers = (answer for words in _sentences(path) for answer in _answers(nlp, words, scored))
    result = list(forms)
    for i, row in enumerate(rows):
        if row.pos == "ADJ":
            is_attribute, form = next((a, f) for own, a, f in answers if own == row)
            result[i] = form if is_attribute else forms[i]
    return result


def _sentences(path: Path) -> Iterator[list[Token]]:
    parsers = {"feats": lambda line, i: line[i]}
    with path.open(encoding="utf-8") as stream:
        for sentence in conllu.parse_incr(stream, field_parsers=parsers):
            yield [word for word in sentence if isinstance(word["id"], int)]


def _row(word: Token) -> Row:
    feats = format_feats(parse_feats(word["feats"]))
    return Row(word["lemma"].replace("#", ""), word["upos"], feats, word["form"], word["feats"])


def _noun(words: Sequence[Token], i: int) -> int | None:
    """The noun after a declined adjective that it modifies or, if there is none, the adjective."""
    if words[i]["upos"] != "ADJ" or "Case=" not in words[i]["feats"]:
        return None
    head = i
    while words[head]["upos"] == "ADJ" and words[head]["deprel"] in ("amod", "conj"):
        head = words[head]["head"] - 1
    return head if head > i and words[head]["upos"] in ("NOUN", "PROPN") else i


def _answers(
    nlp: Language, words: Sequence[Token], scored: set[Row]
) -> Iterator[tuple[Row, bool, str | None]]:
    """Each adjective, whether it is attributive, and if so the form that its phrase gives it."""
    nouns = {i: noun for i in range(len(words)) if (noun := _noun(words, i)) is not None}
    doc = Doc(
        nlp.vocab,
        words=[w["lemma"] if i in nouns else w["form"] for i, w in enumerate(words)],
        lemmas=[word["lemma"] for word in words],
        pos=[word["upos"] for word in words],
        morphs=[word["feats"] for word in words],
        heads=[word["head"] - 1 if word["head"] else i for i, word in enumerate(words)],
        deps=[word["deprel"] for word in words],
    )
    doc = nlp(doc) if nouns else doc
    for i, row in enumerate(map(_row, words)):
        if row not in scored:
            continue
        change = None
        if i in nouns:
            own = parse_feats(row.feats)
            change = doc[i : nouns[i] + 1]._.edit({k: own[k] for k in _NAMED if k in own})
        yield row, i in nouns, change and change.text_of(doc[i : i + 1])
