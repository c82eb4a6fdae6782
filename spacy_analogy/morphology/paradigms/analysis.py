"""The constrained and the unconstrained analyser, for words that the original one does not know."""

import math
from collections.abc import Collection
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from ...languages.casing import is_shouted
from ..cells import word_class
from ..inventory import markedness
from ..lexemes import Lexeme
from ..memory import Memory
from ..readings import casing_cost
from .endings import Endings, Node
from .functions import Function
from .rules import Rule

# The probability of each letter of a lemma that no known ending accounts for.
_LETTER = 0.12
_UNCONSTRAINED = 0.5
"""How much an analysis counts if its values break the constraints."""
_UNSEEN = 0.3
"""And if they are new values for the later variables."""
_KNOWN_LEMMA = 30.0
"""How much likelier an analysis is if a dictionary has its lemma, though not this form: goed."""
LEAST_SHARE = 0.005
"""An analysis that is this much less likely than the best is dropped."""
_NAME_ODDS = 0.2
"""Where a capital does not tell a name from a noun, people mostly ask about the noun."""
_LEAST_CELL = 0.01
_MARKED = 0.4
_MOST_CACHED = 100_000
_FIRST = itemgetter(0)


class Parse(NamedTuple):
    """One lemma that a word may have."""

    weight: float
    lemma: str
    """In lower case."""
    function: Function
    """The likeliest of those that make the word of this lemma."""
    cells: dict[str, float]
    """The weight of each cell that the word may be in, on a scale of their own."""
    lexeme: Lexeme | None


class Outcome(NamedTuple):
    """What the functions of one rule come to for the lemmas with one ending."""

    total: float
    cells: dict[str, float]
    best: float
    function: Function | None


_NOTHING = Outcome(0.0, {}, 0.0, None)


class Analysers:
    def __init__(self, memory: Memory, capitalized: Collection[str]) -> None:
        self._memory = memory
        self._book = book = memory.book
        self._capitalized = capitalized
        self._known_odds = _KNOWN_LEMMA if book.stored.choices else 1.0
        self._odds: dict[tuple[bool, bool], dict[str, float]] = {}
        self._classes: dict[Rule, list[tuple[str, Endings]]] = {}
        self._outcomes: dict[tuple[Rule, Node], tuple[float, Outcome]] = {}

    def likelihood(self, lemma: str, pos: str) -> float:
        """In proportion to the probability that a new word is of this class and spelt so."""
        if endings := self._book.endings(pos):
            node = endings.find(lemma)
            return node.openness * _LETTER ** (len(lemma) - node.depth)
        return 0.0

    def class_odds(self, text: str) -> dict[str, float]:
        """How well the casing of a word suits each class."""
        shape = text[:1].isupper(), is_shouted(text)
        if shape not in self._odds:
            classes = self._book.stored.endings
            odds = {pos: math.exp(-casing_cost(text, pos in self._capitalized)) for pos in classes}
            if "PROPN" in odds and ("NOUN" in self._capitalized or is_shouted(text)):
                odds["PROPN"] *= _NAME_ODDS
            self._odds[shape] = odds
        return self._odds[shape]

    def parse(self, text: str, pos: str | None = None, least: float = 0.0) -> list[Parse]:
        """The lemmas of which a likely function makes this word, best first.

        Each has at least the share `least` of the best one's weight.
        """
        found = self._candidates(self._memory.language.fold(text), pos)
        odds = self.class_odds(text)
        ranked = [(own[0] * odds[key[1]], key, own) for key, own in found.items()]
        ranked.sort(key=_FIRST, reverse=True)
        parses = []
        best = 0.0
        for weight, (lemma, kind), (_, cells, _, function) in ranked:
            if weight * self._known_odds < least * best:
                break
            lexeme = None
            for known in self._memory.with_lemma(lemma)[::-1]:
                if known.forms and word_class(known.pos) == kind:
                    lexeme = known
            if lexeme or (len(ranked) > 1 and self._is_compound(lemma, kind)):
                weight *= self._known_odds
            elif weight < least * best:
                continue
            elif len(ranked) > 1 and not function.admits(lemma):
                weight *= _UNCONSTRAINED
            best = max(best, weight)
            parses.append(Parse(weight, lemma, function, cells, lexeme))
        parses.sort(key=_FIRST, reverse=True)
        return [parse for parse in parses if parse.weight > least * best]

    def _is_compound(self, lemma: str, pos: str) -> bool:
        """Whether a noun is two known words, or ends in a long one: okos-óra, not okosó-ra."""
        book = self._book
        for cut in range(3, len(lemma) - 2) if pos == "NOUN" and book.stored.choices else ():
            head = lemma[cut:]
            if book.has(head) and (len(head) > 5 or book.has(lemma[:cut])):
                return any(entry.pos == pos for entry in book.with_lemma(head))
        return False

    def _candidates(
        self, word: str, only: str | None
    ) -> dict[tuple[str, str], tuple[float, dict[str, float], float, Function]]:
        """By lemma and class: the weight, the cells, their scale and the best function."""
        rules, outcomes = self._book.rules, self._outcomes
        found: dict[tuple[str, str], tuple[float, dict[str, float], float, Function]] = {}
        matches = rules.seen(word)
        n_seen = len(matches)
        if unseen := rules.unseen(word):
            lemmas = {lemma for lemma, _ in matches}
            matches += [match for match in unseen if match[0] not in lemmas]
        for i, (lemma, rule) in enumerate(matches):
            for pos, endings in self._classes.get(rule) or self._find_classes(rule):
                if only and pos != only:
                    continue
                node = endings.find(lemma)
                scale, outcome = outcomes.get((rule, node)) or self._outcome(rule, node)
                total, cells, _, function = outcome
                if function is None:
                    continue
                scale *= node.openness * _LETTER ** (len(lemma) - node.depth)
                if i >= n_seen:
                    scale *= _UNSEEN
                weight = scale * total
                if (lemma, pos) in found:
                    other, more, unit, rival = found[lemma, pos]
                    cells = _added(more, unit / scale, cells)
                    weight, function = weight + other, function if weight > other else rival
                found[lemma, pos] = weight, cells, scale, function
        return found

    def _find_classes(self, rule: Rule) -> list[tuple[str, Endings]]:
        classes = dict.fromkeys(self._book.functions[number].pos for number in rule.cells)
        tables = ((pos, self._book.endings(pos)) for pos in classes)
        found = self._classes[rule] = [(pos, table) for pos, table in tables if table]
        return found

    def _outcome(self, rule: Rule, node: Node) -> tuple[float, Outcome]:
        """An outcome and its scale. An ending without the rule's functions only scales it down."""
        scale, outcome = 0.0, _NOTHING
        if parent := node.parent:
            scale, outcome = self._outcomes.get((rule, parent)) or self._outcome(rule, parent)
            scale *= node.doubt
        if numbers := node.counts.keys() & rule.cells.keys():
            cells = {cell: weight * scale for cell, weight in outcome.cells.items()}
            best, function = outcome.best * scale, outcome.function
            for number in numbers:
                p = node.counts[number] * node.unit
                for cell in rule.cells[number]:
                    cells[cell] = cells.get(cell, 0.0) + p * _plainness(cell)
                if p > best:
                    best, function = p, self._book.functions[number]
            scale, outcome = 1.0, Outcome(sum(cells.values()), cells, best, function)
        if len(self._outcomes) > _MOST_CACHED:
            self._outcomes.clear()
        self._outcomes[rule, node] = scale, outcome
        return scale, outcome


def shares(cells: dict[str, float]) -> list[tuple[str, float]]:
    """How likely each cell is beside the likeliest, which stands for its lemma as a whole."""
    most = max(cells.values())
    return [(cell, weight / most) for cell, weight in cells.items() if weight > _LEAST_CELL * most]


def _added(cells: dict[str, float], scale: float, more: dict[str, float]) -> dict[str, float]:
    total = dict(more)
    for cell, weight in cells.items():
        total[cell] = total.get(cell, 0.0) + weight * scale
    return total


@lru_cache(maxsize=1 << 14)
def _plainness(cell: str) -> float:
    """People use unmarked forms most."""
    return math.exp(-_MARKED * markedness(cell))
