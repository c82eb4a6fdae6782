"""Paradigm functions, after Ahlberg, Forsberg and Hulden: what is left of a table without its stem.

The letters that all forms share, their longest common subsequence, become variables. Frack, Fracks
and Fräcke give _a_, _a_s and _ä_e, with the values "Fr" and "ck".
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from .alignment import shared_length

SLOT = "\t"
Pattern = str
"""Literal letters, with a SLOT for each variable in turn."""
Values = tuple[str, ...]

# A prefix this long is surely part of the stem, so one mark stands for it in the search.
_SURE_PREFIX = 4
_PREFIX_MARK = "\0"
# Real tables have a few equally long subsequences. Repetitive strings have exponentially many.
_MOST_TIES = 50


class Paradigm(NamedTuple):
    """Words inflect alike if their paradigms are equal."""

    lemma: Pattern
    cells: tuple[tuple[str, tuple[Pattern, ...]], ...]
    """Each cell with its variants. A defective or partial table just lacks some cells."""

    def fill(self, values: Sequence[str]) -> dict[str, tuple[str, ...]]:
        return {cell: tuple(spell(p, values) for p in patterns) for cell, patterns in self.cells}

    def match(self, word: str) -> Values | None:
        """The values that make `word` the lemma or, failing that, another form."""
        patterns = dict.fromkeys([self.lemma, *(p for _, own in self.cells for p in own)])
        # A variable is empty only as a last resort: Apfel inflects as Vater does.
        found = (match(p, word, empty=empty) for empty in (False, True) for p in patterns)
        return next((values for values in found if values is not None), None)


def induce(lemma: str, table: Mapping[str, Sequence[str]]) -> tuple[Paradigm, Values]:
    """The paradigm of a table, and the values of its variables in this table.

    Of the longest common subsequences, the one with the fewest variables wins, and then the one
    with the fewest literal stretches between them.
    """
    words = sorted({lemma}.union(*table.values()))
    shared = shared_length(words[0], words[-1])
    if shared and not set(words[0][shared:]).intersection(*(word[shared:] for word in words)):
        values: Values = (lemma[:shared],)
        patterns = [SLOT + word[shared:] for word in words]
    else:
        cut, mark = (shared, _PREFIX_MARK) if shared >= _SURE_PREFIX else (0, "")
        values, patterns = _abstract(tuple(mark + word[cut:] for word in words))
        values = tuple(value.replace(_PREFIX_MARK, lemma[:cut]) for value in values)
    pattern_of = dict(zip(words, patterns, strict=True))
    cells = tuple((cell, tuple(map(pattern_of.__getitem__, table[cell]))) for cell in sorted(table))
    return Paradigm(pattern_of[lemma], cells), values


def spell(pattern: Pattern, values: Sequence[str]) -> str:
    for value in values:
        pattern = pattern.replace(SLOT, value, 1)
    return pattern


def pin(pattern: Pattern, later: Sequence[str]) -> Pattern:
    """Fill all variables but the first."""
    before, slot, after = pattern.partition(SLOT)
    return before + slot + spell(after, later)


def match(pattern: Pattern, word: str, *, empty: bool = False) -> Values | None:
    """The values that spell `word`. Earlier ones take all they can, which suits suffixes."""
    first, *pieces = pattern.split(SLOT)
    if not pieces or SLOT in word:
        return () if not pieces and word == first else None
    if not (word.endswith(last := pieces.pop()) and word.startswith(first)):
        return None
    least, start, end = int(not empty), len(first), len(word) - len(last)
    values: Values = ()
    for piece in reversed(pieces):
        if end < least or (place := word.rfind(piece, start, end - least)) < 0:
            return None
        values, end = (word[place + len(piece) : end], *values), place
    return (word[start:end], *values) if end - start >= least else None


@lru_cache(maxsize=1 << 12)
def _abstract(words: tuple[str, ...]) -> tuple[Values, list[Pattern]]:
    """The best variables for `words`, and the pattern of each."""
    options = [
        (values, [min(islice(_placements(w, values), _MOST_TIES), key=_clutter) for w in words])
        for values in _longest_subsequences(words)
    ]
    return min(options, key=lambda o: [sum(c) for c in zip(*map(_clutter, o[1]), strict=True)])


def _longest_subsequences(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The longest common subsequences that have the fewest stretches, each as its stretches."""
    guide = min(range(len(words)), key=lambda i: len(words[i]))

    @cache
    def best_from(places: tuple[int, ...]) -> tuple[tuple[int, int], list[tuple[str, ...]]]:
        best: tuple[int, int] = 0, 0
        ties: list[tuple[str, ...]] = [()]
        word = words[guide]
        for start in range(places[guide], len(word)):
            if len(word) - start < best[0]:
                break
            for end in range(start + 1, len(word) + 1):
                stretch = word[start:end]
                # Its earliest place in each word leaves the most room for the stretches after it.
                found = [w.find(stretch, place) for w, place in zip(words, places, strict=True)]
                if -1 in found:
                    break
                (length, fewness), rests = best_from(tuple(at + len(stretch) for at in found))
                score = length + len(stretch), fewness - 1
                if score > best:
                    best, ties = score, []
                if score == best:
                    ties += [(stretch, *rest) for rest in rests]
        return best, list(dict.fromkeys(ties))[:_MOST_TIES]

    return best_from((0,) * len(words))[1]


def _placements(
    word: str, values: Sequence[str], number: int = 0, start: int = 0
) -> Iterator[Pattern]:
    """Every pattern that spells word[start:] with the variables from `number` on."""
    if number == len(values):
        yield word[start:]
        return
    at = word.find(values[number], start)
    while at >= 0:
        rest = None
        for rest in _placements(word, values, number + 1, at + len(values[number])):
            yield word[start:at] + SLOT + rest
        if rest is None:
            return  # A later place would leave even less room.
        at = word.find(values[number], at + 1)


def _clutter(pattern: Pattern) -> tuple[int, int]:
    """The literal stretches between variables: their number, and their letters."""
    infixes = [part for part in pattern.split(SLOT)[1:-1] if part]
    return len(infixes), sum(map(len, infixes))
