"""Choose paradigm functions for a new lemma by its ending, and by the known word that ends it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...formal.alignment import transfer
from ...formal.paradigms import Values
from ..cells import UNKNOWN, word_class
from ..inventory import conflicts, features_of
from ..lexemes import Lexeme
from ..memory import Memory
from ..queries import Query
from .classifier import EdgeClassifier
from .functions import Entry, Function

_MOST_OPTIONS = 12
_LEAST_DOUBT = 0.001
_OTHER_KIND = 0.02
"""How much a function of another gender, say, still counts."""
_HEAD_ODDS = 3.0
"""That a compound inflects as its last part does, rather than as its ending suggests."""
_ENDINGS_WEIGHT = 0.3
"""Beside the classifier's 1."""
_LEAST_SHARE = 0.01
_HYPHEN_ODDS = 1000.0
_SHORTEST_HEAD = 3
_SHORTEST_MODIFIER = 2


class Option(NamedTuple):
    function: Function
    values: Values
    weight: float


class Advice(NamedTuple):
    """What known words make of a query."""

    shares: dict[str, float]
    """The probability of each form."""
    variants: dict[str, dict[str, float]]
    """For some of those forms, how likely each other is to be right beside it."""
    ending: int = 0
    """The final letters that the lemma shares with the words that voted."""
    head: int = 0
    """The length of the known word that the lemma ends in, as a compound does."""
    head_form: str = ""
    sure: float = 0.0
    """How far the best form can be trusted without the network."""

    def widen(self, ranking: dict[str, float]) -> dict[str, float]:
        """Add the variants of the best form to a ranking."""
        best = next(iter(ranking), "")
        if best not in self.variants:
            return ranking
        more = {
            v: max(p * ranking[best], ranking.get(v, 0)) for v, p in self.variants[best].items()
        }
        return _ranked(ranking | {v: min(p, ranking[best]) for v, p in more.items()})


class Predictor:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._book = memory.book
        self._fold = memory.language.fold
        self._prefixes = {key: tuple(own) for key, own in self._book.particles.items()}

    def advise(self, query: Query) -> Advice:
        lemma, cell, book = query.lemma, query.cell, self._book
        if not lemma:
            return Advice({}, {})
        options, doubt, depth = self.options(query)
        shares: dict[str, float] = {}
        variants: dict[str, dict[str, float]] = {}
        for function, values, weight in options:
            if forms := function.forms(cell, values):
                shares[forms[0]] = shares.get(forms[0], 0.0) + weight
                for form in forms[1:]:
                    own = variants.setdefault(forms[0], {})
                    own[form] = own.get(form, 0.0) + weight
        for form, own in variants.items():
            variants[form] = {other: weight / shares[form] for other, weight in own.items()}
        for form in shares:
            if not self._memory.language.harmonizes(lemma, form):
                shares[form] *= _OTHER_KIND
        total = sum(shares.values()) + doubt
        shares = {form: weight / total for form, weight in shares.items()}

        head, (head_form, *others) = self._head_forms(query, depth) or (0, ("",))
        if head:
            odds = _HYPHEN_ODDS if lemma[-head - 1] == "-" else _HEAD_ODDS
            shares = {form: p / (odds + 1) for form, p in shares.items()}
            shares[head_form] = shares.get(head_form, 0.0) + odds / (odds + 1)
            if book.whole_tables:
                variants[head_form] = dict.fromkeys(others, 1.0)
        if len(shares) > 1:
            shares = _ranked(shares)
        sure = next(iter(shares.values()), 0.0)
        # Endings know nothing of a particle, nor one cell's functions of the word's other forms.
        if lemma.startswith(self._prefixes.get(book.key(query.pos, cell), ())) or (
            len(query.sources) > 1 and not book.whole_tables
        ):
            sure = 0.0
        return Advice(shares, variants, depth, head, head_form, sure)

    def entry(self, lemma: str, form: str, pos: str, cell: str) -> Entry | None:
        """A new lemma with the likeliest function that makes this form of it."""
        endings = self._book.endings(self._book.key(pos, cell))
        for number in endings.find(lemma).votes if endings else ():
            function = self._book.functions[number]
            values = function.match(lemma)
            if values is not None and form in function.forms(cell, values)[:1]:
                return Entry(function, lemma, values, self._memory.language)
        return None

    def follow_user(self, query: Query) -> str:
        """The form on the model of a user's word, if no other known word ends more alike."""
        for shared, lexeme in self._memory.added_like(query.lemma):
            if word_class(lexeme.pos) == query.pos and query.cell in lexeme.forms:
                model = self._fold(lexeme.lemma)
                endings = self._book.endings(self._book.key(query.pos, query.cell))
                depth = endings.find(query.lemma).depth if endings else 0
                if model != query.lemma and (shared == len(model) or shared >= depth):
                    forms = transfer(model, self._fold(lexeme.forms[query.cell][0]), query.lemma)
                    # Of ge-zer-sagt and zer-ge-sagt, the prefix belongs at the edge.
                    if len(forms) == 1 or (forms and shared == len(model)):
                        return max(forms, key=lambda form: (form[0] == query.lemma[0], form))
        return ""

    def options(self, query: Query) -> tuple[list[Option], float, int]:
        """The likely functions that suit all that is known, with the weight of all others.

        The last value is the length of the ending that chose them.
        """
        lemma, book = query.lemma, self._book
        endings = book.endings(book.key(query.pos, query.cell))
        if endings is None:
            return [], 1.0, 0
        node = endings.find(lemma)
        siblings = query.sources[1:] if book.whole_tables else ()
        options = []
        total, rest = 0.0, 1.0
        for number, weight in node.votes.items():
            rest -= weight
            function = book.functions[number]
            values = function.match(lemma)
            if values is None or (siblings and not _has_all(function, values, siblings)):
                continue
            if query.inherent and _is_other_kind(query.inherent, function.inherent):
                weight *= _OTHER_KIND
            options.append(Option(function, values, weight))
            total += weight
            if rest < 3 * _LEAST_DOUBT * total or len(options) == _MOST_OPTIONS:
                break
        return options, max(rest, 0.0) + _LEAST_DOUBT, node.depth

    def table_options(self, query: Query) -> list[Option]:
        """The options, best first, with the functions of a compound's head and of a particle."""
        lemma, book = query.lemma, self._book
        options, _, depth = self.options(query)
        weights = {option.function: option.weight for option in options}
        total = sum(weights.values()) or 1.0
        for _, head in self._heads(query, depth):
            if isinstance(head, Entry):
                weights[head.function] = weights.get(head.function, 0.0) + _HEAD_ODDS * total
                break
        if classifier := book.classifiers.get(query.pos):
            weights = self._reweigh(query, classifier, {f: w / total for f, w in weights.items()})
        for prefix, functions in book.particles.get(query.pos, {}).items():
            for function in functions if not classifier and lemma.startswith(prefix) else ():
                if function.admits(lemma):
                    weights[function] = weights.get(function, 0.0) + total / 4
        matched = [(function, function.match(lemma)) for function in weights]
        options = [
            Option(function, values, weights[function])
            for function, values in matched
            if values is not None and _has_all(function, values, query.sources[1:])
        ]
        return sorted(options, key=lambda option: -option.weight)

    def _reweigh(
        self, query: Query, classifier: EdgeClassifier, shares: dict[Function, float]
    ) -> dict[Function, float]:
        """Join the classifier's opinion to that of the endings, and add its own favourites."""
        lemma, endings = query.lemma, self._book.endings(query.pos)
        if endings is None:
            return shares
        scores = classifier.scores(lemma, endings.find(lemma))
        logits: dict[Function, float] = {}
        for place in (-scores).argsort().tolist():
            function = self._book.functions[classifier.numbers[place]]
            if function.match(lemma) is not None:
                logits[function] = float(scores[place])
                if len(logits) == _MOST_OPTIONS:
                    break
        best, worst = max(logits.values(), default=0.0), min(logits.values(), default=0.0)
        return {
            function: math.exp(logits.get(function, worst) - best)
            * (shares.get(function, 0.0) + _LEAST_SHARE) ** _ENDINGS_WEIGHT
            for function in {**shares, **logits}
        }

    def _heads(self, query: Query, depth: int) -> Iterator[tuple[int, Lexeme]]:
        """The known words that end the lemma and say more than its ending, after their starts."""
        lemma = query.lemma
        hyphen = lemma.rfind("-") + 1
        last = max(len(lemma) - max(_SHORTEST_HEAD, depth), hyphen)
        for start in range(_SHORTEST_MODIFIER, min(last + 1, len(lemma))):
            heads = self._memory.with_lemma(lemma[start:])
            # Many words end in a short one by chance, so a known word must stand before it.
            is_short = len(lemma) - start == _SHORTEST_HEAD and start != hyphen
            if heads and is_short and not (start > 2 and self._memory.with_lemma(lemma[:start])):
                continue
            for lexeme in heads:
                if word_class(lexeme.pos) == query.pos and not (
                    query.inherent and _is_other_kind(query.inherent, lexeme.inherent)
                ):
                    yield start, lexeme

    def _head_forms(self, query: Query, depth: int) -> tuple[int, Sequence[str]] | None:
        for start, head in self._heads(query, depth):
            forms = [self._fold(form) for form in head.forms.get(query.cell, ())]
            # A prefix such as the ge- of a participle would land in the middle.
            if forms and (query.pos == "NOUN" or forms[0][0] == query.lemma[start]):
                return len(query.lemma) - start, [query.lemma[:start] + form for form in forms]
        return None


def _has_all(function: Function, values: Values, known: Sequence[tuple[str, str]]) -> bool:
    for cell, form in known:
        if cell == UNKNOWN:
            if not any(form in function.forms(own, values) for own in function.cells):
                return False
        # A partial table may just not show the cell.
        elif form not in function.forms(cell, values) and (
            function.stored.complete or cell in function.cells
        ):
            return False
    return True


@lru_cache(maxsize=1 << 10)
def _is_other_kind(one: str, other: str) -> bool:
    return one != other and bool(conflicts(features_of(one), features_of(other)))


def _ranked(shares: dict[str, float]) -> dict[str, float]:
    return dict(sorted(shares.items(), key=lambda item: -item[1]))
