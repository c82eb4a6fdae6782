"""Commands on analogies: solve and check."""

import re
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Annotated

import typer

import spacy_analogy

from ..corpora.records import read_records
from ..errors import check_length
from ..formal import SOLVERS
from .options import (
    MODEL_HELP,
    AsJson,
    Encoding,
    InputFile,
    Lexicon,
    Method,
    json_line,
    located,
    tsv_line,
)

OptionalModel = Annotated[
    str | None,
    typer.Option("--model", "-m", "--lang", "-l", help=f"{MODEL_HELP} Without: strings only."),
]
Words = Annotated[list[str] | None, typer.Argument()]


def solve(
    words: Words = None,
    model: OptionalModel = None,
    method: Method = "model",
    file: InputFile = Path("-"),
    encoding: Encoding = "utf-8",
    lexicon: Lexicon = None,
    as_json: AsJson = False,
) -> None:
    """Solve A : B :: C : ?. A line of input is three words, or an equation written so.

    An equation with no solution gives an empty line and exit status 1.
    """
    triples = _read(words, 3, file, encoding)
    _check_lexicon(model, lexicon)
    if model:
        solutions = spacy_analogy.load(model, lexicon=lexicon).solve_many(triples, method=method)
    else:
        solver = SOLVERS[_on_strings(method, SOLVERS)]
        solutions = [solver(*triple) for triple in triples]
    for (a, b, c), d in zip(triples, solutions, strict=True):
        sys.stdout.write(json_line({"a": a, "b": b, "c": c, "d": d}) if as_json else tsv_line([d]))
        if d is None:
            typer.echo(f"{a} : {b} :: {c} : ? has no solution.", err=True)
    if None in solutions:
        raise typer.Exit(1)


def check(
    words: Words = None,
    model: OptionalModel = None,
    method: Method = "model",
    file: InputFile = Path("-"),
    encoding: Encoding = "utf-8",
    lexicon: Lexicon = None,
    as_json: AsJson = False,
) -> None:
    """Rate A : B :: C : D from 0 to 1. A line of input is four words, or an analogy written so."""
    quadruples = _read(words, 4, file, encoding)
    _check_lexicon(model, lexicon)
    if model:
        scores = spacy_analogy.load(model, lexicon=lexicon).validity_many(quadruples, method=method)
    else:
        _on_strings(method, ["formal"])
        scores = [float(spacy_analogy.is_analogy(*quadruple)) for quadruple in quadruples]
    for quadruple, score in zip(quadruples, scores, strict=True):
        record = {**dict(zip("abcd", quadruple, strict=True)), "validity": score}
        sys.stdout.write(json_line(record) if as_json else f"{score:.3f}\n")


def _on_strings(method: str, known: Collection[str]) -> str:
    """The method to use when there is no model."""
    if method not in ("model", *known):
        raise ValueError(f"Without --model, the method is {' or '.join(known)}, not {method!r}.")
    return "formal" if method == "model" else method


def _read(words: list[str] | None, size: int, file: Path, encoding: str) -> list[list[str]]:
    if words:
        return [_split(words, size)]
    groups = []
    for line_no, fields in read_records(file, encoding=encoding):
        with located(file, line_no):
            groups.append(_split(fields, size))
    return groups


def _split(fields: list[str], size: int) -> list[str]:
    if len(fields) == 1:
        fields = re.split(r"\s*:+\s*" if ":" in fields[0] else r"\s+", fields[0])
    words = [check_length(word) for word in fields if word not in ("", ":", "::", "?")]
    if len(words) != size:
        raise ValueError(f"found {len(words)} words, expected {size}.")
    return words


def _check_lexicon(model: str | None, lexicon: Path | None) -> None:
    if lexicon and not model:
        raise ValueError("--lexicon adds words to a model, so give --model too.")
