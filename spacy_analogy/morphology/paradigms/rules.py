"""From a form to each lemma that a function could have made it of."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

import numpy as np

from ...formal.paradigms import SLOT, Pattern, match, pin, spell
from .functions import Function
from .stored import VARIANT_BREAK

# A function that fewer words have says little about the values that it has not had.
LEAST_GENERAL = 5


class Rule:
    """Swaps the pattern of a form for that of its lemma. Many functions share one rule."""

    __slots__ = ("after", "before", "cells", "form", "lasts", "lemma", "prefix")

    def __init__(self, form: Pattern, lemma: Pattern) -> None:
        self.form, self.lemma = form, lemma
        self.prefix = form.partition(SLOT)[0]
        self.before, _, self.after = lemma.partition(SLOT)
        self.lasts = ""
        """The letters that its first variable has ended in."""
        self.cells: dict[int, tuple[str, ...]] = {}
        """By the number of a function, the cells that have the form's pattern."""


Shelf = tuple[list[Rule], dict[str, list[Rule]]]
"""Rules whose forms have no prefix, and the others by their first letter."""


class Rules:
    """An index by the ending of the form, filled as words call for its parts.

    In most rules the variables after the first are pinned to values that they have had. That
    leaves a swap of prefix and suffix, which a look-up finds faster than a search could.
    """

    def __init__(self, functions: Sequence[Function], variants: Sequence[str]) -> None:
        self._functions = functions
        self._names = [list(function.cells) for function in functions]
        sizes = np.array([len(names) for names in self._names], dtype=np.int64)
        rows = np.fromiter(chain.from_iterable(f.stored.row for f in functions), np.int64)
        order = rows.argsort(kind="stable")
        owners = np.repeat(np.arange(len(sizes)), sizes)[order]
        self._uses = np.column_stack([owners, order - (sizes.cumsum() - sizes)[owners]])
        self._bounds = np.searchsorted(rows[order], np.arange(len(variants) + 1))
        self._variants = variants
        waiting = defaultdict(list)
        for number, patterns in enumerate(variants):
            for pattern in patterns.split(VARIANT_BREAK):
                waiting[pattern.rpartition(SLOT)[2]].append(number)
        self._waiting = dict(waiting)
        self._pinned: dict[str, dict[tuple[Pattern, Pattern], Rule]] = {}
        self._open: dict[str, dict[tuple[Pattern, Pattern], Rule]] = {}
        self._pins: dict[int, list[tuple[tuple[str, ...], Pattern, str]]] = {}
        self._shelves: dict[str, dict[str, Shelf]] = {}
        self._lock = threading.Lock()

    def seen(self, word: str) -> list[tuple[str, Rule]]:
        """The lemmas, with their rules, whose variables end as they have been seen to."""
        found = []
        waiting, pinned, shelves = self._waiting, self._pinned, self._shelves
        for cut in range(len(word), -1, -1):
            ending = word[cut:]
            if ending in waiting:
                self._unpack(ending)
            if ending not in pinned:
                continue
            if not cut:
                found += [(r.lemma, r) for r in pinned[ending].values() if SLOT not in r.form]
                break
            shelf = (shelves.get(ending) or self._shelve(ending)).get(word[cut - 1])
            if shelf is None:
                continue
            stem, (plain, prefixed) = word[:cut], shelf
            for rule in plain:
                found.append((rule.before + stem + rule.after, rule))
            for rule in prefixed.get(word[0], ()):
                if stem.startswith(rule.prefix) and cut > len(rule.prefix):
                    found.append((rule.before + stem[len(rule.prefix) :] + rule.after, rule))
        return found

    def unseen(self, word: str) -> list[tuple[str, Rule]]:
        """The lemmas that take new values for variables. Call `seen` first."""
        found = []
        for cut in range(len(word), 0, -1) if self._open else ():
            if rules := self._open.get(word[cut:]):
                for rule in rules.values():
                    if word.startswith(rule.prefix) and (values := match(rule.form, word)):
                        found.append((spell(rule.lemma, values), rule))
        return found

    def _shelve(self, ending: str) -> dict[str, Shelf]:
        """The rules for an ending, by the letter before it."""
        shelves: dict[str, Shelf] = defaultdict(lambda: ([], {}))
        for rule in self._pinned[ending].values():
            for letter in set(rule.lasts):
                plain, prefixed = shelves[letter]
                (prefixed.setdefault(rule.prefix[0], []) if rule.prefix else plain).append(rule)
        self._shelves[ending] = shelves
        return shelves

    def _pin(self, number: int) -> list[tuple[tuple[str, ...], Pattern, str]]:
        stored = self._functions[number].stored
        self._pins[number] = [
            (later, pin(stored.lemma, later), lasts) for later, lasts in stored.seen
        ]
        return self._pins[number]

    def _unpack(self, tail: str) -> None:
        """Index the patterns that end in `tail`.

        They only reach endings that end in it too, so no thread reads those before this is done.
        """
        with self._lock:
            cells: dict[tuple[int, Pattern], tuple[str, ...]] = defaultdict(tuple)
            for variant in dict.fromkeys(self._waiting.get(tail, ())):
                patterns = self._variants[variant].split(VARIANT_BREAK)
                patterns = [p for p in patterns if p.rpartition(SLOT)[2] == tail]
                uses = self._uses[self._bounds[variant] : self._bounds[variant + 1]].tolist()
                for number, place in uses:
                    for pattern in patterns:
                        cells[number, pattern] += (self._names[number][place],)
            for (number, pattern), own in cells.items():
                stored = self._functions[number].stored
                for later, lemma, lasts in self._pins.get(number) or self._pin(number):
                    form = pin(pattern, later) if later else pattern
                    ending = form.rpartition(SLOT)[2]
                    rules = self._pinned.get(ending) or self._pinned.setdefault(ending, {})
                    _enter(rules, (form, lemma), number, own).lasts += lasts
                if stored.size >= LEAST_GENERAL and not all(
                    c.values for c in stored.constraints[1:]
                ):
                    _enter(self._open.setdefault(tail, {}), (pattern, stored.lemma), number, own)
            self._waiting.pop(tail, None)


def _enter(
    rules: dict[tuple[Pattern, Pattern], Rule],
    key: tuple[Pattern, Pattern],
    number: int,
    cells: tuple[str, ...],
) -> Rule:
    rule = rules.get(key) or rules.setdefault(key, Rule(*key))
    rule.cells[number] = rule.cells[number] + cells if number in rule.cells else cells
    return rule
