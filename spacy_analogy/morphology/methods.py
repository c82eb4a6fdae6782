"""The methods of solving and checking analogies, by name. docs/methods.md describes them."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from .. import formal
from ..errors import ModelError
from . import detection, solving
from .engine import Engine
from .readings import Word

if TYPE_CHECKING:
    from .paper import PaperNetworks

RETRIEVAL_METHODS = ("regressor", "3cosadd", "3cosmul")
SOLVERS = ("model", *formal.SOLVERS, *RETRIEVAL_METHODS)
CHECKERS = ("model", "formal", "classifier")


def solve(
    engine: Engine,
    triples: Sequence[tuple[str, ...]],
    method: str,
    vocabulary: Sequence[str] | None,
) -> list[str | None]:
    _check(method, SOLVERS)
    if method in RETRIEVAL_METHODS:
        if vocabulary is None:
            vocabulary = [word for x in engine.memory.listed() for word in sorted(x.spellings())]
        return _paper(engine, method).solve(triples, method=method, vocabulary=vocabulary)
    if vocabulary is not None:
        raise ValueError(f"The method {method!r} makes words, so it takes no vocabulary.")
    if method in formal.SOLVERS:
        return [formal.SOLVERS[method](*triple) for triple in triples]
    return engine.solutions.map(
        partial(solving.solve, engine), [(a, b, Word(c)) for a, b, c in triples]
    )


def validity(engine: Engine, quadruples: Sequence[tuple[str, ...]], method: str) -> list[float]:
    _check(method, CHECKERS)
    if method == "classifier":
        return _paper(engine, method).validity(quadruples)
    if method == "formal":
        return [float(formal.is_analogy(*words)) for words in quadruples]
    return engine.checks.map(partial(detection.validity, engine), quadruples)


def _check(method: str, known: Sequence[str]) -> None:
    if method not in known:
        raise ValueError(f"Unknown method {method!r}. Use one of: {', '.join(known)}.")


def _paper(engine: Engine, method: str) -> "PaperNetworks":
    if engine.parts.paper is None:
        raise ModelError(
            f"This model was trained without the networks that {method!r} needs. "
            "Add them with `spacy-analogy train-methods MODEL --output FOLDER`."
        )
    return engine.parts.paper
