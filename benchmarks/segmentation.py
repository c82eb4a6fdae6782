"""Score and time segmentation beside Morfessor Baseline, trained on the same lists."""

import hashlib
import json
import random
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import morfessor
import morphoeval
import typer

import spacy_analogy
from spacy_analogy.corpora.records import read_records
from spacy_analogy.corpora.wordlists import read_words

Gold = dict[str, list[list[str]]]
Analyses = dict[str, list[str]]

# The word list of each gold set. mc is Morpho Challenge 2010; the rest are SIGMORPHON 2022.
_LISTS = {
    "mc-eng": "eng-morphochallenge",
    "mc-ger": "deu-subtitles-50k",
    "mc-fin": "fin-subtitles-50k",
    "mc-tur": "tur-subtitles-50k",
    "eng": "eng-subtitles-50k",
    "ces": "ces-subtitles-50k",
    "hun": "hun-subtitles-50k",
}
_SPELLINGS = {
    "mc-ger": {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"},
    "mc-tur": dict(zip("çğıöşü", "CGIOSU", strict=True)),
}
_SIGMORPHON_SAMPLE = 4000


class Task(NamedTuple):
    words: dict[str, int]
    train: Gold
    dev: Gold


def read_task(folder: Path, name: str) -> Task:
    """A word list with the gold words added, and their analyses, which training never sees."""
    if name.startswith("mc-"):
        train, dev = (
            {
                word: [analysis.split() for analysis in analyses.split(", ")]
                for _, (word, analyses) in read_records(
                    folder / "mc2010" / f"goldstd_{split}set.labels.{name[3:]}.gz"
                )
            }
            for split in ("train", "devel")
        )
        train = {word: analyses for word, analyses in train.items() if word not in dev}
    else:
        rows = read_records(folder / "sigmorphon2022" / f"{name}.word.dev.tsv.gz")
        gold = [(f[0], [f[1].split(" @@")]) for _, f in rows if " " not in f[0]]
        train, dev = {}, dict(random.Random(0).sample(gold, min(len(gold), _SIGMORPHON_SAMPLE)))
    words: Counter[str] = Counter()
    spelling = str.maketrans(_SPELLINGS.get(name, {}))
    for word, count in read_words(folder / "wordlists" / f"{_LISTS[name]}.tsv.gz").items():
        words[word.translate(spelling)] += count
    return Task(dict.fromkeys([*train, *dev], 1) | dict(words), train, dev)


def run_morfessor(words: dict[str, int]) -> Analyses:
    """Morfessor Baseline with its defaults, on word types as its command line trains it."""
    random.seed(0)
    morfessor.utils.show_progress_bar = False
    model = morfessor.BaselineModel(forcesplit_list=["-"])
    model.load_data([(1, word) for word in words])
    model.train_batch()
    return {word: model.segment(word) for word in words}


def timed(
    system: Callable[[dict[str, int]], Analyses], words: dict[str, int]
) -> tuple[Analyses, float]:
    start = time.process_time()
    return system(words), time.process_time() - start


def baseline(words: dict[str, int], cache: Path | None) -> tuple[Analyses, float]:
    if cache is None:
        return timed(run_morfessor, words)
    digest = hashlib.sha256("\n".join(sorted(words)).encode()).hexdigest()[:16]
    path = cache / f"morfessor-{digest}.json"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(timed(run_morfessor, words)), encoding="utf-8")
    analyses, seconds = json.loads(path.read_text(encoding="utf-8"))
    return analyses, seconds


def score(gold: Gold, analyses: Analyses, measure: str = "comma") -> tuple[float, float, float]:
    """Precision, recall and F1 in per cent, by morphoeval's `comma` or `emma2`."""
    expected, found = morphoeval.AnalysisSet(), morphoeval.AnalysisSet()
    for word, alternatives in gold.items():
        # Morfessor gives a hyphen as a morph, and the gold standard has none.
        found.add(word, [morph for morph in analyses[word] if morph != "-"])
        for analysis in alternatives:
            expected.add(word, analysis)
    precision, recall = (100 * value for value in getattr(morphoeval, measure)(expected, found))
    return precision, recall, 2 * precision * recall / (precision + recall)


def main(
    folder: Path,
    sets: Annotated[list[str] | None, typer.Argument(help=f"Of {', '.join(_LISTS)}.")] = None,
    cache: Annotated[Path | None, typer.Option(help="Keep Morfessor's results here.")] = None,
    train: Annotated[bool, typer.Option(help="Score the train samples, for tuning.")] = False,
) -> None:
    """FOLDER holds mc2010/, sigmorphon2022/ and wordlists/."""
    print("| set | words | system | precision | recall | F1 | EMMA-2 F1 | seconds |")
    print("|-|-:|-|-:|-:|-:|-:|-:|")
    for name in sets or _LISTS:
        task = read_task(folder, name)
        gold = task.train if train else task.dev
        if not gold:
            continue
        results = {
            method: timed(partial(spacy_analogy.segment, method=method), task.words)
            for method in ("cof", "ana")
        }
        results["Morfessor"] = baseline(task.words, cache)
        for system, (analyses, seconds) in results.items():
            figures = (*score(gold, analyses), score(gold, analyses, "emma2")[2], seconds)
            cells = " | ".join(f"{figure:.1f}" for figure in figures)
            print(f"| {name} | {len(task.words):,} | {system} | {cells} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
