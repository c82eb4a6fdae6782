"""Rated relations as a table for terminals, and as a page that needs no other file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from .environment import TEMPLATES

if TYPE_CHECKING:
    from ..discovery.relations import Regularity

Results = Mapping[str, "Regularity"]

_HEADINGS = ("pairs", "unrated", "scored", "top 1", "top 10", "mean rank", "similarity")


def to_rich(
    results: Results, predictions: Mapping[str, Mapping[str, str | None]], *, n_listed: int
) -> Group:
    """The figures, then each relation's lists, cut to `n_listed`, and its word for some bases."""
    columns = (Column(heading, justify="right") for heading in _HEADINGS)
    table = Table(Column("relation", overflow="fold"), *columns, box=box.SIMPLE_HEAD, padding=0)
    for name, result in results.items():
        table.add_row(Text(_printable(name)), *_figures(result))
    notes = []
    for name, result in results.items():
        notes += [f"{name}, {note}" for note in _notes(result, n_listed)]
        notes += [f"{name}, predicted: {a} : {b or '?'}" for a, b in predictions[name].items()]
    return Group(table, *(Text(_printable(note)) for note in notes))


def to_html(results: Results, *, vectors: str) -> str:
    """`vectors` names the vectors, for the page's subtitle."""
    least = min((pair.similarity for x in results.values() for pair in x.scored), default=0)
    return TEMPLATES.get_template("relations.html").render(
        results=results,
        vectors=vectors,
        headings=_HEADINGS,
        figures=_figures,
        ticks=[tenths / 10 for tenths in range(-10, 11, 2) if tenths / 10 > min(least, 0) - 0.2],
    )


def _figures(result: "Regularity") -> list[str]:
    n_unrated = len(result.unrated)
    counts = (len(result.pairs) + n_unrated, n_unrated, result.n_scored, result.top1, result.top10)
    means = (result.mean_rank, result.mean_similarity)
    return [*(f"{x:,}" for x in counts), *("–" if x is None else f"{x:.2f}" for x in means)]


def _notes(result: "Regularity", n_listed: int) -> Iterator[str]:
    missing = set(result.missing)
    lists: dict[str, Sequence[str]] = {
        "irregular": [f"{x.base} : {x.derived} ({x.similarity:.2f})" for x in result.irregular],
        "without a vector": result.missing,
        "otherwise unrated": [
            f"{x.base} : {x.derived} ({x.reason})"
            for x in result.unrated
            if missing.isdisjoint(x[:2])
        ],
    }
    for label, items in lists.items():
        if items:
            shown = [*items[:n_listed], *["…"] * (len(items) > n_listed)]
            yield f"{len(items):,} {label}: {', '.join(shown)}"


def _printable(text: str) -> str:
    """A word must not be able to send commands to the terminal."""
    return "".join(x if x >= " " and not "\x7f" <= x <= "\x9f" else "\ufffd" for x in text)
