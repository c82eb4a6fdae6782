"""German verbs whose particle stands apart: "ruft sie an", but "anruft" and "angerufen"."""

from collections.abc import Iterator, Sequence

from spacy.tokens import Span, Token

from ..corpora.features import format_feats
from ..languages.base import dependents
from ..languages.casing import is_shouted
from ..languages.german import clauses
from ..morphology.engine import Engine
from ..morphology.readings import Word
from .edits import Edit
from .terms import read_options, to_word

_REACH = 60
"""Tokens between a verb and its particle, at most."""
_MARKS = frozenset(",;:.!?()–—…")
_STOPS = frozenset(";:.!?…")
_LABELS = ("compound:prt", "svp")


def has_particles(engine: Engine) -> bool:
    return engine.parts.lang == "de"


def find_particle(engine: Engine, verb: Token) -> Token | None:
    """The particle that the parse gives a verb, or else one that ends its clause and suits it."""
    if not has_particles(engine):
        return None
    later = (t for t in dependents(verb) if t.i > verb.i)
    if particle := next((t for t in later if t.dep_ in _LABELS and t.is_alpha), None):
        return particle
    if verb.pos_ not in ("", "AUX", "VERB") or not _may_be_finite(engine, verb):
        return None
    for stretch in _clause(engine, verb):
        for token in stretch:
            after = token.nbor().lower_ if token.i + 1 < len(token.doc) else ""
            is_last = token == stretch[-1] or after in ("als", "wie") or token.nbor().is_quote
            if token.tag_ == "PTKVZ" or (is_last and _is_listed(engine, verb, token.lower_)):
                return token
    return None


def whole_verb(engine: Engine, verb: Token, particle: Token) -> Word | None:
    """The verb and its particle as one word, if the model knows that word."""
    if not _is_listed(engine, verb, particle.lower_):
        return None
    word = to_word(verb, engine.language)
    # "Ruft" alone is likelier a statement than a command, which "ruft an" would not show.
    finite = (o.feats for o in read_options(engine, word) if o.feats.get("VerbForm") == "Fin")
    feats = format_feats(next(finite, {})) or word.feats
    return Word(f"{word.text.lower()} {particle.lower_}", pos="VERB", feats=feats)


def attach(particle: str, form: str, *, is_finite: bool) -> list[str]:
    """The variants of a new particle verb, from a form of its base."""
    return [particle + form, f"{form} {particle}"] if is_finite else [particle + form]


def place(engine: Engine, verb: Token, variants: Sequence[str], edit: Edit) -> list[Edit]:
    """Put in the variant that suits the verb's place, and move, change or remove the particle.

    `edit` has the verb's new lemma and features.
    """
    old = find_particle(engine, verb)
    split = next((form for form in variants if " " in form), None)
    joined = next((form for form in variants if " " not in form), None)
    is_apart = split and (old or not joined or not _stands_last(engine, verb))
    text, _, particle = ((split if is_apart else joined) or "").partition(" ")
    if is_shouted(verb.text):
        text, particle = text.upper(), particle.upper()
    elif verb.text[0].isupper():
        text = engine.language.capitalize(text)
    # Treebanks leave a separate particle out of the lemma.
    edits = [edit._replace(text=text, lemma=edit.lemma.removeprefix(particle.lower()))]
    if old:
        if particle.lower() != old.lower_:
            edits.append(Edit(old.i, old.i + 1, particle, particle.lower(), head=verb.i))
    elif particle:
        last = _clause_end(engine, verb)
        edits.append(Edit(last, last + 1, particle, particle.lower(), "ADP", "", "after", verb.i))
    return edits


def place_infinitive(verb: Token, old: Sequence[str], new: Sequence[str], edit: Edit) -> list[Edit]:
    """Keep the zu of "zu sagen" or "anzurufen". `old` and `new` are two verbs' infinitives."""
    inner = [next((f for f in own[1:] if len(f) == len(own[0]) + 2), None) for own in (old, new)]
    is_inside = verb.lower_ == (inner[0] or "").lower()
    before = verb.nbor(-1) if verb.i and verb.nbor(-1).lower_ == "zu" else None
    if inner[1] and (is_inside or before):
        removed = [Edit(before.i, verb.i, "")] if before and not is_inside else []
        return [edit._replace(text=inner[1]), *removed]
    if is_inside:
        return [edit, Edit(verb.i, verb.i + 1, "zu", "zu", "PART", "", "before", verb.i)]
    return [edit]


def _is_listed(engine: Engine, verb: Token, particle: str) -> bool:
    return bool(engine.memory.with_form(f"{verb.lower_} {particle}"))


def _may_be_finite(engine: Engine, token: Token) -> bool:
    options = read_options(engine, to_word(token, engine.language)) if token.is_alpha else []
    return any(option.feats.get("VerbForm") == "Fin" for option in options)


def _is_verb(engine: Engine, token: Token) -> bool:
    """Whether a word is likely a finite verb or an infinitive."""
    options = read_options(engine, to_word(token, engine.language)) if token.is_alpha else []
    is_declined = any(option.pos == "ADJ" and option.cost < 2 for option in options)
    is_before_noun = token.i + 1 < len(token.doc) and token.nbor().is_title
    return not (is_declined and is_before_noun) and any(
        option.feats.get("VerbForm") in ("Fin", "Inf") and option.cost < 1 for option in options
    )


def _parts(token: Token) -> bool:
    return token.text in _MARKS or token.lower_ in clauses.COORDINATORS


def _stretches(verb: Token) -> Iterator[Span]:
    """The words after a verb to the end of its sentence, cut at commas and conjunctions."""
    doc, start = verb.doc, verb.i + 1
    end = min(start + _REACH, len(doc))
    end = next((t.i for t in doc[start:end] if t.is_sent_start or t.text in _STOPS), end)
    for i in range(start, end + 1):
        # "Er ruft aber an" is one clause.
        if i == end or doc[i].text in _MARKS or doc[i].lower_ in ("oder", "sowie", "und"):
            last = next((t.i + 1 for t in reversed(doc[start:i]) if not t.is_space), start)
            yield doc[start:last]
            start = i + 1


def _clause(engine: Engine, verb: Token) -> Iterator[Span]:
    """The stretches of a verb's own clause: "den Mann" and "an" around "der dort wohnt"."""
    stretches = _stretches(verb)
    yield next(stretches)
    for stretch in filter(len, stretches):
        if not any(_is_verb(engine, token) for token in stretch):
            yield stretch
        elif not _subordinates(engine, stretch):
            return


def _subordinates(engine: Engine, stretch: Span) -> bool:
    """Whether these words open a subordinate clause. They include its verb."""
    words = [token for token in stretch if token.is_alpha and not _parts(token)]
    if any(clauses.SUBJUNCTIONS.fullmatch(token.lower_) for token in words[:1]):
        return True
    if len(words) < 2 or not _is_verb(engine, words[-1]):
        return False
    if words[-2].lower_ == "zu":
        return True
    first, *rest = words[_is_preposition(engine, words[0]) :]
    is_article = first.lower_[0] == "d" and len(first) == 3
    is_after_comma = stretch.start > 0 and stretch[0].nbor(-1).text == ","
    if is_article and not (is_after_comma and not (len(rest) == 2 and rest[0].is_title)):
        return False
    is_question = not is_after_comma and first.lower_[0] == "w" and len(rest) == 1
    return bool(rest and not is_question and clauses.MAY_SUBORDINATE.fullmatch(first.lower_))


def _is_preposition(engine: Engine, token: Token) -> bool:
    is_ambiguous = clauses.MAY_SUBORDINATE.fullmatch(token.lower_)
    return not is_ambiguous and any(x.pos == "ADP" for x in engine.memory.with_form(token.lower_))


def _stands_last(engine: Engine, verb: Token) -> bool:
    """Whether a verb is where a subordinate clause has it, so that a particle stays joined."""
    is_marked = any(t.dep_ in ("cp", "mark") and t.i < verb.i for t in dependents(verb))
    if is_marked or verb.dep_ in ("acl:relcl", "rc"):
        return True
    is_final = not any(token.is_alpha for token in next(_stretches(verb))[:1])
    for reading in engine.read([engine.hosts.word(to_word(verb, engine.language))[0]])[0][:1]:
        variants = reading.lexeme.forms.get(reading.cell, ()) if reading.lexeme else ()
        is_joined = any(" " in form for form in variants)
        if is_joined or (is_final and not _may_be_finite(engine, verb)):
            return True
    before = reversed(verb.doc[max(verb.i - _REACH, 0) : verb.i + 1])
    opening = next((t for t in before if t.text in _MARKS or t.is_sent_start), verb)
    stretch = verb.doc[opening.i + (opening.text in _MARKS) : verb.i + 1]
    is_sure = is_final or clauses.SUBJUNCTIONS.fullmatch(stretch[0].lower_)
    return bool(is_sure) and _subordinates(engine, stretch)


def _clause_end(engine: Engine, verb: Token) -> int:
    """The token that a particle must follow."""
    last = verb.i
    for stretch in _clause(engine, verb):
        words = [token for token in stretch if not token.is_punct or token.is_quote]
        # An opening quote belongs to the next clause, and a closing one with no opening to none.
        if words and words[-1].is_quote and sum(token.is_quote for token in words) % 2:
            words.pop()
        last = words[-1].i if words else last
    return last
