"""What `token._` and `span._` offer. Spawned workers pickle them, so all are at module level."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from spacy.tokens import Span, Token

from ..errors import NoSuchForm
from ..morphology import solving
from ..morphology.arguments import Feats, clean_target, clean_word
from ..morphology.inflection import Target
from ..morphology.judging import Verdict
from ..morphology.model import Morphology
from ..morphology.tables import InflectionTable, Subject, tables_of
from . import changes, particles
from .edits import Change
from .phrases import opens_sentence
from .slots import resolve
from .terms import to_word

T = TypeVar("T")

# The model's key and the text that the values were computed for: retokenizing can change the text.
_STAMP = "analogy_stamp"


def register() -> None:
    for name in ("validity", "analogy", "correction", "reinflections"):
        if not Token.has_extension(name):
            Token.set_extension(name, getter=partial(_get, name), setter=partial(_set, name))
    for method in (reinflect, replace_with, edit, inflect_like, paradigm):
        for kind in (Token,) if method in (inflect_like, paradigm) else (Token, Span):
            if not kind.has_extension(method.__name__):
                kind.set_extension(method.__name__, method=method)
    if not Token.has_extension(_STAMP):
        Token.set_extension(_STAMP, default=None)


def annotate(token: Token, key: str, verdict: Verdict, forms: Mapping[str, str | None]) -> None:
    data, start = _data(token), token.idx
    data["._.", _STAMP, start, None] = key, token.text
    data["._.", "validity", start, None] = verdict.validity
    data["._.", "analogy", start, None] = verdict.analogy
    if forms:
        forms = {feats: keep_opening(form, token) for feats, form in forms.items()}
        if any(forms.values()) and _has_particle(token):
            forms = {feats: reinflect(token, feats) for feats in forms}
    for name, value in (("correction", verdict.correction), ("reinflections", forms)):
        # Each entry costs time between processes, but `Doc.to_json` needs one of each name.
        if value or not token.i:
            data["._.", name, start, None] = value
        else:
            data.pop(("._.", name, start, None), None)


def notes_of(token: Token) -> tuple[Any, Any, Any, Any]:
    """The validity, analogy, correction and reinflections of a token that was just annotated."""
    get, start = _data(token).get, token.idx
    return (
        get(("._.", "validity", start, None)),
        get(("._.", "analogy", start, None)),
        get(("._.", "correction", start, None)),
        get(("._.", "reinflections", start, None), {}),
    )


def is_annotated(token: Token) -> bool:
    return bool(_data(token).get(("._.", _STAMP, token.idx, None)))


def morphology_of(token: Token) -> Morphology:
    """The model that annotated a token or, if a split made the token, the one before it."""
    for i in range(token.i, -1, -1):
        if stamp := _data(token).get(("._.", _STAMP, token.doc[i].idx, None)):
            return resolve(stamp[0])
    raise ValueError(
        f'The analogy component has not run on {token.text[:20]!r}. Use nlp.add_pipe("analogy"); '
        "to keep its values, use DocBin(store_user_data=True) or as_doc(copy_user_data=True)."
    )


def reinflect(words: Token | Span, feats: Feats, *, strict: bool = False) -> str | None:
    """A token or a phrase with `feats` changed, and with its other features and casing kept."""
    if isinstance(words, Span):
        return _text(words, _apply(changes.change_span, words, feats, "", strict))
    edits = _apply(changes.edit_token, words, feats, "", strict)
    return _text(words, Change(words.doc, tuple(edits))) if edits else None


def replace_with(words: Token | Span, lemma: str, *, strict: bool = False) -> str | None:
    """Another lemma in this token's form, or this phrase with another head."""
    change = edit(words, lemma=lemma, strict=strict)
    if change and isinstance(words, Token):
        # A verb's particle is part of the answer, wherever it stands.
        own = (e for e in change.edits if e.text and not (e.pos == "DET" and e.place != "instead"))
        moved = (
            e._replace(start=words.i, end=words.i + 1, place="after")
            if e.head == words.i and e.place == "instead"
            else e
            for e in own
        )
        change = Change(words.doc, tuple(moved))
    return _text(words, change)


def edit(
    words: Token | Span,
    feats: Feats | None = None,
    *,
    lemma: str | None = None,
    strict: bool = False,
) -> Change | None:
    """What `reinflect` and `replace_with` do, with all that must follow, for `rewrite`."""
    if feats is None and lemma is None:
        raise TypeError('Give features, such as "Number=Plur", or a new `lemma`, or both.')
    if lemma is not None and not (lemma := clean_word(lemma)):
        raise ValueError("The new lemma is empty.")
    method = changes.change_span if isinstance(words, Span) else changes.change_token
    return _apply(method, words, "" if feats is None else feats, lemma or "", strict)


def _apply(
    method: Callable[..., T], words: Token | Span, feats: Feats, lemma: str, strict: bool
) -> T | None:
    if isinstance(words, Span) and not words:
        raise ValueError("The span is empty.")
    engine = morphology_of(words if isinstance(words, Token) else words[-1]).engine
    pos, target = (
        ("", Target(""))
        if isinstance(feats, str) and not feats
        else clean_target(feats, engine.inventory)
    )
    try:
        return method(engine, words, pos, target, lemma)
    except NoSuchForm as reason:
        if not strict:
            return None
        wanted = " and ".join(filter(None, (lemma and repr(lemma), target.feats)))
        raise NoSuchForm(f"{words.text[:100]!r} has no form with {wanted}: {reason}.") from None


def _text(words: Token | Span, change: Change | None) -> str | None:
    span = words if isinstance(words, Span) else words.doc[words.i : words.i + 1]
    return change.text_of(span) if change else None


def _has_particle(token: Token) -> bool:
    return particles.find_particle(morphology_of(token).engine, token) is not None


def inflect_like(token: Token, a: str, b: str, *, strict: bool = False) -> str | None:
    """Solve a : b :: token : ?."""
    engine = morphology_of(token).engine
    word = to_word(token, engine.language)
    form = solving.solve(engine, [(clean_word(a), clean_word(b), word)])[0] if word.text else None
    if strict and form is None:
        raise NoSuchForm(f"{a} : {b} :: {token.text[:20]} : ? has no solution.")
    return keep_opening(form, token)


def paradigm(token: Token) -> InflectionTable:
    """Every form of the token's word. Raises NoSuchForm if it does not inflect."""
    engine = morphology_of(token).engine
    particle = particles.find_particle(engine, token)
    word = particle and particles.whole_verb(engine, token, particle)
    return tables_of(engine, [Subject(word or to_word(token, engine.language))], 1)[0][0]


def keep_opening(form: str | None, token: Token) -> str | None:
    """Keep the capital that opens a sentence, even if the word always has one: I, We."""
    if (
        form
        and form[0].islower()
        and token.text[0].isupper()
        and opens_sentence(token.doc, token.i)
    ):
        return morphology_of(token).engine.language.capitalize(form)
    return form


def _get(name: str, token: Token) -> Any:
    data = _data(token)
    stamp = data.get(("._.", _STAMP, token.idx, None))
    if stamp and stamp[1] != token.text:
        return None
    value = data.get(("._.", name, token.idx, None))
    if value is None and stamp and name == "reinflections":
        return {}
    # Between processes and through JSON, a tuple becomes a list.
    return tuple(value) if isinstance(value, list) else value


def _set(name: str, token: Token, value: Any) -> None:
    _data(token)["._.", name, token.idx, None] = value


def _data(token: Token) -> dict[Any, Any]:
    """Where spaCy keeps extension values. Going through `token._` is ten times slower."""
    return token.doc.user_data
