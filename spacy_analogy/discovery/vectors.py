"""A table of word vectors, ready to search by cosine."""

import unicodedata
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from spacy.attrs import NAMES, ORTH
from spacy.language import Language
from spacy.strings import get_string_id
from spacy.vectors import Vectors
from spacy.vocab import Vocab
from thinc.api import to_numpy
from torch import Tensor
from torch.nn import functional as F

from ..errors import ModelError
from .vector_files import read_vocab

# Whitening is estimated on the commonest words, and fewer than this would only show chance.
_MIN_SAMPLE, _MAX_SAMPLE = 10_000, 100_000


class WordVectors:
    """A copy of a Vocab's vectors. `table` is (n_words, width): unit rows, the commonest first."""

    def __init__(self, vocab: Vocab, *, name: str, whiten: bool) -> None:
        vectors = vocab.vectors
        if not isinstance(vectors, Vectors) or vectors.mode != "default":
            raise ModelError(
                f"{name} has vectors without a list of words (such as floret's), so there is "
                "nothing to rank. Use their .vec text file."
            )
        data = to_numpy(vectors.data)
        keys = np.fromiter(vectors.key2row.keys(), dtype=np.uint64)
        rows = np.fromiter(vectors.key2row.values(), dtype=np.int64)
        if not len(rows):
            raise ModelError(f"{name} has no word vectors. Use a pipeline whose name ends in _lg.")
        if rows.max() >= len(data):
            raise ModelError(f"{name} is damaged: it lists more vectors than it has.")
        lengths = np.sqrt(np.einsum("ij,ij->i", data, data, dtype=np.float32, casting="same_kind"))
        # The keys keep the order of the source file. The rows do not, once spaCy has merged equal
        # ones: in en_core_web_lg, "the" is row 194,743.
        firsts = np.sort(np.unique(rows, return_index=True)[1])
        firsts = firsts[((lengths > 0) & np.isfinite(lengths))[rows[firsts]]]
        kept = rows[firsts]
        self.table = torch.from_numpy(data[kept]).float().div_(torch.tensor(lengths[kept, None]))
        if whiten and len(kept) >= _MIN_SAMPLE:
            _whiten(self.table)

        places = np.full(len(data), -1)
        places[kept] = np.arange(len(kept))
        self._rows: dict[int, int] = dict(zip(keys.tolist(), places[rows].tolist(), strict=True))
        self._keys = keys[firsts]
        self._strings = vocab.strings
        # The Vocab holds the original table, so it is kept only if it is needed to make keys.
        self._keyed_by = None if vectors.attr == ORTH else (vocab, NAMES[vectors.attr].lower())

    def row(self, word: str) -> int:
        """The row of `word`, or -1. Vectors that are all in lower case serve any casing."""
        word = unicodedata.normalize("NFC", word)
        row = self._exact_row(word)
        return self._exact_row(word.lower()) if row < 0 and self._is_lower_case else row

    def casings(self, words: Iterable[str]) -> Tensor:
        """(n_words, 4): the rows of Haus, haus, Haus and HAUS, which are one word to a ranking."""
        rows = [[self.row(x) for x in (w, w.lower(), w.capitalize(), w.upper())] for w in words]
        return torch.tensor(rows, dtype=torch.long).view(-1, 4)

    def word(self, row: int, *, like: str = "") -> str:
        """The word of a row. If Baker and baker share it, the casing of `like` decides."""
        key = int(self._keys[row])
        try:
            word = self._strings[key]
        except KeyError:
            # spaCy lets a table have keys whose strings it was never told.
            return f"#{key}"
        recased = word.lower() if like.islower() else word.capitalize() if like.istitle() else word
        return recased if self._exact_row(recased) == row else word

    def _exact_row(self, word: str) -> int:
        if self._keyed_by is None:
            return self._rows.get(get_string_id(word), -1)
        vocab, attribute = self._keyed_by
        return self._rows.get(getattr(vocab[word], attribute), -1)

    @cached_property
    def _is_lower_case(self) -> bool:
        words = map(self.word, range(len(self.table)))
        # Markers such as <UNK> do not count.
        return not any(word.isalpha() and word != word.lower() for word in words)


def _whiten(table: Tensor) -> None:
    """Centre the rows, and damp the directions of most variance, in place.

    Those directions tell of frequency and word class, and make unrelated words look alike.
    """
    sample = table[:_MAX_SAMPLE]
    mean = sample.mean(0)
    variances, axes = torch.linalg.eigh(sample.T @ sample / len(sample) - mean.outer(mean))
    # Adding the mean variance keeps the faintest directions, which are noise, from being blown up.
    rescale = axes / (variances + variances.mean()).clamp(min=1e-12).sqrt()
    for rows in table.split(4096):
        rows.copy_(F.normalize((rows - mean) @ rescale))


VectorSource = WordVectors | Vocab | Language | str | Path


def load_vectors(
    source: VectorSource, *, whiten: bool = True, encoding: str = "utf-8"
) -> WordVectors:
    """Prepare vectors once for many calls.

    `source` is a spaCy Vocab or pipeline, a pipeline's name or folder, or a word2vec or GloVe text
    file, which may be gzipped. `whiten` evens out the variance of a table of 10,000 words or more.
    """
    if isinstance(source, WordVectors):
        return source
    if isinstance(source, Language):
        return WordVectors(source.vocab, name="The pipeline", whiten=whiten)
    if isinstance(source, Vocab):
        return WordVectors(source, name="The vocabulary", whiten=whiten)
    if not isinstance(source, str | Path):
        raise TypeError(f"Expected a spaCy Vocab, a pipeline or a path, got {type(source)}.")
    return WordVectors(read_vocab(source, encoding=encoding), name=str(source), whiten=whiten)
