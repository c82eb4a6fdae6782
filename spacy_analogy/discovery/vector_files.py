"""Read word vectors from a spaCy pipeline's folder, or from word2vec or GloVe text."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TextIO

import numpy as np
from spacy.util import get_package_path, is_package
from spacy.vectors import Vectors
from spacy.vocab import Vocab

from ..corpora.records import name_of, open_text
from ..errors import DataError, ModelError

MAX_NUMBERS = 1_000_000_000
"""Words times dimensions, in a text file. Three million words of 300 dimensions fit."""
MAX_LINE_LENGTH = 1_000_000

_Line = tuple[int, list[str]]


def read_vocab(source: str | Path, *, encoding: str = "utf-8") -> Vocab:
    """The vectors of a text file, a pipeline's folder or an installed pipeline."""
    path = Path(source)
    if path.is_dir():
        return _read_pipeline(path)
    if not path.exists() and str(source).isidentifier():
        if not is_package(str(source)):
            raise ModelError(f"{source} is neither a file nor an installed spaCy pipeline.")
        return _read_pipeline(get_package_path(str(source)))
    if ".bin" in path.suffixes[-2:]:
        raise DataError(f"{source} is named as a binary model. Export its vectors as text.")
    with open_text(source, encoding=encoding) as stream:
        return _read_text(stream, name_of(source))


def _read_pipeline(folder: Path) -> Vocab:
    # The components stay unread: they are slow to load, and may need packages of their own.
    places = (folder / "vocab", folder, *sorted(folder.glob("*/vocab")))
    found = next((place for place in places if (place / "strings.json").is_file()), None)
    if found is None:
        raise ModelError(f"{folder} is not a spaCy pipeline: it has no vocab/strings.json.")
    try:
        return Vocab().from_disk(found, exclude=["lookups"])
    except (ValueError, TypeError, EOFError) as error:
        raise ModelError(f"The vectors in {found} are damaged: {error}") from error


def _read_text(stream: TextIO, name: str) -> Vocab:
    lines = _split_lines(stream, name)
    first = next(lines, None)
    if first is None:
        raise DataError(f"{name} is empty.")
    n_promised = None
    if re.fullmatch(r"\d{1,18} \d{1,18}", " ".join(first[1])):
        n_promised, width = map(int, first[1])
        _check_size(n_promised * width, name)
    else:
        width, lines = len(first[1]) - 1, chain([first], lines)
    if width < 2:
        raise DataError(f"{name}:{first[0]}: expected a word and its numbers, with spaces between.")

    words: dict[str, None] = {}
    data, n_read = bytearray(), 0
    for line_no, fields in lines:
        n_read += 1
        _check_size(n_read * width, name)
        try:
            word, vector = _parse(fields, width)
        except ValueError as error:
            raise DataError(f"{name}:{line_no}: {error}.") from error
        if word not in words:
            words[word] = None
            data += vector.tobytes()
    if n_promised not in (None, n_read):
        raise DataError(
            f"{name} has {n_read:,} vectors, but its first line says {n_promised:,}. "
            "If you cut the file on purpose, delete that line."
        )
    vocab = Vocab()
    table = np.frombuffer(data, dtype=np.float32).reshape(-1, width)
    keys = [vocab.strings.add(word) for word in words]
    vocab.vectors = Vectors(strings=vocab.strings, data=table, keys=keys)
    return vocab


def _split_lines(stream: TextIO, name: str) -> Iterator[_Line]:
    for line_no, line in enumerate(iter(partial(stream.readline, MAX_LINE_LENGTH + 1), ""), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise DataError(
                f"{name}:{line_no} is over the limit of {MAX_LINE_LENGTH:,} characters."
            )
        # Not split(): to fastText, a no-break space is a word.
        fields = list(filter(None, line.rstrip("\r\n").replace("\t", " ").split(" ")))
        if fields:
            yield line_no, fields


def _parse(fields: list[str], width: int) -> tuple[str, np.ndarray]:
    parts = fields[:-width]
    # A few of GloVe's words contain spaces, but none of them ends in a decimal number.
    if not parts or (len(parts) > 1 and re.match(r"-?\d+\.\d", parts[-1])):
        raise ValueError(f"found {len(fields) - 1} numbers after the word, expected {width}")
    with np.errstate(over="ignore"):
        vector = np.array(fields[-width:], dtype=np.float32)
    if not np.isfinite(vector).all():
        raise ValueError("a number is infinite or NaN")
    return unicodedata.normalize("NFC", " ".join(parts)), vector


def _check_size(n_numbers: int, name: str) -> None:
    if n_numbers > MAX_NUMBERS:
        raise DataError(
            f"{name} is over the limit of {MAX_NUMBERS:,} numbers. Keep its most frequent words."
        )
