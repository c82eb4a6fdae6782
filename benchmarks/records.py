"""Train and measure on the shared tasks. Models and results are kept, so a run resumes."""

import random
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import srsly
import typer

import spacy_analogy
from hf_dataset.configs import LANGUAGES, language_configs, task_file
from scripts.assets import DOWNLOADS, checksums, find, verified
from spacy_analogy.atomic import replacing
from spacy_analogy.corpora.quadruples import SPLITS, Splits, split_by_lemma
from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row
from spacy_analogy.morphology import analogy_evaluation
from spacy_analogy.morphology.evaluation import mark, predict
from spacy_analogy.morphology.memory import Memory
from spacy_analogy.morphology.methods import RETRIEVAL_METHODS
from spacy_analogy.morphology.model import Morphology
from spacy_analogy.morphology.paper import PaperNetworks, PaperSettings
from spacy_analogy.pipeline.training import train_morphology

MODELS = Path("training/benchmark")
RESULTS = Path("metrics/benchmark")
UNSEEN = {
    "de": "deu",
    "en": "eng",
    "es": "spa",
    "fi": "fin",
    "hu": "hun",
    "ka": "kat",
    "nv": "nav",
    "ru": "rus",
    "tr": "tur",
}
_QUADRUPLES = 5000
# Solving every quadruple in eight orders by every method would take longer than training.
_IN_EIGHT_ORDERS = 250

Result = dict[str, float]


def read(name: str) -> list[Row]:
    return read_rows(verified(find(name), DOWNLOADS))


def read_task(lang: str, task: int, split: str) -> list[Row]:
    return read(task_file(lang, task, split))


def task1_splits(lang: str) -> Splits:
    names = zip(SPLITS, ("train", "dev", "test"), strict=True)
    return {split: read_task(lang, 1, name) for split, name in names}


def trained(name: str, lang: str, rows: Sequence[Row], dev: Sequence[Row]) -> Morphology:
    """The model that `spacy-analogy train` makes of these rows with its defaults."""
    folder = MODELS / name
    if not folder.exists():
        start = time.process_time()
        train_morphology(rows, dev, lang=lang)[0].to_disk(folder)
        typer.echo(f"{folder}: {time.process_time() - start:.0f} s of CPU", err=True)
    return spacy_analogy.load(folder)


def accuracy(model: Morphology, rows: Sequence[Row]) -> float:
    return sum(mark(rows, predict(model, rows), running_text=False)) / len(rows)


def task_rows(task: int, lang: str) -> list[Row]:
    """The standard track: task n sees the training files of tasks 1 to n."""
    # One file, maltese-task2-train, is not among the assets.
    names = [task_file(lang, n, "train") for n in range(1, task + 1)]
    known = {Path(path).name for path in checksums()}
    return [row for name in names if name in known for row in read(name)]


def task_model(task: int, lang: str) -> Morphology:
    return trained(f"task{task}-{lang}", lang, task_rows(task, lang), read_task(lang, task, "dev"))


def measure_task(task: int, lang: str) -> Result:
    return {"accuracy": accuracy(task_model(task, lang), read_task(lang, task, "test"))}


def measure_parts(lang: str) -> Result:
    """Task 1 on the dev file, with parts of the model taken away."""
    parts, rows = task_model(1, lang).parts, read_task(lang, 1, "dev")
    no_votes = dict(parts.ranking) | dict.fromkeys(
        ("share", "ending", "head", "analogy", "analogies"), 0
    )
    alone = replace(parts, critic=None)
    variants = {
        "network": replace(alone, memory=Memory(parts.memory.language)),
        "+ siblings": replace(alone, ranking=no_votes, sureness=1.0),
        "+ known words' votes": alone,
        "+ critic": parts,
    }
    return {name: accuracy(Morphology(variant), rows) for name, variant in variants.items()}


def measure_unseen(lang: str) -> Result:
    rows, dev, test = (read(f"data/{UNSEEN[lang]}.{split}") for split in ("trn", "dev", "tst"))
    return {"accuracy": accuracy(trained(f"unseen-{lang}", lang, rows, dev), test)}


def measure_curve(lang: str) -> Result:
    """Task 1 from a few rows, and no dev file, as a user with so few has none."""
    rows, test = read_task(lang, 1, "train"), read_task(lang, 1, "test")
    test = random.Random(0).sample(test, min(len(test), 2000))
    return {
        f"{n:,} rows": accuracy(
            trained(f"rows{n}-{lang}", lang, random.Random(0).sample(rows, n), []), test
        )
        for n in (100, 1000)
    }


def test_items(lang: str, config: str) -> list[Any]:
    """The test split of one config of our data set."""
    configs = language_configs(lang, task1_splits(lang), dict.fromkeys(SPLITS, _QUADRUPLES), 0)
    return list(next(c for c in configs if c.name == config).splits["test"])


def solving(model: Morphology, lang: str, config: str, methods: Iterable[str]) -> Result:
    splits = task1_splits(lang)
    rows = [row for part in splits.values() for row in part]
    items = test_items(lang, config)
    result: Result = {}
    for method in methods:
        measure = partial(analogy_evaluation.solving, model, items, method, rows)
        result |= {
            method: measure(),
            f"{method}, eight forms": measure(n_permuted=_IN_EIGHT_ORDERS),
        }
    return result


def detection(model: Morphology, lang: str, method: str) -> Result:
    return analogy_evaluation.detection(model, test_items(lang, f"{lang}-detection"), method)


def measure_paper(lang: str) -> Result:
    model = task_model(1, lang)
    model.parts.paper = PaperNetworks.train(read_task(lang, 1, "train"), PaperSettings())
    methods = *RETRIEVAL_METHODS, "complexity", "formal"
    return solving(model, lang, lang, methods) | detection(model, lang, "classifier")


def measure_disjoint(lang: str) -> Result:
    splits = split_by_lemma([row for part in task1_splits(lang).values() for row in part], seed=0)
    model = trained(f"disjoint-{lang}", lang, splits["train"], splits["validation"])
    inflection = {"accuracy": accuracy(model, splits["test"])}
    return inflection | solving(model, lang, f"{lang}-disjoint", ["model"])


SUITES: dict[str, Callable[[str], Result]] = {
    "task1": partial(measure_task, 1),
    "solving": lambda lang: solving(task_model(1, lang), lang, lang, ["model"]),
    "detection": lambda lang: detection(task_model(1, lang), lang, "model"),
    "parts": measure_parts,
    "paper": measure_paper,
    "unseen": measure_unseen,
    "task2": partial(measure_task, 2),
    "task3": partial(measure_task, 3),
    "curve": measure_curve,
    "disjoint": measure_disjoint,
}


def print_tables() -> None:
    """A Markdown table for each suite: a row for each measure, a column for each language."""
    for suite in SUITES:
        results = {p.stem: srsly.read_json(p) for p in sorted((RESULTS / suite).glob("*.json"))}
        if results:
            print(f"\n| {suite} | {' | '.join(results)} | mean |\n|-|{'-:|' * (len(results) + 1)}")
        # Some languages have no overregularised items.
        for name in dict.fromkeys(name for result in results.values() for name in result):
            values = [result.get(name) for result in results.values()]
            values.append(fmean(value for value in values if value is not None))
            cells = ["–" if value is None else f"{100 * value:.2f}" for value in values]
            print(f"| {name} | {' | '.join(cells)} |")


def main(
    suites: Annotated[list[str] | None, typer.Argument(help=", ".join(SUITES))] = None,
    langs: Annotated[str, typer.Option(help="Codes joined by commas. Default: all.")] = "",
) -> None:
    """Run what is missing from metrics/benchmark, then print the tables."""
    if unknown := set(suites or ()) - SUITES.keys():
        raise typer.BadParameter(f"no such suite: {', '.join(unknown)}")
    for suite in suites or SUITES:
        codes = list(UNSEEN if suite == "unseen" else LANGUAGES)
        for lang in [code for code in langs.split(",") if code in codes] if langs else codes:
            path = RESULTS / suite / f"{lang}.json"
            if not path.exists():
                result = SUITES[suite](lang)
                with replacing(path) as new:
                    srsly.write_json(new, result)
    print_tables()


if __name__ == "__main__":
    typer.run(main)
