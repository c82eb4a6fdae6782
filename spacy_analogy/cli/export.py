"""The command that exports the analyser for foma."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

import spacy_analogy

from .options import Lexicon, ModelOption, check_outputs


def export(
    model: ModelOption,
    output: Annotated[Path, typer.Option("--output", "-o", help="The foma script to write.")],
    pos: Annotated[
        list[str] | None, typer.Option(help="Only this UD part of speech; may be repeated.")
    ] = None,
    lexicon: Lexicon = None,
) -> None:
    """Write the analyser as a script from which foma compiles a finite-state transducer."""
    check_outputs([output], [lexicon])
    with Console(stderr=True).status("Listing words and rules"):
        spacy_analogy.load(model, lexicon=lexicon).to_foma(output, pos=pos)
