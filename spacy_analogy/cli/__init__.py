"""The command line. Commands import torch and spaCy only when they run, to keep --help quick."""

import io
import sys

import typer

from ..errors import NoSuchForm
from . import analogies, export, lab, models, relations, text, wordlists, words

app = typer.Typer(
    help="Inflect, reinflect and check words by analogy.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for command in (
    text.demo,
    words.inflect,
    words.analyze,
    words.paradigm,
    analogies.solve,
    analogies.check,
    text.annotate,
    lab.lab,
    export.export,
    models.train,
    models.train_methods,
    models.evaluate,
    models.predict,
    wordlists.grids,
    wordlists.segment,
    relations.regularity,
):
    app.command()(command)


def main() -> None:
    # Files are UTF-8 whatever the locale, and output is often redirected into one.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="spacy-analogy")
    except (NoSuchForm, OSError, ValueError) as error:
        sys.exit(f"Error: {' '.join(str(error).split())}")
