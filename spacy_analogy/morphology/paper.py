"""The networks of Alsaidi, Decker and Lay (2020): Lim et al.'s two, on character embeddings."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import torch
from pydantic import BaseModel
from torch import Tensor, nn
from torch.nn import functional as F

from ..corpora.negatives import make_detection_items
from ..corpora.quadruples import pair_rows
from ..corpora.rows import Row
from ..errors import DataError
from ..languages.casing import normalize
from ..networks.classifier import Classifier
from ..networks.embedder import CharacterEmbedder
from ..networks.loop import Loss, fit, seeded
from ..networks.regressor import Regressor
from ..networks.retrieval import cos_add, cos_mul, nearest
from ..networks.weights import module_from_bytes, module_to_bytes
from .arguments import clean_groups
from .methods import RETRIEVAL_METHODS
from .paper_settings import PaperSettings

__all__ = ["PaperNetworks", "PaperSettings"]

# The classifier's first layer takes 80 kB for each quadruple.
_QUADRUPLES_AT_ONCE = 64
_WORDS_AT_ONCE = 2048


class _Shape(BaseModel):
    letters: str
    settings: PaperSettings


class _Modules(nn.Module):
    """The regressor goes on to change the embeddings, so it has its own copy of them."""

    def __init__(self, shape: _Shape) -> None:
        super().__init__()
        self.shape = shape
        settings = shape.settings
        sizes = settings.embedder.model_dump()
        self.classifier_embedder = CharacterEmbedder(shape.letters, **sizes)
        self.retrieval_embedder = CharacterEmbedder(shape.letters, **sizes)
        width = self.classifier_embedder.width
        self.classifier = Classifier(
            width,
            n_pair_filters=settings.classifier.n_pair_filters,
            n_block_filters=settings.classifier.n_block_filters,
        )
        self.regressor = Regressor(width, hidden_width=settings.regressor.hidden_width)


class _Index(NamedTuple):
    vocabulary: tuple[str, ...]
    words: list[str]
    """The vocabulary without its repeats. `rows` and `vectors` are in this order."""
    rows: dict[str, int]
    vectors: Tensor

    def exclude(self, a: str, b: str, c: str) -> list[int]:
        """An equation's own words lie nearest, but answer it only if a is b or c."""
        a, b, c = map(normalize, (a, b, c))
        answer = c if a == b else b if a == c else None
        return [-1 if word == answer else self.rows.get(word, -1) for word in (a, b, c)]


class PaperNetworks:
    """A trained classifier and regressor. Make one with `train` or `from_bytes`."""

    def __init__(self, modules: _Modules) -> None:
        self._modules = modules
        self._index: _Index | None = None

    @property
    def settings(self) -> PaperSettings:
        return self._modules.shape.settings

    @classmethod
    def train(cls, rows: Sequence[Row], settings: PaperSettings) -> "PaperNetworks":
        """Train the classifier, then the regressor from the classifier's embeddings."""
        seed, limit = settings.data.seed, settings.data.max_quadruples
        # A reinflection row has no lemma to pair by.
        rows = [row for row in rows if row.lemma and row.form]
        words = sorted({word for row in rows for word in (row.lemma, row.form)})
        ids = {word: i for i, word in enumerate(words)}
        pairs = islice(pair_rows(rows, seed=seed), limit)
        quadruples = _table(
            [ids[w] for row in pair for w in (row.lemma, row.form)] for pair in pairs
        )

        letters = "".join(sorted({letter for word in words for letter in normalize(word)}))
        with seeded(seed):
            modules = _Modules(_Shape(letters=letters, settings=settings))
        classifier, regressor = modules.classifier, modules.regressor
        pretrained, tuned = modules.classifier_embedder, modules.retrieval_embedder

        loss: Loss = classifier.permutation_loss
        examples, schedule = quadruples, settings.classifier
        if schedule.negatives == "hard":
            n_items = 2 * min(limit, schedule.steps * schedule.batch_size)
            items = list(make_detection_items(rows, limit=n_items, seed=seed))
            # An overregularised form is in no row.
            examples = _table(
                [*(ids.setdefault(w, len(ids)) for w in x[:4]), x.label] for x in items
            )
            loss = classifier.labelled_loss
            # As with permutations, each quadruple makes two examples.
            schedule = schedule.model_copy(update={"batch_size": 2 * schedule.batch_size})
        encoded = pretrained.encode(list(ids))
        fit(classifier, loss, pretrained, encoded, examples, schedule, seed=seed)

        tuned.load_state_dict(pretrained.state_dict())
        contrastive = settings.regressor.loss == "contrastive"
        loss = regressor.contrastive_loss if contrastive else regressor.squared_loss
        tuned.requires_grad_(contrastive)
        fit(regressor, loss, tuned, encoded, quadruples, settings.regressor, seed=seed)
        return cls(modules)

    @torch.no_grad()
    def validity(self, quadruples: Iterable[Sequence[str]]) -> list[float]:
        """The classifier's probability that each a : b :: c : d is an analogy."""
        vectors, places = _embed_groups(self._modules.classifier_embedder, list(quadruples), 4)
        logits = [self._modules.classifier(vectors[x]) for x in places.split(_QUADRUPLES_AT_ONCE)]
        return torch.cat(logits).sigmoid().tolist()

    @torch.no_grad()
    def solve(
        self, triples: Iterable[Sequence[str]], *, method: str, vocabulary: Sequence[str]
    ) -> list[str | None]:
        """The word of `vocabulary` that best solves each a : b :: c : ?, or None if none is left.

        a, b and c themselves are not candidates, unless a is b or c.
        """
        if method not in RETRIEVAL_METHODS:
            raise ValueError(f"Unknown method {method!r}. Use {', '.join(RETRIEVAL_METHODS)}.")
        triples = list(triples)
        vectors, places = _embed_groups(self._modules.retrieval_embedder, triples, 3)
        index = self._index_of(vocabulary)
        excluded = torch.tensor([index.exclude(*x) for x in triples], dtype=torch.long).view(-1, 3)
        found: list[int] = []
        for chunk, barred in zip(
            places.split(_WORDS_AT_ONCE), excluded.split(_WORDS_AT_ONCE), strict=True
        ):
            questions = vectors[chunk]
            if method == "regressor":
                questions = self._modules.regressor(questions)
            retrieve = {"regressor": nearest, "3cosadd": cos_add, "3cosmul": cos_mul}[method]
            found += retrieve(questions, index.vectors, barred).tolist()
        return [index.words[row] if row >= 0 else None for row in found]

    def to_bytes(self) -> bytes:
        """Safetensors that hold the alphabet and the settings too."""
        return module_to_bytes(self._modules, self._modules.shape)

    @classmethod
    def from_bytes(cls, data: bytes) -> "PaperNetworks":
        return cls(module_from_bytes(data, _Shape, _Modules))

    def _index_of(self, vocabulary: Sequence[str]) -> _Index:
        # Comparing the words costs little, and notices a list that has changed since last time.
        index, given = self._index, tuple(vocabulary)
        if index is None or index.vocabulary != given:
            spellings = {normalize(word): word for word in given}
            rows = {word: row for row, word in enumerate(spellings)}
            vectors = F.normalize(_embed(self._modules.retrieval_embedder, list(spellings)))
            index = self._index = _Index(given, list(spellings.values()), rows, vectors)
        return index


def _table(examples: Iterable[list[int]]) -> Tensor:
    table = torch.tensor(list(examples))
    if not len(table):
        raise DataError(
            "These rows make no analogy to train on. It takes two lemmas that are inflected for "
            "the same features, with forms that differ from them."
        )
    return table


def _embed_groups(
    embedder: CharacterEmbedder, groups: Sequence[Sequence[str]], size: int
) -> tuple[Tensor, Tensor]:
    """The vectors of the distinct words, and which of them each group has: (n_groups, size)."""
    ids: dict[str, int] = {}
    places = []
    for group in clean_groups(groups, size):
        places.append([ids.setdefault(word, len(ids)) for word in group])
    return _embed(embedder, list(ids)), torch.tensor(places, dtype=torch.long).view(-1, size)


def _embed(embedder: CharacterEmbedder, words: Sequence[str]) -> Tensor:
    vectors = torch.empty(len(words), embedder.width)
    for start in range(0, len(words), _WORDS_AT_ONCE):
        chunk = slice(start, start + _WORDS_AT_ONCE)
        vectors[chunk] = embedder(embedder.encode(words[chunk]))
    return vectors
