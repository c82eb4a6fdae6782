"""Rows for the languages that have no core lexicon, from shared tasks' train and dev files."""

import re
from pathlib import Path

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row

from ..assets import find, verified

FILES = {
    "ar": ("arabic-train-high", "arabic-dev"),
    "ka": ("georgian-task1-train", "georgian-task1-dev"),
    "mt": ("maltese-task1-train", "maltese-train-high", "maltese-dev"),
    "nv": ("navajo-task1-train", "navajo-task1-dev"),
}
"""Training files, then a dev file. The tasks tag the same forms in different ways, so a language
keeps to one of them, but for Maltese: its 2016 file is large, and that of 2018 has common verbs."""

_VOWEL_MARKS = re.compile("[\u064b-\u0652\u0670]")


def rows(lang: str, source: Path) -> tuple[list[Row], list[Row]]:
    """The training rows and the dev rows."""
    *train, dev = (_with_bare(read_rows(verified(find(name), source))) for name in FILES[lang])
    # A small file is repeated, or a large one would drown it.
    most = max(map(len, train))
    return [row for own in train for row in own * max(most // len(own) // 3, 1)], dev


def credits(lang: str) -> str:
    tasks = {
        True: "SIGMORPHON 2016 shared task (no licence stated; mostly from Wiktionary, CC BY-SA)",
        False: "CoNLL-SIGMORPHON 2018 shared task (UniMorph, from Wiktionary, CC BY-SA)",
    }
    return "".join(f"- `{name}` of the {tasks['task1' in name]}.\n" for name in FILES[lang])


def _with_bare(found: list[Row]) -> list[Row]:
    """Arabic is mostly written without the vowel marks that dictionaries give, so learn both."""
    bare = [
        row._replace(lemma=_VOWEL_MARKS.sub("", row.lemma), form=_VOWEL_MARKS.sub("", row.form))
        for row in found
    ]
    return found + [row for row, marked in zip(bare, found, strict=True) if row != marked]
