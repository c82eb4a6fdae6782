"""A model's network, which waits to import torch until it is asked something.

That import takes two seconds, and most words need no network.
"""

import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from pydantic import BaseModel, Field

from ..errors import ModelError
from .symbols import Job, Lesson, Symbols

if TYPE_CHECKING:
    from .transducer import Transducer

SHAPE = "shape.json"
_LOCK = threading.Lock()


class Shape(BaseModel):
    letters: str
    features: list[str]
    cells: list[str]
    widths: dict[str, Annotated[int, Field(gt=0, le=2048)]]


class Network:
    def __init__(self, source: "Transducer | bytes") -> None:
        """Take a torch module, or the bytes that `to_bytes` made of one."""
        self._source = source
        if isinstance(source, bytes):
            shape = Shape.model_validate_json(safetensors.numpy.load(source)[SHAPE].tobytes())
            self.symbols = Symbols(shape.letters, shape.features, shape.cells)
        else:
            self.symbols = source.symbols

    @property
    def module(self) -> "Transducer":
        with _LOCK:
            if isinstance(self._source, bytes):
                from .weights import network_from_bytes

                try:
                    self._source = network_from_bytes(self._source)
                except (RuntimeError, TypeError) as error:
                    raise ModelError("The model's weights do not fit its stored shape.") from error
            return self._source

    def to_bytes(self) -> bytes:
        if isinstance(source := self._source, bytes):
            return source
        from .weights import network_to_bytes

        return network_to_bytes(source)

    def search(self, jobs: Iterable[Job]) -> dict[Job, dict[str, float]]:
        """The greedy form of each job and every other likely one, with their log probabilities."""
        return self._ask("search", jobs)

    def near_misses(self, jobs: Iterable[Job]) -> dict[Job, dict[str, float]]:
        """As `search` with the network's confidence damped, so that it also tells its doubts."""
        return self._ask("near_misses", jobs)

    def log_probs(self, lessons: Iterable[Lesson]) -> dict[Lesson, float]:
        """The log probability of each lesson's form."""
        return self._ask("log_probs", lessons)

    def tag(self, words: Iterable[str]) -> dict[str, NDArray[np.float32]]:
        """For each word, the probability of each of the network's cells."""
        return self._ask("tag", words)

    def _ask(self, function: str, questions: Iterable[Any]) -> dict[Any, Any]:
        if not (questions := list(questions)):
            return {}
        from . import inference

        return getattr(inference, function)(self.module, questions)
