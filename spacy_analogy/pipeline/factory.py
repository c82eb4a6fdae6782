"""The entry point. spaCy imports it for every pipeline, so it must need no optional package."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from thinc.api import Model

from . import architecture, augmenter, corpus, scoring, training  # noqa: F401  (they register)
from .component import Reinflector
from .extensions import register

# A Doc can come from disk before any pipeline has the component.
register()


@Language.factory(
    "analogy",
    assigns=["token._.validity", "token._.analogy", "token._.correction", "token._.reinflections"],
    default_config={
        "morphology": None,
        "lexicon": None,
        "lang": None,
        "targets": [],
        "model": {"@architectures": "spacy_analogy.Transducer.v1"},
        "scorer": {"@scorers": "spacy_analogy.scorer.v1"},
    },
    default_score_weights={
        "analogy_acc": 0.7,
        "analogy_lemma_acc": 0.1,
        "analogy_network_acc": 0.2,
    },
)
def make_analogy(
    nlp: Language,
    name: str,
    model: Model,
    morphology: str | None,
    lexicon: str | None,
    lang: str | None,
    targets: list[str],
    scorer: Callable[..., dict[str, Any]] | None,
) -> Reinflector:
    """`lang` is for languages that spaCy lacks, whose pipelines are "xx"."""
    return Reinflector(
        nlp.vocab,
        model,
        name,
        lang=lang or nlp.lang or "xx",
        morphology=morphology,
        lexicon=lexicon,
        targets=targets,
        scorer=scorer,
    )
