"""Every job through every interface, beside its peer in the same run.

Text comes from the test treebanks. A figure is the best of a few runs in processor time, on one
thread. "Cold" is a freshly loaded model that has answered one call, and "warm" a second pass.
"""

import gc
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Annotated, Any

import conllu
import spacy
import torch
import typer

import spacy_analogy
from spacy_analogy.corpora.rows import Row
from spacy_analogy.corpora.treebanks import read_treebank
from spacy_analogy.languages import NAMES
from spacy_analogy.morphology.loading import bundled_languages
from spacy_analogy.morphology.model import Morphology

from . import peers
from .treebanks import COUNTED, treebanks

_SMALL = 200
_UNKNOWN = 5000
_FIRST_ANSWER = """
import psutil, sys, time, spacy
def size(): return psutil.Process().memory_info().rss / 2**20
nlp = spacy.blank("xx")
began, before = time.process_time(), size()
nlp.add_pipe("analogy", config={"lang": sys.argv[1]})
nlp(sys.argv[2])[0]._.reinflect("Number=Plur")
print(time.process_time() - began, size() - before)
"""


class Bench:
    def __init__(self, split: str, runs: int) -> None:
        self.split = split
        self.runs = runs

    def seconds(self, job: Callable[..., Any], setup: Callable[[], Any] = tuple) -> float:
        best = float("inf")
        for _ in range(self.runs):
            state = setup()
            gc.collect()
            began = time.process_time()
            job(state)
            best = min(best, time.process_time() - began)
        return best

    def rows(self, lang: str) -> list[Row]:
        paths = treebanks(lang, self.split)
        return [row for path in paths for row in read_treebank(path)[0] if row.pos in COUNTED]

    def words(self, lang: str) -> list[str]:
        """Every token that is a word, whether it inflects or not."""
        sentences = (
            s for p in treebanks(lang, self.split) for s in conllu.parse(p.read_text("utf-8"))
        )
        return [token["form"] for s in sentences for token in s if token["form"].isalpha()]

    def texts(self, lang: str) -> list[str]:
        with treebanks(lang, self.split)[0].open(encoding="utf-8") as stream:
            return [sentence.metadata["text"] for sentence in conllu.parse_incr(stream)]


def fresh(lang: str) -> Morphology:
    """A model that has paid for starting up, which is timed apart."""
    model = spacy_analogy.load(lang)
    model.analyze("x")
    model.parts.network.module  # noqa: B018
    return model


def report(job: str, size: int, seconds: float, peer: float | None = None) -> None:
    beside = f"{size / peer:,.0f} | {peer / seconds:.1f}" if peer else "– | –"
    print(f"| {job} | {size:,} | {size / seconds:,.0f} | {beside} |", flush=True)


def time_rows(bench: Bench, name: str, lang: str, rows: Sequence[Row], *, singly: bool) -> None:
    calls = [(row.lemma, row.feats, row.pos) for row in rows]
    columns = list(zip(*calls, strict=True))
    peer = None
    if module := peers.module(lang):
        translated = [module.translate(row) for row in rows]
        peer = bench.seconds(lambda _: [module.inflect(*call) for call in translated])
    load = partial(fresh, lang)
    cold = bench.seconds(lambda m: m.inflect_many(*columns), load)
    report(f"{lang}, {name}: `inflect_many`, cold", len(rows), cold, peer)
    if singly:
        cold = bench.seconds(lambda m: [m.inflect(*call) for call in calls], load)
        report(f"{lang}, {name}: `inflect`, cold", len(rows), cold, peer)
        model = load()
        model.inflect_many(*columns)
        warm = bench.seconds(lambda _: model.inflect_many(*columns))
        report(f"{lang}, {name}: `inflect_many`, warm", len(rows), warm, peer)


def running_text(bench: Bench) -> None:
    for lang in NAMES:
        rows, has_peer = bench.rows(lang), peers.module(lang) is not None
        time_rows(bench, "text", lang, rows, singly=has_peer)
        if has_peer:
            time_rows(bench, "text", lang, rows[:_SMALL], singly=False)


def unknown_words(bench: Bench) -> None:
    """Each is the start of one lemma and the end of another, in the cell of a real token."""
    for lang in bundled_languages():
        rng = random.Random(0)
        memory = spacy_analogy.load(lang).parts.memory
        if lang in NAMES:
            rows = list({row.lemma: row for row in bench.rows(lang) if len(row.lemma) > 4}.values())
        else:
            rows = [Row(x.lemma, x.pos, next(iter(x.forms)), "") for x in memory.book.examples()]
        made = {}
        for _ in range(_UNKNOWN):
            head, row = rng.choices(rows, k=2)
            lemma = head.lemma[:3] + row.lemma[2:]
            if lemma.isalpha() and not memory.with_form(lemma := memory.language.fold(lemma)):
                made[lemma] = row._replace(lemma=memory.language.recase(lemma, row.lemma))
        time_rows(bench, "unknown words", lang, list(made.values()), singly=lang == "en")


def analysis(bench: Bench) -> None:
    for lang in NAMES:
        words = bench.words(lang)
        module, peer = peers.module(lang), None
        if module and hasattr(module, "analyze"):
            peer = bench.seconds(lambda _, m=module, words=words: list(map(m.analyze, words)))
        cold = bench.seconds(lambda m, words=words: m.analyze_many(words), partial(fresh, lang))
        report(f"{lang}, text: `analyze_many`, cold", len(words), cold, peer)


def other_calls(bench: Bench) -> None:
    for lang in ("de", "en", "ru"):
        rows, load = bench.rows(lang), partial(fresh, lang)
        lemmas, pos, feats, forms = list(zip(*rows, strict=True))[:4]
        calls: dict[str, tuple[Sequence[Any], ...]] = {
            "reinflect_many": (forms, ["Number=Plur"] * len(rows)),
            "score_many": (forms, lemmas, feats, pos),
            "paradigm_many": (sorted({row.lemma for row in rows if row.pos == "NOUN"}),),
        }
        for name, columns in calls.items():
            seconds = bench.seconds(methodcaller(name, *columns), load)
            report(f"{lang}, text: `{name}`, cold", len(columns[0]), seconds)


def word_lists(bench: Bench) -> None:
    counts = Counter(map(str.lower, bench.words("fi")))
    spacy_analogy.find_grids(list(counts)[:_SMALL])  # Compiles the search.
    for size in (1000, 10_000):
        words = dict(counts.most_common(size))
        jobs: dict[str, Callable[..., Any]] = {
            "find_grids": partial(spacy_analogy.find_grids, min_size=10),
            "segment": spacy_analogy.segment,
        }
        for name, job in jobs.items():
            report(f"fi, words: `{name}`", len(words), bench.seconds(job, words.copy))


def analogies(bench: Bench) -> None:
    """Pairs of tokens that have the same features."""
    for lang in ("de", "en", "ru"):
        last: dict[tuple[str, str], Row] = {}
        items = []
        for row in dict.fromkeys(row for row in bench.rows(lang) if row.lemma != row.form):
            if other := last.get((row.pos, row.feats)):
                items.append((other.lemma, other.form, row.lemma, row.form))
            last[row.pos, row.feats] = row
        load, triples, some = partial(fresh, lang), [item[:3] for item in items], items[:300]
        seconds = bench.seconds(lambda m, triples=triples: m.solve_many(triples), load)
        report(f"{lang}: `solve_many`, cold", len(triples), seconds)
        seconds = bench.seconds(lambda m, some=some: m.validity_many(some), load)
        report(f"{lang}: `validity_many`, cold", len(some), seconds)


def component(bench: Bench) -> None:
    """Here the peer is the pipeline without the component: a ratio of 2 is half as much again."""
    texts = bench.texts("de")
    for name, nlp in (
        ("de_core_news_sm", spacy.load("de_core_news_sm")),
        ("blank", spacy.blank("de")),
    ):
        docs = list(nlp.pipe(texts))
        size = sum(map(len, docs))
        alone = bench.seconds(lambda _, nlp=nlp: list(nlp.pipe(texts)))
        pipe: Any = nlp.add_pipe("analogy")

        def run(_: object, pipe: Any = pipe, docs: list[Any] = docs, nlp: Any = nlp) -> None:
            list(pipe.pipe(docs, batch_size=nlp.batch_size))

        def reset(pipe: Any = pipe) -> None:
            pipe.morphology = fresh("de")

        report(f"the component after {name}, cold", size, bench.seconds(run, reset), alone)
        report(f"the component after {name}, warm", size, bench.seconds(run), alone)
        tokens = [token for doc in docs for token in doc][:5000]
        job = lambda _, tokens=tokens: [t._.reinflect("Number=Plur") for t in tokens]  # noqa: E731
        report(
            f"`token._.reinflect` after {name}",
            len(tokens),
            bench.seconds(job, pipe.morphology.forget),
        )


def commands(bench: Bench) -> None:
    """The whole process, with its start."""
    rows = bench.rows("en")
    inputs = {
        "inflect": [f"{row.form}\t{row.pos}|{row.feats}" for row in rows],
        "analyze": [row.form for row in rows],
        "annotate": bench.texts("en"),
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        for command, lines in inputs.items():
            for part in (lines[:1], lines * 10):
                path.write_text("\n".join(part), encoding="utf-8")
                before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
                with path.open() as stream:
                    arguments = [sys.executable, "-m", "spacy_analogy", command, "-m", "en"]
                    subprocess.run(arguments, stdin=stream, capture_output=True, check=False)
                seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
                report(f"en: the command `{command}`, lines, {seconds:.1f} s", len(part), seconds)


def first_answer(bench: Bench) -> None:
    print("\n| `add_pipe` to first answer | seconds | MB |\n|-|-:|-:|")
    for lang in bundled_languages():
        word = next(spacy_analogy.load(lang).parts.memory.book.examples()).lemma
        arguments = [sys.executable, "-c", _FIRST_ANSWER, lang, word]
        seconds, size = map(float, subprocess.check_output(arguments).split())
        print(f"| {lang} | {seconds:.2f} | {size:.0f} |")


JOBS = {
    job.__name__: job
    for job in (
        running_text,
        unknown_words,
        analysis,
        other_calls,
        analogies,
        component,
        word_lists,
        commands,
        first_answer,
    )
}


def main(
    jobs: Annotated[list[str] | None, typer.Argument(help=", ".join(JOBS))] = None,
    split: Annotated[str, typer.Option(help="dev, for profiling, or test.")] = "test",
    runs: Annotated[int, typer.Option(min=1)] = 3,
) -> None:
    torch.set_num_threads(1)
    print("| job | items | items/s | peer's | ratio |\n|-|-:|-:|-:|-:|")
    for job in jobs or JOBS:
        JOBS[job](Bench(split, runs))


if __name__ == "__main__":
    typer.run(main)
