"""Rows for the languages that have no core lexicon, from shared tasks' train and dev files."""

import random
import re
from pathlib import Path

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row

from ..assets import find, verified

NAMES = {"ar": "arabic", "ka": "georgian", "mt": "maltese", "nv": "navajo"}
FILES: dict[str, dict[int, tuple[str, ...]]] = {
    "ar": {2018: ("arabic-train-high", "arabic-dev"), 2021: ("ara.dev",)},
    "ka": {2018: ("georgian-train-high", "georgian-dev")},
    "mt": {2016: ("maltese-task1-train",)},
    "nv": {2018: ("navajo-train-high", "navajo-dev")},
}
"""The tasks tag the same forms in different ways, so a language takes only those that agree."""

_DEV_LEMMAS = 0.04
_MOST_DEV_ROWS = 1000
_VOWEL_MARKS = re.compile("[\u064b-\u0652\u0670]")


def rows(lang: str, source: Path) -> tuple[list[Row], list[Row]]:
    """Training and dev rows that share no lemma."""
    names = [name for own in FILES[lang].values() for name in own]
    found = [row for name in names for row in read_rows(verified(find(name), source))]
    rng = random.Random(0)
    lemmas = sorted({row.lemma for row in found})
    held_out = set(rng.sample(lemmas, round(_DEV_LEMMAS * len(lemmas))))
    train = _with_bare([row for row in found if row.lemma not in held_out])
    dev = _with_bare([row for row in found if row.lemma in held_out])
    return train, rng.sample(dev, min(len(dev), _MOST_DEV_ROWS))


def credits(lang: str) -> str:
    return "".join(
        f"- {', '.join(f'`{name}`' for name in names)} of the SIGMORPHON {year} shared task "
        f"({'no licence stated; mostly' if year == 2016 else 'UniMorph,'} from Wiktionary, "
        "CC BY-SA).\n"
        for year, names in FILES[lang].items()
    )


def _with_bare(found: list[Row]) -> list[Row]:
    """Arabic is mostly written without the vowel marks that dictionaries give, so learn both."""
    bare = [
        row._replace(lemma=_VOWEL_MARKS.sub("", row.lemma), form=_VOWEL_MARKS.sub("", row.form))
        for row in found
    ]
    return list(dict.fromkeys(found + bare))
