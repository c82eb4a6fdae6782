"""The constrained and the unconstrained analyser, for words that the original one does not know."""

from typing import NamedTuple

from .book import Book
from .endings import Endings, Node
from .functions import Function
from .rules import Rule

# The probability of each letter of a lemma that no known ending accounts for.
LETTER = 0.25
UNCONSTRAINED = 0.5
"""How much an analysis counts if its values break the constraints."""
_UNSEEN = 0.3
_MOST_CACHED = 100_000


class Guess(NamedTuple):
    weight: float
    """The probability of the lemma and of a function that gives this word in these cells."""
    lemma: str
    function: Function
    """The likeliest of those functions."""
    cells: tuple[str, ...]


class Analysers:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._size = sum(sum(table[""][1::2]) for table in book.stored.endings.values())
        self._classes: dict[Rule, list[Endings]] = {}
        self._shares: dict[tuple[Rule, Node], list[tuple[float, Function, tuple[str, ...]]]] = {}

    def likelihood(self, lemma: str, pos: str) -> float:
        """The probability that a new word is of this class and is spelt so."""
        endings = self._book.endings(pos)
        return self._likelihood(lemma, endings.find(lemma)) if endings else 0.0

    def guess(self, word: str) -> list[Guess]:
        """Every way in which a likely function could have made `word`."""
        rules = self._book.rules
        seen = rules.seen(word)
        lemmas = {lemma for lemma, _ in seen}
        unseen = [match for match in rules.unseen(word) if match[0] not in lemmas]
        guesses = []
        for matches, trust in ((seen, 1.0), (unseen, _UNSEEN)):
            for lemma, rule in matches:
                for endings in self._classes.get(rule) or self._find_classes(rule):
                    node = endings.find(lemma)
                    shares = self._shares.get((rule, node))
                    if shares is None:
                        shares = self._share(rule, node)
                    if shares:
                        prior = trust * self._likelihood(lemma, node)
                        guesses += [Guess(prior * p, lemma, f, cells) for p, f, cells in shares]
        return guesses

    def _likelihood(self, lemma: str, node: Node) -> float:
        return node.size / self._size * LETTER ** (len(lemma) - node.depth)

    def _find_classes(self, rule: Rule) -> list[Endings]:
        classes = dict.fromkeys(self._book.functions[number].pos for number in rule.cells)
        found = self._classes[rule] = list(filter(None, map(self._book.endings, classes)))
        return found

    def _share(self, rule: Rule, node: Node) -> list[tuple[float, Function, tuple[str, ...]]]:
        """The votes of a node for the functions of a rule, summed where their cells agree."""
        totals: dict[tuple[str, ...], float] = {}
        best: dict[tuple[str, ...], int] = {}
        for number, p in node.votes.items():
            if cells := rule.cells.get(number):
                totals[cells] = totals.get(cells, 0.0) + p
                best.setdefault(cells, number)
        if len(self._shares) > _MOST_CACHED:
            self._shares = {}
        shares = [(p, self._book.functions[best[cells]], cells) for cells, p in totals.items()]
        self._shares[rule, node] = shares
        return shares
