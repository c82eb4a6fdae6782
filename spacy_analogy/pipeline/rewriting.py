"""Apply edits to the text of a Doc."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from spacy.tokens import Doc, Span, Token

from ..morphology.readings import Word
from . import particles
from .edits import Change, Edit, Slot, lay_out, settle
from .extensions import is_annotated, morphology_of
from .terms import read_options

Pair = tuple[Token | Span, str | None]


class Offsets(list[int]):
    """For each old character offset, up to and including the text's length, the new one.

    An offset inside a word that changed stays inside that word.
    """

    def __init__(self, starts: Iterable[int], ends: Sequence[int]) -> None:
        super().__init__(starts)
        self._ends = ends

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The new place of `text[start:end]`, without words that were added beside it."""
        if not 0 <= start <= end < len(self):
            raise IndexError(f"{start}:{end} is not in a text of {len(self) - 1} characters.")
        return self[start], max(self[start], self._ends[end]) if end > start else self[start]


class Rewritten(NamedTuple):
    text: str
    offsets: Offsets

    def __str__(self) -> str:
        return self.text


def rewrite(
    doc: Doc, edits: Mapping[Token | Span, str | None] | Iterable[Change | Pair | None] | Change
) -> Rewritten:
    """The text of `doc` after the edits, with its whitespace kept, and where old offsets now are.

    An edit is what `token._.edit` or `span._.edit` returns, or a token or span with its new text.
    An empty text removes the words. None, for a form that does not exist, changes nothing. Raises
    ValueError if two edits overlap.
    """
    if not isinstance(doc, Doc):
        raise TypeError(f"Expected a Doc, not {type(doc).__name__}.")
    items = edits.items() if isinstance(edits, Mapping) else edits
    own = [
        edit
        for item in ([items] if isinstance(items, Change) else items)
        for edit in _read(doc, item)
    ]
    # A particle that the caller has edited is the caller's business.
    named = {i for edit in own if edit.head < 0 for i in range(edit.start, edit.end)}
    own = [e for e in own if e.head < 0 or e.place != "instead" or e.start not in named]
    return _render(doc, lay_out(doc[:], settle(doc, own)))


def _read(doc: Doc, item: Change | Pair | None) -> Iterator[Edit]:
    if item is None:
        return
    if isinstance(item, Change):
        _check_doc(doc, item.doc)
        yield from item.edits
        return
    words, text = item if isinstance(item, tuple | list) and len(item) == 2 else (None, None)
    if not isinstance(words, Token | Span) or not isinstance(text, str | None):
        raise TypeError(
            f"An edit is a token or span and a str, or what `._.edit` returns, not {item!r}."
        )
    _check_doc(doc, words.doc)
    span = words if isinstance(words, Span) else doc[words.i : words.i + 1]
    if not span:
        raise ValueError(f"The span at token {span.start} is empty, so it has no text to replace.")
    if text is not None:
        edit = Edit(span.start, span.end, text)
        yield from _with_particle(span[0], edit) if len(span) == 1 and text else [edit]


def _check_doc(doc: Doc, other: Doc) -> None:
    if other is not doc:
        raise ValueError(f"An edit is of another Doc, which begins {other[:5].text!r}.")


def _with_particle(token: Token, edit: Edit) -> list[Edit]:
    """A German verb's token stands for the whole verb: "angerufen" takes the "an" away."""
    if not is_annotated(token) or not particles.has_particles(
        engine := morphology_of(token).engine
    ):
        return [edit]
    old = particles.find_particle(engine, token)
    verbs, own = (
        {
            o.lemma
            for o in read_options(engine, Word(text.lower()))
            if o.pos in ("AUX", "VERB") and o.known
        }
        for text in (edit.text, token.text)
    )
    is_joined = old is not None and edit.text.lower().startswith(old.lower_)
    if not (verbs or is_joined) or (verbs & own and " " not in edit.text):
        return [edit]
    if not old and (" " not in edit.text or not own):
        return [edit]
    verb, *rest = particles.place(engine, token, [edit.text], edit)
    return [verb._replace(text=edit.text.partition(" ")[0]), *rest]


def _render(doc: Doc, slots: Sequence[Slot]) -> Rewritten:
    starts: list[int] = []
    ends = [0]
    place = 0
    for slot in slots:
        end = place + len(slot.text)
        if slot.tokens:
            first, last = doc[slot.tokens[0]], doc[slot.tokens[-1]]
            length = last.idx + len(last) - first.idx
            starts += (min(place + i, max(end - 1, place)) for i in range(length))
            ends += (
                *(min(place + i, end) for i in range(1, length)),
                end if slot.text else ends[-1],
            )
            if last.whitespace_:
                starts.append(end)
                ends.append(end + len(slot.space))
        place = end + len(slot.space)
    return Rewritten("".join(s.text + s.space for s in slots), Offsets([*starts, place], ends))
