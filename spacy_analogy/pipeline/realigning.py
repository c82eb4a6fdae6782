"""Make the Doc that edits leave, with the annotations of the old one."""

import copy
import re
from collections.abc import Iterable, Sequence

from spacy.tokens import Doc, Span, SpanGroup, Token

from ..corpora.features import parse_feats
from ..languages.phrases import Grammar
from .edits import Edit, Slot, lay_out

# The labels of added words in Universal Dependencies, and in TIGER.
_LABELS = {"ADP": ("compound:prt", "svp"), "DET": ("det", "nk"), "PART": ("mark", "pm")}
_TIGER = frozenset({"ag", "mnr", "mo", "nk", "oa", "oc", "sb", "svp"})


def split_edits(doc: Doc, edits: Iterable[Edit]) -> list[Edit]:
    """Give each token of a hyphenated word its own edit, where the new word has as many parts."""
    found = []
    for edit in edits:
        parts = re.split("(-)", edit.text)
        if len(parts) == edit.end - edit.start > 1:
            for i, part in enumerate(parts, edit.start):
                feats = edit.feats if part != doc[i].text else ""
                found.append(Edit(i, i + 1, part, feats=feats))
        else:
            found.append(edit)
    return found


def apply_edits(doc: Doc, edits: Sequence[Edit], grammar: Grammar) -> Doc:
    """Each edit is of one token, and removes none that another depends on."""
    slots = [slot for slot in lay_out(doc[:], edits) if slot.text]
    places = {slot.tokens[0]: i for i, slot in enumerate(slots) if slot.tokens}
    sources = [doc[_source(slot)] for slot in slots]
    tree: dict[str, list] = {}
    if doc.has_annotation("DEP"):
        is_tiger = any(token.dep_ in _TIGER for token in doc)
        arcs = [_arc(slot, doc, is_tiger=is_tiger) for slot in slots]
        tree["heads"] = [places[head] if label else None for head, label in arcs]
        tree["deps"] = [label or None for _, label in arcs]
    else:
        tree["sent_starts"] = _sentence_starts(doc, slots)
    words, spaces = [slot.text for slot in slots], [bool(slot.space) for slot in slots]
    new = Doc(doc.vocab, words=words, spaces=spaces, **tree)  # type: ignore[arg-type]
    for token, slot, source in zip(new, slots, sources, strict=True):
        _describe(token, slot, source, grammar)
    _copy_spans(doc, new, slots, places)
    new.cats = dict(doc.cats)
    # Values under a token's offset would land on other tokens.
    new.user_data = {
        key: copy.deepcopy(value)
        for key, value in doc.user_data.items()
        if not (isinstance(key, tuple) and key[0] == "._." and key[2] is not None)
    }
    return new


def _source(slot: Slot) -> int:
    """The token that a word was or, if it was added, depends on."""
    return slot.edit.head if slot.edit and not slot.tokens else slot.tokens[0]


def _arc(slot: Slot, doc: Doc, *, is_tiger: bool) -> tuple[int, str]:
    source = doc[_source(slot)]
    if slot.edit and not slot.tokens:
        return source.i, _LABELS[slot.edit.pos][is_tiger] if source.has_dep() else ""
    return source.head.i, source.dep_


def _sentence_starts(doc: Doc, slots: Sequence[Slot]) -> list[bool | None]:
    """A sentence starts at the first word that is left of it, or that was put before it."""
    starts: list[bool | None] = []
    seen = -1
    for slot in slots:
        i = slot.edit.start if slot.edit else slot.tokens[0]
        marks = [token.is_sent_start for token in doc[seen + 1 : i + 1]]
        unknown = None if doc[min(i + 1, len(doc) - 1)].is_sent_start is None else False
        starts.append(True if any(marks) else marks[-1] if marks else unknown)
        seen = i
    return starts


def _describe(token: Token, slot: Slot, source: Token, grammar: Grammar) -> None:
    """Annotate what was annotated, and nothing else."""
    edit = slot.edit or Edit(0, 0, "")
    is_added = not slot.tokens
    if source.lemma:
        token.lemma_ = edit.lemma or source.lemma_
    # Which verbs are auxiliaries, and the like, is the treebank's to say.
    is_same_class = not is_added and not {edit.pos, source.pos_} <= {"NOUN", "PROPN"}
    pos = source.pos_ if source.pos and (is_same_class or not edit.lemma) else edit.pos
    if source.pos:
        token.pos_ = pos
    if source.has_morph():
        token.set_morph(edit.feats if edit.feats or is_added else source.morph)  # type: ignore[attr-defined]
    if source.tag:
        is_new = is_added or (edit.feats and edit.text != source.text)
        feats = parse_feats(edit.feats)
        token.tag_ = grammar.retag(source.tag_, pos, feats) if is_new else source.tag_
    if slot.tokens and slot.text == source.text:
        token.norm_ = source.norm_


def _copy_spans(doc: Doc, new: Doc, slots: Sequence[Slot], places: dict[int, int]) -> None:
    def moved(span: Span) -> list[Span]:
        own = [places[i] for i in range(span.start, span.end) if i in places]
        if not own:
            return []
        start = own[0]
        # A phrase takes in its new article.
        before = slots[start - 1] if start else None
        if before and before.edit and not before.tokens and before.edit.pos == "DET":
            start -= span.start <= before.edit.head < span.end and span not in entities
        return [Span(new, start, own[-1] + 1, span.label_, kb_id=span.kb_id_, span_id=span.id_)]

    entities = set(doc.ents)
    if doc.has_annotation("ENT_IOB"):
        unknown = [i for i, slot in enumerate(slots) if not doc[_source(slot)].ent_iob]
        ents = [span for old in doc.ents for span in moved(old)]
        covered = {token.i for span in ents for token in span}
        missing = [new[i : i + 1] for i in unknown if i not in covered]
        new.set_ents(ents, missing=missing, default="outside")
    for name, group in doc.spans.items():
        spans = [span for old in group for span in moved(old)]
        new.spans[name] = SpanGroup(new, name=name, attrs=copy.deepcopy(group.attrs), spans=spans)
