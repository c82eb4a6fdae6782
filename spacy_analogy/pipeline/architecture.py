"""The transducer as a thinc Model: lessons in, their negative log probabilities out."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from spacy import registry
from thinc.api import ArgsKwargs, Model, PyTorchWrapper_v3
from thinc.types import Floats1d

from ..networks.batches import encode_lessons
from ..networks.symbols import Lesson, Symbols
from ..networks.transducer import Transducer, Widths
from ..networks.weights import network_from_bytes, network_to_bytes

TransducerModel = Model[Sequence[Lesson], Floats1d]


@registry.architectures("spacy_analogy.Transducer.v1")
def build_transducer_v1(
    *,
    letter_width: int = Widths.letter,
    encoder_width: int = Widths.encoder,
    decoder_width: int = Widths.decoder,
    feature_width: int = Widths.features,
) -> Model[Sequence[Lesson], Floats1d]:
    """The alphabet depends on the data, so the network is a blank until `set_network`."""
    widths = Widths(letter_width, encoder_width, decoder_width, feature_width)
    model = PyTorchWrapper_v3(
        Transducer(Symbols("", ["X"], []), widths),
        convert_inputs=_convert_lessons,
        device=torch.device("cpu"),
        serialize_model=network_to_bytes,
        deserialize_model=_deserialize,
    )
    model.attrs["dropout_rate"] = 0.0
    return model


def get_network(model: TransducerModel) -> Transducer:
    return model.shims[0]._model


def set_network(model: TransducerModel, network: Transducer) -> None:
    model.shims[0]._model = network


def _convert_lessons(
    model: TransducerModel, lessons: Sequence[Lesson], is_train: bool
) -> tuple[ArgsKwargs, Callable[[Any], list[Lesson]]]:
    batch = encode_lessons(get_network(model).symbols, lessons)
    dropout = model.attrs["dropout_rate"] if is_train else 0.0
    return ArgsKwargs((batch, dropout), {}), lambda _: []


def _deserialize(_: Transducer, data: bytes, __: torch.device) -> Transducer:
    return network_from_bytes(data)
