"""Solve a : b :: c : ? with no features given: find what relates a to b, and do that to c."""

import math
from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from statistics import fmean
from typing import NamedTuple

import numpy as np

from .. import formal
from ..networks.symbols import Job, Lesson
from .cells import LEMMA, UNKNOWN, describe, split_class, word_class
from .engine import Engine
from .inventory import markedness
from .readings import Word, known_reading

_CELLS_TRIED = 6
_RELATIONS_USED = 4
_LEAST_BELIEF = 1e-4
_SOURCES_ASKED = 4
_OTHER_CLASS = 0.1
_UNLIKE_CLASS = 0.03


class Relation(NamedTuple):
    """Two cells of one word class. Either may be LEMMA, and the source UNKNOWN."""

    pos: str
    source: str
    target: str


Relations = dict[tuple[str, str], dict[Relation, float]]


def solve(engine: Engine, equations: Sequence[tuple[str, str, Word]]) -> list[str | None]:
    """Solve each equation. Where no inflection relates its words, solve it on the strings."""
    fold = engine.language.fold

    def belief(found: Relations, a: str, b: str) -> float:
        return sum(found.get((fold(a), fold(b)), {}).values())

    direct = relate(engine, [(fold(a), fold(b)) for a, b, _ in equations])
    # By central permutation it may be a and c that are related, and b that is to be inflected.
    unsure = [(fold(a), fold(c.text)) for a, b, c in equations if belief(direct, a, b) < 0.1]
    crossed = relate(engine, unsure)
    trials = []
    for i, (a, b, c) in enumerate(equations):
        word, relations = c, direct[fold(a), fold(b)]
        if belief(crossed, a, c.text) > belief(direct, a, b):
            word, relations = Word(b), crossed[fold(a), fold(c.text)]
        for relation, weight in nlargest(_RELATIONS_USED, relations.items(), key=lambda r: r[1]):
            if not word.pos or relation.pos in engine.lookup.classes_of(word.pos):
                trials.append((i, word._replace(pos=word.pos or relation.pos), relation, weight))

    votes: list[dict[str, float]] = [defaultdict(float) for _ in equations]
    made = apply(engine, [(word, relation) for _, word, relation, _ in trials])
    for (i, _, _, weight), forms in zip(trials, made, strict=True):
        for form, probability in forms.items():
            votes[i][form] += weight * probability
    return [
        max(own, key=own.__getitem__) if own and a not in (b, c.text) else _on_strings(a, b, c.text)
        for (a, b, c), own in zip(equations, votes, strict=True)
    ]


def _on_strings(a: str, b: str, c: str) -> str | None:
    try:
        return formal.solve(a, b, c)
    except ValueError:
        return None  # Too repetitive for any word, which must not cost a batch its other answers.


def relate(engine: Engine, pairs: Sequence[tuple[str, str]]) -> Relations:
    """How the second word of each pair may be a form of the first, each way with a weight."""
    found = {pair: _recall(engine, *pair) for pair in pairs}
    new = [pair for pair, known in found.items() if not known and all(pair)]
    if not new:
        return found
    tags = engine.network.tag(word for pair in new for word in pair)
    cells = [split_class(description) for description in engine.network.symbols.cells]
    classes = np.array([pos for pos, _ in cells])
    trials = []
    for a, b in new:
        priors: dict[Relation, float] = defaultdict(float)
        for column in tags[b].argsort()[::-1][:_CELLS_TRIED]:
            pos, cell = cells[column]
            # In full, the looks of b would count twice, as the network is about to make it.
            probability = math.sqrt(tags[b][column])
            priors[Relation(pos, LEMMA, cell)] = probability
            priors[Relation(pos, UNKNOWN, cell)] = 0.1 * probability
        for column in tags[a].argsort()[::-1][:_CELLS_TRIED]:
            priors[Relation(cells[column][0], UNKNOWN, LEMMA)] += 0.3 * float(tags[a][column])
        looks = {pos: float(tags[a][classes == pos].sum()) for pos in {r.pos for r in priors}}
        for relation, prior in priors.items():
            odds, jobs = _sources(engine, a, relation, looks[relation.pos])
            trials.append(((a, b), relation, prior * odds, [Lesson(job, b) for job in jobs]))
    log_probs = engine.network.log_probs(lesson for *_, own in trials for lesson in own)
    for pair, relation, prior, lessons in trials:
        weight = prior * fmean(math.exp(log_probs[lesson]) for lesson in lessons)
        if weight > _LEAST_BELIEF:
            found[pair][relation] = weight
    return found


def _sources(
    engine: Engine, word: str, relation: Relation, looks: float
) -> tuple[float, list[Job]]:
    """The odds that a word is of the relation's class, and the jobs that make its other form."""
    lexemes = engine.memory.spelt_out(word) if relation.source == LEMMA else ()
    for x in lexemes:
        if word_class(x.pos) == relation.pos and not x.complete:
            # An irregular stem follows from the word's other forms.
            reading = known_reading(Word(word), x, LEMMA, 0.0)
            return 1.0, engine.inflector.query(reading, relation.target).jobs()[:_SOURCES_ASKED]
    job = Job(word, relation.source, describe(relation.pos, relation.target))
    return _OTHER_CLASS if lexemes else _UNLIKE_CLASS + looks, [job]


def apply(engine: Engine, trials: Sequence[tuple[Word, Relation]]) -> list[dict[str, float]]:
    """The forms that each relation makes of its word, with their probabilities."""
    as_lemmas = engine.analyzer.read_lemmas([word for word, _ in trials])
    # A word that stands where a lemma would is one, unless it is known as another form.
    others = [
        i
        for i, ((word, relation), own) in enumerate(zip(trials, as_lemmas, strict=True))
        if relation.source != LEMMA
        or word.lemma
        or (
            not (own and own[0].lexeme) and engine.memory.with_form(engine.language.fold(word.text))
        )
    ]
    readings = list(as_lemmas)
    for i, own in zip(others, engine.read([trials[i][0] for i in others]), strict=True):
        readings[i] = own or readings[i]
    wanted = {}
    for i, (_, relation) in enumerate(trials):
        if readings[i]:
            reading = min(readings[i], key=lambda reading: reading.cost)
            lexeme = reading.lexeme
            if not (lexeme and lexeme.complete) or relation.target in (LEMMA, *lexeme.forms):
                wanted[i] = reading, relation.target
    made: list[dict[str, float]] = [{} for _ in trials]
    for i, ranking in zip(wanted, engine.inflector.rank(list(wanted.values())), strict=True):
        reading = wanted[i][0]
        trust = 1.0 if reading.lexeme else 0.2
        for rank, (form, probability) in enumerate(ranking.items()):
            # Variants from memory all have probability 1; the first is still the best.
            made[i][engine.inflector.dress(form, reading)] = trust * probability * 0.9**rank
    return made


def _recall(engine: Engine, a: str, b: str) -> dict[Relation, float]:
    """The relations that memory or the paradigms know."""
    relations = {}
    holders = engine.memory.with_form(a)
    for lexeme in engine.memory.with_form(b):
        if lexeme in holders:
            lemma = engine.language.fold(lexeme.lemma)
            source = LEMMA if lemma == a else UNKNOWN
            for cell in [*[LEMMA] * (lemma == b), *engine.memory.cells_of(lexeme, b)]:
                relation = Relation(word_class(lexeme.pos), source, cell)
                # With the tense aside, "walked" is a finite verb sooner than a participle.
                relations[relation] = math.exp(-2 * markedness(cell, frozenset(["Tense"])))
    if not relations:
        cells = engine.analyzer.guesser.relate(a, b)
        relations = {Relation(pos, LEMMA, cell): weight for (pos, cell), weight in cells.items()}
    total = sum(relations.values())
    return {relation: weight / total for relation, weight in relations.items()}
