"""Words a second through each interface, beside LemmInflect, on the English test treebank."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

import conllu
import lemminflect
import spacy
import torch

import spacy_analogy
from scripts.assets import DOWNLOADS, find, verified

_PENN_TAGS = {"NN", "NNS", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "JJ", "JJR", "JJS"}


def report(
    name: str, n_words: int, job: Callable[[], Any], setup: Callable[[], Any] | None = None
) -> None:
    """Print the best of three runs, in processor time."""
    seconds = []
    for _ in range(3):
        if setup:
            setup()
        start = time.process_time()
        job()
        seconds.append(time.process_time() - start)
    print(f"| {name} | {n_words / min(seconds):,.0f} |")


def time_inflection(name: str, tokens: Sequence[tuple[str, str, str, str]]) -> None:
    """Each token is a lemma, its UD features, its UPOS and its Penn tag."""
    model = spacy_analogy.load("en")
    lemmas, feats, pos, _ = zip(*tokens, strict=True)
    forget, few = model.forget, tokens[:2000]
    report(
        f"{name}: LemmInflect",
        len(few),
        lambda: [lemminflect.getInflection(t[0], t[3]) for t in few],
    )
    report(f"{name}: `inflect`", len(few), lambda: [model.inflect(*t[:3]) for t in few], forget)
    report(
        f"{name}: `inflect_many`",
        len(tokens),
        lambda: model.inflect_many(lemmas, feats, pos),
        forget,
    )


def main() -> None:
    torch.set_num_threads(1)
    with verified(find("en_ewt-ud-test.conllu"), DOWNLOADS).open(encoding="utf-8") as stream:
        sentences = list(
            conllu.parse_incr(stream, field_parsers={"feats": lambda line, i: line[i]})
        )
    tokens = [
        (token["lemma"], token["feats"], token["upos"], token["xpos"])
        for sentence in sentences
        for token in sentence
        if token["xpos"] in _PENN_TAGS and token["lemma"].isalpha()
    ]
    print("| job | words/s |\n|-|-:|")
    time_inflection("running text", tokens)
    time_inflection("unknown words", [(f"zo{t[0]}", *t[1:]) for t in dict.fromkeys(tokens)][:1000])

    texts = [sentence.metadata["text"] for sentence in sentences]
    for name, nlp in (
        ("en_core_web_sm", spacy.load("en_core_web_sm")),
        ("blank", spacy.blank("en")),
    ):
        docs = list(nlp.pipe(texts))
        n_words = sum(map(len, docs))
        time_pipeline(name, nlp, texts, docs, n_words)

    start = time.perf_counter()
    command = [
        sys.executable,
        "-m",
        "spacy_analogy",
        "inflect",
        "-m",
        "en",
        "-f",
        "Number=Plur",
        "mouse",
    ]
    subprocess.run(command, check=True, capture_output=True)
    print(f"\nOne word on the command line: {time.perf_counter() - start:.1f} s")


def time_pipeline(name: str, nlp: Any, texts: list[str], docs: list[Any], n_words: int) -> None:
    report(f"{name} without the component", n_words, lambda: list(nlp.pipe(texts)))
    pipe = nlp.add_pipe("analogy")
    forget = pipe.morphology.forget
    report(f"the component after {name}, cold", n_words, lambda: list(pipe.pipe(docs)), forget)
    report(f"the component after {name}, warm", n_words, lambda: list(pipe.pipe(docs)))
    some = [token for doc in docs for token in doc][:2000]
    report(
        f"`token._.reinflect` after {name}, cold",
        len(some),
        lambda: [t._.reinflect("Number=Plur") for t in some],
        forget,
    )


if __name__ == "__main__":
    main()
