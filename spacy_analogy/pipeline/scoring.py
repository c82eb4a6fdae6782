"""The component's scorer."""

import math
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import Any

from spacy import registry
from spacy.training import Example

from ..corpora.rows import Row
from ..morphology.cells import LEMMA, UNKNOWN, describe, word_class
from ..morphology.evaluation import mark, predict
from ..morphology.model import Morphology
from ..morphology.readings import Word
from ..networks.symbols import Job, Lesson
from .corpus import rows_of
from .extensions import morphology_of


@registry.scorers("spacy_analogy.scorer.v1")
def make_scorer() -> Callable[..., dict[str, Any]]:
    return score_inflection


def score_inflection(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    """The shares of gold forms made right from their lemmas, and of lemmas from their forms.

    Paradigms alone can do most of both, so a third score is of the network without them: it keeps
    an untrained checkpoint from being the best.
    """
    examples = [example for example in examples if len(example.predicted)]
    rows = rows_of(examples)
    if not rows:
        return dict.fromkeys(("analogy_acc", "analogy_lemma_acc", "analogy_network_acc"))
    morphology = morphology_of(examples[0].predicted[0])
    forms = mark(rows, predict(morphology, rows), running_text=True)
    fold = morphology.engine.language.fold
    alone = _by_network(morphology, rows)
    rows = [row for row in rows if row.lemma]
    readings = morphology.engine.read([Word(row.form, "", row.pos, row.feats) for row in rows])
    lemmas = [
        bool(own) and fold(own[0].lemma) == fold(row.lemma)
        for row, own in zip(rows, readings, strict=True)
    ]
    return {
        "analogy_acc": fmean(forms),
        "analogy_lemma_acc": fmean(lemmas) if lemmas else None,
        "analogy_network_acc": alone,
    }


def _by_network(morphology: Morphology, rows: Sequence[Row]) -> float:
    """The share of forms to which the network gives more than half of its probability."""
    fold = morphology.engine.language.fold
    lessons = [
        Lesson(
            Job(
                fold(r.lemma or r.word),
                LEMMA if r.lemma else UNKNOWN,
                describe(word_class(r.pos), r.feats),
            ),
            fold(r.form),
        )
        for r in rows
    ]
    log_probs = morphology.parts.network.log_probs(lessons)
    return fmean(log_probs[lesson] > math.log(0.5) for lesson in lessons)
