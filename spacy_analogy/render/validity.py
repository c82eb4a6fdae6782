"""Text coloured by validity, as displaCy colours entities."""

from collections.abc import Iterable
from typing import NamedTuple

from spacy.tokens import Doc, Span, Token

from .environment import TEMPLATES

_WRONG = 0.5
_DOUBTFUL = 0.8


class ValidityView:
    """It draws itself in notebooks. `str` gives the HTML, which needs no script or style sheet."""

    def __init__(self, html: str) -> None:
        self._html = html

    def __str__(self) -> str:
        return self._html

    _repr_html_ = __html__ = __str__


class _Word(NamedTuple):
    text: str
    space: str
    validity: float | None
    correction: str | None
    analogy: str

    @property
    def level(self) -> str:
        if self.validity is None:
            return ""
        if self.validity < _WRONG:
            return "wrong"
        return "doubtful" if self.validity < _DOUBTFUL else "valid"


def show(docs: Doc | Span | Iterable[Doc | Span]) -> ValidityView:
    """Colour each word by `token._.validity`, with the correction and analogy of each wrong one.

    The analogy component must have run on `docs`.
    """
    texts = [docs] if isinstance(docs, Doc | Span | str) else docs
    template = TEMPLATES.get_template("validity.html")
    return ValidityView(template.render(texts=[_words(text) for text in texts]))


def _words(text: Doc | Span) -> list[_Word]:
    if not isinstance(text, Doc | Span):
        raise TypeError(
            f"Expected a Doc or a Span, not {type(text).__name__}. Use show(nlp(text))."
        )
    if len(text) and not _is_annotated(text.doc):
        raise ValueError('The analogy component has not run on this. Use nlp.add_pipe("analogy").')
    words = []
    for token in text:
        validity, analogy = token._.validity, token._.analogy
        written = "{} : {} :: {} : {}".format(*analogy) if analogy else ""
        words.append(_Word(token.text, token.whitespace_, validity, token._.correction, written))
    if words and isinstance(text, Span):
        words[-1] = words[-1]._replace(space="")
    return words


def _is_annotated(doc: Doc) -> bool:
    """Without this check, a text that nothing has judged would look free of errors."""
    return Token.has_extension("validity") and any(
        ("._.", "validity", token.idx, None) in doc.user_data for token in doc
    )
