"""How a token finds the model that annotated it.

Extensions are global and Docs travel between processes, so a token holds only a key: a digest of
the model's weights, which holds anywhere, and the number of the component, which tells apart two
pipelines that added different words to the same model.
"""

import hashlib
from itertools import count
from threading import RLock
from typing import Any
from weakref import WeakValueDictionary

from ..errors import ModelError
from ..morphology.loading import load, load_bundled
from ..morphology.model import Morphology

_NUMBERS = count()
_LIVE: "WeakValueDictionary[int, Slot]" = WeakValueDictionary()
_BY_KEY: "WeakValueDictionary[str, Slot]" = WeakValueDictionary()
_LOCK = RLock()


class Slot:
    """A component's model. It loads on first use: a saved pipeline brings its own copy, and the
    folder that its config names may be long gone."""

    def __init__(self, source: str | None, lang: str, lexicon: str | None = None) -> None:
        self.source = source
        self.lang = lang
        self.lexicon = lexicon
        self.loaded: Morphology | None = None
        self._number = next(_NUMBERS)
        self._key = ""
        self._register()

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._register()

    @property
    def morphology(self) -> Morphology:
        if self.loaded is None:
            with _LOCK:
                if self.loaded is None:
                    read = load if self.source else load_bundled
                    self.loaded = read(self.source or self.lang, lexicon=self.lexicon)
        return self.loaded

    @property
    def key(self) -> str:
        if not self._key:
            digest = hashlib.sha256(self.morphology.parts.network.to_bytes()).hexdigest()
            self._key = f"{self.morphology.lang}-{digest[:16]}#{self._number}"
        return self._key

    def fill(self, morphology: Morphology) -> None:
        """Hold this model, or take note that its weights have changed."""
        morphology.refresh()
        self.loaded, self._key = morphology, ""

    def _register(self) -> None:
        with _LOCK:
            _LIVE[id(self)] = self


def resolve(key: str) -> Morphology:
    """The model behind a token's key."""
    slot = _BY_KEY.get(key)
    if slot is not None and slot.key == key:
        return slot.morphology
    weights, _, number = key.rpartition("#")
    with _LOCK:
        slots = sorted(_LIVE.values(), key=lambda s: (str(s._number) != number, s.loaded is None))
    for slot in slots:
        try:
            if slot.key.rpartition("#")[0] == weights:
                _BY_KEY[key] = slot
                return slot.morphology
        except ModelError:
            continue  # Another pipeline's fault, which it reports when it is used.
    raise ModelError(
        f"This token was annotated by the model {weights}, which is not loaded. Load the pipeline "
        "that made the Doc and keep a reference to it, or run the analogy component on the Doc."
    )
