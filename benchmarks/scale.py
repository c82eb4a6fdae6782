"""Time and memory at ten times the size, and the gain from a second process."""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice, product
from pathlib import Path
from typing import Annotated

import psutil
import spacy
import typer
from spacy.util import minibatch

from spacy_analogy.corpora.writers import write_rows

from .records import read
from .speed import Bench

_PIPE = """
import sys, spacy
from spacy.util import minibatch
nlp = spacy.blank("de")
nlp.add_pipe("analogy")
for lines in minibatch(open(sys.argv[1], encoding="utf-8"), 2000):
    with nlp.memory_zone():
        for doc in nlp.pipe(lines):
            pass
"""


def measure(job: str, size: int, *arguments: object) -> None:
    """Processor time and peak memory of a whole Python process."""
    command = [sys.executable, *map(str, arguments)]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0
    # The system's own peak would count this process, from which the other is forked.
    while process.status() != psutil.STATUS_ZOMBIE:
        time.sleep(0.1)
        peak = max(peak, process.memory_info().rss)
    seconds = sum(process.cpu_times()[:2])
    if process.wait():
        raise ChildProcessError(f"{job} failed.")
    print(f"| {job} | {size:,} | {seconds:.0f} | {peak // 2**20:,} |", flush=True)


def lines(texts: list[str], n_tokens: int) -> Iterator[str]:
    """The treebank over and over, with a new word in every second line, so that caches fill."""
    rng = random.Random(0)
    tokenizer = spacy.blank("de").tokenizer
    for text, size in cycle([(text, len(tokenizer(text))) for text in texts]):
        if n_tokens <= 0:
            return
        is_new = rng.random() < 0.5
        new = "".join(rng.choices("bdefgiklmnorstu", k=5)) + "ung "
        n_tokens -= size + is_new
        yield f"{new.title() * is_new}{text}\n"


def streaming(folder: Path) -> None:
    texts, path = Bench("test", 1).texts("de"), folder / "text"
    for size in (1_000_000, 10_000_000):
        with path.open("w", encoding="utf-8") as stream:
            stream.writelines(lines(texts, size))
        measure("`annotate`, tokens", size, "-m", "spacy_analogy", "annotate", "-m", "de", path)
        measure("`nlp.pipe`, tokens", size, "-c", _PIPE, path)


def training(folder: Path) -> None:
    """With the steps fixed, as their number grows with the root of the rows and has a cap."""
    rows = read("deu.train")
    for size in (10_000, 100_000):
        (path,) = write_rows(rows[:size], folder / "rows")
        options = "--steps", 200, "--output", folder / f"model{size}"
        measure("`train`, 200 steps, rows", size, "-m", "spacy_analogy", "train", path, *options)


def processes(_: Path, sizes: Sequence[int] = (1, 20)) -> None:
    sentences = list(islice(cycle(Bench("test", 1).texts("de")), 10_000))
    print("\n| de_core_news_sm | sentences in a Doc | one process, s | two, s | speed-up |")
    print("|-|-:|-:|-:|-:|")
    for size, name in product(sizes, ("alone", "with the component")):
        texts = [" ".join(group) for group in minibatch(sentences, size)]
        seconds = []
        for n_process in (1, 2):
            nlp = spacy.load("de_core_news_sm")
            if name != "alone":
                nlp.add_pipe("analogy")
            nlp("Haus")
            began = time.perf_counter()
            for _doc in nlp.pipe(texts, n_process=n_process, batch_size=256 // size):
                pass
            seconds.append(time.perf_counter() - began)
        one, two = seconds
        print(f"| {name} | {size} | {one:.1f} | {two:.1f} | {one / two:.2f} |")


JOBS: dict[str, Callable[[Path], None]] = {
    job.__name__: job for job in (streaming, training, processes)
}


def main(jobs: Annotated[list[str] | None, typer.Argument(help=", ".join(JOBS))] = None) -> None:
    print("| job | size | seconds | MB |\n|-|-:|-:|-:|")
    with tempfile.TemporaryDirectory() as folder:
        for job in jobs or JOBS:
            JOBS[job](Path(folder))


if __name__ == "__main__":
    typer.run(main)
