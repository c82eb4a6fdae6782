"""Commands on single words: inflect, analyze and paradigm."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

import spacy_analogy

from ..corpora.readers import read_numbered_rows
from ..corpora.records import read_records
from ..errors import check_length
from ..morphology.cache import collecting_later
from .options import AsJson, Encoding, InputFile, Lexicon, ModelOption, json_line, located, tsv_line

Pos = Annotated[str | None, typer.Option(help="The UD part of speech.")]


def inflect(
    model: ModelOption,
    words: Annotated[list[str] | None, typer.Argument(help="Words in any form.")] = None,
    feats: Annotated[
        str | None, typer.Option("--feats", "-f", help='Such as "Number=Plur" or "N;DAT;PL".')
    ] = None,
    pos: Pos = None,
    file: InputFile = Path("-"),
    encoding: Encoding = "utf-8",
    lexicon: Lexicon = None,
    as_json: AsJson = False,
) -> None:
    """Change the features of words. A line of input is a word and, without --feats, its target.

    A form that does not exist gives an empty line, its reason on stderr, and exit status 1.
    """
    morphology = spacy_analogy.load(model, lexicon=lexicon)
    if words and feats is None:
        raise ValueError('Name the features that you want, such as --feats "Number=Plur".')
    if feats is not None:
        morphology.request("", feats, pos=pos)  # A fault in an option is not the first line's.
    requests = [morphology.request(word, feats or "", pos=pos) for word in _not_files(words)]
    with collecting_later():
        for line_no, word, own in () if words else _read_questions(file, feats, encoding):
            with located(file, line_no):
                requests.append(morphology.request(word, own, pos=pos))
    answers = morphology.answer(requests)
    for request, answer in zip(requests, answers, strict=True):
        if as_json:
            candidates = [c._asdict() for c in morphology.list_candidates(answer)]
            record = {"word": request.word.text, "feats": request.target.feats, "form": answer.form}
            sys.stdout.write(json_line({**record, "candidates": candidates}))
        else:
            sys.stdout.write(tsv_line([answer.form]))
        if answer.form is None:
            typer.echo(answer.refusal(request), err=True)
    if any(answer.form is None for answer in answers):
        raise typer.Exit(1)


def analyze(
    model: ModelOption,
    words: Annotated[list[str] | None, typer.Argument(help="Words in any form.")] = None,
    file: InputFile = Path("-"),
    encoding: Encoding = "utf-8",
    lexicon: Lexicon = None,
    as_json: AsJson = False,
) -> None:
    """List the lemma, part of speech, features and score of each reading of each word."""
    morphology = spacy_analogy.load(model, lexicon=lexicon)
    words = _not_files(words)
    if not words:
        for line_no, fields in read_records(file, encoding=encoding):
            with located(file, line_no):
                words += map(check_length, fields)
    for word, analyses in zip(words, morphology.analyze_many(words), strict=True):
        if as_json:
            sys.stdout.write(json_line({"word": word, "analyses": [a._asdict() for a in analyses]}))
        else:
            lines = [[word, *analysis[:3], f"{analysis.score:.3f}"] for analysis in analyses]
            sys.stdout.writelines(map(tsv_line, lines or [[word]]))


def paradigm(
    model: ModelOption,
    word: Annotated[str, typer.Argument(help="A word in any form.")],
    like: Annotated[str | None, typer.Option(help="A word that it inflects like.")] = None,
    forms: Annotated[
        list[str] | None, typer.Option("--form", help="Another of its forms; may be repeated.")
    ] = None,
    pos: Pos = None,
    top: Annotated[int, typer.Option(min=1, help="Show so many of the likeliest tables.")] = 1,
    lexicon: Lexicon = None,
    as_json: AsJson = False,
) -> None:
    """Show every form of a word."""
    morphology = spacy_analogy.load(model, lexicon=lexicon)
    if like:
        tables = [morphology.paradigm(word, like=like, pos=pos, forms=forms or ())]
    else:
        tables = morphology.paradigms(word, pos=pos, forms=forms or (), limit=top)
    for table in tables:
        if as_json:
            sys.stdout.write(json_line({**vars(table), "forms": table}))
        else:
            Console().print(table, *[f"score {table.score:.3f}"] * (top > 1))


def _read_questions(file: Path, feats: str | None, encoding: str) -> Iterator[tuple[int, str, str]]:
    """The number, the word and the features of each line."""
    if feats is None:
        for line_no, row in read_numbered_rows(file, encoding=encoding, answers=False, task=1):
            yield line_no, row.lemma, row.tag
        return
    for line_no, fields in read_records(file, encoding=encoding):
        with located(file, line_no):
            if len(fields) > 1:
                raise ValueError(f"found {len(fields)} fields. With --feats, a line is one word.")
        yield line_no, fields[0], feats


def _not_files(words: list[str] | None) -> list[str]:
    for word in words or ():
        if Path(word).suffix and os.path.isfile(word):  # noqa: PTH113 (Path raises on a long word.)
            raise ValueError(f"{word} is a file. To read its words, give it as --file.")
    return list(words or ())
