"""Choose a whole table: endings propose functions, and the network judges where they differ."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...networks.symbols import Job, Lesson
from ..cells import describe
from ..queries import Query
from .prediction import Option

if TYPE_CHECKING:
    from ..engine import Engine

_MOST_JUDGED = 8
_LEAST_JUDGED = 0.002
_SURE = 0.99
_MOST_CELLS = 4
_MOST_COMPARED = 80
_LEAST_LOG_PROB = -10.0
_NETWORK_WEIGHT = 0.7


def choose(engine: "Engine", queries: Sequence[Query], limit: int) -> list[list[Option]]:
    """For each query at most `limit` options, best first, weighted by their probabilities."""
    proposed = [
        _likely(engine.inflector.predictor.table_options(query), limit) for query in queries
    ]
    # A classifier sees the whole lemma, and the network adds nothing to it on dev tables.
    classifiers = engine.memory.book.stored.classifiers
    tests = [
        [] if query.pos in classifiers else _tests(query, own)
        for query, own in zip(queries, proposed, strict=True)
    ]
    lessons = (lesson for own in tests for test in own for lesson in test if lesson)
    log_probs = engine.network.log_probs(lessons)
    chosen = []
    for options, own in zip(proposed, tests, strict=True):
        if own:
            scores = [math.log(option.weight) for option in options]
            for test in own:
                votes = {x: max(log_probs[x], _LEAST_LOG_PROB) for x in test if x}
                # The network cannot tell whether a form exists, so lacking one costs nothing.
                best = max(votes.values())
                scores = [
                    s + _NETWORK_WEIGHT * (votes[x] if x else best)
                    for s, x in zip(scores, test, strict=True)
                ]
            top = max(scores)
            options = [
                o._replace(weight=math.exp(s - top)) for o, s in zip(options, scores, strict=True)
            ]
        chosen.append(_normalized(sorted(options, key=lambda option: -option.weight))[:limit])
    return chosen


def _likely(options: Sequence[Option], limit: int) -> list[Option]:
    return [
        option
        for i, option in enumerate(_normalized(options))
        if i < limit or (i < _MOST_JUDGED and option.weight >= _LEAST_JUDGED)
    ]


def _normalized(options: Sequence[Option]) -> list[Option]:
    total = sum(option.weight for option in options)
    return [Option(function, values, weight / total) for function, values, weight in options]


def _tests(query: Query, options: Sequence[Option]) -> list[list[Lesson | None]]:
    """A cell for each way in which the options split, with each option's form in it."""
    if len(options) < 2 or options[0].weight >= _SURE:
        return []
    cells = list(options[0].function.cells)
    splits: dict[tuple[int, ...], list[tuple[str, list[str]]]] = {}
    for cell in cells[:: len(cells) // _MOST_COMPARED + 1]:
        forms = [next(iter(function.forms(cell, values)), "") for function, values, _ in options]
        if len(set(forms) - {""}) > 1:
            splits.setdefault(tuple(map(forms.index, forms)), []).append((cell, forms))
    tests = []
    # The splits that tell most options apart come first, and of those the commonest.
    for split in sorted(splits, key=lambda s: (-len(set(s)), -len(splits[s])))[:_MOST_CELLS]:
        cell, forms = splits[split][len(splits[split]) // 2]
        job = Job(query.lemma, query.sources[0][0], describe(query.pos, cell, query.inherent))
        tests.append([Lesson(job, form) if form else None for form in forms])
    return tests
