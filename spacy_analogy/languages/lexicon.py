"""The syntax that all core lexicons share.

A line `[noun]` opens a section. Each other line is one word, in fields separated by spaces,
which the section's expander turns into a full table. In a field, `/` separates variants (the
preferred one first), `_` stands for a space and `-` alone for a form that does not exist.
`#` starts a comment.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..errors import DataError


class Table(NamedTuple):
    """Every form of one word. A cell that `forms` lacks does not exist."""

    lemma: str
    pos: str
    forms: dict[str, tuple[str, ...]]
    """From sorted UD features to variants. Empty for a word that does not inflect."""
    inherent: str = ""
    """Features of the word rather than of a form, such as a noun's gender."""
    complete: bool = True
    """If not, a cell that `forms` lacks is only unknown, as in a source's partial table."""
    alias: bool = False
    """Whether it only files a word under a second lemma, as niña under niño. It is no example for
    other words, and the last of its homographs."""


Expander = Callable[[list[str]], Table]


def variants(field: str) -> tuple[str, ...]:
    """Split "Tages/Tags" into its forms; "-" has none."""
    return () if field == "-" else tuple(field.replace("_", " ").split("/"))


def unique(forms: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(forms))


def merge(tables: Iterable[Mapping[str, tuple[str, ...]]]) -> dict[str, tuple[str, ...]]:
    """Each cell with its variants in all tables, those of the first table first."""
    first, *others = tables
    merged = dict(first)
    for table in others:
        for cell, forms in table.items():
            merged[cell] = unique(merged.get(cell, ()) + forms)
    return merged


def expand_uninflected(fields: list[str], *, pos: str) -> Table:
    if len(fields) != 1:
        raise ValueError("give one word a line")
    return Table(fields[0], pos, {})


def read_lexicon(path: Path, sections: Mapping[str, Expander]) -> list[Table]:
    """Expand each line of the lexicon at `path` by the expander of its section."""
    tables = []
    expand = None
    for line_no, line in enumerate(path.read_text("utf-8-sig").splitlines(), start=1):
        fields = line.partition("#")[0].split()
        if not fields:
            continue
        is_heading = fields[0].startswith("[")
        if is_heading:
            expand = sections.get(fields[0].strip("[]"))
        if expand is None:
            names = ", ".join(f"[{name}]" for name in sections)
            raise DataError(f"{path}:{line_no}: expected one of the sections {names}.")
        if not is_heading:
            tables.append(expand_line(expand, fields, f"{path}:{line_no}"))
    return tables


def expand_line(expand: Expander, fields: list[str], place: str) -> Table:
    line = " ".join(fields)
    try:
        return expand(fields)
    except ValueError as error:
        raise DataError(f"{place}: cannot read {line!r}: {error}") from error
    except LookupError as error:
        raise DataError(f"{place}: {line!r} is not in the format of its section.") from error
