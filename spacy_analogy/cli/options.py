"""Options and output that several commands share."""

import csv
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TextIO

import typer

from ..atomic import replacing
from ..corpora.records import name_of
from ..errors import DataError

MODEL_HELP = "A bundled language such as de, a model or pipeline folder, or a hub id."

ModelArgument = Annotated[str, typer.Argument(help=MODEL_HELP)]
ModelOption = Annotated[str, typer.Option("--model", "-m", "--lang", "-l", help=MODEL_HELP)]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON, one object a line.")]
Encoding = Annotated[str, typer.Option(help="The encoding of input files.")]
InputFile = Annotated[Path, typer.Option("--file", help="Read from here if no words are given.")]
Lexicon = Annotated[
    Path | None, typer.Option(help="A file of your own words: lemma, features and form.")
]
Method = Annotated[
    str,
    typer.Option(
        help="To solve: model, formal, complexity, regressor, 3cosadd or 3cosmul. "
        "To check: model, formal or classifier."
    ),
]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write here, not to stdout.")]
Task = Annotated[
    int | None,
    typer.Option(min=1, max=3, help='The SIGMORPHON 2016 task; 3 is assumed for "*task3*" files.'),
]


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Refuse to write over an input, or twice to one file."""
    taken = [path.resolve() for path in inputs if path]
    for path in filter(None, outputs):
        if path.is_dir():
            raise ValueError(f"{path} is a folder. Name a file to write.")
        if path.resolve() in taken:
            raise ValueError(f"{path} is given twice, and would be overwritten. Name another file.")
        taken.append(path.resolve())


@contextmanager
def open_output(path: Path | None) -> Iterator[TextIO]:
    """Standard output, or a file that appears only when it is whole."""
    if path is None:
        yield sys.stdout
    else:
        with replacing(path) as new, new.open("w", encoding="utf-8") as stream:
            yield stream


@contextmanager
def located(file: Path, line_no: int) -> Iterator[None]:
    """Say in an error which line of input caused it."""
    try:
        yield
    except ValueError as error:
        raise DataError(f"{name_of(file)}:{line_no}: {error}") from error


def json_line(record: Any) -> str:
    return json.dumps(record, ensure_ascii=False) + "\n"


def tsv_line(fields: Iterable[object]) -> str:
    return "\t".join("" if field is None else str(field) for field in fields) + "\n"


def is_csv(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() == ".csv"


def row_line(fields: Iterable[object], path: Path | None) -> str:
    """Fields between tabs or, for a file named *.csv, as a spreadsheet reads them."""
    if not is_csv(path):
        return tsv_line(fields)
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(map(as_text, fields))
    return line.getvalue()


def as_text(field: object) -> object:
    """Keep a spreadsheet from running a word such as =SUM(A1) as a formula."""
    is_formula = isinstance(field, str) and field.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{field}" if is_formula else field
