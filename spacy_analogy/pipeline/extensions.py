"""What `token._` offers. All functions are at module level, as spawned workers pickle them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from spacy.tokens import Token

from ..errors import MAX_WORD_LENGTH, NoSuchForm
from ..languages import Language
from ..languages.base import add_features
from ..languages.casing import is_shouted, normalize
from ..morphology import solving
from ..morphology.arguments import Feats, clean_target, clean_word
from ..morphology.hosts import Request
from ..morphology.inflection import Target
from ..morphology.judging import Verdict
from ..morphology.model import Morphology
from ..morphology.readings import Word
from ..morphology.tables import InflectionTable, Subject, tables_of
from .slots import resolve

# The model's key and the text that the values were computed for: retokenizing can change the text.
_STAMP = "analogy_stamp"


def register() -> None:
    for name in ("validity", "analogy", "correction", "reinflections"):
        if not Token.has_extension(name):
            Token.set_extension(name, getter=partial(_get, name), setter=partial(_set, name))
    for method in (reinflect, replace_with, inflect_like, paradigm):
        if not Token.has_extension(method.__name__):
            Token.set_extension(method.__name__, method=method)
    if not Token.has_extension(_STAMP):
        Token.set_extension(_STAMP, default=None)


def to_word(token: Token, language: Language) -> Word:
    """A token and what the components before ours say of it. Too long for a word, it is empty."""
    if len(token) > MAX_WORD_LENGTH:
        return Word("")
    pos, feats = language.describe(token)
    lemma = token.lemma_
    return Word(normalize(token.text), normalize(lemma[:MAX_WORD_LENGTH]), pos, feats)


def annotate(token: Token, key: str, verdict: Verdict, forms: Mapping[str, str | None]) -> None:
    data, start = _data(token), token.idx
    data["._.", _STAMP, start, None] = key, token.text
    data["._.", "validity", start, None] = verdict.validity
    data["._.", "analogy", start, None] = verdict.analogy
    if forms:
        forms = {feats: keep_opening(form, token) for feats, form in forms.items()}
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


def morphology_of(token: Token) -> Morphology:
    """The model that annotated a token or, if a split made the token, the one before it."""
    for i in range(token.i, -1, -1):
        if stamp := _data(token).get(("._.", _STAMP, token.doc[i].idx, None)):
            return resolve(stamp[0])
    raise ValueError(
        f'The analogy component has not run on {token.text[:20]!r}. Use nlp.add_pipe("analogy"); '
        "to keep its values, use DocBin(store_user_data=True) or as_doc(copy_user_data=True)."
    )


def reinflect(token: Token, feats: Feats, *, strict: bool = False) -> str | None:
    """The token with `feats` changed, and with its other features and its casing kept."""
    morphology = morphology_of(token)
    engine = morphology.engine
    pos, target = clean_target(feats, engine.inventory)
    word = to_word(token, engine.language)
    request = Request(word._replace(pos=word.pos or pos), target)
    return keep_opening(morphology.answer([request], strict)[0].form, token)


def replace_with(token: Token, lemma: str, *, strict: bool = False) -> str | None:
    """Another lemma in this token's form."""
    morphology = morphology_of(token)
    engine, lemma = morphology.engine, clean_word(lemma)
    host, clitics = engine.hosts.word(to_word(token, engine.language))
    readings = [reading for reading in engine.read([host])[0] if reading.cell]
    if not readings:
        if strict:
            raise NoSuchForm(f"{token.text[:20]!r} does not inflect, so it has no form to copy.")
        return None
    # Without a tagger, the new lemma may be what tells a noun from a verb.
    classes = {r.pos for r in engine.analyzer.read_lemmas([Word(lemma)])[0] if r.lexeme}
    reading = next((r for r in readings if r.pos in classes), readings[0])
    pos = "NOUN" if reading.pos == "PROPN" and "NOUN" in classes else reading.pos
    request = Request(
        Word(lemma, pos=pos), Target(add_features(reading.cell, clitics), whole=True), is_lemma=True
    )
    form = morphology.answer([request], strict)[0].form
    if form is None:
        return None
    if is_shouted(token.text) and not (reading.lexeme and reading.lexeme.is_cased_as(token.text)):
        return engine.language.shout(form)
    return (
        engine.language.capitalize(form)
        if token.text[0].isupper() and reading.lemma.islower()
        else keep_opening(form, token)
    )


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
    return tables_of(engine, [Subject(to_word(token, engine.language))], 1)[0][0]


def keep_opening(form: str | None, token: Token) -> str | None:
    """Keep the capital that opens a sentence, even if the word always has one: I, We."""
    if form and form[0].islower() and token.text[0].isupper() and token.is_sent_start:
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
