"""A bounded cache in front of a function that works in batches."""

import gc
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_CAPACITY = 50_000
_CHUNK = 4096


@contextmanager
def collecting_later() -> Iterator[None]:
    """Hold back the cycle collector for one batch.

    A batch makes many small objects and no cycles. Each pass that they set off walks through all
    that torch and spaCy have loaded, which took a quarter of the time.
    """
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class BatchCache(Generic[Key, Value]):
    """Keeps two generations, so what is asked for often outlives a flood of rare words.

    Threads need no lock: a generation only grows, and is dropped whole.
    """

    def __init__(self) -> None:
        self._new: dict[Key, Value] = {}
        self._old: dict[Key, Value] = {}

    def __len__(self) -> int:
        return len(self._new) + len(self._old)

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return type(self), ()

    def map(self, compute: Callable[[list[Key]], list[Value]], keys: Sequence[Key]) -> list[Value]:
        """The value of each key. `compute` sees each missing key once, a chunk at a time."""
        values: list[Value] = []
        for start in range(0, len(keys), _CHUNK):
            chunk = keys[start : start + _CHUNK]
            new, old = self._new, self._old
            if absent := [key for key in chunk if key not in new]:
                new.update({key: old[key] for key in absent if key in old})
                if missing := [key for key in dict.fromkeys(absent) if key not in new]:
                    with collecting_later():
                        new.update(zip(missing, compute(missing), strict=True))
                if len(new) >= _CAPACITY:
                    self._new, self._old = {}, new
            values += [new[key] for key in chunk]
        return values
