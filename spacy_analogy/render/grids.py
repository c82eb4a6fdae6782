"""Grids as one HTML page, with no scripts and nothing to fetch."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from .environment import TEMPLATES

if TYPE_CHECKING:
    from ..discovery.grids import Grid
    from ..discovery.holes import Filling


def to_html(
    grids: Iterable[tuple["Grid", Sequence["Filling"]]], *, title: str, shown: int, total: int
) -> Iterator[str]:
    """The page piece by piece, for the `shown` largest of `total` grids and their fillings."""
    tables = ((grid, {(f.row, f.column): f for f in fillings}) for grid, fillings in grids)
    template = TEMPLATES.get_template("grids.html")
    return template.generate(tables=tables, title=title, shown=shown, total=total)
