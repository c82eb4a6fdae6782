"""Inflect, reinflect and check words by analogy."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import DataError, ModelError, NoSuchForm
from .formal import equivalent_forms, is_analogy, solve

if TYPE_CHECKING:
    from .discovery.regularity import rate_relation, rate_relations
    from .discovery.vectors import load_vectors
    from .morphology.loading import load
    from .morphology.model import Analysis, Candidate, Morphology
    from .render.validity import show

__all__ = [
    "Analysis",
    "Candidate",
    "DataError",
    "ModelError",
    "Morphology",
    "NoSuchForm",
    "equivalent_forms",
    "is_analogy",
    "load",
    "load_vectors",
    "rate_relation",
    "rate_relations",
    "show",
    "solve",
]

# These need libraries that take time to import, which the functions on strings do not.
_LAZY = {
    "Analysis": "morphology.model",
    "Candidate": "morphology.model",
    "Morphology": "morphology.model",
    "load": "morphology.loading",
    "load_vectors": "discovery.vectors",
    "rate_relation": "discovery.regularity",
    "rate_relations": "discovery.regularity",
    "show": "render.validity",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_LAZY[name]}", __name__), name)
