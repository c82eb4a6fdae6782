"""Read words that memory does not settle, with the network: for models of partial tables."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ..networks.network import Network
from ..networks.symbols import Job, Lesson
from .cells import LEMMA, UNKNOWN, describe, split_class, word_class
from .guessing import Guesser, Readings
from .inventory import conflicts, features_of, markedness
from .neighbours import Neighbours
from .readings import Lookup, Reading, Word, casing_cost, known_reading
from .spelling import Spelling

Tags = Mapping[str, NDArray[np.float32]]

_CELLS_TRIED = 2
_LEAST_CLASS_SHARE = 0.002
_LEAST_EXPLAINING = math.log(0.01)
# Data sets show the lemma's own cell no more often than any other, but people use it most.
_LEMMA_SHARE = 0.1
_LEAST_FOLLOWING = math.log(0.2)


class NetworkGuesser(Guesser):
    def __init__(self, network: Network, lookup: Lookup) -> None:
        super().__init__(network, lookup)
        self._spellings: dict[str, Spelling] = {}
        self._columns: dict[str, dict[str, int]] = defaultdict(dict)
        for column, description in enumerate(network.symbols.cells):
            pos, cell = split_class(description)
            self._columns[pos][cell] = column
        self._markedness = np.array(
            [markedness(split_class(description)[1]) for description in network.symbols.cells]
        )

    def read_lemmas(self, words: Sequence[Word]) -> Readings:
        tags = self._network.tag(self._fold(word.text) for word in words if not word.pos)
        return {
            word: [
                Reading(word.text, word.text, pos, LEMMA, self._own(word, pos), None, cost)
                for pos, cost in self._classes(word, tags.get(self._fold(word.text))).items()
            ]
            for word in words
        }

    def explain(self, lemmas: Mapping[Word, list[Reading]]) -> Readings:
        tags = self._network.tag(self._fold(word.text) for word in lemmas)
        trials: dict[Word, list[Reading]] = defaultdict(list)
        for word, bases in lemmas.items():
            probs = tags[self._fold(word.text)]
            for base in bases:
                cells = self._likely_cells(word, base.pos, probs)
                if self._fold(word.lemma) != self._fold(word.text):
                    free = self._likely_cells(Word(word.text), base.pos, probs)
                    cells = {cell: cost + 4 for cell, cost in free.items()} | cells
                trials[word] += [
                    base._replace(text=word.text, cell=cell, cost=base.cost + cost)
                    for cell, cost in cells.items()
                ]
        fits = self._fit([reading for tried in trials.values() for reading in tried])
        explained = {}
        for word, tried in trials.items():
            good = [r._replace(cost=r.cost - fits[r]) for r in tried if fits[r] > _LEAST_EXPLAINING]
            explained[word] = good or (tried if self._trusts_lemma(word) else [])
        return explained

    def guess(self, recalled: Mapping[Word, list[Reading]]) -> Readings:
        """A good lemma is known or looks like the known ones, and inflects to the word."""
        guesses = [(word, r._replace(cost=0.0)) for word, known in recalled.items() for r in known]
        tags = self._network.tag(self._fold(word.text) for word in recalled)
        guesses += self._propose(list(recalled), tags)
        fits = self._fit([reading for _, reading in guesses])
        placed = {word for word, r in guesses if r.lexeme and fits[r] > _LEAST_FOLLOWING}
        for word, reading, fit in self._follow([w for w in recalled if w not in placed], tags):
            guesses.append((word, reading))
            fits[reading] = max(fit, fits.get(reading, fit))
        readings: Readings = defaultdict(list)
        for word, reading in guesses:
            # The weights were tuned on the dev files of task 3, and of two treebanks.
            cost = reading.cost + markedness(reading.cell) - 6 * bool(reading.lexeme)
            cost += 0.5 * min(-fits[reading], 6)
            cost += 0.15 * self._spelling(reading.pos).cost(self._fold(reading.lemma or word.text))
            readings[word].append(reading._replace(cost=cost))
        return readings

    def _fit(self, readings: Sequence[Reading]) -> dict[Reading, float]:
        """The log probability that each reading's lemma, in its cell, is its word."""
        checks = {
            r: Lesson(
                Job(self._fold(r.lemma), LEMMA, describe(r.pos, r.cell, r.inherent)),
                self._fold(r.text),
            )
            for r in readings
            if r.lemma
            and not (r.lexeme and r.cell in self._memory.cells_of(r.lexeme, self._fold(r.text)))
        }
        log_probs = self._network.log_probs(checks.values())
        return {r: log_probs[checks[r]] if r in checks else 0.0 for r in readings}

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(self._fold(form) for x in self._memory for form in x.spellings())

    def _follow(self, words: Sequence[Word], tags: Tags) -> Iterator[tuple[Word, Reading, float]]:
        """Read words as the known words from whose forms they follow, with the log probability.

        No lemmatizer gets from quollt to quellen, but quoll is known and makes quollt.
        """
        trials = []
        for word in words:
            folded = self._fold(word.text)
            classes = self._classes(word, tags[folded])
            for near in self._neighbours.of(folded):
                for x in self._lookup.as_form(word._replace(text=near)):
                    if (pos := word_class(x.pos)) in classes and not x.complete:
                        source = next(iter(self._memory.cells_of(x, near)), UNKNOWN)
                        for cell, cost in self._likely_cells(word, pos, tags[folded]).items():
                            job = Job(near, source, describe(pos, cell, x.inherent))
                            reading = known_reading(word, x, cell, classes[pos] + cost)
                            trials.append((word, reading, Lesson(job, folded)))
        log_probs = self._network.log_probs(lesson for *_, lesson in trials)
        for word, reading, lesson in trials:
            if (fit := log_probs[lesson]) > _LEAST_FOLLOWING:
                yield word, reading._replace(cost=reading.cost - fit), fit

    def _propose(self, words: Sequence[Word], tags: Tags) -> Iterator[tuple[Word, Reading]]:
        knows_lemmas = self._network.symbols.knows(LEMMA)
        trials = []
        for word in words:
            folded = self._fold(word.text)
            classes = self._classes(word, tags[folded])
            for pos, class_cost in classes.items():
                own = self._own(word, pos)
                for cell, cost in self._likely_cells(word, pos, tags[folded]).items():
                    reading = Reading(word.text, "", pos, cell, own, None, class_cost + cost)
                    trials.append((word, reading, Job(folded, cell, describe(pos, LEMMA, own))))
            if knows_lemmas and not word.feats:
                # Whatever it looks like, it may be a new noun.
                nouns = [] if word.pos else self._columns.keys() & {"NOUN"}
                for pos in dict.fromkeys([*classes, *nouns]):
                    yield word, self._as_own_lemma(word, pos, tags[folded])
        lemmas = self._network.search((job for *_, job in trials if knows_lemmas))
        for word, reading, job in trials:
            for lemma, log_prob in (lemmas.get(job) or {"": 0.0}).items():
                yield word, self._with_lemma(reading._replace(cost=reading.cost - log_prob), lemma)

    def _as_own_lemma(self, word: Word, pos: str, probs: NDArray[np.float32]) -> Reading:
        cell = self._inventory.classes[pos].match("").cells[0]
        column = self._columns[pos].get(cell)
        cost = -math.log(_LEMMA_SHARE + (0 if column is None else probs[column]))
        cost += casing_cost(word.text, pos in self.capitalized)
        return self._with_lemma(
            Reading(word.text, "", pos, cell, "", None, cost), self._fold(word.text)
        )

    def _spelling(self, pos: str) -> Spelling:
        if pos not in self._spellings:
            words = chain(self._memory, self._memory.book.examples())
            lemmas = (self._fold(x.lemma) for x in words if word_class(x.pos) == pos and x.lemma)
            self._spellings[pos] = Spelling(lemmas)
        return self._spellings[pos]

    def _classes(self, word: Word, probs: NDArray[np.float32] | None) -> dict[str, float]:
        """The open classes that a new word may be in, each with a cost."""
        if word.pos or probs is None:
            pos = self._inventory.open_class(word.pos)
            return {pos: 0.0} if pos else {}
        shares = {
            pos: float(probs[list(columns.values())].sum() + 1e-9)
            * math.exp(-casing_cost(word.text, pos in self.capitalized))
            for pos, columns in self._columns.items()
        }
        total = sum(shares.values())
        return {
            pos: -math.log(share / total)
            for pos, share in shares.items()
            if share > _LEAST_CLASS_SHARE * total
        }

    def _likely_cells(self, word: Word, pos: str, probs: NDArray[np.float32]) -> dict[str, float]:
        """The few cells that best fit the word's features and looks, each with a cost."""
        columns = self._columns.get(pos)
        if not columns:
            return {}
        cells = list(columns)
        if given := self._inventory.split(pos, word.feats)[0]:
            own = self._inventory.classes[pos]
            if own.is_cell(given):
                return {given: 0.0}
            features = features_of(given)
            cells = [cell for cell in cells if not conflicts(features, features_of(cell))] or cells
        picked = [columns[cell] for cell in cells]
        costs = self._markedness[picked] - np.log(probs[picked] + 1e-9)
        if given:
            costs += [2 * len(features.keys() - features_of(cell).keys()) for cell in cells]
        return {cells[i]: float(costs[i] - costs.min()) for i in costs.argsort()[:_CELLS_TRIED]}
