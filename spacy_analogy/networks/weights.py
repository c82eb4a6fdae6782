"""A network as safetensors bytes, with the symbols and widths that give it its shape."""

from collections.abc import Callable
from typing import TypeVar

import safetensors.torch
import torch
from pydantic import BaseModel
from torch import nn

from .network import SHAPE, Shape
from .symbols import Symbols
from .transducer import Transducer, Widths

Module = TypeVar("Module", bound=nn.Module)
Schema = TypeVar("Schema", bound=BaseModel)


def network_to_bytes(network: Transducer) -> bytes:
    symbols = network.symbols
    shape = Shape(
        letters=symbols.letters,
        features=symbols.features,
        cells=symbols.cells,
        widths=vars(network.widths),
    )
    return module_to_bytes(network, shape)


def network_from_bytes(data: bytes) -> Transducer:
    def build(shape: Shape) -> Transducer:
        symbols = Symbols(shape.letters, shape.features, shape.cells)
        return Transducer(symbols, Widths(**shape.widths))

    return module_from_bytes(data, Shape, build)


def module_to_bytes(module: nn.Module, shape: BaseModel) -> bytes:
    """Weights that fit half precision exactly, as those of bundled models do, are stored so."""
    tensors = {}
    for name, tensor in module.state_dict().items():
        tensor = tensor.cpu().contiguous().clone()
        tensors[name] = tensor.half() if torch.equal(tensor.half().float(), tensor) else tensor
    tensors[SHAPE] = torch.frombuffer(bytearray(shape.model_dump_json(), "utf8"), dtype=torch.uint8)
    return safetensors.torch.save(tensors)


def module_from_bytes(
    data: bytes, schema: type[Schema], build: Callable[[Schema], Module]
) -> Module:
    """Fill the module that `build` makes of the stored shape."""
    tensors = safetensors.torch.load(data)
    shape = schema.model_validate_json(tensors.pop(SHAPE).numpy().tobytes())
    # The random start is overwritten, so it should not use up the caller's random numbers.
    with torch.random.fork_rng(devices=[]):
        module = build(shape)
    module.load_state_dict(tensors)
    return module
