"""Changes to the tokens of a Doc, and the words and spaces that they leave."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from spacy.tokens import Doc, Span, Token

from ..corpora.features import format_feats, parse_feats
from ..languages.phrases import Features


class Edit(NamedTuple):
    """New text for the tokens from `start` to `end`, or a word to add beside them."""

    start: int
    end: int
    text: str
    """Empty to remove the tokens."""
    lemma: str = ""
    """Like `pos` and `feats`, it is empty if it stays as it was."""
    pos: str = ""
    feats: str = ""
    place: Literal["before", "instead", "after"] = "instead"
    head: int = -1
    """The token that an added word depends on."""


@dataclass(frozen=True)
class Change:
    """Edits that belong together, such as a noun's and its article's. `rewrite` applies them."""

    doc: Doc = field(repr=False)
    edits: tuple[Edit, ...]

    def text_of(self, span: Span) -> str:
        """The span after the change."""
        inside = [edit for edit in self.edits if edit.start < span.end and edit.end > span.start]
        # A verb's new particle is of no use without it.
        inside += [
            edit._replace(start=span.end - 1, end=span.end)
            for edit in self.edits
            if edit.place == "after" and span.start <= edit.head < span.end <= edit.start
        ]
        start = min([span.start, *(edit.start for edit in inside)])
        end = max([span.end, *(edit.end for edit in inside)])
        slots = lay_out(self.doc[start:end], inside)
        return "".join(slot.text + slot.space for slot in slots[:-1]) + slots[-1].text


@dataclass(slots=True)
class Slot:
    """A word of the new text, or the place of one that was removed."""

    text: str
    space: str
    tokens: range
    """Those that it stands for; none if it was added."""
    edit: Edit | None = None


def new_feats(token: Token, old: Features, new: Features) -> str:
    """A token's own features, changed as those of its reading have."""
    own = {k: v for k, v in parse_feats(str(token.morph)).items() if k in new or k not in old}
    named = (name for name in new if name in own or name not in old or "Person" in new)
    return format_feats(own | {name: new[name] for name in named})


def settle(doc: Doc, edits: Iterable[Edit]) -> list[Edit]:
    """The edits in order. Raises ValueError if two of them want other text for one token."""
    distinct = {(e.start, e.end, e.place, e.text): e for e in edits}
    added = [edit for edit in distinct.values() if edit.place != "instead"]
    replacing = [edit for edit in distinct.values() if edit.place == "instead"]
    # A word that only agrees, and keeps its spelling, gives way.
    replacing.sort(key=lambda edit: edit.text == doc[edit.start : edit.end].text)
    owners: dict[int, Edit] = {}
    for edit in replacing:
        tokens = range(edit.start, edit.end)
        rival = next((owners[i] for i in tokens if i in owners), None)
        if rival is None:
            owners |= dict.fromkeys(tokens, edit)
        elif edit.text != doc[edit.start : edit.end].text:
            one, other = (
                f"{doc[e.start : e.end].text[:40]!r} (tokens {e.start}:{e.end}) to {e.text[:40]!r}"
                for e in (rival, edit)
            )
            raise ValueError(f"Two edits overlap: {one}, and {other}. Keep one of them.")
    return sorted({*owners.values()}) + added


def lay_out(span: Span, edits: Sequence[Edit]) -> list[Slot]:
    """The span after edits that do not overlap."""
    doc = span.doc
    replacing = {edit.start: edit for edit in edits if edit.place == "instead"}
    added: dict[tuple[int, str], list[Edit]] = defaultdict(list)
    for own in edits:
        added[own.start, own.place].append(own)
    slots: list[Slot] = []
    start = span.start
    while start < span.end:
        edit = replacing.get(start)
        tokens = range(start, edit.end if edit else start + 1)
        before, after = (
            [Slot(e.text, " ", range(0), e) for i in tokens for e in added.get((i, place), ())]
            for place in ("before", "after")
        )
        text = edit.text if edit else doc[start].text
        group = [*before, Slot(text, " " if text else "", tokens, edit), *after]
        last = next((slot for slot in reversed(group) if slot.text), group[-1])
        last.space = doc[tokens[-1]].whitespace_
        slots += group
        start = tokens.stop
    _mend_spaces(doc, slots)
    return slots


def _mend_spaces(doc: Doc, slots: Sequence[Slot]) -> None:
    """Leave one space or none where words went, and part "I" from the "was" that was "'m"."""
    previous = None
    gone: list[Slot] = []
    for slot in (*slots, None):
        if slot and not slot.text:
            gone.append(slot)
            continue
        if previous:
            are_words = bool(slot and previous.text[-1].isalnum() and slot.text[0].isalnum())
            if gone:
                spaces = previous.space, doc[gone[-1].tokens[-1]].whitespace_
                is_word = not all(doc[i].is_punct for own in gone for i in own.tokens)
                previous.space = min(spaces) if is_word and not are_words else max(spaces)
            elif slot and slot.tokens and are_words and doc[slot.tokens[0]].text[0] in "'’":
                previous.space = " "
        for own in gone:
            own.space = ""
        previous, gone = slot, []
