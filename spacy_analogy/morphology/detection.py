"""Is a : b :: c : d valid? It is if one cell makes b of a and also d of c.

The eight equivalent forms pair the words in four ways, each with its mirror image. The best of
the four is judged, so all eight get the same answer.
"""

import math
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..formal import equivalent_forms, is_analogy
from ..formal.alignment import longest_kept
from ..networks.symbols import Job, Lesson
from .cells import LEMMA, UNKNOWN, describe, split_class, word_class
from .engine import Engine
from .lexemes import Lexeme
from .parts import DETECTION
from .readings import Reading

Words = tuple[str, ...]

_LEAST = -20.0
_HOPELESS = -10.0
_UNDOUBTED = -0.2
_CELLS_TRIED = 5
# Most analogies start from lemmas, and the network is surer of what it makes from them.
_FORM_TO_FORM_COST = 2.0


class Claim(NamedTuple):
    """That `form` is `word` in `cell`. `source` says whether `word` is a LEMMA or UNKNOWN."""

    word: str
    source: str
    pos: str
    cell: str
    form: str


class Trial(NamedTuple):
    """Two claims about one cell, and the log probability that both forms are in it."""

    claims: tuple[Claim, Claim]
    prior: float


def gather_evidence(engine: Engine, quadruples: Sequence[Words]) -> NDArray[np.float64]:
    """(n_quadruples, n_weights), in the order of DETECTION."""
    fold = engine.language.fold
    folded = [(fold(a), fold(b), fold(c), fold(d)) for a, b, c, d in quadruples]
    tags = engine.network.tag(word for words in folded for word in words)
    options = [
        [(source, order) for source in (LEMMA, UNKNOWN) for order in _pairings(words)]
        for words in folded
    ]
    trials = {option: _trials(engine, tags, *option) for own in options for option in own}
    # A first look, at one cell and without siblings, tells which words belong together.
    glance = _support(engine, [c for own in trials.values() for c in own[0].claims], siblings=False)

    def promise(option: tuple[str, Words]) -> float:
        cost = _FORM_TO_FORM_COST * (option[0] != LEMMA)
        return sum(glance[claim][0] - cost for claim in trials[option][0].claims)

    chosen = []
    for own in options:
        source, (a, b, c, d) = best = max(own, key=promise)
        # Between two forms, the way back must hold as well, or "a" and "c" could be in any cells.
        chosen.append(
            [best] if source == LEMMA else [best, (source, min((b, a, d, c), (d, c, b, a)))]
        )
    claims = [c for own in chosen for option in own for t in trials[option] for c in t.claims]
    support = _support(engine, claims, siblings=True)

    # Irregular forms are hard to foresee, so doubt should not sink them. A form that follows from
    # the other three words is easy, and a model that doubts it has its reasons.
    regular = {
        trial
        for words, own in zip(folded, chosen, strict=True)
        for trial in trials[own[0]]
        if _HOPELESS < min(support[claim][0] for claim in trial.claims) < _UNDOUBTED
        if is_analogy(*words)
    }
    doubted = [c for trial in regular for c in trial.claims if support[c][0] < _UNDOUBTED]
    changes = _stem_changes(engine, sorted(set(doubted)))

    def evidence(trial: Trial) -> tuple[float, ...]:
        pooled, agreed = zip(*(support[claim] for claim in trial.claims), strict=True)
        change = max(changes.get(claim, 0.0) for claim in trial.claims)
        suspicion = (min(pooled), -change) if trial in regular else (0.0, 0.0)
        return min(pooled), min(agreed), trial.prior, *suspicion, 1.0

    def strength(values: tuple[float, ...]) -> float:
        return float(np.dot(values, list(DETECTION.values())))

    rows = [
        min((max(map(evidence, trials[option]), key=strength) for option in own), key=strength)
        for own in chosen
    ]
    return np.array(rows).reshape(len(rows), len(DETECTION))


def validity(engine: Engine, quadruples: Sequence[Words]) -> list[float]:
    weights = [engine.parts.detection[name] for name in DETECTION]
    odds = np.exp(gather_evidence(engine, quadruples) @ weights)
    return [
        float((a, c) == (b, d) or (a, b) == (c, d)) if a in (b, c) and d in (b, c) else p
        for (a, b, c, d), p in zip(quadruples, (odds / (1 + odds)).tolist(), strict=True)
    ]


def _pairings(words: Words) -> list[Words]:
    """One of each two equivalent forms that only swap their sides, in a fixed order."""
    return sorted({min((a, b, c, d), (c, d, a, b)) for a, b, c, d in equivalent_forms(*words)})


def _trials(
    engine: Engine, tags: dict[str, NDArray[np.float32]], source: str, words: Words
) -> list[Trial]:
    """The cells that b and d are likeliest to share, best first."""
    a, b, c, d = words
    symbols = engine.network.symbols
    # The Bhattacharyya terms: they sum to 1 if both words have the same cells in like measure.
    shared = np.sqrt(tags[b] * tags[d])
    best = np.argsort(-shared)[:_CELLS_TRIED]
    priors = {
        symbols.cells[i]: math.log(shared[i] / shared[best[0]] * shared.sum() + 1e-9) for i in best
    }
    known = [_known_cells(engine, word, form) for word, form in ((a, b), (c, d))]
    if both := sorted(known[0] & known[1]):
        priors = dict.fromkeys(both[:_CELLS_TRIED], 0.0)
    else:
        for cell in sorted(known[0] | known[1]):
            column = symbols.cell_ids.get(cell)
            priors.setdefault(cell, math.log(1e-9 + (0 if column is None else shared[column])))
    trials = []
    for description, prior in priors.items():
        pos, cell = split_class(description)
        trials.append(
            Trial((Claim(a, source, pos, cell, b), Claim(c, source, pos, cell, d)), prior)
        )
    return trials


def _known_cells(engine: Engine, word: str, form: str) -> set[str]:
    return {
        describe(word_class(lexeme.pos), cell)
        for lexeme in engine.memory.with_form(form)
        if lexeme in engine.memory.with_form(word)
        for cell in engine.memory.cells_of(lexeme, form)
    }


def _lexemes(engine: Engine, claim: Claim) -> list[Lexeme]:
    find = engine.memory.with_lemma if claim.source == LEMMA else engine.memory.with_form
    return [lexeme for lexeme in find(claim.word) if word_class(lexeme.pos) == claim.pos]


def _reading(claim: Claim, lexemes: Sequence[Lexeme]) -> Reading:
    lexeme = lexemes[0] if lexemes else None
    lemma = claim.word if claim.source == LEMMA else lexeme.lemma if lexeme else ""
    inherent = lexeme.inherent if lexeme else ""
    return Reading(claim.word, lemma, claim.pos, claim.source, inherent, lexeme, 0)


def _stem_changes(engine: Engine, claims: Sequence[Claim]) -> dict[Claim, float]:
    """The probability that the right form changes the stem that each claim keeps: sinked, sank."""
    wanted = [(_reading(claim, _lexemes(engine, claim)), claim.cell) for claim in claims]
    changes = {}
    for claim, ranking in zip(claims, engine.inflector.rank(wanted), strict=True):
        stem = longest_kept(claim.word, claim.form)
        others = (p for form, p in ranking.items() if stem not in engine.language.fold(form))
        changes[claim] = min(sum(others), 1.0)
    return changes


def _support(
    engine: Engine, claims: Sequence[Claim], *, siblings: bool
) -> dict[Claim, tuple[float, float]]:
    """For each claim, the log of the sources' mean probability, and the mean of their logs."""
    fold = engine.language.fold
    support = {}
    asked = {}
    doubts = {}
    for claim in dict.fromkeys(claims):
        word, source, pos, cell, form = claim
        lexemes = _lexemes(engine, claim)
        attested = {fold(known) for x in lexemes for known in x.forms.get(cell, ())}
        # A word that is known only as an inflected form is no lemma.
        is_other = (
            not lexemes
            and any(x.complete and fold(x.lemma) != word for x in engine.memory.with_form(word))
            and not engine.memory.with_lemma(word)
        )
        if form in attested:
            support[claim] = 0.0, 0.0
        elif not word or attested or is_other or any(x.complete for x in lexemes):
            support[claim] = _LEAST, _LEAST
        else:
            reading = _reading(claim, lexemes if siblings else [])
            asked[claim] = [
                Lesson(job, form) for job in engine.inflector.query(reading, cell).jobs()
            ]
            if source == LEMMA and not lexemes:
                # The network inflects whatever it is given as a lemma, so ask if it is one.
                doubts[claim] = Lesson(Job(word, UNKNOWN, describe(pos, LEMMA)), word)
    lessons = chain(doubts.values(), *asked.values())
    log_probs = engine.network.log_probs(lessons)
    for claim, own in asked.items():
        doubt = log_probs[doubts[claim]] if claim in doubts else 0.0
        votes = [max(log_probs[lesson] + doubt, _LEAST) for lesson in own]
        support[claim] = math.log(sum(map(math.exp, votes)) / len(votes)), sum(votes) / len(votes)
    return support
