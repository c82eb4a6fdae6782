"""Answer the rows of a data file, and count how many answers are right."""

from collections import defaultdict
from collections.abc import Sequence

from ..corpora import evidence
from ..corpora.rows import Row
from ..languages.casing import DottedCasing, fold
from .hosts import Request
from .inflection import Target
from .model import Morphology
from .readings import Word


def to_request(row: Row) -> Request:
    """The question that a row asks. Its answer, `row.form`, has no part in it."""
    target = Target(row.feats, whole=True)
    if row.lemma:
        return Request(Word(row.lemma, "", row.pos, row.feats), target, is_lemma=True)
    return Request(Word(row.word, "", row.pos, row.source or ""), target)


def predict(morphology: Morphology, rows: Sequence[Row]) -> list[str | None]:
    if "X" not in morphology.engine.inventory.open:
        # The readers give that class to a row whose tag names none.
        rows = [row._replace(pos="") if row.pos == "X" else row for row in rows]
    return [answer.form for answer in morphology.answer([to_request(row) for row in rows])]


def mark(rows: Sequence[Row], forms: Sequence[str | None], *, running_text: bool) -> list[bool]:
    """Whether each form is right.

    A token of running text must be matched but for casing, with ё as е. A row of a table must be
    matched exactly, by any form that the rows give for the same question.
    """
    pairs = zip(rows, forms, strict=True)
    if running_text:
        return [form is not None and _is_same(form, row.form) for row, form in pairs]
    variants = defaultdict(set)
    for row in rows:
        variants[row._replace(form="")].add(row.form)
    return [form in variants[row._replace(form="")] for row, form in pairs]


def _is_same(form: str, token: str) -> bool:
    """A capital I may stand for i or for ı."""
    return any(
        evidence.fold(lower(form)) == evidence.fold(lower(token))
        for lower in (fold, DottedCasing.fold)
    )
