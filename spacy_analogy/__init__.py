"""Inflect, reinflect and check words by analogy."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import DataError, ModelError, NoSuchForm
from .formal import equivalent_forms, is_analogy, solve

if TYPE_CHECKING:
    from .discovery.clusters import find_clusters, iter_clusters
    from .discovery.grids import Grid, find_grids
    from .discovery.holes import fill_holes
    from .discovery.regularity import rate_relation, rate_relations
    from .discovery.rules import read_rule_pairs
    from .discovery.segmentation import learn_rules, segment
    from .discovery.segmenter import load_rules
    from .discovery.vectors import load_vectors
    from .morphology.guessing import Analysis
    from .morphology.loading import load, load_once
    from .morphology.model import Candidate, Morphology
    from .morphology.tables import InflectionTable
    from .pipeline.rewriting import rewrite
    from .render.validity import show

__all__ = [
    "Analysis",
    "Candidate",
    "DataError",
    "Grid",
    "InflectionTable",
    "ModelError",
    "Morphology",
    "NoSuchForm",
    "equivalent_forms",
    "fill_holes",
    "find_clusters",
    "find_grids",
    "is_analogy",
    "iter_clusters",
    "learn_rules",
    "load",
    "load_once",
    "load_rules",
    "load_vectors",
    "rate_relation",
    "rate_relations",
    "read_rule_pairs",
    "rewrite",
    "segment",
    "show",
    "solve",
]

# These need libraries that take time to import, which the functions on strings do not.
_LAZY = {
    "Analysis": "morphology.guessing",
    "Candidate": "morphology.model",
    "Grid": "discovery.grids",
    "InflectionTable": "morphology.tables",
    "Morphology": "morphology.model",
    "fill_holes": "discovery.holes",
    "find_clusters": "discovery.clusters",
    "find_grids": "discovery.grids",
    "iter_clusters": "discovery.clusters",
    "learn_rules": "discovery.segmentation",
    "load": "morphology.loading",
    "load_once": "morphology.loading",
    "load_rules": "discovery.segmenter",
    "load_vectors": "discovery.vectors",
    "rate_relation": "discovery.regularity",
    "rate_relations": "discovery.regularity",
    "read_rule_pairs": "discovery.rules",
    "rewrite": "pipeline.rewriting",
    "segment": "discovery.segmentation",
    "show": "render.validity",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_LAZY[name]}", __name__), name)
