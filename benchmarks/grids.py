"""Repeat Fam and Lepage's table of grids, rate filled holes, and time the search."""

import random
import re
import resource
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import mean

import typer

import spacy_analogy
from spacy_analogy.corpora.records import read_records
from spacy_analogy.corpora.wordlists import read_labels, read_words

app = typer.Typer(help=__doc__)


def print_row(*cells: object) -> None:
    print("|", " | ".join(f"{c:,}" if isinstance(c, int) else str(c) for c in cells), "|")


def morphind_affixes(analysis: str) -> set[str]:
    """meN+luncur<v>+kan_VSA has meN- and -kan."""
    before, _, after = re.sub(r"[^+]*<\w+>", "|", analysis.rpartition("_")[0]).partition("|")
    prefixes, suffixes = (re.findall(r"\w+", part) for part in (before, after))
    return {f"{prefix}-" for prefix in prefixes} | {f"-{suffix}" for suffix in suffixes}


def print_grids(name: str, words: list[str], features: dict[str, dict[str, set[str]]]) -> None:
    cells: list[object] = []
    for min_saturation in (0, 0.5):
        grids = spacy_analogy.find_grids(
            words,
            min_saturation=min_saturation,
            affixes=features.get("AFF"),
            tags=features.get("MORPH"),
        )
        sizes, saturations = [g.size for g in grids], [100 * g.saturation for g in grids]
        cells += [len(grids), *(f"{mean(v):.1f}" if v else "" for v in (sizes, saturations))]
    print_row(name, "+".join(["CHAR", *features]), len(words), *cells)


@app.command()
def table(folder: Path) -> None:
    """FOLDER holds id-morphind.tsv.gz and malindo-500.tsv.gz."""
    labels: dict[str, dict[str, set[str]]] = {"AFF": {}, "MORPH": {}}
    # A form with several analyses takes its most frequent one.
    rows = [fields for _, fields in read_records(folder / "id-morphind.tsv.gz")]
    for form, _, _, tag, analysis, _ in sorted(rows, key=lambda row: int(row[-1])):
        labels["AFF"][form], labels["MORPH"][form] = morphind_affixes(analysis), {tag}
    words = random.Random(0).sample(sorted(labels["AFF"]), 1000)
    print("| words from | features | words |" + " grids | size | saturation |" * 2)
    print("|-|-|" + "-:|" * 7)
    for names in ((), ("AFF",), ("MORPH",), ("AFF", "MORPH")):
        for size in (100, 500, 1000):
            print_grids("MorphInd", words[:size], {name: labels[name] for name in names})
    words, (affixes,) = read_labels(folder / "malindo-500.tsv.gz", 2, [3])
    for features in ({}, {"AFF": affixes}):
        print_grids("MALINDO", words, features)


@app.command()
def holes(file: Path, larger: Path | None = None, model: str | None = None) -> None:
    """Build grids from half of FILE's first 10,000 words, and hold out all its other words."""
    every = list(read_words(file))[:50_000]
    words = set(random.Random(0).sample(every[:10_000], 5000))
    attested = read_words(larger) if larger else None
    morphology = spacy_analogy.load(model) if model else None
    fillings = [
        filling
        for grid in spacy_analogy.find_grids(words, 10)
        for filling in spacy_analogy.fill_holes(grid, attested=attested, model=morphology)
        if filling.word not in words
    ]

    def report(name: str, chosen: Iterable[str]) -> None:
        new = set(chosen)
        right = len(new.intersection(every))
        print_row(file.name, name, len(new), right, f"{100 * right / max(len(new), 1):.1f}")

    print("| list | kept | new words | held out | precision |\n|-|-|-:|-:|-:|")
    report("all", (f.word for f in fillings))
    if larger:
        report(f"attested in {larger.name}", (f.word for f in fillings if f.attested))
    if model:
        report("validity from 0.5", (f.word for f in fillings if (f.validity or 0) >= 0.5))


@app.command()
def speed(file: Path, words: int | None = None, min_size: int = 2) -> None:
    """Find the grids of FILE's first words. Time and memory are those of the whole process."""
    chosen = list(read_words(file))[:words]
    grids = spacy_analogy.find_grids(chosen, min_size)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print("| list | words | minimum size | grids | seconds | MB |\n|-|-:|-:|-:|-:|-:|")
    print_row(file.name, len(chosen), min_size, len(grids), f"{time.process_time():.1f}", megabytes)


if __name__ == "__main__":
    app()
