"""Build the quadruple data set and its card. See docs/dataset.md."""

import re
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

if not __package__:
    # Run as a file, it would not find its siblings and `scripts` by their full names.
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from hf_dataset.configs import (
    LANGUAGES,
    Config,
    core_config,
    language_configs,
    own_splits,
    task_file,
)
from hf_dataset.writing import write_dataset
from scripts.assets import DOWNLOADS, ROOT, find, verified
from spacy_analogy.corpora.quadruples import SPLITS
from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.errors import DataError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def build(
    file: Annotated[
        Path | None, typer.Argument(help="Your own UniMorph file, instead of the shared task's.")
    ] = None,
    dev: Annotated[Path | None, typer.Option(help="Your validation file.")] = None,
    test: Annotated[Path | None, typer.Option(help="Your test file.")] = None,
    name: Annotated[
        str | None, typer.Option(help="The config of your file. Default: the file's name.")
    ] = None,
    encoding: Annotated[str, typer.Option(help="The encoding of your files.")] = "utf-8",
    output: Annotated[
        Path | None, typer.Option(help="The folder to build in. Default: hf_dataset.")
    ] = None,
    source: Annotated[
        Path, typer.Option(help="Where the downloads are.", show_default=str(DOWNLOADS))
    ] = ROOT / DOWNLOADS,
    languages: Annotated[
        str, typer.Option(help="Codes joined by commas. `core` alone needs no downloads.")
    ] = ",".join(LANGUAGES),
    train_size: Annotated[int, typer.Option(min=2, help="At most, in train.")] = 50_000,
    eval_size: Annotated[int, typer.Option(min=2, help="At most, in validation and test.")] = 5_000,
    everything: Annotated[bool, typer.Option("--all", help="Every quadruple.")] = False,
    seed: int = 0,
) -> None:
    """Write the data set's parquet files and its card."""
    sizes = dict(zip(SPLITS, (train_size, eval_size, eval_size), strict=True))
    limits = {split: None if everything else size for split, size in sizes.items()}
    try:
        if file is None:
            if dev or test or name:
                raise DataError("--dev, --test and --name go with a file of your own.")
            configs = _standard_configs(languages, source, limits, seed)
        elif output is None:
            raise DataError("Name a folder for your own data set with --output.")
        else:
            splits = own_splits(file, dev, test, encoding=encoding, seed=seed)
            configs = language_configs(_config_name(name, file), splits, limits, seed)
        output = output or ROOT / "hf_dataset"
        write_dataset(output, configs, is_own=file is not None, report=_report)
    except (DataError, OSError) as error:
        _report(f"Error: {error}")
        raise typer.Exit(1) from error
    _report(f"Built {output}")


def _report(message: str) -> None:
    typer.echo(message, err=True)


def _config_name(name: str | None, file: Path) -> str:
    if name is None:
        return re.sub(r"\W+", "_", file.name.partition(".")[0], flags=re.ASCII).strip("_") or "own"
    if not re.fullmatch(r"\w[\w-]*", name, flags=re.ASCII):
        raise DataError(f"{name!r} cannot name a config. Use letters, digits, _ and -.")
    return name


def _standard_configs(
    languages: str, source: Path, limits: dict[str, int | None], seed: int
) -> Iterator[Config]:
    codes = [code for code in dict.fromkeys(re.findall(r"[^,\s]+", languages)) if code != "core"]
    for code in codes:
        if code not in LANGUAGES:
            raise DataError(f"Unknown language {code!r}. Choose from {', '.join(LANGUAGES)}.")
    # Every file is checked before the first is read, so a bad one stops the build at once.
    files = {code: _task_files(code, source) for code in codes}
    built = (
        language_configs(code, {s: read_rows(path) for s, path in paths.items()}, limits, seed)
        for code, paths in files.items()
    )
    return chain([core_config(ROOT / "assets" / "lexicons")], chain.from_iterable(built))


def _task_files(lang: str, source: Path) -> dict[str, Path]:
    return {
        split: verified(find(task_file(lang, 1, part)), source)
        for split, part in zip(SPLITS, ("train", "dev", "test"), strict=True)
    }


if __name__ == "__main__":
    app()
