"""The spaCy component."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
import srsly
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from spacy.vocab import Vocab
from thinc.api import Optimizer, set_dropout_rate
from thinc.types import Floats1d

from ..errors import DataError
from ..morphology import storage, training
from ..morphology.arguments import clean_target
from ..morphology.cache import collecting_later
from ..morphology.hosts import Request
from ..morphology.judging import Verdict
from ..morphology.lessons import draw_lessons
from ..morphology.loading import bundled_languages
from ..morphology.model import Morphology
from ..morphology.parts import Parts
from ..morphology.user_lexicon import update_lexicon
from . import extensions
from .architecture import TransducerModel, get_network, set_network
from .corpus import rows_of
from .slots import Slot
from .terms import to_word

Annotations = list[tuple[Verdict, dict[str, str | None]]]
"""For each token of a batch of Docs: its verdict, and its form for each target."""


class Reinflector(TrainablePipe):
    """Sets `validity`, `analogy` and `reinflections` on every token, and enables its methods."""

    def __init__(
        self,
        vocab: Vocab,
        model: TransducerModel,
        name: str = "analogy",
        *,
        lang: str,
        morphology: str | None = None,
        lexicon: str | None = None,
        targets: Sequence[str] = (),
        scorer: Callable[..., dict[str, Any]] | None = None,
    ) -> None:
        super().__init__(vocab, model, name)
        self.targets = list(targets)
        self.scorer = scorer
        self.updates_since_calibration = 0
        self._slot = Slot(morphology, lang, lexicon)
        extensions.register()

    @property
    def morphology(self) -> Morphology:
        """The model itself. Words added to it are saved with the pipeline."""
        morphology = self._slot.morphology
        set_network(self.model, morphology.parts.network.module)
        return morphology

    @morphology.setter
    def morphology(self, morphology: Morphology) -> None:
        self._slot.fill(morphology)
        set_network(self.model, morphology.parts.network.module)

    @collecting_later()
    def predict(self, docs: Iterable[Doc]) -> Annotations:
        engine = self.morphology.engine
        words = [to_word(token, engine.language) for doc in docs for token in doc]
        forms: list[dict[str, str | None]] = [{} for _ in words]
        for feats in self.targets:
            pos, target = clean_target(feats, engine.inventory)
            requests = [Request(w if w.pos else w._replace(pos=pos), target) for w in words]
            for own, answer in zip(forms, engine.answer(requests), strict=True):
                own[feats] = answer.form
        return list(zip(engine.judge(words), forms, strict=True))

    def set_annotations(self, docs: Iterable[Doc], annotations: Annotations) -> None:
        key = self._slot.key
        tokens = (token for doc in docs for token in doc)
        for token, (verdict, forms) in zip(tokens, annotations, strict=True):
            extensions.annotate(token, key, verdict, forms)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        fresh: bool = False,
    ) -> None:
        """Start a new model from the examples if `fresh`, or if there is no model to keep."""
        slot = self._slot
        if not fresh and (slot.loaded or slot.source or slot.lang in bundled_languages()):
            self.morphology = slot.morphology
        elif rows := rows_of(get_examples()):
            self.morphology = training.start(rows, slot.lang, get_network(self.model).widths)
        elif fresh:
            raise DataError(f"No training token for {self.name!r} has a lemma and features.")
        else:
            self.morphology = slot.morphology  # Raises the error that says how to train one.

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        validate_examples(examples, "Reinflector.update")
        if lessons := draw_lessons(rows_of(examples), self.morphology.parts):
            set_dropout_rate(self.model, drop)
            scores, backprop = self.model.begin_update(lessons)
            loss, gradient = self.get_loss(examples, scores)
            backprop(gradient)
            losses[self.name] += loss
            if sgd:
                self.finish_update(sgd)
        return losses

    def get_loss(self, examples: Iterable[Example], scores: Floats1d) -> tuple[float, Any]:
        """The model is taught the right actions and returns their cost, so the loss is its mean."""
        return float(scores.mean()), np.full(len(scores), 1 / len(scores), dtype=np.float32)

    def finish_update(self, sgd: Optimizer) -> None:
        super().finish_update(sgd)
        self.updates_since_calibration += 1
        # Thinc leaves each weight a view of a view of its last self. That chain would grow with
        # every step and fragment the heap, by gigabytes in a long run.
        for weight in get_network(self.model).parameters():
            weight.data = weight.data.clone()
        self._slot.fill(self.morphology)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Write the folder that `spacy_analogy.load` reads."""
        self.morphology.to_disk(path)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self._restore(storage.read_folder(Path(path)))

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps(storage.to_files(self.morphology.parts))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        files = srsly.msgpack_loads(data)
        return self._restore(storage.from_files(files, f"the component {self.name!r}"))

    def _restore(self, parts: Parts) -> Self:
        morphology = Morphology(parts)
        if self._slot.lexicon:
            update_lexicon(morphology, self._slot.lexicon)
        self.morphology = morphology
        return self
