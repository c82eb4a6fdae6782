"""Gather one language's training, dev and test files, and write its training config."""

import shutil
from pathlib import Path
from typing import Annotated

import typer
from spacy.util import load_config
from weasel.cli.assets import project_assets

from hf_dataset.configs import LANGUAGES, task_file
from spacy_analogy.atomic import replacing
from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.errors import DataError
from spacy_analogy.pipeline.training import CONFIG, spacy_language

from .assets import DOWNLOADS, ROOT, find, verified

_SPLITS = "train", "dev", "test"


def prepare(
    lang: str,
    output: Path,
    source: Annotated[str, typer.Option(help="Where to fetch missing assets from.")],
    own: Annotated[str, typer.Option(help="A folder with train.tsv, dev.tsv, test.tsv.")] = "",
) -> None:
    """Take the files from SIGMORPHON 2016 task 1, or from a folder of your own."""
    try:
        files = [Path(own) / f"{split}.tsv" for split in _SPLITS] if own else _fetch(lang, source)
        for path in files:
            read_rows(path)  # Report a fault under the name that the user knows.
    except DataError as error:
        raise SystemExit(f"Error: {error}") from error
    settings = {"nlp.lang": spacy_language(lang), "components.analogy.lang": lang}
    with replacing(output) as folder:
        folder.mkdir()
        for split, path in zip(_SPLITS, files, strict=True):
            shutil.copyfile(path, folder / f"{split}.tsv")
        load_config(CONFIG, overrides=settings).to_disk(folder / "config.cfg", interpolate=False)


def _fetch(lang: str, source: str) -> list[Path]:
    if lang not in LANGUAGES:
        raise DataError(
            f"SIGMORPHON 2016 has {', '.join(LANGUAGES)}, but not {lang!r}. "
            "Give your own files with --vars.own FOLDER."
        )
    paths = [find(task_file(lang, 1, split)) for split in _SPLITS]
    if not all((DOWNLOADS / path).exists() for path in paths):
        project_assets(ROOT, overrides={"vars.source": source})
    return [verified(path, DOWNLOADS) for path in paths]


if __name__ == "__main__":
    typer.run(prepare)
