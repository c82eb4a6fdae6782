"""Paradigms on Durrett and DeNero's tables: induction, prediction and analysis."""

import gc
import resource
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean
from typing import Annotated, TypeVar

import typer

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.formal.paradigms import induce
from spacy_analogy.morphology.model import Morphology
from spacy_analogy.morphology.training import start
from spacy_analogy.networks.transducer import Widths

T = TypeVar("T")
Table = tuple[str, dict[str, tuple[str]]]

SETS = ("de-verb", "de-noun", "es-verb", "fi-verb", "fi-nounadj")


def read_tables(path: Path) -> Iterator[Table]:
    """A table is a run of rows that has each tag once."""
    rows = read_rows(path)
    size = len({row.tag for row in rows})
    for first in range(0, len(rows), size):
        yield rows[first].lemma, {row.feats: (row.form,) for row in rows[first : first + size]}


def timed(job: Callable[[], T]) -> tuple[T, float]:
    gc.collect()
    began = time.process_time()
    return job(), time.process_time() - began


def induction(tables: list[Table]) -> dict[str, float]:
    induced, seconds = timed(lambda: [induce(*table) for table in tables])
    whole = [p.fill(values) == t[1] for (p, values), t in zip(induced, tables, strict=True)]
    return {
        "paradigms": len({paradigm for paradigm, _ in induced}),
        "tables regenerated": 100 * fmean(whole),
        "induction, seconds": seconds,
    }


def prediction(model: Morphology, tables: list[Table]) -> dict[str, float]:
    made, seconds = timed(lambda: model.paradigm_many(lemma for lemma, _ in tables))
    marks = [
        [bool(own and own.get(cell, ())[:1] == form) for cell, form in gold.items()]
        for own, (_, gold) in zip(made, tables, strict=True)
    ]
    return {
        "table accuracy": 100 * fmean(map(all, marks)),
        "form accuracy": 100 * fmean(map(fmean, marks)),
        "tables/s": len(tables) / seconds,
    }


def analysis(model: Morphology, tables: list[Table]) -> dict[str, float]:
    """Over the cells of the tables, as in the paper. Each distinct word is analysed once."""
    gold = [(form, lemma) for lemma, table in tables for (form,) in table.values()]
    words = list(dict.fromkeys(form for form, _ in gold))
    analyses, seconds = timed(lambda: model.analyze_many(words))
    lemmas = {w: [a.lemma for a in own] for w, own in zip(words, analyses, strict=True)}
    return {
        "lemma recall": 100 * fmean(lemma in lemmas[form] for form, lemma in gold),
        "lemmas per word": fmean(len(set(lemmas[form])) for form, _ in gold),
        "top-ranked lemma": 100 * fmean([lemma] == lemmas[form][:1] for form, lemma in gold),
        "words/s": len(words) / seconds,
    }


def main(
    folder: Annotated[Path, typer.Argument(help="With files such as de-verb-train.tsv.gz.")],
    split: Annotated[str, typer.Option(help="dev or test.")] = "test",
) -> None:
    """For test, models hold the train and dev tables. No job needs a trained network."""
    results = []
    for name in SETS:
        train, dev, test = (folder / f"{name}-{part}.tsv.gz" for part in ("train", "dev", split))
        seen = [train, dev] if split == "test" else [train]
        model = start([row for path in seen for row in read_rows(path)], name[:2], Widths())
        tables = list(read_tables(test))
        model.paradigm(tables[0][0][::-1] + tables[0][0])  # Builds the indexes, as loading would.
        result = induction([*read_tables(train), *read_tables(dev)])
        results.append(result | prediction(model, tables) | analysis(model, tables))
    print(f"| | {' | '.join(SETS)} |\n|-|{'-:|' * len(SETS)}")
    for measure in results[0]:
        cells = (
            f"{r[measure]:,.{0 if '/s' in measure or measure == 'paradigms' else 2}f}"
            for r in results
        )
        print(f"| {measure} | {' | '.join(cells)} |")
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    typer.run(main)
