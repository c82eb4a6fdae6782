"""Measure a method of solving or of checking analogies on the data set's items."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean

from ..corpora.negatives import Item
from ..corpora.quadruples import Quadruple
from ..corpora.rows import Row
from ..errors import DataError
from ..formal import equivalent_forms
from .methods import RETRIEVAL_METHODS
from .model import Morphology


def evaluate_file(morphology: Morphology, path: Path, method: str) -> dict[str, float]:
    """Measure a method on one parquet file of the data set: checking if it has labels."""
    import pyarrow.parquet

    records = pyarrow.parquet.read_table(path).to_pylist()
    if not records or not set(Quadruple._fields) <= records[0].keys():
        raise DataError(f"{path} holds no items with the columns {', '.join(Quadruple._fields)}.")
    if set(Item._fields) <= records[0].keys():
        return detection(morphology, [Item(*map(r.get, Item._fields)) for r in records], method)
    items = [Quadruple(*map(record.get, Quadruple._fields)) for record in records]
    return {"accuracy": solving(morphology, items, method)}


def solving(
    morphology: Morphology,
    items: Sequence[Quadruple],
    method: str,
    rows: Iterable[Row] = (),
    *,
    n_permuted: int = 0,
) -> float:
    """The share of equations solved; with `n_permuted`, over the eight forms of so many items.

    Any form that `rows` give for the same cell is right. The methods that retrieve a word choose
    among the words of `items`, as in the literature.
    """
    words = sorted({word for item in items for word in item[:4]})
    variants = defaultdict(set)
    for row in rows:
        variants[row.lemma, row.pos, row.feats].add(row.form)
    triples, accepted = [], []
    for item in items[: n_permuted or None]:
        lemma_of = {item.b: item.a, item.d: item.c}
        for a, b, c, d in equivalent_forms(*item[:4])[: 8 if n_permuted else 1]:
            triples.append((a, b, c))
            accepted.append({d, *variants.get((lemma_of.get(d, ""), item.pos, item.feats), ())})
    vocabulary = words if method in RETRIEVAL_METHODS else None
    solutions = morphology.solve_many(triples, method=method, vocabulary=vocabulary)
    return fmean(found in right for found, right in zip(solutions, accepted, strict=True))


def detection(morphology: Morphology, items: Sequence[Item], method: str) -> dict[str, float]:
    """The share of valid items accepted, and of each kind of invalid item rejected, at 0.5."""
    verdicts = defaultdict(list)
    scores = morphology.validity_many([item[:4] for item in items], method=method)
    for item, score in zip(items, scores, strict=True):
        verdicts[item.kind].append((score >= 0.5) == bool(item.label))
    return {kind: fmean(right) for kind, right in sorted(verdicts.items())}
