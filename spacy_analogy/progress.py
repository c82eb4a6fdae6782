"""Progress bars on standard error."""

from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

T = TypeVar("T")


def tracked(
    steps: Iterable[T], what: str, shown: bool = True, total: int | None = None
) -> Iterable[T]:
    if not shown:
        yield from steps
        return
    # Results may be streaming to standard output, which rich would otherwise take over.
    with Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
        yield from bar.track(steps, total=total, description=f"{what:<10}")
