"""Find a phrase's head, its features and the words that agree with it.

Every reading of every likely head is tried, and the one that explains the other words at the least
cost wins. Tags and a parse are evidence among the rest, so neither is needed, nor fatal if wrong.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from spacy.tokens import Span, Token

from ..languages.phrases import AGREEMENT, NOUNS, Grammar, Phrase, Term, clashes
from ..morphology.engine import Engine
from .terms import read_terms
from .walks import CLASH, FUNCTION_WORDS, Leftward, Rightward

_REACH = 12
"""So many tokens on either side of a span's start and of a head are looked at."""
_HEADS = {"NOUN": 0.0, "PROPN": 0.5, "ADJ": 7.0, "PRON": 8.0, "DET": 9.0, "NUM": 13.0}
_UNGOVERNED = 5.0
_OTHER_GENDER = 5.0
_DEPENDENT = 4.0
_RARE = 5.0
"""For a noun that is spelt as a function word is: das Für."""


def find_phrase(
    engine: Engine, grammar: Grammar, span: Span, *, floor: int = 0, case: str = ""
) -> tuple[Phrase, float] | None:
    """The phrase whose head is in `span`, and its cost. It may reach out, but not below `floor`."""
    doc = span.doc
    start = max(span.start - _REACH, floor)
    start = next((i for i in range(span.start, start, -1) if doc[i].is_sent_start), start)
    end = min(span.end, span.start + 2 * _REACH)
    limit = min(end + _REACH, len(doc))
    end = next((i for i in range(end, limit) if doc[i].is_sent_start), limit)
    words = read_terms(engine, grammar, doc, start, end)
    inside = [i for i, word in enumerate(words) if word.start < span.end and word.end > span.start]
    found = []
    for head in inside[: 2 * _REACH]:
        if head > inside[0] and grammar.postposed.fullmatch(
            f"{words[head - 1].lower} {words[head].lower}"
        ):
            continue
        is_dependent = _is_dependent(doc[words[head].start : words[head].end].root, span)
        for bare, cost in _readings(grammar, words, head):
            phrase, cost = bare, cost + _DEPENDENT * is_dependent
            for walk in (Leftward, Rightward):
                phrase, more = walk(grammar, phrase, range(inside[0], inside[-1] + 1)).go()
                cost += more
            cases: Sequence[str] = case.split()
            if phrase.preposition is not None:
                cases = grammar.government.get(words[phrase.preposition].lower, ())
            cost += _UNGOVERNED * bool(cases and phrase.feats.get("Case") not in cases)
            # A known verb is a noun only if something agrees with it.
            is_forced = words[head].options[0].known and not phrase.members[head].known
            if len(phrase.members) > 1 or not is_forced:
                found.append((phrase, cost))
    return min(found, key=lambda item: item[1], default=None)


def _is_dependent(token: Token, span: Span) -> bool:
    """Whether the parse hangs a token on another noun of the span, if only by a preposition."""
    return any(t.pos_ in NOUNS and t in span for t in islice(token.ancestors, 2))


def _readings(grammar: Grammar, words: Sequence[Term], head: int) -> Iterator[tuple[Phrase, float]]:
    """The features that a phrase may have if this is its head, each with a cost."""
    numeral = _find_numeral(grammar, words, head)
    seen = set()
    for option in words[head].options:
        key = option.lemma, option.pos, *map(option.feats.get, AGREEMENT)
        if option.pos not in _HEADS or "Number" not in option.feats or key in seen:
            continue
        seen.add(key)
        own = {name: option.feats[name].split(",")[0] for name in AGREEMENT if name in option.feats}
        is_counted = numeral is not None and grammar.numerals_govern
        if numeral is not None and is_counted:
            own["Number"] = grammar.number_after(words[numeral])
        cases = grammar.cases if is_counted else [own.get("Case", "")]
        for case, gender in product(cases, grammar.genders or [""]):
            feats = {k: v for k, v in (own | {"Case": case, "Gender": gender}).items() if v}
            phrase = Phrase(words, head, feats, {head: option}, numeral, start=head)
            cost = option.cost + _HEADS[option.pos] + _RARE * (words[head].pos in FUNCTION_WORDS)
            if clashes(option.feats, {"Gender": gender}):
                cost += _OTHER_GENDER if option.known else 1.0
            expected = {k: v for k, v in grammar.expected(phrase, head).items() if k != "Gender"}
            yield phrase, cost + CLASH * clashes(option.feats, expected)


def _find_numeral(grammar: Grammar, words: Sequence[Term], head: int) -> int | None:
    for i in reversed(range(head)):
        word = words[i]
        if grammar.is_numeral(word):
            return i
        is_attribute = word.pos == "ADV" or any(
            o.pos != "DET" and grammar.modifies(o) for o in word.options
        )
        if not (is_attribute or grammar.is_fixed(word)):
            break
    return None
