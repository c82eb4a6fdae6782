"""The constrained and the unconstrained analyser, for words that the original one does not know."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping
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
_LONG_ENDING = 5
_LEAST_FORM = 1e-4
_MARKED = 0.4
_MOST_PLAIN = 1.5
"""About the most that the cells of one form weigh together."""
_MOST_CACHED = 100_000
_FIRST = itemgetter(0)


class Parse(NamedTuple):
    """One lemma that a word may have."""

    weight: float
    lemma: str
    """In lower case."""
    function: Function
    """The likeliest of those that make the word of this lemma, or that of a compound's head."""
    cells: dict[str, float]
    """The weight of each cell that the word may be in, on a scale of their own."""
    lexeme: Lexeme | None


class Outcome(NamedTuple):
    """What the functions of one rule come to for the lemmas with one ending."""

    total: float
    cells: dict[str, float]
    best: float
    function: Function | None


Trial = tuple[float, str, str, Rule, Node]
_NOTHING = Outcome(0.0, {}, 0.0, None)


class Analysers:
    def __init__(self, memory: Memory, capitalized: Collection[str]) -> None:
        self._memory = memory
        self._book = book = memory.book
        self._capitalized = capitalized
        self._known_odds = _KNOWN_LEMMA if book.stored.choices else 1.0
        self._odds: dict[tuple[bool, bool], dict[str, float]] = {}
        self._classes: dict[Rule, list[tuple[str, Endings]]] = {}
        self._outcomes: dict[tuple[Rule, Node], Outcome] = {}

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
        odds, known_odds = self.class_odds(text), self._known_odds
        trials = self._trials(self._memory.language.fold(text), pos, odds)
        trials.sort(key=_FIRST, reverse=True)
        parses: dict[tuple[str, str], Parse] = {}
        best = 0.0
        for prior, lemma, kind, rule, node in trials:
            # The likeliest trials come first, and most of the others need not be worked out.
            floor = least * best / known_odds
            if prior * _MOST_PLAIN < floor:
                break
            scale, (total, cells, _, function) = self._outcome(rule, node)
            weight = prior * scale * total
            if function is None or weight < floor:
                continue
            lexeme = None
            for known in self._memory.with_lemma(lemma)[::-1]:
                if known.forms and word_class(known.pos) == kind:
                    lexeme = known
            if lexeme:
                weight *= known_odds
            elif known_odds > 1 and (head := self._find_head(lemma, kind)):
                weight, function = weight * known_odds, head
            elif weight < least * best:
                continue
            elif len(trials) > 1 and not function.admits(lemma):
                weight *= _UNCONSTRAINED
            parse = Parse(weight, lemma, function, cells, lexeme)
            if (lemma, kind) in parses:
                parse = _joined(parse, parses[lemma, kind])
            parses[lemma, kind] = parse
            best = max(best, parse.weight)
        kept = [parse for parse in parses.values() if parse.weight > least * best]
        kept.sort(key=_FIRST, reverse=True)
        return kept

    def cells(self, lemma: str, word: str) -> dict[tuple[str, str], float]:
        """The classes and cells in which a likely function makes `word` of `lemma`."""
        found: dict[tuple[str, str], float] = defaultdict(float)
        for prior, own, pos, rule, node in self._trials(word, None, self.class_odds("")):
            scale, outcome = self._outcome(rule, node) if own == lemma else (0.0, _NOTHING)
            for cell, weight in (
                outcome.cells.items() if scale * outcome.total > _LEAST_FORM else ()
            ):
                found[pos, cell] += prior * scale * weight
        return found

    def _find_head(self, lemma: str, pos: str) -> Function | None:
        """The head's function, if a noun is two known words or ends in a long one: okos-óra."""
        book = self._book
        for cut in range(3, len(lemma) - 2) if pos == "NOUN" and book.stored.choices else ():
            head = lemma[cut:]
            if book.has(head) and (len(head) > 5 or lemma[cut - 1] == "-" or book.has(lemma[:cut])):
                return next((x.function for x in book.with_lemma(head) if x.pos == pos), None)
        return None

    def _trials(self, word: str, only: str | None, odds: Mapping[str, float]) -> list[Trial]:
        """Each lemma and class that a rule allows, after the weight of the lemma alone."""
        rules = self._book.rules
        trials = self._weigh(rules.seen(word), only, odds, 1.0)
        # New values make a new ending, so they are not tried where a long one is familiar.
        if all(trial[4].depth < _LONG_ENDING for trial in trials):
            lemmas = {trial[1] for trial in trials}
            unseen = [match for match in rules.unseen(word) if match[0] not in lemmas]
            trials += self._weigh(unseen, only, odds, _UNSEEN)
        return trials

    def _weigh(
        self,
        matches: list[tuple[str, Rule]],
        only: str | None,
        odds: Mapping[str, float],
        trust: float,
    ) -> list[Trial]:
        trials = []
        for lemma, rule in matches:
            for pos, endings in self._classes.get(rule) or self._find_classes(rule):
                if not only or pos == only:
                    node = endings.find(lemma)
                    prior = odds[pos] * node.openness * _LETTER ** (len(lemma) - node.depth)
                    trials.append((trust * prior, lemma, pos, rule, node))
        return trials

    def _find_classes(self, rule: Rule) -> list[tuple[str, Endings]]:
        classes = dict.fromkeys(self._book.functions[number].pos for number in rule.cells)
        tables = ((pos, self._book.endings(pos)) for pos in classes)
        found = self._classes[rule] = [(pos, table) for pos, table in tables if table]
        return found

    def _outcome(self, rule: Rule, node: Node) -> tuple[float, Outcome]:
        """An outcome and its scale. An ending without the rule's functions only scales it down."""
        scale = 1.0
        while node.counts.keys().isdisjoint(rule.cells.keys()):
            if node.parent is None:
                return 0.0, _NOTHING
            scale, node = scale * node.doubt, node.parent
        return scale, self._outcomes.get((rule, node)) or self._work_out(rule, node)

    def _work_out(self, rule: Rule, node: Node) -> Outcome:
        scale, older = self._outcome(rule, node.parent) if node.parent else (0.0, _NOTHING)
        scale *= node.doubt
        cells = {cell: weight * scale for cell, weight in older.cells.items()}
        best, function = older.best * scale, older.function
        for number in node.counts.keys() & rule.cells.keys():
            p = node.counts[number] * node.unit
            for cell in rule.cells[number]:
                cells[cell] = cells.get(cell, 0.0) + p * _plainness(cell)
            if p > best:
                best, function = p, self._book.functions[number]
        if len(self._outcomes) > _MOST_CACHED:
            self._outcomes.clear()
        outcome = self._outcomes[rule, node] = Outcome(sum(cells.values()), cells, best, function)
        return outcome


def shares(cells: dict[str, float]) -> list[tuple[str, float]]:
    """How likely each cell is beside the likeliest, which stands for its lemma as a whole."""
    most = max(cells.values())
    return [(cell, weight / most) for cell, weight in cells.items() if weight > _LEAST_CELL * most]


def _joined(one: Parse, other: Parse) -> Parse:
    """Two rules may lead to one lemma."""
    cells: dict[str, float] = defaultdict(float)
    for parse in (one, other):
        scale = parse.weight / sum(parse.cells.values())
        for cell, weight in parse.cells.items():
            cells[cell] += weight * scale
    return max(one, other, key=_FIRST)._replace(weight=one.weight + other.weight, cells=cells)


@lru_cache(maxsize=1 << 14)
def _plainness(cell: str) -> float:
    """People use unmarked forms most."""
    return math.exp(-_MARKED * markedness(cell))
