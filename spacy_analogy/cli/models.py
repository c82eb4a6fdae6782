"""Commands on models and data files: train, evaluate and predict."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

import spacy_analogy

from ..corpora.features import UD_FEATURES, parse_feats
from ..corpora.readers import parse_rows, read_rows
from ..corpora.records import name_of, read_text
from ..corpora.treebanks import holds_treebank, parse_treebank
from ..corpora.writers import row_fields
from ..errors import DataError
from .options import (
    AsJson,
    Encoding,
    Method,
    ModelArgument,
    Output,
    Task,
    check_outputs,
    json_line,
    open_output,
    row_line,
)

DataFile = Annotated[Path, typer.Argument(help="SIGMORPHON, UniMorph or CoNLL-U; - is stdin.")]


def train(
    files: Annotated[list[Path], typer.Argument(help="SIGMORPHON, UniMorph or CoNLL-U files.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the model.")],
    dev: Annotated[
        list[Path] | None, typer.Option(help="Picks the checkpoint. None: a tenth of the rows.")
    ] = None,
    lang: Annotated[str, typer.Option("--lang", "-l", help="The language's code.")] = "xx",
    seed: Annotated[int | None, typer.Option(min=0, help="Default: the config's, 0.")] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="Default: by the data's size.")] = None,
    config: Annotated[Path | None, typer.Option(help="Your own spaCy training config.")] = None,
    task: Task = None,
    encoding: Encoding = "utf-8",
    as_json: AsJson = False,
) -> None:
    """Train a model. An existing one in the folder stays until the new one is whole."""
    from ..morphology.storage import check_writable
    from ..pipeline.training import train_morphology

    check_writable(output)
    rows, dev_rows = (
        [row for path in paths for row in read_rows(path, encoding=encoding, task=task)]
        for paths in (files, dev or [])
    )
    names = {name for feats in {row.feats for row in rows} for name in parse_feats(feats)}
    if own := sorted(name for name in names if name.partition("[")[0] not in UD_FEATURES):
        typer.echo(f"These have no UD name, and stay as they are: {', '.join(own)}.", err=True)
    morphology, accuracy = train_morphology(
        rows, dev_rows, lang=lang, seed=seed, steps=steps, config=config
    )
    morphology.to_disk(output)
    record = {"model": str(output), "rows": len(rows), "dev_accuracy": accuracy}
    summary = f"Saved {output}: {len(rows):,} rows, dev accuracy {accuracy:.2%}\n"
    sys.stdout.write(json_line(record) if as_json else summary)


def train_methods(
    model: ModelArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the model.")],
    config: Annotated[Path | None, typer.Option(help="Settings, as in configs/paper.cfg.")] = None,
) -> None:
    """Add the published classifier and regressor to a model, trained on the words that it knows."""
    from ..morphology.paper import PaperNetworks, PaperSettings
    from ..morphology.storage import check_writable

    check_writable(output)
    settings = PaperSettings.from_file(config) if config else PaperSettings()
    morphology = spacy_analogy.load(model)
    morphology.parts.paper = PaperNetworks.train(list(morphology.parts.memory.rows()), settings)
    morphology.to_disk(output)


def evaluate(
    model: ModelArgument,
    file: DataFile,
    pos: Annotated[
        list[str] | None, typer.Option(help="Count only this part of speech; may be repeated.")
    ] = None,
    method: Method = "model",
    output: Output = None,
    task: Task = None,
    encoding: Encoding = "utf-8",
    as_json: AsJson = False,
) -> None:
    """Measure how many forms of a file the model makes right.

    Given a .parquet file of the quadruple data set, measure how a method solves or checks them.
    """
    from ..morphology import evaluation
    from ..morphology.analogy_evaluation import evaluate_file
    from ..morphology.arguments import clean_pos

    check_outputs([output], [file])
    morphology = spacy_analogy.load(model)
    if file.suffix == ".parquet":
        shares = evaluate_file(morphology, file, method)
        lines = [f"{name:<16}{share:>8.2%}\n" for name, share in shares.items()]
        with open_output(output) as stream:
            stream.writelines([json_line(shares)] if as_json else lines)
        return
    if method != "model":
        raise ValueError("--method needs a .parquet file of the quadruple data set.")
    counted = {clean_pos(one) for text in pos or () for one in text.split(",")}
    text, name = read_text(file, encoding=encoding), name_of(file)
    running_text = holds_treebank(text, name)
    left_out: Counter[tuple[str, str]] = Counter()
    if running_text:
        rows, left_out = parse_treebank(text, name)
    else:
        rows = parse_rows(text, name, task=task)
    rows = [row for row in rows if not counted or row.pos in counted]
    if not rows:
        raise DataError(f"{file} has nothing to count.")
    marks = evaluation.mark(rows, evaluation.predict(morphology, rows), running_text=running_text)
    totals = Counter(row.pos for row in rows)
    correct = Counter(row.pos for row, right in zip(rows, marks, strict=True) if right)
    reasons: Counter[str] = Counter()
    for (own, reason), count in left_out.items():
        reasons[reason] += count * (not counted or own in counted)
    overall = _tally(correct.total(), totals.total())
    by_pos = {own: _tally(correct[own], total) for own, total in totals.most_common()}
    with open_output(output) as stream:
        if as_json:
            stream.write(json_line({**overall, "by_pos": by_pos, "left_out": +reasons}))
            return
        for name, tally in {"accuracy": overall, **by_pos}.items():
            stream.write("{:<9}{accuracy:>8.2%}  {correct} of {total}\n".format(name, **tally))
        stream.writelines(f"left out: {n} ({reason})\n" for reason, n in (+reasons).most_common())


def predict(
    model: ModelArgument,
    file: DataFile,
    output: Output = None,
    task: Task = None,
    encoding: Encoding = "utf-8",
    as_json: AsJson = False,
) -> None:
    """Fill in the form of each row: word, tag, form. The file may lack its forms."""
    from ..morphology import evaluation

    check_outputs([output], [file])
    morphology = spacy_analogy.load(model)
    rows = read_rows(file, encoding=encoding, task=task, answers=False)
    forms = evaluation.predict(morphology, rows)
    with open_output(output) as stream:
        for row, form in zip(rows, forms, strict=True):
            if as_json:
                stream.write(
                    json_line({"word": row.lemma or row.word, "tag": row.tag, "form": form})
                )
            else:
                stream.write(row_line(row_fields(row._replace(form=form or "")), output))
    if missing := forms.count(None):
        row = rows[forms.index(None)]
        first = f"{row.lemma or row.word!r} with {row.tag or row.feats}"
        typer.echo(f"No form for {missing:,} of {len(rows):,} rows, such as {first}.", err=True)


def _tally(correct: int, total: int) -> dict[str, Any]:
    return {"accuracy": correct / total, "correct": correct, "total": total}
