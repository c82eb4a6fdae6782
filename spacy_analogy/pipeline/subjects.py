"""What a verb takes from its subject when it goes into another tense."""

from spacy.tokens import Token

from ..corpora.features import format_feats, parse_feats
from ..languages.base import dependents
from ..languages.phrases import NOUNS, Option
from ..morphology.engine import Engine
from ..morphology.inflection import Target
from ..morphology.readings import Word
from .terms import read_options, to_word

_REACH = 3


def with_subject(engine: Engine, verb: Token, word: Word, target: Target) -> Target:
    """Add the gender that "она читает" does not show, or the person that "я читал" does not."""
    if not engine.language.past_shows_gender:
        return target
    wanted = parse_feats(target.feats)
    if wanted.keys().isdisjoint({"Mood", "Tense"}) or wanted.get("Mood") == "Imp":
        return target
    own = next(iter(read_options(engine, word)), None)
    if not own or {**own.feats, **wanted}.get("VerbForm") != "Fin":
        return target
    subject = find_subject(engine, verb)
    if not subject or subject.feats.get("Number", own.feats.get("Number")) != own.feats.get(
        "Number"
    ):
        return target
    agreement = {
        name: value
        for name, value in {"Person": "3", **subject.feats}.items()
        if name in ("Gender", "Person") and name not in own.feats and "," not in value
    }
    return target._replace(feats=format_feats(agreement | wanted))


def find_subject(engine: Engine, verb: Token) -> Option | None:
    """The parse's subject or, without a parse, a nominative shortly before the verb."""
    if verb.has_dep():
        while verb.dep_ in ("aux", "aux:pass", "conj", "cop") and not _subjects(verb):
            if verb.head == verb:
                break
            verb = verb.head
        tokens = _subjects(verb)
    else:
        tokens = list(reversed(verb.doc[max(verb.i - _REACH, 0) : verb.i]))
    for token in tokens:
        if token.is_punct:
            break
        for option in read_options(engine, to_word(token, engine.language))[:1]:
            if option.pos in (*NOUNS, "PRON") and option.feats.get("Case") == "Nom":
                return option
    return None


def _subjects(verb: Token) -> list[Token]:
    return [token for token in dependents(verb) if token.dep_.startswith("nsubj")]
