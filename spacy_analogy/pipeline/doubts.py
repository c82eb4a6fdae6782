"""The reasons for which the augmenter leaves a word alone: a change might break its sentence."""

from collections.abc import Sequence
from contextlib import suppress

from spacy.tokens import Token

from ..corpora.features import format_feats, parse_feats
from ..errors import NoSuchForm
from ..languages.base import add_features, dependents
from ..languages.phrases import LANGUAGES, NOUNS, Option, get_grammar
from ..morphology.engine import Engine
from ..morphology.hosts import Request
from ..morphology.inflection import Target
from ..morphology.readings import Word
from .changes import change_token, phrases_around
from .edits import Edit
from .subjects import with_subject
from .terms import read_options, to_word

AGREEING = ("Gender", "Number", "Person")
_SUBJECTS = ("csubj", "nsubj", "nsubjpass", "sb", "pd", "attr")
_CLAUSES = ("acl", "cop", "rc", "relcl", "app", "appos")
_OPENERS = (",", "que", "that", "which", "who")
_COPULAS = ("be", "estar", "olla", "sein", "ser", "быть")
_MOST_MODIFIERS = 3


def may_be_verb(engine: Engine, token: Token, options: Sequence[Option]) -> bool:
    """Whether the words before an untagged noun call for a verb that it may be: to book."""
    is_verb = any(option.pos == "VERB" and option.known for option in options)
    return is_verb and bool(engine.language.hint(token))


def is_settled(engine: Engine, verb: Token, options: Sequence[Option], target: Target) -> bool:
    """Whether a verb's new form is the same, whichever person or gender it may be in."""
    words = [Word(verb.text, o.lemma, o.pos, format_feats(o.feats)) for o in options]
    requests = [Request(word, with_subject(engine, verb, word, target)) for word in words]
    plans = [answer.plan for answer in engine.answer(requests)]
    wanted = [(plan.reading, cell) for plan in plans if plan for cell in plan.cells]
    return len({next(iter(own), "") for own in engine.inflector.rank(wanted)}) == 1


def depends_on_case(engine: Engine, noun: Token, target: Target, lemma: str) -> bool:
    """Whether a phrase hides a case that its new words would show: ein Auto, einen Wagen."""
    if noun.morph.get("Case", []) or engine.parts.lang not in LANGUAGES:
        return False
    found = next(phrases_around(engine, noun, is_noun=True), None)
    if not found or found[0].preposition is not None or "Case" in parse_feats(target.feats):
        return False

    def changed(feats: str, lemma: str) -> frozenset[tuple[int, str]]:
        edits = change_token(engine, noun, "", Target(feats), lemma).edits
        return frozenset(
            (e.start, e.text) for e in edits if e.text != noun.doc[e.start : e.end].text
        )

    results = set()
    for case in get_grammar(engine.parts.lang).cases:
        with suppress(NoSuchForm):
            if not changed(f"Case={case}", ""):
                results.add(changed(add_features(target.feats, f"Case={case}"), lemma))
    return len(results) > 1


def breaks_agreement(engine: Engine, noun: Token, edit: Edit) -> bool:
    """Whether a verb, a predicate or a relative pronoun may agree with what a noun was."""
    word = to_word(noun, engine.language)
    old = read_options(engine, word)[0]
    if old.pos not in NOUNS:
        return False
    after = word._replace(text=edit.text, lemma=edit.lemma or old.lemma, feats=edit.feats)
    new = next(iter(read_options(engine, after)), old)
    changed = {name for name in AGREEING if old.feats.get(name) != new.feats.get(name)}
    if noun.has_dep():
        has_clause = any(t.dep_.partition(":")[0] in _CLAUSES for t in dependents(noun))
        is_subject = noun.dep_.partition(":")[0] in _SUBJECTS
        # "School" stays singular in "school bus".
        if noun.dep_ == "compound" and "Number" in changed:
            return True
    else:
        following = [read_options(engine, Word(t.text)) for t in noun.doc[noun.i + 1 : noun.i + 2]]
        has_clause = any(t.lower_ in _OPENERS for t in noun.doc[noun.i + 1 : noun.i + 2])
        is_subject = any(
            o.cost < 2 and (o.feats.get("VerbForm") == "Fin" or o.pos in NOUNS)
            for own in following
            for o in own
        ) or (noun.morph.get("Case", []) == ["Nom"] or _follows_copula(engine, noun))
    if not get_grammar(engine.parts.lang).predicates_show_gender and not has_clause:
        changed.discard("Gender")
    return bool(changed) and (has_clause or is_subject)


def _follows_copula(engine: Engine, noun: Token) -> bool:
    for token in reversed(noun.doc[max(noun.i - _MOST_MODIFIERS - 1, 0) : noun.i]):
        options = read_options(engine, Word(token.text))[:1]
        if not any(option.pos in ("ADJ", "ADV", "DET") for option in options):
            return any(option.lemma in _COPULAS for option in options)
    return False
