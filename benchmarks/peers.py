"""The single-language tools that people use today, asked what we are asked."""

from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from spacy_analogy.corpora.rows import Row

_MODULES = {"en": "lemminflect_peer", "ru": "pymorphy_peer"}


def module(lang: str) -> ModuleType | None:
    """It has `translate(row)`, which converts the features, and `inflect(*translated)`."""
    return import_module(f"benchmarks.{_MODULES[lang]}") if lang in _MODULES else None


def inflect(lang: str, rows: Sequence[Row]) -> list[str | None] | None:
    """The peer's first form for each row's lemma and features, if the language has a peer."""
    peer = module(lang)
    return [peer.inflect(*peer.translate(row)) for row in rows] if peer else None
