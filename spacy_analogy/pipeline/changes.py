"""From a token or a span, and what is asked of it, to all the edits that follow.

Each function raises NoSuchForm, with the reason, for a form that does not exist.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from spacy.tokens import Doc, Span, Token

from ..corpora.features import parse_feats
from ..errors import NoSuchForm
from ..languages.base import add_features
from ..languages.casing import has_vowel, is_shouted
from ..languages.phrases import LANGUAGES, NOUNS, Features, Phrase, get_grammar
from ..morphology.engine import Answer, Engine
from ..morphology.hosts import Request
from ..morphology.inflection import Target
from ..morphology.readings import Reading, Word
from . import particles
from .chunking import find_phrase
from .edits import Change, Edit, new_feats
from .phrases import Rewording, opens_sentence
from .subjects import with_subject
from .terms import to_word

_VERBAL = {"Aspect", "Mood", "Person", "Tense", "VerbForm"}
_MOST_PLAIN_COST = 5.0
"""A phrase that costs more has a word that does not fit."""


def change_token(engine: Engine, token: Token, pos: str, target: Target, lemma: str = "") -> Change:
    """Reinflect a token, replace it or both, with its particle or the words that agree with it."""
    edits = edit_token(engine, token, pos, target, lemma)
    if edits[0].pos in (*NOUNS, "ADJ") and engine.parts.lang in LANGUAGES:
        wanted = _features(target)
        if edits[0].pos in NOUNS or (lemma and not wanted):
            found = phrases_around(engine, token, is_noun=edits[0].pos in NOUNS)
            for phrase, i in islice(found, 1):
                edits = _reword(engine, token.doc, phrase, wanted, {i: lemma} if lemma else {})
    return _linked(engine, token.doc, edits)


def change_span(engine: Engine, span: Span, pos: str, target: Target, lemma: str = "") -> Change:
    """Reinflect a noun phrase, or replace its head. Of other spans, the verb changes."""
    words = [token for token in span if not (token.is_space or token.is_punct)]
    if not words:
        raise NoSuchForm("it has no word")
    if len(words) == 1:
        return change_token(engine, words[0], pos, target, lemma)
    if engine.parts.lang not in LANGUAGES:
        raise ValueError(
            f"Phrases agree in {', '.join(LANGUAGES)}, but not in {engine.parts.lang!r}. "
            "Reinflect their tokens one by one."
        )
    wanted = _features(target)
    grammar = get_grammar(engine.parts.lang)
    is_verbal = pos in ("AUX", "VERB") or wanted.keys() & _VERBAL
    found, verb = find_phrase(engine, grammar, span), _find_verb(engine, words)
    if found and (is_verbal or found[1] > _MOST_PLAIN_COST):
        # "The old house" has no verb, though one can house people.
        is_determined = any(option.pos == "DET" for option in found[0].members.values())
        is_noun = verb and is_determined and found[0].words[found[0].head].start == verb.i
        verb = verb if not is_noun and (is_verbal or verb == words[0]) else None
    elif found:
        verb = None
    if verb:
        return change_token(engine, verb, "VERB", target, lemma)
    if is_verbal or not found:
        raise NoSuchForm("it has no verb" if is_verbal else "it has no noun")
    phrase = found[0]
    _check_case(engine, span, phrase, wanted)
    edits = _reword(engine, span.doc, phrase, wanted, {phrase.head: lemma} if lemma else {})
    for conjunct in () if lemma else _conjuncts(engine, span, phrase):
        edits += _reword(engine, span.doc, conjunct, wanted, {})
    return _linked(engine, span.doc, edits)


def edit_token(
    engine: Engine, token: Token, pos: str, target: Target, lemma: str = ""
) -> list[Edit]:
    """The edit of the token itself, then any of its particle."""
    word = to_word(token, engine.language)
    if not word.pos:
        word = word._replace(pos=pos, feats=word.feats or engine.language.hint(token))
    particle = particles.find_particle(engine, token)
    whole = particle and particles.whole_verb(engine, token, particle)
    request = Request(whole or word, with_subject(engine, token, word, target))
    if len(token.doc) == 1:
        request = engine.hosts.as_noun(request)
    answer = _replacement(engine, request, lemma) if lemma else engine.answer([request])[0]
    if answer.form is None or answer.plan is None:
        raise NoSuchForm(answer.reason)
    reading, cell = answer.plan.reading, answer.plan.cells[0]
    source = next(iter(engine.read([engine.hosts.word(request.word)[0]])[0]), reading)
    old, new = (
        parse_feats(f"{r.inherent}|{c}") for r, c in ((source, source.cell), (reading, cell))
    )
    own_pos = reading.lexeme.pos if reading.lexeme else reading.pos
    text = _cased(engine, token, answer.form, is_new=bool(lemma))
    edit = Edit(token.i, token.i + 1, text, lemma, own_pos, new_feats(token, old, new))
    if not (particles.has_particles(engine) and reading.pos == "VERB"):
        return [edit]
    variants: Sequence[str] = [engine.finish(form, answer) for form in answer.ranking]
    if particle and not whole and not lemma:
        variants = particles.attach(particle.lower_, text.lower(), is_finite="Fin" in cell)
    if particle and not lemma and "Fin" not in cell:
        edit = edit._replace(lemma=reading.lemma if whole else particle.lower_ + reading.lemma)
    if lemma and cell == source.cell == "VerbForm=Inf" and not particle:
        own = source.lexeme.forms[cell] if source.lexeme else ()
        return particles.place_infinitive(token, own, variants, edit)
    if particle or any(" " in form for form in variants):
        return particles.place(engine, token, variants, edit)
    return [edit]


def _replacement(engine: Engine, request: Request, lemma: str) -> Answer:
    """`lemma` in the form of the request's word, but for the features of its target."""
    host, clitics = engine.hosts.word(request.word)
    readings = [reading for reading in engine.read([host])[0] if reading.cell]
    if not readings:
        raise NoSuchForm("it does not inflect, so it has no form to copy")
    # Without a tagger, the new lemma may be what tells a noun from a verb.
    classes = {r.pos for r in engine.analyzer.read_lemmas([Word(lemma)])[0] if r.lexeme}
    reading = next((r for r in readings if r.pos in classes), readings[0])
    pos = reading.pos
    if pos in NOUNS and pos not in classes:
        pos = next((other for other in NOUNS if other in classes), pos)
    cell = reading.cell
    if request.target.feats:
        target = engine.hosts.request(request)[0].target
        plan = engine.inflector.plan([reading], target, lacking=True)
        if isinstance(plan, str):
            raise NoSuchForm(plan)
        cell = plan.cells[0]
    target = Target(add_features(cell, clitics), whole=True)
    return engine.answer([Request(Word(lemma, pos=pos), target, is_lemma=True)])[0]


def _cased(engine: Engine, token: Token, form: str, *, is_new: bool) -> str:
    """Keep the capital that opens a sentence and, for a new word, all that is not the old one's."""
    language = engine.language
    has_capital = opens_sentence(token.doc, token.i)
    if is_new:
        host = engine.hosts.word(to_word(token, language))[0]
        for reading in engine.read([host])[0][:1]:
            if not is_shouted(token.text):
                has_capital |= reading.lemma.islower()
            elif _is_emphasis(token, reading):
                return language.shout(form)
    is_plain = form[0].islower() and (form.islower() or not is_new)
    return (
        language.capitalize(form) if has_capital and is_plain and token.text[0].isupper() else form
    )


def _is_emphasis(token: Token, reading: Reading) -> bool:
    """Whether a word in capitals is shouted, and is not an acronym such as NASA."""
    around = token.doc[max(token.i - 1, 0) : token.i + 2]
    if reading.lexeme and reading.lexeme.is_cased_as(token.text):
        return False
    is_common = reading.lexeme is not None and reading.pos != "PROPN" and has_vowel(token.text)
    return is_common or around.text.isupper()


def _features(target: Target) -> Features:
    own = parse_feats(target.feats)
    return {name: value for name, value in own.items() if value not in ("Coll", "Ptan")}


def _reword(
    engine: Engine, doc: Doc, phrase: Phrase, wanted: Features, lemmas: dict[int, str]
) -> list[Edit]:
    return Rewording(engine, get_grammar(engine.parts.lang), doc, phrase, wanted, lemmas).edits()


def phrases_around(engine: Engine, token: Token, *, is_noun: bool) -> Iterator[tuple[Phrase, int]]:
    """The phrase that a noun heads or an adjective agrees in, and the token's place in it."""
    doc, grammar = token.doc, get_grammar(engine.parts.lang)
    near = range(max(token.i - 1, 0), min(token.i + 3, len(doc)))
    for head in [token.i] if is_noun else [i for i in reversed(near) if i != token.i]:
        found = find_phrase(engine, grammar, doc[head : head + 1])
        if found and found[0].members[found[0].head].pos in NOUNS:
            for i, option in found[0].members.items():
                word = found[0].words[i]
                if (word.start, word.end) == (token.i, token.i + 1) and (
                    is_noun or option.pos == "ADJ"
                ):
                    yield found[0], i


def _find_verb(engine: Engine, words: Sequence[Token]) -> Token | None:
    """The first word that is likeliest a verb or, failing that, may be one."""
    readings = engine.read([engine.hosts.word(to_word(t, engine.language))[0] for t in words])
    ranks = {
        token: rank > 0
        for token, own in zip(words, readings, strict=True)
        for rank, reading in reversed(list(enumerate(own)))
        if reading.pos == "VERB" and (reading.lexeme or not rank)
    }
    return min(ranks, key=ranks.__getitem__, default=None)


def _check_case(engine: Engine, span: Span, phrase: Phrase, wanted: Features) -> None:
    if phrase.preposition is not None and "Case" in wanted:
        word = phrase.words[phrase.preposition]
        cases = get_grammar(engine.parts.lang).government.get(word.lower)
        if word.start >= span.start and cases and wanted["Case"] not in cases:
            raise NoSuchForm(f"{word.text!r} takes Case={' or '.join(cases)}")


def _conjuncts(engine: Engine, span: Span, phrase: Phrase) -> Iterator[Phrase]:
    """The phrases that "and" or a comma joins to this one inside the span."""
    grammar, case = get_grammar(engine.parts.lang), phrase.feats.get("Case", "")
    while True:
        after = phrase.words[max(phrase.members) + 1 :]
        joints = [word for word in after[:2] if word.pos == "CCONJ" or word.text == ","]
        if not joints or joints[0] is not after[0] or joints[-1].end >= span.end:
            return
        rest = span.doc[joints[-1].end : span.end]
        found = find_phrase(engine, grammar, rest, floor=rest.start, case=case)
        if not found or found[1] > _MOST_PLAIN_COST or found[0].preposition is not None:
            return
        phrase = found[0]
        following = phrase.words[max(phrase.members) + 1 :][:1]
        # "Das Haus, das Peter baut" goes on with a clause.
        is_clause = any(w.start < span.end and w.pos in ("AUX", "VERB") for w in following)
        if is_clause or phrase.members[phrase.head].pos not in NOUNS:
            return
        yield phrase


def _linked(engine: Engine, doc: Doc, edits: list[Edit]) -> Change:
    """Respell words for their new neighbours: "a" before "old", "can" before "n't"."""
    own = {edit.start: edit for edit in edits if edit.place == "instead"}
    changed = [edit for edit in own.values() if edit.text != doc[edit.start : edit.end].text]
    texts = {i: edit.text for i, edit in own.items()}
    texts |= {edit.start: edit.text for edit in edits if edit.place == "before"}
    for i in {edit.start + step for edit in changed for step in (-1, 0)} - {-1}:
        edit = own.get(i) or Edit(i, i + 1, doc[i].text)
        after = (texts.get(t.i, t.text) for t in doc[edit.end :] if not (t.is_space or t.is_quote))
        if (
            edit.text
            and (text := _link(engine, edit.text, next(filter(None, after), ""))) != edit.text
        ):
            own[i] = edit._replace(text=text)
    return Change(doc, (*own.values(), *(edit for edit in edits if edit.place != "instead")))


def _link(engine: Engine, text: str, following: str) -> str:
    is_loud = text.isupper() and is_shouted(following)
    known = engine.memory.with_form(following.lower()) if is_loud else ()
    is_loud = any(lexeme.lemma.islower() for lexeme in known)
    word = get_grammar(engine.parts.lang).link(
        text.lower(), following.lower() if is_loud else following
    )
    if word == text.lower() or not following:
        return text
    return word.upper() if is_loud else engine.language.recase(word, text)
