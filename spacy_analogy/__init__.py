"""Inflect, reinflect and check words by analogy."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import DataError, ModelError, NoSuchForm
from .formal import equivalent_forms, is_analogy, solve

if TYPE_CHECKING:
    from .morphology.loading import load
    from .morphology.model import Analysis, Candidate, Morphology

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
    "solve",
]

# These need numpy and pydantic, which the functions on strings do not.
_LAZY = {"Analysis": "model", "Candidate": "model", "Morphology": "model", "load": "loading"}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".morphology.{_LAZY[name]}", __name__), name)
