"""Which rows make up each config."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

from spacy_analogy.corpora.evidence import Evidence
from spacy_analogy.corpora.negatives import Item, make_detection_items
from spacy_analogy.corpora.quadruples import (
    SPLITS,
    Quadruple,
    Splits,
    make_quadruples,
    split_by_form,
    split_by_lemma,
    without_leaks,
)
from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row
from spacy_analogy.errors import DataError
from spacy_analogy.languages.english.tables import SECTIONS as ENGLISH
from spacy_analogy.languages.german.tables import SECTIONS as GERMAN
from spacy_analogy.languages.lexicon import Table, read_lexicon

LANGUAGES = {
    "ar": "Arabic",
    "de": "German",
    "es": "Spanish",
    "fi": "Finnish",
    "hu": "Hungarian",
    "ka": "Georgian",
    "mt": "Maltese",
    "nv": "Navajo",
    "ru": "Russian",
    "tr": "Turkish",
}
_LEXICONS = {"de": GERMAN, "en": ENGLISH}
_OPEN_CLASSES = ("NOUN", "VERB", "ADJ")
_CORE_LIMITS = dict(zip(SPLITS, (600, 75, 75), strict=True))


class Config(NamedTuple):
    """The items of each split, made as they are read."""

    name: str
    columns: tuple[str, ...]
    splits: Mapping[str, Iterable[tuple[object, ...]]]
    seed: int


def task_file(lang: str, task: int, split: str) -> str:
    """The name of a SIGMORPHON 2016 file. `split` is train, dev or test."""
    return f"{LANGUAGES[lang].lower()}-task{task}-{split}"


def language_configs(
    name: str, splits: Splits, limits: Mapping[str, int | None], seed: int
) -> Iterator[Config]:
    """The plain, the detection and the disjoint config of one language."""
    rows = list(chain.from_iterable(splits.values()))
    splits = without_leaks(splits)
    yield _valid(name, splits, limits, seed)
    evidence = Evidence(rows)
    items = {
        split: make_detection_items(part, evidence=evidence, limit=limits[split], seed=seed)
        for split, part in splits.items()
    }
    yield Config(f"{name}-detection", Item._fields, items, seed)
    yield _valid(f"{name}-disjoint", split_by_lemma(rows, seed=seed), limits, seed)


def _valid(name: str, splits: Splits, limits: Mapping[str, int | None], seed: int) -> Config:
    quadruples = {
        split: make_quadruples(rows, limit=limits[split], seed=seed)
        for split, rows in splits.items()
    }
    return Config(name, Quadruple._fields, quadruples, seed)


def own_splits(
    train: Path, dev: Path | None, test: Path | None, *, encoding: str, seed: int
) -> Splits:
    """Keep a user's splits. A single file is split as the shared task's were."""
    splits = {}
    for split, path in zip(SPLITS, (train, dev, test), strict=True):
        if path is not None:
            splits[split] = read_rows(path, encoding=encoding)
            if not splits[split][0].lemma:
                raise DataError(f"{path} is a reinflection file. Quadruples need lemmas.")
    return splits if len(splits) > 1 else split_by_form(splits["train"], seed=seed)


def core_config(lexicons: Path) -> Config:
    """Quadruples from our own lexicons. No option changes them, as they are committed."""
    # Each word class has a share of its own, or German adjectives' many cells would take most.
    groups = []
    for language, sections in _LEXICONS.items():
        tables = read_lexicon(lexicons / f"{language}.txt", sections)
        groups += [(language, list(_preferred_forms(tables, pos))) for pos in _OPEN_CLASSES]
    # All are split at once, as some lemmas are spelt alike in two classes or languages.
    parts = split_by_lemma(row for _, rows in groups for row in rows)
    splits = {}
    for split, part in parts.items():
        lemmas = {row.lemma for row in part}
        items = {
            quadruple[:4]: (*quadruple, language)
            for language, rows in groups
            for quadruple in make_quadruples(
                (row for row in rows if row.lemma in lemmas), limit=_CORE_LIMITS[split]
            )
        }
        splits[split] = Random(0).sample(list(items.values()), len(items))
    return Config("core", (*Quadruple._fields, "lang"), splits, 0)


def _preferred_forms(tables: list[Table], pos: str) -> Iterator[Row]:
    for table in tables:
        if table.pos == pos:
            for feats, forms in table.forms.items():
                yield from (Row(table.lemma, pos, feats, f, f"{pos}|{feats}") for f in forms[:1])
