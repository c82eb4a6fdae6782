"""What only one language needs. A language that is not listed here works with the defaults."""

from functools import cache
from importlib import import_module

from .base import Conventions, Language

__all__ = ["NAMES", "Conventions", "Language", "get_conventions", "get_language"]

NAMES = {
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fi": "finnish",
    "hu": "hungarian",
    "ru": "russian",
    "tr": "turkish",
}
"""The subpackage of each language that has one. It defines LANGUAGE and CONVENTIONS."""


@cache
def get_language(code: str) -> Language:
    return import_module(f".{NAMES[code]}", __name__).LANGUAGE if code in NAMES else Language()


@cache
def get_conventions(code: str) -> Conventions:
    if code not in NAMES:
        return Conventions()
    return import_module(f".{NAMES[code]}", __name__).CONVENTIONS
