"""A file of a user's own words: rows of lemma, features and form."""

import hashlib
from pathlib import Path

from ..corpora.readers import read_numbered_rows
from ..errors import DataError
from .model import Morphology


def add_lexicon(morphology: Morphology, path: str | Path) -> None:
    """Add every row as `Morphology.add` does. Of two rows for one cell, the first is preferred."""
    file = Path(path).expanduser()
    for line_no, row in reversed(read_numbered_rows(file, task=1)):
        try:
            morphology.add(row.lemma, row.feats, row.form, None if row.pos == "X" else row.pos)
        except ValueError as error:
            raise DataError(f"{path}:{line_no}: {error}") from error
    morphology.parts.lexicons[_digest(str(path).encode())] = _digest(file.read_bytes())


def update_lexicon(morphology: Morphology, path: str | Path) -> None:
    """Add a file's rows to a saved model, unless it has them. The file may then be long gone."""
    added = morphology.parts.lexicons.get(_digest(str(path).encode()))
    file = Path(path).expanduser()
    if added is None or (file.is_file() and _digest(file.read_bytes()) != added):
        add_lexicon(morphology, path)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
