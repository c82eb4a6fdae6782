"""What a variable of a paradigm may hold, learned from what it has held (Forsberg and Hulden)."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

_LONGEST_EDGE = 2
_MOST_UNSEEN = 0.05


class Constraint(NamedTuple):
    """An empty field admits anything."""

    values: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()

    def admits(self, value: str) -> bool:
        if self.values:
            return value in self.values
        return value.startswith(self.prefixes or "") and value.endswith(self.suffixes or "")


def is_closed(seen: Collection[str]) -> bool:
    """Whether another value, were it as likely as each seen one, would have turned up by now."""
    return (1 - 1 / (len(set(seen)) + 1)) ** len(seen) < _MOST_UNSEEN


def learn_constraint(seen: Sequence[str]) -> Constraint:
    """The values themselves if their set is closed, and else their longest closed edges.

    The first variable of avenir, convenir, devenir and prevenir must end in "v".
    """
    if is_closed(seen):
        return Constraint(tuple(sorted(set(seen))))

    def closed_edges(edge: Callable[[str, int], str]) -> tuple[str, ...]:
        options = ([edge(value, n) for value in seen] for n in range(_LONGEST_EDGE, 0, -1))
        return tuple(sorted(set(next(filter(is_closed, options), ()))))

    return Constraint((), closed_edges(lambda v, n: v[:n]), closed_edges(lambda v, n: v[-n:]))
