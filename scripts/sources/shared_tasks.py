"""Rows for the languages that have no core lexicon, from shared tasks' train and dev files."""

import re
from pathlib import Path

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row

from ..assets import find, verified

NAMES = {"ar": "arabic", "ka": "georgian", "mt": "maltese", "nv": "navajo"}
FILES = {
    "ar": ("arabic-train-high", "arabic-dev"),
    "ka": ("georgian-task1-train", "georgian-task1-dev"),
    "mt": ("maltese-task1-train", "maltese-task1-dev"),
    "nv": ("navajo-task1-train", "navajo-task1-dev"),
}
"""The tasks tag the same forms in different ways, so each language keeps to one task."""

_VOWEL_MARKS = re.compile("[\u064b-\u0652\u0670]")


def rows(lang: str, source: Path) -> tuple[list[Row], list[Row]]:
    """The training rows and the dev rows."""
    train, dev = (read_rows(verified(find(name), source)) for name in FILES[lang])
    return _with_bare(train), _with_bare(dev)


def credits(lang: str) -> str:
    task = (
        "CoNLL-SIGMORPHON 2018 shared task (UniMorph, from Wiktionary, CC BY-SA)"
        if lang == "ar"
        else "SIGMORPHON 2016 shared task (no licence stated; mostly from Wiktionary, CC BY-SA)"
    )
    return "- `{}` and `{}` of the {}.\n".format(*FILES[lang], task)


def _with_bare(found: list[Row]) -> list[Row]:
    """Arabic is mostly written without the vowel marks that dictionaries give, so learn both."""
    bare = [
        row._replace(lemma=_VOWEL_MARKS.sub("", row.lemma), form=_VOWEL_MARKS.sub("", row.form))
        for row in found
    ]
    return found + [row for row, marked in zip(bare, found, strict=True) if row != marked]
